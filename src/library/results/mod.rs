//! Storing the results of finished attempts, with no lock.
//!
//! Two tabs can each read `records`, add a row and write it back, and one row is then gone. So a result is written under
//! a key of its own. Now and then all such keys are folded into `records`, and those go that every tab has long seen.

mod dailies;
mod pace;
mod records;
mod statistics;

use std::collections::BinaryHeap;
use std::sync::Arc;

pub use self::pace::Pace;
pub use self::records::{Finish, Outcome, Records};
pub use self::statistics::{Statistics, Week};
use super::storage::keys::{RECORDS, RESULT};
use super::{Library, PAST_GAMES, format};
use crate::game::{Game, GameId};

/// So many of the latest results keep their own keys. They are folded when there are twice as many.
pub(super) const OWN_KEYS: usize = 20;

/// The records as they were last read, so that a long list is parsed once.
#[derive(Default)]
pub(super) struct Cache {
    folded_text: Option<String>,
    own_keys: Vec<String>,
    records: Arc<Records>,
    /// Only the session says when a message begins. For anyone else, each read goes to the store.
    hears_of_messages: bool,
    /// The library's revision when it was last compared with the store, during this message.
    checked_at: Option<u64>,
}

impl Library {
    /// Nothing that another tab writes can show while one message is handled, so the megabytes of a long list need to be
    /// compared only once in it.
    pub fn begin_message(&mut self) {
        let cache = self.records_cache.get_mut();
        (cache.hears_of_messages, cache.checked_at) = (true, None);
    }

    pub fn records(&self) -> Arc<Records> {
        let cache = &mut *self.records_cache.borrow_mut();
        if cache.hears_of_messages
            && cache.checked_at.replace(self.revision()) == Some(self.revision())
        {
            return Arc::clone(&cache.records);
        }
        let (folded_text, own_keys) = (self.storage.text(RECORDS), self.own_result_keys());
        if folded_text != cache.folded_text || !own_keys.starts_with(&cache.own_keys) {
            let folded = folded_text
                .as_ref()
                .and_then(|text| self.storage.read_text(RECORDS, text));
            (cache.folded_text, cache.own_keys) = (folded_text, Vec::new());
            cache.records = Arc::new(folded.unwrap_or_default());
        }
        for key in &own_keys[cache.own_keys.len()..] {
            for &finish in self.storage.read::<Records>(key).unwrap_or_default().iter() {
                Arc::make_mut(&mut cache.records).add(finish);
            }
        }
        cache.own_keys = own_keys;
        Arc::clone(&cache.records)
    }

    /// Adds a finished game's result to the records, unless it is there.
    pub fn record(&mut self, game: &Game) {
        let Some(finish) = Finish::of(game) else {
            return;
        };
        let Some(place) = self.records().place_for(&finish) else {
            return;
        };
        // Each ending has a key of its own, so that no tab writes over another's.
        let Finish {
            game,
            attempt,
            outcome,
            seconds,
            ..
        } = finish;
        let key = format!(
            "{RESULT}{game}:{attempt}:{}:{seconds}@{place}",
            outcome as u8
        );
        self.storage.write(&key, &Records::from_iter([finish]));

        let records = self.records();
        self.drop_old_games(&records);
        if self.records_cache.get_mut().own_keys.len() >= 2 * OWN_KEYS {
            self.fold(records);
        }
    }

    /// After damage to the records, each finished game that is still whole brings its result back.
    pub(super) fn record_stored_games(&mut self) {
        let games: Vec<Game> = self.latest_games().collect();
        games.iter().rev().for_each(|game| self.record(game));
    }

    /// Adds another device's finishes, and says of how many attempts they brought news.
    pub(super) fn merge_results(&mut self, finishes: Vec<Finish>) -> usize {
        if finishes.is_empty() {
            return 0;
        }
        let mut records = Records::clone(&self.records());
        let news = records.merge(finishes);
        if news > 0 {
            self.drop_old_games(&records);
            self.storage.write_text(RECORDS, &format::encode(&records));
        }
        news
    }

    /// Oldest first, by the place at their end. A clock may have been set back, so their dates would not do.
    fn own_result_keys(&self) -> Vec<String> {
        let place = |key: &str| key.rsplit_once('@')?.1.parse::<usize>().ok();
        let keys = self.storage.keys_starting(RESULT).into_iter();
        // A heap sorts with a fraction of the code that `sort` adds to the first load.
        let placed: BinaryHeap<_> = keys.map(|key| (place(&key), key)).collect();
        placed
            .into_sorted_vec()
            .into_iter()
            .map(|(_, key)| key)
            .collect()
    }

    /// `records` have just been read.
    fn fold(&mut self, records: Arc<Records>) {
        let text = format::encode(&*records);
        self.storage.write_text(RECORDS, &text);
        if self.has_unsaved() || self.storage.is_sealed(RECORDS) {
            return;
        }
        let cache = self.records_cache.get_mut();
        cache.folded_text = Some(text);
        for key in cache.own_keys.drain(..cache.own_keys.len() - OWN_KEYS) {
            self.storage.remove(&key);
        }
    }

    /// Drops the finished games past the latest [`PAST_GAMES`]. Unfinished ones always stay.
    fn drop_old_games(&mut self, records: &Records) {
        let (older, latest) = records.split_latest(PAST_GAMES);
        if older.is_empty() {
            return;
        }
        let ids = self.game_ids();
        let stored = BinaryHeap::from_iter(ids.iter().map(|id| id.original())).into_sorted_vec();
        let ended_long_ago: Vec<GameId> = (older.iter().map(|finish| finish.game))
            .filter(|id| stored.binary_search(id).is_ok())
            .collect();
        let is_old = |game: Game| {
            game.is_over()
                && latest
                    .iter()
                    .all(|late| late.key() != Finish::key_of(&game))
        };
        for id in ids {
            if ended_long_ago.contains(&id.original()) && self.game(id).is_some_and(is_old) {
                self.drop_game(id);
            }
        }
    }
}
