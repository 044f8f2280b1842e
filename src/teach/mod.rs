//! Hints, walkthroughs, lessons and practice: what to say and what to draw, as data.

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
pub use hint::{Hint, HintStyle, hint};
pub use lesson::{Block, example, lesson, rules};
pub use marks::{Badge, Marks, Strength};
pub use page::Page;
pub use practice::{Practice, practice};
pub use walkthrough::Walkthrough;
