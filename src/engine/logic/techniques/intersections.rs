use crate::engine::grid::{Digit, Unit};
use crate::engine::logic::findings::{Findings, Flow, GO_ON};
use crate::engine::logic::{Candidates, Evidence};

pub fn pointing(position: &Candidates, findings: &mut Findings) -> Flow {
    Unit::blocks().try_for_each(|base| locked_in(base, position, findings))
}

pub fn box_line(position: &Candidates, findings: &mut Findings) -> Flow {
    Unit::lines().try_for_each(|base| locked_in(base, position, findings))
}

fn locked_in(base: Unit, position: &Candidates, findings: &mut Findings) -> Flow {
    for digit in Digit::all() {
        let places = position.places_in(base, digit);
        let Some(first) = places.first().filter(|_| places.single().is_none()) else {
            continue;
        };
        for cover in first
            .units()
            .into_iter()
            .filter(|&cover| cover != base && places.is_subset(cover.cells()))
        {
            let eliminations = position.of_digit(cover.cells() - places, digit);
            findings.eliminate(eliminations, || Evidence::Locked { digit, base, cover })?;
        }
    }
    GO_ON
}
