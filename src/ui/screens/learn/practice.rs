use leptos::prelude::*;

use super::prose::Picture;
use crate::browser::page;
use crate::engine::grid::Cell;
use crate::engine::logic::Technique;
use crate::jobs::Practise;
use crate::session::{Navigate, Route, Selection};
use crate::teach::{Diagram, Practice};
use crate::ui::app::App;
use crate::ui::board::{Look, Picker, PickerKey, look};
use crate::ui::parts::{Button, Icon, Problem, StatusLine, live};
use crate::ui::screens::worker::{Failure, ScreenWorker};
use crate::words::{self, Message, say};

#[component]
pub fn PracticeBoard(app: App, worker: ScreenWorker, technique: Technique) -> impl IntoView {
    let exercise = RwSignal::new(None::<Practice>);
    // Once the exercise is over.
    let explanation = RwSignal::new(None::<Diagram>);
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
    let explain = move |index: usize, verdict: Option<Message>| {
        let Some(page) =
            exercise.with_untracked(|exercise| exercise.as_ref()?.pages.get(index).cloned())
        else {
            return;
        };
        status.set(Some(match verdict {
            Some(verdict) => verdict.then(page.text),
            None => page.text,
        }));
        explanation.set(page.diagram);
        page::focus_soon("dialog-title".into());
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
        Some(diagram) => view! { <Picture diagram /> }.into_any(),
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
