//! Positions to find a step in.

use leptos::prelude::*;

use super::lesson::{Stages, standing};
use super::puzzle::PuzzleActions;
use crate::browser::page;
use crate::engine::grid::Cell;
use crate::engine::logic::Technique;
use crate::jobs::learning::{ExplainAnswer, Practise};
use crate::session::course::Studying;
use crate::session::{Navigate, Route, Selection};
use crate::teach::course::Stage;
use crate::teach::practice::Practice;
use crate::teach::{Diagram, Page};
use crate::ui::app::App;
use crate::ui::board::{Look, Overlay, PICKER, Picker, PickerKey, cell_id, look};
use crate::ui::parts::{Button, DIALOG_BODY, DIALOG_TITLE, Failure, Icon, Problem, StatusLine};
use crate::ui::screens::figure::Figure;
use crate::ui::screens::worker::ScreenWorker;
use crate::words::{Message, say};

const FIRST_CELL: Cell = Cell::at(0, 0);

#[component]
pub fn PracticeBoard(app: App, worker: ScreenWorker, technique: Technique) -> impl IntoView {
    // Only while it can be answered, so that no position counts twice.
    let exercise = RwSignal::new(None::<Practice>);
    let diagram = RwSignal::new(None::<Diagram>);
    // Once the exercise is over.
    let explanation = RwSignal::new(None::<Page>);
    let (status, failure) = (RwSignal::new(None), Failure::default());
    let (seed, selection) = (
        RwSignal::new(page::random()),
        RwSignal::new(Selection::default()),
    );
    let progress = RwSignal::new(standing(app, technique));
    Effect::new(move |earlier: Option<()>| {
        status.set(Some(say!(finding_a_position)));
        exercise.set(None);
        worker.fetch(Practise(technique, seed.get()), failure, move |found| {
            status.set(Some(found.task.clone()));
            selection.set(Selection::only(FIRST_CELL));
            explanation.set(None);
            diagram.set(Some(found.diagram.clone()));
            exercise.set(Some(found));
            if earlier.is_some() {
                page::scroll_to_top(DIALOG_BODY);
                page::focus_soon(cell_id(PICKER, FIRST_CELL));
            }
        });
    });
    let explain = move |index: usize, verdict: Message| {
        let Some(asked) = exercise.write().take().map(|over| over.seed) else {
            return;
        };
        status.set(Some(verdict));
        worker.fetch(
            ExplainAnswer(technique, asked, index),
            failure,
            move |page| {
                // Another position may have been asked for meanwhile.
                if seed.try_get_untracked() == Some(asked) {
                    explanation.set(Some(page));
                    page::focus_soon(DIALOG_TITLE.into());
                }
            },
        );
    };
    let check = move |key: PickerKey| {
        let (Some(exercise), PickerKey::Digit(digit)) = (exercise.get_untracked(), key) else {
            return;
        };
        match exercise.judge((selection.get_untracked().cursor, digit)) {
            Ok(index) => {
                app.send(Studying::Found(technique));
                progress.set(standing(app, technique));
                match progress.get_untracked().due() {
                    Some(Stage::Puzzle) => explain(index, say!(practice_passed)),
                    _ => explain(index, say!(practice_right)),
                }
            }
            Err(fault) => status.set(Some(fault)),
        }
    };
    let point = move || {
        if let Some((text, pointed)) = exercise.get_untracked().map(|open| open.pointer) {
            status.set(Some(text));
            diagram.set(Some(pointed));
        }
    };
    let looks = move || match &*diagram.read() {
        Some(diagram) => look::of_diagram(diagram),
        None => vec![Look::default(); 81],
    };
    let overlay = move || {
        diagram
            .get()
            .map(|diagram| view! { <Overlay diagram /> }.into_any())
    };
    let board = move || match explanation.get() {
        Some(page) => view! { <Figure page /> }.into_any(),
        None => view! {
            <Picker looks selection on_key=check>
                {overlay}
            </Picker>
        }
        .into_any(),
    };
    let back = move || {
        view! {
            <Button
                kind="plain icon-only"
                icon=Icon::BACK
                label=say!(lesson)
                on_press=move || app.send(Navigate::To(Route::Lesson(technique)))
            />
        }
        .into_any()
    };
    let another = move |kind| {
        view! { <Button kind label=say!(another) on_press=move || seed.set(page::random()) /> }
            .into_any()
    };
    let actions = move || {
        let buttons = match (explanation.read().is_some(), progress.get_untracked().due()) {
            (true, Some(Stage::Puzzle)) => {
                return view! {
                    <PuzzleActions app worker technique kind="primary">
                        {back()}
                        {another("plain")}
                    </PuzzleActions>
                }
                .into_any();
            }
            (true, _) => vec![back(), another("primary")],
            (false, _) => vec![
                back(),
                view! { <Button label=say!(practice_where) on_press=point /> }.into_any(),
                view! { <Button label=say!(show_me) on_press=move || explain(0, say!(practice_shown)) /> }.into_any(),
                another("plain"),
            ],
        };
        view! { <div class="actions pinned">{buttons}</div> }.into_any()
    };
    view! {
        <div class="stack beside-board practice">
            {move || view! { <Stages standing=progress.get() current=Stage::Practice /> }}
            <StatusLine of=status /> <Problem of=failure /> {board}
        </div>
        {actions}
    }
}
