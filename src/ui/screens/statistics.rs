use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::engine::logic::Level;
use crate::game::Statistics;
use crate::session::Session;
use crate::ui::app::App;
use crate::ui::parts::Figures;
use crate::words::{self, Joint, Message, say};

const CHART_HEIGHT: u64 = 40;
const LOWEST_BAR: u64 = 2;
const BAR_PITCH: usize = 15;

#[component]
pub fn StatisticsCards(app: App) -> impl IntoView {
    let all = app.look_up(Session::records).statistics();
    view! {
        <div class="stack" tabindex="0" role="group" aria-label=say!(statistics).text()>
            {all.into_iter().map(|totals| view! { <Card totals /> }).collect_view()}
            <p class="aside">{say!(statistics_help).text()}</p>
        </div>
    }
}

#[component]
fn Card(totals: Statistics) -> impl IntoView {
    let time = |seconds: Option<u64>| seconds.map_or_else(|| say!(no_time), words::duration);
    let figures = vec![
        (say!(games_played), totals.played.into()),
        (say!(games_won), totals.won.into()),
        (say!(best_time), time(totals.best)),
        (say!(median_time), time(totals.median)),
    ];
    let name = words::category(totals.category);
    let level_best = |(level, best): (Level, Option<u64>)| {
        Some(say!(
            level_best,
            level = level.number(),
            time = words::duration(best?)
        ))
    };
    let bests: Vec<Message> = Level::ALL
        .into_iter()
        .zip(totals.best_by_level)
        .filter_map(level_best)
        .collect();
    let bests = (!bests.is_empty()).then(|| {
        view! {
            <p class="aside">
                {say!(best_by_level, times = Message::List(Joint::Facts, bests)).text()}
            </p>
        }
    });
    let chart = (!totals.recent.is_empty())
        .then(|| view! { <Chart times=totals.recent best=totals.best /> });
    view! {
        <section class="card" aria-label=name.text()>
            <h3>{name.text()}</h3>
            <Figures figures />
            {bests}
            {chart}
        </section>
    }
}

/// One bar a game, with the latest on the right and the best marked.
#[component]
fn Chart(times: Vec<u64>, best: Option<u64>) -> impl IntoView {
    let longest = times.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(slot, &seconds): (usize, &u64)| {
        let share =
            u128::from(seconds) * u128::from(CHART_HEIGHT - LOWEST_BAR) / u128::from(longest);
        let height = LOWEST_BAR + share as u64;
        view! {
            <rect
                class=if Some(seconds) == best { "best" } else { "" }
                x=(slot * BAR_PITCH).to_string()
                y=(CHART_HEIGHT - height).to_string()
                width="11"
                height=height.to_string()
                rx="2"
            />
        }
    };
    let listed = Message::list(Joint::Comma, times.iter().copied().map(words::duration));
    view! {
        <svg
            class="chart"
            viewBox="0 0 296 40"
            role="img"
            aria-label=say!(recent_times, times = listed).text()
        >
            {times.iter().enumerate().map(bar).collect_view()}
        </svg>
        <p class="aside">{say!(recent_times_up_to, time = words::duration(longest)).text()}</p>
    }
}
