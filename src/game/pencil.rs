//! The moves that can never be a mistake: notes, colours and erasing.

use super::{Colour, Event, Game, Mark, Refusal, Square};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet};

impl Game {
    pub(super) fn note(
        &mut self,
        cells: CellSet,
        digit: Digit,
        mark: Mark,
    ) -> Result<Event, Refusal> {
        let empty = self.unlocked(cells)? - self.board().filled();
        if empty.is_empty() {
            return Err(Refusal::Filled);
        }
        let all_have_it = empty
            .iter()
            .all(|cell| self.square(cell).marks(mark).contains(digit));
        self.edit(empty, &|_, square| {
            let marks = square.marks_mut(mark);
            *marks = if all_have_it {
                marks.without(digit)
            } else {
                marks.with(digit)
            };
        })?;
        Ok(if all_have_it {
            Event::NoteRemoved(digit)
        } else {
            Event::NoteAdded(digit)
        })
    }

    pub(super) fn paint(&mut self, cells: CellSet, colour: Colour) -> Result<Event, Refusal> {
        let colour = Some(colour).filter(|&colour| {
            cells
                .iter()
                .any(|cell| self.square(cell).colour != Some(colour))
        });
        self.edit(cells, &|_, square| square.colour = colour)?;
        Ok(Event::Painted(colour))
    }

    pub(super) fn tint(&mut self, cells: CellSet, digit: Digit) -> Result<Event, Refusal> {
        let empty = cells - self.board().filled();
        let noted = empty
            .iter()
            .map(|cell| self.square(cell))
            .find(|square| square.candidates().contains(digit));
        let tint = Colour::after(noted.ok_or(Refusal::NotNoted)?.tint(digit));
        self.edit(empty, &|_, square| square.set_tint(digit, tint))?;
        Ok(Event::Tinted(digit, tint))
    }

    /// Digits go first, then notes, then colours. So erasing a wrong digit brings its notes back.
    pub(super) fn erase(&mut self, cells: CellSet) -> Result<Event, Refusal> {
        let layers: [fn(&mut Square); 3] = [
            |square| square.digit = None,
            |square| square.rule_out(DigitSet::ALL),
            |square| square.colour = None,
        ];
        if layers
            .iter()
            .any(|wipe| self.edit(cells, &|_, square| wipe(square)).is_ok())
        {
            return Ok(Event::Erased);
        }
        self.unlocked(cells).and(Err(Refusal::NoChange))
    }

    pub(super) fn fill_notes(&mut self, mark: Mark) -> Result<Event, Refusal> {
        let candidates = self.plain_candidates();
        let empty = self.empty_cells();
        self.edit(empty, &|cell, square| {
            *square.marks_mut(mark) = candidates[cell.index()]
        })?;
        Ok(Event::NotesFilled)
    }

    /// Gives back the candidates that a move has freed, and leaves out those that the player has struck.
    pub(super) fn refill_notes(&mut self, mark: Mark, before: &[DigitSet; 81]) {
        let (after, mut squares) = (self.plain_candidates(), self.history.squares());
        for index in self.empty_cells().iter().map(Cell::index) {
            let marks = squares[index].marks_mut(mark);
            *marks = if marks.is_empty() {
                after[index]
            } else {
                *marks | (after[index] - before[index])
            };
        }
        self.history.amend(&squares);
    }

    /// For each cell, the digits that it does not see. A digit that shows as wrong rules nothing out.
    pub(super) fn plain_candidates(&self) -> [DigitSet; 81] {
        let mut candidates = [DigitSet::ALL; 81];
        for (cell, digit) in self
            .board()
            .clues()
            .filter(|&(cell, _)| !self.shows_wrong(cell))
        {
            cell.peers()
                .iter()
                .for_each(|peer| candidates[peer.index()] -= DigitSet::only(digit));
        }
        candidates
    }

    pub(super) fn edit(
        &mut self,
        cells: CellSet,
        edit: &dyn Fn(Cell, &mut Square),
    ) -> Result<(), Refusal> {
        let mut squares = self.history.squares();
        cells
            .iter()
            .for_each(|cell| edit(cell, &mut squares[cell.index()]));
        if self.history.record(None, &squares) {
            Ok(())
        } else {
            Err(Refusal::NoChange)
        }
    }
}
