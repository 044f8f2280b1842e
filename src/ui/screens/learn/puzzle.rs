//! The way from a lesson to a whole puzzle.

use leptos::prelude::*;

use crate::browser::page;
use crate::engine::generate::Progress;
use crate::engine::logic::Technique;
use crate::jobs::{Generate, Generated};
use crate::session::course::Studying;
use crate::teach::course::puzzle_for;
use crate::ui::app::{App, set_if_changed};
use crate::ui::parts::{Button, Failure, Problem, ProgressBar};
use crate::ui::screens::worker::ScreenWorker;
use crate::words::say;

const PLAY: &str = "play-puzzle";

/// A row of buttons that ends with the one for the stop's puzzle, and over it the search while there is one.
#[component]
pub fn PuzzleActions(
    app: App,
    worker: ScreenWorker,
    technique: Technique,
    /// The class of the puzzle's button.
    kind: &'static str,
    children: Children,
) -> impl IntoView {
    let (seed, progress) = (RwSignal::new(None), RwSignal::new(Progress::default()));
    let failure = Failure::default();
    // Each slice's progress asks for the next.
    Effect::new(move || {
        progress.track();
        let Some(seed) = seed.get() else { return };
        worker.fetch(
            Generate(puzzle_for(technique), seed),
            failure,
            move |reply| match reply {
                Generated::Going(going) => progress.set(going),
                Generated::Done(puzzle) | Generated::Example(puzzle) => {
                    app.send(Studying::Begin(technique, puzzle))
                }
            },
        );
    });
    let is_searching = move || seed.get().is_some() && failure.read().is_none();
    let is_under_way =
        move || app.look_up(|session| session.unfinished_puzzle(technique).is_some());
    let play = move || {
        if is_under_way() {
            app.send(Studying::Resume(technique));
        } else if !untrack(is_searching) {
            failure.set(None);
            progress.set(Progress::default());
            seed.set(Some(page::random()));
        }
    };
    let cancel = move || {
        seed.set(None);
        page::focus(PLAY);
    };
    // It changes far less often than its signals, and Cancel must stay put under a finger.
    let has_bar = RwSignal::new(false);
    Effect::new(move || set_if_changed(has_bar, is_searching()));
    let search = move || {
        has_bar.get().then(|| {
            view! {
                <ProgressBar label=move || say!(search_tried, count = progress.get().tried)>
                    <Button label=say!(cancel) on_press=cancel />
                </ProgressBar>
            }
            .into_any()
        })
    };
    let label = if is_under_way() {
        say!(resume_the_puzzle)
    } else {
        say!(play_the_puzzle)
    };
    view! {
        <div class="actions pinned">
            <Problem of=failure />
            {search}
            {children()}
            <Button id=PLAY kind label on_press=play />
        </div>
    }
}
