//! Chains in words, one sentence a link.

use super::{cell, cells, cells_in, list, unit};
use crate::engine::grid::Cell;
use crate::engine::logic::{Chain, Forced, Need, Node, StrongLink, Within};

fn is_true(
    Node {
        cells: places,
        digit,
    }: Node,
) -> String {
    format!("{} is {digit}", cells(places, "or"))
}

fn is_false(
    Node {
        cells: places,
        digit,
    }: Node,
) -> String {
    format!(
        "{} {} not {digit}",
        cells(places, "and"),
        if places.len() == 1 { "is" } else { "are" }
    )
}

/// What follows when the link's start is false.
fn consequence(link: StrongLink) -> String {
    let Node {
        cells: places,
        digit,
    } = link.to;
    match link.within {
        Within::Cell => format!("it is {digit}"),
        Within::Unit(home) => format!(
            "the {digit} of {} is in {}",
            unit(home),
            cells_in(home, places, "or")
        ),
        Within::Set(members, digits) => format!(
            "{} share out {}, with the {digit} in {}",
            cells(members, "and"),
            list(digits.without(link.from.digit).iter(), "and"),
            cells(places, "or")
        ),
    }
}

pub fn chain(Chain { links, is_loop }: &Chain) -> String {
    let (Some(first), Some(last)) = (links.first(), links.last()) else {
        return String::new();
    };
    let mut text = format!("if {}, then {}.", is_false(first.from), consequence(*first));
    for &link in &links[1..] {
        text += &format!(" Then {}, so {}.", is_false(link.from), consequence(link));
    }
    text + &if *is_loop {
        " That leads back to the start, closing a loop in which exactly one end of every link is true. Whatever clashes with both ends of a link is false".to_owned()
            + if links.iter().any(|link| matches!(link.within, Within::Set(..))) { ", and each group of cells keeps its other digits to itself" } else { "" }
    } else if first.from == last.to {
        format!(" Either way, {}", is_true(first.from))
    } else {
        format!(
            " Either {}, or {}; whatever clashes with both is false",
            is_true(first.from),
            is_true(last.to)
        )
    }
}

pub fn blossom(stem: Cell, petals: &[StrongLink]) -> String {
    let mut text = format!(
        "{} is {}.",
        cell(stem),
        list(petals.iter().map(|petal| petal.from.digit), "or")
    );
    for &petal in petals {
        text += &format!(
            " If it is {}, then {}, so {}.",
            petal.from.digit,
            is_false(petal.from),
            consequence(petal)
        );
    }
    text + " Whatever clashes with all of those endings is false"
}

pub fn forcing(trail: &[Forced], unmet: Need) -> String {
    let mut text = String::new();
    for &Forced {
        candidate: (at, digit),
        need,
        ..
    } in trail
    {
        text += &match need {
            None => format!("suppose that {} is {digit}.", cell(at)),
            Some(Need::Cell(_)) => format!(" Then {} can only be {digit}.", cell(at)),
            Some(Need::Place(home, _)) => format!(
                " Then the {digit} of {} can only go in {}.",
                unit(home),
                cell(at)
            ),
        };
    }
    text + &match unmet {
        Need::Cell(at) => format!(" But now {} has no digit left", cell(at)),
        Need::Place(home, digit) => format!(" But now {} has no place for a {digit}", unit(home)),
    }
}
