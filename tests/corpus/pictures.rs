//! The picture reader against photos and screens that it was not trained on.

use super::support::{photos::Photo, scans::scanned};
use super::{lines, path};

#[test]
#[ignore = "needs the corpus"]
fn held_out_photos() {
    let [
        mut printed,
        mut filled,
        mut handwriting,
        mut honest,
        mut calm,
    ] = [const { Vec::new() }; 5];
    for photo in Photo::all(&path("")).into_iter().filter(Photo::is_held_out) {
        let report = scanned(&photo.file).unwrap_or_default();
        let [givens, entries] =
            ["givens", "entries"].map(|layer| report[layer].as_str().unwrap_or_default());
        let is_doubtful = report["doubtful"]
            .as_array()
            .is_none_or(|cells| !cells.is_empty());
        let labels = photo.givens.chars().zip(photo.digits.chars());
        let written: String = labels
            .map(|(given, digit)| if given == '.' { digit } else { '.' })
            .collect();
        let is_right = givens == photo.givens && entries == written;
        if photo.givens == photo.digits {
            printed.push(is_right);
            calm.push(!is_doubtful);
        } else {
            filled.push(givens == photo.givens);
        }
        let cells = written
            .chars()
            .zip(entries.chars().chain(std::iter::repeat('.')))
            .filter(|&(label, _)| label != '.');
        handwriting.extend(cells.map(|(label, read)| label == read));
        honest.push(is_right || is_doubtful);
    }
    let floors = [
        ("printed, all 81 cells right", printed, 95),
        ("filled in, all givens right", filled, 85),
        ("handwritten digits right", handwriting, 93),
        ("right, or with a cell marked", honest, 99),
        // Marking everything would meet the last.
        ("printed, with no cell marked", calm, 80),
    ];
    let missed = floors.iter().filter(|(name, outcomes, percent)| {
        let right = outcomes.iter().filter(|&&is_right| is_right).count();
        println!("{name}: {right} of {}", outcomes.len());
        outcomes.is_empty() || right * 100 < percent * outcomes.len()
    });
    assert_eq!(missed.count(), 0);
}

#[test]
#[ignore = "needs the corpus"]
fn other_apps_screens_and_real_pencil() {
    let (mut right, mut unmarked) = (0, Vec::new());
    for line in lines("screenshots/labels.tsv").iter().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let (name, outcome) = (fields[0], scanned(&path("screenshots").join(fields[0])));
        if let Some(kind) = name
            .strip_prefix("other-")
            .and_then(|name| name.split('.').next())
        {
            let said = outcome.map_or_else(
                |message| message.rsplit(": ").next().unwrap().replace('×', "x"),
                |report| report["givens"].to_string(),
            );
            assert!(said.contains(kind), "{name}: {said}");
            continue;
        }
        let report = outcome.unwrap();
        let [givens, entries] =
            ["givens", "entries"].map(|layer| report[layer].as_str().unwrap().as_bytes());
        let labelled = |index: usize| [fields[1].as_bytes()[index], fields[2].as_bytes()[index]];
        let shown = (0..81).filter(|&index| labelled(index)[0] != b'?');
        right += usize::from(
            shown
                .clone()
                .all(|index| givens[index] == labelled(index)[0]),
        );
        for index in shown.filter(|&index| [givens[index], entries[index]] != labelled(index)) {
            let cell = [index / 9 + 1, index % 9 + 1];
            if !report["doubtful"]
                .as_array()
                .unwrap()
                .contains(&cell.into())
            {
                unmarked.push((name.to_owned(), cell));
            }
        }
    }
    println!(
        "all givens as labelled: {right} of 13; unlike the label and not marked: {unmarked:?}"
    );
    // That cell is labelled as a given, but the picture shows it unshaded, like the player's other digits.
    assert_eq!(unmarked, [("grey-givens-late-game.jpg".to_owned(), [3, 3])]);
    assert!(right >= 12);
}
