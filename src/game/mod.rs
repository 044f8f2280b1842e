//! One play-through and what is kept of it: moves, history, house rules, clock, records, the save format. No browser.

mod action;
mod backup;
mod clock;
mod conclusion;
pub mod course;
mod daily;
mod day;
mod discarding;
mod drafts;
mod guarded_store;
mod helped;
mod history;
mod id;
mod library;
mod links;
mod listing;
#[cfg(any(test, fuzzing))]
mod memory_store;
mod pencil;
mod play;
pub mod playback;
mod records;
mod results;
mod sets;
mod settings;
mod sheet_options;
mod square;
mod state;
mod statistics;
mod store;
mod stored;
#[cfg(test)]
mod tests;
mod timeline;
mod transcript;
mod trial;
mod versions;

pub use action::{Action, Event, Refusal};
pub use backup::{Changes, MOST_BACKUP_BYTES, Restored};
pub use clock::Clock;
pub use conclusion::Conclusion;
pub use daily::Daily;
pub use day::Day;
pub use discarding::{Discardable, Discarded};
pub use drafts::{Draft, GivenHint, HelpDraft, HintDraft, ImportDraft, ModeDraft, SheetsDraft};
pub use guarded_store::Trouble;
pub use id::GameId;
pub use library::{Item, Library, PAST_GAMES};
pub use links::{Link, Strength};
#[cfg(any(test, fuzzing))]
pub use memory_store::MemoryStore;
pub use pencil::Working;
pub use records::{Category, NoRecord, Outcome, Records};
pub use sets::{MOST_SET_PUZZLES, Made, Member, PuzzleSet, SetId, difficulty_rank};
pub use settings::{FigureSize, LanguageCode, Settings, Switch, Theme};
pub use sheet_options::{
    BLANK_GRIDS, Extra, FIRST_NUMBERS, MOST_TITLE_CHARACTERS, PaperSize, PerPage, SheetOptions,
};
pub use square::{Colour, Mark, Square};
pub use state::{Game, MISTAKE_LIMIT, Origin, Rules, Status, hint_allowance};
pub use statistics::{Statistics, Week};
pub use store::{Store, StoreError};
pub use stored::Unreadable;
pub use transcript::{Author, Transcript};
pub use versions::Merged;
