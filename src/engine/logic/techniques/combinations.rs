//! Choosing a few lines, cells or digits that together cover little.

use crate::engine::grid::{CellSet, DigitSet};
use crate::engine::logic::Candidates;
use crate::engine::logic::findings::{Flow, GO_ON};

/// Visits each choice of `size` non-empty `rows` whose union has at most `most` bits, as (chosen rows, union).
pub fn for_each_tight(
    rows: &[u16; 9],
    size: usize,
    most: usize,
    visit: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    extend(rows, size, most, (0, 0), visit)
}

fn extend(
    rows: &[u16; 9],
    missing: usize,
    most: usize,
    (chosen, union): (u16, u16),
    visit: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    if missing == 0 {
        return visit(chosen, union);
    }
    let after_last = (u16::BITS - chosen.leading_zeros()) as usize;
    for (index, &row) in rows.iter().enumerate().take(10 - missing).skip(after_last) {
        if row != 0 && (union | row).count_ones() as usize <= most {
            extend(
                rows,
                missing - 1,
                most,
                (chosen | 1 << index, union | row),
                visit,
            )?;
        }
    }
    GO_ON
}

/// The positions of the set bits.
pub fn members(bits: u16) -> impl Iterator<Item = usize> + Clone {
    (0..9).filter(move |index| bits >> index & 1 == 1)
}

/// Each non-empty choice of the empty cells among `cells` that has at most `most_digits` between them, with those digits.
pub fn subsets(
    position: &Candidates,
    cells: CellSet,
    most_digits: usize,
) -> Vec<(CellSet, DigitSet)> {
    let mut found = vec![(CellSet::EMPTY, DigitSet::EMPTY)];
    for cell in (cells & position.empty()).iter() {
        for index in 0..found.len() {
            let digits = found[index].1 | position.digits(cell);
            if digits.len() <= most_digits {
                found.push((found[index].0.with(cell), digits));
            }
        }
    }
    found.split_off(1)
}
