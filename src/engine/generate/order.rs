use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Random, Search, Symmetry, pattern};
use crate::engine::grid::{CellSet, FEWEST_CLUES, Grid, Kind, Puzzle, Shape};
use crate::engine::logic::{Grade, Level, Technique};

/// Each Full House completes a unit, and 21 units settle the other six, so they fill at most 21 cells.
const FULL_HOUSE_CLUES: RangeInclusive<usize> = 60..=65;

/// What kind of puzzle to make.
///
/// ```
/// use ninefold::{Grade, Order, Symmetry};
///
/// let puzzle = Order::new(Grade::Hard).symmetry(Symmetry::Rotational).generate(7)?;
/// assert_eq!(puzzle.assess().grade, Grade::Hard);
/// assert!((22..=26).contains(&puzzle.givens().clue_count()));
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    #[serde(default)]
    pub(crate) kind: Kind,
    pub(crate) grade: Grade,
    pub(crate) symmetry: Symmetry,
    pub(crate) clues: Option<u8>,
    /// The very cells of the clues, unless it is empty. Their count and their symmetry then follow from it.
    #[serde(default)]
    pub(crate) pattern: CellSet,
    /// What the hardest step must be.
    pub(crate) technique: Option<Technique>,
    /// `None` for any.
    #[serde(default)]
    pub(crate) level: Option<Level>,
    /// Nobody waits for the puzzle, so there is time for a rarer one.
    #[serde(default)]
    pub(crate) is_unhurried: bool,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GenerateError {
    /// No order gives this. It stays for programs that name it.
    #[error("no Extreme puzzle was made")]
    Extreme,
    /// The clue count is under 17 or over 80.
    #[error("a puzzle has from 17 to 80 clues; none with fewer has just one solution")]
    ClueCount,
    /// Quarter-turn symmetry cannot give the clue count.
    #[error(
        "with full symmetry the clues come in fours, plus perhaps the centre: 20, 21, 24, 25 and so on"
    )]
    NotInFours,
    /// A symmetry was asked of 17 clues.
    #[error("a symmetric puzzle with 17 clues is too rare for the search to find")]
    SymmetricSeventeen,
    /// The technique belongs to another grade.
    #[error("that technique cannot be the hardest step at this grade")]
    Technique,
    /// The search reached its bound.
    #[error("the search ended without finding such a puzzle")]
    NotFound,
    /// So few cells would be empty that easier steps than the ordered ones always fill them.
    #[error(
        "with so many clues, easier steps always solve the puzzle; this order can have at most {most}"
    )]
    TooManyClues {
        /// The most clues that the grade and the technique allow.
        most: u8,
    },
    /// An Easy was asked of 17 clues.
    #[error(
        "no puzzle with 17 clues is Easy; an Easy has from 18 to 80, and under 19 the search seldom finds one"
    )]
    EasySeventeen,
    /// So many cells would be empty that the ordered technique cannot fill them, or not in the level's time.
    #[error("with so few clues, the puzzle is always too hard; this order needs at least {fewest}")]
    TooFewClues {
        /// The fewest clues that the technique and the level allow.
        fewest: u8,
    },
    /// The technique belongs to another level of the grade.
    #[error("that technique cannot be the hardest step at this level")]
    Level,
    /// Only the classic board has every grade.
    #[error("this kind of Sudoku has no puzzles of that grade; its hardest is {}", .hardest.name())]
    Grade {
        /// The hardest that the kind has.
        hardest: Grade,
    },
    /// A pattern leaves two rows of one band empty.
    #[error("rows {} and {} have no clue, so they could change places in any solution", .rows[0], .rows[1])]
    EmptyRows {
        /// Their numbers, from 1.
        rows: [u8; 2],
    },
    /// A pattern leaves two columns of one stack empty.
    #[error("columns {} and {} have no clue, so they could change places in any solution", .columns[0], .columns[1])]
    EmptyColumns {
        /// Their numbers, from 1.
        columns: [u8; 2],
    },
    /// A pattern was asked of another kind than the classic one.
    #[error("only classic puzzles can be made on a pattern")]
    PatternKind,
}

