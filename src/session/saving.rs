//! Timing the game on screen, and keeping it in step with the library, whichever tab changes that.

use super::play::Play;
use super::tutorial::Reached;
use super::{Cause, Effect, Msg, Now, Phase, Session};
use crate::game::{Clock, Game, GameId};
use crate::library::{Content, Merged};
use crate::words::say;

/// How much play time a killed page may lose.
const SECONDS_BETWEEN_SAVES: u64 = 5;
/// How often an idle page sees whether storage has room again.
const RETRY_MS: f64 = 3000.0;
/// How often a tab that has given way sees whether the other is still there.
const HOLDER_CHECK_MS: f64 = 1000.0;

/// Of the tabs that show one game, the one that saved last plays it and counts its time.
pub(super) enum Holder {
    ThisTab {
        clock: Clock,
        has_unsaved_time: bool,
    },
    AnotherTab {
        /// When that was last known to be so.
        known_ms: f64,
    },
    /// The other tab has closed, or turned to another game.
    Nobody,
    /// The game is neither timed nor stored.
    Tutorial(Box<Reached>),
}

impl Holder {
    pub fn this_tab() -> Self {
        Self::ThisTab {
            clock: Clock::default(),
            has_unsaved_time: false,
        }
    }
}

/// What happens without the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outside {
    /// A few times a second.
    Tick,
    /// The page has been hidden or shown. Being hidden is the last that it may ever hear.
    VisibilityChanged,
    /// Another tab has written under this key.
    Stored(String),
    /// No tab is playing this game.
    Released(GameId),
}

impl Msg for Outside {
    const IS_ACTIVITY: bool = false;

    fn handle(self, session: &mut Session) {
        match self {
            // Every message counts the time. Any write also tries again what storage has refused.
            Self::Tick => {
                session.retry_saving();
                session.check_on_other_tab();
            }
            Self::Released(id) => {
                let is_left = |play: &&mut Play| {
                    play.game.id() == id && matches!(play.holder, Holder::AnotherTab { .. })
                };
                if let Some(play) = session.play.as_mut().filter(is_left) {
                    play.holder = Holder::Nobody;
                }
            }
            Self::VisibilityChanged => session.save_before_leaving(),
            Self::Stored(key) => {
                session.library.hear_of(&key);
                match Content::at(&key) {
                    Content::Settings => session.reload_settings(),
                    Content::Game if Content::game_at(&key) == session.game().map(Game::id) => {
                        session.hear_of_save()
                    }
                    Content::Results | Content::DailyGivens => session.note_library_change(),
                    _ => {}
                }
            }
        }
    }
}

impl Session {
    /// The game on screen, if this tab may change it.
    pub(super) fn own_game(&mut self) -> Option<&mut Game> {
        let play = self.play.as_mut()?;
        (!matches!(play.holder, Holder::AnotherTab { .. } | Holder::Nobody))
            .then_some(&mut play.game)
    }

    pub(super) fn show_what_is_held(&mut self) {
        let held = self.own_game().map(|game| game.id());
        if std::mem::replace(&mut self.held, held) != held {
            self.emit(Effect::Hold(held));
        }
    }

    fn check_on_other_tab(&mut self) {
        let Some(play) = &mut self.play else { return };
        if let Holder::AnotherTab { known_ms } = &mut play.holder
            && self.now.timer_ms - *known_ms >= HOLDER_CHECK_MS
        {
            *known_ms = self.now.timer_ms;
            let id = play.game.id();
            self.emit(Effect::AskIfHeld(id));
        }
    }

    /// Moves that storage has refused outlive whatever another tab has saved since.
    pub(super) fn keep_held_moves(&mut self) {
        for (id, kept) in self.library.keep_overtaken() {
            if self.game().is_none_or(|game| game.id() != id) {
                continue;
            }
            match kept {
                Merged::Already(theirs) => self.give_way_to(theirs),
                Merged::Stored(ours) => self.play_on_in(ours),
                Merged::Beside(copy) => {
                    self.play_on_in(copy);
                    self.keep_place();
                    self.notify(say!(both_versions_kept), Cause::Storage);
                }
            }
        }
    }

