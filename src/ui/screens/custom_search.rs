use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::host::{Host, scoped_worker};
use crate::browser::page;
use crate::engine::generate::{Nearest, Order, Progress};
use crate::engine::grid::Puzzle;
use crate::game::{Game, Origin};
use crate::jobs::Generate;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, live, paragraph, problem, progress};
use crate::words;

const MOST_WORKERS: usize = 8;

/// Races one search a core, each from a seed of its own. They all end when this component does.
pub fn search(host: Host, order: Order, cancel: impl Fn() + Copy + Send + 'static) -> AnyView {
    let workers = (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS);
    let reports = RwSignal::new(vec![Progress::default(); workers]);
    let (running, failure, is_taken) = (
        RwSignal::new(workers),
        RwSignal::default(),
        StoredValue::new(false),
    );
    let take = move |puzzle: Puzzle, order: Order| {
        // Two workers may finish before the dialog has closed.
        if !std::mem::replace(&mut *is_taken.write_value(), true) {
            host.begin(Game::new(
                Host::new_id(),
                Origin::Generated(order),
                puzzle,
                order.grade,
            ));
        }
    };
    for index in 0..workers {
        let worker = scoped_worker();
        spawn_local_scoped_with_cancellation(async move {
            let report = |progress| {
                reports.write()[index] = progress;
                true
            };
            match worker
                .generate(Generate(order, page::random()), &report)
                .await
            {
                Ok(found) => found.into_iter().for_each(|puzzle| take(puzzle, order)),
                Err(reason) if running.get_untracked() == 1 => failure.set(reason),
                Err(_) => {}
            }
            *running.write() -= 1;
        });
    }
    let total = Memo::new(move |_| together(&reports.read()));
    let nearest = Memo::new(move |_| total.get().nearest);
    let take_nearest = move || {
        if let Some(Nearest {
            puzzle,
            lacks_technique,
            ..
        }) = nearest.get_untracked()
        {
            let technique = order.technique.filter(|_| !lacks_technique);
            take(
                puzzle,
                Order {
                    technique,
                    ..order.clues(puzzle.givens().clue_count())
                },
            );
        }
    };
    let is_running = Memo::new(move |_| running.get() > 0);
    let bar = live(move || {
        is_running
            .get()
            .then(|| {
                progress(
                    move || (words::search_progress(total.get()), None),
                    Vec::new(),
                )
            })
            .into_any()
    });
    let best = live(move || {
        paragraph(
            "aside",
            &format!(
                "Best so far: {}.",
                nearest.get().map_or_else(
                    || "none".to_owned(),
                    |nearest| words::nearest(order, nearest)
                )
            ),
        )
    });
    let actions = vec![
        button("plain", None, "Cancel", cancel)
            .attr("id", "cancel")
            .into_any(),
        button("plain", None, "Take the best so far", take_nearest)
            .attr("aria-disabled", move || nearest.get().is_none().to_string())
            .into_any(),
    ];
    // The button that had the focus has gone.
    page::focus_soon("cancel".into());
    group(
        "stack",
        vec![bar, problem(failure), best, group("actions", actions)],
    )
}

fn together(reports: &[Progress]) -> Progress {
    Progress {
        tried: reports.iter().map(|report| report.tried).sum(),
        fewest: reports.iter().filter_map(|report| report.fewest).min(),
        nearest: reports
            .iter()
            .filter_map(|report| report.nearest)
            .min_by_key(Nearest::distance),
    }
}
