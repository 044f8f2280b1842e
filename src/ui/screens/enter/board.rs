//! The second step: the board with its two layers, what is found in it, and the ways on.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::setting::ForSetters;
use crate::browser::{InLanguage, page};
use crate::engine::grid::{Cell, Digit, Kind, Shape};
use crate::game::Author;

use crate::session::screens::enter::check::Telling;
use crate::session::screens::enter::editor::{Editing, Plan};
use crate::session::screens::enter::{Enter, Entering};

use crate::session::{Navigate, Route};
use crate::ui::app::Handle;
use crate::ui::board::look::Emphasis;
use crate::ui::board::{Look, Looks, PICKER, Picker, cell_at, cell_id, keys};
use crate::ui::parts::{Button, Choices, Icon, Problem, Text};

use crate::words::{self, CellContent, CellRole, CellTag, say};

/// What the keys write.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Plan(Plan),
    Digits(Author),
}

impl Default for Layer {
    fn default() -> Self {
        Self::Digits(Author::Printer)
    }
}

impl Layer {
    fn all_of(shape: &Shape) -> &'static [Self] {
        const ALL: [Layer; 4] = [
            Layer::Plan(Plan::Regions),
            Layer::Plan(Plan::Cages),
            Layer::Digits(Author::Printer),
            Layer::Digits(Author::Player),
        ];
        match (shape.has(Kind::Jigsaw), shape.has_cages()) {
            (true, true) => &ALL,
            (true, false) => &[ALL[0], ALL[2], ALL[3]],
            (false, true) => &ALL[1..],
            (false, false) => &ALL[2..],
        }
    }
}

/// Does something at the cursor, and takes the focus there.
fn edit(enter: Handle<Enter>, editing: Editing) {
    enter.send(Entering::Edit(editing));
    page::focus(&cell_id(
        PICKER,
        enter.read(|enter| enter.editor().cursor()),
    ));
}

#[component]
pub fn EditorBoard(enter: Handle<Enter>) -> impl IntoView {
    let has_doubts = enter.watch(|enter| !enter.editor().transcript().doubtful().is_empty());
    // The keys for doubts stay once they have come, so that nothing moves when the last is settled.
    let has_had_doubts =
        Memo::new(move |before: Option<&bool>| before == Some(&true) || has_doubts.get());
    let layer = enter.watch(|enter| {
        enter
            .editor()
            .plan()
            .map_or(Layer::Digits(enter.editor().author()), Layer::Plan)
    });
    let shape = enter.watch(|enter| *enter.editor().transcript().shape());
    let offers_swap = enter.watch(|enter| enter.editor().are_layers_in_doubt());
    let swap = move || {
        let on_press = move || enter.send(Entering::Edit(Editing::SwapLayers));
        view! { <Button label=say!(swap_layers) is_costly=true on_press /> }.into_any()
    };
    let classes = move || match layer.get() {
        Layer::Digits(Author::Printer) => "stack beside-board editor printing",
        Layer::Digits(Author::Player) => "stack beside-board editor",
        Layer::Plan(_) => "stack beside-board editor regioning",
    };
    view! {
        <div class=move || classes().to_owned() on:keydown=move |event| on_keydown(enter, &event)>
            <Picker
                looks=enter.watch(looks)
                shape
                cursor=enter.watch(|enter| enter.editor().cursor())
                on_edit=move |editing| enter.send(Entering::Edit(editing))
                is_editor=true
                writes_zero=Signal::derive(move || layer.get() == Layer::Plan(Plan::Cages))
                can_undo=enter.watch(|enter| enter.editor().can_undo())
            />
            <Layers enter layer shape />
            {move || has_had_doubts.get().then(|| view! { <Doubts enter has_doubts /> }.into_any())}
            {move || offers_swap.get().then(swap)}
            <div class="findings">
                <p role="status">
                    <Text of=enter.watch(Enter::verdict) />
                </p>
                <Problem of=enter
                    .watch(|enter| enter.refusal().or(enter.check().failure()).cloned()) />
            </div>
            <div class="ways-on">
                <WaysOn enter />

                <p class="aside shortcuts">
                    <Text of=move || {
                        say!(help_keys).then(has_had_doubts.get().then(|| say!(help_doubt_keys)))
                    } />
                </p>
                <ForSetters enter />
            </div>
        </div>
    }
}

