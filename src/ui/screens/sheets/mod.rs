//! Making a set of puzzles to print.

mod preview;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

pub use self::preview::SheetPreview;
use super::worker::{Failure, ScreenWorker};
use crate::browser::{InLanguage, page};
use crate::engine::generate::{Order, Symmetry};
use crate::engine::logic::Grade;
use crate::jobs::Generate;
use crate::paper::{GradedPuzzle, MOST_PUZZLES};
use crate::session::{Navigate, Route, Screen};
use crate::ui::app::App;
use crate::ui::parts::{Button, Checkbox, Problem, ProgressBar, SymmetryChoices, TextField, live};
use crate::words::{self, Message, say};

/// The form, and the set that it has ordered. They belong to the screen, so closing that stops the work.
#[derive(Clone, Copy)]
struct Batch {
    grades: RwSignal<[bool; Grade::GENERATED.len()]>,
    count: RwSignal<String>,
    symmetry: RwSignal<Symmetry>,
    /// One a puzzle.
    orders: RwSignal<Vec<Order>>,
    made: RwSignal<Vec<GradedPuzzle>>,
    failure: Failure,
}

#[component]
pub fn Sheets(app: App) -> impl IntoView {
    let batch = Batch {
        grades: RwSignal::new(Grade::GENERATED.map(|grade| grade == Grade::Easy)),
        count: RwSignal::new("6".to_owned()),
        symmetry: RwSignal::default(),
        orders: RwSignal::default(),
        made: RwSignal::default(),
        failure: Failure::default(),
    };
    let worker = ScreenWorker::new();
    let is_in_print = app.watch(|session| session.route() == Some(Route::SheetsInPrint));
    let has_set = move || !batch.orders.read_untracked().is_empty();
    // The address may have outlived its set.
    Effect::new(move || {
        if is_in_print.get() && !has_set() {
            app.send(Navigate::from(Screen::Sheets));
        }
    });
    live(move || match is_in_print.get() && has_set() {
        true => view! { <Set app batch worker /> }.into_any(),
        false => view! { <Form app batch /> }.into_any(),
    })
}

#[component]
fn Form(app: App, batch: Batch) -> impl IntoView {
    let grade = |(index, grade): (usize, Grade)| {
        view! {
            <Checkbox
                label=words::grade(grade)
                is_checked=move || batch.grades.get()[index]
                on_change=move |is_on| batch.grades.write()[index] = is_on
            />
        }
    };
    let start = move || match batch.plan() {
        Ok(orders) => {
            batch.failure.set(None);
            batch.made.set(Vec::new());
            batch.orders.set(orders);
            app.send(Navigate::To(Route::SheetsInPrint));
        }
        Err(reason) => batch.failure.set(Some(reason)),
    };
    view! {
        <div class="stack">
            <fieldset>
                <legend>{say!(grades).text()}</legend>
                <div class="inline">
                    {Grade::GENERATED.into_iter().enumerate().map(grade).collect_view()}
                </div>
            </fieldset>
            <SymmetryChoices
                chosen=batch.symmetry
                on_choose=move |symmetry| batch.symmetry.set(symmetry)
            />
            <TextField
                label=say!(how_many_puzzles)
                keyboard="numeric"
                most_characters=4
                text=batch.count
            />
            <p class="aside">{say!(sheets_help).text()}</p>
            <Problem of=batch.failure />
            <Button kind="primary" label=say!(make_puzzles) on_press=start />
        </div>
    }
}

#[component]
fn Set(app: App, batch: Batch, worker: ScreenWorker) -> impl IntoView {
    let back = move || app.send(Navigate::from(Screen::Sheets));
    spawn_local_scoped_with_cancellation(async move {
        if let Err(reason) = batch.make_the_rest(worker).await {
            batch.failure.set(Some(reason));
            back();
        }
    });
    let total = batch.orders.read().len();
    let done = move || batch.made.read().len();
    let is_done = Memo::new(move |_| done() == total);
    live(move || match is_done.get() {
        true => view! {
            <SheetPreview app worker puzzles=batch.made.get_untracked()>
                <Button label=say!(other_puzzles) on_press=back />
            </SheetPreview>
        }
        .into_any(),
        false => view! {
            <ProgressBar
                label=move || say!(made_of_total, done = done(), total)
                count=move || (done(), total)
            >
                <Button label=say!(cancel) on_press=back />
            </ProgressBar>
        }
        .into_any(),
    })
}

impl Batch {
    fn plan(self) -> Result<Vec<Order>, Message> {
        let chosen = Grade::GENERATED
            .into_iter()
            .zip(self.grades.get_untracked());
        let grades: Vec<Grade> = chosen
            .filter_map(|(grade, is_on)| is_on.then_some(grade))
            .collect();
        if grades.is_empty() {
            return Err(say!(choose_a_grade));
        }
        let Ok(count @ 1..=MOST_PUZZLES) = self.count.read_untracked().trim().parse() else {
            return Err(say!(sheet_count_range, most = MOST_PUZZLES));
        };
        let order = |index| {
            Order::new(grades[index * grades.len() / count]).symmetry(self.symmetry.get_untracked())
        };
        Ok((0..count).map(order).collect())
    }

    async fn make_the_rest(self, worker: ScreenWorker) -> Result<(), Message> {
        let done = self.made.read_untracked().len();
        for order in self.orders.get_untracked().into_iter().skip(done) {
            let puzzle = worker
                .client()
                .generate(Generate(order, page::random()), &|_| ())
                .await?;
            // Seeds have 64 bits, so chance cannot explain a repeat.
            if self
                .made
                .read_untracked()
                .iter()
                .any(|made| made.puzzle == puzzle)
            {
                return Err(say!(random_numbers_repeat));
            }
            self.made.write().push(GradedPuzzle {
                puzzle,
                grade: order.grade,
            });
        }
        Ok(())
    }
}
