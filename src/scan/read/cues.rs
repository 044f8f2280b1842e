//! The ways in which an app sets its givens apart: by colour, by a shade or a disc, darker, or bolder.

use std::array;

use super::close_up::{CloseUp, Mark, distance};
use super::levels::{Levels, two_levels};
use super::patch::Colour;
use crate::engine::grid::{Cell, CellSet, Digit, Grid, Shape};
use crate::scan::find::brightness;
use crate::scan::ranks::{greatest_by, median, sort_falling, sorted};

/// Two inks are the same if they take the paper's colour in directions that differ by less than this sine.
const SAME_INK: f32 = 0.1;
/// As a distance between colours.
const SAME_PAPER: f32 = 8.0;
/// Two styles differ by this ratio, and by so many times the spread within each.
const LEAST_RATIO: f32 = 1.17;
const LEAST_SEPARATION: f32 = 4.5;

/// Two styles of digit. A digit in neither is under a highlight.
#[derive(Clone, Copy)]
pub struct Cue {
    pub givens: CellSet,
    pub entries: CellSet,
    /// The log-odds that these are the layers, and that they are so the other way round, against there being no entries.
    pub odds: [f32; 2],
}

/// How a grid's digits are set.
pub struct Typesetting<'a> {
    shape: &'a Shape,
    digits: &'a Grid,
    papers: [Colour; 81],
    marks: [Option<&'a Mark>; 81],
    /// The digits whose marks could be measured.
    marked: CellSet,
}

impl<'a> Typesetting<'a> {
    pub fn new(shape: &'a Shape, digits: &'a Grid, close_ups: &'a [(Cell, CloseUp)]) -> Self {
        let (mut papers, mut marks) = ([[0.0; 3]; 81], [None; 81]);
        for (cell, close_up) in close_ups {
            papers[cell.index()] = close_up.paper;
            marks[cell.index()] = digits.get(*cell).and(close_up.main_mark());
        }
        let marked = Cell::all()
            .filter(|cell| marks[cell.index()].is_some())
            .collect();
        Self {
            shape,
            digits,
            papers,
            marks,
            marked,
        }
    }

    /// The digits in each colour, the commonest first, without those that the app has picked out for the moment.
    pub fn colours(&self) -> Vec<CellSet> {
        let mut colours = groups(self.marked, |one, other| self.are_of_one_ink(one, other));
        let clashing = self.shape.clashes(self.digits);
        colours.retain(|&colour| !colour.is_subset(clashing) && !self.is_selection(colour));
        colours
    }

    /// Entries are mostly the more colourful.
    pub fn by_colour(&self, colours: &[CellSet]) -> Option<Cue> {
        let colourfulness = |cells: CellSet| {
            median(
                cells
                    .iter()
                    .map(|cell| distance(self.ink(cell), [brightness(self.ink(cell)); 3])),
            )
        };
        let &[one, other, ..] = colours else {
            return None;
        };
        // Compression washes out a small digit's colour, until it may be of either.
        let apart = |own: CellSet, others: CellSet| {
            let is_apart = |&cell: &Cell| {
                4 * others
                    .iter()
                    .filter(|&other| self.are_of_one_ink(cell, other))
                    .count()
                    <= others.len()
            };
            own.iter().filter(is_apart).collect()
        };
        let (one, other) = (apart(one, other), apart(other, one));
        let (givens, entries) = if colourfulness(one) < colourfulness(other) {
            (one, other)
        } else {
            (other, one)
        };
        Some(Cue {
            givens,
            entries,
            odds: [9.0, 5.0],
        })
    }

