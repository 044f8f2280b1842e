//! A game as it stood after any of its moves.

#[cfg(test)]
mod tests;

use super::{Game, Move};
use crate::engine::grid::{Cell, CellSet, Digit, Puzzle};
use crate::engine::logic::Candidate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Right(Candidate),
    Wrong(Candidate),
    Erased,
    /// Several digits at once, as when a game starts from someone's position.
    SetUp,
    /// Notes or colours alone.
    Pencil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSummary {
    pub kind: MoveKind,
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
    moves: Vec<MoveSummary>,
    /// How many of them are on the board.
    shown: usize,
}

impl Playback {
    /// Wound back to the start.
    pub fn of(game: &Game) -> Self {
        let mut game = game.clone();
        let mut moves = Vec::new();
        // A time that runs backwards, or past the game's end, is damaged.
        let mut possible = 0..=game.seconds();
        for made in game.history.moves_done() {
            let second = made.second.filter(|second| possible.contains(second));
            possible = second.unwrap_or(*possible.start())..=*possible.end();
            moves.push(MoveSummary {
                second,
                ..summary(made, &game.puzzle)
            });
        }
        game.history.wind_to(0);
        Self {
            game,
            moves,
            shown: 0,
        }
    }

    /// Its board is the one on show. Its attempt, with the clock and the mistakes, is as it ended.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[MoveSummary] {
        &self.moves
    }

    pub const fn shown(&self) -> usize {
        self.shown
    }

    /// The move that led to the board on show.
    pub fn last_move(&self) -> Option<MoveSummary> {
        self.moves.get(self.shown.checked_sub(1)?).copied()
    }

    pub fn is_timed(&self) -> bool {
        self.moves.iter().any(|made| made.second.is_some())
    }

    /// Shows the board after so many moves, or after the last.
    pub fn wind_to(&mut self, moves: usize) {
        self.shown = moves.min(self.moves.len());
        self.game.history.wind_to(self.shown);
    }

    /// Whether a cell has a wrong digit, even one that the rules hid.
    pub fn is_wrong(&self, cell: Cell) -> bool {
        self.game.digit(cell).is_some() && !self.game.is_correct(cell)
    }

    /// The first mistake in each cell, in the order of making.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let in_history = self.moves.iter().enumerate().filter_map(|(index, made)| {
            let MoveKind::Wrong(written) = made.kind else {
                return None;
            };
            Some(Mistake {
                moves_before: index,
                second: made.second,
                written,
            })
        });
        let slips = self.game.slips.iter();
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
        let is_kept = |made: &MoveSummary| {
            made.kind == MoveKind::Wrong(written) && made.second == Some(second)
        };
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

fn summary(made: &Move, puzzle: &Puzzle) -> MoveSummary {
    let changes = || made.changes.iter();
    let rewrites = || changes().filter(|change| change.before.digit != change.after.digit);
    let written: Vec<Candidate> = rewrites()
        .filter_map(|change| Some((change.cell, change.after.digit?)))
        .collect();
    let is_right = |&(cell, digit): &Candidate| digit == puzzle.answer(cell);
    let rewritten: CellSet = rewrites().map(|change| change.cell).collect();
    let kind = match written[..] {
        [] if rewritten.is_empty() => MoveKind::Pencil,
        [] => MoveKind::Erased,
        [one] if is_right(&one) => MoveKind::Right(one),
        [one] => MoveKind::Wrong(one),
        _ => MoveKind::SetUp,
    };
    MoveSummary {
        kind,
        cells: match kind {
            MoveKind::Pencil => changes().map(|change| change.cell).collect(),
            _ => rewritten,
        },
        solved: written
            .into_iter()
            .filter(is_right)
            .map(|(cell, _)| cell)
            .collect(),
        second: made.second,
    }
}
