//! A component that is in a chunk, once that has arrived.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::App;
use super::chunk::{Chunk, Download, Panel};
use crate::browser::InLanguage;
use crate::ui::parts::Button;
use crate::words::say;

pub fn later<T: Copy + Send + Sync>(
    app: App,
    chunk: &'static Chunk<T>,
    draw: Box<dyn Fn(T) -> AnyView + Send>,
) -> AnyView {
    let load = move || spawn_local(async move { _ = chunk.load(app).await });
    load();
    let view = move || match (chunk.download.get(), chunk.get()) {
        (_, Some(entry)) => untrack(|| draw(entry)),
        (Download::Failed, None) => view! { <NotLoaded on_retry=load /> }.into_any(),
        (_, None) => view! { <p class="aside loading">{say!(chunk_loading).text()}</p> }.into_any(),
    };
    view.into_any()
}

impl Panel {
    pub fn view(self, app: App) -> AnyView {
        later(
            app,
            &app.chunks.panels,
            Box::new(move |panels| (panels.draw)(app, self)),
        )
    }
}

#[component]
fn NotLoaded(#[prop(into)] on_retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="unloaded">
            <p role="alert">{say!(chunk_failed).text()}</p>
            <Button kind="primary" label=say!(try_again) on_press=on_retry />
        </div>
    }
}