fn looks(enter: &Enter) -> Looks {
    let (board, (suspects, wrong)) = (enter.editor().transcript(), enter.check().faults());
    let inspection = enter.check().inspection();
    let tagged = [
        (board.doubtful(), CellTag::Doubtful),
        (enter.editor().added(), CellTag::Added),
        (
            inspection.redundant & board.givens().filled(),
            CellTag::Redundant,
        ),
        (
            inspection.unsettled - board.givens().filled(),
            CellTag::Unsettled,
        ),
    ];
    let look = |cell: Cell| {
        if enter.editor().plan() == Some(Plan::Regions) {
            let digit = Some(Digit::from_index(board.shape().block_of(cell).number()));
            return Look {
                emphasis: Emphasis::Muted,
                ..Look::of(CellContent {
                    digit,
                    ..CellContent::default()
                })
            };
        }
        let role = match board.author(cell) {
            _ if suspects.contains(cell) && enter.unfinished_plan().is_none() => CellRole::Marked,
            _ if wrong.contains(cell) => CellRole::Wrong,
            Some(Author::Printer) => CellRole::Given,
            Some(Author::Player) | None => CellRole::Plain,
        };
        Look::of(CellContent {
            digit: board.digit(cell),
            role,
            tag: tagged
                .iter()
                .find(|(cells, _)| cells.contains(cell))
                .map(|&(_, tag)| tag),
            right_digit: enter.check().right_digit(cell),
            ..CellContent::default()
        })
    };
    Cell::all().map(look).collect()
}

fn on_keydown(enter: Handle<Enter>, event: &KeyboardEvent) {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.repeat() || cell_at(event.target()).is_none() {
        return;
    }
    let editing = match keys::name(event).as_str() {
        "l" => Editing::Author(enter.read(|enter| enter.editor().author()).other()),
        "m" => Editing::Reassign,
        "n" => Editing::NextDoubtful,
        "enter" => Editing::Confirm,
        _ => return,
    };
    edit(enter, editing);
    event.prevent_default();
}

