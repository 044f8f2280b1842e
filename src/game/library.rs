//! Everything that the player has stored: games, records and settings.

use super::guarded_store::GuardedStore;
use super::stored::{
    CurrentFormat, Document, GameFormat, GivensFormat, RecordsFormat, SettingsFormat, Unreadable,
};
use super::{Daily, Game, GameId, Records, Settings, Store, Trouble};
use crate::engine::grid::{Grid, Position, Puzzle};

/// How many finished games stay whole. Older ones live on in the records.
pub const PAST_GAMES: usize = 200;

const GAME: &str = "game:";
pub(super) const CURRENT: &str = "current";
pub(super) const DAILY: &str = "daily:";
pub(super) const RECORDS: &str = "records";
pub(super) const SETTINGS: &str = "settings";

/// What a storage key holds, where the page has to follow a change to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Game(GameId),
    Settings,
}

impl Item {
    pub fn at(key: &str) -> Option<Self> {
        if key == SETTINGS {
            Some(Self::Settings)
        } else {
            GameId::parse(key.strip_prefix(GAME)?).map(Self::Game)
        }
    }
}

/// A game that has been taken out of the library, as it was stored.
pub struct Discarded {
    pub id: GameId,
    text: String,
}

pub struct Library {
    pub(super) guarded: GuardedStore,
    last_saved: Option<LastSaved>,
}

