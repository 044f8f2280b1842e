//! Going on with a puzzle that has been copied into Help with my puzzle.

use super::{Deferred, Hinting, Msg, Session};
use crate::game::{Action, Game, Origin};
use crate::jobs::Opened;
use crate::teach::HintStyle;

#[derive(Clone, Debug, PartialEq)]
pub enum GoOn {
    /// With no clock and no limits, starting with a nudge.
    WithNudges(Box<Opened>),
    /// As any puzzle from elsewhere is played.
    AsGame(Box<Opened>),
}

impl Msg for GoOn {
    fn handle(self, session: &mut Session) {
        session.save_time();
        match self {
            Self::AsGame(opened) => session.go_on_from(&opened, Origin::Imported),
            Self::WithNudges(opened) => {
                session.library.drop_old_helped_games();
                session.go_on_from(&opened, Origin::Helped);
                session.defer(Deferred::Hinting(Hinting::Ask(HintStyle::Nudge)));
            }
        }
    }
}

impl Session {
    /// A game that has come this far or further is resumed, so that coming back through Help loses no moves.
    fn go_on_from(&mut self, opened: &Opened, origin: Origin) {
        let entries = opened.position.entries;
        let fresh =
            Game::new(self.new_id(), origin, opened.puzzle, opened.grade).with_entries(&entries);
        let is_same = |game: &Game| {
            let played = game.position().entries;
            let is_kept = |(cell, digit)| played.get(cell) == Some(digit);
            let has_gone_on = game.has_begun_as(&fresh) || entries.clues().all(is_kept);
            !game.is_over() && game.origin() == origin && has_gone_on
        };
        let known = self.library.games_of(&opened.puzzle).find(is_same);
        match known {
            Some(game) => self.resume(game),
            None if fresh.is_helped() => self.begin(fresh),
            None => {
                let game = self.library.in_light_of_past(fresh);
                self.begin(game);
            }
        }
        // The player has seen which are wrong, so these stay marked even where errors are hidden.
        self.change(Action::Check);
    }
}
