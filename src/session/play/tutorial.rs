//! The tutorial, which is played on the real board with a game that is never stored.

use super::{InputState, Key, Mode, Play, SavedGame};
use crate::engine::grid::CellSet;
use crate::engine::logic::Grade;
use crate::game::{Action, Game, Origin, Rules};
use crate::session::{Context, Effect, Focus, Route, Session};
use crate::teach::Page;
use crate::teach::tutorial::{self, Task};
use crate::words::{self, Message, say};

/// How far it has come.
pub(super) struct Tutorial {
    /// `None` after the last.
    task: Option<Task>,
    page: Page,
}

impl Play {
    pub const fn is_tutorial(&self) -> bool {
        self.tutorial.is_some()
    }

    pub fn is_tutorial_done(&self) -> bool {
        self.tutorial
            .as_ref()
            .is_some_and(|tutorial| tutorial.task.is_none())
    }

    fn begin_tutorial(&mut self, cx: &mut Context) {
        let Some(puzzle) = tutorial::puzzle() else {
            return;
        };
        self.save_before_leaving(cx);
        cx.routes.close_all();
        cx.routes.open(Route::Tutorial);
        let mut game = Game::new(cx.new_id(), Origin::Imported, puzzle, Grade::Easy);
        let _ = game.apply(Action::PlayBy(Rules::Relaxed));
        *self = Self::new(SavedGame::unsaved(game));
        self.set_task(Some(Task::Row), None, cx);
    }

    /// Why a key for the selected cells does not serve the task.
    pub(super) fn tutorial_objection(&self, key: Key, mode: Mode) -> Option<Message> {
        let Some(task) = self.tutorial.as_ref()?.task else {
            return Some(say!(tutorial_is_over));
        };
        let (game, is_elsewhere) = (
            self.game(),
            self.input.selection.cells != CellSet::only(task.cell()),
        );
        Some(match (task, key) {
            (Task::Scan, _) if is_elsewhere => {
                say!(tutorial_scan_elsewhere, digit = task.answer(game))
            }
            _ if is_elsewhere => say!(tutorial_elsewhere, cell = words::cell(task.cell())),
            (Task::Note, Key::Digit(_)) if !mode.is_noting() => say!(tutorial_notes_on),
            (Task::Note, Key::Digit(digit)) if !task.digits(game).contains(digit) => {
                say!(refused_ruled_out, digit)
            }
            (_, Key::Digit(_)) if task != Task::Note && mode != Mode::Digit => {
                say!(tutorial_notes_off)
            }
            _ => return None,
        })
    }

    fn follow_task(&mut self, before: Option<Task>, cx: &mut Context) {
        let task = Task::next(self.game());
        if task == before {
            return;
        }
        cx.library
            .change_course(|course| course.has_taken_tutorial |= task.is_none());
        let is_further =
            task.is_none_or(|task| before.is_some_and(|before| task as u8 > before as u8));
        self.set_task(task, before.filter(|_| is_further).map(Task::praise), cx);
    }

    fn set_task(&mut self, task: Option<Task>, praise: Option<Message>, cx: &mut Context) {
        let page = task.map_or_else(tutorial::last_page, |task| task.page(self.game()));
        let reading = page
            .text
            .clone()
            .then(task.map(|task| task.in_words(self.game())));
        // A finger or a mouse learns to select the cell. The keyboard's focus is taken there.
        let cursor = task.map_or(self.input.selection.cursor, Task::cell);
        self.input = InputState::default();
        self.input.selection.cursor = cursor;
        self.tutorial = Some(Tutorial { task, page });
        cx.emit(Effect::Focus(
            task.map_or(Focus::Tutorial, |_| Focus::BoardIfByKeyboard),
        ));
        self.set_line(praise.clone(), cx);
        cx.announce(match praise {
            Some(praise) => praise.then(reading),
            None => reading,
        });
    }
}

impl Session {
    /// The page of the tutorial, while that is on the board.
    pub fn tutorial(&self) -> Option<&Page> {
        Some(&self.play.as_ref()?.tutorial.as_ref()?.page)
    }

    /// From the moment that its route opens, which is before it is on the board.
    pub fn is_in_tutorial(&self) -> bool {
        self.tutorial().is_some() || self.route() == Some(Route::Tutorial)
    }

    pub fn is_tutorial_done(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_tutorial_done)
    }

    /// It begins once its route is open and there is a game to go back to.
    pub(in crate::session) fn follow_tutorial(&mut self) {
        self.with_play(|play, _, cx| match &play.tutorial {
            Some(tutorial) => play.follow_task(tutorial.task, cx),
            None if cx.routes.top() == Some(Route::Tutorial) => play.begin_tutorial(cx),
            None => {}
        });
    }
}
