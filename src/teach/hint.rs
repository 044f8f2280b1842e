use serde::{Deserialize, Serialize};

use super::Page;
use super::marks::Marks;
use crate::engine::grid::{Cell, CellSet, Grid, Puzzle, Unit};
use crate::engine::logic::{Candidate, Candidates, Step, Tier, steps_to_next_digit};
use crate::words::{self, guidance};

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

/// The next square, or `None` on a solved board.
pub fn hint(puzzle: &Puzzle, board: &Grid, style: HintStyle) -> Option<Hint> {
    let position = Candidates::of_game(puzzle, board);
    let reveal = |cell, title, warning: String, text| {
        let first = (style == HintStyle::Nudge).then(|| {
            Page::new(
                guidance::WHERE_TO_LOOK,
                warning,
                &position,
                &Marks::default(),
            )
        });
        let last = Page::new(
            title,
            text,
            &position,
            &Marks::revealing((cell, puzzle.answer(cell))),
        );
        Hint {
            cell,
            pages: first.into_iter().chain([last]).collect(),
        }
    };
    if let Some((cell, wrong)) = board
        .clues()
        .find(|&(cell, digit)| digit != puzzle.answer(cell))
    {
        let text = guidance::correction(cell, wrong, puzzle.answer(cell));
        let mut hint = reveal(
            cell,
            guidance::CORRECTION,
            guidance::mistake_in(Unit::block(cell.block())),
            text,
        );
        // A diagram has only correct digits, so it would point the mistake out by leaving it off.
        hint.pages.iter_mut().for_each(|page| page.picture.clear());
        return Some(hint);
    }
    let steps =
        steps_to_next_digit(&position, Tier::needed_for(puzzle.givens())).unwrap_or_default();
    let Some(found) = steps.last().and_then(Step::placement) else {
        let found = way_out(puzzle, &position)?;
        return Some(reveal(
            found.0,
            guidance::FROM_SOLUTION,
            guidance::NO_LOGIC.to_owned(),
            guidance::from_solution(found),
        ));
    };
    let pages = match style {
        HintStyle::Full => full(&steps, found, position),
        HintStyle::Nudge => nudge(&steps, found, position),
    };
    Some(Hint {
        cell: found.0,
        pages,
    })
}

/// The square to give away when logic runs out: the one that was most nearly decided.
pub(super) fn way_out(puzzle: &Puzzle, position: &Candidates) -> Option<Candidate> {
    let cell = position
        .empty()
        .iter()
        .min_by_key(|&cell| position.digits(cell).len())?;
    Some((cell, puzzle.answer(cell)))
}

fn full(steps: &[Step], found: Candidate, mut position: Candidates) -> Vec<Page> {
    let mut pages = Vec::new();
    for step in steps {
        pages.push(Page::of_step(step, &position));
        position.apply(step);
    }
    if let [first, _, ..] = &mut pages[..] {
        first.text = format!("{} {}", guidance::preface(found, steps.len()), first.text);
    }
    pages
}

fn nudge(steps: &[Step], found: Candidate, mut position: Candidates) -> Vec<Page> {
    let [eliminations @ .., last] = steps else {
        return Vec::new();
    };
    let first = &steps[0];
    let marks = Marks::of(first, &position);
    let area = if marks.cells.is_empty() {
        CellSet::only(found.0)
    } else {
        marks.cells
    };
    let units = if marks.units.is_empty() {
        Unit::blocks()
            .filter(|block| block.cells().intersects(area))
            .collect()
    } else {
        marks.units
    };
    let digits = marks.badges.iter().map(|((_, digit), _)| *digit).collect();
    let place = Marks {
        units,
        shows_candidates: marks.shows_candidates,
        ..Marks::default()
    };
    let mut pages = vec![
        Page::new(
            guidance::WHERE_TO_LOOK,
            guidance::look_at(&place.units, digits),
            &position,
            &place,
        ),
        Page::about(
            first,
            guidance::look_for(first.technique, eliminations.len()),
            &position,
            &place,
        ),
    ];
    pages
        .iter_mut()
        .for_each(|page| page.keeps_notes = !place.shows_candidates);
    for step in eliminations {
        pages.push(Page::of_step(step, &position));
        position.apply(step);
    }
    let marks = Marks::of(last, &position);
    let square = Page {
        title: guidance::THE_SQUARE.to_owned(),
        ..Page::about(last, guidance::square(found), &position, &marks)
    };
    pages.extend([
        Page::about(
            last,
            words::reason(last, &position),
            &position,
            &Marks {
                placement: None,
                ..marks
            },
        ),
        square,
    ]);
    pages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::Order;
    use crate::engine::logic::{Grade, Technique};

    #[test]
    fn hints_solve_each_grade_within_its_own_techniques() {
        for (grade, seed) in Grade::GENERATED
            .into_iter()
            .flat_map(|grade| (0..5).map(move |seed| (grade, seed)))
        {
            let puzzle = Order::new(grade).generate(seed).unwrap();
            let mut board = *puzzle.givens();
            while let Some(Hint { cell, pages }) = hint(&puzzle, &board, HintStyle::Full) {
                assert!(
                    pages
                        .iter()
                        .all(|page| Technique::from_slug(&page.lesson).unwrap().tier()
                            <= Tier::of(grade))
                );
                assert!(pages.last().unwrap().text.ends_with(&format!(
                    "So {} is {}.",
                    words::cell(cell),
                    puzzle.answer(cell)
                )));
                let nudge = hint(&puzzle, &board, HintStyle::Nudge).unwrap();
                assert_eq!(
                    nudge
                        .pages
                        .iter()
                        .position(|page| page.picture.contains("big new")),
                    Some(pages.len() + 2)
                );
                assert_eq!(board.get(cell), None);
                board.set(cell, Some(puzzle.answer(cell)));
            }
            assert_eq!(board, *puzzle.solution());
        }
    }
}
