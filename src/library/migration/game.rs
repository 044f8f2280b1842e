//! A game of format 1 had its attempt under `run` and its moves under `history`, with most lists as texts.

use serde_json::Value;

use super::strikes::infer_strikes;
use super::{set, take, upgrade_technique};
use crate::game::Game;
use crate::library::format::{GameData, Stored, encode, encode_data};

/// Damaged moves stay as they are, so that the game is repaired like any other.
pub fn upgrade(mut game: Value) -> Option<String> {
    let (run, history) = (take(&mut game, "run"), take(&mut game, "history"));
    for (name, value) in run.as_object()? {
        set(&mut game, name, value.clone());
    }
    upgrade_origin(game.get_mut("origin")?);
    let connectors = entries(&game["links"]).filter_map(connector).collect();
    set(&mut game, "connectors", connectors);
    set(
        &mut game,
        "slips",
        entries(&history["slips"]).filter_map(slip).collect(),
    );
    let text = history["moves"].as_str()?;
    let moves = upgrade_moves(text, &history);
    let count_among_first = |count: usize| Value::from(moves.iter().take(count).flatten().count());
    let done_bytes = usize::try_from(history["done"].as_u64()?).ok()?;
    let done = text
        .bytes()
        .take(done_bytes)
        .filter(|&byte| byte == b' ')
        .count();
    set(&mut game, "done", count_among_first(done));
    if let Some(done) = run["trial_moves"].as_u64() {
        let trial = [count_among_first(done as usize), run["trial_board"].clone()];
        set(&mut game, "trial", Value::from_iter(trial));
    }
    set(
        &mut game,
        "moves",
        moves.into_iter().flatten().collect::<String>().into(),
    );

    // Through its text, which puts the fields in their order.
    let data: GameData = serde_json::from_str(&game.to_string()).ok()?;
    let upgraded = encode_data(&data);
    let has_own_strikes = history["kept"]
        .as_array()
        .is_some_and(|flips| !flips.is_empty());
    let inferred = Game::from_data(data)
        .filter(|_| !has_own_strikes)
        .and_then(|game| infer_strikes(&game));
    Some(inferred.as_ref().map_or(upgraded, encode))
}

fn upgrade_origin(origin: &mut Value) {
    if let Some(order) = origin.get_mut("generated") {
        upgrade_technique(order);
    } else if origin["daily"].is_u64() {
        let daily = ["daily", "level"].map(|name| take(origin, name));
        set(origin, "daily", Value::from_iter(daily));
    }
}

/// A space ended each.
fn entries(list: &Value) -> impl Iterator<Item = &str> {
    list.as_str().unwrap_or_default().split_terminator(' ')
}

fn numbers(text: &str) -> Option<Vec<u64>> {
    text.split(':').map(|number| number.parse().ok()).collect()
}

/// From `<s or w>:<cell>:<digit>:<cell>:<digit>`.
fn connector(text: &str) -> Option<Value> {
    let (strength, ends) = text.split_once(':')?;
    let ends = numbers(ends).filter(|ends| matches!(ends[..], [0..81, 1..=9, 0..81, 1..=9]))?;
    let (from, to) = ends.split_at(2);
    Some(Value::from_iter([
        Value::from(strength == "s"),
        from.into(),
        to.into(),
    ]))
}

/// From `<second>:<cell>:<digit>`.
fn slip(text: &str) -> Option<Value> {
    Some(
        numbers(text)
            .filter(|slip| matches!(slip[..], [_, 0..81, 1..=9]))?
            .into(),
    )
}

/// The times were a list of their own. So were the flips of what is kept: a change that flipped nothing took the next.
/// Where that list has run out, a move may do nothing, and is `None`.
fn upgrade_moves(moves: &str, history: &Value) -> Vec<Option<String>> {
    let mut times = entries(&history["times"]);
    let mut kept_flips = history["kept"].as_array().into_iter().flatten();
    let upgrade_move = |made: &str| {
        // Each has its text, and its cell's number if that can be read.
        let mut changes: Vec<(String, Option<u64>)> = Vec::new();
        for text in made.split(',') {
            let bits = u64::from_str_radix(text, 16).ok();
            let cell = bits.map(|bits| bits % 128);
            if bits.is_none() || bits != cell {
                changes.push((text.to_owned(), cell));
            } else if let Some(flips @ 1..) = kept_flips.next().and_then(Value::as_u64) {
                let written = changes.pop_if(|(_, last_cell)| *last_cell == cell);
                let written = written.map_or(text.to_owned(), |(text, _)| text);
                changes.push((format!("{written}/{flips:x}"), cell));
            }
        }
        let second = times.next().filter(|time| time.parse::<u64>().is_ok());
        let changes: Vec<String> = changes.into_iter().map(|(text, _)| text).collect();
        (!changes.is_empty())
            .then(|| format!("{}:{} ", second.unwrap_or_default(), changes.join(",")))
    };
    moves.split_terminator(' ').map(upgrade_move).collect()
}
