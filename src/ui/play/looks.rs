//! What each cell of the game's board shows.

use crate::engine::grid::{Cell, CellSet};
use crate::game::{Game, Switch};
use crate::session::{Guide, Key, Phase, Session};
use crate::ui::board::{Look, Looks, look};
use crate::words::CellContent;

pub fn of_board(session: &Session) -> Looks {
    let Some(game) = session
        .shown_game()
        .filter(|_| !session.phase().is_covered())
    else {
        return vec![Look::default(); 81];
    };
    let own = if session.phase() == Phase::Solution {
        look::of_grid(
            game.puzzle().solution(),
            game.puzzle().givens().filled(),
            CellSet::EMPTY,
        )
    } else {
        of_game(session, game)
    };
    match session.diagram() {
        Some(diagram) => {
            let keeps_notes = session
                .guide()
                .and_then(Guide::page)
                .is_some_and(|page| page.keeps_notes);
            let explained = look::of_diagram(diagram).into_iter().zip(own);
            explained
                .map(|(explained, own)| laid_over(explained, own, keeps_notes))
                .collect()
        }
        None => own,
    }
}

/// The one cell that is selected during play.
pub fn focused_cell(session: &Session) -> Option<Cell> {
    let cell = session.input().selection.cells.single();
    cell.filter(|_| session.phase() == Phase::Playing)
}

fn laid_over(explained: Look, own: Look, keeps_notes: bool) -> Look {
    if keeps_notes && explained.drawn.digit.is_none() {
        let mut notes = Look { swept: None, ..own };
        notes.drawn.square.colour = None;
        notes
    } else {
        Look {
            named: own.named,
            ..explained
        }
    }
}

fn of_game(session: &Session, game: &Game) -> Looks {
    let settings = session.settings();
    let chosen = match session.input().armed {
        Some(Key::Digit(digit)) if session.phase() == Phase::Playing => Some(digit),
        _ => focused_cell(session).and_then(|cell| game.digit(cell)),
    };
    let same = chosen.filter(|_| !settings.has(Switch::NoSame));
    let lit = chosen.filter(|_| !settings.has(Switch::NoSameNotes));
    let clashing = if settings.has(Switch::NoClashes) {
        CellSet::EMPTY
    } else {
        game.shown_clashes()
    };
    let sweep = session.sweep().unwrap_or_default();
    let look = |cell| {
        let content = CellContent::of_game(game, cell);
        Look {
            is_same: same.is_some() && content.digit == same,
            is_clashing: clashing.contains(cell),
            lit: lit.filter(|&digit| content.square.candidates().contains(digit)),
            spares_centre: settings.has(Switch::ExtraMarks) || !content.square.centre.is_empty(),
            swept: sweep
                .cells
                .contains(cell)
                .then(|| distance(sweep.cursor, cell)),
            ..Look::of(content)
        }
    };
    Cell::all().map(look).collect()
}

/// In a king's moves.
fn distance(from: Cell, to: Cell) -> u8 {
    from.row()
        .abs_diff(to.row())
        .max(from.column().abs_diff(to.column())) as u8
}
