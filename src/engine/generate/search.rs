use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::carve::minimal_puzzle;
use super::difficulty::Difficulty;
use super::fish_hunt::FishHunt;
use super::fit::fit;
use super::frontier::{Frontier, Promise};
use super::pattern::{PatternWalk, STEPS_PER_ROUND};
use super::shuffle::shuffled;
use super::swaps::Reach;
use super::{
    GenerateError, Order, Random, Symmetry, easy, examples, orbit_swaps, other_kinds, swaps,
};
use crate::engine::grid::{CellSet, Grid, Kind, Puzzle, Shape, stored_puzzle};
use crate::engine::logic::{Grade, Technique, Tier};

/// The bound on a search. Each part of it counts as about the microseconds that it takes, so this is half a minute. An
/// everyday puzzle needs a hundredth of it.
const MOST_WORK: u64 = 27_000_000;
/// A worker stands idle between slices until the page has drawn a frame, so a slice is a few frames long.
const WORK_PER_SLICE: u64 = 60_000;
/// After so much, an order for a technique turns to the stored examples.
const WORK_BEFORE_EXAMPLES: u64 = 3_000_000;
const SHUFFLES_OF_EXAMPLES: u32 = 100;
const FRESH_GRID_WORK: u64 = 60;
const NEIGHBOUR_WORK: u64 = 10;
const PATTERN_STEP_WORK: u64 = 10;

/// How a search is getting on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Different puzzles looked at.
    pub tried: u32,
    /// The fewest clues among them, whatever their grade.
    pub fewest: Option<u8>,
    /// For a custom order, the puzzle that has come closest.
    pub nearest: Option<Nearest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nearest {
    #[serde(with = "stored_puzzle")]
    pub puzzle: Puzzle,
    /// Only a pattern's can differ from the ordered one.
    pub grade: Grade,
    pub lacks_technique: bool,
    /// By clues, or on a pattern by grades.
    pub off_by: u8,
}

impl Nearest {
    /// Lower is nearer.
    pub const fn distance(&self) -> (bool, u8) {
        (self.lacks_technique, self.off_by)
    }
}

/// How far the search has come since its last fresh grid.
struct Descent {
    fewest_clues: usize,
    /// Since that fell, or was last few enough.
    idle_rounds: u32,
}

impl Descent {
    const fn at(fewest_clues: usize) -> Self {
        Self {
            fewest_clues,
            idle_rounds: 0,
        }
    }
}

/// A search for one puzzle, advanced a few milliseconds at a time. Its course depends on the seed alone.
pub struct Search {
    order: Order,
    difficulty: Difficulty,
    clues: RangeInclusive<usize>,
    orbits: Vec<CellSet>,
    random: Random,
    frontier: Frontier,
    descent: Descent,
    hunt: Option<FishHunt>,
    walk: Option<PatternWalk>,
    is_from_example: bool,
    shuffles: u32,
    /// Apart from that of `difficulty`.
    work: u64,
    progress: Progress,
}

impl Search {
    pub fn new(order: Order, seed: u64) -> Result<Self, GenerateError> {
        order.check()?;
        let mut random = Random::seed_from_u64(seed);
        Ok(Self {
            order,
            difficulty: Difficulty::new(order),
            clues: order.draw_clues(&mut random),
            orbits: order.symmetry.orbits_on(&Shape::of(order.kind)),
            hunt: FishHunt::draw(order, &mut random),
            walk: order
                .has_pattern()
                .then(|| PatternWalk::new(order.pattern, &mut random)),
            is_from_example: false,
            random,
            frontier: Frontier::default(),
            descent: Descent::at(81),
            shuffles: 0,
            work: 0,
            progress: Progress::default(),
        })
    }

    pub const fn progress(&self) -> Progress {
        self.progress
    }

    /// Whether the puzzle that was found is a stored example, shuffled.
    pub const fn is_from_example(&self) -> bool {
        self.is_from_example
    }

    /// Goes on until the puzzle is found or the bound is reached.
    pub fn finish(&mut self) -> Result<Puzzle, GenerateError> {
        loop {
            if let Some(puzzle) = self.advance()? {
                return Ok(puzzle);
            }
        }
    }

