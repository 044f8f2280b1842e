//! Everything in the library as one file, and such a file merged back in.

use super::guarded_store::SET_ASIDE;
use super::library::{CURRENT, DAILY, RECORDS, SETTINGS, game_key};
use super::stored::{
    BackupFormat, Document, GameFormat, GivensFormat, RecordsFormat, SettingsFormat, Unreadable,
};
use super::{Action, Game, Item, Library, Records, Status, Store};

/// Several times what a browser can store.
pub const MOST_BACKUP_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    pub results: usize,
    pub unreadable: usize,
}

impl Library {
    pub fn back_up(&self) -> String {
        let store = &self.guarded.store;
        let item = |key: String| store.get(&key).map(|text| (key, text));
        let mut file = Document::default();
        file.write::<BackupFormat>(&store.keys().into_iter().filter_map(item).collect());
        file.text()
    }

    /// Adds what a backup has and the library lacks. Doing so twice changes nothing more.
    pub fn restore(&mut self, file: &str) -> Result<Restored, Unreadable> {
        let items = Document::parse(file.trim_start_matches('\u{feff}'))?.read::<BackupFormat>()?;
        let mut merge = Merge {
            records: self.records(),
            stored_records: self.guarded.document(RECORDS),
            restored: Restored::default(),
        };
        for (key, text) in &items {
            let outcome = self.restore_item(key, text, &mut merge);
            merge.restored.unreadable += usize::from(outcome.is_err());
        }
        self.drop_old_games(&merge.records);
        self.write_records(merge.stored_records, &merge.records);
        Ok(merge.restored)
    }

    fn restore_item(&mut self, key: &str, text: &str, merge: &mut Merge) -> Result<(), Unreadable> {
        let theirs = Document::parse(text);
        match Item::at(key) {
            Some(Item::Game(_)) => self.restore_game(theirs?, merge)?,
            Some(Item::Settings) => {
                theirs?.read::<SettingsFormat>()?;
                // Reading ours first sets them aside if they are damaged.
                self.settings();
                self.guarded.write(SETTINGS, text);
            }
            None if key == RECORDS => {
                let theirs = theirs?;
                merge.restored.results += merge.records.merge(theirs.read::<RecordsFormat>()?);
                RecordsFormat::append(&mut merge.stored_records, &theirs);
            }
            None if key.starts_with(DAILY) => {
                theirs?.read::<GivensFormat>()?;
                if self.guarded.read::<GivensFormat>(key).is_none() {
                    self.guarded.write(key, text);
                }
            }
            None if key.starts_with(SET_ASIDE) => return Err(Unreadable::Damaged),
            // Another release keeps something here.
            None if self.guarded.store.get(key).is_none() && key != CURRENT => {
                self.guarded.write(key, text)
            }
            None => {}
        }
        Ok(())
    }

    /// Of two versions of one game, the one that has come further stays.
    fn restore_game(
        &mut self,
        their_document: Document,
        merge: &mut Merge,
    ) -> Result<(), Unreadable> {
        let theirs = their_document.read::<GameFormat>()?;
        let advance = |game: &Game| {
            let is_won = game.status() == Status::Won;
            (
                is_won,
                game.run.attempt,
                game.history.move_count(),
                game.run.elapsed_ms,
            )
        };
        if let Some(finish) = theirs.finish() {
            merge.restored.results += usize::from(merge.records.add(finish));
        }
        let (key, ours) = (game_key(theirs.id), self.game(theirs.id));
        let was_seen = theirs.solution_seen || ours.as_ref().is_some_and(|ours| ours.solution_seen);
        let (mut kept, mut document) = match &ours {
            Some(ours) if advance(ours) >= advance(&theirs) => {
                (ours.clone(), self.guarded.document(&key))
            }
            _ => (theirs, their_document),
        };
        if was_seen {
            let _ = kept.apply(Action::SeeSolution);
        }
        if ours.as_ref() != Some(&kept) {
            // A tab that has the game open must see this version as the newer.
            kept.revision = ours.map_or(kept.revision, |ours| {
                ours.revision.saturating_add(1).max(kept.revision)
            });
            document.write::<GameFormat>(&kept);
            self.guarded.write(&key, &document.text());
            merge.restored.games += 1;
        }
        Ok(())
    }
}

/// A restore that is under way.
struct Merge {
    records: Records,
    stored_records: Document,
    restored: Restored,
}
