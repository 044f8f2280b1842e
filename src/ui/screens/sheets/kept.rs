//! The sets that have been made.

use leptos::prelude::*;

use crate::browser::{InLanguage, dates};
use crate::library::{Discardable, PuzzleSet};
use crate::session::Session;
use crate::session::screens::sheets::{Printing, Sheets};
use crate::ui::app::Handle;
use crate::ui::panels::DiscardButton;
use crate::ui::parts::{Button, Folded};
use crate::words::{self, DateStyle, Joint, Message, say};

#[component]
pub(super) fn KeptSets(sheets: Handle<Sheets>) -> impl IntoView {
    let sets = sheets.app.watch_library(Session::sets);
    move || {
        let rows: Vec<_> = sets
            .get()
            .into_iter()
            .map(|set| view! { <KeptSet sheets set /> })
            .collect();
        (!rows.is_empty()).then(|| {
            view! {
                <Folded label=say!(kept_sets) is_open=false>
                    <ul class="games">{rows}</ul>
                </Folded>
            }
        })
    }
}

#[component]
fn KeptSet(sheets: Handle<Sheets>, set: PuzzleSet) -> impl IntoView {
    let (app, id, name_id) = (sheets.app, set.id, format!("set-{}", set.id.0));
    let is_discarded = app.watch(move |session| session.is_discarded(Discardable::Set(id)));
    let contents = words::book_contents(set.members.iter().map(|member| member.order.grade));
    let (name, contents) = match set.options.title.trim() {
        "" => (contents, None),
        title => (Message::Verbatim(title.to_owned()), Some(contents)),
    };
    let unfinished = (!set.is_whole()).then(|| {
        say!(
            made_of_total,
            done = set.made_count(),
            total = set.members.len()
        )
    });
    let date = Message::Date(dates::day_of(set.made_at), DateStyle::Day);
    let facts = Message::list(
        Joint::Facts,
        [contents, unfinished, Some(date)].into_iter().flatten(),
    );
    view! {
        <li class=move || if is_discarded.get() { "discarded" } else { "" }.to_owned()>
            <div id=name_id.clone()>
                <span class="name wraps">
                    <bdi>{name.text()}</bdi>
                </span>
                <span class="aside">{facts.text()}</span>
            </div>
            <Button
                kind="plain resume"
                label=say!(open)
                described_by=name_id.clone()
                on_press=move || sheets.send(Printing::Open(id))
            />
            <DiscardButton app id=Discardable::Set(id) is_discarded name_id />
        </li>
    }
}
