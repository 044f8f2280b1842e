//! A text's entries, one by one.

use super::input::{Chunks, Input};
use super::line::{self, Line};
use super::open_sudoku::OpenSudoku;
use super::puzzles::Puzzles;
use super::sections::{Section, Skipping, section};
use super::source::Source;
use super::{Entry, Flaw, array, one_line, wrapped};

/// The page lists a text's entries, and so has limits that the commands do not.
pub const MOST_BYTES: usize = 16 << 20;
const MOST_LISTED: usize = 100_000;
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
}

/// Every entry of a text that is to be listed.
pub fn list(chunks: Chunks) -> Result<Vec<Entry>, ReadError> {
    let mut entries = Vec::new();
    for entry in Reader::new(chunks) {
        if entries.len() == MOST_LISTED {
            return Err(ReadError::TooMany);
        }
        entries.push(entry?);
    }
    Ok(entries)
}

#[cfg(any(test, fuzzing))]
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    list(&mut std::iter::once(bytes.to_vec()))
}

/// Gives each entry as soon as no later line can change it, in memory that does not grow with the text.
pub struct Reader<'a> {
    source: Source<'a>,
    puzzles: Puzzles,
    stage: Stage,
    /// The last line that was not empty.
    previous: String,
    content: Content,
    has_given: bool,
    has_sections: bool,
    skipping: Skipping,
}

/// What has been read, for saying why it held no puzzle.
enum Content {
    Blank,
    OneLine(usize, String),
    More,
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
                Stage::Lines => self.read_line(),
                Stage::Xml(xml) => match xml.read_on(&mut self.source.input) {
                    Some(entries) => self.puzzles.add_settled(entries),
                    None if xml.is_closed => {
                        self.source.taken = xml.line - 1;
                        self.stage = Stage::Lines;
                    }
                    None => self.stage = Stage::Ending,
                },
                Stage::Ending => {
                    self.stage = Stage::Ended;
                    let failure = self.source.input.failure.take().map(Err);
                    return failure.or_else(|| (!self.has_given).then(|| self.nothing_found()));
                }
                Stage::Ended => return None,
            }
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(chunks: Chunks<'a>) -> Self {
        Self {
            source: Source::new(Input::new(chunks)),
            puzzles: Puzzles::default(),
            stage: Stage::Lines,
            previous: String::new(),
            content: Content::Blank,
            has_given: false,
            has_sections: false,
            skipping: Skipping::default(),
        }
    }

    fn read_line(&mut self) {
        let Some((number, mut line)) = self.source.take() else {
            self.puzzles.end();
            self.stage = Stage::Ending;
            if self.source.input.skip_to_xml() {
                self.stage = Stage::Xml(OpenSudoku::at_line(self.source.taken + 1));
                self.content = Content::More;
            }
            return;
        };
        if let Some(found) = one_line::bare(&line).filter(|_| self.skipping.is_over()) {
            self.puzzles.add_bare(number, found);
        } else {
            line = array::join(&line, &mut self.source)
                .or_else(|| wrapped::join(&self.previous, &line, &mut self.source))
                .unwrap_or(line);
            match section(&line).filter(|&section| self.is_in_sections(section)) {
                Some(section) => {
                    self.skipping = Skipping::of(section);
                    self.puzzles.start_section(section == Section::State);
                }
                None if self.skipping.takes(&line) => {}
                None => self.puzzles.take(number, line::classify(&line)),
            }
        }
        match self.content {
            _ if line.trim().is_empty() => {}
            Content::Blank => self.content = Content::OneLine(number, line.trim().to_owned()),
            Content::OneLine(..) | Content::More => self.content = Content::More,
        }
        if !line.is_empty() {
            self.previous = line;
        }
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

    /// A lone line of cells was meant as a puzzle.
    fn nothing_found(&self) -> Result<Entry, ReadError> {
        let (number, text) = match &self.content {
            Content::Blank => return Err(ReadError::Empty),
            Content::OneLine(number, text) => (*number, text),
            Content::More => return Err(ReadError::NoPuzzle),
        };
        match line::classify(text) {
            Line::Rows(rows) if !text.contains(char::is_alphabetic) => Ok(Entry {
                line: number,
                found: Err(Flaw::Length(rows.iter().map(|row| row.slots.len()).sum())),
            }),
            _ => Err(ReadError::NoPuzzle),
        }
    }
}
