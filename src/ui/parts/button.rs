use leptos::prelude::*;

use super::Icon;
use crate::browser::InLanguage;
use crate::words::Message;

#[component]
pub fn Button(
    /// Its classes. The common ones are in `controls.css`.
    #[prop(default = "plain")]
    kind: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    label: Message,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] id: Option<&'static str>,
    /// Makes it a toggle, wherever this gives something.
    #[prop(optional, into)]
    is_on: Option<Signal<Option<bool>>>,
    /// It stays focusable, so that a keyboard user does not lose their place. A press still runs `on_press`, which may
    /// say why nothing happens.
    #[prop(optional, into)]
    is_disabled: Option<Signal<bool>>,
    /// It takes only the first tap of a double tap.
    #[prop(optional)]
    is_costly: bool,
    /// The id of what tells it from others of the same name.
    #[prop(optional)]
    described_by: Option<String>,
) -> impl IntoView {
    let flag = |is_set: bool| if is_set { "true" } else { "false" }.to_owned();
    view! {
        <button
            type="button"
            class=kind
            id=id.map(str::to_owned)
            aria-pressed=move || is_on.as_ref()?.get().map(flag)
            aria-disabled=move || Some(flag(is_disabled.as_ref()?.get()))
            aria-describedby=described_by
            data-costly=is_costly.then(String::new)
            on:click=move |_| on_press.run(())
        >
            {icon.map(Icon::view).into_any()}
            <span class="label">{label.text()}</span>
        </button>
    }
}
