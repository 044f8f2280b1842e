//! Getting the next game: from the stock made ahead, from a search on the spot, or from a link.

use rand::Rng;

use super::{Answer, Cause, Effect, Msg, Request, Screen, Session};
use crate::engine::generate::{FIRST_ORDER, Order, Progress};
use crate::engine::grid::Puzzle;
use crate::engine::logic::Level;
use crate::game::{Daily, Game, Origin};
use crate::jobs::{Generate, Generated, OpenLink, Opened};
use crate::words::{self, Message, say};

/// The game that the player is waiting for. An answer to any other job comes too late.
#[derive(Default)]
pub(super) enum Wish {
    #[default]
    Nothing,
    /// The last wish failed. An empty page tries again only when the player does something.
    Failed,
    /// The same, for a link that no worker has answered. It stays in the address.
    FailedLink(OpenLink),
    /// From the small worker that starts with the page.
    FirstPuzzle,
    Search(Generate, Progress, Purpose),
    Link(OpenLink),
    /// Its game has been dropped, but this release might make a different puzzle for the day.
    KeptDaily(OpenLink, Daily),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    FirstGame,
    NewGame,
    Daily(Daily),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Making {
    /// As the settings order it.
    NewGame,
    /// Another like the game on screen.
    NextPuzzle,
    Cancel,
    Daily(Daily),
    /// The page has time to spare.
    StockUp,
}

impl Msg for Making {
    fn handle(self, session: &mut Session) {
        match self {
            Self::NewGame => session.new_game(session.settings.order),
            Self::NextPuzzle => match session.game().map(Game::origin) {
                Some(Origin::Generated(order)) if order.is_custom() => session.show(Screen::Custom),
                Some(Origin::Generated(order)) if order.check().is_ok() => session.new_game(order),
                Some(Origin::Daily(..)) => session.show(Screen::Daily),
                Some(Origin::Generated(_) | Origin::Imported | Origin::Helped) | None => {
                    session.new_game(session.settings.order)
                }
            },
            Self::Cancel => session.stop_waiting(),
            Self::Daily(daily) => session.open_daily(daily),
            Self::StockUp => {
                session.stock_up();
                // Parsed now, a long list of results need not hold up a move.
                session.library.records();
            }
        }
    }
}

/// `None` if the small worker did not start, or failed.
pub struct FirstPuzzle(pub Option<Puzzle>);

impl Msg for FirstPuzzle {
    fn handle(self, session: &mut Session) {
        match (&session.wish, self.0) {
            (Wish::FirstPuzzle, Some(puzzle)) => session.begin_first(puzzle),
            (Wish::FirstPuzzle, None) => session.search(FIRST_ORDER, Purpose::FirstGame),
            _ => {}
        }
    }
}

impl Msg for Answer<Generate> {
    fn handle(self, session: &mut Session) {
        if session.stock.awaits(&self.job) {
            return session.hear_of_stock(self);
        }
        let Wish::Search(ref awaited, _, purpose) = session.wish else {
            return;
        };
        if *awaited != self.job {
            return;
        }
        match (self.reply, purpose) {
            (Ok(Generated::Going(progress)), _) => session.await_slice(self.job, progress, purpose),
            (Ok(Generated::Done(puzzle) | Generated::Example(puzzle)), Purpose::FirstGame) => {
                session.begin_first(puzzle)
            }
            (Ok(Generated::Done(puzzle) | Generated::Example(puzzle)), Purpose::NewGame) => {
                session.begin_generated(self.job.0, puzzle)
            }
            (Ok(Generated::Done(puzzle) | Generated::Example(puzzle)), Purpose::Daily(daily)) => {
                session.begin_fresh_daily(daily, Some(daily.level), puzzle)
            }
            (Err(reason), Purpose::Daily(_)) => session.fail_daily(reason),
            (Err(reason), Purpose::FirstGame | Purpose::NewGame) => {
                session.wish = Wish::Failed;
                session.trail.close_dialog();
                session.notify(reason, Cause::NoGame);
            }
        }
    }
}

impl Msg for Answer<OpenLink> {
    fn handle(self, session: &mut Session) {
        match (&session.wish, self.reply) {
            (Wish::Link(awaited) | Wish::KeptDaily(awaited, _), _) if *awaited != self.job => {}
            (Wish::Link(_), Ok(Ok(opened))) => session.take_up(&opened),
            (Wish::Link(_), Ok(Err(reason))) => {
                session.set_wish(Wish::Nothing);
                session.notify(say!(link_refused, reason), Cause::Failure);
            }
            (_, Err(reason)) => session.fail_link(self.job, reason),
            (&Wish::KeptDaily(_, daily), Ok(Ok(opened))) => {
                let level = opened.challenge.and_then(|challenge| challenge.level);
                session.begin_daily_again(daily, level, opened.puzzle)
            }
            (Wish::KeptDaily(..), Ok(Err(reason))) => session.fail_daily(reason),
            _ => {}
        }
    }
}

impl Session {
    /// How the search for the next game is getting on, while there is one.
    pub fn progress(&self) -> Option<Progress> {
        match self.wish {
            Wish::FirstPuzzle => Some(Progress::default()),
            Wish::Search(_, progress, _) => Some(progress),
            Wish::Nothing
            | Wish::Failed
            | Wish::FailedLink(_)
            | Wish::Link(_)
            | Wish::KeptDaily(..) => None,
        }
    }

