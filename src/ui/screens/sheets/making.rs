//! An open set. Its puzzles are made while it is open, and the work goes on when it is opened again.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use super::form::grade_refused;
use super::{PrintDesk, SheetPreview};
use crate::browser::{WorkerClient, page};
use crate::engine::generate::Order;
use crate::jobs::{Generate, Measure};
use crate::library::{Made, Member, PuzzleSet, SetId};
use crate::paper::SheetPuzzle;
use crate::session::{KeepDraft, Sets};
use crate::ui::parts::{Button, ProgressBar};
use crate::ui::screens::worker::{ScreenWorker, cores};
use crate::words::{Message, say};

/// Fewer puzzles than this are not worth starting a worker for.
const FEWEST_FOR_A_WORKER: usize = 4;

#[component]
pub(super) fn OpenSet(desk: PrintDesk, set: PuzzleSet) -> impl IntoView {
    let (id, total) = (set.id, set.members.len());
    let unmade = (0..total)
        .rev()
        .filter(|&index| set.members[index].made.is_none());
    let unmade = StoredValue::new(unmade.collect::<Vec<_>>());
    let (workers, set) = (
        cores().min(unmade.read_value().len().div_ceil(FEWEST_FOR_A_WORKER)),
        RwSignal::new(set),
    );
    for _ in 0..workers {
        let worker = ScreenWorker::new();
        spawn_local_scoped_with_cancellation(async move {
            if let Err(reason) = make_the_rest(desk, set, unmade, worker.client()).await {
                desk.failure.set(Some(reason));
                leave(desk);
            }
        });
    }
    let done = move || set.read().made_count();
    let is_whole = Memo::new(move |_| done() == total);
    move || match is_whole.get() {
        true => view! { <Whole desk id /> }.into_any(),
        false => view! {
            <ProgressBar
                label=move || say!(made_of_total, done = done(), total)
                count=move || (done(), total)
            >
                <Button label=say!(cancel) on_press=move || leave(desk) />
            </ProgressBar>
        }
        .into_any(),
    }
}

fn leave(desk: PrintDesk) {
    desk.app.send(Sets::DropEmpty);
    desk.back_to_form();
}

async fn make_the_rest(
    desk: PrintDesk,
    set: RwSignal<PuzzleSet>,
    unmade: StoredValue<Vec<usize>>,
    worker: WorkerClient,
) -> Result<(), Message> {
    while let Some(index) = unmade.try_update_value(Vec::pop).flatten() {
        let order = set.read_untracked().members[index].order;
        let made = make(order, &worker)
            .await
            .map_err(|reason| grade_refused(order.grade, reason))?;
        // Seeds have 64 bits, so chance cannot explain a repeat.
        if set.read_untracked().has(&made.puzzle) {
            return Err(say!(random_numbers_repeat));
        }
        set.write().fill(index, made);
        desk.app.send(Sets::Keep(set.get_untracked()));
    }
    Ok(())
}

async fn make(order: Order, worker: &WorkerClient) -> Result<Made, Message> {
    let (puzzle, _) = worker
        .generate(Generate(order, page::random()), &|_| ())
        .await?;
    let (level, seconds) = worker.ask(&Measure(puzzle)).await?;
    Ok(Made {
        puzzle,
        level,
        seconds,
    })
}

/// It shows what is stored, which another tab may have finished first.
#[component]
fn Whole(desk: PrintDesk, id: SetId) -> impl IntoView {
    let set = desk.app.look_up(|session| session.set(id))?;
    let printed = |(number, member): (usize, &Member)| {
        let Made { puzzle, level, .. } = member.made?;
        Some(SheetPuzzle {
            number,
            puzzle,
            grade: member.order.grade,
            level,
        })
    };
    let puzzles = (1..).zip(&set.members).filter_map(printed).collect();
    let options = RwSignal::new(set.options.clone());
    Effect::new(move |earlier_run: Option<()>| {
        let options = options.get();
        if earlier_run.is_some() {
            desk.app.send(KeepDraft(options.for_another_set()));
            desk.app.send(Sets::Keep(PuzzleSet {
                options,
                ..set.clone()
            }));
        }
    });
    let preview = view! {
        <SheetPreview app=desk.app puzzles options>
            <Button label=say!(other_puzzles) on_press=move || desk.back_to_form() />
        </SheetPreview>
    };
    Some(preview.into_any())
}
