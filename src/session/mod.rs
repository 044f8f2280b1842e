//! The whole app with no browser: its state, what can happen to it, and what must then be done.
//!
//! Everything that happens is a [`Msg`]. [`Session::update`] takes one and gives the [`Effect`]s that follow. Each part
//! has its own state and messages, in a file of its own, and a piece of the page links only the messages that it sends.

mod archive;
mod backup;
mod challenge;
mod comfort;
pub mod course;
mod drafts;
mod effect;
mod guide;
mod helping;
mod hints;
pub mod history;
mod input;
mod making;
mod navigation;
mod notices;
mod play;
mod rating;
mod recall;
mod route;
mod saving;
mod selection;
mod sets;
mod settings;
mod stock;
#[cfg(test)]
mod tests;
pub mod today;
mod tutorial;
mod walkthrough;
mod workbench;

use rand::{Rng, SeedableRng};

pub use self::archive::{Archive, DailyState, Win};
pub use self::backup::{OnDisk, Restore, UndoRestore};
pub use self::comfort::Cue;
pub use self::drafts::KeepDraft;
pub use self::effect::{Answer, Deferred, Effect, Focus, Request, Unanswered, Undelivered};
pub use self::guide::{Guide, Paging};
pub use self::helping::GoOn;
pub use self::hints::{Apply, Hinting, Offer};
pub use self::input::{Input, InputState, Key, Mode};
pub use self::making::{FirstPuzzle, Making};
pub use self::navigation::Navigate;
pub use self::notices::{Cause, Notice, Notify, Prompt};
pub use self::play::{Phase, Playing};
pub use self::rating::ShowRating;
pub use self::route::{LINK, Route, Screen, is_link};
pub use self::saving::Outside;
pub use self::selection::{Selection, stroke};
pub use self::sets::Sets;
pub use self::settings::RelaxGame;
pub use self::tutorial::Tutorial;
pub use self::workbench::{Lens, Workbench};
use crate::engine::generate::Random;
use crate::game::{Day, GameId};
pub use crate::library::Setting;
use crate::library::{Changes, Discarded, Library, Settings, Store};

const DAY_SECONDS: u64 = 86_400;

/// Something that has happened: a tap, a key, a timer, a worker's answer, a change in another tab.
pub trait Msg {
    /// Whether it shows that someone is there.
    const IS_ACTIVITY: bool = true;

    fn handle(self, session: &mut Session);
}

/// What the session may know of the world at the moment of a message.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// From a timer that the system clock does not move.
    pub timer_ms: f64,
    /// Since 1970.
    pub seconds: u64,
    /// How far the player's clock is ahead of UTC.
    pub zone_seconds: i64,
    pub is_hidden: bool,
}

impl Now {
    /// The local date.
    pub const fn day(self) -> Day {
        self.day_of(self.seconds)
    }

    /// That of another moment, by the zone as it is now.
    const fn day_of(self, seconds: u64) -> Day {
        Day((seconds.saturating_add_signed(self.zone_seconds) / DAY_SECONDS) as u16)
    }
}

pub struct Session {
    library: Library,
    settings: Settings,
    /// `None` only until the first puzzle arrives.
    play: Option<play::Play>,
    trail: navigation::RouteStack,
    wish: making::Wish,
    stock: stock::Stock,
    notices: notices::Notices,
    wakefulness: comfort::Wakefulness,
    diary: today::Diary,
    /// What can still be brought back.
    discarded: Vec<Discarded>,
    /// What the last restore has changed, while that can be undone.
    restore: Option<Changes>,
    /// What is to be said of it, once it is on the disk.
    restore_report: Option<crate::words::Message>,
    /// Rises when the library changes behind the screens that show it.
    library_changes: usize,
    /// The game that other tabs have been shown this one to be playing.
    held: Option<GameId>,
    /// The library had no game to open.
    is_first_visit: bool,
    /// The tutorial is on offer.
    is_newcomer: bool,
    /// When storage was last asked again to take what it had refused.
    retried_ms: f64,
    now: Now,
    random: Random,
    effects: Vec<Effect>,
}

/// What was open when a message came.
#[derive(Clone, Copy)]
struct Before {
    had_guide: bool,
    had_card: bool,
    had_dialog: bool,
    wanted_tutorial: bool,
    was_over: bool,
    was_hidden: bool,
}

impl Session {
    /// Opens what `address` says, over the game that was last on screen unless it is a link to another.
    pub fn start(
        store: Box<dyn Store>,
        seed: u64,
        address: Navigate,
        now: Now,
    ) -> (Self, Vec<Effect>) {
        let library = Library::open(store);
        let settings = library.settings();
        let mut session = Self {
            is_newcomer: library.is_unused(),
            library,
            settings,
            play: None,
            trail: navigation::RouteStack::default(),
            wish: making::Wish::Nothing,
            stock: stock::Stock::default(),
            notices: notices::Notices::default(),
            wakefulness: comfort::Wakefulness::default(),
            diary: today::Diary::default(),
            discarded: Vec::new(),
            restore: None,
            restore_report: None,
            library_changes: 0,
            held: None,
            is_first_visit: false,
            retried_ms: 0.0,
            now,
            random: Random::seed_from_u64(seed),
            effects: vec![Effect::ApplySettings(settings)],
        };

        let effects = session.update(address, now);
        (session, effects)
    }

    pub fn update<M: Msg>(&mut self, msg: M, now: Now) -> Vec<Effect> {
        if M::IS_ACTIVITY || now.is_hidden != self.now.is_hidden {
            self.wakefulness.active_ms = now.timer_ms;
        }
        let before = Before {
            had_guide: self.guide().is_some(),
            // A result that shows again after a refused link must not hide the reason.
            had_card: self.has_card() || self.is_opening_link(),
            had_dialog: self.screen().is_some(),
            wanted_tutorial: self.wants_tutorial(),
            was_over: self.phase() == Phase::Over,
            was_hidden: self.now.is_hidden,
        };
        self.keep_held_moves();
        self.count_time(now);
        msg.handle(self);
        self.settle(before)
    }

    /// Draws the consequences that any message may have, so that no handler can forget one.
    fn settle(&mut self, before: Before) -> Vec<Effect> {
        self.leave_tutorial_if_closed();
        self.ensure_game();
        self.follow_settings();
        self.start_or_stop_clock();
        self.show_what_is_held();
        self.settle_trail();
        self.count_listed_steps();
        self.hold_or_release_screen();
        self.end_closed_search();
        self.ask_for_walkthrough();
        self.ask_for_rating();
        self.diary.is_stale |= !before.was_over && self.phase() == Phase::Over;
        self.follow_the_date(before.was_hidden);
        self.is_newcomer &= self.phase() != Phase::Over;
        if self.wants_tutorial() && !before.wanted_tutorial {
            self.defer(Deferred::Tutorial(Tutorial::Begin));
        }
        if before.had_guide && self.guide().is_none() {
            // Whatever else has asked for the focus comes later, and so gets it.
            self.effects.insert(0, Effect::Focus(Focus::BoardIfInGuide));
        }
        if !before.had_card && self.has_card() {
            self.make_notices_wait();
        }
        if before.had_dialog && self.screen().is_none() {
            self.offer_discarded();
        }
        self.settle_notices();
        std::mem::take(&mut self.effects)
    }

    fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn defer(&mut self, msg: Deferred) {
        self.emit(Effect::Defer(msg));
    }

    fn new_id(&mut self) -> GameId {
        GameId::from_random(self.random.next_u64())
    }
}
