//! Reading a puzzle from a picture. The browser holds the pixels and does the reading; this says what comes of it.

use crate::engine::grid::Grid;
use crate::jobs::scanning::GridCorners;
use crate::scan::Reading;
use crate::session::{Context, Route, Screen};
use crate::words::{Message, say};

#[derive(Default)]
pub struct Pictures {
    requests: u32,
    under_way: Option<Scan>,
    /// The request that gave the last picture that could be decoded.
    latest: Option<u32>,
    failure: Option<Message>,
}

/// A reading that the browser is to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    pub number: u32,
    /// Where the player has put the corners of the latest picture. `None` for a new picture.
    pub corners: Option<GridCorners>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scanning {
    Read(Option<GridCorners>),
    /// `None` if no grid was found.
    Done(u32, Result<Option<Reading>, Message>),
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

    fn take(
        &mut self,
        scan: Scan,
        outcome: Result<Option<Reading>, Message>,
        cx: &mut Context,
    ) -> Option<Reading> {
        let is_blank = |reading: &Reading| [reading.givens, reading.entries] == [Grid::EMPTY; 2];
        match (outcome, scan.corners) {
            (Err(reason), _) => self.failure = Some(reason),
            (Ok(Some(reading)), _) if !is_blank(&reading) => {
                self.latest = Some(scan.number);
                return Some(reading);
            }
            (Ok(None), Some(_)) => self.failure = Some(say!(corners_refused)),
            (Ok(Some(_)), Some(_)) => self.failure = Some(say!(corners_hold_no_digits)),
            (Ok(_), None) => {
                self.latest = Some(scan.number);
                cx.go_to(Route::Corners);
            }
        }
        None
    }
}
