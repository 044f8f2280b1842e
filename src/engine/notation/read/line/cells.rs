//! The characters that stand for cells.

use crate::engine::grid::{Cell, Digit, DigitSet, Grid, Position};
use crate::engine::notation::Found;

/// How many characters of something that is no cell a flaw quotes.
pub const LONGEST_QUOTE: usize = 12;

pub const fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | 'x' | 'X' | '*' | '_' | '-')
}

pub const fn is_cell(character: char) -> bool {
    is_blank(character) || character.is_ascii_digit()
}

/// No puzzle is written with two kinds of blank, but a date or a time may be.
pub fn has_mixed_blanks(cells: impl Iterator<Item = char>) -> bool {
    let mut blanks = cells.filter(|&cell| is_blank(cell));
    blanks
        .next()
        .is_some_and(|first| blanks.any(|blank| blank != first))
}

/// Exactly 81 cells. A digit after `+` is an entry.
pub fn read_cells(field: &str) -> Option<Found> {
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    let mut characters = field.chars();
    for cell in Cell::all() {
        match characters.next()? {
            '+' => entries.set(cell, Some(Digit::from_char(characters.next()?)?)),
            blank if is_blank(blank) => {}
            digit => givens.set(cell, Some(Digit::from_char(digit)?)),
        }
    }
    characters.next().is_none().then(|| match entries {
        Grid::EMPTY => Found::plain(givens),
        _ => Found::under_way(givens, Position::new(entries, |_| DigitSet::EMPTY)),
    })
}