/// While the store still holds this text, no other tab has moved on and there is no need to read it.
struct LastSaved {
    revision: u64,
    text: String,
    document: Document,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            guarded: GuardedStore::new(store),
            last_saved: None,
        }
    }

    pub fn take_trouble(&mut self) -> Option<Trouble> {
        self.guarded.take_trouble()
    }

    /// Whether a reload would lose something.
    pub const fn has_unsaved(&self) -> bool {
        self.guarded.store.has_unsaved()
    }

    pub fn settings(&mut self) -> Settings {
        self.stored_settings().unwrap_or_default()
    }

    pub fn stored_settings(&mut self) -> Option<Settings> {
        self.guarded.read::<SettingsFormat>(SETTINGS)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.guarded.replace::<SettingsFormat>(SETTINGS, settings);
    }

    pub fn records(&mut self) -> Records {
        let Some(text) = self.guarded.store.get(RECORDS) else {
            return Records::default();
        };
        let read = Document::parse(&text).and_then(|document| document.read::<RecordsFormat>());
        read.unwrap_or_else(|fault| {
            self.guarded.protect(RECORDS, fault);
            let mut records = if fault == Unreadable::Damaged {
                RecordsFormat::salvage(&text)
            } else {
                Records::default()
            };
            self.games()
                .iter()
                .rev()
                .filter_map(Game::finish)
                .for_each(|finish| _ = records.add(finish));
            self.write_records(self.guarded.document(RECORDS), &records);
            records
        })
    }

    pub(super) fn write_records(&mut self, mut document: Document, records: &Records) {
        document.write::<RecordsFormat>(records);
        self.guarded.write(RECORDS, &document.text());
    }

    /// The game that was last on screen or, if that is gone, the latest unfinished one.
    pub fn current(&mut self) -> Option<Game> {
        let last = self
            .guarded
            .read::<CurrentFormat>(CURRENT)
            .and_then(|id| self.game(id));
        last.or_else(|| self.games().into_iter().find(|game| !game.is_over()))
    }

    pub fn set_current(&mut self, id: GameId) {
        self.guarded.replace::<CurrentFormat>(CURRENT, &id);
    }

    pub fn game(&mut self, id: GameId) -> Option<Game> {
        let key = game_key(id);
        let game = self.guarded.read::<GameFormat>(&key)?;
        if game.id == id {
            return Some(game);
        }
        self.guarded.protect(&key, Unreadable::Damaged);
        None
    }

    /// Every stored game, the latest first.
    pub fn games(&mut self) -> Vec<Game> {
        let mut games: Vec<Game> = Vec::new();
        for game in self.game_ids().into_iter().filter_map(|id| self.game(id)) {
            // The standard sort would add 3 kB to the first load.
            games.insert(
                games.partition_point(|later| later.saved_at > game.saved_at),
                game,
            );
        }
        games
    }

    /// The unfinished game of this puzzle. If `position` has anything in it, the game must stand just there.
    pub fn under_way(&mut self, puzzle: &Puzzle, position: &Position) -> Option<Game> {
        let fits = |game: &Game| {
            game.puzzle() == puzzle && (position.is_empty() || game.position() == *position)
        };
        self.games()
            .into_iter()
            .find(|game| !game.is_over() && fits(game))
    }

    fn game_ids(&self) -> Vec<GameId> {
        let id = |key: &String| match Item::at(key)? {
            Item::Game(id) => Some(id),
            Item::Settings => None,
        };
        self.guarded.store.keys().iter().filter_map(id).collect()
    }

    /// Saves a game, and its result if it is over. If another tab has saved it since, gives that version instead.
    pub fn save(&mut self, game: &mut Game, now: u64) -> Result<(), Box<Game>> {
        let key = game_key(game.id);
        let stored = self.guarded.store.get(&key);
        let left = self
            .last_saved
            .take()
            .filter(|left| left.revision == game.revision && stored.as_ref() == Some(&left.text));
        let mut document = match left {
            Some(left) => left.document,
            None => match self.game(game.id) {
                Some(newer) if newer.is_ahead_of(game) => return Err(Box::new(newer)),
                _ => self.guarded.document(&key),
            },
        };
        game.revision = game.revision.saturating_add(1);
        game.saved_at = now;
        document.write::<GameFormat>(game);
        let text = document.text();
        self.guarded.write(&key, &text);
        self.last_saved = Some(LastSaved {
            revision: game.revision,
            text,
            document,
        });
        self.record(game);
        Ok(())
    }

    /// Whether what is stored of a game is just what this library saved last.
    pub fn holds_last_save(&self, id: GameId) -> bool {
        let stored = self.guarded.store.get(&game_key(id));
        self.last_saved
            .as_ref()
            .is_some_and(|left| stored.as_ref() == Some(&left.text))
    }

    /// Adds a finished game's result to the records, unless it is there.
    pub fn record(&mut self, game: &Game) {
        let Some(finish) = game.finish() else { return };
        let mut records = self.records();
        if records.add(finish) {
            self.drop_old_games(&records);
            self.write_records(self.guarded.document(RECORDS), &records);
        }
    }

    pub fn discard(&mut self, id: GameId) -> Option<Discarded> {
        let key = game_key(id);
        let text = self.guarded.store.get(&key)?;
        self.guarded.store.remove(&key);
        Some(Discarded { id, text })
    }

    /// Does nothing if another tab has stored the game again.
    pub fn bring_back(&mut self, Discarded { id, text }: &Discarded) {
        if self.game(*id).is_none() {
            self.guarded.write(&game_key(*id), text);
        }
    }

    /// The clues that a daily puzzle had when it was first opened.
    pub fn daily_givens(&mut self, daily: Daily) -> Option<Grid> {
        self.guarded
            .read::<GivensFormat>(&format!("{DAILY}{}", daily.id()))
    }

    pub fn keep_daily_givens(&mut self, daily: Daily, givens: &Grid) {
        self.guarded
            .replace::<GivensFormat>(&format!("{DAILY}{}", daily.id()), givens);
    }

    /// Drops the finished games past the latest [`PAST_GAMES`]. Unfinished ones always stay.
    pub(super) fn drop_old_games(&mut self, records: &Records) {
        let mut recent: Vec<GameId> = Vec::new();
        let mut finishes = records.iter().rev();
        while recent.len() < PAST_GAMES {
            let Some(finish) = finishes.next() else {
                return;
            };
            recent.extend(Some(finish.game).filter(|id| !recent.contains(id)));
        }
        for id in self.game_ids() {
            let is_old = !recent.contains(&id) && finishes.clone().any(|finish| finish.game == id);
            if is_old && self.game(id).is_some_and(|game| game.is_over()) {
                self.discard(id);
            }
        }
    }
}

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAME}{id}")
}
