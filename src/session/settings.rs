//! The player's choices, and how they reach the game on screen.

use super::{Effect, Msg, Session};
use crate::engine::generate::Order;
use crate::game::{Action, Settings, Switch, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeSetting {
    Switch(Switch, bool),
    Theme(Theme),
    /// What New game offers.
    Order(Order),
    /// What Custom offers.
    Custom(Order),
}

impl Msg for ChangeSetting {
    fn handle(self, session: &mut Session) {
        // Another tab may have changed something else, and this one not have heard yet.
        session.reload_settings();
        let (before, mut settings) = (session.settings, session.settings);
        match self {
            Self::Switch(switch, is_on) => settings.set(switch, is_on),
            Self::Theme(theme) => settings.theme = theme,
            Self::Order(order) => settings.order = order,
            Self::Custom(order) => settings.custom = Some(order),
        }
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

    /// Settings from another tab or from a backup leave the game on screen as it is.
    pub(super) fn reload_settings(&mut self) {
        if let Some(stored) = self.library.stored_settings() {
            self.adopt(stored);
        }
    }

    fn adopt(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.settings, settings) != settings {
            self.emit(Effect::ApplyAppearance(settings));
        }
        if let Some(play) = &mut self.play {
            play.input.keep_to(settings);
        }
    }

    fn apply_to_game(&mut self, before: Settings) {
        let is_under_way = self.game().is_some_and(|game| !game.is_over());
        if self.settings.rules() != before.rules() && is_under_way {
            self.change(Action::PlayBy(self.settings.rules()));
        }
        if let (None, Some(mark)) = (before.kept_mark(), self.settings.kept_mark()) {
            self.change(Action::FillNotes(mark));
        }
    }
}
