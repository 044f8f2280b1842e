use crate::engine::grid::{Cell, Digit, DigitSet, Grid, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    Line,
    Forum,
    /// The only form that shows entries and notes, and so the only one that does not read back as the givens.
    PencilMarks,
    Sdk,
}

impl TextFormat {
    /// The text, ending in a line break.
    pub fn write(self, givens: &Grid, position: &Position) -> String {
        let plain = |cell| givens.get(cell).map_or('.', Digit::to_char).to_string();
        match self {
            Self::Line => format!("{givens}\n"),
            Self::Sdk => (0..9)
                .map(|row| {
                    (0..9)
                        .map(|column| plain(Cell::at(row, column)))
                        .collect::<String>()
                        + "\n"
                })
                .collect(),
            Self::Forum => boxed(&Cell::all().map(plain).collect::<Vec<_>>()),
            Self::PencilMarks => boxed(&pencil_marks(givens, position)),
        }
    }
}

/// A cell's digit, or else its candidates. Notes count as those only if every empty cell has some, since a lone digit
/// reads back as solved. The form has no empty cell, so one that a wrong digit has left with nothing gets all nine.
fn pencil_marks(givens: &Grid, position: &Position) -> Vec<String> {
    let (board, is_list) = (
        givens.with_entries(&position.entries),
        position.is_list(givens),
    );
    let marks = |cell: Cell| {
        let notes = match is_list {
            true => position.notes(cell),
            false => DigitSet::EMPTY,
        };
        let choices = [
            board.get(cell).into_iter().collect(),
            notes,
            board.unseen(cell),
        ];
        let digits = choices.into_iter().find(|digits| !digits.is_empty());
        (digits.unwrap_or(DigitSet::ALL).iter())
            .map(Digit::to_char)
            .collect()
    };
    Cell::all().map(marks).collect()
}

fn boxed(cells: &[String]) -> String {
    let widths: Vec<usize> = (0..9)
        .map(|column| {
            cells
                .iter()
                .skip(column)
                .step_by(9)
                .map(String::len)
                .max()
                .unwrap_or(0)
        })
        .collect();
    let border: String = widths
        .chunks(3)
        .map(|stack| format!("+{}", "-".repeat(stack.iter().sum::<usize>() + 4)))
        .collect();
    let mut text = format!("{border}+\n");
    for (cell, content) in Cell::all().zip(cells) {
        let bar = if cell.column() % 3 == 0 { "| " } else { "" };
        text += &format!("{bar}{content:width$} ", width = widths[cell.column()]);
        match (cell.column(), cell.row() % 3) {
            (8, 2) => text += &format!("|\n{border}+\n"),
            (8, _) => text += "|\n",
            _ => {}
        }
    }
    text
}
