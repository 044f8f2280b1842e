//! What a hint says besides the steps themselves.

use super::{cell, count, list, unit};
use crate::engine::grid::{Cell, Digit, DigitSet, Unit};
use crate::engine::logic::{Candidate, Technique};

pub const CORRECTION: &str = "Correction";
pub const FROM_SOLUTION: &str = "From the solution";
pub const WHERE_TO_LOOK: &str = "Where to look";
pub const THE_SQUARE: &str = "The square";

pub fn look_at(units: &[Unit], digits: DigitSet) -> String {
    let which = digits
        .single()
        .map(|digit| format!("the {digit}s in "))
        .unwrap_or_default();
    format!(
        "Look at {which}{}.",
        list(units.iter().copied().map(unit), "and")
    )
}

pub fn look_for(technique: Technique, more_steps: usize) -> String {
    let more = if more_steps == 0 {
        String::new()
    } else {
        format!(" The square comes {} later.", count(more_steps, "step"))
    };
    format!("{}{more}", super::lessons::idea(technique))
}

pub fn square((at, digit): Candidate) -> String {
    super::sentence(&format!("{} is {digit}", cell(at)))
}

pub fn preface(found: Candidate, steps: usize) -> String {
    format!("{} It takes {steps} steps to see why.", square(found))
}

pub fn mistake_in(home: Unit) -> String {
    format!("There is a wrong digit in {}.", unit(home))
}

pub fn correction(at: Cell, wrong: Digit, right: Digit) -> String {
    format!(
        "The {wrong} in {} was wrong. That cell is {right}.",
        cell(at)
    )
}

pub const NO_LOGIC: &str =
    "No technique that Ninefold knows finds a square here within its search limit.";

pub fn from_solution(found: Candidate) -> String {
    format!(
        "{NO_LOGIC} This one comes from the solution. {}",
        square(found)
    )
}

pub fn practice_task(technique: Technique, places: bool) -> String {
    let task = if places {
        "Select its cell and press the digit that goes there"
    } else {
        "Select a cell and press a candidate that it removes"
    };
    format!("The next step here is: {}. {task}.", technique.name())
}
