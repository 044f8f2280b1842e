//! What each cell shows under a guide's diagram.

use crate::engine::grid::{Cell, CellSet, DigitSet};
use crate::session::{Phase, Session};
use crate::teach::{Badge, Page};
use crate::ui::board::{Look, Looks, look};

/// `own` is the player's board.
pub fn looks(session: &Session, page: &Page, own: Looks) -> Looks {
    let Some(diagram) = &page.diagram else {
        return own;
    };
    let game = session.game().filter(|_| session.phase() == Phase::Playing);
    let listed = game.map_or(CellSet::EMPTY, |game| game.working().listed);
    let cells = Cell::all().zip(look::of_diagram(diagram)).zip(own);
    cells
        .map(|((cell, explained), own)| {
            laid_over(explained, own, page.keeps_notes, listed.contains(cell))
        })
        .collect()
}

fn laid_over(explained: Look, own: Look, keeps_notes: bool, is_listed: bool) -> Look {
    if keeps_notes && explained.drawn.digit.is_none() {
        let mut notes = Look {
            swept: None,
            lit: None,
            ..own
        };
        notes.drawn.state.colours = Default::default();
        notes
    } else {
        let mut look = Look {
            named: own.named,
            ..explained
        };
        // So that the player sees their own strokes, what the step removes goes once it is struck from their notes.
        let written = own.drawn.state.candidates();
        for digit in (DigitSet::ALL - written).iter().filter(|_| is_listed) {
            if look.badges[digit.index()] == Some(Badge::Struck) {
                look.drawn.state.notes = look.drawn.state.notes.without(digit);
            }
        }
        look
    }
}
