use leptos::prelude::*;

use crate::ui::app::App;

#[component]
pub fn Review(app: App) -> impl IntoView {
    _ = app;
}

#[component]
pub fn StepsOfGame(app: App) -> impl IntoView {
    _ = app;
}
