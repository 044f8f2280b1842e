mod backup;
mod collections;
mod daily;
mod faults;
mod formats;
mod games;
mod migration;
mod results;
mod versions;

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::*;
use crate::engine::generate::Order;
use crate::engine::grid::{Cell, CellSet, Digit, Grid};
use crate::engine::logic::{Grade, Level};
use crate::game::tests::*;
use crate::game::*;

// Each was saved by the page. It must open in every later release, and is never to be edited.
pub const SAVE_V1: &str = include_str!("../../../tests/fixtures/save-v1.json");
const BACKUP_V1: &str = include_str!("../../../tests/fixtures/backup-v1.json");

/// The store that a backup was made of.
pub fn store_of(backup: &str) -> MemoryStore {
    let mut file: Value = serde_json::from_str(backup).unwrap();
    store_with(serde_json::from_value(file["data"]["ninefold"].take()).unwrap())
}

fn store_with(items: BTreeMap<String, String>) -> MemoryStore {
    MemoryStore {
        items: Rc::new(RefCell::new(items)),
        ..MemoryStore::default()
    }
}

pub fn reloaded(game: &Game) -> Game {
    format::decode(&format::encode(game)).unwrap()
}

fn data(store: &MemoryStore, key: &str) -> Value {
    serde_json::from_str::<Value>(&store.get(key).unwrap()).unwrap()["data"].take()
}

fn put(store: &MemoryStore, key: &str, data: &Value) {
    store.clone().set(key, &format::encode_data(data)).unwrap();
}

fn games(library: &Library) -> Vec<Game> {
    library.latest_games().collect()
}

fn restored(library: &mut Library, file: &str) -> Restored {
    library.restore(file).unwrap().0
}

fn played(mut game: Game, digits: usize) -> Game {
    for cell in empty_cells(&game).into_iter().take(digits) {
        game.apply(right(&game, cell)).unwrap();
    }
    game
}

/// Wins a game in this many seconds, and saves it at a time that follows its id.
fn finish(library: &mut Library, mut game: Game, seconds: u64) -> Game {
    game.add_time(seconds * 1000);
    win(&mut game);
    let now = game.id().0;
    library.save(&mut game, now).unwrap();
    game
}
