//! The screens behind the menu. They are a module of their own, which loads after the first puzzle is on screen.

mod backup;
mod calendar;
mod custom;
mod custom_search;
mod daily;
mod file_field;
mod host;
mod import;
mod key_list;
mod learn;
mod past_games;
mod picker;
mod practice;
mod settings;
mod share;
mod sheet_preview;
mod sheets;
mod statistics;

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use self::host::Host;
use super::bridge::Screen;

/// Draws a screen in an element of the game's dialog, and gives the function that takes it away again.
pub fn show(screen: &str, element: HtmlElement, subject: JsValue, game: Function) -> JsValue {
    let screen = serde_json::from_str(screen);
    let mounted = mount_to(element, move || {
        let host = Host::connect(game);
        match screen {
            Ok(Screen::Backup) => backup::backup(host),
            Ok(Screen::Custom) => custom::custom(host),
            Ok(Screen::Daily) => daily::daily(host),
            Ok(Screen::Import) => import::import(host, &subject),
            Ok(Screen::Keys) => key_list::key_list(),
            Ok(Screen::Learn) => learn::learn(host, subject.as_string().unwrap_or_default()),
            Ok(Screen::PastGames) => past_games::past_games(host),
            Ok(Screen::Settings) => settings::settings(host),
            Ok(Screen::Share) => share::share(host),
            Ok(Screen::Sheets) => sheets::sheets(host),
            Ok(Screen::Statistics) => statistics::statistics(host),
            Ok(Screen::Menu | Screen::NewGame | Screen::Restart | Screen::AskSolution) | Err(_) => {
                ().into_any()
            }
        }
    });
    Closure::once_into_js(move || drop(mounted))
}
