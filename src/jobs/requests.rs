//! Each job is a type that names its answer, so a module carries code only for the jobs that it asks for.
//!
//! A puzzle crosses as it was proved, and is not proved again: the page never searches.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::import::{Opened, Preview, Survey};
use crate::engine::generate::{Order, Progress};
use crate::engine::grid::{Grid, Puzzle};
use crate::engine::logic::Level;
use crate::paper::SheetPuzzle;
use crate::teach::{Hint, Page, Question};
use crate::words::Message;

pub trait Job: Serialize + DeserializeOwned + 'static {
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;
}

/// An answer, or what tells the player why there is none.
pub type Reply<J> = Result<<J as Job>::Answer, Message>;

macro_rules! jobs {
    ($($(#[$doc:meta])* $job:ident($($(#[$how:meta])* $field:ty),*) -> $answer:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct $job($($(#[$how])* pub $field),*);

        impl $crate::jobs::Job for $job {
            const NAME: &str = stringify!($job);
            type Answer = $answer;
        }
    )*};
}
pub(super) use jobs;

jobs! {
    /// Runs one slice of the search with this seed. Ask again to go on; stop asking to cancel.
    Generate(Order, u64) -> Generated;
    /// Reads, proves and grades what follows `#p=`, or a fragment from `#d=` on, or says why that is no puzzle.
    OpenLink(String) -> Result<Opened, Message>;
    /// The rating, the hardest technique and the typical time.
    Describe(#[serde(deserialize_with = "Puzzle::deserialize_stored")] Puzzle) -> Sliced<Description>;
    GiveHint(Question) -> Sliced<Hint>;
    /// A few pages of the whole solve from this one on, and whether they reach the end. A slice may find none.
    Walk(#[serde(deserialize_with = "Puzzle::deserialize_stored")] Puzzle, usize) -> (Vec<Page>, bool);

    /// The level, and a typical player's seconds.
    Measure(#[serde(deserialize_with = "Puzzle::deserialize_stored")] Puzzle) -> (Level, u32);
    /// Previews givens that were typed in.
    Examine(Grid) -> Preview;
    /// Adds clues until the solution is unique.
    AddClues(Grid, u64) -> Grid;
    // These come with a file. Their first field names it, so that the worker reads it only once.
    ReadFile(u64) -> Survey;
    PreviewEntry(u64, usize) -> Preview;
    /// The playable puzzles among so many entries from this one on.
    ListPlayable(u64, usize, usize) -> Vec<SheetPuzzle>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub assessment: Message,
    /// `None` for a puzzle that needs nested chains, of which no time is typical.
    pub typical_seconds: Option<u32>,
}

/// What one slice of a search has come to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Generated {
    Done(#[serde(deserialize_with = "Puzzle::deserialize_stored")] Puzzle),
    /// A stored example, shuffled, as the search has met no puzzle with the technique.
    Example(#[serde(deserialize_with = "Puzzle::deserialize_stored")] Puzzle),
    Going(Progress),
}

/// The answer to a job that may take several slices. Ask again to go on; stop asking to cancel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sliced<T> {
    Done(T),
    /// With how far it has come.
    Going(Message),
}
