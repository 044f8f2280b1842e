//! The second step: the board with its two layers, what is found in it, and the ways on.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::findings::Findings;
use super::helper::Helper;
use crate::browser::page;
use crate::engine::grid::{CellSet, Grid};
use crate::game::Author;
use crate::jobs::Opened;
use crate::session::{GoOn, Navigate, Selection};
use crate::ui::board::{PICKER, Picker, PickerKey, cell_at, cell_id, keys};
use crate::ui::parts::{Button, Choices, Icon, Problem, Text};
use crate::words::{Message, say};

/// Something done at the cursor.
#[derive(Clone, Copy)]
enum Deed {
    Key(PickerKey),
    Reassign,
    Confirm,
    NextDoubtful,
}

fn perform(helper: Helper, deed: Deed) {
    let draft = helper.draft.get_untracked();
    match deed {
        Deed::Key(PickerKey::Undo) => helper.undo(),
        Deed::Key(PickerKey::Digit(digit)) => {
            helper.change(&|board, cursor| board.write(cursor, Some(digit), draft.author))
        }
        Deed::Key(PickerKey::Blank) => {
            helper.change(&|board, cursor| board.write(cursor, None, draft.author))
        }
        Deed::Key(PickerKey::Erase) => {
            helper.change(&|board, cursor| board.rub_out(cursor, draft.author))
        }
        Deed::Reassign => helper.change(&|board, cursor| {
            board.reassign(cursor);
            cursor
        }),
        Deed::Confirm => helper.change(&|board, cursor| match board.doubtful().contains(cursor) {
            true => {
                board.confirm(cursor);
                board.doubtful_after(cursor).unwrap_or(cursor)
            }
            false => cursor,
        }),
        Deed::NextDoubtful => helper.selection.update(|selection| {
            let next = draft.transcript.doubtful_after(selection.cursor);
            *selection = Selection::only(next.unwrap_or(selection.cursor));
        }),
    }
    page::focus(&cursor_id(helper));
}

fn cursor_id(helper: Helper) -> String {
    cell_id(PICKER, helper.selection.get_untracked().cursor)
}

#[component]
pub fn Editor(helper: Helper) -> impl IntoView {
    let findings = Findings::follow(helper);
    // The keys for doubts stay once they have come, so that nothing moves when the last is settled.
    let has_had_doubts = Memo::new(move |before: Option<&bool>| {
        before == Some(&true) || !findings.transcript.get().doubtful().is_empty()
    });
    let told = move || {
        helper
            .remark
            .get()
            .into_iter()
            .fold(findings.text(), Message::then)
    };
    let classes = move || match helper.draft.read().author {
        Author::Printer => "stack beside-board help-board printing",
        Author::Player => "stack beside-board help-board",
    };
    page::focus_soon(cursor_id(helper));
    view! {
        <div class=move || classes().to_owned() on:keydown=move |event| on_keydown(helper, &event)>
            <Picker
                looks=move || findings.looks()
                selection=helper.selection
                on_key=move |key| perform(helper, Deed::Key(key))
                is_editor=true
            />
            <Layers helper />
            {move || has_had_doubts.get().then(|| view! { <Doubts helper /> }.into_any())}
            <div class="findings">
                <p role="status">
                    <Text of=told />
                </p>
                <Problem of=findings.failure />
            </div>
            <div class="ways-on">
                <WaysOn helper findings />
                <p class="aside shortcuts">
                    <Text of=move || {
                        say!(help_keys).then(has_had_doubts.get().then(|| say!(help_doubt_keys)))
                    } />
                </p>
            </div>
        </div>
    }
}

fn on_keydown(helper: Helper, event: &KeyboardEvent) {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.repeat() || cell_at(event.target()).is_none() {
        return;
    }
    match keys::name(event).as_str() {
        "l" => helper
            .draft
            .update(|draft| draft.author = draft.author.other()),
        "m" => perform(helper, Deed::Reassign),
        "n" => perform(helper, Deed::NextDoubtful),
        "enter" => perform(helper, Deed::Confirm),
        _ => return,
    }
    event.prevent_default();
}

#[component]
fn Layers(helper: Helper) -> impl IntoView {
    let selected = move || {
        helper
            .draft
            .read()
            .transcript
            .author(helper.selection.get().cursor)
    };
    let name = |author| match author {
        Author::Printer => say!(help_printed),
        Author::Player => say!(help_own),
    };
    view! {
        <div class="layers">
            <Choices
                legend=say!(help_author)
                values=&[Author::Printer, Author::Player]
                describe=name
                chosen=move || helper.draft.read().author
                on_choose=move |author| helper.draft.write().author = author
            />
            <button
                type="button"
                id="help-reassign"
                class="plain"
                aria-disabled=move || Some(selected().is_none().to_string())
                on:click=move |_| perform(helper, Deed::Reassign)
            >
                <Text of=move || match selected() {
                    Some(Author::Player) => say!(help_make_printed),
                    Some(Author::Printer) | None => say!(help_make_own),
                } />
            </button>
        </div>
    }
}

#[component]
fn Doubts(helper: Helper) -> impl IntoView {
    let doubtful = move || helper.draft.read().transcript.doubtful();
    view! {
        <div class="pair">
            <Button
                icon=Icon::NEXT
                label=say!(help_next_doubtful)
                is_disabled=move || doubtful().is_empty()
                on_press=move || perform(helper, Deed::NextDoubtful)
            />
            <Button
                icon=Icon::TICK
                label=say!(help_confirm)
                is_costly=true
                is_disabled=move || !doubtful().contains(helper.selection.get().cursor)
                on_press=move || perform(helper, Deed::Confirm)
            />
        </div>
    }
}

#[component]
fn WaysOn(helper: Helper, findings: Findings) -> impl IntoView {
    let go_on = move |how: fn(Box<Opened>) -> GoOn| {
        move || {
            if let Some(opened) = findings.opened() {
                helper.app.send(how(opened));
            }
        }
    };
    let reveal = move || {
        let has_wrong = untrack(|| findings.has_wrong());
        findings
            .is_revealing
            .update(|is_on| *is_on = has_wrong && !*is_on);
    };
    view! {
        <div class="pair">
            <Button
                label=say!(help_reveal)
                is_on=move || Some(findings.is_revealing.get())
                is_disabled=move || !findings.has_wrong()
                on_press=reveal
            />
            <Button
                kind="primary"
                icon=Icon::NUDGE
                label=say!(help_nudge)
                is_disabled=move || !findings.is_playable()
                on_press=go_on(GoOn::WithNudges)
            />
        </div>
        <div class="actions">
            <Button
                kind="quiet"
                label=say!(back)
                on_press=move || helper.app.send(Navigate::Back)
            />
            <Button
                kind="quiet"
                label=say!(clear)
                on_press=move || helper.take(Grid::EMPTY, Grid::EMPTY, CellSet::EMPTY)
            />
            <Button
                kind="quiet"
                label=say!(help_play)
                is_disabled=move || !findings.is_playable()
                on_press=go_on(GoOn::AsGame)
            />
        </div>
    }
}
