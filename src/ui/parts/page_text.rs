//! The words of a page, among which an inner case is a button that opens it.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::{Button, Icon};
use crate::browser::{InLanguage, page};
use crate::teach::Page;
use crate::words::{Message, say};

/// What there is to read of one page.
#[derive(Clone, Default, PartialEq)]
pub struct Passage {
    lead: Option<Message>,
    /// It is a chain that can be stepped through.
    has_links: bool,
    text: Message,
    /// Each with whether it is an inner case.
    lines: Vec<(Message, bool)>,
    /// The lines by which it was reached from the outermost case.
    pub path: Vec<usize>,
    /// Tells a case that has been closed from a page that has been turned.
    outermost: Message,
}

impl Passage {
    pub fn of(outermost: &Page, path: &[usize]) -> Self {
        let Page {
            lead,
            text,
            lines,
            links,
            ..
        } = outermost.inner(path);
        let lines = lines.iter();
        Self {
            lead: lead.clone(),
            has_links: !links.is_empty(),
            text: text.clone(),
            lines: (lines.map(|line| (line.text.clone(), line.case.is_some()))).collect(),
            path: path.to_vec(),
            outermost: outermost.text.clone(),
        }
    }

    /// Into the case on a line, or with none back out, if there is a way out.
    pub fn path_on(&self, line: Option<usize>) -> Option<Vec<usize>> {
        let mut path = self.path.clone();
        match line {
            Some(line) => path.push(line),
            None => _ = path.pop()?,
        }
        Some(path)
    }

    pub fn of_link(page: &Page) -> Self {
        Self {
            has_links: false,
            ..Self::of(page, &[])
        }
    }
}

/// Only from the outermost case, where `leave` says that it could not, does Escape reach the dialog and close that.
pub fn leave_case_on_escape(event: &KeyboardEvent, leave: &dyn Fn() -> bool) {
    if event.key() == "Escape" && leave() {
        event.prevent_default();
        event.stop_propagation();
    }
}

/// All but the lead scrolls.
#[component]
pub fn PageText(
    id: &'static str,
    #[prop(into)] of: Signal<Passage>,
    #[prop(into)] on_open: Callback<usize>,
    #[prop(optional, into)] on_step: Option<Callback<()>>,
    /// Buttons beside the lead.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    Effect::new(move |before: Option<Passage>| {
        let (before, now) = (before.unwrap_or_default(), of.get());
        page::scroll_to_top(id);
        // The button that was pressed has gone, so the focus follows into the case, and back to its line.
        if before.outermost == now.outermost {
            page::focus_soon(match before.path.get(now.path.len()) {
                Some(&line) => case_id(id, line),
                None => id.to_owned(),
            });
        }
        now
    });
    let content = move || {
        let Passage {
            text,
            lines,
            has_links,
            ..
        } = of.get();
        let line = |(line, (text, is_case)): (usize, (Message, bool))| {
            if !is_case {
                return paragraph(&text);
            }
            view! {
                <button type="button" id=case_id(id, line) on:click=move |_| on_open.run(line)>
                    {text.text()}
                    {Icon::NEXT.view()}
                </button>
            }
            .into_any()
        };
        let step = on_step.filter(|_| has_links).map(|on_press| {
            view! { <Button kind="by-link" icon=Icon::SKIP label=say!(link_by_link) on_press /> }
                .into_any()
        });
        let mut parts = Vec::from_iter(step);
        parts.push(paragraph(&text));
        parts.extend(lines.into_iter().enumerate().map(line));
        parts
    };
    view! {
        <div class=move || {
            if of.get().lead.is_some() { "lead worded" } else { "lead" }.to_owned()
        }>
            <p>{move || of.get().lead.as_ref().map(Message::text)}</p>
            {children.map(|children| children())}
        </div>
        <div id=id class="page-text" role="group" aria-label=say!(explanation).text() tabindex="0">
            {content}
        </div>
    }
}

fn paragraph(text: &Message) -> AnyView {
    view! { <p>{text.text()}</p> }.into_any()
}

fn case_id(text_id: &str, line: usize) -> String {
    format!("{text_id}-{line}")
}
