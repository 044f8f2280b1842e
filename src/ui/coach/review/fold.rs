//! A row of a list that opens in its place.

use leptos::prelude::*;

use crate::browser::{InLanguage, page};
use crate::ui::parts::Icon;
use crate::words::Message;

/// Of the rows of one list, at most one is open.
#[component]
pub fn Fold(
    /// Its class, which with `index` makes its id.
    kind: &'static str,
    index: usize,
    open: RwSignal<Option<usize>>,
    #[prop(into)] on_choose: Callback<Option<usize>>,
    label: Message,
    /// A time or a count.
    #[prop(optional)]
    figure: Message,
    /// Made afresh at each opening.
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = move || open.get() == Some(index);
    let id = format!("{kind}-{index}");
    let own_id = id.clone();
    let toggle = move |_| {
        on_choose.run((open.get_untracked() != Some(index)).then_some(index));
        bring_into_view(own_id.clone());
    };
    view! {
        <li class=kind>
            <button
                type="button"
                id=id
                aria-expanded=move || Some(is_open().to_string())
                on:click=toggle
            >
                <span class="label">{label.text()}</span>
                <span class="tally">{figure.text()}</span>
                {Icon::NEXT.view()}
            </button>
            {move || is_open().then(|| children())}
        </li>
    }
}

/// Scrolls no further than it takes to show the row that holds this element, or as much of its start as fits.
pub fn bring_into_view(id: String) {
    page::next_frame(move || {
        let row = document()
            .get_element_by_id(&id)
            .and_then(|inner| inner.parent_element());
        if let (Some(row), Ok(how)) = (row, js_sys::JSON::parse(r#"{"block":"nearest"}"#)) {
            page::call_now(&row, "scrollIntoView", &how);
        }
    });
}
