//! From a run of rows to grids. A row too many or too few must never shift the grids that follow.

use super::row::{EMPTY_FIELD, Row, Slot};
use super::{Flaw, Place};
use crate::engine::grid::{Cell, Digit, DigitSet};

/// A row, and the number of its line.
pub type Numbered = (usize, Row);
/// What each cell holds: nothing, a digit, or pencil marks.
pub type Cells = [DigitSet; 81];

/// The grids in rows that only empty lines part, each with the line that it starts on or goes wrong at.
pub fn grids(mut paragraphs: Vec<Vec<Numbered>>, mut emit: impl FnMut(usize, Result<Cells, Flaw>)) {
    let certain = paragraphs
        .iter()
        .flatten()
        .filter(|(_, row)| row.doubtful_blank().is_none() && row.slots.len() >= 9);
    let mut blanks: Vec<char> = Vec::new();
    for slot in certain.flat_map(|(_, row)| &row.slots) {
        if let Slot::Blank(blank) = *slot
            && !blanks.contains(&blank)
        {
            blanks.push(blank);
        }
    }
    // A line of blanks that no other row uses is a border.
    let is_border = |row: &Row| {
        row.doubtful_blank().is_some_and(|blank| {
            if blanks.is_empty() {
                blank != '.'
            } else {
                !blanks.contains(&blank)
            }
        })
    };
    paragraphs
        .iter_mut()
        .for_each(|rows| rows.retain(|(_, row)| !is_border(row)));

    // What a line that stands alone is, can be told only from all the others.
    let lone = paragraphs.iter().filter_map(|rows| {
        if let [(_, row)] = &rows[..] {
            Some(row)
        } else {
            None
        }
    });
    let is_header = |row: &Row| counts_up(row.slots.iter());
    if lone.clone().count() >= 9
        || lone
            .clone()
            .any(|row| row.doubtful_blank().is_some() || is_header(row))
    {
        paragraphs = vec![paragraphs.concat()];
    }

    let mut gathered: Vec<Numbered> = Vec::new();
    for mut rows in paragraphs {
        let line = rows.first().map_or(0, |(line, _)| *line);
        let tidied = trim_columns(&mut rows).and_then(|()| trim_rows(&mut rows, gathered.len()));
        if gathered.len() + rows.len() > 9 || tidied.is_err() {
            finish(&mut gathered, &mut emit);
        }
        match tidied {
            Err(flaw) => emit(line, Err(flaw)),
            Ok(()) if rows.len() > 9 && rows.len().is_multiple_of(9) => rows
                .chunks(9)
                .for_each(|rows| finish(&mut rows.to_vec(), &mut emit)),
            Ok(()) => gathered.extend(rows),
        }
        if gathered.len() >= 9 {
            finish(&mut gathered, &mut emit);
        }
    }
    finish(&mut gathered, &mut emit);
}

/// Whether these are the numbers 1 to 9, or 0 to 8, in order.
fn counts_up<'a>(slots: impl Iterator<Item = &'a Slot> + Clone) -> bool {
    let label = |number: u8| {
        Digit::new(number).map_or(Slot::Blank('0'), |digit| {
            Slot::Digits(DigitSet::only(digit))
        })
    };
    [1, 0]
        .into_iter()
        .any(|first| slots.clone().cloned().eq((first..first + 9).map(label)))
}

/// Drops a column of row labels, and the empty columns beside a spreadsheet's grid.
fn trim_columns(rows: &mut [Numbered]) -> Result<(), Flaw> {
    let width = rows.last().map_or(0, |(_, row)| row.slots.len());
    let mut wide: Vec<&mut Row> = rows
        .iter_mut()
        .map(|(_, row)| row)
        .filter(|row| row.slots.len() == width)
        .collect();
    if width <= 9 || wide.len() < 9 {
        return Ok(());
    }
    let is_empty = |column: &usize| {
        wide.iter()
            .all(|row| row.slots[*column] == Slot::Blank(EMPTY_FIELD))
    };
    let firsts = wide[wide.len() - 9..].iter().map(|row| &row.slots[0]);
    let has_labels =
        counts_up(firsts.clone()) || firsts.clone().all(|slot| matches!(slot, Slot::Stranger(_)));
    let (left, right) = (
        (0..width).take_while(is_empty).count(),
        (0..width).rev().take_while(is_empty).count(),
    );
    let surplus = width - 9;
    let start = match (left, right) {
        (0, _) if right >= surplus => 0,
        (0, _) if has_labels && right + 1 >= surplus => 1,
        (_, 0) if left >= surplus => surplus,
        _ if left + right == surplus => left,
        _ if left + right > surplus => return Err(Flaw::EmptyColumns(width)),
        _ => return Ok(()),
    };
    wide.iter_mut()
        .for_each(|row| row.slots = row.slots[start..start + 9].to_vec());
    Ok(())
}

