//! A text's entries, one by one. Reading goes by content, in stages that each have a folder:
//!
//! 1. `text`: plain lines, with a broken one made whole
//! 2. `line`: what each line is
//! 3. `grid`: rows to grids
//! 4. `puzzle`: grids to puzzles, since a grid may be the solution or the state of the one before
//!
//! One rule holds in all of them. Each line is part of a puzzle, or is a title, a header, a border or a comment, or is
//! reported.

mod data_rows;
mod grid;
mod line;
mod open_sudoku;
mod other_boards;
mod puzzle;
mod text;

use std::io::BufRead;

use self::data_rows::DataRows;
use self::line::cells::is_cell;
use self::line::row::Row;
use self::line::{Form, Line, array, one_line, title};
use self::open_sudoku::OpenSudoku;
use self::puzzle::Puzzles;
use self::puzzle::sections::{Section, Skipping, section};
use self::text::{Source, open_list, wrapped};
use super::{Entry, Flaw, Found, apps};

/// The page lists a text's entries, and so has limits that the commands do not.
pub const MOST_BYTES: usize = 16 << 20;
pub const MOST_ENTRIES: usize = 100_000;
/// How many lines after another section a `[Puzzle]` may come, to show that the text is in sections.
const FARTHEST_SECTION: usize = 200;

/// Why a text is refused, from here on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// The page says so from a file's size, before any of it is read.
    TooLarge,
    TooMany,
    LineTooLong,
    Empty,
    Binary,
    NoPuzzle,
    /// In the system's words.
    Io(String),
}

/// The rest of a line from each place where a link may start. No link or code is shorter than a few words.
fn starts_of_words(line: &str) -> impl Iterator<Item = &str> {
    const SHORTEST_LINK: usize = 15;
    let starts = line
        .match_indices([' ', '\t', '(', '<', '"', '[', ','])
        .map(|(place, _)| place + 1);
    let rests = [0].into_iter().chain(starts).map(|start| &line[start..]);
    rests.filter(|rest| {
        rest.bytes()
            .take(SHORTEST_LINK)
            .filter(|byte| !b" \t,".contains(byte))
            .count()
            == SHORTEST_LINK
    })
}

/// Every entry of a text that is to be listed.
pub fn list(text: &str) -> Result<Vec<Entry>, ReadError> {
    let mut bytes = text.as_bytes();
    let entries = Reader::new(&mut bytes).take(MOST_ENTRIES + 1);
    let entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
    match entries.len() {
        ..=MOST_ENTRIES => Ok(entries),
        _ => Err(ReadError::TooMany),
    }
}

/// Gives each entry as soon as no later line can change it, in memory that does not grow with the text.
pub struct Reader<'a> {
    source: Source<'a>,
    form: Form,
    puzzles: Puzzles,
    stage: Stage,
    /// The last line that was not blank.
    previous: String,
    has_given: bool,
    has_sections: bool,
    skipping: Skipping,
    data_rows: Option<DataRows>,
}

enum Stage {
    Lines,
    Xml(OpenSudoku),
    Ending,
    Ended,
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(entry) = self.puzzles.take_settled() {
                self.has_given = true;
                return Some(Ok(entry));
            }
            match &mut self.stage {
                Stage::Lines => match self.data_rows.is_some() && self.source.has_paused() {
                    true => self.settle_all(),
                    false => self.read_line(),
                },
                Stage::Xml(xml) => match xml.next_game(&mut self.source) {
                    Some(entry) => {
                        if entry.found == Err(Flaw::Xml) {
                            self.stage = Stage::Ending;
                        }
                        self.puzzles.add_settled(entry);
                    }
                    None => self.stage = Stage::Lines,
                },
                Stage::Ending => {
                    self.stage = Stage::Ended;
                    let nothing = match self.previous.is_empty() {
                        true => ReadError::Empty,
                        false => ReadError::NoPuzzle,
                    };
                    let failure = self.source.failure.take();
                    return failure.or((!self.has_given).then_some(nothing)).map(Err);
                }
                Stage::Ended => return None,
            }
        }
    }
}

impl<'a> Reader<'a> {
    /// `text` is UTF-8, with the replacement character for whatever did not decode.
    pub fn new(text: &'a mut dyn BufRead) -> Self {
        Self {
            source: Source::new(text),
            form: Form::default(),
            puzzles: Puzzles::default(),
            stage: Stage::Lines,
            previous: String::new(),
            has_given: false,
            has_sections: false,
            skipping: Skipping::default(),
            data_rows: None,
        }
    }

