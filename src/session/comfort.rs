//! What makes the game pleasant in the hand: sounds and vibration, a screen that stays awake, and finishing for the
//! player.

use super::{Deferred, Effect, Msg, Session};
use crate::game::{Event, Game, Status};
use crate::library::Switch;

/// With no key or touch for this long, the screen may sleep. A hard step can take minutes.
const IDLE_MS: f64 = 5.0 * 60_000.0;

/// What a sound or a vibration stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Note,
    Digit,
    Unit,
    Mistake,
    Win,
}

#[derive(Default)]
pub(super) struct Wakefulness {
    /// When the player last did something.
    pub active_ms: f64,
    is_held: bool,
}

/// Follows a move, for those who have asked for any of this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AfterMove(Event);

impl Msg for AfterMove {
    fn handle(self, session: &mut Session) {
        let has_written = matches!(self.0, Event::Entered(..) | Event::Revealed(..));
        let finishes = has_written && session.settings.has(Switch::AutoFinish);
        if finishes && let Some(Ok(winning_move)) = session.change_game(&Game::fill_trivial_cells) {
            // That move has a cue of its own.
            session.act(winning_move);
        } else if let Some(cue) = session.game().and_then(|game| cue_of(self.0, game)) {
            if session.settings.has(Switch::Sounds) {
                session.emit(Effect::Sound(cue));
            }
            if session.settings.has(Switch::Vibration) {
                session.emit(Effect::Vibrate(cue));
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

impl Session {
    pub(super) fn after_move(&mut self, event: Event) {
        let switches = [Switch::Sounds, Switch::Vibration, Switch::AutoFinish];
        if switches.into_iter().any(|switch| self.settings.has(switch)) {
            self.defer(Deferred::AfterMove(AfterMove(event)));
        }
    }

    pub(super) fn hold_or_release_screen(&mut self) {
        let is_active = self.now.timer_ms - self.wakefulness.active_ms < IDLE_MS;
        let holds = self.is_clock_running() && is_active && self.settings.has(Switch::StayAwake);
        if std::mem::replace(&mut self.wakefulness.is_held, holds) != holds {
            self.emit(Effect::StayAwake(holds));
        }
    }
}
