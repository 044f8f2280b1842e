//! A game's place in a collection of puzzles.

use super::{Game, GameId, Origin};

/// Names a collection across tabs, devices and backups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CollectionId(pub u32);

/// One puzzle of a collection, as in "3 of 30".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collected {
    pub collection: CollectionId,
    /// Counted from 1.
    pub number: usize,
    pub size: usize,
}

// The id of such a game says which puzzle it is, so that the results alone tell what has been solved:
//
//   bit  48 47 | 46 ..................... 17 | 16 ....... 0
//         1  1 | low bits of the collection  |    number
const MARK: u64 = 0b11 << 47;
const NUMBER_BITS: u32 = 17;
const COLLECTION_MASK: u64 = (1 << 30) - 1;
const NUMBER_MASK: u64 = (1 << NUMBER_BITS) - 1;

impl CollectionId {
    pub const fn game_id(self, number: usize) -> GameId {
        let collection = (self.0 as u64 & COLLECTION_MASK) << NUMBER_BITS;
        GameId(MARK | collection | number as u64 & NUMBER_MASK)
    }

    /// That of the puzzle, if the game is of this collection.
    pub fn number_of(self, game: GameId) -> Option<usize> {
        let number = (game.0 & NUMBER_MASK) as usize;
        (self.game_id(number) == game.original()).then_some(number)
    }
}

impl Game {
    pub const fn collected(&self) -> Option<Collected> {
        match self.origin {
            Origin::Collected(collected) => Some(collected),
            _ => None,
        }
    }
}
