use leptos::prelude::*;

use crate::browser::page;
use crate::engine::grid::Cell;
use crate::engine::logic::Technique;
use crate::jobs::learning::{ExplainAnswer, Practise};
use crate::session::{Navigate, Route, Selection};
use crate::teach::Page;
use crate::teach::practice::Practice;
use crate::ui::app::App;
use crate::ui::board::{Look, Picker, PickerKey, look};
use crate::ui::parts::{Button, Icon, Problem, StatusLine, live};
use crate::ui::screens::figure::Figure;
use crate::ui::screens::worker::{Failure, ScreenWorker};
use crate::words::{self, Message, say};

#[component]
pub fn PracticeBoard(app: App, worker: ScreenWorker, technique: Technique) -> impl IntoView {
    let exercise = RwSignal::new(None::<Practice>);
    // Once the exercise is over.
    let explanation = RwSignal::new(None::<Page>);
    let (status, failure) = (RwSignal::new(None), Failure::default());
    let (seed, selection) = (
        RwSignal::new(page::random()),
        RwSignal::new(Selection::default()),
    );
    Effect::new(move || {
        status.set(Some(say!(finding_a_position)));
        worker.fetch(Practise(technique, seed.get()), failure, move |found| {
            status.set(Some(found.task.clone()));
            selection.set(Selection::only(Cell::at(0, 0)));
            explanation.set(None);
            exercise.set(Some(found));
        });
    });
    let show = move |page: Page, verdict: Option<Message>| {
        status.set(verdict);
        explanation.set(Some(page));
        page::focus_soon("dialog-title".into());
    };
    let seed_shown = move || exercise.try_with_untracked(|shown| Some(shown.as_ref()?.seed))?;
    let explain = move |index: usize, verdict: Option<Message>| {
        let Some(seed) = seed_shown() else { return };
        worker.fetch(
            ExplainAnswer(technique, seed, index),
            failure,
            move |page| {
                // Another position may have come meanwhile.
                if seed_shown() == Some(seed) {
                    show(page, verdict);
                }
            },
        );
    };
    let check = move |key: PickerKey| {
        let (Some(exercise), PickerKey::Digit(digit)) = (exercise.get_untracked(), key) else {
            return;
        };
        let cell = selection.get_untracked().cursor;
        match exercise
            .answers
            .iter()
            .find(|(answer, _)| *answer == (cell, digit))
        {
            Some(&(_, index)) => explain(index, Some(say!(practice_right))),
            None => status.set(Some(
                say!(practice_wrong, digit, cell = words::cell(cell)).then(exercise.task),
            )),
        }
    };
    let looks = move || match &*exercise.read() {
        Some(exercise) => look::of_diagram(&exercise.diagram),
        None => vec![Look::default(); 81],
    };
    let board = move || match explanation.get() {
        Some(page) => view! { <Figure page /> }.into_any(),
        None => view! { <Picker looks selection on_key=check /> }.into_any(),
    };
    view! {
        <div class="stack">
            <StatusLine of=status />
            <Problem of=failure />
            {live(board)}
            <div class="actions">
                <Button
                    icon=Icon::BACK
                    label=say!(lesson)
                    on_press=move || app.send(Navigate::To(Route::Lesson(technique)))
                />
                <Button label=say!(show_me) on_press=move || explain(0, None) />
                <Button
                    kind="primary"
                    label=say!(another)
                    on_press=move || seed.set(page::random())
                />
            </div>
        </div>
    }
}
