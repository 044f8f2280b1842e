//! Reads the cells of a grid that has been found.

mod close_up;
mod cues;
mod ink;
mod layers;
mod levels;
mod network;
mod notes;
mod patch;
mod rules;
mod settle;
mod type_styles;
mod view;

use self::close_up::CloseUp;
use self::network::Glance;
use self::rules::{Rules, puzzle_on};
use self::view::{Seen, View};
use super::find::{Finder, Found, Mesh, middle_of, point};
use super::ranks::sorted;
use super::{Picture, Reading};
use crate::engine::grid::{Cell, CellSet, DigitSet, Grid, Position};

/// The chance of a reading that is plain to see.
const CLEAR: f32 = 0.9;
/// See `wary_of_notes`.
const NOTES_LIKELIER: f32 = 20.0;
/// In cells. The network takes a lower digit for a note, so such a grid is read by its marks.
const SMALL_DIGIT: f32 = 0.36;
const TALLEST_NOTE: f32 = 0.29;
/// Of the height of a small digit. A lone mark between the two could be either.
const LOWEST_SMALL_DIGIT: f32 = 0.87;
const TALLEST_SMALL_NOTE: f32 = 0.72;
const SMALL_DOUBT: f32 = 0.3;

/// A grid turned upright, with each cell seen, before the rules have any say.
pub struct SeenGrid {
    pub mesh: Mesh,
    cells: Vec<Seen>,
    close_ups: Vec<(Cell, CloseUp)>,
    is_screen: bool,
    rules: Rules,
    /// The cells that the picture's edge cuts off.
    unseen: CellSet,
}

impl SeenGrid {
    pub fn of(picture: &Picture, finder: &Finder, found: &Found) -> Self {
        let lying = found.mesh.turns()[0].clone();
        // Clear lines that are not level are those of a page that curves.
        let level = lying.levelled(if found.is_clear() { 0.12 } else { 0.5 });
        let level = level
            .map(|level| {
                if found.is_whole() {
                    lying.with_straight_lines()
                } else {
                    level
                }
            })
            .map(|mesh| (close_up::of_cells(picture, &mesh), mesh));
        let screen = level.filter(|(close_ups, _)| cues::are_of_a_screen(close_ups));
        let is_screen = screen.is_some();
        let (mut close_ups, mut mesh) = screen.unwrap_or((Vec::new(), lying));
        let (mut view, small) = (View::of(picture, &mesh), small_digits(&close_ups));
        let turn = if small.is_some() {
            0
        } else {
            view.upright_turn()
        };
        if turn != 0 {
            mesh = mesh.turns()[turn].clone();
            view = View::of(picture, &mesh);
        }
        if turn != 0 || !is_screen {
            close_ups = close_up::of_cells(picture, &mesh);
        }
        let mut cells = wary_of_notes(view.with_second_looks(picture, &mesh));
        for (cell, close_up) in close_ups.iter().filter(|_| is_screen) {
            judge_by_height(&mut cells[cell.index()].glance, close_up, small);
        }
        let is_unseen = |&cell: &Cell| {
            [-0.2, 0.2].into_iter().any(|inset| {
                let place = mesh.to_picture(middle_of(cell) + point(inset, inset));
                !((0.0..picture.width() as f32).contains(&place.x)
                    && (0.0..picture.height() as f32).contains(&place.y))
            })
        };
        Self {
            unseen: mesh.cells().iter().filter(is_unseen).collect(),
            rules: Rules::of(
                mesh.side,
                finder.regions(found, &mesh),
                Grid::from_fn(|cell| cells[cell.index()].digit()),
            ),
            mesh,
            cells,
            close_ups,
            is_screen,
        }
    }

    /// The digits that are plain to see, of both layers.
    fn clear_digits(&self) -> Grid {
        Grid::from_fn(|cell| {
            let (digit, chance) = self.cells[cell.index()].likeliest();
            digit.filter(|_| chance > CLEAR && !self.unseen.contains(cell))
        })
    }

    /// A crossword or a table has fewer that can be read.
    pub fn has_digits(&self) -> bool {
        self.clear_digits().clue_count() >= self.mesh.side
    }

    /// Tables of figures, and letters taken for digits, clash all over.
    pub fn is_of_a_sudoku(&self) -> bool {
        let (clear, shape) = (self.clear_digits(), self.rules.as_drawn());
        let all = those(&self.cells, CellSet::ALL - self.unseen, |seen| {
            seen.digit().is_some() && !seen.is_faint
        });
        let strangers = clear
            .clues()
            .filter(|&(_, digit)| !shape.digits().contains(digit))
            .count();
        self.has_digits()
            && 2 * clear.clue_count() >= all.len()
            && 2 * self.clashes_in_lines().len() + 8 * strangers < clear.clue_count()
    }