    /// For a program that needs an entry for each row, and may wait for one before it writes the next.
    pub fn of_data_rows(text: &'a mut dyn BufRead) -> Self {
        Self {
            data_rows: Some(DataRows::default()),
            ..Self::new(text)
        }
    }

    fn read_line(&mut self) {
        let Some((number, mut line)) = self.source.take() else {
            self.puzzles.end();
            self.stage = Stage::Ending;
            return;
        };
        let is_plain = self.skipping.is_over() && self.data_rows.is_none();
        if let Some(found) = one_line::bare(&line).filter(|_| self.skipping.is_over()) {
            if let Some(rows) = &mut self.data_rows {
                rows.judge(number, Some(&line), Line::Puzzles(Vec::new()));
            }
            self.puzzles.add_bare(number, found);
        } else if let Some(row) = Row::bare(&line).filter(|_| is_plain) {
            self.puzzles.add_row(number, row);
        } else if let Some(xml) = OpenSudoku::starting_in(&line) {
            self.puzzles.end();
            self.stage = Stage::Xml(xml);
        } else if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            self.take(number, &line, Line::flawed(Flaw::Encoding));
        } else if let Some(puzzles) = self.on_other_boards(&line) {
            self.take(number, &line, Line::Puzzles(puzzles));
        } else if self.is_start_of_lost_puzzle(&line) {
            let flaw = Flaw::Length(line.matches(is_cell).count());
            self.take(number, &line, Line::flawed(flaw));
        } else {
            let is_data = self.data_rows.is_some();
            line = open_list::join(&line, &mut self.source)
                .or_else(|| wrapped::join(&self.previous, &line, is_data, &mut self.source))
                .unwrap_or(line);
            match section(&line).filter(|&section| self.is_in_sections(section)) {
                Some(section) => {
                    self.skipping = Skipping::of(section);
                    self.puzzles.start_section(section == Section::State);
                }
                None if self.skipping.takes(&line) => {}
                None => {
                    let mut kind = self.form.classify(&line);
                    if let Line::Puzzles(puzzles) = &mut kind
                        && array::is_left_open(&line)
                        && self.is_at_end()
                    {
                        // A record is one row, whole or not.
                        if is_data && puzzles.len() == 1 && line.starts_with('{') {
                            puzzles.clear();
                        }
                        puzzles.push(Err(Flaw::CutShort));
                    }
                    self.take(number, &line, kind);
                }
            }
        }
        if !line.trim().is_empty() {
            self.previous = line;
        }
    }

    fn take(&mut self, number: usize, text: &str, mut line: Line) {
        if let Some(rows) = &mut self.data_rows {
            line = rows.judge(number, (self.source.taken == number).then_some(text), line);
        }
        self.puzzles.take(number, line);
    }

    /// Nothing waits for a later line any more.
    fn settle_all(&mut self) {
        self.puzzles.end();
        let unanswered = self
            .data_rows
            .as_mut()
            .and_then(|rows| rows.unanswered.take());
        if let Some(number) = unanswered.filter(|_| self.puzzles.is_empty()) {
            self.puzzles.take(number, Line::flawed(Flaw::NoPuzzle));
        }
    }

    fn on_other_boards(&mut self, line: &str) -> Option<Vec<Result<Found, Flaw>>> {
        let is_read = self.skipping.is_over()
            && !self.puzzles.is_within_grid()
            && !title::is_comment(line.trim_start());
        let from_app = || Some(vec![starts_of_words(line).find_map(apps::read)?]);
        is_read.then(|| from_app().or_else(|| other_boards::take(line, &mut self.source)))?
    }

    /// A few cells may be a title or a border, but not where the text ends.
    fn is_start_of_lost_puzzle(&mut self, line: &str) -> bool {
        title::may_be_first_cells(line) && !self.puzzles.is_within_grid() && self.is_at_end()
    }

    fn is_at_end(&mut self) -> bool {
        let mut later = (0..FARTHEST_SECTION).map(|others| {
            let line = self.source.peek(others);
            line.map(|line| line.trim().is_empty())
        });
        later.find(|&is_blank| is_blank != Some(true)) == Some(None)
    }

    /// A word in brackets may as well be a title.
    fn is_in_sections(&mut self, opened: Section) -> bool {
        let mut later =
            (0..FARTHEST_SECTION).map_while(|others| Some(section(self.source.peek(others)?)));
        self.has_sections = self.has_sections
            || opened == Section::Puzzle
            || later.any(|section| section == Some(Section::Puzzle));
        self.has_sections
    }
}
