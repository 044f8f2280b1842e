//! The XML files of the OpenSudoku app.

use std::io::{self, BufRead, Cursor, Read};

use quick_xml::events::{BytesStart, Event};

use super::line::cells::{LONGEST_QUOTE, read_cells};
use super::line::row::Row;
use super::text::Source;
use crate::engine::grid::{Cell, Digit, DigitSet, Grid, Position};
use crate::engine::notation::{Entry, Flaw, Found, Place};

/// The outermost element is this, or this and a version.
const ROOT: &str = "opensudoku";
/// The attribute that holds a game's cells, by its old name and its new.
const CELLS: [&str; 2] = ["data", "cells_data"];
/// With so many bytes before the next game, the XML is damaged.
const FARTHEST_GAME: u64 = 2 << 20;

/// Holds what is left of the line that is being read.
pub struct OpenSudoku(Cursor<String>);

impl OpenSudoku {
    pub fn starting_in(line: &str) -> Option<Self> {
        let (start, _) = line
            .match_indices('<')
            .find(|(at, _)| line[at + 1..].starts_with(ROOT))?;
        // After a word, a sentence only speaks of it.
        let is_mentioned = line[..start].trim_end().ends_with(char::is_alphanumeric);
        (!is_mentioned).then(|| Self(Cursor::new([&line[start..], "\n"].concat())))
    }

    /// `None` after the closing tag, where other text may follow.
    pub fn next_game(&mut self, source: &mut Source) -> Option<Entry> {
        let mut xml =
            quick_xml::Reader::from_reader(Lines(&mut self.0, source).take(FARTHEST_GAME));
        xml.config_mut().allow_unmatched_ends = true;
        xml.config_mut().check_end_names = false;
        let is_root = |name: &[u8]| name.starts_with(ROOT.as_bytes());
        loop {
            let line = xml.get_ref().get_ref().1.taken;
            let found = match xml.read_event_into(&mut Vec::new()) {
                Ok(Event::End(tag)) if is_root(&tag) => break,
                Ok(Event::Empty(tag)) if is_root(&tag) => break,
                Ok(Event::Start(tag) | Event::Empty(tag)) => game_in(&tag),
                // A game that has lost its bracket.
                Ok(Event::Text(text)) if text.trim_ascii_end().ends_with(b"/>") => {
                    Some(Err(Flaw::Xml))
                }
                Ok(Event::Eof) | Err(_) => Some(Err(Flaw::Xml)),
                Ok(_) => None,
            };
            if let Some(found) = found {
                return Some(Entry { line, found });
            }
        }
        let rest = &self.0.get_ref()[self.0.position() as usize..];
        source.put_back(rest.trim_end().to_owned());
        None
    }
}

/// The rest of a line, and then the lines after it, as a stream.
struct Lines<'a, 'b>(&'a mut Cursor<String>, &'a mut Source<'b>);

impl BufRead for Lines<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.0.fill_buf()?.is_empty()
            && let Some((_, line)) = self.1.take()
        {
            *self.0 = Cursor::new(line + "\n");
        }
        self.0.fill_buf()
    }

    fn consume(&mut self, bytes: usize) {
        self.0.consume(bytes);
    }
}

impl Read for Lines<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.0.read(buffer)
    }
}

fn game_in(tag: &BytesStart) -> Option<Result<Found, Flaw>> {
    let cells = CELLS
        .iter()
        .find_map(|name| tag.try_get_attribute(name).ok()?);
    match cells.map(|cells| cells.unescape_value()) {
        Some(Ok(data)) => Some(game(data.trim())),
        Some(Err(_)) => Some(Err(Flaw::Xml)),
        None => tag.starts_with(b"game").then_some(Err(Flaw::Length(0))),
    }
}

/// Either 81 cells, or a version and then the fields of each.
fn game(data: &str) -> Result<Found, Flaw> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return read_cells(data).ok_or_else(|| Row::of_characters(data).flaw_as_grid());
    };
    let versioned = versioned.trim_start();
    let cells = versioned.trim_start_matches(|figure: char| figure.is_ascii_digit());
    let version = versioned[..versioned.len() - cells.len()]
        .parse()
        .unwrap_or(1);
    let cells = split_cells(cells.trim_start(), fields_per_cell(version)?)?;
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(cells) {
        match (fields[0].parse(), fields[fields.len() - 1]) {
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

/// The value comes first and "editable" last. Between them are notes, from 4 a second set, and from 5 a colour.
const fn fields_per_cell(version: usize) -> Result<usize, Flaw> {
    match version {
        0..=3 => Ok(3),
        4 => Ok(4),
        5 => Ok(5),
        _ => Err(Flaw::Version(version)),
    }
}

/// The fields of each of 81 cells.
fn split_cells(cells: &str, width: usize) -> Result<Vec<Vec<&str>>, Flaw> {
    let mut fields = cells.split_terminator('|').peekable();
    let mut cells = Vec::new();
    while cells.len() < 81 {
        let mut cell: Vec<&str> = fields.by_ref().take(width - 1).collect();
        // Version 2 may double the bar after a cell's notes.
        fields.next_if_eq(&"");
        cell.push(fields.next().ok_or(Flaw::Length(cells.len()))?);
        cells.push(cell);
    }
    match fields.count() {
        0 => Ok(cells),
        surplus => Err(Flaw::Length(81 + surplus.div_ceil(width))),
    }
}
