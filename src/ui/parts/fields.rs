//! The pieces that dialogs are put together from. Each is compiled once, however often it is used.

use leptos::prelude::*;

use crate::browser::page;

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn fieldset(legend: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{legend}</legend>{group(class, children)}</fieldset> }.into_any()
}

/// A part that is drawn again when the signals that it reads change.
pub fn live(draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn FnMut() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

pub fn checkbox(
    label: &'static str,
    is_checked: bool,
    on_change: impl Fn(bool) + 'static,
) -> AnyView {
    fn build(label: &'static str, is_checked: bool, on_change: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <label class="check">
                <input type="checkbox" checked=is_checked on:change=move |event| on_change(event_target_checked(&event)) />
                {label}
            </label>
        }
        .into_any()
    }
    build(label, is_checked, Box::new(on_change))
}

/// `mode` picks the keyboard that a phone shows.
pub fn text_field(
    label: &'static str,
    mode: &'static str,
    most_characters: usize,
    text: RwSignal<String>,
) -> AnyView {
    view! {
        <label class="field">
            {label}
            <input
                inputmode=mode
                maxlength=most_characters.to_string()
                prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}

/// A bar with a changing label. `status` gives the label and, if it is known, the thousandths done.
pub fn progress(
    status: impl Fn() -> (String, Option<String>) + Send + Sync + 'static,
    buttons: Vec<AnyView>,
) -> AnyView {
    fn build(status: Memo<(String, Option<String>)>, buttons: Vec<AnyView>) -> AnyView {
        view! {
            <div class="progress">
                <label>{move || status.get().0}<progress max="1000" value=move || status.get().1 /></label>
                {buttons}
            </div>
        }
        .into_any()
    }
    build(Memo::new(move |_| status()), buttons)
}

/// Says what is wrong with a form, aloud too.
pub fn problem(text: RwSignal<String>) -> AnyView {
    view! { <p class="problem" role="alert">{text}</p> }.into_any()
}

/// Markup from our own code, never from the player. A click on anything with `data-choice` goes to `choose`.
pub fn markup(class: &'static str, html: String, choose: impl Fn(&str) + 'static) -> AnyView {
    fn build(class: &'static str, html: String, choose: Box<dyn Fn(&str)>) -> AnyView {
        let on_click = move |event: web_sys::MouseEvent| {
            let chosen = event_target::<web_sys::Element>(&event)
                .closest("[data-choice]")
                .ok()
                .flatten();
            if let Some(choice) = chosen.and_then(|element| element.get_attribute("data-choice")) {
                choose(&choice);
            }
        };
        view! { <div class=class inner_html=html on:click=on_click></div> }.into_any()
    }
    build(class, html, Box::new(choose))
}

/// A line that is read out when it changes.
pub fn status(text: RwSignal<String>) -> AnyView {
    view! { <p role="status">{text}</p> }.into_any()
}

/// For a dialog whose content has just been replaced.
pub fn start_at_top() {
    page::scroll_to_top("dialog-body");
    page::focus_soon("dialog-title".into());
}
