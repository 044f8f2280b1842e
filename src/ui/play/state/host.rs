//! The game's end of the bridge.

use js_sys::{Array, Function};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::{Remedy, State};
use crate::browser::{offline, page, start};
use crate::ui::bridge::{Call, Screen};

impl State {
    /// Fetches what the first move did not need, once the first puzzle has been painted.
    pub(super) fn load_the_rest(&'static self) {
        let load = move || {
            self.make_ahead();
            offline::start(move || {
                self.notify("A new version of Ninefold is ready.", Some(Remedy::Update))
            });
            spawn_local(async { _ = start::load_screens().await });
        };
        request_animation_frame(move || request_animation_frame(load));
    }

    /// Has the screens' module draw in an element, and gives the function that ends that.
    pub async fn mount_screen(
        &'static self,
        screen: Screen,
        element: &JsValue,
    ) -> Option<Function> {
        let module = start::load_screens().await?;
        let answer = Closure::<dyn Fn(String) -> Option<String>>::new(move |call: String| {
            self.answer(serde_json::from_str(&call).ok()?)
        });
        let screen = serde_json::to_string(&screen).ok()?;
        let arguments = Array::of4(
            &screen.into(),
            element,
            &self.backstage.subject.take(),
            &answer.into_js_value(),
        );
        page::property(&module, "show")?
            .unchecked_ref::<Function>()
            .apply(&module, &arguments)
            .ok()?
            .dyn_into()
            .ok()
    }

    fn answer(&'static self, call: Call) -> Option<String> {
        match call {
            Call::Get(key) => return self.with_library(|library| library.store().get(&key)),
            Call::Keys => {
                return Some(
                    self.with_library(|library| library.store().keys())
                        .join("\n"),
                );
            }
            Call::HasUnsaved => {
                return self
                    .with_library(|library| library.has_unsaved())
                    .then(String::new);
            }
            Call::Set(key, text) => {
                let (settings, was_elsewhere) = (
                    self.settings.get_untracked(),
                    self.is_elsewhere.get_untracked(),
                );
                self.with_library(|library| library.write(&key, &text));
                self.hear_of_change(&key);
                // The change came from this very tab.
                self.is_elsewhere.set(was_elsewhere);
                // A restored backup brings settings too, but must not make the game on screen relaxed.
                if self.screen.get_untracked() == Some(Screen::Settings) {
                    self.apply_settings(settings);
                }
            }
            Call::Remove(key) => self.with_library(|library| library.store().remove(&key)),
            Call::Open(id) => self.resume(id),
            Call::Print(pages) => self.sheets.set(pages),
            Call::Notify(text) => self.notify(&text, None),
        }
        None
    }
}
