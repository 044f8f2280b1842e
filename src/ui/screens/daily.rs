use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::calendar::calendar;
use super::host::Host;
use crate::browser::dates;
use crate::engine::generate::Order;
use crate::engine::logic::Grade;
use crate::game::{Daily, Library, Status};
use crate::jobs::{Generate, OpenLink};
use crate::ui::bridge::Call;
use crate::ui::parts::fields::problem;
use crate::words;

pub fn daily(host: Host) -> AnyView {
    let (records, today) = (host.with_library(Library::records), dates::today());
    let (chosen, failure, wanted) = (
        RwSignal::new(today),
        RwSignal::default(),
        RwSignal::new(None),
    );
    let solved = StoredValue::new(records.solved_dailies());
    Effect::new(move || {
        if let Some(daily) = wanted.get() {
            spawn_local_scoped_with_cancellation(async move {
                failure.set(open(host, daily).await.err().unwrap_or_default())
            });
        }
    });
    let tile = move |grade: Grade| {
        let daily = move || Daily {
            day: chosen.get(),
            grade,
        };
        let is_solved = move || solved.read_value().contains(&daily());
        let state = move || match host
            .with_library(|library| library.game(daily().id()))
            .map(|game| game.status())
        {
            _ if is_solved() => "Solved",
            Some(Status::Lost) => "Lost",
            Some(_) => "Continue",
            None => "Play",
        };
        view! {
            <button type="button" class="plain tile" class:solved=is_solved on:click=move |_| wanted.set(Some(daily()))>
                <span class="name">{grade.name()}</span>" "<span class="aside">{state}</span>
            </button>
        }
    };
    let title = move || {
        if chosen.get() == today {
            "Today".to_owned()
        } else {
            dates::name(chosen.get())
        }
    };
    view! {
        <div class="spread">
            <h3 aria-live="polite">{title}</h3>
            <p class="aside">{format!("Streak: {}", words::count(records.streak(today), "day"))}</p>
        </div>
        <div class="tiles">{Grade::GENERATED.map(tile)}</div>
        {problem(failure)}
        {calendar(today, chosen, solved)}
    }
    .into_any()
}

async fn open(host: Host, daily: Daily) -> Result<(), String> {
    if host
        .with_library(|library| library.game(daily.id()))
        .is_some()
    {
        host.call(&Call::Open(daily.id()));
        return Ok(());
    }
    let game = match host.with_library(|library| library.daily_givens(daily)) {
        // Its game has been dropped, but this release might make a different puzzle for the day.
        Some(givens) => {
            let runs = host
                .with_library(Library::records)
                .iter()
                .filter(|finish| finish.game == daily.id())
                .map(|finish| finish.attempt)
                .max();
            daily.game(
                host.worker()
                    .ask(&OpenLink(givens.to_string()))
                    .await?
                    .puzzle,
                runs.unwrap_or(0).saturating_add(1),
            )
        }
        None => {
            let job = Generate(Order::new(daily.grade), daily.seed());
            let Some(puzzle) = host.worker().generate(job, &|_| true).await? else {
                return Ok(());
            };
            host.with_library(|library| library.keep_daily_givens(daily, puzzle.givens()));
            // A friend's link may have brought this very puzzle.
            let is_known = host
                .with_library(Library::games)
                .iter()
                .any(|game| *game.puzzle() == puzzle);
            daily.game(puzzle, is_known.into())
        }
    };
    host.begin(game);
    Ok(())
}
