use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::host::Host;
use super::sheet_preview::sheet_preview;
use crate::browser::page;
use crate::engine::generate::{Order, Symmetry};
use crate::engine::grid::Puzzle;
use crate::engine::logic::Grade;
use crate::jobs::Generate;
use crate::paper::MOST_PUZZLES;
use crate::ui::parts::button::button;
use crate::ui::parts::choice::symmetry_choices;
use crate::ui::parts::fields::{
    checkbox, fieldset, group, live, paragraph, problem, progress, text_field,
};

/// The set being made. It belongs to the dialog, so closing that stops the work.
#[derive(Clone, Copy)]
struct Batch {
    grades: RwSignal<[bool; 4]>,
    count: RwSignal<String>,
    symmetry: RwSignal<Symmetry>,
    /// One order a puzzle; empty while the form shows.
    orders: RwSignal<Vec<Order>>,
    made: RwSignal<Vec<(Puzzle, Grade)>>,
    problem: RwSignal<String>,
}

pub fn sheets(host: Host) -> AnyView {
    let batch = Batch {
        grades: RwSignal::new([true, false, false, false]),
        count: RwSignal::new("6".to_owned()),
        symmetry: RwSignal::default(),
        orders: RwSignal::default(),
        made: RwSignal::default(),
        problem: RwSignal::default(),
    };
    live(move || {
        if batch.orders.read().is_empty() {
            form(batch)
        } else {
            untrack(|| work(host, batch))
        }
    })
}

fn form(batch: Batch) -> AnyView {
    let grade = |(index, grade): (usize, Grade)| {
        checkbox(
            grade.name(),
            batch.grades.get_untracked()[index],
            move |is_on| batch.grades.write()[index] = is_on,
        )
    };
    let start = move || match batch.plan() {
        Ok(orders) => {
            batch.problem.set(String::new());
            batch.made.set(Vec::new());
            batch.orders.set(orders);
        }
        Err(problem) => batch.problem.set(problem),
    };
    group(
        "stack",
        vec![
            fieldset(
                "Grades",
                "inline",
                Grade::GENERATED
                    .into_iter()
                    .enumerate()
                    .map(grade)
                    .collect(),
            ),
            symmetry_choices(
                move || batch.symmetry.get(),
                move |symmetry| batch.symmetry.set(symmetry),
            ),
            text_field("How many puzzles", "numeric", 4, batch.count),
            paragraph(
                "aside",
                "They are shared evenly among the grades, easiest first. You choose the layout next.",
            ),
            problem(batch.problem),
            button("primary", None, "Make puzzles", start),
        ],
    )
}

fn work(host: Host, batch: Batch) -> AnyView {
    let cancel = move || batch.orders.set(Vec::new());
    spawn_local_scoped_with_cancellation(async move {
        if let Err(reason) = batch.make(host).await {
            batch.problem.set(reason);
            cancel();
        }
    });
    let total = batch.orders.read().len();
    let done = move || batch.made.read().len();
    let is_done = Memo::new(move |_| done() == total);
    live(move || {
        if is_done.get() {
            return untrack(|| {
                sheet_preview(
                    host,
                    batch.made.get(),
                    button("plain", None, "Other puzzles", cancel),
                )
            });
        }
        let status = move || {
            (
                format!("Made {} of {total}", done()),
                Some((done() * 1000 / total).to_string()),
            )
        };
        progress(status, vec![button("plain", None, "Cancel", cancel)])
    })
}

impl Batch {
    fn plan(self) -> Result<Vec<Order>, String> {
        let chosen = Grade::GENERATED
            .into_iter()
            .zip(self.grades.get_untracked());
        let grades: Vec<Grade> = chosen
            .filter_map(|(grade, is_on)| is_on.then_some(grade))
            .collect();
        if grades.is_empty() {
            return Err("Choose at least one grade.".to_owned());
        }
        let count = self
            .count
            .read_untracked()
            .trim()
            .parse()
            .ok()
            .filter(|count| (1..=MOST_PUZZLES).contains(count));
        let count: usize = count.ok_or(format!(
            "The number of puzzles must be from 1 to {MOST_PUZZLES}."
        ))?;
        let order = |index| {
            Order::new(grades[index * grades.len() / count]).symmetry(self.symmetry.get_untracked())
        };
        Ok((0..count).map(order).collect())
    }

    async fn make(self, host: Host) -> Result<(), String> {
        for order in self.orders.get_untracked() {
            let found = host
                .worker()
                .generate(Generate(order, page::random()), &|_| true)
                .await?;
            // Seeds have 64 bits, so chance cannot explain a repeat.
            let found = found.filter(|found| {
                self.made
                    .read_untracked()
                    .iter()
                    .all(|(puzzle, _)| puzzle != found)
            });
            self.made.write().push((
                found.ok_or("This browser's random numbers repeat.")?,
                order.grade,
            ));
        }
        Ok(())
    }
}
