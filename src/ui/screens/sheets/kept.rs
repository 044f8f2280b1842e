//! The sets that have been made.

use leptos::prelude::*;

use super::PrintDesk;
use crate::browser::{InLanguage, dates};
use crate::library::{Discardable, PuzzleSet};
use crate::session::Session;
use crate::ui::panels::DiscardButton;
use crate::ui::parts::{Button, Folded};
use crate::words::{self, DateStyle, Joint, Message, say};

#[component]
pub(super) fn KeptSets(desk: PrintDesk) -> impl IntoView {
    let version = desk.app.watch(Session::library_version);
    move || {
        version.track();
        let sets = desk.app.look_up(Session::sets).into_iter();
        let rows: Vec<_> = sets.map(|set| view! { <KeptSet desk set /> }).collect();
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
fn KeptSet(desk: PrintDesk, set: PuzzleSet) -> impl IntoView {
    let (app, id, name_id) = (desk.app, set.id, format!("set-{}", set.id.0));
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
                on_press=move || desk.open(id)
            />
            <DiscardButton app id=Discardable::Set(id) is_discarded name_id />
        </li>
    }
}
