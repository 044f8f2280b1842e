use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{InLanguage, language, offline, page, start};
use crate::library::LanguageCode;
use crate::session::{Session, Setting};
use crate::ui::app::App;
use crate::ui::parts::{Failure, Problem, StatusLine};
use crate::words::say;

thread_local! {
    /// The field is drawn again when the language changes, and an earlier choice may arrive after that.
    static LATEST_CHOICE: Cell<Option<LanguageCode>> = const { Cell::new(None) };
}

enum Arrival {
    Come,
    /// The server has only a newer release's words, which a reload brings.
    InNextRelease,
    Failed,
}

async fn fetch(wanted: Option<LanguageCode>) -> Arrival {
    if language::fetch(&start::choose_language(wanted)).await {
        Arrival::Come
    } else if offline::is_superseded().await {
        Arrival::InNextRelease
    } else {
        Arrival::Failed
    }
}

/// A choice is kept only if its words can be had, so that nobody is left with a language that cannot load.
#[component]
pub fn LanguageField(app: App) -> impl IntoView {
    let chosen = RwSignal::new(app.read(Session::settings).language);
    let (failure, is_loading) = (Failure::default(), RwSignal::new(false));
    let on_change = move |event| {
        let wanted = LanguageCode::new(&event_target_value(&event));
        chosen.set(wanted);
        LATEST_CHOICE.set(wanted);
        failure.set(None);
        is_loading.set(true);
        spawn_local(async move {
            let arrival = page::unless_stalled(fetch(wanted)).await;
            if LATEST_CHOICE.get() != wanted {
                return;
            }
            is_loading.try_set(false);
            match arrival {
                Some(Arrival::Come) => app.send(Setting::Language(wanted)),
                Some(Arrival::InNextRelease) => {
                    app.send(Setting::Language(wanted));
                    failure.try_set(Some(say!(page_outdated)));
                }
                Some(Arrival::Failed) | None => {
                    chosen.try_set(app.read(Session::settings).language);
                    failure.try_set(Some(say!(language_not_loaded)));
                }
            }
        });
    };
    let option = move |[code, tag, name]: [String; 3]| {
        let own = LanguageCode::new(&code);
        view! {
            <option value=code lang=tag prop:selected=move || chosen.get() == own>
                {name}
            </option>
        }
        .into_any()
    };
    let browsers = [
        String::new(),
        language::with(|language| language.tag()),
        say!(language_of_browser).text(),
    ];
    let options: Vec<_> = [browsers]
        .into_iter()
        .chain(start::languages())
        .map(option)
        .collect();
    view! {
        <div class="stack language">
            <label class="field">
                {say!(language).text()}
                <select id="language" aria-describedby="language-help" on:change=on_change>
                    {options}
                </select>
            </label>
            <p id="language-help" class="aside">
                {say!(language_help).text()}
            </p>
            <StatusLine of=move || is_loading.get().then(|| say!(chunk_loading)) />
            <Problem of=failure />
        </div>
    }
}
