//! Puts a module's functions next to those that they resemble, which a compressor then codes in fewer bits.

use std::collections::HashMap;
use std::convert::Infallible;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Validator};

use crate::{Result, wasm};

/// Functions are compared by the runs of this many bytes that they share.
const RUN: usize = 4;
/// What a likeness is still worth once another function lies between.
const FADING: f32 = 0.8;
/// Added to each function's number of runs, or the tiniest would always seem the most alike.
const SIZE_FLOOR: usize = 8;

pub fn reorder(module: &[u8]) -> Result<Vec<u8>> {
    let payloads = wasm::payloads(module)?;
    let bodies: Vec<&[u8]> = wasm::bodies(&payloads)
        .iter()
        .map(FunctionBody::as_bytes)
        .collect();
    let order = by_likeness(&bodies);
    let imported = wasm::imported_functions(&payloads)?;
    let new_indexes = order
        .iter()
        .map(|&old| imported + old as u32)
        .zip(imported..)
        .collect();

    let mut reordered = Module::new();
    Reordering { order, new_indexes }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    let reordered = reordered.finish();
    Validator::new().validate_all(&reordered)?;
    Ok(reordered)
}

/// Takes next, each time, the body most like the last few. A rare run counts for more than a common one.
fn by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<Vec<&[u8]>> = bodies.iter().map(|body| distinct_runs(body)).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (body, runs) in runs.iter().enumerate() {
        for run in runs {
            holders.entry(run).or_default().push(body);
        }
    }

    let mut likeness = vec![0.0_f32; bodies.len()];
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    loop {
        let share = |body: usize| likeness[body] / (runs[body].len() + SIZE_FLOOR) as f32;
        let best =
            (0..left.len()).max_by(|&one, &other| share(left[one]).total_cmp(&share(left[other])));
        let Some(best) = best else { return order };
        let next = left.remove(best);
        order.push(next);
        for &body in &left {
            likeness[body] *= FADING;
        }
        for run in &runs[next] {
            let weight = (holders[run].len() as f32).sqrt().recip();
            for &body in &holders[run] {
                likeness[body] += weight;
            }
        }
    }
}

/// Sorted, so that every build adds up their weights in one order.
fn distinct_runs(body: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<&[u8]> = body.windows(RUN).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

struct Reordering {
    /// The bodies' old places, in their new order.
    order: Vec<usize>,
    /// By old index. Imported functions keep theirs.
    new_indexes: HashMap<u32, u32>,
}

type Reencoded<T> = std::result::Result<T, Error>;

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.new_indexes.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Reencoded<()> {
        let types: Vec<u32> = old.into_iter().collect::<wasmparser::Result<_>>()?;
        for &place in &self.order {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Reencoded<()> {
        let bodies: Vec<FunctionBody> = old.into_iter().collect::<wasmparser::Result<_>>()?;
        for place in self.order.clone() {
            self.parse_function_body(new, bodies[place].clone())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::Instruction::*;

    use super::*;

    #[test]
    fn like_bodies_become_neighbours() {
        let bodies = ["apple pie", "plum tart", "", "apple pies", "plum tarts"].map(str::as_bytes);
        assert_eq!(by_likeness(&bodies), [4, 1, 3, 0, 2]);
    }

    #[test]
    fn calls_and_exports_follow_a_function_that_moves() {
        let before = wasm::example(&[("caller", &[Call(2), Call(0)]), ("callee", &[Nop])]);
        let after = reorder(before.as_slice()).unwrap();
        let payloads = wasm::payloads(&after).unwrap();
        let expected = wasm::example(&[("callee", &[Nop]), ("caller", &[Call(1), Call(0)])]);
        let code = |payloads| {
            wasm::bodies(payloads)
                .iter()
                .map(FunctionBody::as_bytes)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            code(&payloads),
            code(&wasm::payloads(expected.as_slice()).unwrap())
        );
        assert!(String::from_utf8_lossy(&after).contains("caller\0\x02\x06callee\0\x01"));
    }
}
