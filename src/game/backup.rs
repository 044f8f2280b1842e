//! Everything in the library as one file, and such a file merged back in.

use std::collections::{BTreeMap, BTreeSet};

use super::course::COURSE;
use super::guarded_store::SET_ASIDE;
use super::library::{CURRENT, DAILY, SETTINGS};
use super::records::Finish;
use super::results::{RECORDS, RESULT};
use super::sets::SET;
use super::stored::{
    BackupFormat, Document, GameFormat, GivensFormat, RecordsFormat, SettingsFormat, Unreadable,
};
use super::{Game, GameId, Item, Library, Merged, Outcome, PAST_GAMES, Records, Store};

/// Several times what a browser can store.
pub const MOST_BACKUP_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    /// Those of `games` that had been played differently here, and are now kept in both versions.
    pub copies: usize,
    pub results: usize,
    pub sets: usize,
    pub unreadable: usize,
}

/// For each key that has changed, its text before and after.
pub struct Changes(BTreeMap<String, [Option<String>; 2]>);

impl Library {
    pub fn back_up(&self) -> String {
        let mut file = Document::default();
        file.write::<BackupFormat>(&self.snapshot().into_iter().collect());
        file.text()
    }

    /// Every stored text, by its key.
    pub fn snapshot(&self) -> BTreeMap<String, String> {
        let store = &self.guarded.store;
        let item = |key: String| store.get(&key).map(|text| (key, text));
        store.keys().into_iter().filter_map(item).collect()
    }

    /// `None` if there are none.
    pub fn changes_since(&self, before: BTreeMap<String, String>) -> Option<Changes> {
        let after = self.snapshot();
        let keys: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
        let texts = |key: &String| {
            (
                key.clone(),
                [&before, &after].map(|texts| texts.get(key).cloned()),
            )
        };
        let changed: BTreeMap<_, _> = keys
            .into_iter()
            .map(texts)
            .filter(|(_, [before, after])| before != after)
            .collect();
        (!changed.is_empty()).then_some(Changes(changed))
    }

    /// Not once a game has ended, as its result lies among those that were added.
    pub fn can_undo(&self, Changes(changed): &Changes) -> bool {
        changed
            .get(RECORDS)
            .is_none_or(|[_, after]| self.guarded.store.get(RECORDS) == *after)
    }

    /// Whatever has changed again since stays, so that no later move is lost.
    pub fn undo(&mut self, changes: Changes) {
        if !self.can_undo(&changes) {
            return;
        }
        let mut changed = Vec::from_iter(changes.0);
        changed.retain(|(key, [_, after])| self.guarded.store.get(key) == *after);
        // What goes makes room for what comes back.
        changed.sort_by_key(|(_, [before, _])| before.is_some());
        for (key, [before, _]) in changed {
            match before {
                Some(text) => self.guarded.write(&key, &text),
                None => self.guarded.store.remove(&key),
            }
        }
    }

    /// Adds what a backup has and the library lacks. Doing so twice changes nothing more.
    pub fn restore(&mut self, file: &str) -> Result<Restored, Unreadable> {
        let items = Document::parse(file)?.read::<BackupFormat>()?;
        let mut records = self.records();
        let mut merge = Merge {
            sets: 0,
            games: Vec::new(),
            finishes: Vec::new(),
            stored_records: self.guarded.document(RECORDS),
        };
        let mut restored = Restored::default();
        for (key, text) in &items {
            let outcome = self.restore_item(key, text, &mut merge);
            restored.unreadable += usize::from(outcome.is_err());
        }
        merge
            .finishes
            .extend(merge.games.iter().filter_map(|(game, _)| game.finish()));
        restored.sets = merge.sets;
        restored.results = records.merge(merge.finishes);
        self.drop_old_games(&records);

        let places = records.places();
        merge
            .games
            .retain(|(game, _)| !is_outlived(game, &records, &places));
        for (game, document) in merge.games {
            let kept = self.keep_version(game, document);
            restored.games += usize::from(!matches!(kept, Merged::Already(_)));
            restored.copies += usize::from(matches!(kept, Merged::Beside(_)));
        }
        self.write_records(merge.stored_records, records);
        Ok(restored)
    }

    fn restore_item(&mut self, key: &str, text: &str, merge: &mut Merge) -> Result<(), Unreadable> {
        let theirs = Document::parse(text);
        match Item::at(key) {
            Some(Item::Game(_)) => {
                let theirs = theirs?;
                merge.games.push((theirs.read::<GameFormat>()?, theirs));
            }
            Some(Item::Settings) => {
                let theirs = theirs?.read::<SettingsFormat>()?;
                match self.stored_settings() {
                    Some(ours) => self.save_settings(&ours.filled_from(&theirs)),
                    None => self.guarded.write(SETTINGS, text),
                }
            }
            None if key == RECORDS && theirs == Err(Unreadable::Damaged) => {
                merge.finishes.extend(RecordsFormat::salvage(text).iter());
                return Err(Unreadable::Damaged);
            }
            None if key == RECORDS || key.starts_with(RESULT) => {
                let theirs = theirs?;
                merge
                    .finishes
                    .extend(theirs.read::<RecordsFormat>()?.iter());
                if key == RECORDS {
                    RecordsFormat::append(&mut merge.stored_records, &theirs);
                }
            }
            None if key.starts_with(SET) => merge.sets += usize::from(self.restore_set(&theirs?)?),
            None if key == COURSE => self.merge_course(&theirs?)?,
            None if key.starts_with(DAILY) => {
                theirs?.read::<GivensFormat>()?;
                if self.guarded.read::<GivensFormat>(key).is_none() {
                    self.guarded.write(key, text);
                }
            }
            None if key.starts_with(SET_ASIDE) => return Err(Unreadable::Damaged),
            // A draft, or something that another release keeps.
            None if self.guarded.store.get(key).is_none() && key != CURRENT => {
                self.guarded.write(key, text)
            }
            None => {}
        }
        Ok(())
    }
}

/// What a backup holds that cannot be taken in one item at a time.
struct Merge {
    /// How many have been taken.
    sets: usize,
    games: Vec<(Game, Document)>,
    finishes: Vec<Finish>,
    stored_records: Document,
}

/// Whether the records show that this version has since been won, or that its run ended too long ago to stay whole.
fn is_outlived(game: &Game, records: &Records, places: &BTreeMap<(GameId, u32), usize>) -> bool {
    let (id, attempt) = game.run_id();
    let (older, _) = records.split_latest(PAST_GAMES);
    let is_dropped = places
        .get(&(id, attempt))
        .and_then(|&place| older.get(place))
        .is_some_and(|finish| game.is_over() || finish.at >= game.saved_at);
    let is_won = places
        .range((id, attempt)..=(id, u32::MAX))
        .filter_map(|(_, &place)| records.iter().nth(place))
        .any(|finish| finish.outcome != Outcome::Lost);
    is_dropped || is_won && !game.is_over()
}
