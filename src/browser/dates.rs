//! The system clock and the local date.

use js_sys::Date;

use crate::game::Day;

pub(super) const DAY_MS: f64 = 86_400_000.0;

/// Seconds since 1970.
pub fn now() -> u64 {
    (Date::now() / 1000.0) as u64
}

/// How far the local clock is ahead of UTC.
pub fn zone_seconds() -> i64 {
    (Date::new_0().get_timezone_offset() * -60.0) as i64
}

pub fn today() -> Day {
    day_of(now())
}

/// The local date of a moment.
pub fn day_of(seconds: u64) -> Day {
    let moment = Date::new(&(seconds as f64 * 1000.0).into());
    Day(((moment.get_time() - moment.get_timezone_offset() * 60_000.0) / DAY_MS) as u16)
}
