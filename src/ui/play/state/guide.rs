//! Hints, nudges and walkthroughs: pages that explain the board.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::State;
use crate::browser::page;
use crate::engine::grid::Cell;
use crate::game::{Action, Game, Refusal};
use crate::jobs::{GiveHint, Walk};
use crate::teach::{Hint, HintStyle, Page};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    pub pages: Vec<Page>,
    pub index: usize,
    /// False while a walkthrough is still arriving.
    pub is_complete: bool,
    /// The square that turning to the last page reveals.
    withheld: Option<Cell>,
}

impl State {
    pub fn hint(&'static self, style: HintStyle) {
        let is_nudging = self
            .guide
            .read_untracked()
            .as_ref()
            .is_some_and(|guide| guide.withheld.is_some());
        if is_nudging && style == HintStyle::Nudge {
            return self.turn_page(1);
        }
        let request = move || self.read(|game| Some(GiveHint(*game.puzzle(), game.board(), style)));
        let Some(asked) =
            request().filter(|_| self.is_playing() && !self.backstage.is_hint_pending.get())
        else {
            return;
        };
        if !self.read(Game::can_hint) {
            return self.say(words::refusal(Refusal::NoHintsLeft));
        }
        self.backstage.is_hint_pending.set(true);
        spawn_local(async move {
            let response = self.backstage.tutor.ask(&asked).await;
            self.backstage.is_hint_pending.set(false);
            match response {
                // The board has changed meanwhile, so the answer may no longer fit.
                Ok(_) if request() != Some(asked) => {}
                Ok(hint) => self.open_hint(hint, style),
                Err(reason) => self.say(&reason),
            }
        });
    }

    fn open_hint(&'static self, Hint { cell, pages }: Hint, style: HintStyle) {
        let withheld = (style == HintStyle::Nudge).then_some(cell);
        if self
            .act(withheld.map_or(Action::Reveal(cell), Action::Nudge))
            .is_some()
            && !self.is_over()
        {
            self.guide.set(Some(Guide {
                pages,
                index: 0,
                is_complete: true,
                withheld,
            }));
            self.turn_page(0);
        }
    }

    pub fn walk_through(&'static self) {
        let puzzle = move || self.read(|game| Some(*game.puzzle()));
        let Some(walked) = puzzle() else { return };
        self.guide.set(Some(Guide {
            pages: Vec::new(),
            index: 0,
            is_complete: false,
            withheld: None,
        }));
        page::focus_soon("guide".into());
        spawn_local(async move {
            let missing = || {
                self.guide
                    .read_untracked()
                    .as_ref()
                    .filter(|guide| !guide.is_complete)
                    .map(|guide| guide.pages.len())
            };
            while let Some(first) = missing().filter(|_| puzzle() == Some(walked)) {
                match self.backstage.tutor.ask(&Walk(walked, first)).await {
                    Ok((pages, is_complete))
                        if missing() == Some(first) && puzzle() == Some(walked) =>
                    {
                        if let Some(guide) = self.guide.write().as_mut() {
                            guide.pages.extend(pages);
                            guide.is_complete = is_complete;
                        }
                        if first == 0 {
                            self.turn_page(0);
                        }
                    }
                    Ok(_) => break,
                    Err(reason) => return self.notify(&reason, None),
                }
            }
        });
    }

    /// Moves through the open guide, and reads the page out.
    pub fn turn_page(&'static self, by: isize) {
        let Some(mut guide) = self.guide.get_untracked() else {
            return;
        };
        let last = guide.pages.len().saturating_sub(1);
        guide.index = guide.index.saturating_add_signed(by).min(last);
        if let Some(cell) = guide.withheld.take_if(|_| guide.index == last)
            && (self.act(Action::Reveal(cell)).is_none() || self.is_over())
        {
            return;
        }
        if let Some(page) = guide.pages.get(guide.index) {
            let total = if guide.is_complete {
                format!(" of {}", last + 1)
            } else {
                String::new()
            };
            let place = if last == 0 {
                String::new()
            } else {
                format!(", page {}{total}", guide.index + 1)
            };
            self.announce(&format!("{}{place}. {}", page.title, page.text));
        }
        self.guide.set(Some(guide));
        page::scroll_to_top("guide-text");
    }

    /// Turns to the next page that is no single, or to the last.
    pub fn skip_singles(&'static self) {
        let is_single =
            |page: &&Page| page.lesson.ends_with("single") || page.lesson == "full-house";
        let singles = |guide: &Guide| {
            guide
                .pages
                .iter()
                .skip(guide.index + 1)
                .take_while(is_single)
                .count()
        };
        let skipped = self.guide.read_untracked().as_ref().map_or(0, singles);
        self.turn_page(skipped as isize + 1);
    }

    pub fn close_guide(&self) {
        if self.guide.read_untracked().is_some() {
            self.guide.set(None);
            // The buttons that had the focus are about to go.
            if page::is_focus_within("guide") {
                self.focus_board();
            }
        }
    }
}
