//! Sets of puzzles laid out in pages. Each page is one picture, so no puzzle can split.

use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, PAGE};
use crate::engine::grid::Puzzle;
use crate::engine::logic::Grade;
use crate::words;

pub const MOST_PUZZLES: usize = 200;
pub const MOST_TITLE_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetOptions {
    pub per_page: usize,
    pub title: String,
    pub has_answers: bool,
    /// The address that QR codes lead to, if there are to be any.
    pub site: Option<String>,
}

/// Where puzzles stand on a page, in millimetres.
struct Layout {
    columns: u32,
    first: (u32, u32),
    pitch: (u32, u32),
    size: u32,
    caption_size: &'static str,
    /// From the grid's corner.
    code_offset: (u32, u32),
    code_size: u32,
}

impl Layout {
    const fn new(per_page: usize, has_codes: bool) -> Self {
        let (columns, first, pitch, size, caption_size, code_offset, code_size) =
            match (per_page, has_codes) {
                (1, _) => (1, (5, 26), (0, 0), 170, "5.5", (142, 176), 28),
                (2, _) => (1, (39, 20), (0, 114), 102, "3.8", (108, 76), 26),
                (4, true) => (2, (4, 20), (92, 112), 80, "3.4", (59, 83), 21),
                (4, false) => (2, (2, 30), (93, 104), 82, "3.4", (0, 0), 0),
                (_, true) => (2, (1, 20), (92, 76), 62, "3.2", (65, 41), 21),
                (_, false) => (2, (14, 20), (86, 75), 66, "3.2", (0, 0), 0),
            };
        Self {
            columns,
            first,
            pitch,
            size,
            caption_size,
            code_offset,
            code_size,
        }
    }

    const fn corner(&self, slot: u32) -> (u32, u32) {
        (
            self.first.0 + slot % self.columns * self.pitch.0,
            self.first.1 + slot / self.columns * self.pitch.1,
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

/// One SVG picture a page: the puzzles, then the answers.
pub fn sheets(puzzles: &[(Puzzle, Grade)], options: &SheetOptions) -> Vec<String> {
    let per_page = options.per_page.clamp(1, 6);
    // Whoever needs large print needs it for the answers too.
    let answers = options
        .has_answers
        .then_some((Part::Answers, if per_page == 1 { 1 } else { 6 }));
    let mut pages = Vec::new();
    for (part, per_page) in [(Part::Puzzles, per_page)].into_iter().chain(answers) {
        let site = options.site.as_deref().filter(|_| part == Part::Puzzles);
        let layout = Layout::new(per_page, site.is_some());
        for (index, on_page) in puzzles.chunks(per_page).enumerate() {
            let mut drawing = blank_page(&options.title, pages.len() + 1);
            for (slot, (puzzle, grade)) in on_page.iter().enumerate() {
                let (x, y) = layout.corner(slot as u32);
                let name = if part == Part::Answers {
                    "Answer"
                } else {
                    "Puzzle"
                };
                let caption = format!(
                    "{name} {} · {}",
                    index * per_page + slot + 1,
                    words::summary(*grade, puzzle.givens())
                );
                drawing.text((x, y - 2), layout.caption_size, "start", &caption);
                drawing.grid(
                    (x, y),
                    layout.size,
                    puzzle.givens(),
                    (part == Part::Answers).then_some(puzzle.solution()),
                );
                if let Some(site) = site {
                    let corner = (x + layout.code_offset.0, y + layout.code_offset.1);
                    drawing.qr_code(
                        corner,
                        layout.code_size,
                        &format!("{site}#p={}", puzzle.givens().with_zeros()),
                    );
                }
            }
            pages.push(drawing.finish());
        }
    }
    pages
}

fn blank_page(title: &str, number: usize) -> Drawing {
    let mut drawing = Drawing::new(PAGE);
    let title: String = title.trim().chars().take(MOST_TITLE_CHARACTERS).collect();
    // In tenths of the font's size: capitals are wide, and the characters of many scripts are square.
    let width: usize = title
        .chars()
        .map(|letter| {
            if !letter.is_ascii() || "MWmw@%".contains(letter) {
                10
            } else if letter.is_lowercase() {
                6
            } else {
                8
            }
        })
        .sum();
    let tenths = (17_600 / width.max(1)).min(65);
    drawing.text(
        (PAGE.0 / 2, 8),
        &format!("{}.{}", tenths / 10, tenths % 10),
        "middle",
        &title,
    );
    drawing.text(
        (PAGE.0 / 2, PAGE.1 - 1),
        "2.8",
        "middle",
        &format!("Ninefold · page {number}"),
    );
    drawing
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::Order;

    #[test]
    fn pages_are_counted_and_titles_stay_text() {
        let puzzles = vec![(Order::new(Grade::Easy).generate(1).unwrap(), Grade::Easy); 7];
        for (per_page, count) in [(1, 14), (2, 6), (4, 4), (6, 4)] {
            let pages = sheets(
                &puzzles,
                &SheetOptions {
                    per_page,
                    title: "<b>R&D".into(),
                    has_answers: true,
                    site: None,
                },
            );
            assert_eq!(pages.len(), count);
            assert!(pages.iter().all(|page| page.contains(">&lt;b>R&amp;D<")));
            assert!(pages[count - 1].contains("Answer 7 "));
        }
    }
}
