//! One play-through: moves, notes, limits and the clock. It knows nothing of storage.

mod action;
mod cages;
mod category;
mod cell_state;
mod clock;
mod collection;
mod connectors;
mod daily;
mod day;
mod errors;
mod fingerprint;
mod history;
mod id;
mod pencil;
mod play;
pub mod playback;
mod state;
#[cfg(test)]
pub mod tests;
mod transcript;
mod travel;
mod trial;

pub use action::{Action, Event, Refusal};
pub use cages::{CageFault, Remainder};
pub use category::{Category, NoRecord};
pub use cell_state::{CellState, Colour, Colours, Kept, Mark, Tints};
pub use clock::Clock;
pub use collection::{Collected, CollectionId};
pub use connectors::{Connector, Strength};
pub use daily::Daily;
pub use day::Day;
pub use fingerprint::fingerprint;
pub use history::{CellStates, Change, History, Move};
pub use id::GameId;
pub use pencil::{Conclusion, Working};
pub use state::{
    Attempt, Game, MISTAKE_LIMIT, Origin, Progress, Rules, Slip, Status, hint_allowance,
};
pub use transcript::{Author, Transcript};
pub use trial::TrialStart;
