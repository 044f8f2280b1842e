//! Work in a dialog, which the session keeps for the screens.

use super::{Msg, Session};
use crate::library::Draft;

pub struct KeepDraft<D>(pub D);

impl<D: Draft> Msg for KeepDraft<D> {
    fn handle(self, session: &mut Session) {
        session.library.keep_draft(&self.0);
    }
}

impl Session {
    pub fn draft<D: Draft>(&mut self) -> D {
        self.library.draft()
    }
}
