//! The ways in which the page speaks: aloud, in a line under the board, in the open dialog, and in a notice.

use super::{Effect, Focus, Msg, Phase, Screen, Session};
use crate::library::{Discardable, Trouble};
use crate::words::{self, Joint, Message, say};

/// How long a notice that only confirms something stays.
const CONFIRMATION_MS: f64 = 5000.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Message,
    pub cause: Cause,
}

/// Why a notice is there. It goes when its cause does, or when it is dismissed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Until saving works again.
    NotSaved,
    /// What was found in storage stays true.
    Storage,
    Update,
    /// Until another game is asked for.
    NoGame,
    /// It can be brought back.
    Discarded,
    /// An installed app has started with nothing. Until Backup is opened.
    EmptyApp,
    /// Something that was asked for has failed. Until the player moves or gets another game.
    Failure,
    /// Several files came at once. Until Import or Help closes, or something else is brought in.
    FilesUnread,
    /// For a few seconds.
    Confirmation,
}

impl Cause {
    /// The name of the button that deals with it.
    pub fn remedy(self) -> Option<Message> {
        match self {
            Self::NotSaved => Some(say!(back_up)),
            Self::Update => Some(say!(update)),
            Self::NoGame => Some(say!(try_again)),
            Self::Discarded => Some(say!(bring_back)),
            Self::EmptyApp => Some(say!(backup)),
            Self::Storage | Self::Failure | Self::FilesUnread | Self::Confirmation => None,
        }
    }
}

/// The one thing that an empty line under the board offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    ReopenHint,
    FillNotes,
    Tutorial,
}

#[derive(Default)]
pub(super) struct Notices {
    /// One for each cause, with when it came. The last shows, and the others wait beneath it.
    standing: Vec<(Notice, f64)>,
    /// A line, a guide or a result has come since the last notice.
    is_older_news: bool,
    pub has_new_discard: bool,
    /// How what the open screen asked for has turned out.
    pub outcome: Option<Result<Message, Message>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notify {
    Confirm(Message),
    Fail(Message),
    /// For what a screen has done through the browser alone.
    Outcome(Result<Message, Message>),
    /// A paste or a drop has come, of which one file at most is read.
    BroughtIn {
        files: u32,
    },
    UpdateIsReady,
    /// The mirror has brought back what the browser had lost.
    Recovered,
    /// The page is an app on iOS, which shares no storage with the browser that installed it.
    IsAppApart,
    Dismiss(Cause),
    Remedy(Cause),
}

impl Msg for Notify {
    fn handle(self, session: &mut Session) {
        if matches!(self, Self::Dismiss(_) | Self::Remedy(_)) && session.screen().is_none() {
            // The button that was pressed is about to go.
            session.emit(Effect::Focus(Focus::BoardIfByKeyboard));
        }
        match self {
            Self::Confirm(text) => session.notify(text, Cause::Confirmation),
            Self::Fail(text) => session.notify(text, Cause::Failure),
            Self::Outcome(outcome) => session.notices.outcome = Some(outcome),
            Self::BroughtIn { files: 0 | 1 } => session.withdraw(Cause::FilesUnread),
            Self::BroughtIn { .. } => session.notify(say!(first_file_only), Cause::FilesUnread),
            Self::UpdateIsReady => session.notify(say!(update_ready), Cause::Update),
            Self::Recovered => session.notify(say!(saves_recovered), Cause::Storage),
            Self::IsAppApart if session.is_first_visit => {
                session.notify(say!(app_starts_empty), Cause::EmptyApp)
            }
            Self::IsAppApart => {}
            Self::Dismiss(Cause::Discarded) => session.discarded.clear(),
            Self::Dismiss(Cause::NoGame) => session.give_up_wish(),
            Self::Dismiss(cause) => session.withdraw(cause),
            Self::Remedy(cause) => session.remedy(cause),
        }
    }
}

impl Session {
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.standing.last().map(|(notice, _)| notice)
    }

    /// It stands where the line, the guide and the result do, and waits for one that is newer. It also waits for the
    /// dialog, as nothing behind that can be heard or pressed.
    pub fn notice_by_the_board(&self) -> Option<&Notice> {
        let has_rival = self.has_card() || self.line().is_some();
        let is_place_taken = self.notices.is_older_news && has_rival;
        self.notice()
            .filter(|_| !is_place_taken && self.screen().is_none())
    }

    /// Backup tells of what is not saved in its own words, and is the remedy.
    pub fn notice_in_the_dialog(&self) -> Option<&Notice> {
        let is_backup = self.screen() == Some(Screen::Backup);
        self.notice()
            .filter(|notice| !(is_backup && notice.cause == Cause::NotSaved))
    }

    /// Whether leaving the page would lose something.
    pub fn has_unsaved(&self) -> bool {
        self.library.has_unsaved()
    }