    pub const fn is_making_new_game(&self) -> bool {
        matches!(self.wish, Wish::Search(.., Purpose::NewGame))
    }

    /// Whoever turns to something else no longer waits for a game that they chose. A link was not chosen here, and an
    /// empty page needs its first puzzle.
    pub(super) fn stop_waiting(&mut self) {
        match self.wish {
            Wish::Link(_)
            | Wish::FailedLink(_)
            | Wish::FirstPuzzle
            | Wish::Search(.., Purpose::FirstGame) => {}
            Wish::Nothing | Wish::Failed | Wish::Search(..) | Wish::KeptDaily(..) => {
                self.wish = Wish::Nothing
            }
        }
    }

    pub(super) const fn is_opening_link(&self) -> bool {
        matches!(self.wish, Wish::Link(_))
    }

    pub(super) const fn has_failed_wish(&self) -> bool {
        matches!(self.wish, Wish::Failed | Wish::FailedLink(_))
    }

    /// A link that gives way to another wish leaves the address.
    pub(super) fn set_wish(&mut self, wish: Wish) {
        if let Wish::Link(_) | Wish::FailedLink(_) = std::mem::replace(&mut self.wish, wish) {
            self.emit(Effect::ClearLink);
        }
    }

    /// A page that was opened by a link then gets the game that it would have had without.
    pub(super) fn give_up_wish(&mut self) {
        self.withdraw(Cause::NoGame);
        if matches!(self.wish, Wish::FailedLink(_)) {
            self.set_wish(Wish::Nothing);
        }
    }

    pub(super) fn try_again(&mut self) {
        match &self.wish {
            Wish::FailedLink(OpenLink(text)) => self.open_link(&text.clone()),
            _ => self.new_game(self.settings.order),
        }
    }

    /// An empty page that waits for nothing gets the game that was last on screen, or else a first puzzle.
    pub(super) fn ensure_game(&mut self) {
        if self.play.is_some() || !matches!(self.wish, Wish::Nothing) {
            return;
        }
        match self.library.current() {
            Some(game) => self.put_on_screen(game),
            None => {
                (self.wish, self.is_first_visit) = (Wish::FirstPuzzle, true);
                self.emit(Effect::TakeFirstPuzzle);
            }
        }
    }

    pub(super) fn new_game(&mut self, order: Order) {
        match self.stock.take(order) {
            Some(puzzle) => self.begin_generated(order, puzzle),
            None => self.search(order, Purpose::NewGame),
        }
    }

    pub(super) fn open_link(&mut self, text: &str) {
        let job = OpenLink(text.to_owned());
        self.wish = Wish::Link(job.clone());
        self.emit(Effect::Ask(Request::OpenLink(job)));
    }

