//! What stood beside a game when it was last on screen: a hint that has been paid for, and a friend's time to beat.

use super::{Deferred, Msg, Route, Session};
use crate::library::HintDraft;
use crate::teach::{HintStyle, Question};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recall {
    /// The address still names the hint.
    was_hint_open: bool,
}

impl Msg for Recall {
    const IS_ACTIVITY: bool = false;

    fn handle(self, session: &mut Session) {
        let HintDraft(asked) = session.library.draft();
        let Some(game) = session.game().filter(|game| !game.is_over()) else {
            return;
        };
        let fits = asked.filter(|asked| {
            (asked.game, asked.attempt, asked.board)
                == (game.id(), game.attempt().number, game.board())
        });
        let question = fits.map(|asked| Question {
            puzzle: *game.puzzle(),
            working: asked.working,
            paid: asked.paid,
            judges_notes: asked.judges_notes,
            style: if asked.is_nudge {
                HintStyle::Nudge
            } else {
                HintStyle::Full
            },
        });
        if let Some(seconds) = game.time_to_beat().filter(|_| session.line().is_none()) {
            session.set_line(Some(words::time_to_beat(seconds)));
        }
        if let Some(question) = question {
            session.ask_again_for_hint(question, self.was_hint_open);
        }
    }
}

impl Session {
    /// Only a game that needs it waits for the piece with the words.
    pub(super) fn recall_if_needed(&mut self) {
        let was_hint_open = self.trail.has(Route::Hint);
        if self
            .game()
            .is_some_and(|game| game.attempt().hints > 0 || game.time_to_beat().is_some())
        {
            self.defer(Deferred::Recall(Recall { was_hint_open }));
        }
    }
}
