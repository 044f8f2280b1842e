//! Forms that people type, paste from a program, or get by mail.

use super::*;

/// The puzzle of `tests/fixtures/typed/`.
const TYPED: &str =
    "93.4.5..........17.84........6...93.....7.281...2.3....5....1.....7....5.915...2.";
const SPACES: &str = "1: the blanks seem to be spaces, which do not show each digit’s column; write a dot for each blank";

fn typed(name: &str) -> String {
    decoded(&fixture(&format!("../typed/{name}")))
}

fn found(text: &str) -> Found {
    read(text.as_bytes()).unwrap().remove(0).found.unwrap()
}

/// Each text is the puzzle alone, and takes nothing from a puzzle before or after it.
#[track_caller]
fn assert_read(texts: impl IntoIterator<Item = String>) {
    for text in texts {
        assert_eq!(entries(&text), [TYPED], "{text}");
        let among = format!(
            "{}\n{}\n\n{}",
            plain_rows(FIRST),
            text.trim_end_matches('\n'),
            plain_rows(SECOND)
        );
        assert_eq!(entries(&among), [FIRST, TYPED, SECOND], "{among}");
    }
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    assert_eq!(entries(text), [message], "{text}");
}

fn values(cells: &str, blank: &str, between: &str) -> String {
    let value = |cell| {
        if cell == '.' {
            blank.to_owned()
        } else {
            String::from(cell)
        }
    };
    cells.chars().map(value).collect::<Vec<_>>().join(between)
}

fn spaced(cells: &str) -> String {
    values(cells, ".", " ")
}

/// Nine lists in brackets, with `between` between them.
fn lists(givens: &str, blank: &str, between: &str) -> String {
    let lines = rows(givens, |_, cells| {
        format!("[{}]", values(cells, blank, ", "))
    });
    lines.trim_end().replace('\n', between)
}

fn wrap(text: &str, width: usize, start: &str) -> String {
    let line = |part| format!("{start}{}\n", str::from_utf8(part).unwrap());
    text.as_bytes().chunks(width).map(line).collect()
}

#[test]
fn every_sample_is_read_however_it_was_saved() {
    let names = "array_minus_one.txt array_none.txt end_of_sentence.txt indented.json numbered_rows.txt \
        question_marks.txt remark_after_last_row.txt spaces_for_blanks.txt wrapped_line.txt";
    for text in names.split(' ').map(typed) {
        assert_eq!(entries(text.replace('\n', "\n\n")), [TYPED], "{text}");
        let quoted = text.lines().map(|line| format!("> > {line}\n")).collect();
        assert_read([
            text.replace('\n', "\r\n"),
            format!("Hello,\n\n{text}\nBye"),
            quoted,
            text,
        ]);
    }
}

#[test]
fn open_sudoku_of_any_version_keeps_moves_apart_from_givens() {
    for name in ["v2_notes", "v4", "v5"] {
        let text = typed(&format!("{name}.opensudoku"));
        for text in [
            text.replace("&#10;", "&#xA;"),
            text.replace("&#10;", "\n"),
            text,
        ] {
            let found = found(&text);
            assert_eq!(found.givens.to_string(), TYPED);
            assert_eq!(
                found.position.unwrap().entries.to_string(),
                format!("{:.<81}", "..7")
            );
        }
    }
    let plain = format!(
        "<opensudoku2><game cells_data=\"{}\"/></opensudoku2>",
        TYPED.replace('.', "0")
    );
    assert_eq!(entries(plain), [TYPED]);
    let text = typed("v4.opensudoku");
    assert_refused(
        &text.replace("version: 4", "version: 6"),
        "2: this game is in version 6 of Open Sudoku’s format, and only versions 1 to 5 can be read",
    );
    assert_refused(
        &text.replace(";9|0|0|0|", ";"),
        "2: a puzzle has 81 cells, but this has 80",
    );
    assert_refused(
        &text.replace(";9|", ";9|0|0|0|9|"),
        "2: a puzzle has 81 cells, but this has 82",
    );
}

#[test]
fn digits_of_any_script_are_digits() {
    for zero in "٠۰०০๐၀០０𝟎𝟘𞥐🯰".chars() {
        let shift = |character: char| {
            let digit = character.to_digit(10);
            digit
                .and_then(|digit| char::from_u32(u32::from(zero) + digit))
                .unwrap_or(character)
        };
        let texts = [
            format!("\u{202b}{}\u{202c}", TYPED.replace('.', "0")),
            rows(TYPED, |_, cells| fields(cells, "،")),
            typed("numbered_rows.txt"),
        ];
        assert_read(texts.map(|text| text.chars().map(shift).collect()));
    }
    assert_refused(
        &TYPED.replacen('9', "²", 1),
        "1: cell 1 has “²”, which is neither a digit from 1 to 9 nor a blank",
    );
}

