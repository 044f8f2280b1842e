//! A step in words: first the reason, then what follows. Both make sense without the picture.

use super::{cell, cells, cells_in, chains, list, sentence, unit, units};
use crate::engine::grid::{CellSet, Digit, DigitSet};
use crate::engine::logic::{Candidates, Colouring, Escape, Evidence, Step, Technique};

/// "So row 1 column 2 is 5." or "So remove 5 from row 1 columns 2 and 3."
pub fn conclusion(step: &Step) -> String {
    if let Some((at, digit)) = step.placement {
        return format!("So {} is {digit}.", cell(at));
    }
    // Digits that leave the same cells are named together.
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in Digit::all() {
        let from: CellSet = step
            .eliminations
            .iter()
            .filter(|gone| gone.1 == digit)
            .map(|gone| gone.0)
            .collect();
        match groups.iter_mut().find(|(known, _)| *known == from) {
            Some((_, digits)) => *digits = digits.with(digit),
            None if from.is_empty() => {}
            None => groups.push((from, DigitSet::only(digit))),
        }
    }
    let parts: Vec<String> = groups
        .into_iter()
        .map(|(from, digits)| format!("{} from {}", all(digits), cells(from, "and")))
        .collect();
    format!("So remove {}.", parts.join("; "))
}

fn all(digits: DigitSet) -> String {
    list(digits.iter(), "and")
}

fn any(digits: DigitSet) -> String {
    list(digits.iter(), "or")
}

/// Why the step holds in `position`, which is the one before it.
pub fn reason(step: &Step, position: &Candidates) -> String {
    let text = match &step.evidence {
        Evidence::OnlyDigit | Evidence::OnlyPlace(_) | Evidence::Grave => placement(step, position),
        &Evidence::Locked { digit, base, cover } => format!(
            "{} needs a {digit}, which can only go in {}. Those cells all lie in {cover}, so no other cell of {cover} can be {digit}",
            unit(base),
            cells_in(base, position.places_in(base, digit), "or"),
            cover = unit(cover)
        ),
        &Evidence::NakedSubset {
            unit: home,
            cells: members,
            digits,
        } => format!(
            "in {}, {} can only hold {}. They use those digits up, so no cell that sees them all can have one",
            unit(home),
            cells_in(home, members, "and"),
            all(digits)
        ),
        &Evidence::HiddenSubset {
            unit: home,
            cells: members,
            digits,
        } => format!(
            "in {}, the digits {} can only go in {}. They fill those cells, leaving no room for others",
            unit(home),
            all(digits),
            cells_in(home, members, "and")
        ),
        Evidence::Fish {
            digit,
            bases,
            covers,
            fins,
        } if fins.is_empty() => format!(
            "in {bases}, the {digit} can only go in {covers}. So each of {covers} gets its {digit} from {bases}, and from nowhere else",
            bases = units(bases),
            covers = units(covers)
        ),
        Evidence::Fish {
            digit,
            bases,
            covers,
            fins,
        } => format!(
            "in {bases}, the {digit} can only go in {covers}, or in the fin at {}. Either the fin is {digit}, or each of {covers} gets its {digit} from {bases}. A cell elsewhere in {covers} that sees the fin loses both ways",
            cells(*fins, "and"),
            bases = units(bases),
            covers = units(covers)
        ),
        &Evidence::Wing {
            pivot,
            pincers,
            digit,
        } => {
            let [one, other] = pincers.map(|pincer| {
                format!(
                    "If it is {}, {} is {digit}",
                    any(position.digits(pincer).without(digit)),
                    cell(pincer)
                )
            });
            let holders =
                CellSet::from_iter([pivot, pincers[0], pincers[1]]) & position.places(digit);
            let them = if holders.len() == 2 {
                "both"
            } else {
                "all three"
            };
            format!(
                "{} is {}. {one}. {other}. So there is a {digit} in {}, and none in a cell that sees {them}",
                cell(pivot),
                any(position.digits(pivot)),
                cells(holders, "or")
            )
        }
        Evidence::Colours {
            kind,
            digit,
            colours,
            ..
        } => colouring(*kind, *digit, colours),
        Evidence::Rectangle {
            cells: corners,
            pair,
            escape,
        } => format!(
            "if {} held only {}, the two could swap and the puzzle would have two solutions. {}",
            cells(*corners, "and"),
            all(*pair),
            rectangle_escape(escape, *corners, *pair, step, position)
        ),
        Evidence::SueDeCoq { sides } => {
            let [line, block] =
                sides.map(|(home, _, digits)| format!("the {} of {}", all(digits), unit(home)));
            let members = sides[0].1 | sides[1].1;
            format!(
                "{} have room for exactly {} digits between them, so every one is used. They take {line}, and {block}",
                cells(members, "and"),
                members.len()
            )
        }
        Evidence::Chain(chain) => chains::chain(chain),
        Evidence::Blossom { stem, petals } => chains::blossom(*stem, petals),
        Evidence::Forcing { trail, unmet, .. } => chains::forcing(trail, *unmet),
    };
    // Eight is the one digit that takes "an".
    sentence(&text).replace(" a 8", " an 8")
}

