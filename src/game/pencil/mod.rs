//! The moves that can never be a mistake: notes, colours and erasing.

mod first_release;
mod kept;
mod returning;
mod working;

pub use self::working::Working;

use super::square::Tints;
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
        let kept_mark = self.kept_mark;
        let can_have_it =
            |&cell: &Cell| kept_mark != Some(mark) || self.allowed(cell).contains(digit);
        let open: CellSet = empty.iter().filter(can_have_it).collect();
        if open.is_empty() {
            return Err(Refusal::RuledOut(digit));
        }
        let all_have_it = open
            .iter()
            .all(|cell| self.square(cell).marks(mark).contains(digit));
        let toggled = |digits: DigitSet, is_removed| {
            if is_removed {
                digits.without(digit)
            } else {
                digits.with(digit)
            }
        };
        self.edit(open, &|_, square| {
            if kept_mark == Some(mark) {
                square.kept.struck = toggled(square.kept.struck, !all_have_it);
            } else {
                // A list that is put away gives its place to what the player writes there.
                if kept_mark.is_some() && std::mem::take(&mut square.kept.is_list[mark as usize]) {
                    *square.marks_mut(mark) = DigitSet::EMPTY;
                }
                *square.marks_mut(mark) = toggled(square.marks(mark), all_have_it);
            }
            if kept_mark.is_some() && all_have_it {
                square.kept.tints.set(digit, None);
            }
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
        let noted: CellSet = (cells - self.board().filled())
            .iter()
            .filter(|&cell| self.square(cell).candidates().contains(digit))
            .collect();
        let first = noted.first().ok_or(Refusal::NotNoted)?;
        let tint = Colour::after(self.square(first).tint(digit));
        let is_keeping = self.kept_mark.is_some();
        self.edit(noted, &|_, square| {
            if is_keeping {
                square.kept.tints.set(digit, tint);
            } else {
                square.tints.set(digit, tint);
            }
        })?;
        Ok(Event::Tinted(digit, tint))
    }

    /// Digits go first, then notes, then colours.
    pub(super) fn erase(&mut self, cells: CellSet) -> Result<Event, Refusal> {
        let entered = cells & (self.board().filled() - self.puzzle.givens().filled());
        let layers: [fn(&Self, Cell, &mut Square); 2] =
            [Self::wipe_marks, |_, _, square| square.colour = None];
        if !entered.is_empty() {
            let mut squares = self.history.squares();
            entered
                .iter()
                .for_each(|cell| squares[cell.index()].digit = None);
            self.return_notes(entered, &mut squares);
            self.make_move(entered.first(), &squares);
        } else if layers
            .iter()
            .all(|wipe| self.edit_in_sight(cells, wipe).is_err())
        {
            return self.unlocked(cells).and(Err(Refusal::NoChange));
        }
        Ok(Event::Erased)
    }

    /// Kept candidates cannot go, so they lose what the player did to them. What is put away stays.
    fn wipe_marks(&self, cell: Cell, square: &mut Square) {
        let Some(mark) = self.kept_mark else {
            square.rule_out(DigitSet::ALL);
            square.kept.is_list = [false; 2];
            return;
        };
        square.kept.struck -= self.allowed(cell);
        square.kept.tints = Tints::default();
        if !square.kept.is_list[mark.other() as usize] {
            *square.marks_mut(mark.other()) = DigitSet::EMPTY;
        }
    }

    pub(super) fn fill_notes(&mut self, mark: Mark) -> Result<Event, Refusal> {
        self.edit_in_sight(self.empty_cells(), &|game, cell, square| {
            if game.kept_mark.is_some() {
                square.kept.struck = DigitSet::EMPTY;
            } else {
                *square.marks_mut(mark) = game.allowed(cell);
                square.kept.is_list[mark as usize] = true;
            }
        })?;
        Ok(Event::NotesFilled)
    }

    /// Makes a move only if it shows, so that no step of undo seems to do nothing.
    fn edit_in_sight(
        &mut self,
        cells: CellSet,
        edit: &dyn Fn(&Self, Cell, &mut Square),
    ) -> Result<(), Refusal> {
        let (mut squares, mut does_show) = (self.history.squares(), false);
        for cell in cells.iter() {
            let square = &mut squares[cell.index()];
            edit(self, cell, square);
            does_show |= self.shown(cell, *square) != self.square(cell);
        }
        if does_show && self.make_move(None, &squares) {
            Ok(())
        } else {
            Err(Refusal::NoChange)
        }
    }

    fn edit(&mut self, cells: CellSet, edit: &dyn Fn(Cell, &mut Square)) -> Result<(), Refusal> {
        let mut squares = self.history.squares();
        cells
            .iter()
            .for_each(|cell| edit(cell, &mut squares[cell.index()]));
        if self.make_move(None, &squares) {
            Ok(())
        } else {
            Err(Refusal::NoChange)
        }
    }
}
