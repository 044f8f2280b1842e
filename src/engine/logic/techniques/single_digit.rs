//! Two strong links on one digit, joined by a weak link. The name depends on where the links lie.

use super::links;
use crate::engine::grid::{Digit, Unit, UnitKind};
use crate::engine::logic::findings::{Findings, Flow, GO_ON};
use crate::engine::logic::{Candidates, Chain, Evidence, StrongLink, Within};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Skyscraper,
    Kite,
    TurbotFish,
    EmptyRectangle,
}

pub fn skyscraper(position: &Candidates, findings: &mut Findings) -> Flow {
    find(Shape::Skyscraper, position, findings)
}

pub fn kite(position: &Candidates, findings: &mut Findings) -> Flow {
    find(Shape::Kite, position, findings)
}

pub fn turbot_fish(position: &Candidates, findings: &mut Findings) -> Flow {
    find(Shape::TurbotFish, position, findings)
}

pub fn empty_rectangle(position: &Candidates, findings: &mut Findings) -> Flow {
    find(Shape::EmptyRectangle, position, findings)
}

fn find(shape: Shape, position: &Candidates, findings: &mut Findings) -> Flow {
    for digit in Digit::all() {
        let mut groups = if shape == Shape::EmptyRectangle {
            links::in_groups(position, digit)
        } else {
            Vec::new()
        };
        groups.retain(
            |link| matches!(link.within, Within::Unit(unit) if unit.kind() == UnitKind::Block),
        );
        let links = links::both_ways(links::in_units(position, digit).chain(groups));
        for (index, &first) in links.iter().enumerate() {
            let joins = first.to.cells.common_peers();
            for &second in links[index + 1..]
                .iter()
                .filter(|second| second.from.cells.is_subset(joins))
            {
                let overlap = (first.from.cells | first.to.cells)
                    .intersects(second.from.cells | second.to.cells);
                if !overlap && is_shaped_like(shape, first, second) {
                    let targets = (first.from.cells | second.to.cells).common_peers();
                    let chain = || {
                        Evidence::Chain(Chain {
                            links: vec![first, second],
                            is_loop: false,
                        })
                    };
                    findings.eliminate(position.of_digit(targets, digit), chain)?;
                }
            }
        }
    }
    GO_ON
}

fn is_shaped_like(shape: Shape, first: StrongLink, second: StrongLink) -> bool {
    let (Within::Unit(one), Within::Unit(other)) = (first.within, second.within) else {
        return false;
    };
    let blocks = [one, other]
        .iter()
        .filter(|unit| unit.kind() == UnitKind::Block)
        .count();
    let is_joined_in_line =
        || Unit::lines().any(|line| (first.to.cells | second.from.cells).is_subset(line.cells()));
    match shape {
        Shape::Skyscraper => blocks == 0 && one.kind() == other.kind() && is_joined_in_line(),
        Shape::Kite => blocks == 0 && one.kind() != other.kind(),
        Shape::EmptyRectangle => blocks == 1,
        Shape::TurbotFish => true,
    }
}
