use leptos::prelude::*;
use leptos::task::spawn_local;

use super::host::Host;
use crate::browser::{link, transfer};
use crate::engine::grid::Position;
use crate::engine::notation;
use crate::game::{Library, Status};
use crate::paper::{self, Format};
use crate::ui::parts::button::button;
use crate::ui::parts::choice::{Choice, choices};
use crate::ui::parts::fields::{checkbox, group, paragraph, status};
use crate::ui::parts::icon::Icon;

pub fn share(host: Host) -> AnyView {
    let Some(game) = host.with_library(Library::current) else {
        return paragraph("", "There is no puzzle to share yet.");
    };
    let givens = *game.puzzle().givens();
    // The position of a won game is its solution.
    let mine = StoredValue::new(if game.status() == Status::Won {
        Position::default()
    } else {
        game.position()
    });
    let (has_position, format, message) = (
        RwSignal::new(false),
        RwSignal::new(Format::ALL[0]),
        RwSignal::new(String::new()),
    );
    let position = move || {
        if has_position.get() {
            mine.get_value()
        } else {
            Position::default()
        }
    };
    let address = Memo::new(move |_| {
        format!(
            "{}#p={}",
            link::site(),
            notation::link::write(&givens, &position())
        )
    });
    let text = Memo::new(move |_| format.get().write(&givens, &position()));

    let copy = move |text: String, done: &'static str| {
        spawn_local(async move {
            let is_copied = transfer::copy(&text).await;
            message.try_set(
                if is_copied {
                    done
                } else {
                    "The browser would not copy it. Select the text and copy it yourself."
                }
                .to_owned(),
            );
        });
    };
    let download = move || {
        let (ending, media_type) = format.get_untracked().file_kind();
        if transfer::download(
            &format!("sudoku.{ending}"),
            media_type,
            &text.get_untracked(),
        )
        .is_none()
        {
            message.set("The browser refused the download.".to_owned());
        }
    };
    let mut link_actions = vec![button(
        "primary",
        Some(Icon::COPY),
        "Copy link",
        move || copy(address.get_untracked(), "Link copied."),
    )];
    if transfer::can_share() {
        link_actions.push(button(
            "plain",
            Some(Icon::SHARE),
            "Share link",
            move || transfer::share(&address.get_untracked()),
        ));
    }
    let text_actions = vec![
        button("plain", Some(Icon::COPY), "Copy", move || {
            copy(text.get_untracked(), "Copied.")
        }),
        button("plain", Some(Icon::INSTALL), "Download", download),
    ];
    view! {
        {(!mine.read_value().is_empty()).then(|| checkbox("With my entries and notes", false, move |is_on| has_position.set(is_on)))}
        <div class="link">
            <div class="code" role="img" aria-label="QR code of the link" inner_html=move || paper::qr_picture(&address.get())></div>
            <div class="stack">
                <label class="field">"Link"<input readonly prop:value=address /></label>
                {link_actions}
            </div>
        </div>
        {choices("As text or a picture", "segments", &Format::ALL, |format| Choice::named(format.name()), move || format.get(), move |chosen| format.set(chosen))}
        <div class="field"><textarea aria-label="The puzzle as text" readonly rows="5" wrap="off" prop:value=text></textarea></div>
        {group("actions", text_actions)}
        {status(message)}
    }
    .into_any()
}
