use leptos::prelude::*;

use crate::browser::{InLanguage, page};
use crate::ui::app::App;
use crate::words::{Message, say};

#[component]
pub fn About(#[prop(name = "app")] _app: App) -> impl IntoView {
    let version = Message::Verbatim(env!("CARGO_PKG_VERSION").to_owned());
    let paragraph = |text: Message| view! { <p>{text.text()}</p> }.into_any();
    let paragraphs = [
        say!(about_promise),
        say!(about_privacy),
        say!(language_help),
        say!(about_licence),
    ];
    view! {
        <div class="stack about">
            <h3>
                {say!(product_name).text()} " "
                <span class="aside">{say!(about_version, version).text()}</span>
            </h3>
            {Vec::from(paragraphs.map(paragraph))}
            <a href=page::build_file("notices.txt") hreflang="en" target="_blank">
                {say!(about_notices).text()}
            </a>
        </div>
    }
}