/// Drops titles that are numbers, a header of column numbers, and gaps and borders that look like empty rows.
fn trim_rows(rows: &mut Vec<Numbered>, gathered: usize) -> Result<(), Flaw> {
    let is_gap = |(_, row): &Numbered| row.doubtful_blank().is_some();
    rows.retain(|numbered| numbered.1.is_whole() || !is_gap(numbered));
    drop_titles(rows, gathered);
    if !rows.len().is_multiple_of(9) && rows.len() > 9 && counts_up(rows[0].1.slots.iter()) {
        rows.remove(0);
    }
    let (total, gaps) = (rows.len(), rows.iter().filter(|row| is_gap(row)).count());
    if total <= 9 || gaps == 0 || total % 9 == 0 && (total - gaps) % 9 != 0 {
        return Ok(());
    }
    let (top, bottom) = (
        rows.iter().take_while(|row| is_gap(row)).count(),
        rows.iter().rev().take_while(|row| is_gap(row)).count(),
    );
    let mut filled = 0;
    let are_between_bands = rows.iter().all(|row| {
        filled += usize::from(!is_gap(row));
        !is_gap(row) || filled % 3 == 0
    });
    let is_ruled = |first: usize| rows.iter().skip(first).step_by(4).all(is_gap);
    let kept: Vec<bool> = match total {
        _ if are_between_bands && filled % 9 == 0 && (total % 9 != 0 || filled == 9) => {
            rows.iter().map(|row| !is_gap(row)).collect()
        }
        _ if total % 9 == 0 => return Ok(()),
        _ if total == top + 9 + bottom => (0..total)
            .map(|index| (top..top + 9).contains(&index))
            .collect(),
        11 if is_ruled(3) => (0..total).map(|index| index % 4 != 3).collect(),
        13 if is_ruled(0) => (0..total).map(|index| index % 4 != 0).collect(),
        _ => return Err(Flaw::EmptyRows(total)),
    };
    let mut kept = kept.into_iter();
    rows.retain(|_| kept.next() == Some(true));
    Ok(())
}

/// A line that is no whole row is a title where a grid could start, if whole grids follow or it is very short.
fn drop_titles(rows: &mut Vec<Numbered>, gathered: usize) {
    let mut whole_after = vec![0_usize; rows.len() + 1];
    for (index, (_, row)) in rows.iter().enumerate().rev() {
        whole_after[index] = if row.is_whole() {
            whole_after[index + 1] + 1
        } else {
            0
        };
    }
    let (mut index, mut kept, total) = (0, gathered, rows.len());
    rows.retain(|(_, row)| {
        index += 1;
        let stands_apart = row.slots.len() < 6
            || whole_after[index] >= 9 && whole_after[index] % 9 != 8
            || index == total;
        let is_title = !row.is_whole() && kept % 9 == 0 && stands_apart;
        kept += usize::from(!is_title);
        !is_title
    });
}

fn finish(rows: &mut Vec<Numbered>, emit: &mut impl FnMut(usize, Result<Cells, Flaw>)) {
    let rows = std::mem::take(rows);
    // A lone row is more likely a number.
    let [(first_line, _), _, ..] = rows[..] else {
        return;
    };
    let total = rows.iter().map(|(_, row)| row.slots.len()).sum();
    let has_marks = |row: &Row| {
        row.slots
            .iter()
            .any(|slot| matches!(slot, Slot::Digits(digits) if digits.len() > 1))
    };
    let has_blanks = rows
        .iter()
        .flat_map(|(_, row)| &row.slots)
        .any(|slot| matches!(slot, Slot::Blank(_)));
    for (number, (line, row)) in (1..).zip(&rows) {
        let flaw = row.slots.iter().find_map(|slot| match slot {
            Slot::Stranger(text) => Some(text.clone()),
            // Pencil marks leave no cell blank, so among blanks this is two digits run together.
            Slot::Digits(digits) if has_blanks && has_marks(row) && digits.len() > 1 => {
                Some(digits.iter().map(Digit::to_char).collect())
            }
            _ => None,
        });
        if let Some(text) = flaw {
            return emit(
                *line,
                Err(Flaw::Stranger {
                    place: Place::Row,
                    number,
                    text,
                }),
            );
        }
        if row.slots.len() != 9 {
            return emit(
                *line,
                Err(Flaw::Row {
                    row: number,
                    cells: row.slots.len(),
                    total,
                }),
            );
        }
    }
    if rows.len() != 9 {
        return emit(
            first_line,
            Err(Flaw::Rows {
                rows: rows.len(),
                total,
            }),
        );
    }
    let content = |cell: Cell| {
        if let Slot::Digits(digits) = rows[cell.row()].1.slots[cell.column()] {
            digits
        } else {
            DigitSet::EMPTY
        }
    };
    emit(
        first_line,
        Ok(std::array::from_fn(|index| {
            content(Cell::from_index(index))
        })),
    );
}
