//! From grids to puzzles, since a grid may be the solution or the state of the one before.

use std::collections::VecDeque;

use super::block::{Cells, Part};
use super::line::Line;
use super::run::Run;
use super::{Entry, Flaw, Found, Remark};
use crate::engine::grid::{Cell, DigitSet, FEWEST_CLUES, Grid, Position};

/// How the next grid may belong to the last puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
enum Follows {
    #[default]
    Nothing,
    /// As its solution, if it is full and fits.
    AsSolution,
    /// That, or as its state or its pencil marks, if it fits.
    AsCopy,
    /// Whatever it holds.
    AsState,
}

#[derive(Default)]
pub struct Puzzles {
    entries: VecDeque<Entry>,
    /// The givens of the last entry, which may have been taken already.
    last: Option<Grid>,
    run: Run,
    follows: Follows,
    /// A section may follow any entry with its state.
    is_in_section: bool,
}

fn extends(grid: &Grid, givens: &Grid) -> bool {
    givens.clue_count() >= FEWEST_CLUES
        && givens
            .clues()
            .all(|(cell, digit)| grid.get(cell) == Some(digit))
}

impl Puzzles {
    /// The first entry, unless what follows may still change it.
    pub fn take_settled(&mut self) -> Option<Entry> {
        // A copy's pencil marks may also join its first two grids.
        let may_change =
            self.is_in_section || matches!(self.follows, Follows::AsCopy | Follows::AsState);
        let held = if may_change { 2 } else { 0 };
        (self.entries.len() > held).then(|| self.entries.pop_front())?
    }

    pub fn add_settled(&mut self, entries: Vec<Entry>) {
        self.entries.extend(entries);
    }

    pub fn add_bare(&mut self, number: usize, found: Found) {
        self.end_block();
        self.add_line(number, Ok(found));
    }

    /// A grid on one line is a state only where a section says so.
    fn add_line(&mut self, number: usize, found: Result<Found, Flaw>) {
        match found {
            Ok(Found {
                givens,
                position: None,
                ..
            }) if self.follows == Follows::AsState => {
                let mut cells = [DigitSet::EMPTY; 81];
                for (cell, digit) in givens.clues() {
                    cells[cell.index()] = DigitSet::from_iter([digit]);
                }
                self.add_grid(number, &cells);
            }
            _ => self.add(number, found, Follows::AsSolution),
        }
    }

    pub fn start_section(&mut self, is_state: bool) {
        self.end_block();
        self.is_in_section = true;
        self.follows = if is_state {
            Follows::AsState
        } else {
            Follows::Nothing
        };
    }

    pub fn end(&mut self) {
        self.end_block();
        (self.follows, self.is_in_section) = (Follows::Nothing, false);
    }

    pub fn take(&mut self, number: usize, line: Line) {
        match line {
            Line::Ignored => {}
            Line::Empty => self.run.add_break(),
            Line::Rows(rows) => {
                for row in rows {
                    let parts = self.run.add((number, row));
                    self.add_parts(parts);
                }
            }
            Line::Text => {
                self.end_block();
                self.pass_title();
            }
            Line::Puzzles(mut puzzles) => {
                self.end_block();
                // Some tables put the solution first.
                if let [Ok(first), Ok(second)] = &puzzles[..]
                    && first.givens.is_full()
                    && extends(&first.givens, &second.givens)
                {
                    puzzles.swap(0, 1);
                }
                puzzles
                    .into_iter()
                    .for_each(|found| self.add_line(number, found));
            }
        }
    }

    fn pass_title(&mut self) {
        if self.follows == Follows::AsCopy {
            self.follows = Follows::AsSolution;
        }
    }

    fn end_block(&mut self) {
        if !self.run.is_empty() {
            let parts = self.run.end();
            self.add_parts(parts);
        }
    }

