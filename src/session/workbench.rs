//! The experts' tools on the board: a lens on the candidates, connectors between them, and trying a line.

use super::{Input, InputState, Key, Mode, Msg, Phase, Screen, Session};
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::engine::logic::Candidate;
use crate::game::{Connector, Game, Refusal, Strength};
use crate::library::Switch;
use crate::words::{self, Joint, Message, say};

/// Which cells are picked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Off,
    Digit(Digit),
    /// The cells with two candidates.
    Pairs,
}

impl Lens {
    pub fn all() -> Vec<Self> {
        let digits = Digit::all().map(Self::Digit);
        [Self::Off]
            .into_iter()
            .chain(digits)
            .chain([Self::Pairs])
            .collect()
    }

    pub fn name(self) -> Message {
        match self {
            Self::Off => say!(lens_off),
            Self::Digit(digit) => say!(lens_digit, digit),
            Self::Pairs => say!(lens_pairs),
        }
    }

    /// By the player's lists, and where there is none by what the board allows.
    pub fn cells(self, game: &Game) -> CellSet {
        let candidates = game.candidates();
        let shows = |cell: &Cell| match self {
            Self::Off => false,
            Self::Digit(digit) => candidates[cell.index()].contains(digit),
            Self::Pairs => candidates[cell.index()].len() == 2,
        };
        Cell::all().filter(shows).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workbench {
    Lens(Lens),
    /// To the next lens, or with -1 the one before.
    TurnLens(isize),
    /// Goes into this mode, or out of it.
    ToggleMode(Mode),
    /// From digits to strong connectors, to weak ones, and back.
    NextConnectorMode,
    /// A key in a mode that draws connectors.
    Draw(Key, Strength),
    UndoConnector,
    /// Marks the position, or returns to the one that is marked.
    ToggleTrial,
    KeepLine,
    ListSteps,
}

impl Msg for Workbench {
    fn handle(self, session: &mut Session) {
        let Some(game) = session.game().filter(|_| session.has_workbench()) else {
            return;
        };
        let (is_in_trial, may_list_steps) = (game.is_in_trial(), game.may_list_steps());
        let InputState { mode, lens, .. } = session.input();
        match self {
            Self::ListSteps if may_list_steps => session.show(Screen::Steps),
            _ if session.phase() != Phase::Playing => {}
            Self::ListSteps if is_in_trial => session.refuse(Refusal::InTrial),
            Self::ListSteps => session.say(say!(steps_wait)),
            Self::Lens(lens) => session.set_lens(lens),
            Self::TurnLens(by) => {
                let all = Lens::all();
                let place = all.iter().position(|&other| other == lens).unwrap_or(0);
                session.set_lens(all[(place + all.len()).saturating_add_signed(by) % all.len()]);
            }
            Self::ToggleMode(wanted) => {
                session.choose_tool(if mode == wanted { Mode::Digit } else { wanted })
            }
            Self::NextConnectorMode => session.choose_tool(match mode {
                Mode::Connector(Strength::Strong) => Mode::Connector(Strength::Weak),
                Mode::Connector(Strength::Weak) => Mode::Digit,
                _ => Mode::Connector(Strength::Strong),
            }),
            Self::Draw(Key::Digit(digit), strength) => session.pick_connector_end(digit, strength),
            Self::Draw(Key::Erase, _) => session.erase_connectors(),
            Self::UndoConnector => session.undo_connector(),
            Self::ToggleTrial if is_in_trial => {
                session.edit_and_say(&Game::return_to_mark, say!(trial_returned))
            }
            Self::ToggleTrial => session.edit_and_say(&Game::mark_position, say!(trial_begun)),
            Self::KeepLine => session.edit_and_say(
                &|game| game.keep_line().then_some(()).ok_or(Refusal::NoChange),
                say!(trial_kept),
            ),
        }
    }
}

impl Session {
    pub fn has_workbench(&self) -> bool {
        self.settings.has(Switch::Workbench) && self.tutorial().is_none()
    }

    pub(super) fn count_listed_steps(&mut self) {
        if self.screen() == Some(Screen::Steps)
            && self.own_game().is_some_and(Game::count_listed_steps)
        {
            self.save();
        }
    }

    fn choose_tool(&mut self, mode: Mode) {
        Input::ChooseMode(mode).handle(self);
        self.set_line(matches!(mode, Mode::Connector(_)).then(|| say!(link_help)));
    }

    fn edit_and_say(&mut self, edit: &dyn Fn(&mut Game) -> Result<(), Refusal>, done: Message) {
        if self.edit(edit) {
            self.end_guide();
            self.say(done);
        }
    }

    fn set_lens(&mut self, lens: Lens) {
        self.close_guide();
        self.set_input(InputState {
            lens,
            ..self.input()
        });
        let cells = self.game().map(|game| lens.cells(game)).unwrap_or_default();
        let (name, count) = (lens.name(), cells.len());
        self.announce(match lens {
            Lens::Off => name,
            _ => say!(
                lens_shows,
                name,
                count,
                cells = Message::list(Joint::Comma, cells.iter().map(words::cell))
            ),
        });
    }

    fn set_connector_start(&mut self, connector_start: Option<Candidate>) {
        self.set_input(InputState {
            connector_start,
            ..self.input()
        });
    }

    fn pick_connector_end(&mut self, digit: Digit, strength: Strength) {
        let InputState {
            selection,
            connector_start,
            ..
        } = self.input();
        let Some((cell, game)) = selection.cells.single().zip(self.game()) else {
            return self.say(say!(select_one_cell));
        };
        let end = (cell, digit);
        if let Err(refusal) = game.check_connector_end(end) {
            return self.refuse(refusal);
        }
        let start = connector_start.filter(|&start| game.check_connector_end(start).is_ok());
        self.close_guide();
        self.set_connector_start(start.is_none().then_some(end));
        match start {
            None => self.say(say!(link_started, end = name_of(end))),
            Some(start) if start == end => self.say(say!(link_help)),
            Some(start) => self.toggle_connector(Connector {
                strength,
                ends: [start, end],
            }),
        }
    }

    fn toggle_connector(&mut self, connector: Connector) {
        let Some(is_drawn) = self.change_game(&|game| Ok(game.toggle_connector(connector))) else {
            return;
        };
        let [from, to] = connector.ends.map(name_of);
        self.say(match (is_drawn, connector.strength) {
            (Ok(true), Strength::Strong) => say!(link_drawn_strong, from, to),
            (Ok(true), Strength::Weak) => say!(link_drawn_weak, from, to),
            _ => say!(link_removed, from, to),
        });
    }

    fn undo_connector(&mut self) {
        let last = self.game().and_then(|game| game.connectors().pop());
        match (self.input().connector_start, last) {
            (Some(_), _) => {
                self.set_connector_start(None);
                self.say(say!(link_help));
            }
            (None, Some(connector)) => self.toggle_connector(connector),
            (None, None) => self.say(say!(no_links)),
        }
    }

    fn erase_connectors(&mut self) {
        let cells = self.input().selection.cells;
        self.set_connector_start(None);
        if let Some(Ok(count)) = self.change_game(&|game| Ok(game.erase_connectors(cells))) {
            self.say(if count == 0 {
                say!(no_links_here)
            } else {
                say!(links_erased, count)
            });
        }
    }
}

fn name_of((cell, digit): Candidate) -> Message {
    say!(digit_in_cells, digit, cells = words::cell(cell))
}
