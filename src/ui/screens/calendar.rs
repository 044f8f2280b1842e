use leptos::prelude::*;

use crate::browser::{dates, page};
use crate::game::{Daily, Day};
use crate::ui::parts::button::button;
use crate::ui::parts::icon::Icon;

const WEEKDAYS: [&str; 7] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
];

/// The month of the chosen day. It has one tab stop, and the arrow keys move within it.
pub fn calendar(today: Day, chosen: RwSignal<Day>, solved: StoredValue<Vec<Daily>>) -> AnyView {
    // After a journey westward, a solved day may lie ahead.
    let last = solved
        .read_value()
        .iter()
        .map(|daily| daily.day)
        .fold(today, Day::max)
        .min(Day(today.0.saturating_add(1)));
    let month = Memo::new(move |_| dates::first_of_month(chosen.get()));
    let next_month = move || dates::first_of_month(Day(month.get().0.saturating_add(31)));
    let choose = move |day: u16| chosen.set(Day(day).min(last));
    let on_key = move |event: web_sys::KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -7,
            "ArrowDown" => 7,
            _ => return,
        };
        event.prevent_default();
        choose(chosen.get_untracked().0.saturating_add_signed(by));
        page::focus_soon(format!("day-{}", chosen.get_untracked().0));
    };
    let day = move |number: u16| {
        let day = Day(number);
        let count = solved
            .read_value()
            .iter()
            .filter(|daily| daily.day == day)
            .count();
        view! {
            <button
                type="button"
                id=format!("day-{number}")
                disabled={day > last}
                aria-label=format!("{}, {count} of 4 solved", dates::name(day))
                aria-current=(day == today).then_some("date")
                aria-pressed=move || (chosen.get() == day).to_string()
                tabindex=move || if chosen.get() == day { "0" } else { "-1" }
                on:click=move |_| choose(number)
            >
                {number - month.get_untracked().0 + 1}
                <span class="dots">{(0..count).map(|_| view! { <i></i> }).collect_view()}</span>
            </button>
        }
    };
    let days = move || {
        let gaps = (0..dates::weekday(month.get()))
            .map(|_| view! { <span></span> })
            .collect_view();
        (
            gaps,
            (month.get().0..next_month().0).map(day).collect_view(),
        )
    };
    view! {
        <div class="spread">
            {button("icon-only", Some(Icon::BACK), "Previous month", move || choose(month.get_untracked().0.saturating_sub(1)))}
            <h3 id="month">{move || dates::month_name(month.get())}</h3>
            {button("icon-only", Some(Icon::NEXT), "Next month", move || choose(untrack(next_month).0))
                .attr("aria-disabled", move || (next_month() > last).to_string())}
        </div>
        <div class="calendar" role="group" aria-labelledby="month" on:keydown=on_key>
            {WEEKDAYS.map(|name| view! { <span class="aside" aria-hidden="true">{&name[..2]}</span> })}
            {days}
        </div>
    }
    .into_any()
}