#[component]
fn Layers(enter: Handle<Enter>, layer: RwSignal<Layer>, shape: RwSignal<Shape>) -> impl IntoView {
    let selected = enter.watch(|enter| enter.editor().transcript().author(enter.editor().cursor()));
    let name = |layer| match layer {
        Layer::Digits(Author::Printer) => say!(help_printed),
        Layer::Digits(Author::Player) => say!(help_own),
        Layer::Plan(Plan::Regions) => say!(regions),
        Layer::Plan(Plan::Cages) => say!(cages),
    };
    let offered = Memo::new(move |_| Layer::all_of(&shape.get()));
    let layers = move || {
        view! {
            <Choices
                legend=say!(help_author)
                values=offered.get()
                describe=name
                chosen=move || layer.get()
                on_choose=move |layer| {
                    enter
                        .send(
                            Entering::Edit(
                                match layer {
                                    Layer::Plan(plan) => Editing::Draw(plan),
                                    Layer::Digits(author) => Editing::Author(author),
                                },
                            ),
                        )
                }
            />
        }
    };
    view! {
        <div class="layers">
            {layers}
            <button
                type="button"
                id="help-reassign"
                class="plain"
                aria-disabled=move || Some(selected.get().is_none().to_string())
                on:click=move |_| edit(enter, Editing::Reassign)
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
fn Doubts(enter: Handle<Enter>, has_doubts: RwSignal<bool>) -> impl IntoView {
    let is_sure = enter.watch(|enter| {
        !enter
            .editor()
            .transcript()
            .doubtful()
            .contains(enter.editor().cursor())
    });
    view! {
        <div class="pair">
            <Button
                icon=Icon::NEXT
                label=say!(help_next_doubtful)
                is_disabled=move || !has_doubts.get()
                on_press=move || edit(enter, Editing::NextDoubtful)
            />
            <Button
                icon=Icon::TICK
                label=say!(help_confirm)
                is_costly=true
                is_disabled=is_sure
                on_press=move || edit(enter, Editing::Confirm)
            />
        </div>
    }
}

/// Checking brings its own two buttons in place of the usual ones.
#[component]
fn WaysOn(enter: Handle<Enter>) -> impl IntoView {
    let telling = enter.watch(|enter| enter.check().telling());
    let is_checking = enter.watch(|enter| enter.check().telling() != Telling::Nothing);
    let is_no_puzzle = enter.watch(|enter| enter.check().puzzle().is_none());
    let needs_clues =
        enter.watch(|enter| enter.check().needs_clues() && enter.unfinished_plan().is_none());
    let send = move |msg: Entering| move || enter.send(msg.clone());
    let check = move || {
        if !is_checking.get() {
            let on_press = send(Entering::Tell(Telling::WrongDigits));
            return view! { <Button label=say!(check_my_digits) is_disabled=is_no_puzzle on_press /> }.into_any();
        }
        let is_revealing = move || telling.get() == Telling::RightDigits;
        let toggle = move || {
            enter.send(Entering::Tell(if untrack(is_revealing) {
                Telling::WrongDigits
            } else {
                Telling::RightDigits
            }))
        };
        let is_disabled = enter.watch(|enter| !enter.check().has_wrong());
        view! {
            <Button
                label=say!(help_reveal)
                is_on=move || Some(is_revealing())
                is_disabled
                on_press=toggle
            />
        }
        .into_any()
    };
    let play = move |kind| {
        view! { <Button kind label=say!(play) is_disabled=is_no_puzzle on_press=send(Entering::Play) /> }.into_any()
    };
    let main = move || {
        match (needs_clues.get(), is_checking.get()) {
        (true, _) => view! { <Button kind="primary" label=say!(add_clues) on_press=send(Entering::AddClues) /> }.into_any(),
        (false, true) => {
            let is_disabled = enter.watch(|enter| enter.check().puzzle().is_none() || enter.check().is_solved());
            view! {
                <Button
                    kind="primary"
                    icon=Icon::NUDGE
                    label=say!(help_nudge)
                    is_disabled
                    on_press=send(Entering::Nudge)
                />
            }.into_any()
        }
        (false, false) => play("primary"),
    }
    };
    let print = move || {
        if !is_no_puzzle.get_untracked() {
            enter.app.send(Navigate::To(Route::EditorInPrint));
        }
    };
    view! {
        <div class="pair">{check} {main}</div>
        <div class="actions">
            <KindField enter />
            {move || is_checking.get().then(|| play("quiet"))}
            <Button kind="quiet" label=say!(back) on_press=move || enter.app.send(Navigate::Back) />
            <Button kind="quiet" label=say!(clear) on_press=send(Entering::Edit(Editing::Clear)) />
            <Button kind="quiet" label=say!(print) is_disabled=is_no_puzzle on_press=print />
        </div>
    }
}

#[component]
fn KindField(enter: Handle<Enter>) -> impl IntoView {
    let chosen = enter.watch(|enter| enter.editor().transcript().shape().kind());
    let option = move |&kind: &Kind| {
        view! {
            <option value=kind.code() prop:selected=move || chosen.get() == kind>
                {words::kind_name(kind).text()}
            </option>
        }
    };
    let on_change = move |event| {
        let kind = Kind::from_code(&event_target_value(&event)).unwrap_or_default();
        enter.send(Entering::Edit(Editing::Kind(kind)));
    };
    view! {
        <select class="kind" aria-label=say!(kind).text() on:change=on_change>
            {Kind::ALL.iter().map(option).collect_view()}
        </select>
    }
}
