//! The player's choices, and how they reach the game on screen.

use super::{Context, Msg, Session};
use crate::library::{Setting, Settings, Switch};

/// Gives the strict game on screen the relaxed rules of the settings.
pub struct RelaxGame;

impl Msg for RelaxGame {
    fn handle(self, session: &mut Session) {
        session.with_play(|play, _, cx| {
            play.saved().take_over(cx);
            play.take_rules_of_settings(cx);
        });
    }
}

impl Msg for Setting {
    fn handle(self, session: &mut Session) {
        ChooseAll(vec![self]).handle(session);
    }
}

/// Several at once, as a preset does.
pub struct ChooseAll(pub Vec<Setting>);

impl Msg for ChooseAll {
    fn handle(self, session: &mut Session) {
        let before = session.cx.choose(&self.0);
        if session.settings().order != before.order {
            session.maker.stop_waiting();
        }
        session.with_play(|play, _, cx| {
            // A strict game that has been played keeps its best time until the player gives that up in so many words.
            let game = play.game();
            let is_free_to_change = !game.is_over() && (!game.is_strict() || game.is_untouched());
            if cx.settings().rules() != before.rules() && is_free_to_change {
                play.take_rules_of_settings(cx);
            }
        });
    }
}

impl Context {
    /// Gives the settings as they were.
    pub(super) fn choose(&mut self, choices: &[Setting]) -> Settings {
        // Another tab may have changed something else, and this one not have heard yet.
        self.reload_settings();
        let (before, mut settings) = (self.settings(), self.settings());
        choices.iter().for_each(|&choice| settings.choose(choice));
        self.library.save_settings(&settings);
        self.adopt(settings);
        before
    }

    /// Settings from another tab or from a backup never make the game on screen strict or relaxed.
    pub(super) fn reload_settings(&mut self) {
        if let Some(stored) = self.library.stored_settings() {
            self.adopt(stored);
        }
    }
}

impl Session {
    pub const fn settings(&self) -> Settings {
        self.cx.settings()
    }

    /// Where the game on screen is not played as the setting says: whether it is the strict one of the two.
    pub fn is_game_stricter(&self) -> Option<bool> {
        let is_strict = self
            .shown_game()
            .filter(|game| !game.is_over())?
            .is_strict();
        (is_strict == self.settings().has(Switch::Relaxed)).then_some(is_strict)
    }
}
