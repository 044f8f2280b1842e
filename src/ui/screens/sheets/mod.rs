//! Making a set of puzzles to print.

mod preview;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

pub use self::preview::SheetPreview;
use super::draft::draft;
use super::worker::{Failure, ScreenWorker};
use crate::browser::{InLanguage, page};
use crate::engine::generate::Order;
use crate::engine::logic::{Grade, Level};
use crate::game::SheetsDraft;
use crate::jobs::Generate;
use crate::paper::{MOST_PUZZLES, SheetPuzzle};
use crate::session::{Navigate, Route, Screen};
use crate::ui::app::App;
use crate::ui::parts::{
    Button, Checkbox, Choices, Problem, ProgressBar, SymmetryChoices, TextField, live,
};
use crate::words::{self, Message, say};

const LEVELS: [Option<Level>; 4] = [None, Some(Level::One), Some(Level::Two), Some(Level::Three)];

type Batch = RwSignal<SheetsDraft>;

/// The work stops when the screen closes, and goes on when its set is opened again.
#[component]
pub fn Sheets(app: App) -> impl IntoView {
    let (batch, failure, worker) = (
        draft::<SheetsDraft>(app),
        Failure::default(),
        ScreenWorker::new(),
    );
    let is_in_print = app.watch(|session| session.route() == Some(Route::SheetsInPrint));
    let has_set = move || !batch.read_untracked().orders.is_empty();
    // An address may come with no set.
    Effect::new(move || {
        if is_in_print.get() && !has_set() {
            app.send(Navigate::from(Screen::Sheets));
        }
    });
    live(move || match is_in_print.get() && has_set() {
        true => view! { <Set app batch failure worker /> }.into_any(),
        false => view! { <Form app batch failure /> }.into_any(),
    })
}

#[component]
fn Form(app: App, batch: Batch, failure: Failure) -> impl IntoView {
    let grade = |grade: Grade| {
        let choose = move |is_on: bool| {
            let is_chosen = |&other: &Grade| {
                if other == grade {
                    is_on
                } else {
                    batch.read_untracked().grades.contains(&other)
                }
            };
            let grades = Grade::ALL.into_iter().filter(is_chosen).collect();
            batch.write().grades = grades;
        };
        view! {
            <Checkbox
                label=words::grade(grade)
                is_checked=move || batch.read().grades.contains(&grade)
                on_change=choose
            />
        }
    };
    let open_set = move || {
        failure.set(None);
        app.send(Navigate::To(Route::SheetsInPrint));
    };
    let start = move || match batch.with_untracked(plan) {
        Ok(orders) => {
            batch.update(|batch| (batch.orders, batch.made) = (orders, Vec::new()));
            open_set();
        }
        Err(reason) => failure.set(Some(reason)),
    };
    let count = batch.read().orders.len();
    let last_set = (count > 0)
        .then(|| view! { <Button label=say!(open_last_set, count) on_press=open_set /> });
    view! {
        <div class="stack">
            {last_set} <fieldset>
                <legend>{say!(grades).text()}</legend>
                <div class="inline">{Grade::ALL.into_iter().map(grade).collect_view()}</div>
            </fieldset>
            <Choices
                legend=say!(level)
                values=&LEVELS
                describe=words::level
                chosen=move || batch.read().level
                on_choose=move |level| batch.write().level = level
            />
            <SymmetryChoices
                chosen=move || batch.read().symmetry
                on_choose=move |symmetry| batch.write().symmetry = symmetry
            />
            <TextField
                label=say!(how_many_puzzles)
                keyboard="numeric"
                most_characters=4
                text=move || batch.read().count.clone()
                on_input=move |count| batch.write().count = count
            /> <p class="aside">{say!(sheets_help).text()}</p> <Problem of=failure />
            <Button kind="primary" label=say!(make_puzzles) on_press=start />
        </div>
    }
}

#[component]
fn Set(app: App, batch: Batch, failure: Failure, worker: ScreenWorker) -> impl IntoView {
    let back = move || app.send(Navigate::from(Screen::Sheets));
    spawn_local_scoped_with_cancellation(async move {
        if let Err(reason) = make_the_rest(batch, worker).await {
            failure.set(Some(reason));
            back();
        }
    });
    let total = batch.read().orders.len();
    let done = move || batch.read().made.len();
    let is_done = Memo::new(move |_| done() == total);
    live(move || match is_done.get() {
        true => view! {
            <SheetPreview app worker puzzles=batch.with_untracked(numbered)>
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

fn plan(form: &SheetsDraft) -> Result<Vec<Order>, Message> {
    if form.grades.is_empty() {
        return Err(say!(choose_a_grade));
    }
    let Ok(count @ 1..=MOST_PUZZLES) = form.count.trim().parse() else {
        return Err(say!(sheet_count_range, most = MOST_PUZZLES));
    };
    let order = |index| {
        Order::new(form.grades[index * form.grades.len() / count])
            .symmetry(form.symmetry)
            .level(form.level)
    };
    Ok((0..count).map(order).collect())
}

async fn make_the_rest(batch: Batch, worker: ScreenWorker) -> Result<(), Message> {
    while let Some(order) =
        batch.with_untracked(|batch| batch.orders.get(batch.made.len()).copied())
    {
        let (puzzle, _) = worker
            .client()
            .generate(Generate(order, page::random()), &|_| ())
            .await?;
        // Seeds have 64 bits, so chance cannot explain a repeat.
        if batch.read_untracked().made.contains(&puzzle) {
            return Err(say!(random_numbers_repeat));
        }
        batch.write().made.push(puzzle);
    }
    Ok(())
}

fn numbered(batch: &SheetsDraft) -> Vec<SheetPuzzle> {
    let made = (1..).zip(&batch.orders).zip(&batch.made);
    made.map(|((number, order), &puzzle)| SheetPuzzle {
        number,
        puzzle,
        grade: order.grade,
        level: order.level,
    })
    .collect()
}
