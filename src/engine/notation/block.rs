//! From a run of rows to grids. A row too many or too few must never shift the grids that follow.

use super::row::{Numbered, Slot};
use super::{Flaw, Place, trim};
use crate::engine::grid::{Cell, Digit, DigitSet};

/// What each cell holds: nothing, a digit, or pencil marks.
pub type Cells = [DigitSet; 81];

/// The grids in rows that only empty lines part, each with the line that it starts on or goes wrong at.
pub fn grids(mut paragraphs: Vec<Vec<Numbered>>, mut emit: impl FnMut(usize, Result<Cells, Flaw>)) {
    trim::borders(&mut paragraphs);
    if are_one_run(&paragraphs) {
        paragraphs = vec![paragraphs.concat()];
    }
    let mut gathered: Vec<Numbered> = Vec::new();
    for mut rows in paragraphs {
        let line = rows.first().map_or(0, |(line, _)| *line);
        let trimmed = trim::columns(&mut rows).and_then(|()| trim::rows(&mut rows, gathered.len()));
        if gathered.len() + rows.len() > 9 || trimmed.is_err() {
            emit_grid(&std::mem::take(&mut gathered), &mut emit);
        }
        match trimmed {
            Err(flaw) => emit(line, Err(flaw)),
            Ok(()) if rows.len() > 9 && rows.len().is_multiple_of(9) => {
                rows.chunks(9).for_each(|rows| emit_grid(rows, &mut emit));
            }
            Ok(()) => gathered.extend(rows),
        }
        if gathered.len() >= 9 {
            emit_grid(&std::mem::take(&mut gathered), &mut emit);
        }
    }
    emit_grid(&gathered, &mut emit);
}

/// Whether the empty lines mean nothing: the text is double-spaced, or a line that stands alone may be a gap or a
/// header, which can be told only from all the others.
fn are_one_run(paragraphs: &[Vec<Numbered>]) -> bool {
    let mut lone = paragraphs
        .iter()
        .filter(|rows| rows.len() == 1)
        .map(|rows| &rows[0].1);
    lone.clone().count() >= 9 || lone.any(|row| row.doubtful_blank().is_some() || row.counts_up())
}

fn emit_grid(rows: &[Numbered], emit: &mut impl FnMut(usize, Result<Cells, Flaw>)) {
    // A lone row is more likely a number.
    let [(first_line, _), _, ..] = *rows else {
        return;
    };
    if let Some((line, flaw)) = first_flawed_row(rows) {
        emit(line, Err(flaw));
    } else if rows.len() == 9 {
        emit(first_line, Ok(cells(rows)));
    } else {
        let flaw = Flaw::Rows {
            rows: rows.len(),
            total: slots(rows).count(),
        };
        emit(first_line, Err(flaw));
    }
}

fn slots(rows: &[Numbered]) -> impl Iterator<Item = &Slot> {
    rows.iter().flat_map(|(_, row)| &row.slots)
}

/// The line of the first row that is not nine cells, and what is wrong with it.
fn first_flawed_row(rows: &[Numbered]) -> Option<(usize, Flaw)> {
    let has_blanks = slots(rows).any(|slot| slot.blank().is_some());
    let stray_text = |slot: &Slot| match slot {
        Slot::Stranger(text) => Some(text.clone()),
        // Pencil marks leave no cell blank, so among blanks this is two digits run together.
        Slot::Digits(digits) if has_blanks && digits.len() > 1 => {
            Some(digits.iter().map(Digit::to_char).collect())
        }
        Slot::Digits(_) | Slot::Blank(_) => None,
    };
    for (number, (line, row)) in (1..).zip(rows) {
        if let Some(text) = row.slots.iter().find_map(stray_text) {
            let flaw = Flaw::Stranger {
                place: Place::Row,
                number,
                text,
            };
            return Some((*line, flaw));
        }
        if row.slots.len() != 9 {
            let flaw = Flaw::Row {
                row: number,
                cells: row.slots.len(),
                total: slots(rows).count(),
            };
            return Some((*line, flaw));
        }
    }
    None
}

fn cells(rows: &[Numbered]) -> Cells {
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let (_, row) = &rows[cell.row()];
        row.slots[cell.column()].digits()
    })
}
