//! One modal dialog, which shows one screen at a time. The browser holds the focus in it and gives it back.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, MouseEvent, PointerEvent};

use super::late_words::late_words;
use super::notice::DialogNotice;
use crate::browser::InLanguage;
use crate::session::{Navigate, Route, Screen, Session};
use crate::ui::app::App;
use crate::ui::parts::{
    Button, DIALOG, DIALOG_BODY, DIALOG_TITLE, Icon, keep_focus_in_dialog, start_at_top,
};
use crate::ui::split::screen_view;
use crate::words::say;

#[component]
pub fn Dialog(app: App) -> impl IntoView {
    let screen = app.watch(Session::screen);
    Effect::new(move || set_open(app, screen.get().is_some()));
    let route = app.watch(Session::route);
    Effect::new(move || {
        route.track();
        keep_focus_in_dialog();
    });
    // A press that is dragged out of the sheet ends as a click on the backdrop too.
    let was_backdrop_pressed = StoredValue::new(false);
    let on_press = move |event: PointerEvent| {
        was_backdrop_pressed.set_value(event.target() == event.current_target())
    };
    let on_click = move |event: MouseEvent| {
        // What has been pressed may be about to go.
        keep_focus_in_dialog();
        if was_backdrop_pressed.get_value() && event.target() == event.current_target() {
            app.send(Navigate::CloseDialog);
        }
    };
    // Android's Back asks a modal dialog to close, and never reaches the history. It can be refused only once.
    let on_cancel = move |event: Event| {
        // A file chooser that is dismissed sends the same event.
        if event.target() == event.current_target() && event.cancelable() {
            event.prevent_default();
            app.send(Navigate::Back);
        }
    };
    let on_close = move |_: Event| {
        if app.read(Session::screen).is_some() && element().is_some_and(|dialog| !dialog.open()) {
            app.send(Navigate::Back);
            set_open(app, app.read(Session::screen).is_some());
        }
    };
    view! {
        <dialog
            id=DIALOG
            class=move || route.get().map_or("", Route::size).to_owned()
            aria-labelledby=DIALOG_TITLE
            on:cancel=on_cancel
            on:close=on_close
            on:pointerdown=on_press
            on:click=on_click
        >
            {move || { screen.get().map(|screen| view! { <DialogFrame app screen /> }.into_any()) }}
        </dialog>
    }
}

fn element() -> Option<HtmlDialogElement> {
    document()
        .get_element_by_id(DIALOG)
        .map(JsCast::unchecked_into)
}

fn set_open(app: App, is_open: bool) {
    let Some(dialog) = element() else { return };
    if !is_open {
        app.is_focus_returning.set(true);
        dialog.close();
        return app.is_focus_returning.set(false);
    }
    if !dialog.open() {
        let _ = dialog.show_modal();
    }
    start_at_top();
}

#[component]
fn DialogFrame(app: App, screen: Screen) -> impl IntoView {
    let (title, body) = (
        app.read(|session| session.heading(screen)),
        screen_view(app, screen),
    );
    let heading = title.text();
    view! {
        <div class="sheet">
            <div class="sheet-head">
                <h2 id=DIALOG_TITLE tabindex="-1">
                    {heading}
                </h2>
                <Button
                    kind="icon-only"
                    icon=Icon::CLOSE
                    label=say!(close)
                    on_press=move || app.send(Navigate::CloseDialog)
                />
            </div>
            {late_words(&say!(dialog_opened, title))}
            <DialogNotice app />
            <div id=DIALOG_BODY class="sheet-body">
                {body}
            </div>
        </div>
    }
}