    /// The givens have a shade that no empty cell has. A highlight may tint both that and the plain paper.
    pub fn by_paper(&self) -> Option<Cue> {
        let (board, filled) = (self.shape.cells(), self.digits.filled());
        let papers_of = |cells| {
            groups(cells, |one, other| {
                distance(self.paper(one), self.paper(other)) < SAME_PAPER
            })
        };
        // Under a highlight, one paper may come out like another beside it.
        let cross = self.highlighted(&papers_of(board));
        let (papers, in_cross) = (papers_of(board - cross), papers_of(cross));
        let is_shade = |&paper: &CellSet| {
            8 * (paper - filled).len() < paper.len() && !self.is_selection(paper)
        };
        let shade = papers
            .iter()
            .copied()
            .find(|paper| is_shade(paper) && !self.is_whole_boxes(*paper, cross))?;
        let plain = papers.iter().copied().find(|&paper| paper != shade)?;
        let colour = |cells: CellSet| cells.first().map_or([0.0; 3], |cell| self.paper(cell));
        let [shade, plain] =
            match is_shade(&plain) && brightness(colour(plain)) < brightness(colour(shade)) {
                true => [plain, shade],
                false => [shade, plain],
            };
        let step = difference(colour(shade), colour(plain));
        let mut cue = Cue {
            givens: shade & filled,
            entries: plain & filled,
            odds: [8.0, if is_shade(&plain) { 6.0 } else { -10.0 }],
        };
        let tinted = papers
            .iter()
            .chain(&in_cross)
            .copied()
            .filter(|&paper| paper != shade && paper != plain && !self.is_selection(paper));
        for darker in tinted.clone().filter(is_shade) {
            let miss = |lighter: &CellSet| {
                distance(
                    difference(colour(darker), colour(*lighter)),
                    step.map(|part| 0.8 * part),
                )
            };
            let nearest = greatest_by(tinted.clone(), |lighter| -miss(lighter));
            if let Some(lighter) =
                nearest.filter(|lighter| miss(lighter) < 0.5 * distance(step, [0.0; 3]))
            {
                (cue.givens, cue.entries) = (
                    cue.givens | (darker & filled),
                    cue.entries | (lighter & filled),
                );
            }
        }
        let both = cue.givens & cue.entries;
        (cue.givens, cue.entries) = (cue.givens - both, cue.entries - both);
        (cue.givens.len() > self.shape.side() && distance(step, [0.0; 3]) > 1.5 * SAME_PAPER)
            .then_some(cue)
    }

    /// Among the digits of one colour.
    pub fn by_darkness(&self, colour: CellSet) -> Option<Cue> {
        let paper = median(
            self.shape
                .cells()
                .iter()
                .map(|cell| brightness(self.paper(cell))),
        );
        self.by_measure(colour, [6.0, 3.0], |mark| {
            (brightness(mark.ink) - paper).abs()
        })
    }

    /// A selection is often bold, whatever its layer.
    pub fn by_weight(&self, unselected: CellSet) -> Option<Cue> {
        self.by_measure(unselected & self.marked, [6.0, -2.0], |mark| mark.weight)
    }

    /// Where a measure falls into two groups, the givens are those with more of it.
    fn by_measure(
        &self,
        cells: CellSet,
        odds: [f32; 2],
        measure: impl Fn(&Mark) -> f32,
    ) -> Option<Cue> {
        let raw = |cell: Cell| {
            self.marks[cell.index()].map_or(0.0, |mark| measure(mark).max(f32::EPSILON).ln())
        };
        // A 1 measures otherwise than an 8, so each digit's own bias is worked out in turn with the groups.
        let mut biases = [0.0; 9];
        let value = |biases: &[f32; 9], cell| {
            raw(cell)
                - self
                    .digits
                    .get(cell)
                    .map_or(0.0, |digit| biases[digit.index()])
        };
        let mut levels = two_levels(&sorted(cells.iter().map(raw)))?;
        for _ in 0..3 {
            biases = array::from_fn(|index| {
                let alike = cells & self.digits.cells_with(Digit::from_index(index));
                let misses = alike
                    .iter()
                    .map(|cell| raw(cell) - levels.nearest(value(&biases, cell)));
                misses.sum::<f32>() / (alike.len() + 1) as f32
            });
            levels = two_levels(&sorted(cells.iter().map(|cell| value(&biases, cell))))?;
        }
        let Levels { low, high, spread } = levels;
        let near = |level: f32| {
            cells
                .iter()
                .filter(|&cell| (value(&biases, cell) - level).abs() < 0.36 * (high - low))
                .collect()
        };
        let (givens, entries): (CellSet, CellSet) = (near(high), near(low));
        let is_sharp = high - low > LEAST_RATIO.ln().max(LEAST_SEPARATION * spread);
        // In some faces the digits themselves fall into two groups.
        let (fewer, more) = if givens.len() < entries.len() {
            (givens, entries)
        } else {
            (entries, givens)
        };
        let has_twin = |&cell: &Cell| {
            self.digits
                .get(cell)
                .is_some_and(|digit| self.digits.cells_with(digit).intersects(more))
        };
        let is_by_style = 2 * fewer.iter().filter(has_twin).count() >= fewer.len();
        (is_sharp && is_by_style && !self.is_selection(givens) && !self.is_selection(entries))
            .then_some(Cue {
                givens,
                entries,
                odds,
            })
    }

    fn paper(&self, cell: Cell) -> Colour {
        self.papers[cell.index()]
    }

    fn ink(&self, cell: Cell) -> Colour {
        self.marks[cell.index()].map_or(self.paper(cell), |mark| mark.ink)
    }

