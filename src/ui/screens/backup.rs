use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::file_field::file_field;
use super::host::Host;
use crate::browser::{LocalStore, dates, transfer};
use crate::game::{MOST_BACKUP_BYTES, Restored, Unreadable};
use crate::ui::bridge::Call;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, paragraph, problem, status};
use crate::words;

pub fn backup(host: Host) -> AnyView {
    let (message, failure) = (RwSignal::default(), RwSignal::default());
    let report = move |outcome: Result<String, String>| {
        message.try_set(outcome.clone().unwrap_or_default());
        failure.try_set(outcome.err().unwrap_or_default());
    };
    let save = move || {
        let name = format!(
            "ninefold-backup-{}.json",
            dates::name(dates::today()).replace(' ', "-")
        );
        let started = transfer::download(
            &name,
            "application/json",
            &host.with_library(|library| library.back_up()),
        );
        report(
            started
                .map(|()| format!("Downloading {name}."))
                .ok_or("The browser refused the download.".to_owned()),
        );
    };
    let actions = vec![
        button("primary", None, "Save a backup", save),
        file_field("Restore a backup", move |file| {
            spawn_local(async move { report(restore(host, &file).await) })
        }),
    ];
    let parts = vec![
        paragraph(
            "",
            "Your games, records and settings live only in this browser. A backup is one file with all of them.",
        ),
        paragraph(
            "aside",
            "Restoring adds to what is here, counts no game twice, and takes the backup's settings.",
        ),
        group("actions", actions),
        status(message),
        problem(failure),
    ];
    group("stack", parts)
}

async fn restore(host: Host, file: &File) -> Result<String, String> {
    let refuse = |reason: &str| format!("“{}” {reason} Nothing was changed.", file.name());
    if file.size() > MOST_BACKUP_BYTES as f64 {
        return Err(refuse("is too large to be a Ninefold backup."));
    }
    let text = transfer::text_of(file)
        .await
        .ok_or_else(|| refuse("could not be read."))?;
    let Restored {
        games,
        results,
        unreadable,
    } = host
        .with_library(|library| library.restore(&text))
        .map_err(|fault| {
            refuse(match fault {
                Unreadable::Damaged => "is not a Ninefold backup, or is damaged.",
                Unreadable::Newer => "comes from a newer Ninefold. Reload while online to update.",
            })
        })?;
    LocalStore::ask_to_persist();
    let mut report = format!(
        "Restored {} and {}.",
        words::count(games, "game"),
        words::count(results, "result")
    );
    if unreadable > 0 {
        report += &format!(
            " {} could not be read; keep the file.",
            words::count(unreadable, "item")
        );
    }
    match host.call(&Call::HasUnsaved) {
        Some(_) => Err(report + " The browser would not store it all, so keep the file."),
        None => Ok(report),
    }
}
