//! The sets that have been made.

use leptos::prelude::*;

use super::PrintDesk;
use crate::browser::{InLanguage, dates};
use crate::game::PuzzleSet;
use crate::session::{Session, Sets};
use crate::ui::parts::{Button, Folded, Text};
use crate::words::{self, DateStyle, Joint, Message, say};

#[component]
pub(super) fn KeptSets(desk: PrintDesk) -> impl IntoView {
    let sets = desk.app.look_up(Session::sets);
    let rows: Vec<_> = sets
        .into_iter()
        .map(|set| view! { <KeptSet desk set /> }.into_any())
        .collect();
    (!rows.is_empty()).then(|| {
        view! {
            <Folded label=say!(kept_sets) is_open=false>
                <ul class="games">{rows}</ul>
            </Folded>
        }
        .into_any()
    })
}

/// One that is discarded stays in its row, and can be brought back until the list closes.
#[component]
fn KeptSet(desk: PrintDesk, set: PuzzleSet) -> impl IntoView {
    let (id, name_id, is_discarded) = (set.id, format!("set-{}", set.id.0), RwSignal::new(false));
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
    let toggle = move |_| {
        let was_discarded = is_discarded.get_untracked();
        desk.app.send(if was_discarded {
            Sets::Keep(set.clone())
        } else {
            Sets::Drop(id)
        });
        is_discarded.set(!was_discarded);
    };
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
            <button type="button" class="quiet" aria-describedby=name_id on:click=toggle>
                <Text of=move || {
                    if is_discarded.get() { say!(bring_back) } else { say!(discard) }
                } />
            </button>
        </li>
    }
}
