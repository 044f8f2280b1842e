//! Where the focus goes when a dialog's content changes.

use crate::browser::page;

pub const DIALOG: &str = "dialog";
pub const DIALOG_TITLE: &str = "dialog-title";
pub const DIALOG_BODY: &str = "dialog-body";

/// For a dialog whose content has just been replaced.
pub fn start_at_top() {
    page::scroll_to_top(DIALOG_BODY);
    page::focus_soon(DIALOG_TITLE.into());
}

/// For when the control that has the focus may be about to go.
pub fn keep_focus_in_dialog() {
    page::next_frame(|| {
        if !page::is_focus_within(DIALOG) {
            page::focus(DIALOG_TITLE);
        }
    });
}