    /// `stored` is the game on screen as it was last saved, perhaps under a new id.
    fn play_on_in(&mut self, mut stored: Game) {
        let Some(play) = &mut self.play else { return };
        stored.add_time(
            play.game
                .attempt()
                .elapsed_ms
                .saturating_sub(stored.attempt().elapsed_ms),
        );
        play.game = stored;
        self.save();
    }

    /// Adds the time played since the last message.
    pub(super) fn count_time(&mut self, now: Now) {
        self.now = now;
        let Some(play) = &mut self.play else { return };
        let Holder::ThisTab {
            clock,
            has_unsaved_time,
        } = &mut play.holder
        else {
            return;
        };
        let period = play.game.seconds() / SECONDS_BETWEEN_SAVES;
        let passed = clock.read(now.timer_ms, false);
        play.game.add_time(passed);
        *has_unsaved_time |= passed > 0;
        if play.game.seconds() / SECONDS_BETWEEN_SAVES != period {
            self.save();
        }
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing && self.screen().is_none() && !self.now.is_hidden
    }

    pub(super) fn start_or_stop_clock(&mut self) {
        if !self.is_clock_running() {
            self.save_time();
        } else if let Some(Holder::ThisTab { clock, .. }) =
            self.play.as_mut().map(|play| &mut play.holder)
        {
            clock.read(self.now.timer_ms, true);
        }
    }

    fn retry_saving(&mut self) {
        if self.has_unsaved() && self.now.timer_ms - self.retried_ms >= RETRY_MS {
            self.retried_ms = self.now.timer_ms;
            self.save_before_leaving();
        }
    }

    /// Moves are saved as they are made, so afterwards the library has the whole game.
    pub(super) fn save_time(&mut self) {
        if let Some(Holder::ThisTab {
            has_unsaved_time: true,
            ..
        }) = self.play.as_ref().map(|play| &play.holder)
        {
            self.save();
        }
    }

    /// Also makes this tab's game the one that a reload opens, which another tab may have changed.
    pub(super) fn save_before_leaving(&mut self) {
        self.save_time();
        self.keep_place();
    }

    /// All tabs share one place, which is where the next page opens.
    pub(super) fn keep_place(&mut self) {
        if let Some(id) = self
            .game()
            .map(Game::id)
            .filter(|_| self.tutorial().is_none())
        {
            self.library.set_current(id);
            self.keep_mode();
        }
    }

    pub(super) fn save(&mut self) {
        let Some(play) = &mut self.play else { return };
        let Holder::ThisTab {
            has_unsaved_time, ..
        } = &mut play.holder
        else {
            return;
        };
        *has_unsaved_time = false;
        if let Err(newer) = self.library.save(&mut play.game, self.now.seconds) {
            self.give_way_to(*newer);
        }
    }

    /// Plays on from wherever the game has got to, and lets any other tab know.
    pub(super) fn take_over(&mut self) {
        if self.own_game().is_some() {
            return;
        }
        self.catch_up();
        let Some(play) = &mut self.play else { return };
        play.holder = Holder::this_tab();
        if !play.game.is_over() {
            self.save();
        }
    }

    /// Takes on the library's version of the game on screen, if that is the newer.
    pub(super) fn catch_up(&mut self) {
        let stored = self.stored_version();
        if let Some(newer) =
            stored.filter(|stored| self.game().is_some_and(|ours| stored.is_ahead_of(ours)))
        {
            self.replace_game(newer);
        }
    }

    pub(super) fn stored_version(&mut self) -> Option<Game> {
        let id = self.game()?.id();
        self.library.game(id)
    }

    fn hear_of_save(&mut self) {
        let Some(stored) = self.stored_version() else {
            return;
        };
        match self.game() {
            // The other tab saved before it had seen this one's latest moves.
            Some(ours) if ours.is_ahead_of(&stored) => self.save(),
            // The news came late, and this tab has saved since.
            Some(_) if self.library.holds_last_save(stored.id()) => {}
            _ => self.give_way_to(stored),
        }
    }

    fn give_way_to(&mut self, theirs: Game) {
        self.replace_game(theirs);
        if let Some(play) = &mut self.play {
            play.holder = Holder::AnotherTab {
                known_ms: self.now.timer_ms,
            };
        }
    }

    pub(super) fn replace_game(&mut self, game: Game) {
        self.end_guide();
        if let Some(play) = &mut self.play {
            play.game = game;
        }
    }
}
