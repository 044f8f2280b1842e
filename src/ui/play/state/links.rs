use leptos::task::spawn_local;

use super::State;
use super::session::new_id;
use crate::browser::link;
use crate::game::{Game, Origin};
use crate::jobs::{OpenLink, Opened};

impl State {
    /// Opens the puzzle in the address bar, if there is one.
    pub(super) fn open_link(&'static self) {
        let Some(text) = link::take() else { return };
        self.cancel_making();
        let is_wanted = self.take_ticket();
        self.backstage.is_link_pending.set(true);
        spawn_local(async move {
            let reply = self.backstage.tutor.ask(&OpenLink(text)).await;
            self.backstage.is_link_pending.set(false);
            match reply {
                _ if !is_wanted() => {}
                Ok(opened) => self.take_up(&opened),
                Err(reason) => {
                    self.notify(&format!("That link could not be opened. {reason}"), None);
                    self.ensure_game();
                }
            }
        });
    }

    fn take_up(
        &'static self,
        Opened {
            puzzle,
            grade,
            position,
        }: &Opened,
    ) {
        self.save_time();
        match self.with_library(|library| library.under_way(puzzle, position)) {
            Some(game) => self.open(game),
            None => self.begin(
                Game::new(new_id(), Origin::Imported, *puzzle, *grade).with_position(position),
            ),
        }
    }
}
