use leptos::prelude::*;

use super::calendar::{Calendar, grade_bars};
use crate::browser::{InLanguage, dates};
use crate::engine::logic::{Grade, Level};
use crate::game::{Daily, Day};
use crate::session::{DailyState, Making, Session};
use crate::ui::app::App;
use crate::ui::parts::{Choices, Problem, Text};
use crate::words::{self, DateStyle, Message, say};

#[component]
pub fn DailyPuzzles(app: App) -> impl IntoView {
    let today = app.watch(|_| dates::today());
    move || view! { <AsOf app today=today.get() /> }
}

#[component]
fn AsOf(app: App, today: Day) -> impl IntoView {
    let solved = app.watch_library(|session| session.records().solved_dailies());
    let level =
        RwSignal::new(app.read(|session| session.daily_level(today, &solved.read_untracked())));
    let chosen = RwSignal::new(today);
    move || view! { <Dailies app today chosen level solved=solved.get() /> }
}

#[component]
fn Dailies(
    app: App,
    today: Day,
    chosen: RwSignal<Day>,
    level: RwSignal<Level>,
    solved: Vec<Daily>,
) -> impl IntoView {
    let (records, solved) = (app.read(Session::records), StoredValue::new(solved));
    let title = move || match chosen.get() {
        day if day == today => say!(today),
        day => Message::Date(day, DateStyle::Day),
    };
    let tile = move |grade: Grade| {
        let daily = Daily {
            day: chosen.get(),
            grade,
            level: level.get(),
        };
        let state =
            app.watch_library(move |session| session.daily_state(daily, &solved.read_value()));
        (move || view! { <Tile app daily state=state.get() /> }).into_any()
    };
    view! {
        <div class="dailies">
            <div class="stack">
                <div class="spread">
                    <h3 aria-live="polite">
                        <Text of=title />
                    </h3>
                    <p class="aside">{say!(streak, days = records.streak(today)).text()}</p>
                </div>
                <Choices
                    legend=say!(level)
                    values=&Level::ALL
                    describe=|level| words::level(Some(level))
                    chosen=move || level.get()
                    on_choose=move |chosen| level.set(chosen)
                />
                <div class="tiles">{move || Vec::from(Grade::EVERYDAY.map(tile))}</div>
                <Problem of=app.watch(|session| session.outcome().cloned()?.err()) />
            </div>
            <div class="stack">
                <Calendar today chosen solved />
            </div>
        </div>
    }
}

#[component]
fn Tile(app: App, daily: Daily, state: DailyState) -> impl IntoView {
    let (kind, label) = match state {
        DailyState::Unopened => ("plain tile", say!(play)),
        DailyState::UnderWay => ("plain tile", say!(daily_continue)),
        DailyState::Lost => ("plain tile", say!(daily_lost)),
        DailyState::Solved => ("plain tile solved", say!(daily_solved)),
    };
    view! {
        <button type="button" class=kind on:click=move |_| app.send(Making::Daily(daily))>
            {grade_bars(&[daily.grade])}
            <span class="name">{words::grade(daily.grade).text()}</span>
            " "
            <span class="aside">{label.text()}</span>
        </button>
    }
}
