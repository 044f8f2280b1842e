//! What the player discards, which can be brought back.

use super::library::{daily_key, game_key};
use super::sets::set_key;
use super::{Game, GameId, Library, SetId, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discardable {
    Game(GameId),
    Set(SetId),
}

impl Discardable {
    fn key(self) -> String {
        match self {
            Self::Game(id) => game_key(id),
            Self::Set(id) => set_key(id),
        }
    }
}

/// What has been taken out of the library, as it was stored.
pub struct Discarded {
    pub id: Discardable,
    /// Each with its key.
    texts: Vec<(String, String)>,
}

impl Library {
    pub fn has(&self, id: Discardable) -> bool {
        self.guarded.store.get(&id.key()).is_some()
    }

    pub fn take_out(&mut self, id: Discardable) -> Option<Discarded> {
        let mut keys = vec![id.key()];
        // A daily that has not been played is as if it had never been opened, and so can still set a best time.
        let is_unplayed =
            |game: Game| game.has_no_progress() && game.run.attempt == 0 && !game.solution_seen;
        if let Discardable::Game(id) = id
            && self.game(id).is_some_and(is_unplayed)
        {
            keys.push(daily_key(id));
        }
        let store = &mut self.guarded.store;
        let texts: Vec<_> = keys
            .into_iter()
            .filter_map(|key| store.get(&key).map(|text| (key, text)))
            .collect();
        texts.iter().for_each(|(key, _)| store.remove(key));
        (!texts.is_empty()).then_some(Discarded { id, texts })
    }

    /// A daily may have been begun again meanwhile, or another tab have stored the game.
    pub fn bring_back(&mut self, Discarded { id, texts }: &Discarded) {
        for (key, text) in texts {
            if self.guarded.store.get(key).is_none() {
                self.guarded.write(key, text);
            } else if matches!(id, Discardable::Game(_)) && *key == id.key() {
                self.keep_stored_version(text);
            }
        }
    }
}
