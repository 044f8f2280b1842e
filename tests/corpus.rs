//! The engine against other people's puzzles, read from the folder that `NINEFOLD_CORPUS` names.

#[cfg(feature = "cli")]
#[path = "corpus/pictures.rs"]
mod pictures;
mod support;

use std::path::PathBuf;

use ninefold::{Candidates, Grade, Grid, Puzzle, Step, Technique, count_solutions};
use support::cases::{passes, technique_for};
use support::statistics::{dot, fit_ratios, spearman};

fn path(name: &str) -> PathBuf {
    PathBuf::from(
        std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus folder"),
    )
    .join(name)
}

fn lines(name: &str) -> Vec<String> {
    let lines: Vec<String> = std::fs::read_to_string(path(name))
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    assert!(!lines.is_empty(), "{name} is empty");
    lines
}

fn grid(line: &str) -> Grid {
    line[..81].parse().unwrap()
}

#[test]
#[ignore = "needs the corpus"]
fn solution_counts() {
    for line in lines("solution-counts.txt") {
        let fields: Vec<&str> = line.split(':').collect();
        assert_eq!(
            count_solutions(&grid(&line), usize::MAX).to_string(),
            fields[1],
            "{line}"
        );
        if fields[1] == "1" {
            assert_eq!(
                Puzzle::new(grid(&line)).unwrap().solution().to_string(),
                fields[2]
            );
        }
    }
    for (name, count) in [
        ("17-clue.txt", 1),
        ("top1465.txt", 1),
        ("hardest.txt", 1),
        ("several-solutions.txt", 2),
    ] {
        lines(name)
            .iter()
            .for_each(|line| assert_eq!(count_solutions(&grid(line), 2), count, "{line}"));
    }
}

/// An order for such an Easy is refused on the strength of this.
#[test]
#[ignore = "needs the corpus"]
fn naked_singles_solve_no_puzzle_with_17_clues() {
    for line in lines("17-clue.txt") {
        assert!(
            !support::solved_by(&grid(&line), support::Level::NakedSingles),
            "{line}"
        );
    }
}

/// Every `NINEFOLD_STRIDE`th puzzle of `rated.txt`, with its rating. The default keeps CI short.
fn rated() -> Vec<(Puzzle, f64)> {
    let read = |line: &String| {
        (
            Puzzle::new(grid(line)).unwrap(),
            line[81..].trim().parse().unwrap(),
        )
    };
    lines("rated.txt")
        .iter()
        .step_by(support::stride())
        .map(read)
        .collect()
}

#[test]
#[ignore = "needs the corpus"]
fn rated_puzzles_are_solved_soundly_with_no_guess() {
    let puzzles = rated();
    let unsolved: Vec<_> = puzzles
        .iter()
        .filter(|(puzzle, _)| support::checked_solve(puzzle).is_none())
        .collect();
    assert!(unsolved.is_empty(), "{unsolved:?}");
    println!("{} puzzles solved", puzzles.len());
}