    fn are_of_one_ink(&self, one: Cell, other: Cell) -> bool {
        self.has_ink_of(one, other) || self.has_ink_of(other, one)
    }

    /// A thin stroke shows its paper through it, so the other's true ink may lie further from its paper than it seems.
    fn has_ink_of(&self, cell: Cell, other: Cell) -> bool {
        let seen = difference(self.ink(cell), self.paper(cell));
        [0.0, 0.2, 0.4].into_iter().any(|further| {
            let step = difference(self.ink(other), self.paper(other));
            let ink: Colour =
                array::from_fn(|channel| self.ink(other)[channel] + further * step[channel]);
            let expected = difference(ink, self.paper(cell));
            distance(direction(seen), direction(expected)) < SAME_INK
        })
    }

    /// Whether these are the selected cell, on a paper of its own, or the cells that share its digit.
    fn is_selection(&self, cells: CellSet) -> bool {
        let Some(first) = cells.first() else {
            return false;
        };
        let alike = self
            .digits
            .get(first)
            .map_or(CellSet::EMPTY, |digit| self.digits.cells_with(digit));
        let shares_paper =
            |other: Cell| distance(self.paper(first), self.paper(other)) < 2.0 * SAME_PAPER;
        let has_own_paper = !(self.shape.cells() - alike).iter().any(shares_paper);
        cells.is_subset(alike)
            && (has_own_paper || cells.len() > 1 && cells.len() + 1 >= alike.len())
    }

    /// The selected cell's row, column and perhaps box, where they have papers that no other cell has.
    fn highlighted(&self, papers: &[CellSet]) -> CellSet {
        let crosses = self.shape.cells().iter().flat_map(|cell| {
            let lines =
                self.shape.row(cell.row()).cells() | self.shape.column(cell.column()).cells();
            [lines | self.shape.block_of(cell).cells(), lines]
        });
        let own = |cross: CellSet| {
            papers
                .iter()
                .filter(|paper| paper.is_subset(cross))
                .map(|paper| paper.len())
                .sum::<usize>()
        };
        let best = crosses.max_by_key(|&cross| own(cross));
        best.filter(|&cross| 4 * own(cross) > cross.len())
            .unwrap_or_default()
    }

    /// Whether boxes in alternate shades would give these their paper.
    fn is_whole_boxes(&self, cells: CellSet, highlighted: CellSet) -> bool {
        let touched = self
            .shape
            .blocks()
            .map(|block| block.cells())
            .filter(|block| block.intersects(cells));
        5 * cells.len()
            > 4 * touched
                .map(|block| (block - highlighted).len())
                .sum::<usize>()
    }
}

/// Light never falls on paper as evenly as a screen fills its cells, in a few colours.
pub fn are_of_a_screen(close_ups: &[(Cell, CloseUp)]) -> bool {
    let mut papers = [[0.0; 3]; 81];
    close_ups
        .iter()
        .for_each(|(cell, close_up)| papers[cell.index()] = close_up.paper);
    let cells = close_ups.iter().map(|(cell, _)| *cell).collect();
    let same = groups(cells, |one, other| {
        distance(papers[one.index()], papers[other.index()]) < 2.5
    });
    10 * same.iter().take(5).map(|group| group.len()).sum::<usize>() > 7 * close_ups.len()
}

/// Each group gathers round one cell, and has the most pairs that are alike, less those that are not. So a highlighted
/// digit, which may seem like either of two colours, does not join them. The largest is first.
fn groups(mut cells: CellSet, are_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let (mut alike, mut groups) = ([CellSet::EMPTY; 81], Vec::new());
    for cell in cells.iter() {
        let is_alike = |&other: &Cell| other == cell || are_alike(cell, other);
        alike[cell.index()] = cells.iter().filter(is_alike).collect();
    }
    let cohesion = |&group: &CellSet| {
        let pairs = group.iter().map(|cell| (alike[cell.index()] & group).len());
        2 * pairs.sum::<usize>() as isize - group.len().pow(2) as isize
    };
    while let Some(group) = (cells.iter())
        .map(|cell| alike[cell.index()] & cells)
        .max_by_key(cohesion)
    {
        groups.push(group);
        cells -= group;
    }
    sort_falling(&mut groups, |group| group.len() as f32);
    groups
}

fn difference(one: Colour, other: Colour) -> Colour {
    array::from_fn(|channel| one[channel] - other[channel])
}

fn direction(step: Colour) -> Colour {
    let length = distance(step, [0.0; 3]).max(1.0);
    step.map(|part| part / length)
}
