//! What follows a move for those who have asked for it: a sound, a vibration, and finishing for the player.

use super::Play;
use crate::game::{Event, Game, Status};
use crate::library::Switch;
use crate::session::{Context, Effect};

/// What a sound or a vibration stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Note,
    Digit,
    Unit,
    Mistake,
    Win,
}

impl Play {
    pub(super) fn finish_or_cue(&mut self, event: Event, cx: &mut Context) {
        let settings = cx.settings();
        let finishes = matches!(event, Event::Entered(..) | Event::Revealed(..))
            && settings.has(Switch::AutoFinish);
        if finishes && let Some(Ok(winning_move)) = self.change_game(&Game::fill_trivial_cells, cx)
        {
            // That move has a cue of its own.
            self.act(winning_move, cx);
        } else if let Some(cue) = cue_of(event, self.game()) {
            if settings.has(Switch::Sounds) {
                cx.emit(Effect::Sound(cue));
            }
            if settings.has(Switch::Vibration) {
                cx.emit(Effect::Vibrate(cue));
            }
        }
    }
}

/// It goes by the event, and so tells no more than the player may know.
fn cue_of(event: Event, game: &Game) -> Option<Cue> {
    Some(match event {
        Event::Entered(..) | Event::Revealed(..) if game.status() == Status::Won => Cue::Win,
        Event::Entered(cell, _) | Event::Revealed(cell, _)
            if game.complete_units(cell).is_empty() =>
        {
            Cue::Digit
        }
        Event::Entered(..) | Event::Revealed(..) => Cue::Unit,
        Event::Mistake(..) => Cue::Mistake,
        Event::NoteAdded(_) | Event::NoteRemoved(_) | Event::Erased => Cue::Note,
        _ => return None,
    })
}
