use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{InLanguage, language, offline, start};
use crate::game::LanguageCode;
use crate::session::{ChangeSetting, Session};
use crate::ui::app::App;
use crate::ui::parts::{Failure, Problem};
use crate::words::say;

/// A choice is kept only once its words have come, so that nobody is left with a language that cannot load.
#[component]
pub fn LanguageField(app: App) -> impl IntoView {
    let chosen = RwSignal::new(app.read(Session::settings).language);
    let failure = Failure::default();
    let on_change = move |event| {
        let wanted = LanguageCode::new(&event_target_value(&event));
        chosen.set(wanted);
        failure.set(None);
        spawn_local(async move {
            let has_come = language::fetch(&start::choose_language(wanted)).await;
            match has_come {
                _ if chosen
                    .try_get_untracked()
                    .is_some_and(|latest| latest != wanted) => {}
                true => app.send(ChangeSetting::Language(wanted)),
                false => {
                    chosen.try_set(app.read(Session::settings).language);
                    let reason = match offline::is_superseded().await {
                        true => say!(page_outdated),
                        false => say!(language_not_loaded),
                    };
                    failure.try_set(Some(reason));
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
            <Problem of=failure />
        </div>
    }
}
