use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};

use super::{Marks, Page};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Unit};
use crate::engine::logic::{Candidate, Candidates, NextDigit, Slice, Step, Tier};
use crate::words::{self, Joint, Message, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintStyle {
    /// The square at once, and why.
    Full,
    /// Where to look, which technique, the reasoning, and the square only on the last page.
    Nudge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub cell: Cell,
    pub pages: Vec<Page>,
}

/// The search for the next square.
pub struct HintSearch {
    puzzle: Puzzle,
    board: Grid,
    style: HintStyle,
    /// Not started on a board with a wrong digit.
    next_digit: Option<NextDigit>,
}

impl HintSearch {
    pub const fn new(puzzle: Puzzle, board: Grid, style: HintStyle) -> Self {
        Self {
            puzzle,
            board,
            style,
            next_digit: None,
        }
    }

    pub fn progress(&self) -> Message {
        let steps = self.next_digit.as_ref().map_or(0, NextDigit::steps_taken);
        say!(hint_search_progress, steps)
    }

    /// `None` on a solved board.
    pub fn advance(&mut self, slice: &mut Slice) -> Poll<Option<Hint>> {
        let (puzzle, style) = (&self.puzzle, self.style);
        let mut digits = self.board.clues();
        if let Some((cell, wrong)) = digits.find(|&(cell, digit)| digit != puzzle.answer(cell)) {
            return Poll::Ready(Some(correction(cell, wrong, puzzle.answer(cell), style)));
        }
        let position = Candidates::of_game(puzzle, &self.board);
        let search = self
            .next_digit
            .get_or_insert_with(|| NextDigit::new(&position, Tier::needed_for(puzzle.givens())));
        let steps = ready!(search.advance(slice)).unwrap_or_default();
        Poll::Ready(hint_of(&steps, puzzle, position, style))
    }
}

fn hint_of(
    steps: &[Step],
    puzzle: &Puzzle,
    position: Candidates,
    style: HintStyle,
) -> Option<Hint> {
    let Some(found) = steps.last().and_then(Step::placement) else {
        let found = way_out(puzzle, &position)?;
        let warning = Page::new(
            say!(where_to_look),
            say!(no_logic),
            &position,
            Marks::default(),
        );
        return Some(unreasoned(
            found.0,
            warning,
            from_solution(found, &position),
            style,
        ));
    };
    let pages = match style {
        HintStyle::Full => full(steps, found, position),
        HintStyle::Nudge => nudge(steps, found, position),
    };
    Some(Hint {
        cell: found.0,
        pages,
    })
}

/// It has no diagram: that has only correct digits, so it would point the mistake out by leaving it off.
fn correction(cell: Cell, wrong: Digit, right: Digit, style: HintStyle) -> Hint {
    let page = |title, text| Page {
        title,
        text,
        diagram: None,
        technique: None,
        keeps_notes: false,
        lines: Vec::new(),
    };
    let unit = words::unit(Unit::block(cell.block()));
    let warning = page(say!(where_to_look), say!(wrong_digit_in, unit));
    let answer = page(
        say!(correction),
        say!(
            wrong_digit_corrected,
            wrong,
            cell = words::cell(cell),
            right
        ),
    );
    unreasoned(cell, warning, answer, style)
}

/// A hint with no steps to show. Only a nudge starts with the warning.
fn unreasoned(cell: Cell, warning: Page, answer: Page, style: HintStyle) -> Hint {
    let pages = match style {
        HintStyle::Full => vec![answer],
        HintStyle::Nudge => vec![warning, answer],
    };
    Hint { cell, pages }
}

/// The square to give away when logic runs out: the one that was most nearly decided.
pub(super) fn way_out(puzzle: &Puzzle, position: &Candidates) -> Option<Candidate> {
    let cell = position
        .empty()
        .iter()
        .min_by_key(|&cell| position.digits(cell).len())?;
    Some((cell, puzzle.answer(cell)))
}

pub(super) fn from_solution(found @ (cell, digit): Candidate, position: &Candidates) -> Page {
    let text = say!(square_from_solution, cell = words::cell(cell), digit);
    Page::new(
        say!(from_the_solution),
        text,
        position,
        Marks::revealing(found),
    )
}

fn square((cell, digit): Candidate) -> Message {
    say!(square_is, cell = words::cell(cell), digit)
}

/// A page for each step, which leaves `position` after the last.
fn pages_of(steps: &[Step], position: &mut Candidates) -> Vec<Page> {
    let page = |step| {
        let page = Page::of_step(step, position);
        position.apply(step);
        page
    };
    steps.iter().map(page).collect()
}

fn full(steps: &[Step], found: Candidate, mut position: Candidates) -> Vec<Page> {
    let mut pages = pages_of(steps, &mut position);
    if let [first, _, ..] = &mut pages[..] {
        let preface = square(found).then(say!(steps_to_see_why, steps = steps.len()));
        first.text = preface.then(std::mem::take(&mut first.text));
    }
    pages
}

fn nudge(steps: &[Step], found: Candidate, mut position: Candidates) -> Vec<Page> {
    let [eliminations @ .., last] = steps else {
        return Vec::new();
    };
    let mut pages = pointers(&steps[0], eliminations.len(), found.0, &position);
    pages.extend(pages_of(eliminations, &mut position));
    let marks = Marks::of(last, &position);
    let reasoning = Marks {
        placement: None,
        ..marks.clone()
    };
    pages.push(Page::about(
        last,
        words::reason(last, &position),
        &position,
        reasoning,
    ));
    pages.push(Page {
        title: say!(the_square),
        ..Page::about(last, square(found), &position, marks)
    });
    pages
}

/// Where to look for the first step, and then what to look for.
fn pointers(first: &Step, later_steps: usize, square: Cell, position: &Candidates) -> Vec<Page> {
    let marks = Marks::of(first, position);
    let area = if marks.cells.is_empty() {
        CellSet::only(square)
    } else {
        marks.cells
    };
    let homes: Vec<Unit> = if marks.units.is_empty() {
        Unit::blocks()
            .filter(|block| block.cells().intersects(area))
            .collect()
    } else {
        marks.units
    };
    let units = Message::list(Joint::And, homes.iter().copied().map(words::unit));
    let digits: DigitSet = marks.badges.iter().map(|((_, digit), _)| *digit).collect();
    let look_at = match digits.single() {
        Some(digit) => say!(look_at_digit, digit, units),
        None => say!(look_at, units),
    };
    let look_for = words::technique_idea(first.technique)
        .then((later_steps > 0).then(|| say!(square_comes_later, steps = later_steps)));
    let place = Marks {
        units: homes,
        shows_candidates: marks.shows_candidates,
        ..Marks::default()
    };
    let pages = [
        Page::new(say!(where_to_look), look_at, position, place.clone()),
        Page::about(first, look_for, position, place),
    ];
    pages
        .map(|page| Page {
            keeps_notes: !marks.shows_candidates,
            ..page
        })
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::Order;
    use crate::engine::logic::Grade;
    use crate::words::tests::english;

    fn hint(puzzle: &Puzzle, board: &Grid, style: HintStyle) -> Option<Hint> {
        let mut search = HintSearch::new(*puzzle, *board, style);
        Slice::run_all(|slice| search.advance(slice))
    }

    #[test]
    fn hints_solve_each_grade_within_its_own_techniques() {
        for (grade, seed) in Grade::EVERYDAY
            .into_iter()
            .flat_map(|grade| (0..5).map(move |seed| (grade, seed)))
        {
            let puzzle = Order::new(grade).generate(seed).unwrap();
            let mut board = *puzzle.givens();
            while let Some(Hint { cell, pages }) = hint(&puzzle, &board, HintStyle::Full) {
                assert!(
                    pages
                        .iter()
                        .all(|page| page.technique.unwrap().tier() <= Tier::of(grade))
                );
                let (row, column) = (cell.row() + 1, cell.column() + 1);
                let ending = format!("So row {row} column {column} is {}.", puzzle.answer(cell));
                assert!(english(&pages.last().unwrap().text).ends_with(&ending));
                let nudge = hint(&puzzle, &board, HintStyle::Nudge).unwrap();
                let reveals =
                    |page: &Page| page.diagram.as_ref().unwrap().marks.placement.is_some();
                assert_eq!(nudge.pages.iter().position(reveals), Some(pages.len() + 2));
                assert_eq!(board.get(cell), None);
                board.set(cell, Some(puzzle.answer(cell)));
            }
            assert_eq!(board, *puzzle.solution());
        }
    }
}
