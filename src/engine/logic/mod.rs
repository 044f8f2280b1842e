//! The human solver: finds steps as a person would, each with its evidence.

mod candidates;
mod effort;
mod evidence;
mod findings;
mod grade;
mod hint;
mod level;
mod premises;
mod rating;
mod step;
mod technique;
mod techniques;

pub use candidates::{Candidate, Candidates, clash};
pub use effort::{Work, effort_terms};
pub use evidence::{
    Chain, Colouring, Escape, Evidence, Exocet, Fault, Forced, Need, Node, StrongLink, Within,
    overlap,
};
pub use grade::{Assessment, Grade, Tier};
pub use hint::steps_to_next_digit;
pub use level::{Level, plain_patterns};
pub use rating::Rating;
pub use step::Step;
pub use technique::Technique;
pub use techniques::templates::MOST_TEMPLATES_SHOWN;
