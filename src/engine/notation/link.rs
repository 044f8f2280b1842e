//! What follows `#p=` in a link: the givens, and then perhaps `&s=` and a position.
//!
//! A position has a token for each cell that is not a given: `1` to `9` for an entry, `0` for nothing, or two letters
//! for its notes (their nine bits in base 23, from `a`). Three more letters check everything before them.

use super::link_check::{BASE, CHECK_LETTERS, check, letter};
use super::{Flaw, Found, Place, daily_link};
use crate::engine::grid::{CellSet, Digit, DigitSet, Grid, ParseGridError, Position};

fn check_position(givens: &Grid, tokens: &str) -> String {
    check(givens.with_zeros().bytes().chain(tokens.bytes()))
}

pub fn write(givens: &Grid, position: &Position) -> String {
    if position.is_empty() {
        return givens.with_zeros();
    }
    let mut tokens = String::new();
    for cell in (CellSet::ALL - givens.filled()).iter() {
        match (
            position.entries.get(cell),
            u32::from(position.notes(cell).bits()),
        ) {
            (Some(digit), _) => tokens.push(digit.to_char()),
            (None, 0) => tokens.push('0'),
            (None, notes) => tokens.extend([notes / BASE, notes].map(letter)),
        }
    }
    format!(
        "{}&s={tokens}{}",
        givens.with_zeros(),
        check_position(givens, &tokens)
    )
}

/// Parameters that other sites add to a link are ignored. A daily's link is told by its prefix, which it keeps.
pub fn read(fragment: &str) -> Result<Found, Flaw> {
    if let Some(text) = fragment.strip_prefix(daily_link::PREFIX) {
        let (givens, challenge) = daily_link::read(text).ok_or(Flaw::Position)?;
        return Ok(Found {
            challenge: Some(challenge),
            ..Found::plain(givens)
        });
    }
    let mut parts = without_punctuation(fragment.trim()).split(['&', '?']);
    let givens: Grid = parts
        .next()
        .unwrap_or_default()
        .parse()
        .map_err(|error| match error {
            ParseGridError::Length(cells) => Flaw::Length(cells),
            ParseGridError::Character(number, stranger) => Flaw::Stranger {
                place: Place::Cell,
                number,
                text: stranger.into(),
            },
        })?;
    match parts.find_map(|part| part.strip_prefix("s=")) {
        None => Ok(Found::plain(givens)),
        Some(text) => position(&givens, text)
            .map(|position| Found::under_way(givens, position))
            .ok_or(Flaw::Position),
    }
}

/// A link in a message takes along whatever closes its sentence or its bracket.
fn without_punctuation(mut fragment: &str) -> &str {
    const CLOSERS: [char; 13] = [
        '.', ',', ';', ':', '!', ')', ']', '>', '/', '"', '\'', '”', '’',
    ];
    // Among the first 81 characters, a dot is a blank.
    while let Some(shorter) = fragment
        .strip_suffix(CLOSERS)
        .filter(|shorter| shorter.len() >= 81)
    {
        fragment = shorter;
    }
    fragment
}

fn position(givens: &Grid, text: &str) -> Option<Position> {
    let (tokens, written_check) = text.split_at_checked(text.len().checked_sub(CHECK_LETTERS)?)?;
    let (mut entries, mut notes) = (Grid::EMPTY, [DigitSet::EMPTY; 81]);
    let mut bytes = tokens.bytes();
    for cell in (CellSet::ALL - givens.filled()).iter() {
        match bytes.next()? {
            digit @ b'0'..=b'9' => entries.set(cell, Digit::new(digit - b'0')),
            high => {
                let [high, low] =
                    [high, bytes.next()?].map(|letter| u16::from(letter.wrapping_sub(b'a')));
                notes[cell.index()] = DigitSet::from_bits(high * BASE as u16 + low);
            }
        }
    }
    (bytes.next().is_none() && written_check == check_position(givens, tokens))
        .then(|| Position::new(entries, |cell| notes[cell.index()]))
}
