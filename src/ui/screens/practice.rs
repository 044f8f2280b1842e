use leptos::prelude::*;

use super::host::Host;
use super::picker::picker;
use crate::browser::page;
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::jobs::Practise;
use crate::teach::Practice;
use crate::ui::parts::button::button;
use crate::ui::parts::fields::{group, live, markup, problem, status};
use crate::ui::parts::look;
use crate::ui::parts::selection::Selection;
use crate::words;

pub fn practice(host: Host, slug: String, back: AnyView) -> AnyView {
    let exercise = RwSignal::new(None::<Practice>);
    let (message, failure) = (RwSignal::default(), RwSignal::default());
    // The explanation's picture, once the exercise is over.
    let picture = RwSignal::new(String::new());
    let seed = RwSignal::new(page::random());
    Effect::new(move || {
        message.set("Finding a position…".to_owned());
        host.fetch(Practise(slug.clone(), seed.get()), failure, move |found| {
            message.set(found.task.clone());
            picture.set(String::new());
            exercise.set(Some(found));
        });
    });
    let explain = move |index: usize, verdict: &str| {
        if let Some(page) = exercise
            .read_untracked()
            .as_ref()
            .and_then(|exercise| exercise.pages.get(index))
        {
            message.set(format!("{verdict}{}", page.text));
            picture.set(page.picture.clone());
            page::focus_soon("dialog-title".into());
        }
    };
    let check = Callback::new(move |(cell, digit): (Cell, Option<Digit>)| {
        let Some((exercise, digit)) = exercise.get_untracked().zip(digit) else {
            return;
        };
        match exercise
            .answers
            .iter()
            .find(|(answer, _)| *answer == (cell, digit))
        {
            Some(&(_, index)) => explain(index, "Right. "),
            None => message.set(format!(
                "Not the {digit} in {}. {}",
                words::cell(cell),
                exercise.task
            )),
        }
    });
    let looks = Memo::new(move |_| {
        let looks = |found: &Practice| {
            look::of_position(
                &found.board,
                found.givens,
                &found.candidates,
                CellSet::EMPTY,
            )
        };
        exercise.read().as_ref().map(looks).unwrap_or_default()
    });
    let board = live(move || match picture.get() {
        picture if picture.is_empty() => untrack(|| {
            group(
                "picker no-erase",
                vec![picker(
                    looks,
                    RwSignal::new(Selection::only(Cell::at(0, 0))),
                    check,
                )],
            )
        }),
        picture => markup("prose", format!("<figure>{picture}</figure>"), |_| ()),
    });
    let actions = vec![
        back,
        button("plain", None, "Show me", move || explain(0, "")),
        button("primary", None, "Another", move || seed.set(page::random())),
    ];
    group(
        "stack",
        vec![
            status(message),
            problem(failure),
            board,
            group("actions", actions),
        ],
    )
}
