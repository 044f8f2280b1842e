//! Puzzles made ahead, so that New game is instant.

use rand::Rng;

use super::{Answer, Effect, Request, Screen, Session};
use crate::engine::generate::Order;
use crate::engine::grid::Puzzle;
use crate::engine::logic::{Grade, Level};
use crate::jobs::{Generate, Generated};

#[derive(Default)]
pub(super) struct Stock {
    puzzles: Vec<(Order, Puzzle)>,
    /// The search under way, and the order that it will fill.
    search: Option<(Generate, Order)>,
}

impl Stock {
    pub fn take(&mut self, order: Order) -> Option<Puzzle> {
        let place = self
            .puzzles
            .iter()
            .position(|(stocked, _)| *stocked == order)?;
        Some(self.puzzles.remove(place).1)
    }

    pub fn awaits(&self, job: &Generate) -> bool {
        self.search
            .as_ref()
            .is_some_and(|(awaited, _)| awaited == job)
    }
}

impl Session {
    /// Makes the next puzzle that is missing, unless one is being made.
    pub(super) fn stock_up(&mut self) {
        let Some(order) = self
            .missing_from_stock()
            .filter(|_| self.stock.search.is_none())
        else {
            return;
        };
        // While New game is open, Start may come at any moment.
        let is_unhurried = self.screen() != Some(Screen::NewGame);
        let job = Generate(
            Order {
                is_unhurried,
                ..order
            },
            self.random.next_u64(),
        );
        self.await_stock(job, order);
    }

    fn await_stock(&mut self, job: Generate, order: Order) {
        self.stock.search = Some((job.clone(), order));
        self.emit(Effect::Ask(Request::GenerateAhead(job)));
    }

    pub(super) fn hear_of_stock(&mut self, Answer { job, reply }: Answer<Generate>) {
        let Some((_, order)) = self.stock.search.take() else {
            return;
        };
        match reply {
            Ok(Generated::Going(_)) if self.missing_from_stock() == Some(order) => {
                self.await_stock(job, order)
            }
            Ok(Generated::Going(_)) => self.stock_up(),
            Ok(Generated::Done(puzzle) | Generated::Example(puzzle)) => {
                self.stock.puzzles.push((order, puzzle));
                self.stock_up();
            }
            // New game then makes its puzzle on the spot, and reports it if that fails too.
            Err(_) => {}
        }
    }

    /// The chosen order comes first. The other levels take seconds in all, so they wait until New game is open.
    fn missing_from_stock(&self) -> Option<Order> {
        let chosen = self.settings.order;
        let others = Grade::ALL
            .into_iter()
            .filter(|_| self.screen() == Some(Screen::NewGame));
        let at_each_level =
            |grade| Level::ALL.map(|level| Order { grade, ..chosen }.level(Some(level)));
        let is_missing = |order: &Order| {
            self.stock
                .puzzles
                .iter()
                .all(|(stocked, _)| stocked != order)
        };
        [chosen]
            .into_iter()
            .chain(others.flat_map(at_each_level))
            .find(is_missing)
    }
}
