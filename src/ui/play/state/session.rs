//! The game on screen: opening it, moving in it and timing it.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Mode, State};
use crate::browser::{LocalStore, page};
use crate::engine::grid::{Cell, CellSet};
use crate::game::{Action, Event, Game, GameId, Library, Outcome, Refusal, Rules, Status};
use crate::jobs::Describe;
use crate::ui::parts::selection::Selection;
use crate::words;

/// How much play time a killed page may lose.
const SECONDS_BETWEEN_SAVES: u64 = 5;
/// Outlasts the animation in `board.css`.
const SWEEP_MS: u32 = 1100;

pub fn new_id() -> GameId {
    GameId::from_random(page::random())
}

impl State {
    /// Puts a game on screen that has not been played yet.
    pub fn begin(&'static self, game: Game) {
        self.open(game);
        self.prepare_run();
    }

    /// Puts a game on screen. The one before stays in the library.
    pub fn open(&'static self, game: Game) {
        let _ = self.take_ticket();
        self.save_time();
        let is_first = self.status.get_untracked().is_none();
        let previous = self
            .game
            .write()
            .take()
            .filter(|previous| previous.id() != game.id());
        if let Some(previous) = previous
            .filter(|previous| previous.was_only_glanced_at() && !self.is_elsewhere.get_untracked())
        {
            self.with_library(|library| library.discard(previous.id()));
        }
        let id = game.id();
        self.message.set(String::new());
        self.description.set(String::new());
        self.announce(&words::game_opened(&game));
        self.game.set(Some(game));
        self.is_elsewhere.set(false);
        self.selection.set(Selection::default());
        self.sweep.set(Selection::default());
        self.mode.set(Mode::Digit);
        self.armed.set(None);
        self.close_guide();
        self.shows_solution.set(false);
        self.making.set(None);
        self.screen.set(None);
        self.backstage.clock.take();
        self.tick();
        if self.is_over() {
            // Looking at a finished game does not make it recent, but a full store may have refused its result.
            self.read(|game| self.with_library(|library| library.record(game)));
        } else {
            self.save();
        }
        self.with_library(|library| library.set_current(id));
        if is_first {
            self.load_the_rest()
        } else {
            self.make_ahead()
        }
    }

    /// Sets a fresh run up as the settings ask.
    fn prepare_run(&'static self) {
        let settings = self.settings.get_untracked();
        self.change(Action::PlayBy(settings.rules()));
        if let Some(mark) = settings.kept_mark().filter(|_| !self.read(Game::can_undo)) {
            self.change(Action::FillNotes(mark));
        }
    }

    /// Applies an action and saves, without a word. `None` if this tab has no game that it may change.
    pub(super) fn change(&'static self, action: Action) -> Option<Result<Event, Refusal>> {
        if self.is_elsewhere.get_untracked() {
            return None;
        }
        self.tick();
        let outcome = self
            .game
            .write()
            .as_mut()?
            .apply_keeping(action, self.settings.get_untracked().kept_mark());
        self.tick();
        if outcome.is_ok() {
            self.save();
        }
        (!self.is_elsewhere.get_untracked()).then_some(outcome)
    }

    /// Applies an action, saves, and says what happened.
    pub fn act(&'static self, action: Action) -> Option<Event> {
        if self.shows_solution.get_untracked() {
            return None;
        }
        let event = self
            .change(action)?
            .inspect_err(|&refusal| self.say(words::refusal(refusal)))
            .ok()?;
        self.close_guide();
        match event {
            Event::Undone(cell) | Event::Redone(cell) | Event::Rewound(cell, _) => {
                self.select(cell)
            }
            Event::Revealed(cell, _) => {
                self.select(cell);
                self.reward(cell);
            }
            Event::Entered(cell, _) => self.reward(cell),
            _ => {}
        }
        let sentence = self.read(|game| words::event(event, game));
        let is_news = matches!(
            event,
            Event::Mistake(..) | Event::Checked | Event::Rewound(..) | Event::RulesChanged
        ) || self.read(words::is_full_but_unsolved);
        self.message.set(if is_news {
            sentence.clone()
        } else {
            String::new()
        });
        self.announce(&sentence);
        if self.is_over() {
            page::focus_soon("result".into());
        }
        Some(event)
    }

