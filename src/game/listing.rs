//! Finding stored games, while parsing only those that are wanted.

use super::library::game_key;
use super::stored::Document;
use super::{Game, GameId, Item, Library, Store};
use crate::engine::grid::Puzzle;

impl Library {
    /// Every stored game, the latest first.
    pub fn games(&mut self) -> Vec<Game> {
        self.latest_games().collect()
    }

    /// The same, each read only when its turn comes.
    pub fn latest_games(&mut self) -> impl Iterator<Item = Game> {
        self.latest_containing("")
    }

    /// The games of this puzzle, the latest first.
    pub fn games_of(&mut self, puzzle: &Puzzle) -> impl Iterator<Item = Game> {
        self.latest_containing(&puzzle.givens().to_string())
            .filter(move |game| game.puzzle() == puzzle)
    }

    /// The unfinished game that stands where a `fresh` one does, or has gone on from there. One that is only being helped
    /// along is not meant.
    pub fn under_way(&mut self, fresh: &Game) -> Option<Game> {
        self.games_of(&fresh.puzzle)
            .filter(|game| !game.is_over() && !game.is_helped())
            .find(|game| game.has_begun_as(fresh) || game.position() == fresh.position())
    }

    /// A new game of a puzzle that has been met before is no first attempt if that one ended, and knows what it knew.
    pub fn in_light_of_past(&mut self, mut fresh: Game) -> Game {
        let known: Vec<Game> = self.games_of(&fresh.puzzle).collect();
        if let Some(finished) = known
            .iter()
            .find(|game| game.is_over() && !game.is_helped())
        {
            (fresh.id, fresh.run.attempt) = self.next_attempt(finished);
        }
        fresh.solution_seen |= known.iter().any(Game::solution_seen);
        fresh
    }

    pub(super) fn game_ids(&self) -> Vec<GameId> {
        let id = |key: &String| match Item::at(key)? {
            Item::Game(id) => Some(id),
            _ => None,
        };
        self.guarded.store.keys().iter().filter_map(id).collect()
    }

    pub(super) fn latest_containing<'a>(
        &'a mut self,
        part: &str,
    ) -> impl Iterator<Item = Game> + use<'a> {
        let mut dated = Vec::new();
        for id in self.game_ids() {
            let text = self.guarded.store.get(&game_key(id));
            if let Some(text) = text.filter(|text| text.contains(part)) {
                // What has no date is read first, and so found to be damaged.
                dated.push((Document::peek_saved_at(&text).unwrap_or(u64::MAX), id));
            }
        }
        dated.sort();
        dated.into_iter().rev().filter_map(|(_, id)| self.game(id))
    }
}
