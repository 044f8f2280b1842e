//! The books of `ninefold sheets`.
#![cfg(feature = "cli")]

#[path = "../support/command.rs"]
mod command;
mod read_back;

use command::run;

fn file(name: &str) -> String {
    format!("{}/{name}.pdf", env!("CARGO_TARGET_TMPDIR"))
}

fn generate(order: &str) -> String {
    run(&format!("generate --seed 1 {order}"), "").1
}

#[test]
fn what_cannot_be_printed_is_named() {
    let (puzzle, output) = (
        generate("--grade easy"),
        format!("--output {}", file("faults")),
    );
    for (flags, input, reason) in [
        (
            output.clone(),
            format!("{:.<81}\n{puzzle}", "11"),
            "standard input:1: left out, as it has no solution",
        ),
        (output.clone(), ".".repeat(81), "no book was written"),
        (
            format!("{output} --title \u{10fffd}"),
            puzzle.clone(),
            "no installed font can draw",
        ),
        (
            format!("{output} --title {}", "a".repeat(61)),
            puzzle.clone(),
            "a title may have 60",
        ),
        (
            format!("{output} --per-page 3"),
            puzzle.clone(),
            "1, 2, 4, 6",
        ),
        (
            format!("{output} --qr-codes example.org"),
            puzzle.clone(),
            "an address like",
        ),
        (
            "--output absent/book.pdf".to_owned(),
            puzzle.clone(),
            "absent/book.pdf: ",
        ),
    ] {
        let (is_ok, _, told) = run(&format!("sheets {flags}"), input);
        assert!(!is_ok && told.contains(reason), "{told}");
    }
}
