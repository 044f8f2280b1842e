//! What the page may ask of a worker, and the code that answers.

mod cache;
mod entering;
mod file;
mod helping;
mod import;
mod job;
pub mod learning;
mod playing;
pub mod reviewing;
mod runner;
pub mod scanning;
pub mod wire;
#[cfg(feature = "worker")]
pub mod worker;

pub use entering::*;
pub use helping::{Finding, Pasted};
pub use import::{Opened, Preview, Survey, Verdict};
pub use job::{Job, Reply, Sliced};
pub use playing::*;
#[cfg(any(test, fuzzing))]
pub use runner::JobRunner;
