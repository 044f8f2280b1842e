use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::worker::{ScreenWorker, cores};
use crate::browser::page;
use crate::engine::generate::{Nearest, Order, Progress};
use crate::engine::grid::Puzzle;
use crate::jobs::Generate;
use crate::session::{Archive, Notify, Screen, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Failure, Problem, ProgressBar, Text};
use crate::words::{self, Message, say};

/// Races one search a core, each from a seed of its own. They all end when this component does.
#[component]
pub fn CustomSearch(
    app: App,
    order: Order,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let workers = cores();
    let reports = RwSignal::new(vec![Progress::default(); workers]);
    let (running, failure) = (RwSignal::new(workers), Failure::default());
    let take = move |order: Order, puzzle: Puzzle, remark: Option<Message>| {
        // Two workers may finish before the dialog has closed.
        if app.read(Session::screen) == Some(Screen::Custom) {
            app.send(Archive::BeginCustom(order, puzzle));
            if let Some(remark) = remark {
                app.send(Notify::Confirm(remark));
            }
        }
    };
    for index in 0..workers {
        let worker = ScreenWorker::new();
        spawn_local_scoped_with_cancellation(async move {
            let report = |progress| reports.write()[index] = progress;
            match worker
                .client()
                .generate(Generate(order, page::random()), &report)
                .await
            {
                Ok((puzzle, is_example)) => take(
                    order,
                    puzzle,
                    is_example.then(|| say!(from_a_stored_example)),
                ),
                Err(reason) if running.get_untracked() == 1 => failure.set(Some(reason)),
                Err(_) => {}
            }
            *running.write() -= 1;
        });
    }
    let total = move || together(order, &reports.read());
    let take_nearest = move || {
        if let Some(nearest) = untrack(total).nearest {
            let technique = order.technique.filter(|_| !nearest.lacks_technique);
            let clues = nearest.puzzle.givens().clue_count();
            let remark = say!(short_of_order, puzzle = words::nearest(order, nearest));
            let taken = Order {
                technique,
                ..order.clues(clues)
            };
            take(taken, nearest.puzzle, Some(remark));
        }
    };
    let bar = move || {
        (running.get() > 0).then(|| {
            view! { <ProgressBar label=move || words::search_progress(total()) /> }.into_any()
        })
    };
    let fallback = order.technique.map(|_| match order.may_take_example() {
        true => say!(example_may_follow),
        false => say!(example_needs_no_symmetry),
    });
    let best = move || match total().nearest {
        Some(nearest) => say!(best_so_far, puzzle = words::nearest(order, nearest)),
        None => say!(no_best_so_far),
    };
    // The button that had the focus has gone.
    page::focus_soon("cancel".into());
    view! {
        <div class="stack">
            {bar} <Problem of=failure /> <p class="aside">
                <Text of=move || best().then(fallback.clone()) />
            </p> <div class="actions">
                <Button id="cancel" label=say!(cancel) on_press=on_cancel />
                <Button
                    label=say!(take_the_best)
                    is_disabled=move || total().nearest.is_none()
                    on_press=take_nearest
                />
            </div>
        </div>
    }
}

/// The fewest clues are of interest only while they are too many.
fn together(order: Order, reports: &[Progress]) -> Progress {
    let most = order
        .clues
        .map_or(*order.default_clues().end(), usize::from);
    Progress {
        tried: reports.iter().map(|report| report.tried).sum(),
        fewest: reports
            .iter()
            .filter_map(|report| report.fewest)
            .min()
            .filter(|&fewest| usize::from(fewest) > most),
        nearest: reports
            .iter()
            .filter_map(|report| report.nearest)
            .min_by_key(Nearest::distance),
    }
}
