//! Racing a friend: the link that is sent, and how far they had got.

use super::{Msg, Phase, Screen, Session};
use crate::engine::notation::Rival;
use crate::library::{NameDraft, Switch};
use crate::words::{self, Message, say};

/// What the player signs their challenges with.
pub struct SetName(pub String);

impl Msg for SetName {
    fn handle(self, session: &mut Session) {
        session.cx.library.keep_draft(&NameDraft { name: self.0 });
    }
}

impl Session {
    /// Whoever has been challenged replies.
    pub fn heading(&self, screen: Screen) -> Message {
        match screen {
            Screen::Challenge if self.is_replying() => say!(reply),
            _ => screen.heading(),
        }
    }

    pub fn is_replying(&self) -> bool {
        self.game().is_some_and(|game| game.rival().is_some())
    }

    pub fn player_name(&self) -> String {
        self.cx.library.draft::<NameDraft>().name
    }

    /// For the game on screen, once it is won: the words, and the fragment of the link.
    pub fn challenge(&self, name: &str) -> Option<(Message, String)> {
        let game = self.game()?;
        let fragment = game.fragment() + &game.as_rival(name)?.write(&game.puzzle().clues());
        Some((words::result_to_share(game), fragment))
    }

    /// While the board waits for Start.
    pub fn challenger(&self) -> Option<&Rival> {
        let game = self
            .shown_game()
            .filter(|game| game.attempt().elapsed_ms == 0 && self.phase() == Phase::Paused)?;
        game.rival()
    }

    /// How many cells the friend had filled by now, and how many there are.
    pub fn rival_progress(&self) -> Option<(usize, usize)> {
        let game = self
            .shown_game()
            .filter(|_| self.phase() == Phase::Playing && self.settings().has(Switch::ShowRival))?;
        let rival = game.rival().filter(|rival| !rival.pace.is_empty())?;
        Some((rival.filled_by(game.seconds()), rival.pace.len()))
    }
}
