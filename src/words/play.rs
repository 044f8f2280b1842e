//! What the page says about a game.

use super::{cell, count, duration, list, sentence, unit};
use crate::engine::grid::{Cell, Digit, DigitSet, Unit};
use crate::game::{
    Category, Colour, Event, Game, MISTAKE_LIMIT, NoRecord, Origin, Refusal, Rules, Status,
    StoreError, Trouble,
};

/// A cell's accessible name. Scripts and assistive technology rely on how it starts.
pub fn described_cell(at: Cell, digit: Option<Digit>, remark: &str, notes: DigitSet) -> String {
    let figure = |number: usize| char::from(b'1' + number as u8);
    // This runs for every cell at every move, and `format!` is several times slower.
    let mut name = String::from("Row ");
    name.push(figure(at.row()));
    name += ", column ";
    name.push(figure(at.column()));
    name += ": ";
    match digit {
        Some(digit) => name.push(digit.to_char()),
        None => name += "empty",
    }
    name += remark;
    add_digits(
        &mut name,
        ", notes",
        if digit.is_some() {
            DigitSet::EMPTY
        } else {
            notes
        },
    );
    name
}

fn add_digits(text: &mut String, label: &str, digits: DigitSet) {
    if !digits.is_empty() {
        *text += label;
        text.extend(digits.iter().flat_map(|digit| [' ', digit.to_char()]));
    }
}

pub fn cell_name(at: Cell, game: &Game) -> String {
    let (digit, square) = (game.digit(at), game.square(at));
    let remark = match (game.is_given(at), game.shows_wrong(at)) {
        (true, _) => ", given",
        (_, true) => ", wrong",
        _ => "",
    };
    let mut name = described_cell(at, digit, remark, square.notes);
    if digit.is_none() {
        add_digits(&mut name, ", centre", square.centre);
        let tinted = square
            .candidates()
            .iter()
            .filter_map(|digit| Some((digit, square.tint(digit)?)));
        name.extend(tinted.map(|(digit, tint)| format!(", {digit} in {}", colour(Some(tint)))));
    }
    name.extend(
        square
            .colour
            .map(|paint| format!(", {} cell", colour(Some(paint)))),
    );
    name
}

pub fn colour(colour: Option<Colour>) -> &'static str {
    const NAMES: [&str; 6] = ["orange", "blue", "green", "yellow", "purple", "grey"];
    colour.map_or("no colour", |colour| {
        NAMES[usize::from(colour.number() - 1)]
    })
}

/// "Expert", or "Expert, 25 clues" for a custom puzzle with records of its own.
pub fn category(category: Category) -> String {
    let grade = category.grade.name();
    category.clues.map_or_else(
        || grade.to_owned(),
        |clues| format!("{grade}, {clues} clues"),
    )
}

pub fn game_title(game: &Game) -> String {
    let kind = if matches!(game.origin(), Origin::Daily(_)) {
        "Daily "
    } else {
        ""
    };
    [kind, &category(game.category())].concat()
}

fn cells_to_fill(game: &Game) -> String {
    count(81 - game.board().clue_count(), "cell") + " to fill"
}

pub fn game_opened(game: &Game) -> String {
    format!(
        "{} puzzle, {}.",
        category(game.category()),
        cells_to_fill(game)
    )
}

/// "Hard solved in 4:07, with 1 mistake and 0 hints."
pub fn game_result(game: &Game) -> String {
    let run = game.run();
    format!(
        "{} solved in {}{}, with {} and {}.",
        category(game.category()),
        duration(run.elapsed_ms / 1000),
        if run.rules == Rules::Strict {
            ""
        } else {
            " (relaxed)"
        },
        count(run.mistakes as usize, "mistake"),
        count(run.hints as usize, "hint")
    )
}

/// What the status bar and the keypad show, for someone who cannot see them.
pub fn game_status(game: &Game) -> String {
    let run = game.run();
    let limits = game.hints_left().map_or_else(
        || "Relaxed".to_owned(),
        |left| {
            format!(
                "{} of {MISTAKE_LIMIT}. {} left",
                count(run.mistakes as usize, "mistake"),
                count(left as usize, "hint")
            )
        },
    );
    format!(
        "{} {limits}. {} played.",
        game_opened(game),
        count((run.elapsed_ms / 60_000) as usize, "minute")
    )
}

/// A unit's cells in order, and then the digits that it lacks.
pub fn unit_reading(whole: Unit, game: &Game) -> String {
    let mut missing = DigitSet::ALL;
    let mut text = unit(whole) + ":";
    for at in whole.cells().iter() {
        match game.digit(at) {
            Some(digit) if game.shows_wrong(at) => text += &format!(" {digit} wrong,"),
            Some(digit) => {
                missing = missing.without(digit);
                text += &format!(" {digit},");
            }
            None => text += " empty,",
        }
    }
    text.pop();
    let missing = if missing.is_empty() {
        "nothing".to_owned()
    } else {
        list(missing.iter(), "and")
    };
    sentence(&format!("{text}. Missing {missing}"))
}

