//! Getting new puzzles: from the stock made ahead, or else on the spot.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::session::new_id;
use super::{Remedy, State};
use crate::browser::{WorkerClient, page, start};
use crate::engine::generate::{Order, Progress};
use crate::engine::grid::Puzzle;
use crate::engine::logic::Grade;
use crate::game::{Game, Origin};
use crate::jobs::Generate;

/// With nobody waiting there is time for 18 clues, once in about this many Experts.
const EXPERTS_FOR_AN_18: u64 = 25;

#[derive(Default)]
pub struct Workshop {
    pub on_the_spot: WorkerClient,
    ahead: WorkerClient,
    stock: RefCell<Vec<(Order, Puzzle)>>,
    is_stocking: Cell<bool>,
}

impl Workshop {
    fn take(&self, order: Order) -> Option<Puzzle> {
        let mut stock = self.stock.borrow_mut();
        let index = stock.iter().position(|(stocked, _)| *stocked == order)?;
        Some(stock.remove(index).1)
    }
}

impl State {
    pub fn new_game(&'static self, order: Order) {
        let begin = move |puzzle| {
            self.begin(Game::new(
                new_id(),
                Origin::Generated(order),
                puzzle,
                order.grade,
            ))
        };
        if let Some(puzzle) = self.backstage.workshop.take(order) {
            return begin(puzzle);
        }
        let is_wanted = self.take_ticket();
        self.making.set(Some(Progress::default()));
        spawn_local(async move {
            let show_progress = |progress| {
                if is_wanted() {
                    self.making.set(Some(progress));
                }
                is_wanted()
            };
            let first = if order == Order::new(Grade::Easy) {
                start::take_first_puzzle().await
            } else {
                None
            };
            let made = match first {
                None => {
                    self.backstage
                        .workshop
                        .on_the_spot
                        .generate(Generate(order, page::random()), &show_progress)
                        .await
                }
                first => Ok(first),
            };
            match made {
                Ok(Some(puzzle)) if is_wanted() => begin(puzzle),
                Err(reason) if is_wanted() => {
                    self.making.set(None);
                    self.screen.set(None);
                    self.notify(&reason, Some(Remedy::TryAgain));
                }
                _ => {}
            }
        });
    }

    pub fn cancel_making(&'static self) {
        if self.making.write().take().is_some() {
            let _ = self.take_ticket();
        }
    }

    /// An empty page gets an Easy puzzle.
    pub(super) fn ensure_game(&'static self) {
        if self.status.get_untracked().is_none()
            && self.making.get_untracked().is_none()
            && !self.backstage.is_link_pending.get()
        {
            self.new_game(Order::new(Grade::Easy));
        }
    }

    /// Keeps one puzzle of each grade ready, in the chosen symmetry.
    pub fn make_ahead(&'static self) {
        let workshop = &self.backstage.workshop;
        if workshop.is_stocking.replace(true) {
            return;
        }
        spawn_local(async move {
            while let Some(order) = self.missing_from_stock() {
                let is_wanted = |_| self.missing_from_stock() == Some(order);
                let is_treat = order == Order::new(Grade::Expert)
                    && page::random().is_multiple_of(EXPERTS_FOR_AN_18);
                let job = Generate(
                    if is_treat { order.clues(18) } else { order },
                    page::random(),
                );
                // After a failure New game makes its puzzle on the spot, and reports it if that fails too.
                let Ok(found) = workshop.ahead.generate(job, &is_wanted).await else {
                    break;
                };
                workshop
                    .stock
                    .borrow_mut()
                    .extend(found.map(|puzzle| (order, puzzle)));
            }
            workshop.is_stocking.set(false);
        });
    }

    fn missing_from_stock(&self) -> Option<Order> {
        let chosen = self.settings.get_untracked().order;
        let stock = self.backstage.workshop.stock.borrow();
        let mut orders = [chosen.grade]
            .into_iter()
            .chain(Grade::GENERATED)
            .map(|grade| Order::new(grade).symmetry(chosen.symmetry));
        orders.find(|order| stock.iter().all(|(stocked, _)| stocked != order))
    }
}
