use leptos::prelude::*;

use crate::browser::InLanguage;
use crate::words::Message;

/// What a form has to say against itself, if anything. [`Problem`] shows it.
pub type Failure = RwSignal<Option<Message>>;

/// Words that change.
#[component]
pub fn Text(#[prop(into)] of: Signal<Message>) -> impl IntoView {
    move || of.get().text()
}

/// Says what is wrong with a form, aloud too.
#[component]
pub fn Problem(#[prop(into)] of: Signal<Option<Message>>) -> impl IntoView {
    view! {
        <p class="problem" role="alert">
            {move || of.get().as_ref().map(Message::text)}
        </p>
    }
}

/// A line that is read out when it changes.
#[component]
pub fn StatusLine(#[prop(into)] of: Signal<Option<Message>>) -> impl IntoView {
    view! { <p role="status">{move || of.get().as_ref().map(Message::text)}</p> }
}

/// Values in a row, each under its name.
#[component]
pub fn Figures(
    #[prop(optional)] id: Option<&'static str>,
    figures: Vec<(Message, Message)>,
) -> impl IntoView {
    let figure = |(name, value): &(Message, Message)| {
        view! {
            <div>
                <dt>{name.text()}</dt>
                <dd>{value.text()}</dd>
            </div>
        }
    };
    view! {
        <dl id=id.map(str::to_owned) class="figures">
            {figures.iter().map(figure).collect_view()}
        </dl>
    }
}
