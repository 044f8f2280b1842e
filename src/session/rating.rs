//! The puzzle's rating and hardest technique. They give much away, so in mid-game they wait until they are asked for.

use super::play::Play;
use super::{Answer, Effect, Msg, Phase, Request, Screen, Session};
use crate::jobs::{Describe, Description, Sliced};
use crate::words::Message;

pub(super) enum Rating {
    Unasked,
    /// It has more slices to go, which are asked for only while it shows.
    UnderWay {
        progress: Option<Message>,
        is_asked: bool,
    },
    Failed,
    Known(Description),
}

pub struct ShowRating;

impl Msg for ShowRating {
    fn handle(self, session: &mut Session) {
        session.want_rating();
    }
}

impl Msg for Answer<Describe> {
    fn handle(self, session: &mut Session) {
        if let Some(play) = session
            .play
            .as_mut()
            .filter(|play| *play.game.puzzle() == self.job.0)
        {
            play.rating = match self.reply {
                // A slice that was asked for before the game was left and opened again.
                _ if matches!(play.rating, Rating::Known(_)) => return,
                Ok(Sliced::Done(rating)) => Rating::Known(rating),
                Ok(Sliced::Going(progress)) => Rating::UnderWay {
                    progress: Some(progress),
                    is_asked: false,
                },
                Err(_) => Rating::Failed,
            };
        }
    }
}

impl Session {
    /// The rating and the hardest technique, or how far the search for them has come.
    pub fn rating(&self) -> Option<&Message> {
        self.shown_game()?;
        match &self.play.as_ref()?.rating {
            Rating::Known(known) => Some(&known.assessment),
            Rating::UnderWay { progress, .. } => progress.as_ref(),
            Rating::Unasked | Rating::Failed => None,
        }
    }

    /// What this very puzzle takes a typical player. It comes with the rating.
    pub fn typical_seconds(&self) -> Option<u32> {
        match &self.play.as_ref()?.rating {
            Rating::Known(known) => known.typical_seconds,
            Rating::Unasked | Rating::UnderWay { .. } | Rating::Failed => None,
        }
    }

    pub fn is_rating_hidden(&self) -> bool {
        self.shown_game().is_some()
            && self
                .play
                .as_ref()
                .is_some_and(|play| matches!(play.rating, Rating::Unasked | Rating::Failed))
    }

    pub(super) fn forget_failed_rating(&mut self) {
        if let Some(play) = self
            .play
            .as_mut()
            .filter(|play| matches!(play.rating, Rating::Failed))
        {
            play.rating = Rating::Unasked;
        }
    }

    /// Asks for more of the rating, if it shows and is not all there.
    pub(super) fn ask_for_rating(&mut self) {
        let is_over = self.phase() == Phase::Over;
        if is_over
            && self
                .play
                .as_ref()
                .is_some_and(|play| matches!(play.rating, Rating::Unasked))
        {
            self.want_rating();
        }
        let is_shown = is_over || self.screen() == Some(Screen::Menu);
        if let Some(play) = self.play.as_mut().filter(|_| is_shown)
            && let Rating::UnderWay { is_asked, .. } = &mut play.rating
            && !std::mem::replace(is_asked, true)
        {
            let job = Describe(*play.game.puzzle());
            self.emit(Effect::Ask(Request::Describe(job)));
        }
    }

    fn want_rating(&mut self) {
        if let Some(Play {
            rating: rating @ (Rating::Unasked | Rating::Failed),
            ..
        }) = &mut self.play
        {
            *rating = Rating::UnderWay {
                progress: None,
                is_asked: false,
            };
        }
    }
}
