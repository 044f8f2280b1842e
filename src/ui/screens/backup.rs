use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::{InLanguage, dates, start, transfer};
use crate::library::MOST_BACKUP_BYTES;
use crate::session::{Notify, Restore, Session, UndoRestore};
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
    let can_undo = app.watch_library(Session::can_undo_restore);
    let undo = move || {
        let on_press = move || app.send(UndoRestore);
        can_undo
            .get()
            .then(|| view! { <Button kind="quiet" label=say!(undo_restore) on_press /> })
    };
    view! {
        <div class="stack">
            {why} <p>{say!(backup_help).text()}</p> <p class="aside">{say!(restore_help).text()}</p>
            <div class="actions">
                <Button
                    kind="primary"
                    label=say!(save_a_backup)
                    on_press=move || spawn_local(save(app))
                />
                <FileField
                    label=say!(restore_a_backup)
                    on_choose=move |file| spawn_local(restore(app, file))
                />
            </div> <StatusLine of=move || outcome.get()?.ok() />
            <Problem of=move || outcome.get()?.err() /> {undo}
        </div>
    }
}

async fn save(app: App) {
    let name = format!("ninefold-backup-{}.json", dates::today());
    let (mut filed, mut missing) = (Vec::new(), 0_usize);
    for id in app.read(Session::filed_collections) {
        match transfer::text_of(&start::filed_puzzles(id).await).await {
            Some(lines) if !lines.is_empty() => filed.push((id, lines)),
            _ => missing += 1,
        }
    }
    let text = app.read(|session| session.backup(filed)).into();
    let outcome = transfer::download(name, "application/json", &text).await;
    app.send(Notify::Outcome(match outcome {
        Ok(Some(saved)) if missing > 0 => {
            Err(saved.then(say!(backup_lacks_puzzles, count = missing)))
        }
        outcome => outcome.map(Option::unwrap_or_default),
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