#[test]
fn arrays_are_read_whatever_code_stands_around_them() {
    for blank in [
        "0", "-1", "null", "None", "nil", "NaN", "\"\"", "' '", "'.'",
    ] {
        let (line, lines) = (lists(TYPED, blank, ", "), lists(TYPED, blank, ",\n  "));
        let flat = values(TYPED, blank, ", ");
        assert_read([
            format!("[{line}]"),
            format!("{{\"id\": 12, \"board\": [{line}], \"level\": [1, 2]}}"),
            format!("grid = np.array([{lines}])"),
            format!("const grid = [\n  {lines},\n];"),
            format!(
                "int g[9][9] = {{{}}};",
                lines.replace('[', "{").replace(']', "}")
            ),
            format!("let cells = vec![{flat}];"),
            format!("[\n{},\n]", values(TYPED, blank, ",\n")),
            format!(
                "[{}]",
                line.replace(", ", ",\n")
                    .replace('[', "[\n")
                    .replace(']', "\n]")
                    .replace("],\n[", "], [")
            ),
            format!(
                "g = [{}]",
                line.replacen("], ", "],\n", 1).replace("2, 8", "2,\n8")
            ),
        ]);
    }
    let strings = rows(TYPED, |_, cells| format!("\"{cells}\","));
    assert_read([
        format!("[{}]", lists(TYPED, "-1", "\n ").replace(',', "")),
        format!(
            "[{}]",
            lists(TYPED, "0", "\n ")
                .replace(',', ".")
                .replace(']', ".]")
        ),
        format!("rows = [{}]", strings.replace('\n', " ")),
        format!("rows = [{strings}]"),
        format!(
            "A = [{}];",
            rows(TYPED, |_, cells| values(cells, "0", " "))
                .trim_end()
                .replace('\n', "; ")
        ),
        format!(
            "EMPTY = [0, 0, 0, 0, 0, 0, 0, 0, 0]\ngrid = [{}]",
            lists(TYPED, "0", ", # row\n")
        ),
        rows(TYPED, |_, cells| values(cells, "NA", ",")),
        "   0 1 2 3 4 5 6 7 8\n".to_owned()
            + &rows(TYPED, |row, cells| {
                format!("{}  {}", row - 1, values(cells, "NaN", " "))
            }),
    ]);
}

#[test]
fn one_line_of_json_may_hold_many_puzzles_and_their_solutions() {
    let puzzle = crate::engine::grid::Puzzle::new(TYPED.parse().unwrap()).unwrap();
    let solution = Grid::from_fn(|cell| Some(puzzle.answer(cell))).to_string();
    let [typed, solution, first] = [TYPED, &solution, FIRST].map(|grid| lists(grid, "null", ","));
    let json =
        format!("[{{\"puzzle\":[{typed}],\"solution\":[{solution}]}},{{\"puzzle\":[{first}]}}]");
    assert_eq!(entries(&json), [TYPED, FIRST]);
    assert_eq!(
        entries(json.replace(',', ",\n").replace('[', "[\n")),
        [TYPED, FIRST]
    );
}

#[test]
fn a_faulty_array_is_named() {
    let line = format!("g = [{}]", lists(TYPED, "None", ", "));
    let short = "row 1 has 8 cells instead of 9, which makes 80 in all instead of 81";
    assert_refused(&line.replacen("9, ", "", 1), &format!("1: {short}"));
    assert_refused(
        &typed("indented.json").replacen("9,", "", 1),
        &format!("3: {short}"),
    );
    assert_refused(
        &line.replacen('9', "19", 1),
        "1: row 1 has “19”, which is neither a digit from 1 to 9 nor a blank",
    );
    assert_refused(
        &format!("g = [{}]", values(&TYPED[1..], "-1", ",\n")),
        "1: a puzzle has 81 cells, but this has 80",
    );
}

#[test]
fn a_wrapped_line_is_one_puzzle() {
    for width in 18..81 {
        assert_read([
            wrap(TYPED, width, ""),
            wrap(&TYPED.replace('.', "0"), width, "> "),
        ]);
        let two = wrap(TYPED, width, "") + "\n" + &wrap(FIRST, width, "");
        assert_eq!(entries(&two), [TYPED, FIRST], "{two}");
    }
    assert_read([
        wrap(&format!("Have a go at {TYPED}. It is hard!"), 60, ""),
        wrap(&format!("https://example.org/#p={TYPED}"), 72, ""),
        wrap(&spaced(TYPED), 72, ""),
    ]);
    assert_eq!(
        entries(wrap(TYPED, 72, "") + &wrap(FIRST, 72, "")),
        [TYPED, FIRST]
    );
    assert_refused(
        &wrap(&TYPED[1..], 72, ""),
        "1: a puzzle has 81 cells, but this has 80",
    );
}