impl Kind {
    /// A small board has no room for the harder patterns, and only the classic one has techniques enough for an Extreme.
    pub(crate) const fn hardest_grade(self) -> Grade {
        match (self, self.side()) {
            (Self::Classic, _) => Grade::Extreme,
            (_, 4) => Grade::Easy,
            (_, 6) => Grade::Hard,
            _ => Grade::Expert,
        }
    }

    pub(crate) fn grades(self) -> &'static [Grade] {
        &Grade::ALL[..=self.hardest_grade() as usize]
    }
}

impl Order {
    /// A first puzzle for someone who finds even Easy long: 15 cells to fill.
    pub(crate) const STARTER: Self = Self::new(Grade::Easy)
        .symmetry(Symmetry::Rotational)
        .clues(66);

    /// An everyday puzzle of this grade, without symmetry.
    pub const fn new(grade: Grade) -> Self {
        Self {
            kind: Kind::Classic,
            grade,
            symmetry: Symmetry::None,
            clues: None,
            pattern: CellSet::EMPTY,
            technique: None,
            level: None,
            is_unhurried: false,
        }
    }

    /// Arranges the clues with this symmetry.
    #[must_use]
    pub const fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for exactly this many clues, within the grade's range or not. A search for 17 takes seconds.
    #[must_use]
    pub const fn clues(self, count: usize) -> Self {
        Self {
            clues: Some(if count > 81 { 81 } else { count as u8 }),
            ..self
        }
    }

    /// Asks for this technique as the hardest step. It must belong to the grade. For a very rare one, and with no
    /// symmetry, the puzzle may be a shuffle of a stored example, whose clues need not be in the grade's range.
    ///
    /// ```
    /// use ninefold::{GenerateError, Grade, Order, Technique};
    ///
    /// let hard = Order::new(Grade::Hard);
    /// let puzzle = hard.technique(Technique::HiddenPair).generate(7)?;
    /// assert_eq!(puzzle.assess().hardest, Some(Technique::HiddenPair));
    /// assert_eq!(hard.technique(Technique::XWing).generate(7), Err(GenerateError::Technique));
    /// # Ok::<(), GenerateError>(())
    /// ```
    #[must_use]
    pub const fn technique(self, technique: Technique) -> Self {
        Self {
            technique: Some(technique),
            ..self
        }
    }

    /// Makes the puzzle. A seed gives the same puzzle on every device, though not in every release.
    pub fn generate(self, seed: u64) -> Result<Puzzle, GenerateError> {
        Search::new(self, seed)?.finish()
    }

    /// Asks for a level within the grade. `None` is any.
    ///
    /// ```
    /// # use ninefold::{Grade, Level, Order};
    /// let puzzle = Order::new(Grade::Medium).level(Some(Level::Three)).generate(1)?;
    /// assert_eq!(puzzle.effort().0, Level::Three);
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    #[must_use]
    pub const fn level(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// Asks for another kind than the classic one. Not every kind has every grade.
    ///
    /// ```
    /// # use ninefold::{Grade, Kind, Order};
    /// let puzzle = Order::new(Grade::Easy).kind(Kind::Six).generate(1)?;
    /// assert!(puzzle.kind() == Kind::Six && puzzle.to_string().starts_with("6x6:"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Asks for clues in just those cells where this grid has digits.
    ///
    /// ```
    /// # use ninefold::{Grade, Order};
    /// let easy = Order::new(Grade::Easy).clues(30).generate(1)?;
    /// let hard = Order::new(Grade::Hard).pattern(easy.givens()).generate(1)?;
    /// assert_eq!(hard.givens().clue_count(), 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn pattern(self, grid: &Grid) -> Self {
        self.on_pattern(grid.filled())
    }

    /// With clues in just these cells, unless there are none.
    #[must_use]
    pub(crate) const fn on_pattern(self, cells: CellSet) -> Self {
        match cells.is_empty() {
            true => Self {
                pattern: cells,
                ..self
            },
            false => Self {
                pattern: cells,
                symmetry: Symmetry::None,
                ..self.clues(cells.len())
            },
        }
    }

