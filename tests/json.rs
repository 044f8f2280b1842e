//! `--json`, as a program reads it.

#![cfg(feature = "cli")]

#[path = "support/command.rs"]
mod command;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use command::run;
use serde_json::{Value, json};

const WIKIPEDIA: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn json_has_an_object_for_each_entry_and_a_bad_one_too() {
    let input = format!("{WIKIPEDIA}\n{}\n\n{:.<81}\n", &WIKIPEDIA[1..], "1");
    for (command, key) in [
        ("solve", "solution"),
        ("explain", "steps"),
        ("rate", "minimal"),
    ] {
        let (is_ok, output, told) = run(&format!("{command} --json"), &input);
        let objects = objects(&output);
        assert!(!is_ok && told.contains(":2: "), "{told}");
        assert_eq!(
            Vec::from_iter(objects.iter().map(|object| &object["line"])),
            [1, 2, 4]
        );
        assert!(
            objects[0]["puzzle"] == WIKIPEDIA
                && !objects[0][key].is_null()
                && objects[0].get("error").is_none()
        );
        assert_eq!(
            objects[1],
            json!({"line": 2, "error": "a puzzle has 81 cells, but this has 80"})
        );
        assert!(
            objects[2]["error"] == "it has more than one solution" && objects[2][key].is_null()
        );
    }
}

#[test]
fn a_program_on_a_pipe_gets_the_object_of_a_bad_row_at_once() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_ninefold"))
        .args(["solve", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut input, output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()),
    );
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        output
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    for (number, row) in (1..).zip([
        &WIKIPEDIA[1..],
        WIKIPEDIA,
        &WIKIPEDIA.replace('7', "z"),
        &format!("{WIKIPEDIA}1"),
        &WIKIPEDIA[..60],
        "NA",
        "123456789",
        "hello",
        "1,2,3",
        r#"{"a":1}"#,
        "-",
        "\"\"",
    ]) {
        writeln!(input, "{row}").unwrap();
        let answer = answers
            .recv_timeout(Duration::from_secs(20))
            .unwrap_or_else(|_| panic!("no answer to {row}"));
        assert_eq!(objects(&answer)[0]["line"], number);
    }
    drop(input);
    child.wait().unwrap();
}

#[test]
fn the_steps_in_json_fill_the_solution_and_say_what_the_text_does() {
    let puzzle = run("generate --grade hard --seed 1", "").1;
    let (steps, text) = (
        objects(&run("explain --json", &puzzle).1).remove(0)["steps"].take(),
        run("explain", &puzzle).1,
    );
    let (solution, mut board, mut eliminations) =
        (run("solve", &puzzle).1.into_bytes(), puzzle.into_bytes(), 0);
    let read = |at: &Value| {
        let [row, column, digit] = [&at["cell"][0], &at["cell"][1], &at["digit"]]
            .map(|number| number.as_u64().unwrap() as usize);
        (9 * row + column - 10, b'0' + digit as u8)
    };
    for step in steps.as_array().unwrap() {
        assert!(text.contains(&format!(
            "{}: {}\n",
            step["technique"].as_str().unwrap(),
            step["sentence"].as_str().unwrap()
        )));
        assert!(!step["cells"].as_array().unwrap().is_empty(), "{step}");
        for (cell, digit) in step["eliminations"].as_array().unwrap().iter().map(read) {
            assert_ne!(solution[cell], digit);
            eliminations += 1;
        }
        if step["placement"].is_object() {
            let (cell, digit) = read(&step["placement"]);
            board[cell] = digit;
        }
    }
    assert!(board == solution && eliminations > 0);
}

