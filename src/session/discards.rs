//! What the player has discarded. It can be brought back until its notice is dismissed or the page is left.

use super::{Cause, Context, Effect, Focus, Msg, Session};
use crate::game::Game;
use crate::library::{Discardable, Discarded, PuzzleSet};
use crate::words::{Joint, Message, say};

#[derive(Default)]
pub(super) struct Discards {
    all: Vec<Discarded>,
    /// Those that keep their rows in the list that is open.
    listed: Vec<Discardable>,
    is_notice_due: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discarding {
    Discard(Discardable),
    BringBack(Discardable),
    /// From the notice.
    BringAllBack,
}

impl Msg for Discarding {
    fn handle(self, Session { discards, cx, .. }: &mut Session) {
        // The notice returns, with the new count, once the dialog has closed.
        cx.notices.withdraw(Cause::Discarded);
        discards.is_notice_due = true;
        match self {
            Self::Discard(id) => {
                discards.all.extend(cx.library.discard(id, cx.now.seconds));
                discards.listed.push(id);
            }
            Self::BringBack(id) => {
                if let Some(place) = discards.all.iter().rposition(|gone| gone.id() == id) {
                    cx.library.bring_back(discards.all.remove(place));
                }
            }
            Self::BringAllBack => discards.bring_all_back(cx),
        }
    }
}

impl Discards {
    pub fn listed_games(&self) -> impl Iterator<Item = &Game> {
        self.listed().filter_map(|gone| match gone {
            Discarded::Game(game, _) => Some(&**game),
            Discarded::Set(_) => None,
        })
    }

    pub fn listed_sets(&self) -> impl Iterator<Item = &PuzzleSet> {
        self.listed().filter_map(|gone| match gone {
            Discarded::Set(set) => Some(set),
            Discarded::Game(..) => None,
        })
    }

    fn listed(&self) -> impl Iterator<Item = &Discarded> {
        self.all
            .iter()
            .filter(|gone| self.listed.contains(&gone.id()))
    }

    /// The dialog has turned to another screen, or has closed.
    pub fn follow_screen(&mut self, cx: &mut Context) {
        self.listed.clear();
        if cx.routes.screen().is_none()
            && std::mem::take(&mut self.is_notice_due)
            && !self.all.is_empty()
        {
            let text = self.describe(
                |count| say!(discarded, count),
                |count| say!(discarded_sets, count),
            );
            cx.notify(text, Cause::Discarded);
        }
    }

    fn bring_all_back(&mut self, cx: &mut Context) {
        // The button that was pressed is about to go.
        if cx.routes.screen().is_none() {
            cx.emit(Effect::Focus(Focus::BoardIfByKeyboard));
        }
        let text = self.describe(|_| say!(brought_back), |_| say!(brought_back_set));
        self.all
            .drain(..)
            .for_each(|gone| cx.library.bring_back(gone));
        cx.notify(text, Cause::Confirmation);
    }

    pub fn forget(&mut self, cx: &mut Context) {
        self.all.clear();
        cx.notices.withdraw(Cause::Discarded);
    }

    fn describe(&self, of_games: fn(usize) -> Message, of_sets: fn(usize) -> Message) -> Message {
        let games = self
            .all
            .iter()
            .filter(|gone| matches!(gone, Discarded::Game(..)))
            .count();
        let counted = [(games, of_games), (self.all.len() - games, of_sets)].into_iter();
        let sentences = counted
            .filter(|&(count, _)| count > 0)
            .map(|(count, sentence)| sentence(count));
        Message::list(Joint::Sentences, sentences)
    }
}

impl Session {
    pub fn is_discarded(&self, id: Discardable) -> bool {
        self.discards.all.iter().any(|gone| gone.id() == id) && !self.cx.library.has(id)
    }
}
