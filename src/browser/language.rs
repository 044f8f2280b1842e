//! The page's language: its catalogue, which comes in two parts, and the browser's plural rules, dates and numbers.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Function, Intl, JSON, Object};
use wasm_bindgen::{JsCast, JsValue};

use super::dates::DAY_MS;
use super::{offline, start};
use crate::game::Day;
use crate::words::{DateStyle, Language, Locale, Message, say};

const LOCALE: Locale = Locale {
    plural,
    date,
    number,
};

thread_local! {
    static LANGUAGE: RefCell<Language> = const { RefCell::new(Language::new(LOCALE)) };
    static IS_WHOLE: Cell<bool> = const { Cell::new(false) };
    /// With its code.
    static FETCHED: RefCell<Option<(String, Language)>> = const { RefCell::new(None) };
    /// For numbers, and for each style of date.
    static FORMATS: RefCell<[Option<Function>; 4]> = const { RefCell::new([const { None }; 4]) };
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
            // Another chunk may have been waiting for it too.
            IS_WHOLE.set(IS_WHOLE.get() || add_part(json));
        }
        IS_WHOLE.get()
    }
}

/// Gets a language ready for [`switch_to_fetched`]. False if its words do not come, or cannot be read.
pub async fn fetch(code: &str) -> bool {
    if FETCHED.with_borrow(|fetched| fetched.iter().any(|(ready, _)| ready == code)) {
        return true;
    }
    let (parts, mut language) = (start::whole_catalogue(code).await, Language::new(LOCALE));
    let is_whole = parts.is_some_and(|parts| parts.iter().all(|part| language.add_part(part)));
    if is_whole {
        FETCHED.set(Some((code.to_owned(), language)));
    }
    is_whole
}

/// Whatever has been drawn has to be drawn again.
pub fn switch_to_fetched() {
    let Some((code, mut language)) = FETCHED.take() else {
        return;
    };
    language.has_short_cell_names = with(|old| old.has_short_cell_names);
    LANGUAGE.set(language);
    IS_WHOLE.set(true);
    FORMATS.take();
    start::use_language(&code);
    offline::keep(&code);
}

/// From 0 for Monday.
pub fn first_weekday() -> usize {
    let known = start::first_weekday(&with(Language::tag));
    known
        .or_else(|| say!(first_weekday).text().parse().ok())
        .unwrap_or(1)
        .clamp(1, 7)
        - 1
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
        DateStyle::DayWithoutYear => r#"{"timeZone":"UTC","day":"numeric","month":"short"}"#,
        DateStyle::Month => r#"{"timeZone":"UTC","year":"numeric","month":"long"}"#,
    };
    let make = || {
        let options = JSON::parse(options).unwrap_or_default();
        Intl::DateTimeFormat::new(&locales(tag), options.unchecked_ref()).format()
    };
    formatted(Some(style), &make, f64::from(day.0) * DAY_MS)
}

fn number(tag: &str, number: u64) -> String {
    let make = || Intl::NumberFormat::new(&locales(tag), &Object::new()).format();
    formatted(None, &make, number as f64)
}

fn locales(tag: &str) -> Array {
    Array::of1(&start::locale_of(tag))
}

/// Making a format costs many times what using it does, and a calendar has a month of dates.
fn formatted(style: Option<DateStyle>, make: &dyn Fn() -> Function, value: f64) -> String {
    let text = FORMATS.with_borrow_mut(|formats| {
        let place = style.map_or(0, |style| 1 + style as usize);
        (formats[place].get_or_insert_with(make)).call1(&JsValue::UNDEFINED, &value.into())
    });
    text.ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}