    /// At the nearest grade that the kind has.
    #[must_use]
    pub(crate) fn fitted_to(self, kind: Kind) -> Self {
        Self {
            kind,
            grade: self.grade.min(kind.hardest_grade()),
            ..self
        }
    }

    /// Whether a stored example will do, if the technique does not turn up.
    pub(crate) fn may_take_example(self) -> bool {
        let is_free = self.symmetry == Symmetry::None && !self.has_pattern();
        self.kind == Kind::Classic && self.technique.is_some() && is_free
    }

    pub(crate) const fn has_pattern(self) -> bool {
        !self.pattern.is_empty()
    }

    pub(crate) const fn is_custom(self) -> bool {
        self.clues.is_some() || self.technique.is_some()
    }

    /// The techniques that can be asked for as the hardest step of a classic puzzle.
    pub(crate) fn techniques_of(grade: Grade) -> impl Iterator<Item = Technique> {
        let all = Technique::all_for(Shape::CLASSIC);
        all.filter(move |technique| technique.tier().grade() == grade)
    }

    /// Refuses what is known to be out of reach. Any other order that cannot be met ends at the search's bound.
    pub(crate) fn check(self) -> Result<(), GenerateError> {
        if !self.kind.grades().contains(&self.grade) {
            return Err(GenerateError::Grade {
                hardest: self.kind.hardest_grade(),
            });
        }
        if let Some(wanted) = self.technique {
            if wanted.tier().grade() != self.grade || !wanted.suits(&Shape::of(self.kind)) {
                return Err(GenerateError::Technique);
            }
            if self.level.is_some_and(|level| !level.allows(wanted)) {
                return Err(GenerateError::Level);
            }
        }
        if self.has_pattern() {
            if self.kind != Kind::Classic {
                return Err(GenerateError::PatternKind);
            }
            pattern::check(self.pattern)?;
        }
        self.clues
            .map_or(Ok(()), |count| self.check_clues(usize::from(count)))
    }

    fn check_clues(self, count: usize) -> Result<(), GenerateError> {
        if self.kind != Kind::Classic {
            let (fewest, most) = self.promised_clues().into_inner();
            return match count {
                _ if count < fewest => Err(GenerateError::TooFewClues {
                    fewest: fewest as u8,
                }),
                _ if count > most => Err(GenerateError::TooManyClues { most: most as u8 }),
                _ if !self.symmetry.allows(count) => Err(GenerateError::NotInFours),
                _ => Ok(()),
            };
        }
        if !(FEWEST_CLUES..=80).contains(&count) {
            Err(GenerateError::ClueCount)
        } else if count > usize::from(self.most_clues()) {
            Err(GenerateError::TooManyClues {
                most: self.most_clues(),
            })
        } else if count < self.fewest_clues() {
            Err(GenerateError::TooFewClues {
                fewest: self.fewest_clues() as u8,
            })
        } else if !self.symmetry.allows(count) {
            Err(GenerateError::NotInFours)
        } else if count == FEWEST_CLUES && self.symmetry != Symmetry::None {
            Err(GenerateError::SymmetricSeventeen)
        } else if count == FEWEST_CLUES && self.grade == Grade::Easy {
            // All puzzles with 17 clues are listed, and naked singles solve none.
            Err(GenerateError::EasySeventeen)
        } else {
            Ok(())
        }
    }

    /// From the fewest clues that can be ordered to the most.
    pub(crate) fn possible_clues(self) -> RangeInclusive<usize> {
        let mut counts = (FEWEST_CLUES..81).filter(|&count| self.check_clues(count).is_ok());
        let fewest = counts.next().unwrap_or(FEWEST_CLUES);
        fewest..=counts.next_back().unwrap_or(fewest)
    }

    fn fewest_clues(self) -> usize {
        let for_level = self
            .level
            .map_or(0, |level| 81 - level.most_empty_cells(self.grade));
        match self.technique {
            Some(Technique::FullHouse) => *FULL_HOUSE_CLUES.start(),
            _ => for_level,
        }
    }

