use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::session::{Cause, Discarding, Notice, Notify};
use crate::ui::app::{App, PanelMsg};
use crate::ui::parts::{Button, Icon};
use crate::words::say;

#[component]
pub fn PageNotice(app: App) -> impl IntoView {
    let notice = app.watch(|session| session.notice_by_the_board().cloned());
    view! {
        <div class="notices" role="alert">
            {move || notice.get().map(|notice| view! { <Banner app notice /> }.into_any())}
        </div>
    }
}

#[component]
pub fn DialogNotice(app: App) -> impl IntoView {
    let notice = app.watch(|session| session.notice_in_the_dialog().cloned());
    move || {
        notice.get().map(|notice| {
            view! {
                <div role="alert">
                    <Banner app notice />
                </div>
            }
            .into_any()
        })
    }
}

#[component]
fn Banner(app: App, notice: Notice) -> impl IntoView {
    let cause = notice.cause;
    let on_press = move || match cause {
        Cause::Discarded => app.send_through_panels(PanelMsg::Discarding(Discarding::BringAllBack)),
        _ => app.send(Notify::Remedy(cause)),
    };
    let remedy = cause
        .remedy()
        .map(|label| view! { <Button kind="primary" label on_press /> }.into_any());
    view! {
        <div class="notice">
            <p>{notice.text.text()}</p>
            {remedy}
            <Button
                kind="icon-only"
                icon=Icon::CLOSE
                label=say!(dismiss)
                on_press=move || app.send(Notify::Dismiss(cause))
            />
        </div>
    }
}
