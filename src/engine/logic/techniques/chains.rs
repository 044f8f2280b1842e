//! The kinds of chain. They share one search, and differ in the links that they may use.

use super::chain_search::{Graph, Joins, Wanted};
use super::links;
use super::sets::AlmostLocked;
use crate::engine::grid::Digit;
use crate::engine::logic::findings::{Findings, Flow, GO_ON};
use crate::engine::logic::{Candidates, StrongLink, Technique};

/// Larger sets add little to a mixed chain, and much to its search.
const MOST_CELLS_IN_A_LINK: usize = 5;

pub fn find(position: &Candidates, findings: &mut Findings) -> Flow {
    use Joins::{SameDigit, SameDigitOrCell};
    let cells = || links::in_cells(position);
    let units = || Digit::all().flat_map(|digit| links::in_units(position, digit));
    let groups = || Digit::all().flat_map(|digit| links::in_groups(position, digit));
    let sets = |most_cells| {
        AlmostLocked::all(position, most_cells)
            .into_iter()
            .flat_map(|set| set.links(position))
    };
    let (links, joins, wanted): (Vec<StrongLink>, _, _) = match findings.technique {
        Technique::RemotePair => return remote_pairs(position, findings),
        Technique::XChain => (units().collect(), SameDigit, Wanted::Chains),
        Technique::XyChain => (cells().collect(), SameDigit, Wanted::Chains),
        Technique::NiceLoop => (
            cells().chain(units()).collect(),
            SameDigitOrCell,
            Wanted::Loops,
        ),
        Technique::Aic => (
            cells().chain(units()).collect(),
            SameDigitOrCell,
            Wanted::Chains,
        ),
        Technique::GroupedNiceLoop => (
            cells().chain(units()).chain(groups()).collect(),
            SameDigitOrCell,
            Wanted::Loops,
        ),
        Technique::GroupedAic => (
            cells().chain(units()).chain(groups()).collect(),
            SameDigitOrCell,
            Wanted::Chains,
        ),
        Technique::AlsXz => (sets(8).collect(), SameDigit, Wanted::UpTo(2)),
        Technique::AlsXyWing => (sets(8).collect(), SameDigit, Wanted::UpTo(3)),
        Technique::AlsChain => (sets(8).collect(), SameDigit, Wanted::UpTo(usize::MAX)),
        _ => (
            units()
                .chain(groups())
                .chain(sets(MOST_CELLS_IN_A_LINK))
                .collect(),
            SameDigitOrCell,
            Wanted::UpTo(usize::MAX),
        ),
    };
    Graph::new(&links, joins).search(wanted, position, findings);
    GO_ON
}

/// Single-digit chains with groups, which the rating counts apart.
pub fn grouped_on_one_digit<const MOST_LINKS: usize>(
    position: &Candidates,
    findings: &mut Findings,
) -> Flow {
    let on_digit =
        |digit| links::in_units(position, digit).chain(links::in_groups(position, digit));
    let links: Vec<StrongLink> = Digit::all().flat_map(on_digit).collect();
    Graph::new(&links, Joins::SameDigit).search(Wanted::UpTo(MOST_LINKS), position, findings);
    GO_ON
}

fn remote_pairs(position: &Candidates, findings: &mut Findings) -> Flow {
    let pair = |link: &StrongLink| (link.from.digit, link.to.digit);
    let mut links: Vec<StrongLink> = links::in_cells(position).collect();
    links.sort_by_key(pair);
    for alike in links
        .chunk_by(|one, other| pair(one) == pair(other))
        .filter(|alike| alike.len() >= 4)
    {
        Graph::new(alike, Joins::SameDigit).search(Wanted::Chains, position, findings);
    }
    GO_ON
}
