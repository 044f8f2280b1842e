//! Grids whose blanks are spaces, and that have no bars to show where a digit stands.

use crate::engine::notation::read::line::row::{
    FEWEST_ROWS_OF_A_GRID, Numbered, Row, SPACE, Slot, Spacing,
};

/// How nine cells may lie with no bars: the step to the next, and what is added to it between boxes.
const ROW_LAYOUTS: [(u32, u32); 6] = [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0)];

/// Puts the blanks into nine rows with no bars, if their digits line up in nine columns.
pub fn align(rows: &mut [Numbered]) {
    let Some(columns) = columns(rows) else {
        return;
    };
    for (_, row) in rows {
        let Some(places) = places(row) else {
            continue;
        };
        let mut digits = row.slots.iter().cloned();
        let slots = columns.map(|place| match places >> place & 1 {
            1 => digits.next(),
            _ => Some(Slot::Blank(SPACE)),
        });
        *row = Row::new(slots.into_iter().flatten().collect());
    }
}

fn places(row: &Row) -> Option<u64> {
    match row.spacing? {
        Spacing::Places(places) => Some(places),
        Spacing::Bars(_) | Spacing::Uneven => None,
    }
}

/// The place of each column.
fn columns(rows: &[Numbered]) -> Option<[u32; 9]> {
    if rows.len() != 9 {
        return None;
    }
    let each = || rows.iter().filter_map(|(_, row)| places(row));
    let used = each().fold(0, |used, places| used | places);
    let first = used.trailing_zeros();
    // Where a web page has squeezed the spaces, every row starts at the margin.
    let is_squeezed = each().all(|places| places.trailing_zeros() == first);
    let is_cells = |row: &Row| places(row).is_some() || row.is_whole();
    if each().count() < FEWEST_ROWS_OF_A_GRID
        || is_squeezed
        || !rows.iter().all(|(_, row)| is_cells(row))
    {
        return None;
    }
    let last = used.ilog2();
    ROW_LAYOUTS
        .into_iter()
        .map(|(step, gap)| {
            [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|column| first + column * step + column / 3 * gap)
        })
        .filter(|columns| columns[8] == last)
        .find(|columns| {
            columns
                .iter()
                .fold(used, |left, place| left & !(1 << place))
                == 0
        })
}

/// The first line whose digits cannot be placed, if these rows are a grid with spaces for blanks.
pub fn first_unplaced(paragraphs: &[Vec<Numbered>]) -> Option<usize> {
    let rows = || paragraphs.iter().flatten();
    let spaced = || rows().filter_map(|(line, row)| Some((*line, row.spacing?)));
    let is_number = |spacing| match spacing {
        Spacing::Places(places) => (places & !(places << 1)).count_ones() == 1,
        Spacing::Bars(_) | Spacing::Uneven => false,
    };
    let others = rows().filter(|(_, row)| row.spacing.is_none());
    let numbers = spaced().filter(|&(_, spacing)| is_number(spacing));
    let count = spaced().count();
    if count < FEWEST_ROWS_OF_A_GRID
        || numbers.count() * 2 > count
        || others.count() >= FEWEST_ROWS_OF_A_GRID
    {
        return None;
    }
    let (_, first) = spaced().next()?;
    spaced()
        .find(|&(_, spacing)| spacing != first || !matches!(spacing, Spacing::Bars(_)))
        .map(|(line, _)| line)
}
