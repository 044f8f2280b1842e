//! The chunk of the screens that teach.

mod figure;
mod learn;
mod review;

pub use self::learn::Learn;
pub use self::review::{Review, StepsOfGame};
