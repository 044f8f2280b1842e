//! Reading a puzzle from a picture. The browser holds the pixels and does the reading; this says what comes of it.

use crate::engine::grid::{Grid, Kind};
use crate::jobs::scanning::{GridCorners, PicturedGrid};
use crate::scan::{Reading, Unread};
use crate::session::{Context, Route, Screen};
use crate::words::{self, Message, say};

#[derive(Default)]
pub struct Pictures {
    requests: u32,
    under_way: Option<Scan>,
    /// The request that gave the last picture that could be decoded.
    latest: Option<u32>,
    /// The puzzles that were found in that one.
    choices: Vec<GridCorners>,
    /// Why none has been read from it. The reader may be wrong, so the player can still place the corners.
    unread: Option<Unread>,
    failure: Option<Message>,
}

/// A reading that the browser is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    pub number: u32,
    /// Where the player has put the corners of the latest picture. `None` for a new picture.
    pub corners: Option<GridCorners>,
}

/// It is an error if the file cannot be decoded.
pub type Outcome = Result<Result<Box<PicturedGrid>, Unread>, Message>;

#[derive(Clone, Debug, PartialEq)]
pub enum Scanning {
    Read(Option<GridCorners>),
    Done(u32, Outcome),
    Cancel,
    /// Nothing could be brought in.
    Fail(Message),
}

impl Scan {
    /// The step that shows its progress.
    const fn route(self) -> Route {
        match self.corners {
            Some(_) => Route::Corners,
            None => Route::Screen(Screen::Enter),
        }
    }
}

impl Pictures {
    pub const fn under_way(&self) -> Option<Scan> {
        self.under_way
    }

    pub const fn latest(&self) -> Option<u32> {
        self.latest
    }

    /// None unless there are several.
    pub fn choices(&self) -> &[GridCorners] {
        if self.choices.len() > 1 {
            &self.choices
        } else {
            &[]
        }
    }

    /// What the step of the corners says.
    pub fn guidance(&self) -> Message {
        match self.unread {
            None if self.choices().is_empty() => say!(corners_help),
            None => say!(choose_grid),
            Some(Unread::NoGrid) => say!(no_grid_found).then(say!(corners_help)),
            Some(Unread::CutOff) => words::unread(Unread::CutOff),
            Some(reason) => words::unread(reason).then(say!(corners_anyway)),
        }
    }

    /// What the latest picture shows, if that can only be typed in.
    pub const fn kind_to_type(&self) -> Option<Kind> {
        match self.unread {
            Some(Unread::Killer(6)) => Some(Kind::SmallKiller),
            Some(Unread::Killer(_)) => Some(Kind::Killer),
            Some(Unread::Regions) => Some(Kind::Jigsaw),
            _ => None,
        }
    }

    pub const fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    /// Gives the puzzle that has been read, if one has.
    pub(super) fn update(&mut self, scanning: Scanning, cx: &mut Context) -> Option<Reading> {
        match scanning {
            Scanning::Read(corners) => {
                self.requests += 1;
                let scan = Scan {
                    number: self.requests,
                    corners,
                };
                (self.under_way, self.failure) = (Some(scan), None);
                cx.go_to(scan.route());
            }
            Scanning::Done(number, outcome) => {
                let scan = self.under_way.take_if(|scan| scan.number == number)?;
                return self.take(scan, outcome, cx);
            }
            Scanning::Cancel => self.cancel(),
            Scanning::Fail(reason) => self.failure = Some(reason),
        }
        None
    }

    /// Ends the reading under way, and withdraws what was said of the last.
    pub(super) fn cancel(&mut self) {
        (self.under_way, self.failure) = (None, None);
    }

    /// Whoever goes elsewhere has given up waiting.
    pub(super) fn follow_route(&mut self, cx: &mut Context) {
        if self.under_way.map(Scan::route) != cx.routes.top() {
            self.cancel();
        }
        if cx.routes.top() == Some(Route::Corners) && self.latest.is_none() {
            cx.go_back_to(Route::Screen(Screen::Enter));
        }
    }

    fn take(&mut self, scan: Scan, outcome: Outcome, cx: &mut Context) -> Option<Reading> {
        let is_blank = |read: &Reading| [read.givens, read.position.entries] == [Grid::EMPTY; 2];
        match (outcome, scan.corners) {
            (Err(reason), _) => self.failure = Some(reason),
            (Ok(Ok(grid)), Some(_)) if is_blank(&grid.reading) => {
                self.failure = Some(say!(corners_hold_no_digits))
            }
            (Ok(Ok(grid)), Some(_)) => {
                (self.latest, self.unread) = (Some(scan.number), None);
                return Some(grid.reading);
            }
            (Ok(Err(_)), Some(_)) => self.failure = Some(say!(corners_refused)),
            (Ok(Ok(grid)), None) => {
                (self.latest, self.choices) = (Some(scan.number), grid.choices);
                self.unread = None;
                if self.choices().is_empty() {
                    return Some(grid.reading);
                }
                cx.go_to(Route::Corners);
            }
            (Ok(Err(reason)), None) => {
                (self.latest, self.choices) = (Some(scan.number), Vec::new());
                self.unread = Some(reason);
                cx.go_to(Route::Corners);
            }
        }
        None
    }
}
