//! Keeping the page and the library in step, whoever changes either.

use leptos::prelude::*;

use super::{Remedy, State};
use crate::browser::{dates, start};
use crate::game::{Action, Game, Item, Library, Settings, Switch, Trouble};
use crate::words;

impl State {
    /// Uses the library, then tells the player of any trouble that it met.
    pub fn with_library<T>(&self, work: impl FnOnce(&mut Library) -> T) -> T {
        let result = work(&mut self.backstage.library.borrow_mut());
        self.report_trouble();
        result
    }

    fn report_trouble(&self) {
        let trouble = self.backstage.library.borrow_mut().take_trouble();
        if let Some(trouble) = trouble {
            self.notify(
                words::trouble(trouble),
                matches!(trouble, Trouble::CannotSave(_)).then_some(Remedy::BackUp),
            );
        }
    }

    /// Also makes this tab's game the current one, which another tab may have changed.
    pub(super) fn save_time(&'static self) {
        self.tick();
        if let Some(id) = self.read(|game| Some(game.id())) {
            self.with_library(|library| library.set_current(id));
        }
        if self.is_playing() {
            self.save();
        }
    }

    pub(super) fn save(&'static self) {
        if self.is_elsewhere.get_untracked() {
            return;
        }
        let saved = self.with_library(|library| {
            self.game
                .write_untracked()
                .as_mut()
                .map(|game| library.save(game, dates::now()))
        });
        if let Some(Err(newer)) = saved {
            self.follow(*newer);
        }
    }

    pub fn change_settings(&'static self, settings: Settings) {
        self.with_library(|library| library.save_settings(&settings));
        self.adopt(settings);
    }

    pub(super) fn hear_of_change(&'static self, key: &str) {
        match Item::at(key) {
            Some(Item::Settings) => self.adopt(self.with_library(Library::settings)),
            Some(Item::Game(id)) if self.read(|game| game.id() == id) => {
                match self.with_library(|library| library.game(id)) {
                    // While storage is full, this tab's moves in memory are ahead of what another tab loads.
                    Some(theirs) if self.read(|ours| ours.is_ahead_of(&theirs)) => self.save(),
                    Some(newer) => self.follow(newer),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn adopt(&'static self, settings: Settings) {
        self.settings.set(settings);
        start::dress(&settings);
        self.armed
            .update(|armed| *armed = armed.filter(|_| settings.has(Switch::DigitFirst)));
        if !settings.has(Switch::ExtraMarks) && !self.mode.get_untracked().is_basic() {
            self.mode.set(super::Mode::Digit);
        }
    }

    /// Lets a change that the player has just made here reach the game on screen.
    pub(super) fn apply_settings(&'static self, before: Settings) {
        let settings = self.settings.get_untracked();
        if settings.rules() != before.rules() && !self.is_over() {
            self.change(Action::PlayBy(settings.rules()));
        }
        if let Some(mark) = settings
            .kept_mark()
            .filter(|_| before.kept_mark().is_none())
        {
            self.change(Action::FillNotes(mark));
        }
    }

    /// Takes on another tab's version of this game, and leaves the clock to that tab.
    fn follow(&'static self, newer: Game) {
        self.is_elsewhere.set(true);
        self.close_guide();
        self.backstage.clock.take();
        self.game.set(Some(newer));
        self.tick();
    }
}
