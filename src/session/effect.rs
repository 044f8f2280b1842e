//! What the session asks the browser to do.

use super::comfort::AfterMove;
use super::recall::Recall;
use super::today::Today;
use super::{Cue, Hinting, Msg, Paging, Route, Session, Tutorial, Workbench};
use crate::game::GameId;
use crate::jobs::{Describe, Generate, GiveHint, Job, OpenLink, Reply, Walk};
use crate::library::Settings;
use crate::words::{Message, say};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a few effects live for a moment")]
pub enum Effect {
    /// Its [`Answer`] may come at any time, or after it has ceased to matter.
    Ask(Request),
    /// To be sent back, once the piece that has its code is there.
    Defer(Deferred),
    /// Answered with [`FirstPuzzle`](super::FirstPuzzle).
    TakeFirstPuzzle,
    /// The first game is on screen, so fetch what its first move did not need.
    LoadTheRest,
    /// The browser's history is to hold these addresses above the bare board's.
    ShowAddresses(Vec<String>),
    /// The link in the address has been dealt with, so a reload is not to open it again.
    ClearLink,
    /// Shows the style sheets the theme and the switches, and changes the language if need be.
    ApplySettings(Settings),
    /// For screen readers.
    Announce(Message),
    Focus(Focus),
    Sound(Cue),
    Vibrate(Cue),
    /// Whether the screen is kept from sleeping.
    StayAwake(bool),
    /// Shows other tabs which game this one is playing, for as long as it lives.
    Hold(Option<GameId>),
    /// Answered with [`Outside::Released`](super::Outside::Released) if no tab holds it.
    AskIfHeld(GameId),
    /// Answered with [`OnDisk`](super::OnDisk).
    AwaitDisk,
    AskToPersist,
    AcceptUpdate,
}

/// A message that the first load may send, but cannot handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferred {
    Hinting(Hinting),
    Paging(Paging),
    Workbench(Workbench),
    Tutorial(Tutorial),
    AfterMove(AfterMove),
    Today(Today),
    Recall(Recall),
}

impl Msg for Deferred {
    fn handle(self, session: &mut Session) {
        match self {
            Self::Hinting(msg) => msg.handle(session),
            Self::Paging(msg) => msg.handle(session),
            Self::Workbench(msg) => msg.handle(session),
            Self::Tutorial(msg) => msg.handle(session),
            Self::AfterMove(msg) => msg.handle(session),
            Self::Today(msg) => msg.handle(session),
            Self::Recall(msg) => msg.handle(session),
        }
    }
}

/// The piece could not be loaded for a [`Deferred`] message.
pub struct Undelivered;

impl Msg for Undelivered {
    fn handle(self, session: &mut Session) {
        session.trail.remove(Route::Tutorial);
        session.say(say!(piece_failed));
    }
}

/// A job for a worker.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A puzzle that someone waits for.
    Generate(Generate),
    /// A puzzle for the stock.
    GenerateAhead(Generate),
    OpenLink(OpenLink),
    Hint(GiveHint),
    Walk(Walk),
    Describe(Describe),
}

/// A worker's reply, with the job that it is to. That tells whether it is still wanted.
pub struct Answer<J: Job> {
    pub job: J,
    pub reply: Reply<J>,
}

/// The piece that talks to the workers could not be loaded for this request.
pub struct Unanswered(pub Request);

impl Msg for Unanswered {
    fn handle(self, session: &mut Session) {
        fn failure<J: Job>(job: J) -> Answer<J> {
            Answer {
                job,
                reply: Err(say!(piece_failed)),
            }
        }
        match self.0 {
            Request::Generate(job) | Request::GenerateAhead(job) => failure(job).handle(session),
            // Not as an answer, which would bring all that opens a link into the first load.
            Request::OpenLink(job) => session.fail_link(job, say!(piece_failed)),
            Request::Hint(job) => failure(job).handle(session),
            Request::Walk(job) => failure(job).handle(session),
            Request::Describe(job) => failure(job).handle(session),
        }
    }
}

/// Where the keyboard's focus is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// At once, as the next key may follow within the frame.
    Cursor,
    /// Once the board shows again.
    Board,
    /// A screen reader stays in step, but the focus is never taken from a button.
    CursorIfOnBoard,
    /// The buttons that have the focus are about to go.
    BoardIfInGuide,
    /// A pointer needs no focus, and is spared the selection that comes with it.
    BoardIfByKeyboard,
    Resume,
    Guide,
    Result,
    Solution,
    /// Its one button.
    Tutorial,
}
