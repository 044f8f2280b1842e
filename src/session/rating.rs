//! The puzzle's rating and hardest technique. They give much away, so in mid-game they wait until they are asked for.

use super::play::Play;
use super::task::{Report, Task};
use super::{Context, Msg, Phase, Response, Screen, Session, Worker};
use crate::engine::grid::Puzzle;
use crate::game::GameId;
use crate::jobs::{Describe, Description};
use crate::words::Message;

#[derive(Default)]
pub(super) struct Rating {
    subject: Option<(GameId, Puzzle)>,
    state: State,
    /// It runs only while the rating shows.
    search: Task<Describe>,
}

#[derive(Default)]
enum State {
    #[default]
    Unasked,
    /// With how far the search has come.
    Wanted(Option<Message>),
    Failed,
    Known(Description),
}

pub struct ShowRating;

impl Msg for ShowRating {
    fn handle(self, Session { rating, .. }: &mut Session) {
        if rating.is_hidden() {
            rating.state = State::Wanted(None);
        }
    }
}

impl Rating {
    pub fn follow(&mut self, play: &Play) {
        let subject = Some((play.game().id(), *play.game().puzzle()));
        if self.subject != subject {
            *self = Self {
                subject,
                ..Self::default()
            };
        }
    }

    pub fn use_idle_time(&mut self, play: &Play, cx: &mut Context) {
        let is_over = play.phase(&cx.routes) == Phase::Over;
        if is_over && matches!(self.state, State::Unasked) {
            self.state = State::Wanted(None);
        }
        if !is_over && cx.routes.screen() != Some(Screen::Menu) {
            self.search.cancel();
        } else if matches!(self.state, State::Wanted(_)) && !self.search.is_running() {
            self.search = Task::start(Describe(*play.game().puzzle()), Worker::Ratings, cx);
        }
    }

    pub fn hear(&mut self, response: &Response, cx: &mut Context) {
        self.state = match self.search.hear(response, cx) {
            Some(Report::Going(progress)) => State::Wanted(Some(progress)),
            Some(Report::Done(description)) => State::Known(description),
            Some(Report::Failed(_)) => State::Failed,
            None => return,
        };
    }

    pub fn forget_failure(&mut self) {
        if matches!(self.state, State::Failed) {
            self.state = State::Unasked;
        }
    }

    const fn is_hidden(&self) -> bool {
        matches!(self.state, State::Unasked | State::Failed)
    }
}

impl Session {
    /// The rating and the hardest technique, or how far the search for them has come.
    pub fn rating(&self) -> Option<&Message> {
        self.shown()?;
        match &self.rating.state {
            State::Known(known) => Some(&known.assessment),
            State::Wanted(progress) => progress.as_ref(),
            State::Unasked | State::Failed => None,
        }
    }

    /// What this very puzzle takes a typical player. It comes with the rating.
    pub const fn typical_seconds(&self) -> Option<u32> {
        match &self.rating.state {
            State::Known(known) => known.typical_seconds,
            State::Unasked | State::Wanted(_) | State::Failed => None,
        }
    }

    pub fn is_rating_hidden(&self) -> bool {
        self.shown().is_some() && self.rating.is_hidden()
    }
}
