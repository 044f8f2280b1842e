//! What happens when two versions of one game meet, whether from a backup or from another tab.
//!
//! A version gives way only to one that contains it. Otherwise both stay, the newcomer as a copy. Copies record their
//! results under the original's id, so a run counts once, and a daily's copy solves its day.

use super::library::game_key;
use super::stored::{Document, GameFormat};
use super::{Action, Game, GameId, Item, Library, Origin, Status, Store};

/// How many ids are always searched for versions, as dropped copies leave gaps.
const USUAL_VERSIONS: u64 = 16;

/// What has become of a version that the library was given, with the stored game that now has its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merged {
    /// It added nothing to this one.
    Already(Game),
    /// It was new, or took the place of one that it contains.
    Stored(Game),
    /// It had gone another way, and is now a copy.
    Beside(Game),
}

impl Game {
    pub(super) fn has_no_progress(&self) -> bool {
        self.is_untouched() && self.run.mistakes == 0
    }

    /// Moves that wait to be redone count too, unless later play has taken their place.
    fn has_moves_of(&self, other: &Self) -> bool {
        let (done, other_done) = (self.history.as_text().1, other.history.as_text().1);
        let has_played_on = done > other_done && self.run.elapsed_ms >= other.run.elapsed_ms;
        if has_played_on {
            self.history.begins_with_board_of(&other.history)
        } else {
            self.history.begins_with(&other.history)
        }
    }

    /// Whether no move, mistake or hint would be lost with `other`. Drawn links are no moves, and do not count.
    fn contains(&self, other: &Self) -> bool {
        if self.run.attempt < other.run.attempt {
            return false;
        }
        let goes_on_from_it = self.run.attempt == other.run.attempt
            && self.run.mistakes >= other.run.mistakes
            && self.run.hints >= other.run.hints
            && self.has_moves_of(other);
        let completes_it = self.status() == Status::Won && !other.is_over();
        other.has_no_progress() || self.puzzle == other.puzzle && (goes_on_from_it || completes_it)
    }

    /// Of two versions that contain each other, the one that was played longer is the later.
    fn supersedes(&self, other: &Self) -> bool {
        self.contains(other)
            && (!other.contains(self) || self.run.elapsed_ms > other.run.elapsed_ms)
    }
}

impl Library {
    /// Takes in a version of a game, with the document that it was read from.
    pub(super) fn keep_version(&mut self, mut game: Game, document: Document) -> Merged {
        let (mut versions, free_id) = self.versions(game.id);
        self.share_seen_solution(&mut game, &mut versions);
        if let Some(ours) = versions
            .iter()
            .find(|ours| ours.contains(&game) && !game.supersedes(ours))
        {
            return Merged::Already(ours.clone());
        }
        if let Some(ours) = versions.iter().find(|ours| game.supersedes(ours)) {
            game.id = ours.id;
            // A tab that has the game open must see this version as the newer.
            game.revision = game.revision.max(ours.revision.saturating_add(1));
        } else if let Some(ours) = versions.iter().find(|ours| ours.id == game.id) {
            if game.has_no_progress() {
                return Merged::Already(ours.clone());
            }
            game.id = free_id;
            self.write_game(&game, document);
            return Merged::Beside(game);
        }
        self.write_game(&game, document);
        Merged::Stored(game)
    }

    /// Takes in the games that were held in memory when another tab saved over them. Gives each one's former id too.
    pub fn keep_overtaken(&mut self) -> Vec<(GameId, Merged)> {
        let mut kept = Vec::new();
        for (key, text) in self.guarded.store.take_overtaken() {
            if let Some(Item::Game(id)) = Item::at(&key) {
                kept.extend(self.keep_stored_version(&text).map(|version| (id, version)));
            }
        }
        kept
    }

    pub(super) fn keep_stored_version(&mut self, text: &str) -> Option<Merged> {
        let document = Document::parse(text).ok()?;
        let game = document.read::<GameFormat>().ok()?;
        Some(self.keep_version(game, document))
    }

    /// Before a restarted game is first saved: a lost run stays among the past games, and the new run takes a number
    /// that no copy has.
    pub(super) fn make_way_for_restart(&mut self, mut before: Game, restarted: &mut Game) {
        let (versions, free_id) = self.versions(before.id);
        for version in versions {
            let next = version.run.attempt.saturating_add(1);
            restarted.run.attempt = restarted.run.attempt.max(next);
        }
        if before.is_over() {
            let document = self.guarded.document(&game_key(before.id));
            before.id = free_id;
            self.write_game(&before, document);
        }
    }

    /// A fresh game of a finished one's puzzle. It is a later attempt, and a copy, so that the puzzle counts once.
    ///
    /// A lost daily restarts instead, as its day shows the game that has its own id.
    pub fn replay(&mut self, finished: &Game) -> Game {
        let mut replay = finished.clone();
        let _ = replay.apply(Action::Restart);
        if matches!(finished.origin, Origin::Daily(..)) && finished.status() == Status::Lost {
            return replay;
        }
        (replay.id, replay.run.attempt) = self.next_attempt(finished);
        (replay.revision, replay.time_to_beat) = (0, None);
        replay
    }

    /// An id and a number that no run of this game has had.
    pub(super) fn next_attempt(&mut self, game: &Game) -> (GameId, u32) {
        let (versions, free_id) = self.versions(game.id);
        let stored = versions.iter().map(|version| version.run.attempt);
        let attempts = stored.chain(self.records().last_attempt(game.id));
        (
            free_id,
            attempts.fold(game.run.attempt, u32::max).saturating_add(1),
        )
    }

    /// The stored versions of a game, and an id for one more.
    pub(super) fn versions(&mut self, id: GameId) -> (Vec<Game>, GameId) {
        let (mut versions, mut free_id) = (Vec::new(), None);
        for number in 0..GameId::MOST_COPIES {
            let copy = id.copy(number);
            if self.guarded.store.get(&game_key(copy)).is_some() {
                versions.extend(self.game(copy));
            } else if number > 0 {
                free_id.get_or_insert(copy);
            }
            if number >= USUAL_VERSIONS && free_id.is_some() {
                break;
            }
        }
        (versions, free_id.unwrap_or(id.copy(GameId::MOST_COPIES)))
    }

    /// A solution that was seen in one version is known in all.
    fn share_seen_solution(&mut self, game: &mut Game, versions: &mut [Game]) {
        if !game.solution_seen && versions.iter().all(|ours| !ours.solution_seen) {
            return;
        }
        let _ = game.apply(Action::SeeSolution);
        for ours in versions
            .iter_mut()
            .filter(|ours| !ours.solution_seen && !ours.is_over())
        {
            ours.solution_seen = true;
            ours.revision = ours.revision.saturating_add(1);
            self.write_game(ours, self.guarded.document(&game_key(ours.id)));
        }
    }

    fn write_game(&mut self, game: &Game, mut document: Document) {
        document.write::<GameFormat>(game);
        self.guarded.write(&game_key(game.id), &document.text());
    }
}
