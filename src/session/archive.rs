//! What the screens may learn from the library, and ask of it. Nothing else reaches it.
//!
//! Reading takes `&mut`, because it sets aside whatever it finds damaged.

use super::{Cause, Msg, Route, Session};
use crate::engine::generate::Order;
use crate::engine::grid::Puzzle;
use crate::engine::logic::Level;
use crate::game::{Daily, Day, Game, GameId, Origin, Status};
use crate::jobs::Opened;
use crate::library::{Discardable, Records};
use crate::words::{self, Message, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Archive {
    /// Puts a stored game on screen.
    Open(GameId),
    /// Begins a finished game's puzzle afresh.
    Replay(GameId),
    /// It happens at once, and can be undone until its notice is dismissed or the page is left.
    Discard(Discardable),
    BringBack(Discardable),
    /// Begins a puzzle that Custom has made.
    BeginCustom(Order, Puzzle),
    Import(Box<Opened>),
}

impl Msg for Archive {
    fn handle(self, session: &mut Session) {
        session.save_time();
        match self {
            Self::Open(id) => {
                if let Some(game) = session.library.game(id) {
                    session.resume(game);
                }
            }
            Self::Replay(id) => {
                if let Some(game) = session.library.game(id) {
                    let replay = session.library.replay(&game);
                    session.begin(replay);
                }
            }
            Self::Discard(id) => {
                // The notice returns, with the new count, once the list has closed.
                session.withdraw(Cause::Discarded);
                session.notices.has_new_discard = true;
                session
                    .discarded
                    .extend(session.library.discard(id, session.now.seconds));
            }
            Self::BringBack(id) => {
                if let Some(place) = session.discarded.iter().rposition(|gone| gone.id() == id) {
                    session.library.bring_back(session.discarded.remove(place));
                }
            }
            Self::BeginCustom(order, puzzle) => session.begin_generated(order, puzzle),
            Self::Import(opened) => session.take_up(&opened),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Unopened,
    UnderWay,
    Lost,
    Solved,
}

/// How a win stands among the player's others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// It has just happened, and is not being looked at again.
    pub is_fresh: bool,
    pub is_record: bool,
    pub usual_seconds: Option<u64>,
    /// For a daily, while there is one.
    pub streak: Option<usize>,
}

impl Session {
    /// For the game on screen, if it is won.
    pub fn win(&mut self) -> Option<Win> {
        let records = self.library.records();
        let game = self.game().filter(|game| game.status() == Status::Won)?;
        let is_daily = matches!(game.origin(), Origin::Daily(..));
        Some(Win {
            is_fresh: self.sweep().is_some(),
            is_record: records.is_record(game),
            usual_seconds: records.usual_seconds_before(game),
            streak: Some(records.streak(self.now.day())).filter(|&days| is_daily && days > 0),
        })
    }

    /// Other than the one on screen, the latest first.
    pub fn unfinished_games(&mut self, most: usize) -> Vec<Game> {
        let on_screen = self.game().map(Game::id);
        let games = self.library.latest_games();
        let others = games.filter(|game| !game.is_over() && Some(game.id()) != on_screen);
        others.take(most).collect()
    }

    /// The latest first.
    pub fn past_games(&mut self) -> Vec<Game> {
        let mut games = self.library.latest_games().collect::<Vec<_>>();
        games.retain(Game::is_over);
        games
    }

    /// The finished game that Review is about: one of the past, or else the one on screen.
    pub fn reviewed_game(&mut self) -> Option<Game> {
        let game = match self.route() {
            Some(Route::PastGame(id)) => self.library.game(id),
            _ => self.game().cloned(),
        };
        game.filter(Game::is_over)
    }

    pub fn is_discarded(&self, id: Discardable) -> bool {
        self.discarded.iter().any(|gone| gone.id() == id) && !self.library.has(id)
    }

    /// Changes whenever what a screen has read from the library may have gone stale, as it does at midnight.
    pub const fn library_version(&self) -> (usize, Day) {
        (self.library_changes, self.now.day())
    }

    pub(super) const fn note_library_change(&mut self) {
        self.library_changes += 1;
        self.diary.is_stale = true;
    }

    pub fn records(&self) -> std::sync::Arc<Records> {
        self.library.records()
    }

    /// `solved` is what the records say.
    pub fn daily_state(&mut self, daily: Daily, solved: &[Daily]) -> DailyState {
        match self.library.daily_game(daily).map(|game| game.status()) {
            _ if solved.contains(&daily) => DailyState::Solved,
            Some(Status::Won) => DailyState::Solved,
            Some(Status::Lost) => DailyState::Lost,
            Some(Status::Playing | Status::Paused) => DailyState::UnderWay,
            None => DailyState::Unopened,
        }
    }

    /// Where the Daily screen opens: at a daily of today that is under way, else at the last one solved.
    pub fn daily_level(&mut self, today: Day, solved: &[Daily]) -> Level {
        let mut of_today = Daily::all_of(today);
        let begun = of_today.find(|&daily| self.daily_state(daily, solved) == DailyState::UnderWay);
        let latest = begun.or(solved.last().copied()).map(|daily| daily.level);
        latest.or(self.settings.order.level).unwrap_or(Level::One)
    }

    /// What the finished game on screen means for the best time.
    pub fn verdict(&mut self) -> Option<Message> {
        let game = &self.play.as_ref()?.game;
        if game.status() == Status::Lost {
            let clash = game
                .last_move_cell()
                .and_then(|cell| words::shown_clash(cell, game));
            return Some(say!(third_mistake).then(clash));
        }
        if let Some(reason) = game.no_record() {
            return Some(words::no_record(reason));
        }
        let records = self.library.records();
        let (of_grade, of_level) = (game.category().at(None), game.category());
        let grade_best = records.best_seconds_before(game, of_grade);
        let for_grade = words::against_best(game.seconds(), grade_best, of_grade);
        if of_level == of_grade || grade_best.is_none() {
            return Some(for_grade);
        }
        let level_best = records.best_seconds_before(game, of_level);
        // A record for the grade is one for the level too, which is news only if it is the first.
        if grade_best.is_some_and(|best| game.seconds() < best) {
            let first = || say!(first_for_level, level = words::category(of_level));
            return Some(for_grade.then(level_best.is_none().then(first)));
        }
        let for_level = words::against_best(game.seconds(), level_best, of_level);
        Some(for_level.then((level_best != grade_best).then_some(for_grade)))
    }
}