fn placement(step: &Step, position: &Candidates) -> String {
    let Some((at, digit)) = step.placement else {
        return String::new();
    };
    let seen: DigitSet = at
        .peers()
        .iter()
        .filter_map(|peer| position.grid().get(peer))
        .collect();
    match step.evidence {
        Evidence::OnlyPlace(home) if step.technique == Technique::FullHouse => {
            format!(
                "{} has one empty cell left, and lacks just one digit",
                unit(home)
            )
        }
        Evidence::OnlyPlace(home) => {
            let others = (home.cells() & position.empty()).without(at);
            let (blockers, unblocked) = position.blockers(others, digit);
            let mut causes = Vec::new();
            if !blockers.is_empty() {
                causes.push(format!(
                    "the {digit}{} in {}",
                    if blockers.len() > 1 { "s" } else { "" },
                    cells(blockers, "and")
                ));
            }
            if !unblocked.is_empty() {
                causes.push("what has been removed".to_owned());
            }
            format!(
                "{} needs a {digit}. All its empty cells but one are ruled out by {}",
                unit(home),
                causes.join(", and by ")
            )
        }
        Evidence::OnlyDigit => {
            let removed = (DigitSet::ALL - seen).without(digit);
            let rest = if removed.is_empty() {
                String::new()
            } else {
                format!(", and it has lost {}", all(removed))
            };
            format!(
                "{} already sees {} in its row, column and box{rest}. One digit is left",
                cell(at),
                all(seen)
            )
        }
        _ => format!(
            "every empty cell has two candidates, except {}. Without its {digit}, every candidate would stand exactly twice in each unit, and such a grid cannot have just one solution",
            cell(at)
        ),
    }
}

/// The shapes that stand for colours, in the picture too.
const SHAPES: [&str; 4] = ["circles", "squares", "diamonds", "hexagons"];

fn colouring(kind: Colouring, digit: Digit, colours: &[CellSet]) -> String {
    let mut text = format!(
        "where a unit has just two places for the {digit}, mark them with opposite shapes."
    );
    for (colours, shapes) in colours.chunks(2).zip(SHAPES.chunks(2)) {
        text += &format!(
            " Either the {} at {} are all {digit}, or the {} at {} are.",
            shapes[0],
            cells(colours[0], "and"),
            shapes[1],
            cells(colours[1], "and")
        );
    }
    text + match kind {
        Colouring::Trap => " A cell that sees both a circle and a square loses either way",
        Colouring::SeesItself => " Two circles share a unit, so it cannot be the circles",
        Colouring::Bridge => {
            " A circle sees a diamond, so the squares or the hexagons must be right. A cell that sees one of each loses either way"
        }
        Colouring::SeesBoth => {
            " The circles see both a diamond and a hexagon, so it cannot be the circles"
        }
    }
}

fn rectangle_escape(
    escape: &Escape,
    corners: CellSet,
    pair: DigitSet,
    step: &Step,
    position: &Candidates,
) -> String {
    let roof: CellSet = corners
        .iter()
        .filter(|&corner| !position.digits(corner).is_subset(pair))
        .collect();
    match escape {
        Escape::Corner => format!("Only {} can break the pattern", cells(roof, "or")),
        Escape::Extra(extra) => {
            format!(
                "The only way out is a {extra} in {}, so no cell that sees them all is {extra}",
                cells(roof, "or")
            )
        }
        Escape::Subset {
            unit: home,
            cells: others,
            digits,
        } => format!(
            "So {} is {}. Together with {}, that uses up the {} of {}",
            cells(roof, "or"),
            any(position.digits_in(roof) - pair),
            cells(*others, "and"),
            all(*digits),
            unit(*home)
        ),
        Escape::Confined {
            digit,
            units: homes,
        } => {
            let doomed: DigitSet = step.eliminations.iter().map(|gone| gone.1).collect();
            let targets = cells(step.eliminations.iter().map(|gone| gone.0).collect(), "or");
            format!(
                "In {}, the {digit} has no place outside those cells, so a {} in {targets} would force that very pattern",
                units(homes),
                any(doomed)
            )
        }
    }
}
