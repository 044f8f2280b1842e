//! What a game takes to a friend, and how it is known again after a journey to another device.

use super::{CellStates, Game, History, Status, fingerprint};
use crate::engine::notation::Rival;

/// Of the boards that a game has arrived with. Few go round more devices than this before they come back.
const MOST_ARRIVALS: usize = 8;

/// Of what the player has written.
fn fingerprint_of(states: &CellStates) -> u32 {
    let parts = states.iter().flat_map(|state| {
        let colours = state
            .colours
            .iter()
            .fold(0, |all, colour| 8 * all + u32::from(colour.number()));
        let marks =
            [state.notes, state.centre, state.kept.struck].map(|digits| u32::from(digits.bits()));
        [
            state.digit.map_or(0, |digit| digit.get().into()),
            colours,
            state.tints.0,
        ]
        .into_iter()
        .chain(marks)
    });
    fingerprint(parts)
}

impl Game {
    /// How it went, for a friend to beat. Only a win has a time.
    pub fn as_rival(&self, name: &str) -> Option<Rival> {
        // A cell counts from the last time that its digit was written.
        let mut filled_at = [0; 81];
        for made in self.history.moves_done() {
            for change in made
                .changes
                .iter()
                .filter(|change| change.before.digit != change.after.digit)
            {
                filled_at[change.cell.index()] = made.second.unwrap_or(0).min(self.seconds());
            }
        }
        let mut times = Vec::from_iter(
            self.puzzle
                .blanks()
                .iter()
                .map(|cell| filled_at[cell.index()])
                .chain([0]),
        );
        times.sort_unstable();
        (self.status() == Status::Won).then(|| Rival {
            name: Rival::tidy_name(name),
            seconds: self.seconds().try_into().unwrap_or(u32::MAX),
            mistakes_and_hints: Some((self.attempt.mistakes, self.attempt.hints)),
            had_help: !self.is_fair_run(),
            pace: times
                .windows(2)
                .map(|pair| (pair[1] - pair[0]).try_into().unwrap_or(u32::MAX))
                .collect(),
        })
    }

    /// With its board as one move, for a code that has no room for them all. A line that is being tried needs its moves.
    pub fn flattened(&self) -> Option<Self> {
        let mut flat = Self {
            history: History::default(),
            slips: Vec::new(),
            ..self.clone()
        };
        // Not at second 0, which would make it a head start.
        flat.history
            .record(None, &self.history.cell_states(), Some(self.seconds()));
        (!self.is_in_trial() && self.history.moves().len() > 1).then_some(flat)
    }

    /// From now on it is known to have gone on from this board, even once it has been flattened.
    pub fn note_arrival(&mut self) {
        let board = fingerprint_of(&self.history.cell_states());
        self.arrivals.retain(|&other| other != board);
        self.arrivals.push(board);
        self.arrivals
            .drain(..self.arrivals.len().saturating_sub(MOST_ARRIVALS));
    }

    pub fn arrivals(&self) -> &[u32] {
        &self.arrivals
    }

    /// Whether it has gone on from the other's board, although a journey may have cost either its moves.
    pub fn has_travelled_from(&self, other: &Self) -> bool {
        let board = other.history.cell_states();
        if self.arrivals.is_empty() && other.arrivals.is_empty() {
            return false;
        }
        let mut past = self.history.clone();
        let mut boards = std::iter::successors(Some(past.cell_states()), |_| {
            past.undo().map(|_| past.cell_states())
        });
        self.arrivals.contains(&fingerprint_of(&board)) || boards.any(|own| own == board)
    }

    /// With the moves of the `earlier` version before its own, if it has come back without them.
    pub fn grafted_on(mut self, earlier: &Self) -> Self {
        if self.history.begins_with(earlier.history.moves_done())
            || self.is_in_trial()
            || !self.has_travelled_from(earlier)
        {
            return self;
        }
        let mut own = std::mem::replace(&mut self.history, earlier.history.clone());
        let own_moves = own.moves_done().to_vec();
        own.wind_to(0);
        for made in own_moves {
            let focus = own.redo();
            self.history.record(focus, &own.cell_states(), made.second);
        }
        self.slips.retain(|slip| !earlier.slips.contains(slip));
        self.slips.splice(..0, earlier.slips.iter().copied());
        self
    }
}
