//! The ways in which the page speaks: aloud, in a line under the board, in the open dialog, and in a notice that stays.

use super::{Effect, Msg, Screen, Session};
use crate::game::Trouble;
use crate::words::{self, Message, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Message,
    pub remedy: Option<Remedy>,
}

/// The button on a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    BackUp,
    TryAgain,
    Update,
}

#[derive(Default)]
pub(super) struct Notices {
    pub notice: Option<Notice>,
    /// How what the open screen asked for has turned out.
    pub outcome: Option<Result<Message, Message>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notify {
    Tell(Message),
    /// For what a screen has done through the browser alone.
    Outcome(Result<Message, Message>),
    UpdateIsReady,
    Dismiss,
    Take(Remedy),
}

impl Msg for Notify {
    fn handle(self, session: &mut Session) {
        match self {
            Self::Tell(text) => session.notify(text, None),
            Self::Outcome(outcome) => session.notices.outcome = Some(outcome),
            Self::UpdateIsReady => session.notify(say!(update_ready), Some(Remedy::Update)),
            Self::Dismiss => session.notices.notice = None,
            Self::Take(Remedy::BackUp) => session.show(Screen::Backup),
            Self::Take(Remedy::TryAgain) => {
                session.notices.notice = None;
                session.new_game(session.settings.order);
            }
            Self::Take(Remedy::Update) => session.accept_update(),
        }
    }
}

impl Session {
    pub const fn notice(&self) -> Option<&Notice> {
        self.notices.notice.as_ref()
    }

    pub const fn outcome(&self) -> Option<&Result<Message, Message>> {
        self.notices.outcome.as_ref()
    }

    /// The line under the board. It stays until the next move.
    pub fn line(&self) -> Option<Message> {
        match self.progress() {
            Some(_) => Some(say!(making_a_puzzle)),
            None => self.play.as_ref()?.line.clone(),
        }
    }

    pub(super) fn set_line(&mut self, line: Option<Message>) {
        if let Some(play) = &mut self.play {
            play.line = line;
        }
    }

    /// Under the board, and aloud.
    pub(super) fn say(&mut self, text: Message) {
        self.set_line(Some(text.clone()));
        self.announce(text);
    }

    pub(super) fn announce(&mut self, text: Message) {
        self.emit(Effect::Announce(text));
    }

    pub(super) fn notify(&mut self, text: Message, remedy: Option<Remedy>) {
        self.notices.notice = Some(Notice { text, remedy });
    }

    pub(super) fn report_trouble(&mut self) {
        if let Some(trouble) = self.library.take_trouble() {
            let remedy = matches!(trouble, Trouble::CannotSave(_)).then_some(Remedy::BackUp);
            self.notify(words::trouble(trouble), remedy);
        }
    }

    fn accept_update(&mut self) {
        self.save_before_leaving();
        if self.library.has_unsaved() {
            // The reason is given here, and must not replace this notice afterwards.
            self.library.take_trouble();
            self.notify(say!(update_waits), None);
        } else {
            self.emit(Effect::AcceptUpdate);
        }
    }
}