    fn add_parts(&mut self, parts: Vec<Part>) {
        for part in parts {
            match part {
                Part::Grid(line, cells) => self.add_grid(line, &cells),
                Part::Flawed(line, flaw) => self.add(line, Err(flaw), Follows::Nothing),
                Part::Title => self.pass_title(),
            }
        }
    }

    fn last(&self) -> Option<&Grid> {
        self.last
            .as_ref()
            .filter(|_| self.follows != Follows::Nothing)
    }

    fn add(&mut self, line: usize, found: Result<Found, Flaw>, follows: Follows) {
        let givens = found.as_ref().ok().map(|found| found.givens);
        let is_solution = |(givens, last): (Grid, &Grid)| {
            givens.is_full() && !last.is_full() && extends(&givens, last)
        };
        if givens.zip(self.last()).is_some_and(is_solution) {
            self.follows = Follows::Nothing;
        } else if self.follows == Follows::AsState {
            self.refuse_state(line, found);
        } else {
            self.entries.push_back(Entry { line, found });
            (self.last, self.follows) = (givens, follows);
        }
    }

    /// Says why a state gives no moves, unless it has none, or its puzzle has been refused already.
    fn refuse_state(&mut self, line: usize, state: Result<Found, Flaw>) {
        self.follows = Follows::Nothing;
        let flaw = match (state, self.last) {
            (Err(flaw), _) => flaw,
            (Ok(state), Some(last)) if state.givens != last => Flaw::State,
            (Ok(_), _) => return,
        };
        let found = Err(flaw);
        self.entries.push_back(Entry { line, found });
    }

    fn add_grid(&mut self, line: usize, cells: &Cells) {
        let grid = Grid::from_fn(|cell| cells[cell.index()].single());
        let marks = cells.iter().any(|digits| digits.len() > 1).then_some(cells);
        let may_be_copy =
            matches!(self.follows, Follows::AsCopy | Follows::AsState) && !grid.is_full();
        let is_copy_of = |last: &&Grid| extends(&grid, last) && (marks.is_some() || grid != **last);
        let follows = marks.map_or(Follows::AsCopy, |_| Follows::AsSolution);
        let Some(&givens) = self.last().filter(|last| may_be_copy && is_copy_of(last)) else {
            return self.add(line, Ok(puzzle_of(grid, marks)), follows);
        };
        let position = match marks {
            Some(marks) => self.take_marks(&givens, marks),
            None => Position::new(
                Grid::from_fn(|cell| grid.get(cell).filter(|_| givens.get(cell).is_none())),
                |_| DigitSet::EMPTY,
            ),
        };
        if let Some(entry) = self.entries.back_mut() {
            entry.found = Ok(Found::under_way(givens, position));
        }
        self.follows = follows;
    }

    /// The last entry's moves, with these pencil marks in its other cells.
    fn take_marks(&mut self, givens: &Grid, marks: &Cells) -> Position {
        // Before the first move, a clipboard copy holds the same grid twice and then its pencil marks.
        if matches!(&*self.entries.make_contiguous(), [.., one, other] if one.found == other.found)
        {
            self.entries.pop_back();
        }
        let entries = (self.entries.back())
            .and_then(|entry| entry.found.as_ref().ok()?.position.as_ref())
            .map_or(Grid::EMPTY, |position| position.entries);
        Position::new(entries, |cell| {
            match givens.get(cell).or(entries.get(cell)) {
                Some(_) => DigitSet::EMPTY,
                None => marks[cell.index()],
            }
        })
    }
}

/// Among pencil marks, every lone digit is a given.
fn puzzle_of(givens: Grid, marks: Option<&Cells>) -> Found {
    let position = |marks: &Cells| {
        let several = |cell: Cell| Some(marks[cell.index()]).filter(|digits| digits.len() > 1);
        Position::new(Grid::EMPTY, |cell| several(cell).unwrap_or_default())
    };
    Found {
        position: marks.map(|marks| Box::new(position(marks))),
        remark: marks.map(|_| Remark::LoneDigits),
        ..Found::plain(givens)
    }
}
