//! Hints, walkthroughs, lessons and practice: what to say and what to draw, as data.

mod case;
mod diagram;
mod examples;
mod hint;
mod lesson;
mod marks;
mod page;
mod practice;
mod walkthrough;

pub use diagram::Diagram;
pub use examples::find_examples;
pub use hint::{Hint, HintSearch, HintStyle};
pub use lesson::{Block, example, lesson, rules};
pub use marks::{Badge, Marks, Strength};
pub use page::{Line, Page};
pub use practice::{Exercise, Practice, exercise};
pub use walkthrough::Walkthrough;