    /// No worker has answered.
    pub(super) fn fail_link(&mut self, job: OpenLink, reason: Message) {
        match &self.wish {
            Wish::Link(awaited) if *awaited == job => {
                self.wish = Wish::FailedLink(job);
                self.notify(say!(link_refused, reason), Cause::NoGame);
            }
            Wish::KeptDaily(awaited, _) if *awaited == job => self.fail_daily(reason),
            _ => {}
        }
    }

    pub(super) fn take_up(&mut self, opened: &Opened) {
        self.save_time();
        match opened.challenge {
            Some(challenge) => self.take_up_challenge(opened, challenge),
            None => self.take_up_import(opened),
        }
    }

    /// Resumes a puzzle from elsewhere if it is under way, and otherwise begins it.
    pub(super) fn take_up_import(
        &mut self,
        Opened {
            puzzle,
            grade,
            position,
            ..
        }: &Opened,
    ) {
        let fresh =
            Game::new(self.new_id(), Origin::Imported, *puzzle, *grade).with_position(position);
        match self.library.under_way(&fresh) {
            Some(game) => self.resume(game),
            None => {
                let game = self.library.in_light_of_past(fresh);
                self.begin(game);
            }
        }
    }

    pub(super) fn begin_generated(&mut self, order: Order, puzzle: Puzzle) {
        let game = self.generated_game(order, puzzle);
        self.begin(game);
    }

    /// Nobody asked for it, so whatever is open stays open.
    fn begin_first(&mut self, puzzle: Puzzle) {
        let game = self.generated_game(FIRST_ORDER, puzzle);
        self.put_on_screen(game);
        self.prepare_run();
    }

    fn generated_game(&mut self, order: Order, puzzle: Puzzle) -> Game {
        Game::new(self.new_id(), Origin::Generated(order), puzzle, order.grade)
    }

    fn search(&mut self, order: Order, purpose: Purpose) {
        let seed = match purpose {
            Purpose::Daily(daily) => daily.seed(),
            Purpose::FirstGame | Purpose::NewGame => self.random.next_u64(),
        };
        self.await_slice(Generate(order, seed), Progress::default(), purpose);
    }

    fn await_slice(&mut self, job: Generate, progress: Progress, purpose: Purpose) {
        self.set_wish(Wish::Search(job.clone(), progress, purpose));
        self.emit(Effect::Ask(Request::Generate(job)));
    }

    fn open_daily(&mut self, daily: Daily) {
        self.notices.outcome = None;
        self.save_time();
        if let Some(game) = self.library.daily_game(daily) {
            self.resume(game);
        } else if let Some(givens) = self.library.daily_givens(daily) {
            // The worker tells whether it has that level, as a daily of the first release may not.
            let job = OpenLink(daily.fragment(&givens));
            self.set_wish(Wish::KeptDaily(job.clone(), daily));
            self.emit(Effect::Ask(Request::OpenLink(job)));
        } else {
            self.search(daily.order(), Purpose::Daily(daily));
        }
    }

    pub(super) fn begin_fresh_daily(&mut self, daily: Daily, level: Option<Level>, puzzle: Puzzle) {
        self.library.keep_daily_givens(daily, puzzle.givens());
        // A friend's link may have brought this very puzzle.
        let is_known = self.library.games_of(&puzzle).next().is_some();
        self.begin_daily(daily.game_at(level, puzzle, is_known.into()));
    }

    pub(super) fn begin_daily_again(&mut self, daily: Daily, level: Option<Level>, puzzle: Puzzle) {
        let records = self.library.records();
        let last_attempt = records.last_attempt(daily.id()).unwrap_or(0);
        self.begin_daily(daily.game_at(level, puzzle, last_attempt.saturating_add(1)));
        if records.solved_dailies().contains(&daily) {
            self.say(words::daily_solved_before());
        }
    }

    fn begin_daily(&mut self, fresh: Game) {
        // Another tab may have begun it meanwhile.
        match self.library.game(fresh.id()) {
            Some(game) => self.resume(game),
            None => self.begin(fresh),
        }
    }

    fn fail_daily(&mut self, reason: Message) {
        self.wish = Wish::Failed;
        self.notices.outcome = Some(Err(reason));
    }
}
