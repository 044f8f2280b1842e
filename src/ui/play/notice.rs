use leptos::prelude::*;

use super::state::{App, Notice, Remedy};
use crate::ui::bridge::Screen;
use crate::ui::parts::button::button;
use crate::ui::parts::icon::Icon;

pub fn notice(app: App) -> AnyView {
    let remedy_button = move |remedy| match remedy {
        Remedy::Update => button("primary", None, "Update", move || app.accept_update()),
        Remedy::BackUp => button("primary", None, "Back up", move || {
            app.show(Some(Screen::Backup))
        }),
        Remedy::TryAgain => button("primary", None, "Try again", move || {
            app.notice.set(None);
            app.new_game(app.settings.get_untracked().order);
        }),
    };
    let banner = move |Notice { text, remedy }| {
        view! {
            <div class="notice">
                <p>{text}</p>
                {remedy.map(remedy_button)}
                {button("icon-only", Some(Icon::CLOSE), "Dismiss", move || app.notice.set(None))}
            </div>
        }
    };
    view! { <div class="notices" role="alert">{move || app.notice.get().map(banner)}</div> }
        .into_any()
}
