//! The tutorial, which is played on the real board with a game that is never stored.

use super::input::action_of;
use super::play::Play;
use super::saving::Holder;
use super::{Effect, Focus, InputState, Key, Mode, Msg, Route, Selection, Session};
use crate::engine::grid::CellSet;
use crate::engine::logic::Grade;
use crate::game::{Action, Game, Origin, Rules};
use crate::teach::Page;
use crate::teach::tutorial::{self, Task};
use crate::words::{self, Message, say};

/// A newcomer who has filled this many cells needs no offer of it.
const CELLS_THAT_SHOW_SKILL: usize = 5;

/// How far it has come.
pub(super) struct Reached {
    /// `None` after the last.
    task: Option<Task>,
    page: Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tutorial {
    /// Its route has opened.
    Begin,
    /// A key for the selected cells, which is taken only if it serves the task.
    Write(Key, Mode),
    /// The board has changed.
    Follow,
}

impl Msg for Tutorial {
    fn handle(self, session: &mut Session) {
        match (self, session.reached().map(|reached| reached.task)) {
            (Self::Begin, None) if session.trail.has(Route::Tutorial) => session.begin_tutorial(),
            (Self::Write(key, mode), Some(task)) => session.write_for(task, key, mode),
            (Self::Follow, Some(task)) => session.follow_task(task),
            _ => {}
        }
    }
}

impl Session {
    /// The page of the tutorial, while that is on the board.
    pub fn tutorial(&self) -> Option<&Page> {
        Some(&self.reached()?.page)
    }

    pub fn is_tutorial_done(&self) -> bool {
        self.reached().is_some_and(|reached| reached.task.is_none())
    }

    pub fn offers_tutorial(&self) -> bool {
        let entries = |game: &Game| game.board().clue_count() - game.puzzle().givens().clue_count();
        self.is_newcomer
            && self.shown_game().is_some_and(|game| {
                game.grade() == Grade::Easy && entries(game) < CELLS_THAT_SHOW_SKILL
            })
    }

    /// It waits for the first puzzle, which is then there to go back to.
    pub(super) fn wants_tutorial(&self) -> bool {
        self.route() == Some(Route::Tutorial) && self.shown_game().is_some()
    }

    /// It lasts while its route is open, and nothing is opened over it. The game that it hid then comes back.
    pub(super) fn leave_tutorial_if_closed(&mut self) {
        if self.reached().is_some() && self.route() != Some(Route::Tutorial) {
            self.trail.remove(Route::Tutorial);
            self.play = None;
            self.emit(Effect::Focus(Focus::BoardIfByKeyboard));
        }
    }

    fn reached(&self) -> Option<&Reached> {
        match &self.play.as_ref()?.holder {
            Holder::Tutorial(reached) => Some(reached),
            Holder::ThisTab { .. } | Holder::AnotherTab { .. } | Holder::Nobody => None,
        }
    }

    fn begin_tutorial(&mut self) {
        let Some(puzzle) = tutorial::puzzle() else {
            return;
        };
        self.save_before_leaving();

        self.trail.close_all();
        self.trail.open(Route::Tutorial);
        let mut game = Game::new(self.new_id(), Origin::Imported, puzzle, Grade::Easy);
        let _ = game.apply(Action::PlayBy(Rules::Relaxed));
        self.play = Some(Play::new(game));
        self.set_task(Some(Task::Row), None);
    }

    fn write_for(&mut self, task: Option<Task>, key: Key, mode: Mode) {
        let Some((task, game)) = task.zip(self.game()) else {
            return self.say(say!(tutorial_is_over));
        };
        let cells = self.input().selection.cells;
        let objection = match (task, key) {
            (Task::Scan, _) if cells != CellSet::only(task.cell()) => {
                say!(tutorial_scan_elsewhere, digit = task.answer(game))
            }
            _ if cells != CellSet::only(task.cell()) => {
                say!(tutorial_elsewhere, cell = words::cell(task.cell()))
            }
            (Task::Note, Key::Digit(_)) if !mode.is_noting() => say!(tutorial_notes_on),
            (Task::Note, Key::Digit(digit)) if !task.digits(game).contains(digit) => {
                say!(refused_ruled_out, digit)
            }
            (_, Key::Digit(_)) if task != Task::Note && mode != Mode::Digit => {
                say!(tutorial_notes_off)
            }
            _ => {
                return action_of(key, mode, cells)
                    .into_iter()
                    .for_each(|action| _ = self.act(action));
            }
        };
        self.say(objection);
    }

    fn follow_task(&mut self, before: Option<Task>) {
        let task = self.game().and_then(Task::next);
        if task.is_none() {
            self.mark_tutorial_taken();
            self.is_newcomer = false;
        }
        if task != before {
            let is_further =
                task.is_none_or(|task| before.is_some_and(|before| task as u8 > before as u8));
            self.set_task(task, before.filter(|_| is_further).map(Task::praise));
        }
    }

    fn set_task(&mut self, task: Option<Task>, praise: Option<Message>) {
        let Some(play) = &mut self.play else { return };
        let page = task.map_or_else(tutorial::last_page, |task| task.page(&play.game));
        let reading = page
            .text
            .clone()
            .then(task.map(|task| task.in_words(&play.game)));
        // A finger or a mouse learns to select the cell. The keyboard's focus is taken there.
        let cursor = task.map_or(play.input.selection.cursor, Task::cell);
        let selection = Selection {
            cursor,
            cells: CellSet::EMPTY,
        };
        play.input = InputState {
            selection,
            ..InputState::default()
        };
        play.holder = Holder::Tutorial(Box::new(Reached { task, page }));
        self.emit(Effect::Focus(
            task.map_or(Focus::Tutorial, |_| Focus::BoardIfByKeyboard),
        ));
        self.set_line(praise.clone());
        self.announce(match praise {
            Some(praise) => praise.then(reading),
            None => reading,
        });
    }
}
