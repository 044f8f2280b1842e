//! What `start.js` offers: things that must happen before this module has arrived, or that only a script can do.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Blob;

use super::page::{call, call_now, property, settle};
use crate::engine::grid::Puzzle;
use crate::game::{CollectionId, GameId};
use crate::library::{Filing, LanguageCode, Settings};

pub(super) fn script() -> JsValue {
    property(&window(), "ninefold").unwrap_or_default()
}

/// True after a panic, when timers still run but nothing in memory can be trusted.
pub fn has_failed() -> bool {
    property(&script(), "hasFailed").is_some()
}

/// Replaces the page with the message for a damaged download.
pub fn report_damage() {
    call_now(&script(), "reportDamage", &JsValue::UNDEFINED);
}

/// Shows the style sheets the theme and the switches.
pub fn apply_appearance(settings: &Settings) {
    call_now(
        &script(),
        "applyAppearance",
        &Array::of2(&settings.theme.code().into(), &settings.codes().into()),
    );
}

/// Has a key of localStorage copied to where a killed browser does not lose it.
pub(super) fn mirror(key: &str) {
    call_now(&script(), "mirror", &key.into());
}

pub(super) fn mirror_removal(key: &str) {
    call_now(&script(), "mirrorRemoval", &key.into());
}

pub(super) fn mirrored(key: &str) -> Option<String> {
    call_now(&script(), "copyOf", &key.into())?.as_string()
}

pub(super) fn file(CollectionId(id): CollectionId, filing: Filing) {
    let file = |lines: JsValue| call_now(&script(), "filePuzzles", &Array::of2(&id.into(), &lines));
    match filing {
        Filing::Keep(lines) => file(lines.into()),
        Filing::BringBack => file(JsValue::UNDEFINED),
        Filing::Drop => call_now(&script(), "dropPuzzles", &id.into()),
    };
}

/// Empty if the browser has lost them.
pub async fn filed_puzzles(CollectionId(id): CollectionId) -> Blob {
    let puzzles = settle(call(&script(), "filedPuzzles", &id.into())).await;
    puzzles.unwrap_or_default().unchecked_into()
}

/// Waits until the puzzles that have just been filed are on the disk. False if the browser has refused them.
pub async fn is_filed() -> bool {
    confirms("isFiled", &JsValue::UNDEFINED).await
}

async fn confirms(question: &str, about: &JsValue) -> bool {
    let answer = settle(call(&script(), question, about)).await;
    answer.is_some_and(|answer| answer.is_truthy())
}

/// Whether the mirror has brought back saves that the browser had lost.
pub fn has_recovered() -> bool {
    property(&script(), "hasRecovered").is_some_and(|has| has.is_truthy())
}

/// Waits until all that has been stored is on the disk. False if the browser does not confirm that.
pub async fn is_on_disk() -> bool {
    confirms("isOnDisk", &JsValue::UNDEFINED).await && is_filed().await
}

/// Whether the server has gone on to another release, and so no longer has this page's files.
pub async fn is_outdated() -> bool {
    confirms("isOutdated", &JsValue::UNDEFINED).await
}

/// Shows other tabs which game this one is playing.
pub fn hold_game(game: Option<GameId>) {
    call_now(&script(), "holdGame", &game.map(|id| id.to_string()).into());
}

/// False too where the browser cannot tell.
pub async fn is_game_released(game: GameId) -> bool {
    confirms("isGameReleased", &game.to_string().into()).await
}

fn texts<const N: usize>(list: &JsValue) -> [String; N] {
    std::array::from_fn(|index| {
        list.unchecked_ref::<Array>()
            .get(index as u32)
            .as_string()
            .unwrap_or_default()
    })
}

/// Each language's code, its tag, and its own name.
pub fn languages() -> Vec<[String; 3]> {
    let languages = property(&script(), "languages")
        .map(Array::unchecked_from_js)
        .unwrap_or_default();
    languages.iter().map(|language| texts(&language)).collect()
}

/// The code of the language that the page is in.
pub fn language() -> String {
    property(&script(), "language")
        .and_then(|code| code.as_string())
        .unwrap_or_default()
}

/// The code of the language that this setting comes to.
pub fn choose_language(setting: Option<LanguageCode>) -> String {
    let code = call_now(
        &script(),
        "chooseLanguage",
        &setting.as_ref().map(LanguageCode::as_str).into(),
    );
    code.and_then(|code| code.as_string()).unwrap_or_default()
}

/// Gives the page its language, direction and title.
pub(super) fn use_language(code: &str) {
    call_now(&script(), "useLanguage", &code.into());
}

pub(super) async fn whole_catalogue(code: &str) -> Option<[String; 2]> {
    Some(texts(
        &settle(call(&script(), "fetchLanguage", &code.into())).await?,
    ))
}

/// An `Intl.Locale`.
pub(super) fn locale_of(tag: &str) -> JsValue {
    call_now(&script(), "localeOf", &tag.into()).unwrap_or_default()
}

/// From 1 for Monday, if the browser knows.
pub(super) fn first_weekday(tag: &str) -> Option<usize> {
    Some(call_now(&script(), "firstWeekday", &tag.into())?.as_f64()? as usize)
}

pub(super) fn first_words() -> Option<String> {
    property(&script(), "firstWords")?.as_string()
}

pub(super) fn later_words() -> impl Future<Output = Option<String>> {
    let fetched = call(&script(), "fetchLaterWords", &JsValue::UNDEFINED);
    async { settle(fetched).await?.as_string() }
}

/// The Easy puzzle that a small worker makes on a first visit, while this module is still on its way.
pub async fn take_first_puzzle() -> Option<Puzzle> {
    let made = settle(call(&script(), "takeFirstPuzzle", &JsValue::UNDEFINED))
        .await?
        .as_string()?;
    let (givens, solution) = made.split_once(' ')?;
    Puzzle::stored(givens.parse().ok()?, solution.parse().ok()?)
}
