//! Sets of puzzles laid out in pages. Each page is one picture, so no puzzle can split.

use serde::{Deserialize, Serialize};

use super::drawing::{Anchor, Drawing, PAGE};
use super::layout::{Layout, PerPage};
use crate::engine::grid::Puzzle;
use crate::engine::logic::{Grade, Level};
use crate::words::{self, Message, say};

pub const MOST_PUZZLES: usize = 200;
pub const MOST_TITLE_CHARACTERS: usize = 60;

// Places are in millimetres, and the sizes of fonts in tenths of one.
const CAPTION_GAP: u32 = 2;
const TITLE_BASELINE: u32 = 8;
const TITLE_WIDTH: u32 = 176;
const LARGEST_TITLE: u32 = 65;
const FOOTER_BASELINE: u32 = PAGE.1 - 1;
const FOOTER_SIZE: u32 = 28;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetOptions {
    pub per_page: PerPage,
    pub title: String,
    pub has_answers: bool,
    /// The address that QR codes lead to, if there are to be any.
    pub site: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetPuzzle {
    /// As it is printed.
    pub number: usize,
    #[serde(deserialize_with = "Puzzle::deserialize_stored")]
    pub puzzle: Puzzle,
    pub grade: Grade,
    /// The level that it was made to, if any.
    pub level: Option<Level>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

/// One picture a page: the puzzles, then the answers.
pub fn sheets(puzzles: &[SheetPuzzle], options: &SheetOptions) -> Vec<Drawing> {
    let mut pages = Vec::new();
    add_part(&mut pages, Part::Puzzles, puzzles, options);
    if options.has_answers {
        add_part(&mut pages, Part::Answers, puzzles, options);
    }
    pages
}

fn add_part(pages: &mut Vec<Drawing>, part: Part, puzzles: &[SheetPuzzle], options: &SheetOptions) {
    let (per_page, site) = match (part, options.per_page) {
        (Part::Puzzles, per_page) => (per_page, options.site.as_deref()),
        // Whoever needs large print needs it for the answers too.
        (Part::Answers, PerPage::One) => (PerPage::One, None),
        (Part::Answers, _) => (PerPage::Six, None),
    };
    let layout = Layout::new(per_page, site.is_some());
    for on_page in puzzles.chunks(per_page.count()) {
        let mut page = blank_page(&options.title, pages.len() + 1);
        for (
            slot,
            &SheetPuzzle {
                number,
                puzzle,
                grade,
                level,
            },
        ) in on_page.iter().enumerate()
        {
            let summary = words::summary(grade, level, puzzle.givens());
            let (caption, entries) = match part {
                Part::Puzzles => (say!(sheet_puzzle, number, summary), None),
                Part::Answers => (say!(sheet_answer, number, summary), Some(puzzle.solution())),
            };
            let (x, y) = layout.corner(slot as u32);
            page.label(
                (x, y - CAPTION_GAP),
                layout.caption_tenths,
                Anchor::Start,
                caption,
            );
            page.grid((x, y), layout.grid_size, puzzle.givens(), entries);
            if let Some((site, code)) = site.zip(layout.code) {
                let link = format!("{site}#p={}", puzzle.givens().with_zeros());
                page.qr_code((x + code.offset.0, y + code.offset.1), code.size, &link);
            }
        }
        pages.push(page);
    }
}

fn blank_page(title: &str, number: usize) -> Drawing {
    let mut page = Drawing::new(PAGE);
    let title: String = title.trim().chars().take(MOST_TITLE_CHARACTERS).collect();
    let middle = PAGE.0 / 2;
    page.label(
        (middle, TITLE_BASELINE),
        size_that_fits(&title),
        Anchor::Middle,
        Message::Verbatim(title),
    );
    page.label(
        (middle, FOOTER_BASELINE),
        FOOTER_SIZE,
        Anchor::Middle,
        say!(sheet_footer, number),
    );
    page
}

fn size_that_fits(title: &str) -> u32 {
    let width_percent: u32 = title.chars().map(letter_width_percent).sum();
    (TITLE_WIDTH * 10 * 100 / width_percent.max(1)).min(LARGEST_TITLE)
}

/// At most, as a share of the font's size. The characters of many scripts are square.
fn letter_width_percent(letter: char) -> u32 {
    match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{80}'.. => 100,
        'a'..='z' => 60,
        _ => 80,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generate::Order;
    use crate::words::Language;

    #[test]
    fn pages_are_counted_and_titles_stay_text() {
        let english = Language::english();
        let puzzle = Order::new(Grade::Easy).generate(1).unwrap();
        let puzzles: Vec<_> = (201..=207)
            .map(|number| SheetPuzzle {
                number,
                puzzle,
                grade: Grade::Easy,
                level: Some(Level::Two),
            })
            .collect();
        for (per_page, count) in PerPage::ALL.into_iter().zip([14, 6, 4, 4]) {
            let options = SheetOptions {
                per_page,
                title: "<b>R&D".into(),
                has_answers: true,
                site: None,
            };
            let pages: Vec<String> = sheets(&puzzles, &options)
                .iter()
                .map(|page| page.svg(&english))
                .collect();
            assert_eq!(pages.len(), count);
            assert!(pages.iter().all(|page| page.contains(">&lt;b>R&amp;D<")));
            assert!(pages[count - 1].contains("Answer 207 · Easy 2 "));
        }
    }
}
