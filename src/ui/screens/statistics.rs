use leptos::prelude::*;

use super::host::Host;
use crate::game::{Library, Statistics};
use crate::words;

pub fn statistics(host: Host) -> AnyView {
    let cards = host
        .with_library(Library::records)
        .statistics()
        .into_iter()
        .map(card)
        .collect_view();
    view! {
        <div class="stack" tabindex="0" role="group" aria-label="Statistics">
            {cards}
            <p class="aside">"Times come from first attempts, under the house rules, at puzzles that Ninefold made."</p>
        </div>
    }
    .into_any()
}

fn card(totals: Statistics) -> impl IntoView {
    let time = |seconds: Option<u64>| seconds.map_or_else(|| "–".to_owned(), words::duration);
    let figures = [
        ("Played", totals.played.to_string()),
        ("Won", totals.won.to_string()),
        ("Best", time(totals.best)),
        ("Median", time(totals.median)),
    ];
    let name = words::category(totals.category);
    view! {
        <section class="card" aria-label=name.clone()>
            <h3>{name.clone()}</h3>
            <dl class="figures">{figures.map(|(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> })}</dl>
            {(!totals.recent.is_empty()).then(|| chart(&totals))}
        </section>
    }
}

/// One bar a game, with the latest on the right and the best marked.
fn chart(totals: &Statistics) -> impl IntoView + use<> {
    let longest = totals.recent.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(slot, &seconds): (usize, &u64)| {
        let height = 2 + (u128::from(seconds) * 38 / u128::from(longest)) as u64;
        let class = if Some(seconds) == totals.best {
            "best"
        } else {
            ""
        };
        view! { <rect class=class x=slot * 15 y=40 - height width="11" height=height rx="2" /> }
    };
    let times: Vec<String> = totals.recent.iter().copied().map(words::duration).collect();
    view! {
        <svg class="chart" viewBox="0 0 296 40" role="img" aria-label=format!("Recent times: {}", times.join(", "))>
            {totals.recent.iter().enumerate().map(bar).collect_view()}
        </svg>
        <p class="aside">{format!("Recent times, up to {}", words::duration(longest))}</p>
    }
}
