//! The game on screen as the library has it: timing it, saving it, and sharing it with other tabs.

use crate::game::{Clock, Game};
use crate::session::{Context, Effect};

/// How much play time a killed page may lose.
const SECONDS_BETWEEN_SAVES: u64 = 5;
/// How often a tab that has given way sees whether the other is still there.
const HOLDER_CHECK_MS: f64 = 1000.0;

pub struct SavedGame {
    game: Game,
    holder: Holder,
    /// Another version has taken the game's place.
    is_replaced: bool,
}

/// Of the tabs that show one game, the one that saved last plays it and counts its time.
enum Holder {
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
    Unsaved,
}

impl Holder {
    fn this_tab() -> Self {
        Self::ThisTab {
            clock: Clock::default(),
            has_unsaved_time: false,
        }
    }
}

impl SavedGame {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            holder: Holder::this_tab(),
            is_replaced: false,
        }
    }

    pub const fn unsaved(game: Game) -> Self {
        Self {
            game,
            holder: Holder::Unsaved,
            is_replaced: false,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game, if this tab may change it.
    pub fn own(&mut self) -> Option<&mut Game> {
        (!self.is_elsewhere() && !self.is_abandoned()).then_some(&mut self.game)
    }

    pub const fn is_elsewhere(&self) -> bool {
        matches!(self.holder, Holder::AnotherTab { .. })
    }

    pub const fn is_abandoned(&self) -> bool {
        matches!(self.holder, Holder::Nobody)
    }

    pub fn take_is_replaced(&mut self) -> bool {
        std::mem::take(&mut self.is_replaced)
    }

    /// Adds the time played since the last message.
    pub fn count_time(&mut self, cx: &mut Context) {
        let Holder::ThisTab {
            clock,
            has_unsaved_time,
        } = &mut self.holder
        else {
            return;
        };
        let period = self.game.seconds() / SECONDS_BETWEEN_SAVES;
        let passed = clock.read(cx.now.timer_ms, false);
        self.game.add_time(passed);
        *has_unsaved_time |= passed > 0;
        if self.game.seconds() / SECONDS_BETWEEN_SAVES != period {
            self.save(cx);
        }
    }

    pub fn run_clock(&mut self, is_running: bool, cx: &mut Context) {
        match &mut self.holder {
            Holder::ThisTab { clock, .. } if is_running => _ = clock.read(cx.now.timer_ms, true),
            _ => self.save_time(cx),
        }
    }

    /// Moves are saved as they are made, so afterwards the library has the whole game.
    pub fn save_time(&mut self, cx: &mut Context) {
        if let Holder::ThisTab {
            has_unsaved_time: true,
            ..
        } = self.holder
        {
            self.save(cx);
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        let Holder::ThisTab {
            has_unsaved_time, ..
        } = &mut self.holder
        else {
            return;
        };
        *has_unsaved_time = false;
        if let Err(newer) = cx.library.save(&mut self.game, cx.now.seconds) {
            self.give_way_to(*newer, cx);
        }
    }

    /// Once another game is on screen.
    pub fn drop_if_skipped(&self, cx: &mut Context) {
        // A tab that has slept has not heard of the moves that another has made since.
        let is_skipped =
            self.game.was_skipped() && self.stored(cx).is_some_and(|stored| stored.was_skipped());
        if is_skipped && matches!(self.holder, Holder::ThisTab { .. }) {
            cx.library.drop_game(self.game.id());
        }
    }

    /// Plays on from wherever the game has got to, and lets any other tab know.
    pub fn take_over(&mut self, cx: &mut Context) {
        if self.own().is_some() {
            return;
        }
        self.catch_up(cx);
        self.holder = Holder::this_tab();
        if !self.game.is_over() {
            self.save(cx);
        }
    }

    /// Takes on the library's version, if that is the newer.
    pub fn catch_up(&mut self, cx: &Context) {
        if let Some(newer) = self
            .stored(cx)
            .filter(|stored| stored.is_ahead_of(&self.game))
        {
            self.replace(newer);
        }
    }

    /// The same, even if it is the older.
    pub fn reload(&mut self, cx: &Context) {
        if let Some(stored) = self.stored(cx).filter(|stored| *stored != self.game) {
            self.replace(stored);
        }
    }

    /// `stored` is this game as it was last saved, perhaps under a new id.
    pub fn play_on_in(&mut self, mut stored: Game, cx: &mut Context) {
        stored.add_time(
            self.game
                .attempt()
                .elapsed_ms
                .saturating_sub(stored.attempt().elapsed_ms),
        );
        self.game = stored;
        self.save(cx);
    }

    pub fn hear_of_save(&mut self, cx: &mut Context) {
        match self.stored(cx) {
            // The other tab saved before it had seen this one's latest moves.
            Some(stored) if self.game.is_ahead_of(&stored) => self.save(cx),
            // Unless the news came late, and this tab has saved since.
            Some(stored) if !cx.library.holds_last_save(stored.id()) => {
                self.give_way_to(stored, cx)
            }
            _ => {}
        }
    }

    pub fn give_way_to(&mut self, theirs: Game, cx: &Context) {
        self.replace(theirs);
        self.holder = Holder::AnotherTab {
            known_ms: cx.now.timer_ms,
        };
    }

    pub fn check_on_other_tab(&mut self, cx: &mut Context) {
        if let Holder::AnotherTab { known_ms } = &mut self.holder
            && cx.now.timer_ms - *known_ms >= HOLDER_CHECK_MS
        {
            *known_ms = cx.now.timer_ms;
            cx.emit(Effect::AskIfHeld(self.game.id()));
        }
    }

    pub const fn hear_of_release(&mut self) {
        if self.is_elsewhere() {
            self.holder = Holder::Nobody;
        }
    }

    fn stored(&self, cx: &Context) -> Option<Game> {
        cx.library.game(self.game.id())
    }

    fn replace(&mut self, game: Game) {
        (self.game, self.is_replaced) = (game, true);
    }
}
