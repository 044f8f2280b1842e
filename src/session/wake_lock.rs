//! Keeps the screen awake while someone plays.

use super::{Context, Effect, Now};
use crate::library::Switch;

/// With no key or touch for this long, the screen may sleep. A hard step can take minutes.
const IDLE_MS: f64 = 5.0 * 60_000.0;

#[derive(Default)]
pub(super) struct WakeLock {
    /// When the player last did something.
    active_ms: f64,
    is_held: bool,
}

impl WakeLock {
    pub const fn note_activity(&mut self, now: Now) {
        self.active_ms = now.timer_ms;
    }

    pub fn follow(&mut self, is_clock_running: bool, cx: &mut Context) {
        let is_active = cx.now.timer_ms - self.active_ms < IDLE_MS;
        let holds = is_clock_running && is_active && cx.settings().has(Switch::StayAwake);
        if std::mem::replace(&mut self.is_held, holds) != holds {
            cx.emit(Effect::StayAwake(holds));
        }
    }
}