    fn reward(&'static self, cursor: Cell) {
        let mut cells = self
            .read(|game| game.complete_units(cursor))
            .iter()
            .fold(CellSet::EMPTY, |cells, unit| cells | unit.cells());
        if self.status.get_untracked() == Some(Status::Won) {
            cells = CellSet::ALL;
            self.selection.write().cells = CellSet::EMPTY;
            if self
                .with_library(Library::records)
                .iter()
                .filter(|finish| finish.outcome != Outcome::Lost)
                .count()
                == 1
            {
                LocalStore::ask_to_persist();
            }
        }
        if !cells.is_empty() {
            let sweep = Selection { cursor, cells };
            self.sweep.set(sweep);
            let end = move || {
                if self.sweep.get_untracked() == sweep {
                    self.sweep.set(Selection::default());
                }
            };
            Timeout::new(SWEEP_MS, end).forget();
        }
    }

    pub fn toggle_pause(&'static self) {
        if self.is_covered() {
            self.is_elsewhere.set(false);
            self.save();
            if self.read(|game| game.run().paused) {
                self.act(Action::Resume);
            }
            self.focus_board();
        } else if self.act(Action::Pause).is_some() {
            page::focus_soon("resume".into());
        }
    }

    pub fn restart(&'static self) {
        self.show(None);
        self.is_elsewhere.set(false);
        self.shows_solution.set(false);
        // A win stays among the past games.
        match self.read(|game| (game.status() == Status::Won).then(|| game.replay(new_id()))) {
            Some(replay) => self.open(replay),
            None => _ = self.act(Action::Restart),
        }
        self.prepare_run();
        self.focus_board();
    }

    pub fn continue_relaxed(&'static self) {
        self.cancel_making();
        self.is_elsewhere.set(false);
        self.act(Action::PlayBy(Rules::Relaxed));
        self.focus_board();
    }

    /// Puts a game from the library on screen, ready for a move.
    pub fn resume(&'static self, id: GameId) {
        self.save_time();
        let Some(game) = self.with_library(|library| library.game(id)) else {
            return;
        };
        if game.run().elapsed_ms == 0 {
            self.begin(game)
        } else {
            self.open(game)
        }
        if self.is_covered() {
            self.toggle_pause();
        }
    }

    /// Fetches the puzzle's rating, unless it is known.
    pub fn describe(&'static self) {
        let job = move || {
            self.game
                .read_untracked()
                .as_ref()
                .map(|game| Describe(*game.puzzle()))
        };
        let Some(asked) = job().filter(|_| self.description.read_untracked().is_empty()) else {
            return;
        };
        spawn_local(async move {
            if let Ok(text) = self.backstage.workshop.on_the_spot.ask(&asked).await
                && job() == Some(asked)
            {
                self.description.set(text);
            }
        });
    }

    /// Adds the time since the last reading. Call it whenever play starts or stops.
    pub(super) fn tick(&'static self) {
        let is_running =
            self.is_playing() && self.screen.get_untracked().is_none() && !page::is_hidden();
        let mut clock = self.backstage.clock.get();
        let passed = clock.read(page::timer_ms(), is_running);
        self.backstage.clock.set(clock);
        let seconds = self.game.write_untracked().as_mut().map_or(0, |game| {
            game.add_time(passed);
            game.run().elapsed_ms / 1000
        });
        if seconds != self.seconds.get_untracked() {
            self.seconds.set(seconds);
            if passed > 0 && seconds.is_multiple_of(SECONDS_BETWEEN_SAVES) {
                self.save();
            }
        }
    }
}
