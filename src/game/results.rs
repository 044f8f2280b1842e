//! Storing the results of finished runs, with no lock.
//!
//! Two tabs can each read `records`, add a line and write it back, and one line is then gone. So a result is first
//! written under a key of its own, which counts as much as a line. Every write of `records` folds in all such keys, and
//! a key goes only when so many results have followed it that every tab has long seen it.

use std::collections::BTreeSet;

use super::records::Finish;
use super::stored::{Document, RecordsFormat, Unreadable, outcome_number};
use super::{Game, GameId, Library, Outcome, PAST_GAMES, Records, Store};

pub(super) const RECORDS: &str = "records";
pub(super) const RESULT: &str = "result:";

/// How many of the latest results keep their own keys.
pub(super) const OWN_KEYS: usize = 20;

/// A text of `records` and what it says, so that it is parsed once.
#[derive(Default)]
pub(super) struct Folded {
    text: Option<String>,
    records: Records,
}

impl Library {
    pub fn records(&mut self) -> Records {
        self.read_folded();
        let mut records = self.folded.records.clone();
        for (_, finish) in self.own_results() {
            records.add(finish);
        }
        records
    }

    /// Whether the result that has just been recorded is the only win. It reads nothing from the store.
    pub fn has_just_one_win(&self) -> bool {
        let finishes = self.folded.records.iter();
        finishes
            .filter(|finish| finish.outcome != Outcome::Lost)
            .take(2)
            .count()
            == 1
    }

    /// Adds a finished game's result to the records, unless it is there.
    pub fn record(&mut self, game: &Game) {
        let Some(finish) = game.finish() else { return };
        let mut records = self.records();
        if !records.add(finish) {
            return;
        }
        let mut document = Document::default();
        document.write::<RecordsFormat>(&Records::from_iter([finish]));
        self.guarded.write(&result_key(&finish), &document.text());
        self.drop_old_games(&records);
        self.fold();
    }

    pub(super) fn write_records(&mut self, mut document: Document, records: Records) {
        document.write::<RecordsFormat>(&records);
        self.write_folded(document.text(), records);
    }

    fn write_folded(&mut self, text: String, records: Records) {
        self.guarded.write(RECORDS, &text);
        self.folded = Folded {
            text: Some(text),
            records,
        };
    }

    fn read_folded(&mut self) {
        let text = self.guarded.store.get(RECORDS);
        if text == self.folded.text {
            return;
        }
        let Some(stored) = &text else {
            self.folded = Folded::default();
            return;
        };
        match Document::parse(stored).and_then(|document| document.read::<RecordsFormat>()) {
            Ok(records) => self.folded = Folded { text, records },
            Err(fault) => self.rebuild_records(stored, fault),
        }
    }

    fn rebuild_records(&mut self, text: &str, fault: Unreadable) {
        self.guarded.protect(RECORDS, fault);
        let mut records = match fault {
            Unreadable::Damaged => RecordsFormat::salvage(text),
            Unreadable::Newer => Records::default(),
        };
        for finish in self.games().iter().rev().filter_map(Game::finish) {
            records.add(finish);
        }
        self.write_records(Document::default(), records);
    }

    /// The results that have keys of their own, oldest first.
    fn own_results(&mut self) -> Vec<(String, Finish)> {
        let mut results: Vec<(String, Finish)> = Vec::new();
        for key in self.guarded.store.keys() {
            let read = key
                .starts_with(RESULT)
                .then(|| self.guarded.read::<RecordsFormat>(&key));
            if let Some(&finish) = read.flatten().unwrap_or_default().iter().next() {
                results.push((key, finish));
            }
        }
        results.sort_by_key(|(_, finish)| finish.at);
        results
    }

    /// For callers that have just read the records.
    fn fold(&mut self) {
        let results = self.own_results();
        let Folded {
            mut text,
            mut records,
        } = std::mem::take(&mut self.folded);
        for (_, finish) in &results {
            let replaces = records.of_run(finish.run());
            if records.add(*finish) {
                text = text.and_then(|text| RecordsFormat::with_line(&text, finish, replaces));
            }
        }
        match text {
            Some(text) => self.write_folded(text, records),
            None => self.write_records(self.guarded.document(RECORDS), records),
        }
        if self.has_unsaved() || self.guarded.is_sealed(RECORDS) {
            return;
        }
        let (_, latest) = self.folded.records.split_latest(OWN_KEYS);
        for (key, finish) in results {
            if latest.iter().all(|late| late.run() != finish.run()) {
                self.guarded.store.remove(&key);
            }
        }
    }

    /// Drops the finished games past the latest [`PAST_GAMES`]. Unfinished ones always stay.
    pub(super) fn drop_old_games(&mut self, records: &Records) {
        let (older, latest) = records.split_latest(PAST_GAMES);
        if older.is_empty() {
            return;
        }
        let ended_long_ago: BTreeSet<GameId> = older.iter().map(|finish| finish.game).collect();
        let is_old =
            |game: Game| game.is_over() && latest.iter().all(|late| late.run() != game.run_id());
        for id in self.game_ids() {
            if ended_long_ago.contains(&id.original()) && self.game(id).is_some_and(is_old) {
                self.discard(id);
            }
        }
    }
}

/// Each ending has its own, so that no tab writes over another's.
fn result_key(finish: &Finish) -> String {
    let Finish {
        game,
        attempt,
        outcome,
        seconds,
        ..
    } = *finish;
    format!(
        "{RESULT}{game}:{attempt}:{}:{seconds}",
        outcome_number(outcome)
    )
}
