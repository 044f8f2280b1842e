use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::session::{Notice, Notify, Remedy};
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon, live};
use crate::words::say;

#[component]
pub fn Notices(app: App) -> impl IntoView {
    let notice = app.watch(|session| session.notice().cloned());
    view! {
        <div class="notices" role="alert">
            {live(move || notice.get().map(|notice| view! { <Banner app notice /> }.into_any()))}
        </div>
    }
}

#[component]
fn Banner(app: App, notice: Notice) -> impl IntoView {
    let remedy = notice.remedy.map(|remedy| {
        let label = match remedy {
            Remedy::BackUp => say!(back_up),
            Remedy::TryAgain => say!(try_again),
            Remedy::Update => say!(update),
        };
        view! { <Button kind="primary" label on_press=move || app.send(Notify::Take(remedy)) /> }
            .into_any()
    });
    view! {
        <div class="notice">
            <p>{notice.text.text()}</p>
            {remedy}
            <Button
                kind="icon-only"
                icon=Icon::CLOSE
                label=say!(dismiss)
                on_press=move || app.send(Notify::Dismiss)
            />
        </div>
    }
}
