//! The page's language: its catalogue, which comes in two parts, and the browser's plural rules and dates.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Date, Intl, JSON, Object};

use super::dates::DAY_MS;
use super::start;
use crate::game::Day;
use crate::words::{DateStyle, Language, Locale, Message};

thread_local! {
    static LANGUAGE: RefCell<Language> = const { RefCell::new(Language::new(Locale { plural, date })) };
    static IS_WHOLE: Cell<bool> = const { Cell::new(false) };
}

pub trait InLanguage {
    /// In the page's language.
    fn text(&self) -> String;
}

impl InLanguage for Message {
    fn text(&self) -> String {
        with(|language| language.text(self))
    }
}

pub fn with<T>(work: impl FnOnce(&Language) -> T) -> T {
    LANGUAGE.with_borrow(work)
}

pub fn set_short_cell_names(is_on: bool) {
    LANGUAGE.with_borrow_mut(|language| language.has_short_cell_names = is_on);
}

/// Takes the part that `start.js` has fetched, and says whether it could be read.
pub fn take_first_part() -> bool {
    add_part(start::first_words())
}

/// Starts to fetch the other part at once. The future says whether the language is whole.
pub fn fetch_later_part() -> impl Future<Output = bool> {
    let part = (!IS_WHOLE.get()).then(start::later_words);
    async {
        if let Some(part) = part {
            let json = part.await;
            // Another piece may have been waiting for it too.
            IS_WHOLE.set(IS_WHOLE.get() || add_part(json));
        }
        IS_WHOLE.get()
    }
}

fn add_part(json: Option<String>) -> bool {
    json.is_some_and(|json| LANGUAGE.with_borrow_mut(|language| language.add_part(&json)))
}

fn plural(tag: &str, count: u64) -> String {
    let rules = Intl::PluralRules::new(&Array::of1(&tag.into()), &Object::new());
    rules.select(count as f64).into()
}

/// A day has no zone, so it is read in UTC, which no daylight saving disturbs.
fn date(tag: &str, day: Day, style: DateStyle) -> String {
    let options = match style {
        DateStyle::Day => r#"{"timeZone":"UTC","dateStyle":"medium"}"#,
        DateStyle::Month => r#"{"timeZone":"UTC","year":"numeric","month":"long"}"#,
    };
    let midnight = Date::new(&(f64::from(day.0) * DAY_MS).into());
    midnight
        .to_locale_date_string(tag, &JSON::parse(options).unwrap_or_default())
        .into()
}
