//! Opening and closing the inner cases of the guide's page.

use super::{Guide, Msg, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InnerCase {
    /// The one on this line of the page that shows.
    Open(usize),
    /// Goes back to the case around the one that shows.
    Close,
}

impl Msg for InnerCase {
    fn handle(self, session: &mut Session) {
        let Some(page) = session.guide().and_then(Guide::page) else {
            return;
        };
        if matches!(self, Self::Open(line) if page.case_at(line).is_none()) {
            return;
        }
        let Some(guide) = session.play.as_mut().and_then(|play| play.guide.as_mut()) else {
            return;
        };
        match self {
            Self::Open(line) => guide.open_cases.push(line),
            Self::Close => _ = guide.open_cases.pop(),
        }
        if let Some(reading) = guide.reading() {
            session.announce(reading);
        }
    }
}
