//! The game on screen: opening it, and moving in it.

use super::hints::Asked;
use super::making::Wish;
use super::rating::Rating;
use super::saving::Holder;
use super::{
    Cause, Deferred, Effect, Focus, Guide, InputState, Mode, Msg, Route, Screen, Selection,
    Session, Tutorial, Workbench,
};
use crate::engine::grid::{Cell, CellSet};
use crate::game::{Action, Event, Game, Refusal, Rules, Status};
use crate::words::{self, Message, say};

/// Outlasts the animation in `board.css`.
const SWEEP_MS: f64 = 1100.0;

/// A game, with all that lasts only as long as it is on screen.
pub(super) struct Play {
    pub game: Game,
    pub holder: Holder,
    pub input: InputState,
    /// The cells that have just been completed with the one that did it, and when their animation is over.
    pub sweep: Option<(Selection, f64)>,
    pub line: Option<Message>,
    /// It shows while its route is open.
    pub guide: Option<Guide>,
    pub hint_asked: Option<Asked>,
    pub rating: Rating,
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            holder: Holder::this_tab(),
            input: InputState::default(),
            sweep: None,
            line: None,
            guide: None,
            hint_asked: None,
            rating: Rating::Unasked,
        }
    }
}

/// What the board is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first puzzle has not arrived, or a link's has not.
    Empty,
    Playing,
    Paused,
    /// Another tab has taken over this game.
    Elsewhere,
    Over,
    Solution,
}

