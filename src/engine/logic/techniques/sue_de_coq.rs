use super::combinations::subsets;
use crate::engine::grid::{CellSet, DigitSet, Unit};
use crate::engine::logic::findings::{Findings, Flow, GO_ON};
use crate::engine::logic::{Candidates, Evidence};

/// The other side needs two of the nine for itself.
const MOST_HELPERS_DIGITS: usize = 7;

/// Cells where a line crosses a box, with helpers in each, that have exactly as much room for digits as they have cells.
pub fn find(position: &Candidates, findings: &mut Findings) -> Flow {
    for (line, block) in
        Unit::lines().flat_map(|line| Unit::blocks().map(move |block| (line, block)))
    {
        for (core, digits) in subsets(position, line.cells() & block.cells(), 9) {
            if core.len() < 2 || digits.len() < core.len() + 2 {
                continue;
            }
            // Helpers must bring more cells than new digits.
            let helpers = |unit: Unit| {
                let mut helpers = subsets(position, unit.cells() - core, MOST_HELPERS_DIGITS);
                helpers.retain(|&(cells, own)| (own - digits).len() < cells.len());
                helpers
            };
            let in_block = helpers(block);
            for (line_cells, line_digits) in helpers(line) {
                for &(block_cells, block_digits) in &in_block {
                    let room =
                        digits.len() + (line_digits - digits).len() + (block_digits - digits).len();
                    let is_apart = !line_cells.intersects(block_cells)
                        && !(line_digits & block_digits).intersects(digits);
                    if !is_apart || room != (core | line_cells | block_cells).len() {
                        continue;
                    }
                    let side = |unit: Unit, cells: CellSet, own: DigitSet, other: DigitSet| {
                        (unit, core | cells, own | (digits - other))
                    };
                    let sides = [
                        side(line, line_cells, line_digits, block_digits),
                        side(block, block_cells, block_digits, line_digits),
                    ];
                    let eliminations = sides.iter().flat_map(|&(unit, cells, digits)| {
                        position.among(unit.cells() - cells, digits)
                    });
                    findings.eliminate(eliminations.collect(), || Evidence::SueDeCoq { sides })?;
                }
            }
        }
    }
    GO_ON
}
