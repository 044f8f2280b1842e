//! The player's way through the course.

use super::Session;

impl Session {
    pub(super) fn mark_tutorial_taken(&mut self) {
        self.library
            .change_course(|course| course.has_taken_tutorial = true);
    }
}