    pub const fn outcome(&self) -> Option<&Result<Message, Message>> {
        self.notices.outcome.as_ref()
    }

    /// The line under the board. It stays until the next move.
    pub fn line(&self) -> Option<Message> {
        if self.is_opening_link() {
            Some(say!(opening_a_link))
        } else if self.progress().is_some() {
            Some(say!(making_a_puzzle))
        } else {
            self.play.as_ref()?.line.clone()
        }
    }

    pub fn prompt(&self) -> Option<Prompt> {
        if self.phase() != Phase::Playing || self.line().is_some() || self.tutorial().is_some() {
            None
        } else if self.can_reopen_hint() {
            Some(Prompt::ReopenHint)
        } else if self.input().mode.is_noting() {
            Some(Prompt::FillNotes)
        } else {
            self.offers_tutorial().then_some(Prompt::Tutorial)
        }
    }

    /// Whether a guide or a result stands beside the board.
    pub(super) fn has_card(&self) -> bool {
        self.guide().is_some() || self.phase() == Phase::Over
    }

    pub(super) const fn make_notices_wait(&mut self) {
        self.notices.is_older_news = true;
    }

    pub(super) fn set_line(&mut self, line: Option<Message>) {
        if line.is_some() {
            self.make_notices_wait();
        }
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

    pub(super) fn notify(&mut self, text: Message, cause: Cause) {
        self.withdraw(cause);
        self.notices.is_older_news = false;
        self.notices
            .standing
            .push((Notice { text, cause }, self.now.timer_ms));
    }

    pub(super) fn withdraw(&mut self, cause: Cause) {
        self.notices
            .standing
            .retain(|(notice, _)| notice.cause != cause);
    }

    /// Once the dialog has closed on its own Bring back.
    pub(super) fn offer_discarded(&mut self) {
        if std::mem::take(&mut self.notices.has_new_discard) {
            let (games, sets) = self.count_discarded();
            let of_games = (games > 0).then(|| say!(discarded, count = games));
            let of_sets = (sets > 0).then(|| say!(discarded_sets, count = sets));
            self.notify(
                Message::list(Joint::Sentences, of_games.into_iter().chain(of_sets)),
                Cause::Discarded,
            );
        }
    }

    /// The games, and the sets.
    fn count_discarded(&self) -> (usize, usize) {
        let games = self
            .discarded
            .iter()
            .filter(|gone| matches!(gone.id(), Discardable::Game(_)))
            .count();
        (games, self.discarded.len() - games)
    }

    /// Tells of new trouble with storage, and takes away the notices whose cause has gone.
    pub(super) fn settle_notices(&mut self) {
        while let Some(trouble) = self.library.take_trouble() {
            let cause = match trouble {
                Trouble::CannotSave(_) => Cause::NotSaved,
                _ => Cause::Storage,
            };
            self.notify(words::trouble(trouble), cause);
        }
        let mut standing = std::mem::take(&mut self.notices.standing);
        standing.retain(|(notice, since_ms)| match notice.cause {
            Cause::NotSaved => self.has_unsaved(),
            Cause::NoGame => self.has_failed_wish(),
            Cause::Discarded => !self.discarded.is_empty(),
            Cause::EmptyApp => self.screen() != Some(Screen::Backup),
            Cause::FilesUnread => matches!(self.screen(), Some(Screen::Import | Screen::Help)),
            Cause::Confirmation => self.now.timer_ms - since_ms < CONFIRMATION_MS,
            Cause::Storage | Cause::Update | Cause::Failure => true,
        });
        self.notices.standing = standing;
    }

    fn remedy(&mut self, cause: Cause) {
        match cause {
            Cause::NotSaved | Cause::EmptyApp => self.show(Screen::Backup),
            Cause::Update => self.accept_update(),
            Cause::NoGame => self.try_again(),
            Cause::Discarded => {
                let (games, sets) = self.count_discarded();
                for gone in std::mem::take(&mut self.discarded) {
                    self.library.bring_back(gone);
                }
                self.note_library_change();
                let of_games = (games > 0).then(|| say!(brought_back));
                let of_sets = (sets > 0).then(|| say!(brought_back_set));
                self.notify(
                    Message::list(Joint::Sentences, of_games.into_iter().chain(of_sets)),
                    Cause::Confirmation,
                );
            }
            Cause::Storage | Cause::Failure | Cause::FilesUnread | Cause::Confirmation => {}
        }
    }

    fn accept_update(&mut self) {
        self.save_before_leaving();
        if self.has_unsaved() {
            self.settle_notices();
            self.withdraw(Cause::Update);
            self.notify(say!(update_waits), Cause::Failure);
        } else {
            self.emit(Effect::AcceptUpdate);
        }
    }
}
