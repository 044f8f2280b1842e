//! Components that know nothing of the session.

mod button;
mod choice;
mod dialog_focus;
mod fields;
mod file_field;
mod icon;
mod page_text;
mod paste_box;
mod text;

pub use button::Button;
pub use choice::{Choice, Choices, SymmetryChoices};
pub use dialog_focus::{DIALOG, DIALOG_BODY, DIALOG_TITLE, keep_focus_in_dialog, start_at_top};
pub use fields::{Checkbox, Folded, ProgressBar, TextField, whole_number};
pub use file_field::{FileField, FileKind};
pub use icon::Icon;
pub use page_text::{PageText, Passage, leave_case_on_escape};
pub use paste_box::{PasteBox, is_too_long_to_show};
pub use text::{Failure, Figures, Problem, StatusLine, Text};
