//! The second step: the board with its two layers, what is found in it, and the ways on.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::page;
use crate::engine::grid::Cell;
use crate::game::Author;
use crate::session::Navigate;
use crate::session::screens::editor::Editing;
use crate::session::screens::help::{Help, Helping};
use crate::ui::app::Handle;
use crate::ui::board::{Look, Looks, PICKER, Picker, cell_at, cell_id, keys};
use crate::ui::parts::{Button, Choices, Icon, Problem, Text};
use crate::words::{CellContent, CellRole, say};

/// Does something at the cursor, and takes the focus there.
fn edit(help: Handle<Help>, editing: Editing) {
    help.send(Helping::Edit(editing));
    page::focus(&cell_id(PICKER, help.read(|help| help.editor().cursor())));
}

#[component]
pub fn HelpBoard(help: Handle<Help>) -> impl IntoView {
    let has_doubts = help.watch(|help| !help.editor().transcript().doubtful().is_empty());
    // The keys for doubts stay once they have come, so that nothing moves when the last is settled.
    let has_had_doubts =
        Memo::new(move |before: Option<&bool>| before == Some(&true) || has_doubts.get());
    let author = help.watch(|help| help.editor().author());
    let classes = move || match author.get() {
        Author::Printer => "stack beside-board help-board printing",
        Author::Player => "stack beside-board help-board",
    };
    view! {
        <div class=move || classes().to_owned() on:keydown=move |event| on_keydown(help, &event)>
            <Picker
                looks=help.watch(looks)
                cursor=help.watch(|help| help.editor().cursor())
                on_edit=move |editing| help.send(Helping::Edit(editing))
                is_editor=true
            />
            <Layers help author />
            {move || has_had_doubts.get().then(|| view! { <Doubts help has_doubts /> }.into_any())}
            <div class="findings">
                <p role="status">
                    <Text of=help.watch(Help::verdict) />
                </p>
                <Problem of=help.watch(|help| help.failure().cloned()) />
            </div>
            <div class="ways-on">
                <WaysOn help />
                <p class="aside shortcuts">
                    <Text of=move || {
                        say!(help_keys).then(has_had_doubts.get().then(|| say!(help_doubt_keys)))
                    } />
                </p>
            </div>
        </div>
    }
}

fn looks(help: &Help) -> Looks {
    let (board, (suspects, wrong)) = (help.editor().transcript(), help.faults());
    let look = |cell: Cell| {
        let role = match board.author(cell) {
            _ if suspects.contains(cell) => CellRole::Marked,
            _ if wrong.contains(cell) => CellRole::Wrong,
            Some(Author::Printer) => CellRole::Given,
            Some(Author::Player) | None => CellRole::Plain,
        };
        Look::of(CellContent {
            digit: board.digit(cell),
            role,
            is_doubtful: board.doubtful().contains(cell),
            right_digit: help.right_digit(cell),
            ..CellContent::default()
        })
    };
    Cell::all().map(look).collect()
}

fn on_keydown(help: Handle<Help>, event: &KeyboardEvent) {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.repeat() || cell_at(event.target()).is_none() {
        return;
    }
    let editing = match keys::name(event).as_str() {
        "l" => Editing::Author(help.read(|help| help.editor().author()).other()),
        "m" => Editing::Reassign,
        "n" => Editing::NextDoubtful,
        "enter" => Editing::Confirm,
        _ => return,
    };
    edit(help, editing);
    event.prevent_default();
}

#[component]
fn Layers(help: Handle<Help>, author: RwSignal<Author>) -> impl IntoView {
    let selected = help.watch(|help| help.editor().transcript().author(help.editor().cursor()));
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
                chosen=move || author.get()
                on_choose=move |author| help.send(Helping::Edit(Editing::Author(author)))
            />
            <button
                type="button"
                id="help-reassign"
                class="plain"
                aria-disabled=move || Some(selected.get().is_none().to_string())
                on:click=move |_| edit(help, Editing::Reassign)
            >
                <Text of=move || match selected.get() {
                    Some(Author::Player) => say!(help_make_printed),
                    Some(Author::Printer) | None => say!(help_make_own),
                } />
            </button>
        </div>
    }
}

#[component]
fn Doubts(help: Handle<Help>, has_doubts: RwSignal<bool>) -> impl IntoView {
    let is_sure = help.watch(|help| {
        !help
            .editor()
            .transcript()
            .doubtful()
            .contains(help.editor().cursor())
    });
    view! {
        <div class="pair">
            <Button
                icon=Icon::NEXT
                label=say!(help_next_doubtful)
                is_disabled=move || !has_doubts.get()
                on_press=move || edit(help, Editing::NextDoubtful)
            />
            <Button
                icon=Icon::TICK
                label=say!(help_confirm)
                is_costly=true
                is_disabled=is_sure
                on_press=move || edit(help, Editing::Confirm)
            />
        </div>
    }
}

#[component]
fn WaysOn(help: Handle<Help>) -> impl IntoView {
    let is_unplayable = help.watch(|help| !help.is_playable());
    view! {
        <div class="pair">
            <Button
                label=say!(help_reveal)
                is_on=help.watch(|help| Some(help.is_revealing()))
                is_disabled=help.watch(|help| !help.has_wrong())
                on_press=move || help.send(Helping::ToggleRightDigits)
            />
            <Button
                kind="primary"
                icon=Icon::NUDGE
                label=say!(help_nudge)
                is_disabled=is_unplayable
                on_press=move || help.send(Helping::Nudge)
            />
        </div>
        <div class="actions">
            <Button kind="quiet" label=say!(back) on_press=move || help.app.send(Navigate::Back) />
            <Button
                kind="quiet"
                label=say!(clear)
                on_press=move || help.send(Helping::Edit(Editing::Clear))
            />
            <Button
                kind="quiet"
                label=say!(help_play)
                is_disabled=is_unplayable
                on_press=move || help.send(Helping::Play)
            />
        </div>
    }
}