pub fn event(event: Event, game: &Game) -> String {
    let run = game.run();
    let text = match event {
        Event::Entered(at, digit) | Event::Revealed(at, digit) => {
            format!("{digit} in {}", cell(at))
        }
        Event::Mistake(_, digit) if run.rules != Rules::Strict => format!("{digit} is wrong there"),
        Event::Mistake(_, digit) => format!(
            "{digit} is wrong there. Mistake {} of {MISTAKE_LIMIT}",
            run.mistakes
        ),
        Event::NoteAdded(digit) => format!("note {digit} added"),
        Event::NoteRemoved(digit) => format!("note {digit} removed"),
        Event::Painted(paint) => colour(paint).to_owned(),
        Event::Tinted(digit, tint) => format!("{digit} in {}", colour(tint)),
        Event::NotesFilled => "all candidates filled in".to_owned(),
        Event::Erased => "erased".to_owned(),
        Event::Undone(at) => format!("undone. {}", cell_name(at, game)),
        Event::Redone(at) => format!("redone. {}", cell_name(at, game)),
        Event::Nudged => "nudge".to_owned(),
        Event::Checked => match game.shown_wrong() {
            wrong if wrong.is_empty() => "no wrong digits".to_owned(),
            wrong if wrong.len() > 3 => count(wrong.len(), "wrong digit"),
            wrong => format!(
                "{}: {}",
                count(wrong.len(), "wrong digit"),
                list(wrong.iter().map(cell), "and")
            ),
        },
        Event::Rewound(_, moves) => format!(
            "back {} to your last correct position",
            count(moves, "move")
        ),
        Event::RulesChanged if run.rules == Rules::Strict => {
            "three mistakes end this game".to_owned()
        }
        Event::RulesChanged => "relaxed play: no limits, and no best time".to_owned(),
        Event::Paused => "paused".to_owned(),
        Event::Resumed => "resumed".to_owned(),
        Event::Restarted => "restarted".to_owned(),
        Event::SolutionSeen => "the solution is showing".to_owned(),
    };
    let ending = match (game.status(), event) {
        (_, Event::SolutionSeen) => String::new(),
        (Status::Won, _) => " Puzzle solved.".to_owned(),
        (Status::Lost, _) => " Game over.".to_owned(),
        (_, Event::Entered(..)) if is_full_but_unsolved(game) => {
            " The board is full, but not right.".to_owned()
        }
        (_, Event::Entered(at, _)) => match &game.complete_units(at)[..] {
            [] => String::new(),
            done => format!(
                " {}",
                sentence(&(list(done.iter().copied().map(unit), "and") + " complete"))
            ),
        },
        _ => String::new(),
    };
    sentence(&text) + &ending
}

pub fn is_full_but_unsolved(game: &Game) -> bool {
    game.board().clue_count() == 81 && !game.is_over()
}

/// Empty where the refusal speaks for itself.
pub const fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Over | Refusal::Paused | Refusal::NoChange => "",
        Refusal::Given => "That cell is a given, and cannot change.",
        Refusal::Filled => "Notes go in empty cells.",
        Refusal::NotNoted => "Write that note first, then colour it.",
        Refusal::NothingWrong => "Every digit on the board is correct.",
        Refusal::NotRelaxed => "That belongs to relaxed play, which is in Settings.",
        Refusal::NothingToUndo => "Nothing to undo.",
        Refusal::NothingToRedo => "Nothing to redo.",
        Refusal::NoHintsLeft => "No hints left.",
    }
}

pub const fn no_record(reason: NoRecord) -> &'static str {
    match reason {
        NoRecord::Imported => "No best time: the puzzle came from elsewhere.",
        NoRecord::Relaxed => "No best time: this game was relaxed.",
        NoRecord::SolutionSeen => "No best time: the solution was shown.",
        NoRecord::Restarted => "No best time: this was not the first attempt.",
    }
}

pub const fn trouble(trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::CannotSave(StoreError::Blocked) => {
            "This browser blocks storage, so Ninefold cannot save. You can play, but closing the page loses the game."
        }
        Trouble::CannotSave(StoreError::Full) => {
            "Storage is full, so Ninefold cannot save new moves. The last good save is still there."
        }
        Trouble::SetAside => "A damaged save was set aside. Everything else is as you left it.",
        Trouble::Newer => {
            "Something was saved by a newer Ninefold and has been left untouched. Reload while online to update."
        }
    }
}
