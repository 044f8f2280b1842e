//! Puzzles made ahead, so that New game is instant.

use rand::Rng;

use super::{Answer, Effect, Request, Session};
use crate::engine::generate::Order;
use crate::engine::grid::Puzzle;
use crate::engine::logic::Grade;
use crate::jobs::{Generate, Slice};

/// With nobody waiting there is time for 18 clues, once in about this many Experts.
const EXPERTS_FOR_AN_18: u64 = 25;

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
    /// Keeps one puzzle of each grade ready, in the chosen symmetry.
    pub(super) fn stock_up(&mut self) {
        let Some(order) = self
            .missing_from_stock()
            .filter(|_| self.stock.search.is_none())
        else {
            return;
        };
        let is_treat = order == Order::new(Grade::Expert)
            && self.random.next_u64().is_multiple_of(EXPERTS_FOR_AN_18);
        let job = Generate(
            if is_treat { order.clues(18) } else { order },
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
            Ok(Slice::Going(_)) if self.missing_from_stock() == Some(order) => {
                self.await_stock(job, order)
            }
            Ok(Slice::Going(_)) => self.stock_up(),
            Ok(Slice::Done(puzzle)) => {
                self.stock.puzzles.push((order, puzzle));
                self.stock_up();
            }
            // New game then makes its puzzle on the spot, and reports it if that fails too.
            Err(_) => {}
        }
    }

    /// The chosen grade comes first.
    fn missing_from_stock(&self) -> Option<Order> {
        let chosen = self.settings.order;
        let grades = [chosen.grade].into_iter().chain(Grade::GENERATED);
        let mut orders = grades.map(|grade| Order::new(grade).symmetry(chosen.symmetry));
        orders.find(|order| {
            self.stock
                .puzzles
                .iter()
                .all(|(stocked, _)| stocked != order)
        })
    }
}
