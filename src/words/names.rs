//! The names of grades, colours and the like.

use super::{Joint, Message, say, technique_name};
use crate::engine::generate::Symmetry;
use crate::engine::grid::Grid;
use crate::engine::logic::{Assessment, Grade, Level, Rating};
use crate::game::{Category, Colour};
use crate::library::Collection;

pub fn grade(grade: Grade) -> Message {
    match grade {
        Grade::Easy => say!(grade_easy),
        Grade::Medium => say!(grade_medium),
        Grade::Hard => say!(grade_hard),
        Grade::Expert => say!(grade_expert),
        Grade::Extreme => say!(grade_extreme),
    }
}

pub fn symmetry(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::None => say!(symmetry_none),
        Symmetry::Rotational => say!(symmetry_rotational),
        Symmetry::Diagonal => say!(symmetry_diagonal),
        Symmetry::Full => say!(symmetry_full),
    }
}

pub fn colour(colour: Option<Colour>) -> Message {
    say!(colour, number = colour.map_or(0, Colour::number))
}

/// "Hard 2", or just "Hard".
pub fn grade_at(graded: Grade, level: Option<Level>) -> Message {
    match level {
        Some(level) => say!(
            grade_at_level,
            grade = grade(graded),
            level = level.number()
        ),
        None => grade(graded),
    }
}

/// "Expert 2", or "Expert, 25 clues" for a custom puzzle with records of its own.
pub fn category(category: Category) -> Message {
    let grade = grade_at(category.grade, category.level);
    match category.clues {
        Some(clues) => say!(grade_with_clues, grade, clues),
        None => grade,
    }
}

/// "4:07", or "1:04:07" from an hour on.
pub fn duration(seconds: u64) -> Message {
    Message::Verbatim(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}

pub(super) fn rating(rating: Rating) -> Message {
    say!(
        decimal,
        whole = rating.tenths() / 10,
        tenth = rating.tenths() % 10
    )
}

/// "Rating 4.2 · hardest step: XY-Wing"
pub fn assessment(found: Assessment) -> Message {
    say!(
        assessment,
        rating = rating(found.rating),
        technique = found
            .hardest
            .map_or_else(|| say!(beyond_our_techniques), technique_name)
    )
}

/// "Hard 2 · 24 clues"
pub fn summary(graded: Grade, level: Option<Level>, givens: &Grid) -> Message {
    say!(
        puzzle_summary,
        grade = grade_at(graded, level),
        clues = givens.clue_count()
    )
}

/// How many puzzles a book has, and of which grades.
pub fn book_contents(grades: impl Iterator<Item = Grade> + Clone) -> Message {
    let count = grades.clone().count();
    let [easiest, hardest] =
        [grades.clone().min(), grades.max()].map(|end| end.map(grade).unwrap_or_default());
    let span = match easiest == hardest {
        true => easiest,
        false => say!(grade_span, easiest, hardest),
    };
    Message::List(Joint::Facts, vec![say!(puzzle_count, count), span])
}

/// Its own, or else its title on paper, or else what it holds.
pub fn collection_name(collection: &Collection) -> Message {
    let mut given = [&collection.name, &collection.options.title]
        .map(|name| name.trim())
        .into_iter();
    match (given.find(|name| !name.is_empty()), collection.set()) {
        (Some(name), _) => Message::Verbatim(name.to_owned()),
        (None, Some(set)) => book_contents(set.members.iter().map(|member| member.order.grade)),
        (None, None) => say!(pasted_puzzles),
    }
}