    const fn most_clues(self) -> u8 {
        match (self.grade, self.technique) {
            (Grade::Easy, None | Some(Technique::FullHouse)) => 80,
            // Of three empty cells or fewer, one is always alone in its row or column: a Full House.
            (Grade::Easy, Some(_)) => 77,
            // Trying every way to leave ten cells or fewer empty shows that a puzzle then always has a naked single.
            _ => 70,
        }
    }

    /// The clue counts that the grade promises.
    pub(crate) const fn promised_clues(self) -> RangeInclusive<usize> {
        match (self.kind, self.kind.side(), self.grade) {
            (Kind::Classic, ..) => self.classic_clues(),
            (Kind::Killer, _, Grade::Easy) => 4..=16,
            (Kind::SmallKiller, _, Grade::Easy) => 0..=8,
            (Kind::Killer | Kind::SmallKiller, ..) => 0..=0,
            // Clues that come in fours need room for a level that is easier than eight make it.
            (_, 4, _) if matches!(self.symmetry, Symmetry::Full) => 4..=12,
            (_, 4, _) => 4..=10,
            (_, 6, Grade::Easy) => 12..=22,
            (_, 6, _) => 8..=16,
            (.., Grade::Easy) => 32..=45,
            (.., Grade::Medium) => 20..=35,
            _ => 12..=30,
        }
    }

    const fn classic_clues(self) -> RangeInclusive<usize> {
        match (self.grade, self.symmetry) {
            (Grade::Easy, _) => 36..=45,
            (Grade::Medium, _) => 27..=35,
            (Grade::Hard, _) => 22..=26,
            (Grade::Expert, Symmetry::Full) => 22..=27,
            (Grade::Expert, _) => 17..=21,
            (Grade::Extreme, _) => 20..=36,
        }
    }

    /// The counts that it gets unless one is ordered.
    pub(crate) const fn default_clues(self) -> RangeInclusive<usize> {
        match self.technique {
            Some(Technique::FullHouse) => FULL_HOUSE_CLUES,
            _ => self.promised_clues(),
        }
    }

    /// Those of the promised counts at which the level is common.
    const fn usual_clues(self) -> RangeInclusive<usize> {
        match (self.grade, self.level) {
            (Grade::Easy, Some(Level::One)) => 42..=45,
            (Grade::Easy, Some(Level::Two)) => 38..=42,
            (Grade::Easy, Some(Level::Three)) => 36..=38,
            (Grade::Medium, Some(Level::Two)) => 27..=33,
            (Grade::Medium, Some(Level::Three)) => 27..=31,
            (Grade::Hard, Some(Level::One)) => 24..=26,
            _ => self.promised_clues(),
        }
    }

    /// The clue counts that one search settles for.
    pub(super) fn draw_clues(self, random: &mut Random) -> RangeInclusive<usize> {
        let count = match (self.grade, self.symmetry) {
            _ if self.is_custom() => self.clues.map(usize::from),
            _ if self.kind != Kind::Classic => {
                // A hard puzzle is to lose every clue that it can.
                let (fewest, most) = self.promised_clues().into_inner();
                let spared = if self.grade <= Grade::Medium {
                    (most - fewest) as u32 * 3 / 4
                } else {
                    0
                };
                return fewest + random.random_range(0..=spared) as usize..=most;
            }
            (Grade::Expert, Symmetry::None) => match random.random_range(0..100_u32) {
                0..4 if self.is_unhurried => Some(18),
                0..70 => Some(21),
                70..97 => Some(20),
                _ => Some(19),
            },
            // Any count in range is hard enough to reach with these.
            (Grade::Expert | Grade::Extreme, _) | (Grade::Hard, Symmetry::Full) => None,
            (Grade::Easy | Grade::Medium | Grade::Hard, _) => self
                .usual_clues()
                .filter(|&count| self.symmetry.allows(count))
                .choose(random),
        };
        count.map_or(self.default_clues(), |count| count..=count)
    }
}
