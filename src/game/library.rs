//! Everything that the player has stored: games, records and settings.

use super::course::COURSE;
use super::guarded_store::GuardedStore;
use super::results::{Folded, RECORDS, RESULT};
use super::stored::{
    CurrentFormat, Document, GameFormat, GivensFormat, SettingsFormat, Unreadable,
};
use super::{Daily, Game, GameId, Settings, Status, Store, Trouble};
use crate::engine::grid::Grid;

/// How many finished games stay whole. Older ones live on in the records.
pub const PAST_GAMES: usize = 200;

const GAME: &str = "game:";
pub(super) const CURRENT: &str = "current";
pub(super) const DAILY: &str = "daily:";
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

pub struct Library {
    pub(super) guarded: GuardedStore,
    pub(super) folded: Folded,
    last_saved: Option<LastSaved>,
}

/// While the store still holds this text, no other tab has moved on and there is no need to read it.
struct LastSaved {
    revision: u64,
    /// `None` once that run is over.
    attempt: Option<u32>,
    text: String,
    document: Document,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            guarded: GuardedStore::new(store),
            folded: Folded::default(),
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

    /// The game that was last on screen or, if that is gone, the latest unfinished one.
    pub fn current(&mut self) -> Option<Game> {
        let last = self
            .guarded
            .read::<CurrentFormat>(CURRENT)
            .and_then(|id| self.game(id));
        last.or_else(|| self.latest_games().find(|game| !game.is_over()))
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

    /// Saves a game, and its result if it is over. If another tab has saved it since, gives that version instead.
    pub fn save(&mut self, game: &mut Game, now: u64) -> Result<(), Box<Game>> {
        let key = game_key(game.id);
        let stored = self.guarded.store.get(&key);
        let left = self.last_saved.take().filter(|left| {
            (left.revision, left.attempt) == (game.revision, Some(game.run.attempt))
                && stored.as_ref() == Some(&left.text)
        });
        let mut saved_at = now;
        let mut document = match left {
            Some(left) => left.document,
            None => {
                match self.game(game.id) {
                    Some(newer) if newer.is_ahead_of(game) => return Err(Box::new(newer)),
                    Some(before) if before.run.attempt < game.run.attempt => {
                        self.make_way_for_restart(before, game)
                    }
                    // A past game keeps the date on which it ended.
                    Some(before) if before.is_over() && before.status() == game.status() => {
                        saved_at = before.saved_at
                    }
                    _ => {}
                }
                self.guarded.document(&key)
            }
        };
        game.revision = game.revision.saturating_add(1);
        game.saved_at = saved_at;
        document.write::<GameFormat>(game);
        let text = document.text();
        self.guarded.write(&key, &text);
        self.last_saved = Some(LastSaved {
            revision: game.revision,
            attempt: (!game.is_over()).then_some(game.run.attempt),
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

    /// For good. [`Self::take_out`] is for what the player discards.
    pub fn discard(&mut self, id: GameId) {
        self.guarded.store.remove(&game_key(id));
    }

    /// Whether a change under this key may alter the statistics, the past games or the state of a daily.
    pub fn is_about_results(key: &str) -> bool {
        key == RECORDS || key.starts_with(RESULT) || key.starts_with(DAILY)
    }

    /// Whether nothing shows that the player has ever finished a game, or looked into Learn.
    pub fn is_unused(&self) -> bool {
        [RECORDS, COURSE]
            .iter()
            .all(|key| self.guarded.store.get(key).is_none())
    }

    /// A version that is won comes before the one that has the daily's own id.
    pub fn daily_game(&mut self, daily: Daily) -> Option<Game> {
        let (versions, _) = self.versions(daily.id());
        let own = || versions.iter().find(|game| game.id == daily.id());
        let won = versions.iter().find(|game| game.status() == Status::Won);
        won.or_else(own).cloned()
    }

    /// The clues that a daily puzzle had when it was first opened.
    pub fn daily_givens(&mut self, daily: Daily) -> Option<Grid> {
        self.guarded.read::<GivensFormat>(&daily_key(daily.id()))
    }

    pub fn keep_daily_givens(&mut self, daily: Daily, givens: &Grid) {
        self.guarded
            .replace::<GivensFormat>(&daily_key(daily.id()), givens);
    }
}

pub(super) fn game_key(id: GameId) -> String {
    format!("{GAME}{id}")
}

pub(super) fn daily_key(id: GameId) -> String {
    format!("{DAILY}{id}")
}
