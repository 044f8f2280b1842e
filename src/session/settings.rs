//! The player's choices, and how they reach the game on screen.

use super::{Effect, Msg, Session};
use crate::game::{Action, Rules};
use crate::library::{Setting, Settings, Switch};

/// Gives the strict game on screen the relaxed rules of the settings.
pub struct RelaxGame;

impl Msg for RelaxGame {
    fn handle(self, session: &mut Session) {
        session.take_over();
        session.change(Action::PlayBy(session.settings.rules()));
    }
}

impl Msg for Setting {
    fn handle(self, session: &mut Session) {
        // Another tab may have changed something else, and this one not have heard yet.
        session.reload_settings();
        let (before, mut settings) = (session.settings, session.settings);
        settings.choose(self);
        session.library.save_settings(&settings);
        session.adopt(settings);
        session.apply_to_game(before);
        if settings.order != before.order {
            session.stop_waiting();
            session.stock_up();
        }
    }
}

impl Session {
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// Where the game on screen is not played as the setting says: whether it is the strict one of the two.
    pub fn is_game_stricter(&self) -> Option<bool> {
        let is_strict = self
            .shown_game()
            .filter(|game| !game.is_over())?
            .is_strict();
        (is_strict == self.settings.has(Switch::Relaxed)).then_some(is_strict)
    }

    /// Settings from another tab or from a backup never make the game on screen strict or relaxed.
    pub(super) fn reload_settings(&mut self) {
        if let Some(stored) = self.library.stored_settings() {
            self.adopt(stored);
        }
    }

    pub(super) fn adopt(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.emit(Effect::ApplySettings(settings));
        }
        if let Some(play) = &mut self.play {
            play.input.keep_to(settings);
        }
    }

    fn apply_to_game(&mut self, before: Settings) {
        // A strict game that has been played keeps its best time until the player gives that up in so many words.
        let is_free_to_change = self
            .game()
            .is_some_and(|game| !game.is_over() && (!game.is_strict() || game.is_untouched()));
        if self.settings.rules() != before.rules() && is_free_to_change {
            self.change(Action::PlayBy(self.settings.rules()));
        }
    }

    /// Keeps candidates, and hides a relaxed game's errors, as the settings ask. Without the workbench there is no way back to a
    /// mark, so a line that is being tried is kept.
    pub(super) fn follow_settings(&mut self) {
        let mark = self
            .settings
            .kept_mark()
            .filter(|_| self.tutorial().is_none());
        let has_workbench = self.has_workbench();
        let rules = match self.settings.rules() {
            Rules::Unchecked if self.tutorial().is_none() => Rules::Unchecked,
            _ => Rules::Relaxed,
        };
        let game = self.own_game().filter(|game| !game.is_over());
        if game.is_some_and(|game| {
            let has_new_rules = !game.is_strict()
                && game.attempt().rules != rules
                && game.apply(Action::PlayBy(rules)).is_ok();
            has_new_rules
                | game.keep_candidates(mark)
                | (!has_workbench && game.is_in_trial() && game.keep_line())
        }) {
            self.save();
        }
    }
}