#[test]
fn a_short_puzzle_borrows_no_cells_from_what_follows() {
    let length = |cells| format!("1: a puzzle has 81 cells, but this has {cells}");
    assert_eq!(
        entries(format!("{}\n2\n{FIRST}", &TYPED[1..])),
        [&length(80), FIRST]
    );
    assert_eq!(
        entries(format!("{}\n{}", &TYPED[9..], plain_rows(FIRST))),
        [&length(72), FIRST]
    );
    assert_refused(&format!("{}\n---------", &TYPED[9..]), &length(72));
    assert_eq!(
        entries(format!("{}{}\n2", &TYPED[..30], &TYPED[31..]))[0],
        length(80)
    );
    let abreast = rows(TYPED, |_, cells| cells.repeat(3));
    assert!(
        read(abreast.as_bytes())
            .unwrap()
            .iter()
            .all(|entry| entry.found.is_err())
    );
}

#[test]
fn punctuation_after_a_puzzle_is_no_cell() {
    let marks = TYPED.replace('.', "?");
    assert_read([
        format!("Try {TYPED}. Good luck."),
        format!("Look at number 12: {TYPED}..."),
        format!("{}.", TYPED.replace('.', "x")),
        format!("**{TYPED}**"),
        format!("Can you do {marks}?"),
        format!("{marks}."),
        marks,
    ]);
    let long = "1: a puzzle has 81 cells, but this has 82";
    assert_refused(&format!("{TYPED}."), long);
    assert_refused(&format!("Puzzle 12: {TYPED}."), long);
    assert_refused(
        &format!("Have a go at {}.{}", &TYPED[..30], &TYPED[30..]),
        long,
    );
}

#[test]
fn a_question_mark_among_other_blanks_is_an_unread_digit() {
    let unread = TYPED.replacen('4', "?", 1);
    assert_refused(
        &plain_rows(&unread),
        "1: row 1 has “?”, which is neither a digit from 1 to 9 nor a blank",
    );
    for text in [spaced(&unread), unread] {
        assert_refused(
            &text,
            "1: cell 4 has “?”, which is neither a digit from 1 to 9 nor a blank",
        );
    }
}

#[test]
fn a_rows_number_is_no_cell() {
    for label in ["N. ", "N.", "N) ", "(N) ", "N: ", "N - ", "N | ", "Row N. "] {
        let numbered = |cells: fn(&str) -> String| {
            rows(TYPED, |row, line| {
                label.replace('N', &row.to_string()) + &cells(line)
            })
        };
        let plain = numbered(str::to_owned);
        assert_read([plain.replace("..\n", "..\n\n"), plain, numbered(spaced)]);
    }
    assert_read([rows(TYPED, |row, cells| {
        format!("{}. {cells}", char::from(b'@' + row as u8))
    })]);
    let text = typed("numbered_rows.txt");
    for text in [text.replace('.', ")"), text] {
        assert_refused(
            &text.replace("0840", "084"),
            "3: row 3 has 8 cells instead of 9, which makes 80 in all instead of 81",
        );
        assert_refused(
            &text[13..],
            "1: this grid has 8 rows instead of 9, which makes 72 cells instead of 81",
        );
    }
}

#[test]
fn a_remark_may_stand_beside_any_row() {
    for marked in [1..=1, 5..=5, 9..=9, 3..=4, 1..=9] {
        let beside = |row: fn(&str) -> String, text: &str| {
            rows(TYPED, |number, cells| {
                row(cells) + if marked.contains(&number) { text } else { "" }
            })
        };
        for text in [
            "   ED=2.6/1.2/1.2",
            "  2.6",
            " <- stuck here",
            " (hard)",
            " - r5c3 is 7",
            "   3 stars",
            "\tSE 7.1",
            " ←",
        ] {
            assert_read([beside(str::to_owned, text), beside(spaced, text)]);
        }
        assert_read([beside(|cells| fields(cells, ","), ",hard")]);
    }
    assert_read([
        format!("Puzzle: {}", plain_rows(TYPED)),
        rows(TYPED, |row, cells| {
            fields(cells, ";") + if row == 2 { ";hard" } else { ";" }
        }),
        typed("spaces_for_blanks.txt").replace("1 7 |", "1 7 | stuck"),
    ]);
    let short = plain_rows(TYPED).replace("....17", "...17   3 stars");
    assert_refused(
        &short,
        "2: row 2 has 8 cells instead of 9, which makes 80 in all instead of 81",
    );
}

