//! The moves that can never be a mistake: notes, colours and erasing.

mod conclusion;
mod kept;
mod returning;
mod working;

pub use self::conclusion::Conclusion;
pub use self::working::Working;

use super::cell_state::Tints;
use super::{CellState, Colour, Colours, Event, Game, Mark, Refusal};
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
        let kept_mark = self.kept_mark;
        let can_have_it =
            |&cell: &Cell| kept_mark != Some(mark) || self.allowed(cell).contains(digit);
        let open: CellSet = empty.iter().filter(can_have_it).collect();
        if open.is_empty() {
            return Err(Refusal::RuledOut(digit));
        }
        let all_have_it = open
            .iter()
            .all(|cell| self.cell_state(cell).marks(mark).contains(digit));
        let toggled = |digits: DigitSet, is_removed| {
            if is_removed {
                digits.without(digit)
            } else {
                digits.with(digit)
            }
        };
        self.edit(open, &|_, state| {
            if kept_mark == Some(mark) {
                state.kept.struck = toggled(state.kept.struck, !all_have_it);
            } else {
                // A list that is put away gives its place to what the player writes there.
                if kept_mark.is_some() && std::mem::take(&mut state.kept.is_list[mark as usize]) {
                    *state.marks_mut(mark) = DigitSet::EMPTY;
                }
                *state.marks_mut(mark) = toggled(state.marks(mark), all_have_it);
            }
            if kept_mark.is_some() && all_have_it {
                state.kept.tints.set(digit, None);
            }
        })?;
        Ok(if all_have_it {
            Event::NoteRemoved(digit)
        } else {
            Event::NoteAdded(digit)
        })
    }

    pub(super) fn paint(&mut self, cells: CellSet, colour: Colour) -> Result<Event, Refusal> {
        let all_have_it = cells
            .iter()
            .all(|cell| self.cell_state(cell).colours.contains(colour));
        let change = if all_have_it {
            Colours::without
        } else {
            Colours::with
        };
        self.edit(cells, &|_, state| {
            state.colours = change(state.colours, colour)
        })?;
        Ok(if all_have_it {
            Event::Unpainted(colour)
        } else {
            Event::Painted(colour)
        })
    }

    pub(super) fn tint(&mut self, cells: CellSet, digit: Digit) -> Result<Event, Refusal> {
        let noted: CellSet = (cells - self.board().filled())
            .iter()
            .filter(|&cell| self.cell_state(cell).candidates().contains(digit))
            .collect();
        let first = noted.first().ok_or(Refusal::NotNoted)?;
        let tint = Colour::after(self.cell_state(first).tint(digit));
        let is_keeping = self.kept_mark.is_some();
        self.edit(noted, &|_, state| {
            if is_keeping {
                state.kept.tints.set(digit, tint);
            } else {
                state.tints.set(digit, tint);
            }
        })?;
        Ok(Event::Tinted(digit, tint))
    }

    /// Digits go first, then notes, then colours.
    pub(super) fn erase(&mut self, cells: CellSet) -> Result<Event, Refusal> {
        let entered = cells & (self.board().filled() - self.puzzle.givens().filled());
        let layers: [fn(&Self, Cell, &mut CellState); 2] = [Self::wipe_marks, |_, _, state| {
            state.colours = Colours::default()
        }];
        if !entered.is_empty() {
            let mut states = self.history.cell_states();
            entered
                .iter()
                .for_each(|cell| states[cell.index()].digit = None);
            self.return_notes(entered, &mut states);
            self.make_move(entered.first(), &states);
        } else if layers
            .iter()
            .all(|wipe| self.edit_in_sight(cells, wipe).is_err())
        {
            return self.unlocked(cells).and(Err(Refusal::NoChange));
        }
        Ok(Event::Erased)
    }

    /// Kept candidates cannot go, so they lose what the player did to them. What is put away stays.
    fn wipe_marks(&self, cell: Cell, state: &mut CellState) {
        let Some(mark) = self.kept_mark else {
            state.rule_out(DigitSet::ALL);
            state.kept.is_list = [false; 2];
            return;
        };
        state.kept.struck -= self.allowed(cell);
        state.kept.tints = Tints::default();
        if !state.kept.is_list[mark.other() as usize] {
            *state.marks_mut(mark.other()) = DigitSet::EMPTY;
        }
    }

    pub(super) fn fill_notes(&mut self, mark: Mark) -> Result<Event, Refusal> {
        self.edit_in_sight(self.empty_cells(), &|game, cell, state| {
            if game.kept_mark.is_some() {
                state.kept.struck = DigitSet::EMPTY;
            } else {
                *state.marks_mut(mark) = game.allowed(cell);
                state.kept.is_list[mark as usize] = true;
            }
        })?;
        Ok(Event::NotesFilled)
    }

    /// Makes a move only if it shows, so that no step of undo seems to do nothing.
    fn edit_in_sight(
        &mut self,
        cells: CellSet,
        edit: &dyn Fn(&Self, Cell, &mut CellState),
    ) -> Result<(), Refusal> {
        let (mut states, mut does_show) = (self.history.cell_states(), false);
        for cell in cells.iter() {
            let state = &mut states[cell.index()];
            edit(self, cell, state);
            does_show |= self.shown(cell, *state) != self.cell_state(cell);
        }
        if does_show && self.make_move(None, &states) {
            Ok(())
        } else {
            Err(Refusal::NoChange)
        }
    }

    fn edit(&mut self, cells: CellSet, edit: &dyn Fn(Cell, &mut CellState)) -> Result<(), Refusal> {
        let mut states = self.history.cell_states();
        cells
            .iter()
            .for_each(|cell| edit(cell, &mut states[cell.index()]));
        if self.make_move(None, &states) {
            Ok(())
        } else {
            Err(Refusal::NoChange)
        }
    }
}