impl Phase {
    /// Whether the board is put away until the player resumes.
    pub const fn is_covered(self) -> bool {
        matches!(self, Self::Paused | Self::Elsewhere)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Playing {
    Undo,
    Redo,
    Rewind,
    FillNotes,
    TogglePause,
    /// Asks first, unless the game is over.
    AskToRestart,
    Restart,
    ContinueRelaxed,
    /// In an unfinished game it asks first, once.
    ToggleSolution,
    ShowSolution,
}

impl Msg for Playing {
    fn handle(self, session: &mut Session) {
        let is_over = session.shown_game().is_some_and(Game::is_over);
        match self {
            Self::Undo if session.is_connecting() => {
                session.defer(Deferred::Workbench(Workbench::UndoConnector))
            }
            Self::Undo => _ = session.act(Action::Undo),
            Self::Redo => _ = session.act(Action::Redo),

            Self::Rewind => _ = session.act(Action::Rewind),
            Self::FillNotes => {
                _ = session.act(Action::FillNotes(session.settings.candidate_mark()))
            }
            Self::TogglePause if session.phase().is_covered() => session.uncover(),
            Self::TogglePause => session.pause(),
            Self::AskToRestart if !is_over => session.show(Screen::Restart),
            Self::AskToRestart | Self::Restart => session.restart(),
            Self::ContinueRelaxed => session.continue_relaxed(),
            Self::ToggleSolution if session.phase() == Phase::Solution => {
                session.navigate(|session| session.trail.close(Route::Solution));
            }
            Self::ToggleSolution
                if !is_over && !session.game().is_some_and(Game::solution_seen) =>
            {
                session.show(Screen::AskSolution);
            }
            Self::ToggleSolution | Self::ShowSolution => session.show_solution(),
        }
    }
}

impl Session {
    /// The game that the page shows: none while a link is being opened.
    pub fn shown_game(&self) -> Option<&Game> {
        self.game().filter(|_| self.phase() != Phase::Empty)
    }

    pub fn game(&self) -> Option<&Game> {
        Some(&self.play.as_ref()?.game)
    }

    pub fn phase(&self) -> Phase {
        let Some(play) = self.play.as_ref().filter(|_| !self.is_opening_link()) else {
            return Phase::Empty;
        };
        match (play.game.status(), &play.holder) {
            _ if self.trail.has(Route::Solution) => Phase::Solution,
            (Status::Won | Status::Lost, _) => Phase::Over,
            (_, Holder::AnotherTab { .. }) => Phase::Elsewhere,
            (Status::Paused, _) | (_, Holder::Nobody) => Phase::Paused,
            (Status::Playing, _) => Phase::Playing,
        }
    }

    /// The cells that are being swept, and the one that the sweep starts from.
    pub fn sweep(&self) -> Option<Selection> {
        let (sweep, ends_ms) = self.play.as_ref()?.sweep?;
        (self.now.timer_ms < ends_ms).then_some(sweep)
    }

    /// Turns to a game that has not been played yet.
    pub(super) fn begin(&mut self, game: Game) {
        self.turn_to(game);
        self.prepare_run();
    }

    /// Turns to a game from the library, ready for a move.
    pub(super) fn resume(&mut self, game: Game) {
        self.turn_to(game);
        if self.phase().is_covered() {
            self.uncover();
        }
        if self
            .game()
            .is_some_and(|game| game.is_untouched() && game.attempt().elapsed_ms == 0)
        {
            self.prepare_run();
        }
    }

    fn turn_to(&mut self, game: Game) {
        self.trail.close_all();
        self.withdraw(Cause::Failure);
        self.withdraw(Cause::Confirmation);
        self.put_on_screen(game);
        self.emit(Effect::Focus(Focus::BoardIfByKeyboard));
    }

    /// The game before stays in the library, unless it was only glanced at.
    pub(super) fn put_on_screen(&mut self, game: Game) {
        self.save_time();
        self.set_wish(Wish::Nothing);
        self.announce(words::game_opened(&game));
        let is_over = game.is_over();
        if is_over {
            // Looking at a finished game does not make it recent, but a full store may have refused its result.
            self.library.record(&game);
        }
        match self.play.replace(Play::new(game)) {
            Some(before) => {
                self.drop_if_skipped(&before);
                self.stock_up();
            }
            None => self.emit(Effect::LoadTheRest),
        }
        if !is_over {
            self.save();
            self.recall_if_needed();
        }
        self.restore_mode();
        self.keep_place();
    }

    fn drop_if_skipped(&mut self, Play { game, holder, .. }: &Play) {
        let is_left = self.game().is_some_and(|now| now.id() != game.id());
        if is_left && game.was_skipped() && matches!(holder, Holder::ThisTab { .. }) {
            // A tab that has slept has not heard of the moves that another has made since.
            if self
                .library
                .game(game.id())
                .is_some_and(|stored| stored.was_skipped())
            {
                self.library.drop_game(game.id());
            }
        }
    }

    /// Sets a fresh run up as the settings ask.
    pub(super) fn prepare_run(&mut self) {
        self.change(Action::PlayBy(self.settings.rules()));
    }

    /// Applies an action and saves, without a word.
    pub(super) fn change(&mut self, action: Action) {
        self.change_game(&|game| game.apply(action));
    }

    /// The same for any change. `None` if this tab has no game that it may change.
    pub(super) fn change_game<T>(
        &mut self,
        change: &dyn Fn(&mut Game) -> Result<T, Refusal>,
    ) -> Option<Result<T, Refusal>> {
        self.shown_game()?;
        let outcome = change(self.own_game()?);
        if outcome.is_ok() {
            self.save();
        }
        self.own_game().map(|_| outcome)
    }

    /// Makes a move that is no [`Action`], or says why not. The caller says what happened.
    pub(super) fn edit(&mut self, edit: &dyn Fn(&mut Game) -> Result<(), Refusal>) -> bool {
        self.attempt(&|game| edit(game).map(|()| None)).is_some()
    }

    fn attempt(
        &mut self,
        change: &dyn Fn(&mut Game) -> Result<Option<Event>, Refusal>,
    ) -> Option<Option<Event>> {
        let board = self
            .shown_game()
            .filter(|_| self.phase() != Phase::Solution)?
            .board();
        let event = self
            .change_game(change)?
            .map_err(|refusal| self.refuse(refusal))
            .ok()?;
        self.keep_guide_through(event, self.game()?.board() == board);
        self.withdraw(Cause::Failure);
        Some(event)
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        if let Some(reason) = words::refusal(refusal) {
            self.say(reason);
        }
    }

    pub fn can_undo(&self) -> bool {
        let can = |game: &Game| game.can_undo() || self.is_connecting() && game.has_connectors();
        self.game().is_some_and(can)
    }

    /// While links are being drawn, Undo and Erase act on those.
    pub fn is_connecting(&self) -> bool {
        matches!(self.input().mode, Mode::Connector(_))
    }

    /// Applies an action, saves, and says what happened.
    pub(super) fn act(&mut self, action: Action) -> Option<Event> {
        let event = self.attempt(&|game| game.apply(action).map(Some))??;
        if let Event::Undone(cell)
        | Event::Redone(cell)
        | Event::Rewound(cell, _)
        | Event::Revealed(cell, _) = event
        {
            self.select(Selection::only(cell));
            self.emit(Effect::Focus(Focus::CursorIfOnBoard));
        }
        if let Event::Entered(cell, _) | Event::Revealed(cell, _) = event {
            self.reward(cell);
        }
        self.tell_of(event);
        self.after_move(event);
        if self.tutorial().is_some() {
            self.defer(Deferred::Tutorial(Tutorial::Follow));
        }
        Some(event)
    }

    fn tell_of(&mut self, event: Event) {
        let Some(game) = self.game() else { return };
        let (sentence, is_over) = (words::event(event, game), game.is_over());
        let is_news = game.is_full_but_unsolved()
            || matches!(event, Event::Entered(cell, _) if game.shown_clash_of(cell).is_some())
            || matches!(
                event,
                Event::Mistake(..) | Event::Checked | Event::Rewound(..) | Event::RulesChanged
            );
        self.set_line(is_news.then(|| sentence.clone()));
        self.announce(sentence);
        if is_over && event != Event::SolutionSeen {
            self.emit(Effect::Focus(Focus::Result));
        }
    }

    /// Sweeps over what this cell has completed.
    fn reward(&mut self, cursor: Cell) {
        let Some(play) = &mut self.play else { return };
        let is_won = play.game.status() == Status::Won;
        let units = play.game.complete_units(cursor);
        let completed = units
            .iter()
            .fold(CellSet::EMPTY, |cells, unit| cells | unit.cells());
        let cells = if is_won { CellSet::ALL } else { completed };
        if !cells.is_empty() {
            play.sweep = Some((Selection { cursor, cells }, self.now.timer_ms + SWEEP_MS));
        }
        if is_won {
            play.input.selection.cells = CellSet::EMPTY;
            if self.library.records().wins().take(2).count() == 1 {
                self.emit(Effect::AskToPersist);
            }
        }
    }

    fn pause(&mut self) {
        if self.act(Action::Pause).is_some() {
            self.emit(Effect::Focus(Focus::Resume));
        }
    }

    fn uncover(&mut self) {
        self.take_over();

        if self.phase() == Phase::Paused && self.act(Action::Resume).is_some() {
            let cell = words::cell(self.input().selection.cursor);
            self.announce(say!(resumed).then(say!(cursor_is_at, cell)));
        }
        self.emit(Effect::Focus(Focus::Board));
    }

    fn restart(&mut self) {
        self.stop_waiting();
        self.trail.close_all();
        self.take_over();
        match self.shown_game().cloned() {
            // A win stays among the past games.
            Some(won) if won.status() == Status::Won => {
                let replay = self.library.replay(&won);
                self.put_on_screen(replay);
            }
            _ => _ = self.act(Action::Restart),
        }
        self.prepare_run();
        self.emit(Effect::Focus(Focus::Board));
    }

    fn continue_relaxed(&mut self) {
        self.stop_waiting();
        self.take_over();
        self.act(Action::PlayBy(Rules::Relaxed));
        self.emit(Effect::Focus(Focus::Board));
    }

    fn show_solution(&mut self) {
        self.stop_waiting();
        self.trail.close_all();
        self.take_over();
        if self.act(Action::SeeSolution).is_some() {
            self.trail.open(Route::Solution);
            self.emit(Effect::Focus(Focus::Solution));
        }
    }
}
