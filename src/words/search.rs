use crate::engine::generate::{Nearest, Order, Progress};

pub fn search_progress(progress: Progress) -> String {
    let fewest = progress
        .fewest
        .map(|clues| format!(", fewest clues so far {clues}"));
    format!(
        "{} tried{}",
        super::count(progress.tried as usize, "puzzle"),
        fewest.unwrap_or_default()
    )
}

/// "Expert with 19 clues, not made to need Jellyfish"
pub fn nearest(order: Order, nearest: Nearest) -> String {
    let technique = order.technique.map(|technique| {
        format!(
            ", {} {}",
            if nearest.lacks_technique {
                "not made to need"
            } else {
                "needing"
            },
            technique.name()
        )
    });
    format!(
        "{} with {} clues{}",
        order.grade.name(),
        nearest.puzzle.givens().clue_count(),
        technique.unwrap_or_default()
    )
}
