use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::{InLanguage, dates, transfer};
use crate::game::MOST_BACKUP_BYTES;
use crate::session::{Notify, Restore, Session};
use crate::ui::app::App;
use crate::ui::parts::{Button, FileField, Problem, StatusLine};
use crate::words::{Message, say};

#[component]
pub fn Backup(app: App) -> impl IntoView {
    let outcome = app.watch(|session| session.outcome().cloned());
    let has_unsaved = app.watch(Session::has_unsaved);
    let why = move || {
        has_unsaved
            .get()
            .then(|| view! { <p>{say!(backup_when_unsaved).text()}</p> }.into_any())
    };
    view! {
        <div class="stack">
            {why} <p>{say!(backup_help).text()}</p> <p class="aside">{say!(restore_help).text()}</p>
            <div class="actions">
                <Button kind="primary" label=say!(save_a_backup) on_press=move || save(app) />
                <FileField
                    label=say!(restore_a_backup)
                    on_choose=move |file| spawn_local(restore(app, file))
                />
            </div> <StatusLine of=move || outcome.get()?.ok() />
            <Problem of=move || outcome.get()?.err() />
        </div>
    }
}

fn save(app: App) {
    let name = format!("ninefold-backup-{}.json", dates::today());
    let started = transfer::download(
        &name,
        "application/json",
        &app.look_up(Session::backup).into(),
    );
    app.send(Notify::Outcome(match started {
        Some(()) => Ok(say!(downloading, file = Message::Verbatim(name))),
        None => Err(say!(download_refused)),
    }));
}

async fn restore(app: App, chosen: File) {
    let (file_name, file) = (chosen.name(), Message::Verbatim(chosen.name()));
    if chosen.size() > MOST_BACKUP_BYTES as f64 {
        return app.send(Notify::Outcome(Err(say!(backup_too_large, file))));
    }
    match transfer::text_of(&chosen).await {
        Some(text) => app.send(Restore { file_name, text }),
        None => app.send(Notify::Outcome(Err(say!(backup_unreadable, file)))),
    }
}
