//! Two strong links on one digit, joined by a weak link. The name depends on where the links lie.

use super::links;
use crate::engine::grid::{Digit, Unit, UnitKind};
use crate::engine::logic::findings::{Findings, Flow, GO_ON};
use crate::engine::logic::{Candidates, Chain, Evidence, StrongLink, Technique, Within};

pub fn find(position: &Candidates, findings: &mut Findings) -> Flow {
    for digit in Digit::all() {
        let mut groups = if findings.technique == Technique::EmptyRectangle {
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
                if !overlap && is_shaped_like(findings.technique, first, second) {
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

fn is_shaped_like(technique: Technique, first: StrongLink, second: StrongLink) -> bool {
    let (Within::Unit(one), Within::Unit(other)) = (first.within, second.within) else {
        return false;
    };
    let blocks = [one, other]
        .iter()
        .filter(|unit| unit.kind() == UnitKind::Block)
        .count();
    let is_joined_in_line =
        || Unit::lines().any(|line| (first.to.cells | second.from.cells).is_subset(line.cells()));
    match technique {
        Technique::Skyscraper => blocks == 0 && one.kind() == other.kind() && is_joined_in_line(),
        Technique::Kite => blocks == 0 && one.kind() != other.kind(),
        Technique::EmptyRectangle => blocks == 1,
        _ => true,
    }
}
