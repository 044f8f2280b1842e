//! `ninefold generate`.

use std::fmt::Write;
use std::iter;

use rand::{RngExt, SeedableRng};

use super::arguments::{GenerateArguments, Input};
use super::console::Console;
use super::output::{Note, Output};
use super::{Failure, english, pattern, pipeline};
use crate::engine::generate::{GenerateError, Order, Random, Search};
use crate::engine::grid::Shape;
use crate::words::{self, say};

pub fn generate(arguments: &GenerateArguments, console: &mut Console) -> Result<(), Failure> {
    let order = order(arguments)?;
    let seed = arguments
        .seed
        .map_or_else(getrandom::u64, Ok)
        .map_err(|error| {
            Failure::Message(format!("no source of randomness ({error}); give --seed"))
        })?;
    // The first puzzle takes the seed itself, as in the library. The rest must not overlap with the next seed's.
    let mut later_seeds = Random::seed_from_u64(!seed);
    let seeds = iter::once(seed).chain(iter::repeat_with(move || later_seeds.random()));
    let numbered = (1..=arguments.count).zip(seeds);
    console.expect(Some(arguments.count));
    let report = console.reporter();
    let work = move |(number, seed), output: &mut Output| {
        if let Err(failure) = make(order, (number, seed), &report, output) {
            output.note(Note::Failure(failure));
        }
    };
    pipeline::run(
        arguments.jobs,
        console,
        |feeder| feeder.feed(numbered),
        work,
        Output::print,
    )
}

fn order(arguments: &GenerateArguments) -> Result<Order, Failure> {
    let everyday = Order::new(arguments.grade)
        .kind(arguments.kind)
        .symmetry(arguments.symmetry)
        .level(arguments.level);
    let order = Order {
        technique: arguments.technique,
        ..arguments
            .clues
            .map_or(everyday, |count| everyday.clues(count))
    };
    let pattern = arguments
        .pattern
        .clone()
        .map(|file| pattern::read(&Input::of(file)))
        .transpose()?;
    let order = order.on_pattern(pattern.unwrap_or_default());
    match (order.check(), order.technique) {
        (Err(error @ GenerateError::Technique), Some(technique)) => {
            let grade = technique.tier().grade().name().to_ascii_lowercase();
            let kind = (!technique.suits(&Shape::of(order.kind)))
                .then(|| format!(" --kind {}", technique.home().code()));
            Err(Failure::Message(format!(
                "{error}; try --grade {grade}{}",
                kind.unwrap_or_default()
            )))
        }
        (outcome, _) => Ok(outcome.map(|()| order)?),
    }
}

fn make(
    order: Order,
    (number, seed): (u64, u64),
    report: &impl Fn(String),
    output: &mut Output,
) -> Result<(), Failure> {
    let (mut search, mut has_reported) = (Search::new(order, seed)?, false);
    let puzzle = loop {
        if let Some(puzzle) = search
            .advance()
            .map_err(|error| with_nearest(error, order, &search))?
        {
            break puzzle;
        }
        report(english(&words::search_progress(search.progress())));
        has_reported = true;
    };
    if has_reported {
        report(String::new());
    }
    if search.is_from_example() {
        let remark = english(&say!(from_a_stored_example));
        output.note(Note::Remark(format!("puzzle {number}: {remark}")));
    }
    let _ = writeln!(output.text, "{}", puzzle.clues());
    Ok(())
}

fn with_nearest(error: GenerateError, order: Order, search: &Search) -> Failure {
    let mut message = error.to_string();
    if let Some(reason) = words::reason_not_found(order) {
        let _ = write!(
            message,
            " ({})",
            english(&reason).trim_end_matches('.').to_lowercase()
        );
    }
    if let Some(nearest) = search.progress().nearest {
        let (name, givens) = (
            english(&words::nearest(order, nearest)),
            nearest.puzzle.clues(),
        );
        let _ = write!(message, "; the nearest is {name}: {givens}");
    }
    Failure::Message(message)
}
