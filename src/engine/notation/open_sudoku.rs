//! The XML files of the OpenSudoku app.

use xmlparser::{Token, Tokenizer};

use super::cells::{LONGEST_QUOTE, is_cell, read_cells};
use super::{Entry, Flaw, Found, Place, text};
use crate::engine::grid::{Cell, Digit, DigitSet, Grid, Position};

pub fn read(xml: &str) -> Vec<Entry> {
    let start = xml.find("<opensudoku").unwrap_or(0);
    let (mut entries, mut is_in_game) = (Vec::new(), false);
    let (mut line, mut counted) = (1, 0);
    let mut line_at = |offset: usize| {
        line += xml
            .get(counted..offset)
            .unwrap_or_default()
            .matches('\n')
            .count();
        counted = offset;
        line
    };
    let mut reached = start;
    for token in Tokenizer::from_fragment(xml, start..xml.len()) {
        match token {
            Ok(Token::ElementStart { local, span, .. }) => {
                (is_in_game, reached) = (local == "game", span.start())
            }
            Ok(Token::Attribute {
                local, value, span, ..
            }) if is_in_game && local == "data" => {
                entries.push(Entry {
                    line: line_at(span.start()),
                    found: game(text::plain(&value.replace("&#10;", "\n")).trim()),
                });
                reached = span.end();
            }
            Ok(_) => {}
            Err(_) => {
                entries.push(Entry {
                    line: line_at(reached),
                    found: Err(Flaw::Xml),
                });
                break;
            }
        }
    }
    entries
}

/// Either 81 cells, or a version and then `value|note|editable|` for each.
fn game(data: &str) -> Result<Found, Flaw> {
    let Some(versioned) = data.strip_prefix("version:") else {
        let stranger = (1..)
            .zip(data.chars())
            .find(|&(_, character)| !is_cell(character));
        return read_cells(data).ok_or(stranger.map_or(
            Flaw::Length(data.len()),
            |(number, stranger)| Flaw::Stranger {
                place: Place::Cell,
                number,
                text: stranger.into(),
            },
        ));
    };
    let cells = versioned
        .trim_start()
        .trim_start_matches(|figure: char| figure.is_ascii_digit())
        .trim_start();
    let count = cells.split_terminator('|').count();
    if count != 243 {
        return Err(Flaw::Length(if count > 243 {
            count.div_ceil(3)
        } else {
            count / 3
        }));
    }
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks(3)) {
        match (fields[0].parse(), fields[2]) {
            (Ok(value @ 0..=9), "0") => givens.set(cell, Digit::new(value)),
            (Ok(value @ 0..=9), "1") => entries.set(cell, Digit::new(value)),
            _ => {
                return Err(Flaw::Stranger {
                    place: Place::Cell,
                    number: cell.index() + 1,
                    text: fields.join("|").chars().take(LONGEST_QUOTE).collect(),
                });
            }
        }
    }
    Ok(Found::under_way(
        givens,
        Position::new(entries, |_| DigitSet::EMPTY),
    ))
}
