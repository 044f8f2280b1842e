//! The buttons that bring a picture or a file in, and what shows while it is read.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::PictureFiles;
use crate::browser::{InLanguage, transfer};
use crate::session::screens::enter::picture::Scanning;
use crate::ui::parts::{
    Button, FileField, FileKind, Icon, Problem, ProgressBar, StatusLine, keep_focus_in_dialog,
};
use crate::words::say;

#[component]
pub fn WaysIn(pictures: PictureFiles, children: Children) -> impl IntoView {
    let take = move |file: File| pictures.take(file.into());
    let paste = move || {
        spawn_local(async move {
            match transfer::read_clipboard().await {
                _ if pictures.corners.is_disposed() => {}
                Some(content) if content.is_truthy() => pictures.take_any(&content),
                Some(_) => pictures.send(Scanning::Fail(say!(clipboard_empty))),
                None => pictures.send(Scanning::Fail(say!(clipboard_refused))),
            }
        })
    };
    let paste_button = transfer::can_read_clipboard()
        .then(|| view! { <Button icon=Icon::COPY label=say!(paste) on_press=paste /> }.into_any());
    view! {
        <div class="stack ways-in">
            <Progress pictures>
                <FileField kind=FileKind::Photo label=say!(take_photo) on_choose=take />
                <FileField
                    kind=FileKind::Puzzle
                    label=say!(choose_a_file)
                    on_choose=move |file: File| pictures.take_any(&file)
                />
                {paste_button}
                {children()}
            </Progress>
            <Problem of=pictures.failure() />
            <p class="aside">{say!(picture_stays_here).text()}</p>
        </div>
    }
}

/// A row of buttons, which a bar and Cancel cover while something is read, so that nothing else moves.
#[component]
pub fn Progress(pictures: PictureFiles, children: Children) -> impl IntoView {
    let reading = pictures
        .enter
        .watch(|enter| match enter.pictures().under_way() {
            Some(_) => Some(say!(reading_picture)),
            None => enter.is_reading().then(|| say!(reading)),
        });
    let bar = move || {
        keep_focus_in_dialog();
        reading.get().map(|label| {
            view! {
                <ProgressBar label=move || label.clone()>
                    <Button label=say!(cancel) on_press=move || pictures.send(Scanning::Cancel) />
                </ProgressBar>
            }
            .into_any()
        })
    };
    view! {
        <div class="until-read">
            {bar} <div class="actions">{children()}</div> <div class="unseen">
                <StatusLine of=reading />
            </div>
        </div>
    }
}
