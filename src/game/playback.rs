//! A game as it stood after any of its moves.

#[cfg(test)]
mod tests;

use super::Game;
use super::history::Squares;
use crate::engine::grid::{Cell, CellSet, Digit, Puzzle};
use crate::engine::logic::Candidate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Right(Candidate),
    Wrong(Candidate),
    Erased,
    /// Several digits at once, as when a game starts from someone's position.
    SetUp,
    /// Notes or colours alone.
    Pencil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub change: Change,
    /// Without those that only lost a note to a digit.
    pub cells: CellSet,
    /// Those that it gave their answer.
    pub solved: CellSet,
    pub second: Option<u64>,
}

/// A wrong digit, whether or not the history still has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub moves_before: usize,
    pub second: Option<u64>,
    pub written: Candidate,
}

/// A copy of a game, which can be wound to and fro.
pub struct Playback {
    game: Game,
    moves: Vec<Move>,
    /// How many of them are on the board.
    shown: usize,
}

impl Playback {
    /// Wound back to the start.
    pub fn of(game: &Game) -> Self {
        let mut game = game.clone();
        let mut moves = Vec::new();
        let mut after = game.history.squares();
        while game.history.undo().is_some() {
            let before = game.history.squares();
            moves.push(move_between(&before, &after, &game.puzzle));
            after = before;
        }
        moves.reverse();
        // A time that runs backwards, or past the game's end, is damaged.
        let mut possible = 0..=game.seconds();
        for (made, second) in moves.iter_mut().zip(game.timeline.times()) {
            made.second = second.filter(|second| possible.contains(second));
            possible = made.second.unwrap_or(*possible.start())..=*possible.end();
        }
        Self {
            game,
            moves,
            shown: 0,
        }
    }

    /// Its board is the one on show. Its run, with the clock and the mistakes, is as it ended.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub const fn shown(&self) -> usize {
        self.shown
    }

    /// The move that led to the board on show.
    pub fn last_move(&self) -> Option<Move> {
        self.moves.get(self.shown.checked_sub(1)?).copied()
    }

    pub fn is_timed(&self) -> bool {
        self.moves.iter().any(|made| made.second.is_some())
    }

    /// Shows the board after so many moves, or after the last.
    pub fn wind_to(&mut self, moves: usize) {
        let wanted = moves.min(self.moves.len());
        for _ in wanted..self.shown {
            self.game.history.undo();
        }
        for _ in self.shown..wanted {
            self.game.history.redo();
        }
        self.shown = wanted;
    }

    /// Whether a cell has a wrong digit, even one that the rules hid.
    pub fn is_wrong(&self, cell: Cell) -> bool {
        self.game.digit(cell).is_some() && !self.game.is_correct(cell)
    }

    /// The first mistake in each cell, in the order of making.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let in_history = self.moves.iter().enumerate().filter_map(|(index, made)| {
            let Change::Wrong(written) = made.change else {
                return None;
            };
            Some(Mistake {
                moves_before: index,
                second: made.second,
                written,
            })
        });
        let slips = self.game.timeline.slips();
        let played_over =
            slips.filter_map(|slip| self.played_over(slip.second, slip.cell, slip.digit));

        let mut mistakes = Vec::<Mistake>::new();
        for mistake in in_history.chain(played_over) {
            let is_later = |other: &Mistake| other.moves_before > mistake.moves_before;
            let is_same_cell = |other: &Mistake| other.written.0 == mistake.written.0;
            mistakes.retain(|other| !(is_same_cell(other) && is_later(other)));
            if !mistakes.iter().any(is_same_cell) {
                let place = mistakes.iter().position(is_later);
                mistakes.insert(place.unwrap_or(mistakes.len()), mistake);
            }
        }
        mistakes
    }

    /// Finds a slip's place by its time. `None` if the history has it, or if it makes no sense.
    fn played_over(&self, second: u64, cell: Cell, digit: Digit) -> Option<Mistake> {
        let written = (cell, digit);
        let is_kept =
            |made: &Move| made.change == Change::Wrong(written) && made.second == Some(second);
        let is_possible = second <= self.game.seconds()
            && !self.game.is_given(cell)
            && digit != self.game.puzzle.answer(cell);
        if !is_possible || self.moves.iter().any(is_kept) {
            return None;
        }
        let next = self
            .moves
            .iter()
            .position(|made| made.second >= Some(second));
        Some(Mistake {
            moves_before: next.unwrap_or(self.moves.len()),
            second: Some(second),
            written,
        })
    }
}

fn move_between(before: &Squares, after: &Squares, puzzle: &Puzzle) -> Move {
    let (mut changed, mut rewritten) = (CellSet::EMPTY, CellSet::EMPTY);
    for ((cell, before), after) in Cell::all().zip(before).zip(after) {
        if before.digit != after.digit {
            rewritten = rewritten.with(cell);
        } else if before != after {
            changed = changed.with(cell);
        }
    }
    let mut written = rewritten
        .iter()
        .filter_map(|cell| Some((cell, after[cell.index()].digit?)));
    let is_solved = |cell: &Cell| after[cell.index()].digit == Some(puzzle.answer(*cell));
    let change = match (written.next(), written.next()) {
        (None, _) if rewritten.is_empty() => Change::Pencil,
        (None, _) => Change::Erased,
        (Some(_), Some(_)) => Change::SetUp,
        (Some(one @ (cell, digit)), None) if digit == puzzle.answer(cell) => Change::Right(one),
        (Some(one), None) => Change::Wrong(one),
    };
    Move {
        change,
        cells: match change {
            Change::Pencil => changed,
            _ => rewritten,
        },
        solved: rewritten.iter().filter(is_solved).collect(),
        second: None,
    }
}