#[test]
fn a_title_with_nine_figures_is_no_row() {
    for title in [
        "104729355 Hard",
        "Seed: 104729355",
        "25.12.2026 Daily",
        "20261225 daily",
    ] {
        let banded = rows(TYPED, |row, cells| {
            cells.to_owned() + if row % 3 == 0 { "\n" } else { "" }
        });
        assert_read([
            format!("{title}\n{banded}"),
            format!("{}{title}", plain_rows(TYPED)),
        ]);
        assert_eq!(
            entries(format!("{title}\n{}", plain_rows(TYPED)).repeat(9)),
            [TYPED; 9]
        );
    }
}

#[test]
fn a_row_beside_text_is_a_title_only_where_that_leaves_no_doubt() {
    let text = format!("104729355 Hard\nNo. 12345678\n{}", plain_rows(TYPED));
    assert_eq!(entries(text), [TYPED]);
    let remarked = plain_rows(TYPED).replace("17\n", "17 stuck here\n");
    assert_refused(
        &format!("104729355 Hard\n{remarked}"),
        "1: this grid has 10 rows instead of 9, which makes 90 cells instead of 81",
    );
}

#[test]
fn spaces_are_blanks_where_the_digits_line_up() {
    let boxed = |cells: &str, within: &str, between: &str| {
        [0, 3, 6]
            .map(|at| values(&cells[at..at + 3], " ", within))
            .join(between)
    };
    for (within, between) in [
        ("", "|"),
        ("", " | "),
        (" ", "|"),
        (" ", " | "),
        ("  ", " | "),
        ("", ""),
        ("", " "),
        (" ", " "),
        (" ", "   "),
    ] {
        let text = |indent: &str| {
            rows(TYPED, |_, cells| {
                indent.to_owned() + boxed(cells, within, between).trim_end()
            })
        };
        assert_read([text(""), text("    ")]);
    }
    let framed = typed("spaces_for_blanks.txt");
    assert_read([
        TYPED.replace('.', " "),
        framed.replace('|', "│").replace('-', "─"),
    ]);
    let emptied = format!("{}{}{}", &TYPED[..9], ".".repeat(9), &TYPED[18..]);
    assert_eq!(entries(framed.replace("1 7", "   ")), [emptied]);
}

#[test]
fn spaces_that_do_not_line_up_are_refused() {
    let squeeze = |text: &str| -> String {
        let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        text.lines().map(line).collect()
    };
    let (framed, bare) = (
        typed("spaces_for_blanks.txt"),
        rows(TYPED, |_, cells| values(cells, " ", " ")),
    );
    assert_refused(&squeeze(&bare), SPACES);
    assert_refused(&bare.replacen("9 3", "9  3", 1), SPACES);
    assert_refused(&squeeze(&framed), &SPACES.replacen('1', "2", 1));
    assert_refused(
        &framed.replace("|   8 4 |", "|  8 4 |"),
        &SPACES.replacen('1', "4", 1),
    );
}

#[test]
fn the_markers_of_a_step_change_no_pencil_mark() {
    let plain = decoded(&fixture("pencil_marks.txt"));
    let marked = plain
        .replace(" 45 ", "*45 ")
        .replace("| 579 ", "| #579")
        .replace(" 2379 ", " #2379")
        .replace(" 1479 ", " 14-79")
        .replace(" 5 ", " *5")
        .replace(" 256 ", " A256")
        .replace(" 236 ", " 236*");
    for text in [marked.replace("\n| ", "\n").replace('|', ""), marked] {
        assert_eq!(entries(&text).len(), 1, "{text}");
        assert_eq!(found(&text), found(&plain), "{text}");
    }
    // Here the same characters are blanks.
    let grouped = wrap(SECOND, 3, "").replace('\n', " ");
    let dense = format!(".12 3.4 .56 .78 9.1 .23 4.5 {}", &grouped[28..]);
    for blank in ["-", "*"] {
        assert_eq!(entries(dense.replace('.', blank)), [dense.replace(' ', "")]);
    }
}

#[test]
fn column_numbers_below_a_grid_never_take_the_place_of_its_empty_row() {
    let rows = plain_rows(&format!(".........{}", &TYPED[9..]));
    for footer in ["123456789", "[1, 2, 3, 4, 5, 6, 7, 8, 9]"] {
        assert_refused(
            &format!("{rows}{footer}"),
            "1: this grid has 10 rows instead of 9, which makes 90 cells instead of 81",
        );
    }
}
