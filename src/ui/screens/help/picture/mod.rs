//! Reading a puzzle from a picture. The picture lasts only as long as the screen, and is never stored.

mod comparison;
mod corner_picker;
mod corners;
mod pixels;
mod ways_in;

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, ImageData};

pub use self::comparison::Comparison;
pub use self::corners::Corners;
pub use self::ways_in::WaysIn;
use super::helper::Helper;
use crate::browser::scanner::{Scanned, Scanner};
use crate::browser::{offline, transfer};
use crate::engine::grid::Grid;
use crate::jobs::scanning::GridCorners;
use crate::session::{Navigate, Route, Screen, Session};
use crate::ui::parts::Failure;
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Pictures {
    helper: Helper,
    under_way: RwSignal<Option<Request>, LocalStorage>,
    /// The last picture that could be decoded.
    latest: RwSignal<Option<Picture>, LocalStorage>,
    /// Where the grid was found in it, or where the player has since put the corners.
    corners: RwSignal<GridCorners>,
    failure: Failure,
}

#[derive(Clone)]
struct Request {
    scanner: Rc<Scanner>,
    dragged: Option<GridCorners>,
    /// The step that shows its progress.
    route: Route,
}

#[derive(Clone)]
struct Picture {
    scanner: Rc<Scanner>,
    whole: ImageData,
    /// With the origin of the board that was read from it.
    straightened: Option<(u64, ImageData)>,
}

impl Pictures {
    /// It starts on a picture that another screen has passed on, or on what has been shared with the app.
    pub fn new(helper: Helper) -> Self {
        let pictures = Self {
            helper,
            under_way: RwSignal::new_local(None),
            latest: RwSignal::new_local(None),
            corners: RwSignal::new(GridCorners([[0; 2]; 4])),
            failure: Failure::default(),
        };
        let route = helper.app.watch(Session::route);
        // An effect that runs again drops its future, so a replaced or cancelled reading is never heard of again.
        Effect::new(move || {
            if let Some(request) = pictures.under_way.get() {
                spawn_local_scoped_with_cancellation(pictures.read(request));
            }
        });
        // Whoever goes elsewhere or types has given up waiting.
        Effect::new(move || {
            let waited_at = pictures
                .under_way
                .read_untracked()
                .as_ref()
                .map(|it| it.route);
            if route.get() != waited_at {
                pictures.cancel();
            }
            if route.get() == Some(Route::HelpCorners) && pictures.latest.read_untracked().is_none()
            {
                helper.app.send(Navigate::from(Screen::Help));
            }
        });
        spawn_local_scoped_with_cancellation(async move {
            let passed_on = Cell::take(&helper.app.picture);
            if passed_on.is_truthy() {
                pictures.take(passed_on.unchecked_into());
            } else if let Some(shared) = offline::take_shared().await {
                pictures.take_any(&shared);
            }
        });
        pictures
    }

    pub fn take(self, file: Blob) {
        self.helper.app.send(Navigate::from(Screen::Help));
        self.helper.failure.set(None);
        self.ask(Request {
            scanner: Rc::new(Scanner::new(file)),
            dragged: None,
            route: Route::Screen(Screen::Help),
        });
    }

    /// A picture, any other file, or a string.
    pub fn take_any(self, content: &JsValue) {
        if transfer::is_picture(content) {
            self.take(content.clone().unchecked_into());
        } else {
            self.cancel();
            self.helper.take_text(content);
        }
    }

    /// Ends the reading under way, and withdraws what was said of the last.
    pub fn cancel(self) {
        self.under_way.set(None);
        self.failure.set(None);
    }

    fn ask(self, request: Request) {
        self.failure.set(None);
        self.under_way.set(Some(request));
    }

    fn is_reading(self) -> bool {
        self.under_way.read().is_some()
    }

    async fn read(self, request: Request) {
        let outcome = request.scanner.scan(request.dragged).await;
        self.under_way.set(None);
        match outcome {
            Ok(Scanned { grid: None, .. }) if request.dragged.is_some() => {
                self.failure.set(Some(say!(corners_refused)))
            }
            Ok(Scanned {
                whole,
                grid: Some(grid),
            }) if grid.reading.givens == Grid::EMPTY && grid.reading.entries == Grid::EMPTY => {
                match request.dragged {
                    Some(_) => self.failure.set(Some(say!(corners_hold_no_digits))),
                    None => self.show(request.scanner, Scanned { whole, grid: None }),
                }
            }
            Ok(scanned) => self.show(request.scanner, scanned),
            Err(reason) => self.failure.set(Some(reason)),
        }
    }

    fn show(self, scanner: Rc<Scanner>, Scanned { whole, grid }: Scanned) {
        let helper = self.helper;
        self.corners.set(match &grid {
            Some(grid) => grid.corners,
            None => corner_picker::first_guess(&whole),
        });
        let straightened = grid.map(|grid| {
            helper.take(
                grid.reading.givens,
                grid.reading.entries,
                grid.reading.doubtful,
            );
            helper.add_remark(say!(picture_compare));
            (helper.origin.get_untracked(), grid.straightened)
        });
        let is_found = straightened.is_some();
        self.latest.set(Some(Picture {
            scanner,
            whole,
            straightened,
        }));
        if !is_found {
            self.open_corners();
        }
    }

    fn open_corners(self) {
        self.helper.app.send(Navigate::To(Route::HelpCorners));
    }
}
