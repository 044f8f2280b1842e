//! Saving a backup, restoring one, and undoing that.

use super::{Effect, Msg, Session};
use crate::library::{Restored, Unreadable};
use crate::words::{Message, say};

/// Merges a backup into the library. [`Session::outcome`] says how that went.
pub struct Restore {
    pub file_name: String,
    pub text: String,
}

impl Msg for Restore {
    fn handle(self, session: &mut Session) {
        session.save_time();
        let file = Message::Verbatim(self.file_name);
        session.notices.outcome = Some(match session.library.restore(&self.text) {
            Err(Unreadable::Damaged) => Err(say!(backup_damaged, file)),
            Err(Unreadable::Newer) => Err(say!(backup_is_newer, file)),
            Ok((restored, changes)) => {
                // One that has changed nothing, as a second tap does, leaves the one before to be undone.
                session.restore = changes.or(session.restore.take());
                session.take_in(restored)
            }
        });
    }
}

/// The browser has confirmed that all is on its disk, or has failed to.
pub struct OnDisk(pub bool);

impl Msg for OnDisk {
    fn handle(self, session: &mut Session) {
        let Some(report) = session.restore_report.take() else {
            return;
        };
        session.notices.outcome = Some(match self.0 {
            true => Ok(report),
            false => Err(report.then(say!(restored_unconfirmed))),
        });
    }
}

pub struct UndoRestore;

impl Msg for UndoRestore {
    fn handle(self, session: &mut Session) {
        session.save_time();
        let Some(changes) = session.restore.take() else {
            return;
        };
        session.library.undo(changes);
        let settings = session.library.settings();
        session.adopt(settings);
        if let Some(stored) = session
            .stored_version()
            .filter(|stored| Some(stored) != session.game())
        {
            session.replace_game(stored);
        }
        session.note_library_change();
        session.notices.outcome = Some(Ok(say!(restore_undone)));
    }
}

impl Session {
    pub fn backup(&mut self) -> String {
        self.save_before_leaving();
        self.library.back_up(self.now.seconds)
    }

    pub fn can_undo_restore(&self) -> bool {
        self.restore
            .as_ref()
            .is_some_and(|changes| self.library.can_undo(changes))
    }

    fn take_in(
        &mut self,
        Restored {
            games,
            copies,
            results,
            sets,
            discarded,
            unreadable,
        }: Restored,
    ) -> Result<Message, Message> {
        self.reload_settings();
        self.catch_up();
        self.note_library_change();
        self.emit(Effect::AskToPersist);
        let report = say!(restored, games, results)
            .then((sets > 0).then(|| say!(restored_sets, count = sets)))
            .then((copies > 0).then(|| say!(restored_beside, count = copies)))
            .then((discarded > 0).then(|| say!(restored_without_discarded, count = discarded)))
            .then((unreadable > 0).then(|| say!(restored_in_part, count = unreadable)));
        if self.library.has_unsaved() {
            Err(report.then(say!(restored_but_unsaved)))
        } else {
            self.restore_report = Some(report);
            self.emit(Effect::AwaitDisk);
            Ok(say!(restoring))
        }
    }
}
