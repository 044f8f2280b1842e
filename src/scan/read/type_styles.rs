//! Which of a grid's styles of type is the givens': the one that is likeliest to be, and makes a puzzle.

use super::cues::{Cue, Typesetting};
use super::rules::Rules;
use crate::engine::grid::{Cell, CellSet, Grid};
use crate::scan::ranks::greatest_by;

/// What it says against some digits that they make no puzzle, as a misreading might explain, or are too few for one.
const NO_PUZZLE: f32 = -7.0;
const TOO_FEW: f32 = -20.0;
/// What it says for them that they lie symmetrically.
const SYMMETRIC: f32 = 5.0;
/// Few puzzles have more than this share of their cells given, and each further share says this much against.
const MOST_GIVEN: f32 = 0.55;
const TOO_MANY: f32 = -30.0;
/// With a greater share beyond that, some entries have passed for givens.
const USUAL_EXCESS: f32 = 0.07;
/// A lead of such log-odds leaves no doubt.
const CLEAR_LEAD: f32 = 3.0;
/// So few digits may stand apart by chance.
const FEW: usize = 2;
/// Every choice among so many is tried.
const MOST_CLASHING: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Split {
    pub players: CellSet,
    /// These could be in either layer.
    pub unclear: CellSet,
    pub is_in_doubt: bool,
}

impl Split {
    /// With these digits the player's too. Those that it had as givens become unclear.
    pub fn with_players(self, players: CellSet) -> Self {
        Self {
            players: self.players | players,
            unclear: self.unclear | (players - self.players),
            ..self
        }
    }
}

pub struct Styles<'a> {
    pub digits: &'a Grid,
    pub rules: &'a Rules,
}

