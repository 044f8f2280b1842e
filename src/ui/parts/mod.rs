//! Components that know nothing of the session.

mod button;
mod choice;
mod dialog_focus;
mod fields;
mod file_field;
mod icon;
mod page_text;
mod signals;
mod text;

pub use button::Button;
pub use choice::{Choice, Choices, SymmetryChoices};
pub use dialog_focus::{DIALOG, DIALOG_BODY, DIALOG_TITLE, keep_focus_in_dialog, start_at_top};
pub use fields::{Checkbox, Folded, ProgressBar, TextField};
pub use file_field::{FileField, FileKind};
pub use icon::Icon;
pub use page_text::{PageText, Passage, leave_case_on_escape};
pub use signals::set_if_changed;
pub use text::{Failure, Figures, Problem, StatusLine, Text};
