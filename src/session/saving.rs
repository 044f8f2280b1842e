//! Keeping in step with the library and with other tabs.

use super::play::Play;
use super::{Cause, Context, Effect, Msg, Session};
use crate::game::GameId;
use crate::library::{Content, Merged};
use crate::words::say;

/// How often an idle page sees whether storage has room again.
const RETRY_MS: f64 = 3000.0;

#[derive(Default)]
pub(super) struct Saving {
    /// The game that other tabs have been shown this one to be playing.
    locked: Option<GameId>,
    /// When storage was last asked again to take what it had refused.
    retried_ms: f64,
}

/// What happens without the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outside {
    /// A few times a second.
    Tick,
    /// The page has been hidden or shown. Being hidden is the last that it may ever hear.
    VisibilityChanged,
    /// Another tab has written under this key.
    Stored(String),
    /// No tab is playing this game.
    Released(GameId),
}

impl Msg for Outside {
    const IS_ACTIVITY: bool = false;

    fn handle(
        self,
        Session {
            saving,
            play,
            screens,
            cx,
            ..
        }: &mut Session,
    ) {
        if let Self::Stored(key) = &self {
            cx.library.hear_of(key);
            if Content::at(key) == Content::Settings {
                cx.reload_settings();
            }
        }
        match &self {
            Self::Stored(key) if Content::at(key) == Content::Draft => screens.follow_drafts(cx),
            Self::VisibilityChanged => screens.follow_drafts(cx),
            _ => {}
        }
        let Some(play) = play else { return };
        let id = play.game().id();
        match self {
            // Every message counts the time. Any write also tries again what storage has refused.
            Self::Tick => {
                if cx.library.has_unsaved() && cx.now.timer_ms - saving.retried_ms >= RETRY_MS {
                    saving.retried_ms = cx.now.timer_ms;
                    play.save_before_leaving(cx);
                }
                play.saved().check_on_other_tab(cx);
            }
            Self::VisibilityChanged => play.save_before_leaving(cx),
            Self::Stored(key) if Content::game_at(&key) == Some(id) => {
                play.saved().hear_of_save(cx)
            }
            Self::Released(released) if released == id => play.saved().hear_of_release(),
            Self::Stored(_) | Self::Released(_) => {}
        }
    }
}

impl Saving {
    pub fn show_what_is_held(&mut self, play: Option<&mut Play>, cx: &mut Context) {
        let held = play.and_then(|play| Some(play.saved().own()?.id()));
        if std::mem::replace(&mut self.locked, held) != held {
            cx.emit(Effect::Hold(held));
        }
    }
}

/// Moves that storage has refused outlive whatever another tab has saved since.
pub(super) fn keep_held_moves(mut play: Option<&mut Play>, cx: &mut Context) {
    for (id, kept) in cx.library.keep_overtaken_games() {
        let Some(play) = play.as_mut().filter(|play| play.game().id() == id) else {
            continue;
        };
        match kept {
            Merged::Already(theirs) => play.saved().give_way_to(theirs, cx),
            Merged::Stored(ours) => play.saved().play_on_in(ours, cx),
            Merged::Beside(copy) => {
                play.saved().play_on_in(copy, cx);
                play.keep_place(cx);
                cx.notify(say!(both_versions_kept), Cause::Storage);
            }
        }
    }
}
