use leptos::prelude::*;
use leptos::task::spawn_local;

use super::link::{Code, Report, copy, forget_on_change};
use crate::browser::{InLanguage, history, transfer};
use crate::engine::notation::rival::MOST_NAME_CHARACTERS;
use crate::session::{Session, SetName};
use crate::ui::app::App;
use crate::ui::parts::{Button, Icon, StatusLine, TextField};
use crate::words::say;

#[component]
pub fn Challenge(app: App) -> impl IntoView {
    let (name, report) = (
        RwSignal::new(app.read(Session::player_name)),
        Report::default(),
    );
    let challenge = Memo::new(move |_| {
        let name = name.get();
        app.read(|session| session.challenge(&name))
            .unwrap_or_default()
    });
    let (sentence, address) = (
        move || challenge.get().0.text(),
        Memo::new(move |_| history::site() + &challenge.get().1),
    );
    forget_on_change(address, report);
    let whole = move || [sentence(), address.get()].join("\n");
    let copy_it = move || copy(untrack(whole), say!(result_copied), report);
    let share = move || {
        spawn_local(async move {
            let (sentence, text) = untrack(|| (sentence(), whole()));
            if !transfer::share_link("text", &sentence, &address.get_untracked()).await {
                copy(text, say!(result_copied), report);
            }
        });
    };
    let on_input = move |typed: String| {
        name.set(typed.clone());
        app.send(SetName(typed));
    };
    let help = match app.read(Session::is_replying) {
        true => say!(reply_help),
        false => say!(challenge_help),
    };
    let can_share = transfer::can_share();
    view! {
        <p>{help.text()}</p>
        <TextField label=say!(your_name) most_characters=MOST_NAME_CHARACTERS text=name on_input />
        <div class="field">
            <textarea
                aria-label=say!(challenge_text).text()
                readonly
                rows="4"
                dir="auto"
                prop:value=whole
            ></textarea>
        </div>
        <div class="link">
            <Code address />
            <div class="stack">
                {can_share
                    .then(|| {
                        view! {
                            <Button
                                kind="primary"
                                icon=Icon::SHARE
                                label=say!(share_result)
                                on_press=share
                            />
                        }
                    })}
                <Button
                    kind=if can_share { "plain" } else { "primary" }
                    icon=Icon::COPY
                    label=say!(copy_result)
                    on_press=copy_it
                />
            </div>
        </div>
        <StatusLine of=report />
    }
}
