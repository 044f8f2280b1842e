//! Which move of a game is on show, and the controls that change it.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::browser::InLanguage;
use crate::game::playback::Playback;
use crate::teach::review::{self, Moment};
use crate::ui::parts::set_if_changed;
use crate::ui::parts::{Button, Icon, StatusLine};
use crate::words::say;

// A whole game plays in about a minute, as far as these paces allow.
const WHOLE_GAME_MS: usize = 60_000;
const SLOWEST_MOVE_MS: usize = 500;
const FASTEST_MOVE_MS: usize = 30;

/// A playback, with its moments.
#[derive(Clone, Copy)]
pub struct Timeline {
    pub playback: RwSignal<Playback>,
    pub moments: StoredValue<Vec<Moment>>,
    pub chosen: RwSignal<Option<usize>>,
    is_playing: RwSignal<bool>,
}

impl Timeline {
    pub fn new(playback: Playback, moments: Vec<Moment>) -> Self {
        Self {
            playback: RwSignal::new(playback),
            moments: StoredValue::new(moments),
            chosen: RwSignal::default(),
            is_playing: RwSignal::default(),
        }
    }

    pub fn chosen_moment(self) -> Option<Moment> {
        self.moments.read_value().get(self.chosen.get()?).copied()
    }

    pub fn choose(self, index: Option<usize>) {
        let moment = index.and_then(|index| self.moments.read_value().get(index).copied());
        if let Some(moment) = moment {
            self.stop_at(moment.moves_before);
        }
        self.chosen.set(index);
    }

    fn shown(self) -> usize {
        self.playback.read_untracked().shown()
    }

    fn wind_to(self, moves: usize) {
        set_if_changed(self.chosen, None);
        self.playback.write().wind_to(moves);
    }

    fn stop_at(self, moves: usize) {
        set_if_changed(self.is_playing, false);
        self.wind_to(moves);
    }

    async fn play(self, count: usize) {
        let pace = (WHOLE_GAME_MS / count.max(1)).clamp(FASTEST_MOVE_MS, SLOWEST_MOVE_MS);
        let mut next = (self.shown() + 1) % (count + 1);
        while next < count {
            self.wind_to(next);
            TimeoutFuture::new(pace as u32).await;
            next += 1;
        }
        self.stop_at(count);
    }
}

#[component]
pub fn Scrubber(timeline: Timeline) -> impl IntoView {
    let Timeline {
        playback,
        is_playing,
        ..
    } = timeline;
    let count = playback.read_untracked().moves().len();
    Effect::new(move || {
        if is_playing.get() {
            spawn_local_scoped_with_cancellation(timeline.play(count));
        }
    });
    let place = move || review::place_in(&playback.read());
    let change = move || review::last_move(&playback.read());
    let in_full = move || say!(move_spoken, place = place(), change = change());
    // The slider speaks for itself, and playing would be a babble.
    let spoken = RwSignal::new(None);
    let step_to = move |moves: usize| {
        timeline.stop_at(moves);
        spoken.set(Some(untrack(in_full)));
    };
    let play_face = move || {
        let (icon, label) = match is_playing.get() {
            true => (Icon::PAUSE, say!(pause_moves)),
            false => (Icon::PLAY, say!(play_moves)),
        };
        vec![
            icon.view(),
            view! { <span class="label">{label.text()}</span> }.into_any(),
        ]
    };
    view! {
        <div class="scrubber">
            <svg class="pins along" aria-hidden="true">
                {timeline
                    .moments
                    .read_value()
                    .iter()
                    .map(|moment| pin(moment, count))
                    .collect::<Vec<_>>()}
            </svg>
            <input
                type="range"
                max=count.to_string()
                aria-label=say!(moves_of_game).text()
                aria-valuetext=move || Some(in_full().text())
                prop:value=move || playback.read().shown().to_string()
                on:input=move |event| {
                    timeline.stop_at(event_target_value(&event).parse().unwrap_or(0))
                }
            />
            <Button
                kind="icon-only"
                icon=Icon::BACK
                label=say!(previous_move)
                is_disabled=move || playback.read().shown() == 0
                on_press=move || step_to(timeline.shown().saturating_sub(1))
            />
            <button
                type="button"
                class="icon-only primary"
                on:click=move |_| is_playing.set(!is_playing.get_untracked())
            >
                {play_face}
            </button>
            <Button
                kind="icon-only"
                icon=Icon::NEXT
                label=say!(next_move)
                is_disabled=move || playback.read().shown() == count
                on_press=move || step_to(timeline.shown() + 1)
            />
            <p class="name">{move || place().text()}</p>
            <p class="aside">{move || change().text()}</p>
            <div class="unseen">
                <StatusLine of=spoken />
            </div>
        </div>
    }
}

/// A stall is a dot and a mistake a cross, as in the list.
fn pin(moment: &Moment, count: usize) -> AnyView {
    let thousandths = moment.moves_before as u64 * 1000 / count.max(1) as u64;
    let (class, shape) = match moment.cell() {
        None => ("stall", "M0 6h0"),
        Some(_) => ("mistake", "m-3.5 2.5 7 7m0-7-7 7"),
    };
    view! {
        <svg class=class x=format!("{}.{}%", thousandths / 10, thousandths % 10)>
            <path d=shape />
        </svg>
    }
    .into_any()
}