    /// Does one slice of the search.
    pub fn advance(&mut self) -> Result<Option<Puzzle>, GenerateError> {
        let end = self.work_done() + WORK_PER_SLICE;
        while self.work_done() < end {
            if let Some(puzzle) = self.run_round()? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    const fn work_done(&self) -> u64 {
        self.work + self.difficulty.work
    }

    /// Lists the neighbours of the most promising puzzle, or starts from a fresh grid.
    pub(super) fn run_round(&mut self) -> Result<Option<Puzzle>, GenerateError> {
        if self.work_done() > MOST_WORK {
            return Err(GenerateError::NotFound);
        }
        if self.walk.is_some() {
            return Ok((0..STEPS_PER_ROUND).find_map(|_| self.step_on_pattern()));
        }
        if self.order.kind != Kind::Classic {
            (self.work, self.progress.tried) =
                (self.work + FRESH_GRID_WORK, self.progress.tried + 1);
            let clues = self.order.draw_clues(&mut self.random);
            return Ok(other_kinds::attempt(
                self.order,
                &mut self.difficulty,
                &clues,
                &self.orbits,
                &mut self.random,
            ));
        }
        if self.order.grade == Grade::Easy && *self.clues.start() >= easy::FEWEST_CARVED_CLUES {
            self.work += FRESH_GRID_WORK;
            return Ok(self.carve_easy());
        }
        if let Some(puzzle) = self
            .hunt
            .as_ref()
            .and_then(|hunt| hunt.give_up(self.progress.tried))
        {
            return Ok(Some(puzzle));
        }
        if self.is_time_for_examples()
            && let Some(puzzle) = self.shuffled_example()
        {
            return Ok(Some(puzzle));
        }
        self.descent.idle_rounds += 1;
        let promising = if self.descent.idle_rounds > self.patience() {
            None
        } else {
            self.frontier.take_best()
        };
        let (work, found) = match (promising, self.order.symmetry) {
            (Some(clues), Symmetry::None) => {
                let reach = self.reach(clues.clue_count());
                let work = if matches!(reach, Reach::All) {
                    1500
                } else {
                    300
                };
                (
                    work,
                    swaps::neighbours(&clues, reach, &self.orbits, &mut self.random),
                )
            }
            (Some(clues), _) if clues.clue_count() <= *self.clues.end() => (
                2900,
                orbit_swaps::neighbours(
                    &clues,
                    self.reach(clues.clue_count()),
                    &self.orbits,
                    &mut self.random,
                ),
            ),
            (Some(clues), _) => (
                400,
                orbit_swaps::descend(&clues, &self.frontier, &self.orbits, &mut self.random),
            ),
            (None, _) => {
                (self.frontier, self.descent) = (Frontier::default(), Descent::at(81));
                (
                    FRESH_GRID_WORK,
                    vec![*minimal_puzzle(&self.orbits, &mut self.random).givens()],
                )
            }
        };
        self.work += work + NEIGHBOUR_WORK * found.len() as u64;
        Ok(found.iter().find_map(|clues| self.consider(clues)))
    }

    fn step_on_pattern(&mut self) -> Option<Puzzle> {
        self.work += PATTERN_STEP_WORK;
        let clues = self.walk.as_mut()?.step(&mut self.random)?;
        self.progress.tried += 1;
        let puzzle = Puzzle::new(clues).ok()?;
        if !self.difficulty.is_too_easy_classic(&clues) && self.difficulty.is_met(&puzzle.start()) {
            return Some(puzzle);
        }
        // Grading is slow, so it stops once only a technique or a level could bring a puzzle nearer.
        let lacks_technique = self.order.technique.is_some();
        if self.would_be_nearer((lacks_technique, u8::from(!lacks_technique))) {
            let grade = Tier::needed_for(&puzzle.start()).grade();
            let off_by = (grade as u8).abs_diff(self.order.grade as u8);
            if self.would_be_nearer((lacks_technique, off_by)) {
                self.progress.nearest = Some(Nearest {
                    puzzle,
                    grade,
                    lacks_technique,
                    off_by,
                });
            }
        }
        None
    }

    /// Once the count is low enough, any neighbour may have the grade. Only 17s and 18s are too rare to skip any.
    fn reach(&self, count: usize) -> Reach {
        match (count <= *self.clues.end(), count) {
            (true, 19..) if self.hunt.is_some() => Reach::FewCheap,
            (true, 19..) => Reach::Few,
            (false, _) if self.is_long() => Reach::Cheap,
            _ => Reach::All,
        }
    }

    /// Whether it takes many descents to come by so few clues.
    fn is_long(&self) -> bool {
        self.order.symmetry == Symmetry::None && *self.clues.end() <= 18
    }

    fn carve_easy(&mut self) -> Option<Puzzle> {
        let is_solved = match self.order.technique {
            Some(Technique::FullHouse) => easy::full_houses_solve,
            _ => easy::naked_singles_solve,
        };
        let puzzle = easy::easy_puzzle(is_solved, &self.clues, &self.orbits, &mut self.random)?;
        self.progress.tried += 1;
        if !self.difficulty.is_met(&puzzle.start()) {
            // With many clues, a Full House is often all that it takes.
            if self.order.technique.is_some() {
                self.offer(puzzle, true);
            }
            return None;
        }
        Some(puzzle)
    }

    fn is_time_for_examples(&self) -> bool {
        // No search of this length meets one of these.
        let is_out_of_reach = matches!(
            self.order.technique,
            Some(Technique::Exocet | Technique::NestedForcingChain)
        );
        self.order.may_take_example()
            && self.shuffles < SHUFFLES_OF_EXAMPLES
            && (is_out_of_reach || self.work_done() >= WORK_BEFORE_EXAMPLES)
    }

    /// How many rounds without a fall in the clue count to allow before starting afresh.
    fn patience(&self) -> u32 {
        match (self.order.symmetry, *self.clues.end()) {
            // Fresh grids come by so many clues sooner than swaps do.
            (Symmetry::None, 23..) | (_, 28..) => 0,
            // The rarer the puzzle, the more it costs to lose a descent.
            _ if self.is_long() => 2000,
            (Symmetry::None, _) => 60,
            _ => 200,
        }
    }

    fn consider(&mut self, clues: &Grid) -> Option<Puzzle> {
        if !self.frontier.add(*clues) {
            return None;
        }
        let count = clues.clue_count();
        self.progress.tried += 1;
        self.progress.fewest = Some(self.progress.fewest.unwrap_or(81).min(count as u8));
        if count < self.descent.fewest_clues {
            self.descent = Descent::at(count);
        }
        let surplus = count.saturating_sub(*self.clues.end()) as u8;
        // Neighbours are alike, so an easy puzzle tends to lead to easy ones.
        if surplus > 0 && self.is_long() && self.difficulty.is_far_too_easy(clues) {
            self.frontier.postpone(*clues);
        }
        if surplus == 0 && self.patience() > 0 && !self.follow_up(clues) {
            return None;
        }
        if (surplus == 0 || self.would_be_nearer((false, surplus)))
            && let Some(puzzle) = self.fitted(clues)
        {
            if self.clues.contains(&puzzle.givens().clue_count()) {
                return self
                    .hunt
                    .as_mut()
                    .map_or(Some(puzzle), |hunt| hunt.catch(puzzle));
            }
            self.offer(puzzle, false);
        }
        if self.order.technique.is_some()
            && self.would_be_nearer((true, surplus))
            && let Some(puzzle) = self.fitted_to_grade(clues)
        {
            self.offer(puzzle, true);
        }
        None
    }

    /// Keeps the search near a puzzle with few enough clues if it is promising, and says whether to grade it.
    fn follow_up(&mut self, clues: &Grid) -> bool {
        self.descent.idle_rounds = 0;
        if self.order.level.is_none() && self.order.technique.is_none() {
            return true;
        }
        let promise = match &mut self.hunt {
            Some(hunt) => hunt.promise(clues),
            None => (!self.difficulty.is_too_easy_classic(clues)).then_some(Promise::Fair),
        };
        if let Some(promise) = promise {
            self.frontier.favour(*clues, promise);
        }
        match promise {
            Some(Promise::High) => self
                .hunt
                .as_ref()
                .is_none_or(|hunt| hunt.is_worth_grading(clues)),
            Some(Promise::Fair) => !self.hunt.as_ref().is_some_and(FishHunt::has_runner_up),
            // It may yet be the nearest.
            None => self.order.technique.is_some(),
        }
    }

    /// A shuffle may change the order of the steps, and so lose the technique.
    fn shuffled_example(&mut self) -> Option<Puzzle> {
        self.shuffles += 1;
        let example = *examples::stored(self.order.technique?).choose(&mut self.random)?;
        let clues = match self.order.clues {
            Some(_) => self.clues.clone(),
            None => example.clue_count()..=example.clue_count(),
        };
        let puzzle = Puzzle::new(shuffled(&example, Symmetry::None, &mut self.random)).ok()?;
        let fitted = fit(
            &puzzle,
            &mut self.difficulty,
            &clues,
            &self.orbits,
            &mut self.random,
        )
        .filter(|fitted| clues.contains(&fitted.givens().clue_count()));
        self.is_from_example = fitted.is_some();
        fitted
    }

    /// Without the technique or the level that was ordered.
    fn fitted_to_grade(&mut self, clues: &Grid) -> Option<Puzzle> {
        let ordered = std::mem::replace(
            &mut self.difficulty,
            Difficulty::new(Order::new(self.order.grade)),
        );
        let puzzle = self.fitted(clues);
        self.work += std::mem::replace(&mut self.difficulty, ordered).work;
        puzzle
    }

    fn fitted(&mut self, clues: &Grid) -> Option<Puzzle> {
        // Shuffled first, so that what is graded is exactly what is handed out.
        let puzzle = Puzzle::new(shuffled(clues, self.order.symmetry, &mut self.random)).ok()?;
        fit(
            &puzzle,
            &mut self.difficulty,
            &self.clues,
            &self.orbits,
            &mut self.random,
        )
    }

    fn would_be_nearer(&self, distance: (bool, u8)) -> bool {
        self.order.is_custom()
            && self
                .progress
                .nearest
                .is_none_or(|nearest| distance < nearest.distance())
    }

    fn offer(&mut self, puzzle: Puzzle, lacks_technique: bool) {
        let count = puzzle.givens().clue_count();
        let clues_off = count.abs_diff(count.clamp(*self.clues.start(), *self.clues.end())) as u8;
        if self.would_be_nearer((lacks_technique, clues_off)) {
            self.progress.nearest = Some(Nearest {
                puzzle,
                grade: self.order.grade,
                lacks_technique,
                off_by: clues_off,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Joins the search near its bound, to spare the time before.
    fn nearest_after_giving_up(order: Order) -> Nearest {
        let mut search = Search::new(order, 1).unwrap();
        search.work = MOST_WORK - 200_000;
        search.shuffles = SHUFFLES_OF_EXAMPLES;
        assert_eq!(search.finish(), Err(GenerateError::NotFound));
        assert_eq!(search.run_round(), Err(GenerateError::NotFound));
        assert!(search.progress().tried > 0);
        let nearest = search.progress().nearest.unwrap();
        assert_eq!(Puzzle::new(*nearest.puzzle.givens()), Ok(nearest.puzzle));
        assert_eq!(nearest.puzzle.assess().grade, order.grade);
        nearest
    }

    #[test]
    fn every_technique_can_be_ordered_at_worst_from_an_example() {
        let mut from_examples = 0;
        for technique in Technique::all_for(Shape::CLASSIC) {
            let order = Order::new(technique.tier().grade()).technique(technique);
            let mut search = Search::new(order, 1).unwrap();
            search.work = WORK_BEFORE_EXAMPLES;
            let found = (0..SHUFFLES_OF_EXAMPLES).find_map(|_| search.run_round().unwrap());
            let puzzle = found.unwrap_or_else(|| panic!("{technique:?}"));
            assert_eq!(puzzle.assess().hardest, Some(technique));
            assert!(!examples::stored(technique).contains(puzzle.givens()));
            from_examples += usize::from(search.is_from_example());
        }
        assert!(from_examples > 50);
    }

    #[test]
    fn a_slice_is_the_same_work_however_cheap_its_rounds_are() {
        for order in [
            Order::new(Grade::Hard).clues(70),
            Order::new(Grade::Expert).symmetry(Symmetry::None).clues(17),
        ] {
            let mut search = Search::new(order, 1).unwrap();
            assert_eq!(search.advance(), Ok(None));
            let work = search.work_done();
            assert!((WORK_PER_SLICE..2 * WORK_PER_SLICE).contains(&work));
        }
    }

    #[test]
    fn a_search_whose_rounds_are_costly_gets_fewer_of_them() {
        let tried = |grade| {
            let mut search = Search::new(Order::new(grade).clues(70), 1).unwrap();
            search.work = MOST_WORK - 300_000;
            assert_eq!(search.finish(), Err(GenerateError::NotFound));
            search.progress().tried
        };
        assert!(10 * tried(Grade::Extreme) < tried(Grade::Hard));
    }

    #[test]
    fn a_fruitless_search_offers_the_nearest_clue_count() {
        let nearest = nearest_after_giving_up(Order::new(Grade::Hard).clues(70));
        let clues = nearest.puzzle.givens().clue_count();
        assert_eq!(usize::from(nearest.off_by), 70 - clues);
        assert!(!nearest.lacks_technique);
    }

    #[test]
    fn a_fruitless_search_offers_a_puzzle_without_the_technique() {
        let rare = Technique::Jellyfish;
        let nearest = nearest_after_giving_up(Order::new(Grade::Expert).clues(30).technique(rare));
        assert_eq!(nearest.distance(), (true, 0));
        assert_ne!(nearest.puzzle.assess().hardest, Some(rare));
    }
}
