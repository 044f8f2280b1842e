//! Taking up the daily puzzle of a friend's link.

use super::Session;
use crate::engine::logic::Level;
use crate::engine::notation::daily_link::Challenge;
use crate::game::{Daily, Day, Status};
use crate::jobs::Opened;
use crate::words;

impl Session {
    /// The worker has found the grade and the level true.
    pub(super) fn take_up_challenge(&mut self, opened: &Opened, challenge: Challenge) {
        // A friend to the east may be a day ahead.
        if challenge.day > self.now.day().0.saturating_add(1) {
            return self.take_up_import(opened);
        }
        let daily = Daily {
            day: Day(challenge.day),
            grade: challenge.grade,
            level: challenge.level.unwrap_or(Level::Two),
        };
        let (puzzle, stored) = (opened.puzzle, self.library.daily_game(daily));
        let stored_givens = stored.as_ref().map(|game| *game.puzzle().givens());
        match (stored_givens.or(self.library.daily_givens(daily)), stored) {
            // Another release has made the player a different puzzle, which stays their daily.
            (Some(givens), _) if givens != *puzzle.givens() => self.take_up_import(opened),
            (_, Some(game)) => self.resume(game),
            (Some(_), None) => self.begin_daily_again(daily, challenge.level, puzzle),
            (None, None) => self.begin_fresh_daily(daily, challenge.level, puzzle),
        }
        if let Some(seconds) = challenge.seconds {
            self.set_time_to_beat(seconds.into());
        }
    }

    fn set_time_to_beat(&mut self, seconds: u64) {
        self.change_game(&|game| {
            let is_own_link = game.status() == Status::Won && game.seconds() == seconds;
            if !is_own_link {
                game.set_time_to_beat(Some(seconds));
            }
            Ok(())
        });
        if let Some(game) = self.game().filter(|game| !game.is_over()) {
            let (opening, line) = (words::game_opened(game), words::time_to_beat(seconds));
            self.set_line(Some(line.clone()));
            self.announce(opening.then(line));
        }
    }
}
