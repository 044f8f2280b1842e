use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Random, Symmetry};
use crate::engine::grid::{Cell, Digit, Grid};

/// Relabels the digits and reorders the lines, in a way that keeps the logic and the symmetry.
pub fn shuffled(grid: &Grid, symmetry: Symmetry, random: &mut Random) -> Grid {
    let mut digits: [usize; 9] = std::array::from_fn(|index| index);
    digits.shuffle(random);
    let (rows, columns) = match symmetry {
        Symmetry::None => (any_order(random), any_order(random)),
        Symmetry::Rotational => (mirrored_order(random), mirrored_order(random)),
        Symmetry::Diagonal => [any_order(random); 2].into(),
        Symmetry::Full => [mirrored_order(random); 2].into(),
    };
    let transposed: bool = random.random();
    Grid::from_fn(|cell| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let source = if transposed {
            Cell::at(column, row)
        } else {
            Cell::at(row, column)
        };
        grid.get(source)
            .map(|digit| Digit::from_index(digits[digit.index()]))
    })
}

fn three(random: &mut Random) -> [usize; 3] {
    let mut order = [0, 1, 2];
    order.shuffle(random);
    order
}

fn any_order(random: &mut Random) -> [usize; 9] {
    let bands = three(random).map(|band| three(random).map(|line| band * 3 + line));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}

/// An order in which opposite lines stay opposite.
fn mirrored_order(random: &mut Random) -> [usize; 9] {
    let outer = if random.random() { 0 } else { 6 };
    let [a, b, c] = three(random).map(|line| outer + line);
    let inner = if random.random() { 3 } else { 5 };
    [a, b, c, inner, 4, 8 - inner, 8 - c, 8 - b, 8 - a]
}