impl Styles<'_> {
    /// A screen shows its styles exactly, so whatever stands out means something.
    pub fn of_screen(&self, setting: &Typesetting) -> Split {
        let (colours, all) = (setting.colours(), self.digits.filled());
        let main = colours.first().copied().unwrap_or_default();
        let ordinary = colours
            .iter()
            .fold(CellSet::EMPTY, |all, &colour| all | colour);
        let clashing = self.rules.as_drawn().clashes(self.digits);
        let by_colour = setting.by_colour(&colours);
        let cues = [
            by_colour,
            setting.by_paper(),
            setting.by_darkness(main),
            setting.by_weight(ordinary | clashing),
        ];
        let cues: Vec<Cue> = cues.into_iter().flatten().collect();
        let no_entries = self.fit(main, all - main);
        let Some((odds, best)) = self.best(&cues).filter(|&(odds, _)| odds > no_entries) else {
            let minority = |cue: &Cue| {
                if cue.givens.len() < cue.entries.len() {
                    cue.givens
                } else {
                    cue.entries
                }
            };
            let unclear = cues
                .iter()
                .map(minority)
                .fold(all - main, |all, cells| all | cells);
            // On so full a board there are entries, though nothing sets them apart.
            return Split {
                is_in_doubt: self.are_too_many(all),
                ..self.leaning(all - unclear, CellSet::EMPTY)
            };
        };
        let (mut givens, entries) = agreed(&best, &cues);
        // Givens have one colour, whatever else sets them apart.
        if let Some(cue) = by_colour.filter(|cue| cue.givens.intersects(givens)) {
            givens -= cue.entries;
        }
        let unclear = all - givens - entries;
        let other_way = best.odds[1] + self.fit(entries, unclear);
        Split {
            is_in_doubt: odds - other_way < CLEAR_LEAD
                || !self.makes_puzzle(givens, unclear) && self.puzzle(all).is_some(),
            ..self.leaning(givens, entries)
        }
    }

    /// Light and paper vary, so a split is believed only if it leaves a puzzle.
    pub fn of_photo(&self, setting: &Typesetting) -> Option<Split> {
        let all = self.digits.filled();
        let cues = [
            setting.by_paper(),
            setting.by_darkness(all),
            setting.by_weight(all),
        ];
        let leaves_puzzle = |cue: &Cue| {
            !cue.entries.is_empty() && self.makes_puzzle(cue.givens, all - cue.givens - cue.entries)
        };
        let cue = cues.into_iter().flatten().find(leaves_puzzle)?;
        let split = self.leaning(cue.givens, cue.entries);
        let by_chance = if cue.entries.len() > FEW {
            CellSet::EMPTY
        } else {
            cue.entries
        };
        Some(Split {
            unclear: split.unclear | by_chance,
            ..split
        })
    }

    /// Guesses at the layer of each other digit.
    pub fn leaning(&self, mut givens: CellSet, entries: CellSet) -> Split {
        let unclear = self.digits.filled() - givens - entries;
        let answers = self.answers(givens, unclear);
        let is_right =
            |&cell: &Cell| answers.is_none_or(|answers| answers.get(cell) == self.digits.get(cell));
        let right: CellSet = unclear.iter().filter(is_right).collect();
        let mirror = self.mirror(givens, unclear);
        let is_likely_given = |&cell: &Cell| match mirror {
            Some(mirror) if !unclear.contains(mirror(cell, self.last())) => {
                givens.contains(mirror(cell, self.last()))
            }
            // Players select a cell to write in it, and then see their digit picked out.
            _ => right.len() > 1 && entries.len() < givens.len(),
        };
        let spare = right - right.iter().filter(is_likely_given).collect();
        givens |= right;
        // Whatever the others are, these must be givens.
        let needed = right
            .iter()
            .filter(|&cell| answers.is_some() && self.puzzle(givens.without(cell)).is_none());
        let unclear = unclear - needed.collect();
        for cell in spare.iter() {
            if answers.is_none() || self.puzzle(givens.without(cell)).is_some() {
                givens = givens.without(cell);
            }
        }
        Split {
            players: self.digits.filled() - givens,
            unclear,
            is_in_doubt: false,
        }
    }

    /// With its log-odds, and turned so that its givens are the likelier ones.
    fn best(&self, cues: &[Cue]) -> Option<(f32, Cue)> {
        // A colour or a shade also changes how dark or bold a digit seems, so only the first cue of a split speaks for it.
        let is_first = |&(index, cue): &(usize, &Cue)| {
            !cues[..index]
                .iter()
                .any(|earlier| cue.agrees_with(earlier) || cue.reversed().agrees_with(earlier))
        };
        let both_ways = cues
            .iter()
            .enumerate()
            .filter(is_first)
            .flat_map(|(_, &cue)| [cue, cue.reversed()]);
        let weighed = both_ways.map(|cue| {
            let (givens, entries) = agreed(&cue, cues);
            (
                cue.odds[0] + self.fit(givens, self.digits.filled() - givens - entries),
                cue,
            )
        });
        greatest_by(weighed, |&(odds, _)| odds)
    }

    /// The log-odds that these are the givens, with any of the `unclear`.
    fn fit(&self, givens: CellSet, unclear: CellSet) -> f32 {
        let rules = match self.makes_puzzle(givens, unclear) {
            _ if (givens | unclear).len() < self.rules.as_drawn().fewest_clues() => TOO_FEW,
            true => 0.0,
            false => NO_PUZZLE,
        };
        let symmetry = self.mirror(givens, unclear).map_or(0.0, |_| SYMMETRIC);
        rules + symmetry + TOO_MANY * self.excess(givens)
    }

    pub fn are_too_many(&self, givens: CellSet) -> bool {
        self.excess(givens) > USUAL_EXCESS
    }

    fn excess(&self, givens: CellSet) -> f32 {
        let shape = self.rules.as_drawn();
        // A child's puzzle has most of its cells given.
        let most = if shape.side() < 9 { 0.75 } else { MOST_GIVEN };
        (givens.len() as f32 / shape.cells().len() as f32 - most).max(0.0)
    }

    fn makes_puzzle(&self, givens: CellSet, unclear: CellSet) -> bool {
        self.answers(givens, unclear).is_some()
    }

    /// The solution of the givens, with as many of the `unclear` as it takes. Of digits that clash, one may be a given.
    fn answers(&self, givens: CellSet, unclear: CellSet) -> Option<Grid> {
        let clashing = unclear & self.rules.as_drawn().clashes(self.digits);
        let mut tries = vec![givens | (unclear - clashing)];
        for cell in clashing.iter().take(MOST_CLASHING) {
            tries.extend(Vec::from_iter(tries.iter().map(|cells| cells.with(cell))));
        }
        [givens]
            .into_iter()
            .chain(tries)
            .find_map(|cells| self.puzzle(cells))
    }

    /// Its solution, if these digits make one.
    fn puzzle(&self, givens: CellSet) -> Option<Grid> {
        Some(
            *self
                .rules
                .puzzle(&self.digits.without(CellSet::ALL - givens))?
                .solution(),
        )
    }

    fn last(&self) -> usize {
        self.rules.as_drawn().side() - 1
    }

    /// A symmetry that the givens have. On a board that is nearly full, any digits have one.
    fn mirror(&self, givens: CellSet, unclear: CellSet) -> Option<fn(Cell, usize) -> Cell> {
        let mirrors: [fn(Cell, usize) -> Cell; 4] = [
            |cell, last| Cell::at(last - cell.row(), last - cell.column()),
            |cell, last| Cell::at(cell.row(), last - cell.column()),
            |cell, _| Cell::at(cell.column(), cell.row()),
            |cell, last| Cell::at(last - cell.column(), last - cell.row()),
        ];
        let says_something =
            givens.len() > self.last() + unclear.len() && self.excess(givens) == 0.0;
        let holds = |mirror: &fn(Cell, usize) -> Cell| {
            givens
                .iter()
                .all(|cell| (givens | unclear).contains(mirror(cell, self.last())))
        };
        mirrors.into_iter().filter(|_| says_something).find(holds)
    }
}

impl Cue {
    fn reversed(self) -> Self {
        Self {
            givens: self.entries,
            entries: self.givens,
            odds: [self.odds[1], self.odds[0]],
        }
    }

    /// Whether it parts the digits as the other does, where both can tell.
    fn agrees_with(&self, other: &Self) -> bool {
        let (givens, entries) = (self.givens & other.givens, self.entries & other.entries);
        let against = (self.givens & other.entries) | (self.entries & other.givens);
        !givens.is_empty() && !entries.is_empty() && 8 * against.len() < (givens | entries).len()
    }
}

/// The givens and the entries, by one cue and all that agree with it. One may show what a highlight hides from another.
fn agreed(best: &Cue, cues: &[Cue]) -> (CellSet, CellSet) {
    let agreeing = cues
        .iter()
        .flat_map(|&cue| [cue, cue.reversed()])
        .filter(|cue| cue.agrees_with(best));
    let (givens, entries) = agreeing.fold((best.givens, best.entries), |(givens, entries), cue| {
        (givens | cue.givens, entries | cue.entries)
    });
    (givens - entries, entries - givens)
}
