use serde_json::Value;

use super::codes::{grade_number, outcome_number};
use super::fields::field;
use super::{Document, Format};
use crate::engine::logic::{Grade, Level};
use crate::game::records::Finish;
use crate::game::{Category, GameId, Outcome, Records};

/// A line for each finish. One that cannot be read counts for nothing, and stays.
pub struct RecordsFormat;

impl Format for RecordsFormat {
    type Meaning = Records;

    fn read(data: &Value) -> Option<Records> {
        Some(data.as_array()?.iter().filter_map(read_value).collect())
    }

    fn write(data: &mut Value, records: &Records) {
        let mut unread = Vec::new();
        let mut extended = Vec::new();
        for line in data.as_array().into_iter().flatten() {
            match read_value(line) {
                Some(finish) if has_more_fields(line, &finish) => extended.push((finish, line)),
                None if !unread.contains(&line) => unread.push(line),
                _ => {}
            }
        }
        let line = |finish: &Finish| match extended.iter().find(|(stored, _)| stored == finish) {
            Some(&(_, line)) => line.clone(),
            None => write_line(finish).into(),
        };
        let mut lines: Vec<Value> = records.iter().map(line).collect();
        lines.extend(unread.into_iter().cloned());
        *data = Value::Array(lines);
    }
}

impl RecordsFormat {
    /// Whatever lines can still be read in a damaged text.
    pub fn salvage(text: &str) -> Records {
        let quoted = text.rsplit_once('"').map_or("", |(closed, _)| closed);
        quoted.split('"').filter_map(read_line).collect()
    }

    /// Adds a line to a readable text, and takes out the one that it `replaces`, without parsing the others. `None` if
    /// the text is not plain enough for that.
    pub fn with_line(text: &str, finish: &Finish, replaces: Option<Finish>) -> Option<String> {
        // A lone bracket can only be the one that closes the list.
        let (lines, end) = text.split_once(']')?;
        if end.contains(']') || !lines.ends_with('"') {
            return None;
        }
        let mut text = [lines, ",\"", &write_line(finish), "\"]", end].concat();
        if let Some(old) = replaces {
            let line = ["\"", &write_line(&old), "\","].concat();
            let (before, after) = text.split_once(&line)?;
            text = [before, after].concat();
        }
        Some(text)
    }

    /// Adds another device's lines, so that the next write keeps what is unknown in those too.
    pub fn append(ours: &mut Document, theirs: &Document) {
        let lines = [&ours.0["data"], &theirs.0["data"]]
            .into_iter()
            .filter_map(Value::as_array)
            .flatten();
        *field(&mut ours.0, "data") = lines.cloned().collect();
    }
}

/// Whether a line holds something that this release would not write back.
fn has_more_fields(line: &Value, finish: &Finish) -> bool {
    const FIELDS_BEFORE_LEVEL: usize = 7;
    let known = FIELDS_BEFORE_LEVEL + usize::from(finish.category.level.is_some());
    line.as_str()
        .is_some_and(|line| line.split(' ').count() > known)
}

fn read_value(line: &Value) -> Option<Finish> {
    read_line(line.as_str()?)
}

fn read_line(line: &str) -> Option<Finish> {
    let mut fields = line.split(' ');
    let game = GameId::parse(fields.next()?)?;
    let mut next = || fields.next()?.parse::<u64>().ok();
    let (attempt, grade, clues, outcome) = (next()?, next()?, next()?, next()?);
    let (seconds, at) = (next()?, next()?);
    let clues = match clues {
        0 => None,
        1..=80 => Some(clues as u8),
        _ => return None,
    };
    Some(Finish {
        game,
        attempt: attempt.try_into().ok()?,
        category: Category {
            grade: Grade::ALL
                .into_iter()
                .find(|&known| grade_number(known) == grade)?,
            clues,
            level: next().and_then(Level::numbered),
        },
        outcome: [Outcome::Lost, Outcome::Won, Outcome::Timed]
            .into_iter()
            .find(|&known| outcome_number(known) == outcome)?,
        seconds,
        at,
    })
}

fn write_line(finish: &Finish) -> String {
    let level = finish
        .category
        .level
        .map(|level| format!(" {}", level.number()));
    format!(
        "{} {} {} {} {} {} {}{}",
        finish.game,
        finish.attempt,
        grade_number(finish.category.grade),
        finish.category.clues.unwrap_or(0),
        outcome_number(finish.outcome),
        finish.seconds,
        finish.at,
        level.unwrap_or_default()
    )
}
