//! How the browser's history is brought in line with what is open.
//!
//! Each open thing has an entry of its own above the bare board's, and each entry lists the addresses up to itself.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryStep<'a> {
    /// Go back by this many entries.
    Back(usize),
    /// Add an entry that lists these.
    Push(&'a [String]),
}

/// The next step from the entry that the browser is on, or `None` if that is the wanted one.
pub fn next_step<'a>(entry: &[String], wanted: &'a [String]) -> Option<HistoryStep<'a>> {
    let shared = entry
        .iter()
        .zip(wanted)
        .take_while(|(there, wanted)| there == wanted)
        .count();
    if shared < entry.len() {
        Some(HistoryStep::Back(entry.len() - shared))
    } else {
        wanted.get(..=shared).map(HistoryStep::Push)
    }
}