    fn clashes_in_lines(&self) -> CellSet {
        let clear = self.clear_digits();
        let clashes = |&(cell, digit): &(Cell, _)| {
            let mut others = clear.cells_with(digit).without(cell).iter();
            others.any(|other| other.row() == cell.row() || other.column() == cell.column())
        };
        clear
            .clues()
            .filter(clashes)
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Whether its digits keep to the rows and the columns, but not to the boxes.
    pub fn has_other_regions(&self) -> bool {
        let clashes = self.rules.as_drawn().clashes(&self.clear_digits());
        clashes.len() >= 4 + 4 * self.clashes_in_lines().len()
    }

    pub fn is_cut_off(&self) -> bool {
        // A 6×6 that fills the picture is not what is left of a 9×9.
        self.unseen.len() >= self.mesh.side
            && self
                .clear_digits()
                .clues()
                .any(|(_, digit)| digit.get() > 6)
    }

    pub fn caged_share(&self) -> f32 {
        self.share_with(|glance| glance.caged)
    }

    pub fn is_drawn_on(&self) -> bool {
        self.share_with(|glance| glance.drawn_on - 1.0) > 0.1
    }

    fn share_with(&self, odds: fn(&Glance) -> f32) -> f32 {
        let cells = those(&self.cells, self.mesh.cells() - self.unseen, |seen| {
            odds(&seen.glance) > 0.0
        });
        cells.len() as f32 / self.mesh.cells().len() as f32
    }

    pub fn reading(&self) -> Reading {
        let on_board = |seen: &Seen| Seen {
            glance: seen.glance.up_to(self.mesh.side),
            ..*seen
        };
        let cells = Vec::from_iter(self.cells.iter().map(on_board));
        let layers = layers::layers(&cells, &self.close_ups, self.is_screen, &self.rules);
        let settled = settle::settle(&cells, &layers.players, &self.rules);
        let notes = self
            .is_screen
            .then(|| notes::read(&self.close_ups, &settled))
            .flatten();
        Reading {
            shape: settled.shape,
            givens: settled.givens,
            position: Position::new(settled.entries, |cell| {
                notes.map_or(DigitSet::EMPTY, |notes| notes[cell.index()])
            }),
            doubtful: settled.doubtful | layers.unclear | self.unseen,
            are_layers_in_doubt: layers.are_in_doubt,
        }
    }
}

impl Reading {
    pub fn is_of_a_puzzle(&self) -> bool {
        puzzle_on(&self.shape, &self.givens).is_some()
    }
}

/// The height of a grid's digits, if they are small. They are its tallest marks that stand alone in the middle of a cell.
fn small_digits(close_ups: &[(Cell, CloseUp)]) -> Option<f32> {
    let marks = close_ups
        .iter()
        .filter_map(|(_, close_up)| close_up.main_mark());
    let heights = sorted(marks.map(|mark| mark.length()));
    heights
        .into_iter()
        .nth_back(close_ups.len() / 8)
        .filter(|&height| height < SMALL_DIGIT)
}

/// On a screen, a lone note in the middle of a cell has only its height to tell it from a digit.
fn judge_by_height(glance: &mut Glance, close_up: &CloseUp, small_digits: Option<f32>) {
    let lowest = match close_up.marks.len() {
        1 => TALLEST_SMALL_NOTE,
        _ => LOWEST_SMALL_DIGIT,
    };
    match (close_up.main_mark(), small_digits) {
        (Some(mark), Some(height)) if mark.size.y >= lowest * height => {
            let mut enlarged = mark.glance().with_blank_likelier(1e-6);
            if mark.size.y < LOWEST_SMALL_DIGIT * height {
                enlarged = enlarged.with_blank_within(SMALL_DOUBT);
            }
            // Enlarged, it is blurred, and would pass for handwriting.
            (glance.chances, glance.handwritten) = (enlarged.chances, -1.0);
        }
        (Some(mark), None) if mark.size.y >= TALLEST_NOTE => {}
        (None, None) => {}
        _ => glance.chances = Glance::BLANK.chances,
    }
}

/// Where nobody has written by hand, something that the network half takes for handwriting is likelier notes or a smudge.
fn wary_of_notes(mut cells: Vec<Seen>) -> Vec<Seen> {
    let scribbles = those(&cells, CellSet::ALL, |seen| {
        seen.digit().is_some() && seen.glance.handwritten > 0.0
    });
    if those(&cells, scribbles, |seen| seen.likeliest().1 > CLEAR).is_empty() {
        for cell in scribbles.iter() {
            let glance = &mut cells[cell.index()].glance;
            *glance = glance.with_blank_likelier(NOTES_LIKELIER);
        }
    }
    cells
}

fn those(cells: &[Seen], among: CellSet, holds: impl Fn(&Seen) -> bool) -> CellSet {
    among
        .iter()
        .filter(|cell| holds(&cells[cell.index()]))
        .collect()
}
