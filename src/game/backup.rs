//! Everything in the library as one file, and such a file merged back in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::library::{DAILY, RECORDS, SETTINGS, game_key};
use super::save::{self, Unreadable};
use super::shelf::SET_ASIDE;
use super::{Action, Game, Item, Library, Records, Settings, Status, Store};
use crate::engine::grid::Grid;

/// Several times what a browser can store.
pub const MOST_BACKUP_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Backup {
    /// The stored texts as they are, so that a backup keeps even what this release cannot read.
    ninefold: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    pub results: usize,
    pub unreadable: usize,
}

impl Library {
    pub fn back_up(&self) -> String {
        let store = &self.shelf.store;
        let ninefold = store
            .keys()
            .into_iter()
            .filter_map(|key| store.get(&key).map(|text| (key, text)))
            .collect();
        save::encode(&Backup { ninefold })
    }

    /// Adds what a backup has and the library lacks. Doing so twice changes nothing more.
    pub fn restore(&mut self, file: &str) -> Result<Restored, Unreadable> {
        let Backup { ninefold: items } = save::decode(file.trim_start_matches('\u{feff}'))?;
        let mut restored = Restored::default();
        let mut records = self.records();
        for (key, text) in &items {
            let outcome = match Item::at(key) {
                Some(Item::Game(_)) => save::decode(text)
                    .and_then(|game| self.restore_game(game, &mut records, &mut restored)),
                Some(Item::Settings) => save::decode(text)
                    .map(|settings: Settings| self.shelf.replace(SETTINGS, &settings)),
                None if key == RECORDS => {
                    save::decode(text).map(|theirs| restored.results += records.merge(theirs))
                }
                None if key.starts_with(DAILY) => save::decode::<Grid>(text).map(|givens| {
                    if self.shelf.read::<Grid>(key).is_none() {
                        self.shelf.replace(key, &givens);
                    }
                }),
                None if key.starts_with(SET_ASIDE) => Err(Unreadable::Damaged),
                None => Ok(()),
            };
            restored.unreadable += usize::from(outcome.is_err());
        }
        self.drop_old_games(&records);
        self.shelf.replace(RECORDS, &records);
        Ok(restored)
    }

    /// Of two versions of one game, the one that has come further stays.
    fn restore_game(
        &mut self,
        theirs: Game,
        records: &mut Records,
        restored: &mut Restored,
    ) -> Result<(), Unreadable> {
        if !theirs.is_consistent() {
            return Err(Unreadable::Damaged);
        }
        let advance = |game: &Game| {
            let is_won = game.status() == Status::Won;
            (
                is_won,
                game.run.attempt,
                game.history.move_count(),
                game.run.elapsed_ms,
            )
        };
        restored.results += theirs
            .finish()
            .map_or(0, |finish| usize::from(records.add(finish)));
        let ours = self.game(theirs.id);
        let was_seen = theirs.solution_seen || ours.as_ref().is_some_and(|ours| ours.solution_seen);
        let mut kept = ours
            .clone()
            .filter(|ours| advance(ours) >= advance(&theirs))
            .unwrap_or(theirs);
        if was_seen {
            let _ = kept.apply(Action::SeeSolution);
        }
        if ours.as_ref() != Some(&kept) {
            // A tab that has the game open must see this version as the newer.
            kept.revision = ours.map_or(kept.revision, |ours| {
                ours.revision.saturating_add(1).max(kept.revision)
            });
            self.shelf.write(&game_key(kept.id), &save::encode(&kept));
            restored.games += 1;
        }
        Ok(())
    }
}