#[test]
fn in_json_a_word_among_puzzles_is_a_bad_row_but_a_title_is_not() {
    let lines = |rows: &[&str]| {
        let objects = objects(&run("solve --json", rows.join("\n")).1);
        Vec::from_iter(
            objects
                .iter()
                .map(|object| (object["line"].as_u64().unwrap(), object["error"].is_null())),
        )
    };
    let (start, end) = WIKIPEDIA.split_at(40);
    let list = lines(&[
        WIKIPEDIA,
        "NA",
        "# a comment",
        "12345",
        start,
        &format!("{:5<41}", ""),
        WIKIPEDIA,
    ]);
    assert_eq!(
        list,
        [
            (1, true),
            (2, false),
            (4, false),
            (5, false),
            (6, false),
            (7, true)
        ]
    );
    assert_eq!(
        lines(&["Puzzle 1", WIKIPEDIA, "Puzzle 2", WIKIPEDIA]),
        [(2, true), (4, true)]
    );
    assert_eq!(lines(&[start, end, start, end]), [(1, true), (3, true)]);
    assert_eq!(lines(&["puzzle", "NA", WIKIPEDIA]), [(2, false), (3, true)]);
    assert_eq!(
        lines(&["id,puzzle", "1,NA", &format!("2,{WIKIPEDIA}")]),
        [(2, false), (3, true)]
    );
    let (row, solution) = (format!("{WIKIPEDIA},1.5"), run("solve", WIKIPEDIA).1);
    assert_eq!(
        lines(&["puzzle,r", r#""",1.5"#, &row, ",1.5", &row]),
        [(2, false), (3, true), (4, false), (5, true)]
    );
    assert_eq!(
        lines(&["puzzle,solution", &format!("NA,{solution}")]),
        [(2, false)]
    );
    assert!(!run("solve", format!("NA,{solution}")).0);
    assert_eq!(lines(&[WIKIPEDIA, start, end]), [(1, true), (2, true)]);
    assert_eq!(
        lines(&[start, &format!("{:5<41}", "")]),
        [(1, false), (2, false)]
    );
    for header in ["x", "\"x\"", r#""","x""#] {
        assert_eq!(lines(&[header, WIKIPEDIA]), [(2, true)], "{header}");
    }
    for (columns, cells) in [
        ("", ""),
        ("name,", "Ann,"),
        (&"a,".repeat(9), &"q,".repeat(9)),
    ] {
        for bad in ["oops", "NA", "53007"] {
            let rows = [
                format!("{columns}puzzle"),
                format!("{cells}{bad}"),
                format!("{cells}{WIKIPEDIA}"),
            ];
            assert_eq!(
                lines(&rows.each_ref().map(String::as_str)),
                [(2, false), (3, true)],
                "{rows:?}"
            );
        }
    }
    assert_eq!(lines(&["Sudoku", "Puzzle 1", WIKIPEDIA]), [(3, true)]);
    for row in ["-", ",", "\"\"", "................"] {
        assert_eq!(
            lines(&["null", WIKIPEDIA, row, WIKIPEDIA, "]"]),
            [(1, false), (2, true), (3, false), (4, true)],
            "{row}"
        );
    }
}

#[test]
fn each_record_of_a_table_with_solutions_is_one_entry() {
    let solution = run("solve", WIKIPEDIA).1.trim().to_owned();
    let mistyped = WIKIPEDIA.replacen('5', "1", 1);
    let tables = [
        ("id,puzzle,solution\n", "7,P,S", ""),
        (",solution,quizzes\n", "7,S,P", ""),
        ("\"puzzle\" \"solution\"\n", "\"7\" P \"S\"", "NA"),
        ("| id | puzzle |\n|---|---|\n", "| 7 | P |", "NA"),
        ("id,puzzle\n", "7,P", "NA"),
        ("", r#"{"id": 7, "puzzle": P, "solution": "S"}"#, "null"),
        ("", r#"{"id": 7, "puzzle": P}"#, "null"),
        ("", r#"{"quizzes":P,"solutions":"S"}"#, "null"),
    ];
    for (header, record, missing) in tables {
        let quote = if header.is_empty() { "\"" } else { "" };
        let quoted = |cells: &str| format!("{quote}{cells}{quote}");
        let row = |puzzle: &str| record.replace('S', &solution).replace('P', puzzle) + "\n";
        let good = row(&quoted(WIKIPEDIA));
        for bad in [missing, &quoted(&mistyped), &quoted(&WIKIPEDIA[..8])].map(row) {
            let table = [header, &bad, &good, &bad, &good, &bad].concat();
            let answers = objects(&run("solve --json", &table).1);
            let solved = Vec::from_iter(answers.iter().map(|object| object["error"].is_null()));
            assert_eq!(solved, [false, true, false, true, false], "{table}");
            let (_, counts, told) = run("count", &table);
            assert_eq!(counts.lines().count() + told.lines().count(), 5, "{table}");
        }
    }
}

#[test]
fn a_row_that_is_broken_in_two_or_cut_has_one_object() {
    let split = format!("{} {}", &WIKIPEDIA[..40], &WIKIPEDIA[41..]);
    let cut = |end| {
        format!(
            r#"{{"puzzle": "{}"#,
            &format!(r#"{WIKIPEDIA}", "id"#)[..end]
        )
    };
    for (row, cause) in [(split, "cell 41"), (cut(40), "stops"), (cut(86), "stops")] {
        let answers = objects(&run("solve --json", &row).1);
        assert!(
            answers.len() == 1 && answers[0]["error"].to_string().contains(cause),
            "{answers:?}"
        );
    }
}

#[test]
fn with_no_header_a_solution_is_not_taken_for_the_first_puzzle() {
    let solution = run("solve", WIKIPEDIA).1;
    for before in [",", "1,,", "\"\",", "058629000,"] {
        let answers = objects(&run("solve --json", [before, &solution].concat()).1);
        assert!(
            answers.len() == 1 && answers[0]["error"].is_string(),
            "{before}"
        );
    }
    assert!(run("solve --json", format!("1,{solution}")).0);
}

#[test]
fn sound_files_gain_no_errors() {
    let solution = run("solve", WIKIPEDIA).1.trim().to_owned();
    let record = json!({"id": 1, "puzzle": WIKIPEDIA, "solution": solution});
    let rows = (1..).zip(
        WIKIPEDIA
            .replace('.', "0")
            .as_bytes()
            .chunks(9)
            .map(<[u8]>::to_vec)
            .collect::<Vec<_>>(),
    );
    let rows = rows.map(|(name, row)| {
        format!(
            "\"{name}\"{}\n",
            String::from_iter(row.iter().flat_map(|&cell| [',', char::from(cell)]))
        )
    });
    let header = String::from_iter((1..=9).map(|column| format!(",\"V{column}\"")));
    for (file, count) in [
        (format!("0,1\n{WIKIPEDIA},{solution}\n"), 1),
        (
            format!("puzzle,solution\n{WIKIPEDIA},0{}\n", &solution[1..]),
            1,
        ),
        (serde_json::to_string_pretty(&[&record; 3]).unwrap(), 3),
        (
            format!("Monday, 1 May\n{WIKIPEDIA}\nTuesday, 2 May\n{WIKIPEDIA}\n"),
            2,
        ),
        (format!("\"\"{header}\n{}", String::from_iter(rows)), 1),
    ] {
        let (is_ok, answers, told) = run("solve --json", &file);
        assert!(is_ok && answers.lines().count() == count, "{file}{told}");
    }
}
