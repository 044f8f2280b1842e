//! Texts that come in pieces, and are too long to hold.

use std::cell::Cell as Counter;
use std::io::{self, BufReader, Read};

use super::*;
use crate::engine::generate::first_puzzle;

fn many(count: u64) -> Vec<String> {
    (0..count)
        .map(|seed| first_puzzle(seed).unwrap().givens().to_string())
        .collect()
}

/// The ways to write a grid so that no text parts it from the next.
fn runs_of_rows() -> [fn(&str) -> String; 7] {
    [
        plain_rows,
        |givens| plain_rows(givens) + "\n",
        |givens| plain_rows(givens).replace('\n', "\n\n"),
        |givens| {
            rows(givens, |row, cells| {
                cells.to_owned() + if row % 3 == 0 { "\n" } else { "" }
            })
        },
        |givens| rows(givens, |_, cells| fields(cells, ",")) + ",,,,,,,,\n",
        |givens| "17\n".to_owned() + &plain_rows(givens),
        |givens| {
            rows(givens, |row, cells| {
                cells.to_owned() + if row % 3 == 0 { "\n---------" } else { "" }
            })
        },
    ]
}

/// Gives one text at each read, as a pipe may.
struct Pipe<I>(I);

impl<I: Iterator<Item = String>> Read for Pipe<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.next().unwrap_or_default().as_bytes().read(buffer)
    }
}

#[test]
fn a_line_is_given_before_the_next_is_asked_for() {
    for line in [
        format!("{FIRST}\n"),
        format!("7,{FIRST},easy\r\n"),
        format!("{FIRST} # hard :(\n"),
        format!("{FIRST} (easy\n"),
    ] {
        let asked = Counter::new(0);
        let mut chunks = BufReader::new(Pipe(
            std::iter::repeat(line).inspect(|_| asked.set(asked.get() + 1)),
        ));
        for (given, entry) in (1..=3).zip(Reader::new(&mut chunks)) {
            assert_eq!((entry.unwrap().line, asked.get()), (given, given));
        }
    }
}

#[test]
fn an_endless_text_is_never_far_ahead_of_its_entries() {
    let xml: fn(&str) -> String = |givens| format!("<game data=\"{givens}\"/>\n");
    let puzzles = many(7);
    for (opening, write) in runs_of_rows()
        .map(|write| ("", write))
        .into_iter()
        .chain([("<opensudoku>", xml)])
    {
        let asked = Counter::new(0);
        let texts = puzzles
            .iter()
            .cycle()
            .map(|givens| write(givens))
            .inspect(|_| asked.set(asked.get() + 1));
        let mut chunks = BufReader::new(Pipe(std::iter::once(format!("{opening}\n")).chain(texts)));
        for (given, entry) in (0..1000).zip(Reader::new(&mut chunks)) {
            assert_eq!(
                entry.unwrap().found.unwrap().givens.to_string(),
                puzzles[given % 7]
            );
            assert!(asked.get() < given + 130, "{}", write(FIRST));
        }
    }
}

#[test]
fn a_run_of_any_length_gives_every_grid() {
    let puzzles = many(345);
    for write in runs_of_rows() {
        for count in [9, 10, 109, 110, 119, 120, 121, 345] {
            let text: String = puzzles[..count]
                .iter()
                .map(|givens| write(givens))
                .collect();
            assert_eq!(entries(text), puzzles[..count], "{}", write(FIRST));
        }
    }
}

#[test]
fn a_lost_row_costs_one_grid_of_a_long_run() {
    let mut puzzles = many(400);
    let text: String = puzzles.iter().map(|givens| plain_rows(givens)).collect();
    for row in [50, 980, 989, 990, 3599] {
        let found = entries([&text[..10 * row], &text[10 * row + 10..]].concat());
        let flaw = format!(
            "{}: this grid has 8 rows instead of 9, which makes 72 cells instead of 81",
            row / 9 * 9 + 1
        );
        let lost = std::mem::replace(&mut puzzles[row / 9], flaw);
        assert_eq!(found, puzzles);
        puzzles[row / 9] = lost;
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_bare_line_reads_as_any_other(line in r"[0-9.]{81}|[0.]{81}|\.{81}") {
        prop_assume!(line.contains(char::is_numeric) || line == ".".repeat(81));
        prop_assert_eq!(list(&format!("{line} ")), list(&line));
    }
}
