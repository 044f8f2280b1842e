//! The corpus's cases of single techniques: a code, a position, and what the step must do there.

use ninefold::{Candidates, Cell, Digit, Grid, Puzzle, Technique};

/// Our technique for a case's code. A Siamese fish is two finned fish, and a case takes all instances together.
pub fn technique_for(code: &str) -> Option<Technique> {
    use Technique::*;
    let table = [
        ("0000", FullHouse),
        ("0002", HiddenSingle),
        ("0003", NakedSingle),
        ("0100", Pointing),
        ("0101", BoxLine),
        ("0110 0200", NakedPair),
        ("0111 0201", NakedTriple),
        ("0202", NakedQuad),
        ("0210", HiddenPair),
        ("0211", HiddenTriple),
        ("0212", HiddenQuad),
        ("0300", XWing),
        ("0301", Swordfish),
        ("0302", Jellyfish),
        ("0310", FinnedXWing),
        ("0311 03111", FinnedSwordfish),
        ("0312 03121", FinnedJellyfish),
        ("0320", SashimiXWing),
        ("0321 03211", SashimiSwordfish),
        ("0322 03221", SashimiJellyfish),
        ("0331 0332 0340 0341 03411 0342 03421", FrankenFish),
        ("0362 03621 0363 0364", MutantFish),
        ("0400", Skyscraper),
        ("0401 0404", Kite),
        ("0402 0405", EmptyRectangle),
        ("0403", TurbotFish),
        ("0500 0501", SimpleColouring),
        ("0502 0503", MultiColouring),
        ("0600", Rectangle1),
        ("0601", Rectangle2),
        ("0602", Rectangle3),
        ("0603", Rectangle4),
        ("0604", Rectangle5),
        ("0605", Rectangle6),
        ("0606", HiddenRectangle),
        ("0607 0608", AvoidableRectangle),
        ("0610", BugPlusOne),
        ("0701", XChain),
        ("0702", XyChain),
        ("0703", RemotePair),
        ("0706", NiceLoop),
        ("0707 0708", Aic),
        // These variants allow almost locked sets as links.
        ("0709-2 0710-3 0710-4 0711-3 0711-4", MixedChain),
        ("0709", GroupedNiceLoop),
        ("0710 0711", GroupedAic),
        ("0800", XyWing),
        ("0801", XyzWing),
        ("0803", WWing),
        ("0901", AlsXz),
        ("0902", AlsXyWing),
        ("0903", AlsChain),
        ("0904", DeathBlossom),
        ("1101", SueDeCoq),
        ("1201 1202", Templates),
    ];
    let matches = |known| code == known || code.split('-').next() == Some(known);
    table
        .into_iter()
        .find(|(codes, _)| codes.split(' ').any(matches))
        .map(|(_, technique)| technique)
}

fn candidates(field: &str) -> Vec<(Cell, Digit)> {
    let read = |text: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| text.as_bytes()[at] - b'0');
        (
            Cell::new(usize::from(row - 1), usize::from(column - 1)).unwrap(),
            Digit::new(digit).unwrap(),
        )
    };
    field.split_whitespace().map(read).collect()
}

/// Either half of a Siamese fish may be the sashimi one.
fn other_half(code: &str) -> Option<Technique> {
    match code {
        "03111" => Some(Technique::SashimiSwordfish),
        "03121" => Some(Technique::SashimiJellyfish),
        _ => None,
    }
}

pub fn passes(technique: Technique, fields: &[&str]) -> bool {
    let board: Grid = fields[3].replace('+', "").parse().unwrap();
    let givens = (1..=9).fold(fields[3].to_owned(), |text, digit| {
        text.replace(&format!("+{digit}"), ".")
    });
    let mut position = Candidates::new(&givens.parse().unwrap());
    super::cells().for_each(|cell| {
        board
            .get(cell)
            .into_iter()
            .for_each(|digit| position.place(cell, digit))
    });
    candidates(fields[4])
        .into_iter()
        .for_each(|(cell, digit)| position.eliminate(cell, digit));

    let mut steps = technique.find_all(&position);
    if let Some(half) = other_half(fields[1]) {
        steps.extend(half.find_all(&position));
    }
    let puzzle = Puzzle::new(board).unwrap();
    steps
        .iter()
        .for_each(|step| super::assert_sound(&puzzle, step));
    if fields[1].ends_with("-x") {
        return steps.is_empty();
    }
    let is_removed = |gone: (Cell, Digit)| {
        let displaces = |(cell, digit)| cell == gone.0 && digit != gone.1;
        steps.iter().any(|step| {
            step.eliminations().contains(&gone) || step.placement().is_some_and(displaces)
        })
    };
    let is_placed = |placed| steps.iter().any(|step| step.placement() == Some(placed));
    candidates(fields[5]).into_iter().all(is_removed)
        && candidates(fields[6]).into_iter().all(is_placed)
}
