use std::sync::Arc;

use leptos::prelude::*;

use super::icon::Icon;

/// Every plain button goes through one function, which keeps the page's module small.
pub fn button(
    class: &'static str,
    icon: Option<Icon>,
    label: &str,
    on_click: impl FnMut() + 'static,
) -> AnyView {
    fn build(
        class: &'static str,
        icon: Option<Icon>,
        label: String,
        mut on_click: Box<dyn FnMut()>,
    ) -> AnyView {
        view! {
            <button type="button" class=class on:click=move |_| on_click()>
                {icon.map(Icon::view)}
                <span class="label">{label}</span>
            </button>
        }
        .into_any()
    }
    build(class, icon, label.to_owned(), Box::new(on_click))
}

/// A button that shows whether it is on.
pub fn toggle(
    class: &'static str,
    icon: Option<Icon>,
    label: &str,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    on_click: impl FnMut() + 'static,
) -> AnyView {
    fn build(button: AnyView, is_on: Arc<dyn Fn() -> bool + Send + Sync>) -> AnyView {
        button
            .attr("aria-pressed", move || is_on().to_string())
            .into_any()
    }
    build(button(class, icon, label, on_click), Arc::new(is_on))
}
