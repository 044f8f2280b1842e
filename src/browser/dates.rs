//! The system clock, and dates as words.

use js_sys::Date;

use crate::game::{Day, Game, Origin};

const DAY_MS: f64 = 86_400_000.0;

/// Seconds since 1970.
pub fn now() -> u64 {
    (Date::now() / 1000.0) as u64
}

/// The local date.
pub fn today() -> Day {
    day_of(now())
}

/// The local date of a moment.
fn day_of(seconds: u64) -> Day {
    let moment = Date::new(&(seconds as f64 * 1000.0).into());
    Day(((moment.get_time() - moment.get_timezone_offset() * 60_000.0) / DAY_MS) as u16)
}

/// To be read with the UTC methods, which no daylight saving disturbs.
fn midnight(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MS).into())
}

fn spell(day: Day, fields: &str) -> String {
    let options = js_sys::JSON::parse(&[r#"{"timeZone":"UTC",""#, fields, r#""}"#].concat())
        .unwrap_or_default();
    midnight(day)
        .to_locale_date_string("en-GB", &options)
        .into()
}

/// "25 Dec 2026"
pub fn name(day: Day) -> String {
    spell(day, r#"dateStyle":"medium"#)
}

/// The date that a daily puzzle is for, or that any other game was last played on.
pub fn of_game(game: &Game) -> String {
    name(if let Origin::Daily(day) = game.origin() {
        day
    } else {
        day_of(game.saved_at())
    })
}

/// "December 2026"
pub fn month_name(day: Day) -> String {
    spell(day, r#"year":"numeric","month":"long"#)
}

pub fn first_of_month(day: Day) -> Day {
    Day(day
        .0
        .saturating_sub(midnight(day).get_utc_date() as u16 - 1))
}

/// From 0 for Monday.
pub const fn weekday(day: Day) -> usize {
    (day.0 as usize + 3) % 7
}
