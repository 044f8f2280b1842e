//! The small phrases that sentences are built from.

use std::fmt::Display;

use crate::engine::grid::{Cell, CellSet, Grid, Unit, UnitKind};
use crate::engine::logic::{Assessment, Grade, Technique};

/// "row 3 column 5". With no comma it can stand in a list.
pub fn cell(cell: Cell) -> String {
    format!("row {} column {}", cell.row() + 1, cell.column() + 1)
}

/// "row 3 columns 2 and 5" where the cells share a line, and otherwise one by one.
pub fn cells(cells: CellSet, last_joint: &str) -> String {
    let line = Unit::lines().find(|line| cells.len() > 1 && cells.is_subset(line.cells()));
    let Some(line) = line else {
        return list(cells.iter().map(cell), last_joint);
    };
    let (crossing, number): (_, fn(Cell) -> usize) = if line.kind() == UnitKind::Row {
        ("column", Cell::column)
    } else {
        ("row", Cell::row)
    };
    let plural = if last_joint == "and" { "s" } else { "" };
    format!(
        "{} {crossing}{plural} {}",
        unit(line),
        list(cells.iter().map(|cell| number(cell) + 1), last_joint)
    )
}

/// The same, where `home` has just been named: "rows 2 and 9".
pub fn cells_in(home: Unit, members: CellSet, last_joint: &str) -> String {
    let named = cells(members, last_joint);
    named
        .strip_prefix(&(unit(home) + " "))
        .map(str::to_owned)
        .unwrap_or(named)
}

/// "row 3", "the top left box"
pub fn unit(unit: Unit) -> String {
    const BOXES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    match unit.kind() {
        UnitKind::Row => format!("row {}", unit.number() + 1),
        UnitKind::Column => format!("column {}", unit.number() + 1),
        UnitKind::Block => format!("the {} box", BOXES[unit.number()]),
    }
}

/// "rows 1, 4 and 7", or one by one where the kinds differ.
pub fn units(units: &[Unit]) -> String {
    let numbers = || list(units.iter().map(|unit| unit.number() + 1), "and");
    let all_are = |kind| units.len() > 1 && units.iter().all(|unit| unit.kind() == kind);
    match (all_are(UnitKind::Row), all_are(UnitKind::Column)) {
        (true, _) => format!("rows {}", numbers()),
        (_, true) => format!("columns {}", numbers()),
        _ => list(units.iter().copied().map(unit), "and"),
    }
}

/// "1 hint", "2 hints"
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "1, 2 and 3", with `last_joint` as "and" or "or".
pub fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    join(
        &items
            .into_iter()
            .map(|item| item.to_string())
            .collect::<Vec<_>>(),
        last_joint,
    )
}

fn join(items: &[String], last_joint: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {last_joint} {last}", rest.join(", ")),
    }
}

/// Gives a phrase its capital and its full stop.
pub fn sentence(phrase: &str) -> String {
    let mut sentence = format!("{phrase}.");
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// "4:07", or "1:04:07" from an hour on.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub const fn grade_needs(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => "Naked singles: some cell always has just one digit left.",
        Grade::Medium => "Needs hidden singles: a digit with just one place left.",
        Grade::Hard => "Needs pointing, box/line reduction or pairs.",
        Grade::Expert => "Needs fish, wings or chains.",
        Grade::Extreme => "Needs more than fish, wings and plain chains.",
    }
}

/// "Rating 4.2 · hardest step: XY-Wing"
pub fn assessment(found: Assessment) -> String {
    let hardest = found
        .hardest
        .map_or("beyond our techniques", Technique::name);
    format!("Rating {} · hardest step: {hardest}", found.rating)
}

/// "Hard · 24 clues"
pub fn summary(grade: Grade, givens: &Grid) -> String {
    format!("{} · {} clues", grade.name(), givens.clue_count())
}