/// Every 50th puzzle, and of those every `NINEFOLD_STRIDE`th.
#[test]
#[ignore = "needs the corpus"]
fn the_hardest_puzzles_are_solved_soundly_and_rate_above_10_5() {
    for line in lines("hardest.txt").iter().step_by(50 * support::stride()) {
        let puzzle = Puzzle::new(grid(line)).unwrap();
        let techniques = support::checked_solve(&puzzle).expect(line);
        let needs = puzzle.assess();
        assert!(techniques.contains(&needs.hardest.expect(line)), "{line}");
        assert!((106..120).contains(&needs.rating.tenths()), "{line}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_agree_with_sudoku_explainer() {
    let (ours, theirs): (Vec<f64>, Vec<f64>) = rated()
        .iter()
        .map(|(puzzle, rating)| (f64::from(puzzle.assess().rating.tenths()) / 10.0, *rating))
        .unzip();
    let spearman = spearman(&ours, &theirs);
    let close = ours
        .iter()
        .zip(&theirs)
        .filter(|&(a, b)| (a - b).abs() < 0.25)
        .count();
    println!(
        "Spearman {spearman:.4}; {close} of {} within 0.2",
        ours.len()
    );
    assert!(spearman >= 0.985);
}

/// The order of the rungs and their costs were fitted to the file's odd lines, so this takes the even ones.
#[test]
#[ignore = "needs the corpus"]
fn four_ratings_in_five_are_exactly_those_of_sudoku_explainer() {
    let lines = lines("rated.txt");
    let held_out = lines.iter().skip(1).step_by(2);
    let is_exact = |line: &&String| {
        Puzzle::new(grid(line)).unwrap().assess().rating.to_string() == line[81..].trim()
    };
    let (exact, total) = (held_out.clone().filter(is_exact).count(), held_out.len());
    println!("{exact} of {total} ratings are exact");
    assert!(5 * exact >= 4 * total);
}

/// A solve seldom comes to these, but at the start of a hard puzzle they are often there.
#[test]
#[ignore = "needs the corpus"]
fn rare_patterns_are_sound_wherever_they_are_found() {
    use Technique::*;
    let hardest = lines("hardest.txt");
    let hardest = hardest.iter().step_by(support::stride());
    let mut puzzles: Vec<Puzzle> = hardest
        .map(|line| Puzzle::new(grid(line)).unwrap())
        .collect();
    puzzles.extend(rated().into_iter().map(|(puzzle, _)| puzzle));
    for technique in [
        UniqueLoop,
        Medusa,
        AlignedPair,
        FrankenFish,
        Templates,
        MutantFish,
        Exocet,
    ] {
        let mut count = 0;
        for puzzle in &puzzles {
            for step in technique.find_all(&after_singles(puzzle)) {
                support::assert_sound(puzzle, &step);
                count += 1;
            }
        }
        println!("{}: {count} steps", technique.name());
        assert!(count > 0, "{}", technique.name());
    }
}

fn after_singles(puzzle: &Puzzle) -> Candidates {
    let mut position = Candidates::new(puzzle.givens());
    loop {
        let mut singles = Technique::HiddenSingle.find_all(&position);
        singles.extend(Technique::NakedSingle.find_all(&position));
        if singles.is_empty() {
            return position;
        }
        for (cell, digit) in singles.iter().filter_map(Step::placement) {
            position.place(cell, digit);
        }
    }
}

/// Each tenth of the puzzles is estimated with constants that are fitted to the other nine.
#[test]
#[ignore = "needs the corpus"]
fn effort_follows_the_times_that_people_take() {
    const FOLDS: usize = 10;
    let (mut terms, mut shipped, mut times, mut grades) = (vec![], vec![], vec![], vec![]);
    for line in lines("human-times.txt") {
        let (own, seconds) = ninefold::entry::effort_terms(&grid(&line));
        terms.push(own);
        shipped.push(f64::from(seconds));
        times.push(line.split(' ').nth(2).unwrap().parse::<f64>().unwrap());
        grades.push(Puzzle::new(grid(&line)).unwrap().assess().grade);
    }
    let fit_without = |fold| {
        let others = (0..times.len()).filter(|index| index % FOLDS != fold);
        fit_ratios(
            &others
                .map(|index| (terms[index], times[index]))
                .collect::<Vec<_>>(),
        )
    };
    let fits: Vec<[f64; 4]> = (0..FOLDS).map(fit_without).collect();
    let held_out: Vec<f64> = (0..times.len())
        .map(|index| dot(&terms[index], &fits[index % FOLDS]))
        .collect();
    let (validated, as_shipped) = (spearman(&held_out, &times), spearman(&shipped, &times));
    println!(
        "Spearman {validated:.4} cross-validated, {as_shipped:.4} as shipped; one fit: {:.2?}",
        fits[0]
    );
    assert!(validated >= 0.70 && as_shipped >= 0.70);

    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        let own = (0..times.len()).filter(|&index| grades[index] == grade);
        let (ours, theirs): (Vec<f64>, Vec<f64>) =
            own.map(|index| (shipped[index], times[index])).unzip();
        let mut ratios: Vec<f64> = theirs
            .iter()
            .zip(&ours)
            .map(|(time, estimate)| time / estimate)
            .collect();
        ratios.sort_by(f64::total_cmp);
        let (count, within, ratio) = (ours.len(), spearman(&ours, &theirs), ratios[ours.len() / 2]);
        println!(
            "{count} {grade:?}: Spearman {within:.2}, and people take {ratio:.2} of the estimate"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn techniques() {
    let lines = lines("techniques.txt");
    let mut misses = Vec::new();
    for line in &lines {
        let fields: Vec<&str> = line.split(':').collect();
        let technique = technique_for(fields[1]).unwrap_or_else(|| panic!("no technique: {line}"));
        if !passes(technique, &fields) {
            misses.push(format!("{} misses {line}", technique.name()));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
    assert_eq!(lines.len(), 742);
}

#[test]
#[ignore = "needs the corpus"]
#[cfg(feature = "cli")]
fn no_puzzle_is_dropped_in_silence() {
    // Each with how many grids are read, and how its first message starts.
    let files = [
        ("name-with-hash.csv", 4, ""),
        ("own-grids-alike.txt", 4, ""),
        ("id-and-81-columns.csv", 4, ""),
        (
            "spreadsheet-made-a-number.csv",
            2,
            "3: a spreadsheet has rounded",
        ),
        ("last-line-cut.txt", 2, "3: a puzzle has 81 cells"),
        ("hash-for-blanks.txt", 2, "2: cell 1 has “#”"),
        ("two-encodings.txt", 2, "3: this line is not UTF-8"),
        ("one-row-lost.txt", 299, "145: this grid has 8 rows"),
        ("answers-at-the-end.txt", 8, ""),
        ("solution-first.json", 8, ""),
        ("array-with-empty-slots.txt", 1, ""),
    ];
    assert_eq!(files.len(), lines("dropped/expected.tsv").len() - 1);
    for (name, count, message) in files {
        let mut solve = std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"));
        let output = solve
            .args(["solve", name])
            .current_dir(path("dropped"))
            .output()
            .unwrap();
        let [solutions, told] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(
            solutions.lines().map(str::len).collect::<Vec<_>>(),
            vec![81; count],
            "{name}: {told}"
        );
        assert_eq!(
            output.status.success(),
            message.is_empty(),
            "{name}: {told}"
        );
        assert!(
            told.trim_start_matches(&format!("ninefold: {name}:"))
                .starts_with(message),
            "{told}"
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
#[cfg(feature = "cli")]
fn formats() {
    let run = |command: &str, name: &str| {
        let output = std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"))
            .arg(command)
            .arg(path("formats").join(name))
            .output()
            .unwrap();
        assert!(
            output.status.success(),
            "{name}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    };
    for line in lines("formats/expected.tsv") {
        let name = line.split('\t').next().unwrap();
        let puzzles = run("convert", name);
        assert_eq!(
            format!("{name}\t{}\t{}", puzzles.lines().count(), &puzzles[..81]),
            line
        );
    }
    assert_eq!(run("solve", "simple_sudoku_clash.ss"), "none\n");
}

#[test]
#[ignore = "needs the corpus"]
#[cfg(feature = "cli")]
fn other_kinds_are_solved_soundly_and_ranked_like_their_publishers_levels() {
    let (mut finished, mut total) = (0, 0);
    for kind in ["diagonal", "windoku", "jigsaw"] {
        let (mut puzzles, mut levels) = (String::new(), Vec::new());
        for row in lines(&format!("kinds/{kind}.txt")) {
            let fields: Vec<&str> = row.split('\t').collect();
            let line = [kind, fields[0], fields[1]].join(":").replace(":-", "");
            finished += usize::from(support::plain_rules::is_finished_soundly(&line, fields[4]));
            levels.push(fields[3][..1].parse().unwrap());
            puzzles += &(line + "\n");
        }
        let seconds = |report: &str| {
            serde_json::from_str::<serde_json::Value>(report).unwrap()["seconds"]
                .as_f64()
                .unwrap()
        };
        let seconds = Vec::from_iter(
            support::command::run("rate --json", puzzles)
                .1
                .lines()
                .map(seconds),
        );
        let correlation = spearman(&seconds, &levels);
        println!("{kind}: rank correlation {correlation:.3}");
        assert!(correlation > 0.8, "{kind}");
        total += levels.len();
    }
    println!("logic finishes {finished} of {total}");
    assert!(100 * finished >= 98 * total);
}

#[test]
#[ignore = "needs the corpus"]
fn killers_are_solved_soundly() {
    let (rows, mut finished) = (lines("kinds/killer.txt"), 0);
    for row in &rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let (mut labels, mut sums) = (['.'; 81], Vec::new());
        let mut cages = Vec::from_iter(fields[2].split(';').map(|cage| {
            let (sum, cells) = cage.split_once(':').unwrap();
            (
                Vec::from_iter(cells.split(',').map(|cell| cell.parse::<usize>().unwrap())),
                sum,
            )
        }));
        cages.sort_by_key(|(cells, _)| cells.iter().min().copied());
        for ((cells, sum), label) in cages.into_iter().zip(('a'..='z').chain('A'..='Z')) {
            cells.iter().for_each(|&cell| labels[cell] = label);
            sums.push(sum);
        }
        let line = [
            "killer",
            fields[0],
            &String::from_iter(labels),
            &sums.join("-"),
        ]
        .join(":");
        finished += usize::from(support::plain_rules::is_finished_soundly(&line, fields[4]));
    }
    println!("logic finishes {finished} of {}", rows.len());
    assert!(finished >= 200);
}

#[test]
#[ignore = "needs the corpus"]
#[cfg(feature = "cli")]
fn other_apps_links() {
    use support::command::run;

    for row in lines("links/expected.tsv").iter().skip(1) {
        let [name, kind, givens, solution] = Vec::from_iter(row.split('\t'))[..4] else {
            panic!("{row}")
        };
        let text = std::fs::read_to_string(path("links").join(name)).unwrap();
        let (is_read, line, errors) = run("convert", &text);
        if let Some(rules) = kind.strip_prefix("other:") {
            let words = |rule| match rule {
                "drawn-rule" => "only drawn or described",
                "pencil-mark-puzzle" => "pencil-mark puzzle",
                "no-boxes" if errors.contains("7×7") => "7×7",
                "no-boxes" => "no box",
                rule => rule,
            };
            assert!(
                !is_read && rules.split(',').all(|rule| errors.contains(words(rule))),
                "{name}: {errors}"
            );
            continue;
        }
        // Tall boxes are regions to us.
        let kind = if name == "solo-3x2.txt" {
            "6x6+jigsaw"
        } else {
            kind
        };
        assert!(
            line.starts_with(format!("{kind}:{givens}").trim_start_matches("classic:")),
            "{name}: {line}{errors}"
        );
        assert_eq!(
            run("solve", &text).1.trim(),
            solution.replace('-', "multiple"),
            "{name}"
        );
        if let Some((_, entries)) = row.split_once("entries=").filter(|_| kind == "classic") {
            let marks = run("convert --to pencil-marks", &text).1;
            let mut cells = marks
                .split_whitespace()
                .filter(|word| word.starts_with(char::is_numeric))
                .zip(entries.chars());
            assert!(
                cells.all(|(marks, entry)| entry == '.' || marks == entry.to_string()),
                "{name}"
            );
        }
    }
}
