use leptos::prelude::*;

use crate::browser::{InLanguage, dates, language};
use crate::engine::logic::Level;
use crate::game::Day;
use crate::library::{Statistics, Week};
use crate::session::{Navigate, Screen, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, Figures};
use crate::words::{self, DateStyle, Joint, Message, say};

/// The chart's own units, each way. It is stretched to its box.
const SPAN: u64 = 1000;
/// So that a newcomer's first weeks are not drawn far apart.
const FEWEST_WEEKS: u16 = 6;
const LATEST_LISTED: usize = 5;

#[component]
pub fn StatisticsCards(app: App) -> impl IntoView {
    let all = app.watch_library(|session| session.records().statistics());
    move || cards(app, all.get())
}

fn cards(app: App, all: Vec<Statistics>) -> AnyView {
    let records = app.read(Session::records);
    if records.iter().next().is_none() {
        return view! { <NothingYet app /> }.into_any();
    }
    let first_weekday = language::first_weekday();
    let count: usize = all.iter().map(|totals| totals.won).sum();
    let card = |totals: Statistics| {
        let weeks = records.weeks(totals.category, &|at| {
            dates::day_of(at).first_of_week(first_weekday)
        });
        view! { <Card totals weeks /> }.into_any()
    };
    view! {
        <div class="statistics" tabindex="0" role="group" aria-label=say!(statistics).text()>
            <p class="spread name">
                <span>{say!(games_won_in_all, count).text()}</span>
                " "
                <span>{say!(streak, days = records.streak(dates::today())).text()}</span>
                " "
                <span>{say!(longest_streak, days = records.longest_streak()).text()}</span>
            </p>
            {all.into_iter().map(card).collect_view()}
            <p class="aside">{say!(weeks_help).then(say!(statistics_help)).text()}</p>
        </div>
    }
    .into_any()
}

#[component]
fn NothingYet(app: App) -> impl IntoView {
    view! {
        <div class="no-statistics">
            <svg
                class="chart"
                viewBox="0 0 1000 1000"
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="trend" d="M80 150 250 380 420 320 590 580 760 640 920 800" />
                <path
                    class="medians"
                    d="M80 150h0M250 380h0M420 320h0M590 580h0M760 640h0M920 800h0"
                />
            </svg>
            <h3>{say!(statistics_empty_title).text()}</h3>
            <p>{say!(statistics_empty).text()}</p>
            <Button
                kind="primary"
                label=say!(play_todays)
                on_press=move || app.send(Navigate::from(Screen::Daily))
            />
        </div>
    }
}

#[component]
fn Card(totals: Statistics, weeks: Vec<Week>) -> impl IntoView {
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
    let latest = totals.recent.iter().rev().take(LATEST_LISTED);
    let times = Message::list(Joint::Comma, latest.copied().map(words::duration));
    let latest = if totals.recent.is_empty() {
        say!(no_times_yet)
    } else {
        say!(recent_times, times)
    };
    view! {
        <section class="card" aria-label=name.text()>
            <h3>{name.text()}</h3>
            <Figures figures />
            {chart(&weeks)}
            <p class="aside">{latest.text()}</p>
            {bests}
        </section>
    }
}

/// A column of dots for each week's times, and a line through their medians.
fn chart(weeks: &[Week]) -> Option<AnyView> {
    let last = weeks.last()?.start;
    let columns = ((last.0 - weeks.first()?.start.0).div_ceil(7) + 1).max(FEWEST_WEEKS);
    let first = Day(last.0.saturating_sub(7 * (columns - 1)));
    // One very slow game would flatten all the rest, so it is drawn at the top.
    let slowest = *weeks.iter().flat_map(|week| &week.times).max()?;
    let highest = slowest.min(weeks.iter().map(Week::median).max()?.saturating_mul(2));
    let top = (highest / 60 + 1).saturating_mul(60);
    let point = |week: &Week, seconds: u64| {
        let column = u64::from(week.start.0.saturating_sub(first.0) / 7);
        let x = (2 * column + 1) * SPAN / (2 * u64::from(columns));
        let height = seconds.min(top).saturating_mul(SPAN) / top;
        format!("{x} {}", SPAN - height)
    };
    let (mut wins, mut medians, mut trend) = (String::new(), String::new(), String::new());
    for week in weeks {
        wins.extend(
            week.times
                .iter()
                .map(|&time| format!("M{}h0", point(week, time))),
        );
        let median = point(week, week.median());
        medians += &format!("M{median}h0");
        trend += if trend.is_empty() { "M" } else { "L" };
        trend += &median;
    }
    let date = |day| Message::Date(day, DateStyle::Day);
    let told = |week: &Week| {
        say!(
            week_median,
            date = date(week.start),
            time = words::duration(week.median())
        )
    };
    let name = say!(
        weekly_times,
        weeks = Message::list(Joint::Semicolon, weeks.iter().map(told))
    );
    let label = |text: Message| view! { <span>{text.text()}</span> };
    Some(
        view! {
            <div class="weeks" role="img" aria-label=name.text()>
                <div class="scale">
                    {[top, top / 2, 0].into_iter().map(words::duration).map(label).collect_view()}
                </div>
                <svg
                    class="chart along"
                    viewBox="0 0 1000 1000"
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <path class="rules" d="M0 0h1000M0 500h1000" />
                    <path class="wins" d=wins />
                    <path class="trend" d=trend />
                    <path class="medians" d=medians />
                </svg>
                <div class="dates">{label(date(first))} {label(date(last))}</div>
            </div>
        }
        .into_any(),
    )
}
