//! Ninefold's own links in a line of text, where they hold more than givens, or less.

use super::cells::is_cell;
use super::one_line;
use crate::engine::notation::{Flaw, Found, daily_link, link};

/// What ends a link in prose, Markdown, HTML or chat.
const AROUND_LINKS: [char; 10] = [' ', '\t', '"', '<', '>', '(', ')', '[', ']', '|'];

/// Fewer figures after `#p=` may be the number of another site's page or post.
const FEWEST_CELLS: usize = 11;

/// `None` if every link is a plain and whole one, as those read like any other text.
pub fn puzzles(line: &str) -> Option<Vec<Result<Found, Flaw>>> {
    let words = || line.split(AROUND_LINKS);
    if !line.contains(['#', '&']) || !words().any(|word| fragment(word).is_some()) {
        return None;
    }
    let mut puzzles = Vec::new();
    for word in words() {
        match fragment(word) {
            Some(fragment) => puzzles.push(link::read(fragment.trim_end_matches([',', ';']))),
            None => puzzles.extend(one_line::puzzles(word).into_iter().filter(Result::is_ok)),
        }
    }
    // A link is often its own label.
    puzzles.dedup();
    Some(puzzles)
}

/// As [`link::read`] takes it.
fn fragment(word: &str) -> Option<&str> {
    if let Some((_, fragment)) = word.split_once("#p=") {
        let cells = fragment.chars().take_while(|&cell| is_cell(cell)).count();
        let is_cut = (FEWEST_CELLS..81).contains(&cells) && fragment[cells..].len() <= 1;
        return (is_cut || fragment.contains("&s=")).then_some(fragment);
    }
    if word
        .split_once("&s=")
        .is_some_and(|(givens, _)| givens.len() == 81 && givens.chars().all(is_cell))
    {
        return Some(word);
    }
    let (address, fragment) = word.split_at(word.find(daily_link::PREFIX)?);
    (address.is_empty() || address.contains("://")).then_some(fragment)
}
