//! Overwrites code that can do no good with `unreachable`, so that the splitter drops all that only it refers to.
//!
//! A panic in the browser prints nothing: it puts a message together, and traps. Trapping at once spares the
//! messages, the source paths and their formatting, as nightly Rust's `panic = "immediate-abort"` would. Nothing
//! moves, so the linker's other relocations stay true.

use std::collections::HashMap;
use std::ops::Range;

use wasm_encoder::{CustomSection, Encode};
use wasmparser::{FunctionBody, KnownCustom, Operator, Payload, RelocSectionReader};

use crate::{Result, wasm};

const UNREACHABLE: u8 = 0x00;
/// A function that never returns, and has one of these in its name, is the standard library's way into a panic.
const PANIC_WORDS: [&str; 5] = [
    "panic",
    "_fail",
    "alloc_error",
    "handle_error",
    "capacity_overflow",
];

/// Takes the linker's output, with names and relocations.
pub fn prune(linked: &[u8]) -> Result<Vec<u8>> {
    let payloads = wasm::payloads(linked)?;
    let names = wasm::function_names(&payloads)?;
    let mut cuts = Vec::new();
    for (index, body) in (wasm::imported_functions(&payloads)?..).zip(wasm::bodies(&payloads)) {
        if names.get(&index).is_some_and(|name| is_stream_export(name)) {
            // All but the closing `end`.
            let start = body.get_operators_reader()?.original_position();
            cuts.push(start..body.range().end - 1);
        } else {
            cuts.extend(panics(&body, &names)?);
        }
    }
    if cuts.is_empty() {
        return Err("found no panic in a module: has it lost its names?".into());
    }

    let mut pruned = linked.to_vec();
    for cut in &cuts {
        pruned[cut.start as usize..cut.end as usize].fill(UNREACHABLE);
    }
    let is_cut = |place: u64| {
        let next = cuts.partition_point(|cut| cut.end <= place);
        cuts.get(next).is_some_and(|cut| cut.contains(&place))
    };
    let mut code_start = 0;
    wasm::rewrite(&pruned, |payload, module| {
        if let Payload::CodeSectionStart { range, .. } = payload {
            code_start = range.start;
        }
        if let Payload::CustomSection(section) = payload
            && section.name() == "reloc.CODE"
            && let KnownCustom::Reloc(relocations) = section.as_known()
        {
            let is_cut = |offset: u32| is_cut(code_start + u64::from(offset));
            module.section(&CustomSection {
                name: section.name().into(),
                data: without(&relocations, is_cut, &pruned)?.into(),
            });
            return Ok(true);
        }
        Ok(false)
    })
}

/// Leptos's server functions bring in `wasm-streams`, whose classes are exported though nothing makes one.
fn is_stream_export(name: &str) -> bool {
    name.trim_start_matches("__wbg_")
        .starts_with("intounderlying")
}

/// wasm-bindgen's own failures throw an `Error`, which is not a trap.
fn is_panic(name: &str) -> bool {
    PANIC_WORDS.iter().any(|word| name.contains(word)) && !name.contains("wasm_bindgen")
}

/// Each call of a panic, with the straight run of instructions that leads up to it and prepares its arguments.
fn panics(body: &FunctionBody, names: &HashMap<u32, &str>) -> Result<Vec<Range<u64>>> {
    use Operator::*;

    let mut reader = body.get_operators_reader()?;
    let mut run_start = reader.original_position();
    let (mut found, mut suspect) = (Vec::new(), None);
    while !reader.eof() {
        let operator = reader.read()?;
        let end = reader.original_position();
        // The compiler follows a call with `unreachable` only if it never returns.
        found.extend(suspect.take().filter(|_| operator == Unreachable));
        if let Call { function_index } = operator
            && names
                .get(&function_index)
                .is_some_and(|name| is_panic(name))
        {
            suspect = Some(run_start..end);
        }
        if matches!(
            operator,
            Block { .. }
                | Loop { .. }
                | If { .. }
                | Else
                | End
                | Br { .. }
                | BrIf { .. }
                | BrTable { .. }
                | Return
                | Unreachable
                | Call { .. }
                | CallIndirect { .. }
        ) {
            run_start = end;
        }
    }
    Ok(found)
}

/// The contents of a relocation section, less the entries at offsets that are cut.
fn without(
    relocations: &RelocSectionReader,
    is_cut: impl Fn(u32) -> bool,
    module: &[u8],
) -> Result<Vec<u8>> {
    let (mut count, mut kept) = (0_u32, Vec::new());
    let mut entries = relocations.entries().into_iter();
    let mut start = entries.original_position() as usize;
    while let Some(entry) = entries.next() {
        let end = entries.original_position() as usize;
        if !is_cut(entry?.offset) {
            kept.extend_from_slice(&module[start..end]);
            count += 1;
        }
        start = end;
    }
    let mut contents = Vec::new();
    relocations.section_index().encode(&mut contents);
    count.encode(&mut contents);
    contents.extend(kept);
    Ok(contents)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::Instruction::{self, *};
    use wasm_encoder::{BlockType, Module};

    use super::*;

    const LOG: Instruction = Call(0);
    const PANIC: Instruction = Call(2);
    const THROW: Instruction = Call(3);

    fn module(name: &str, code: &[Instruction]) -> Module {
        wasm::example(&[
            (name, code),
            ("core::panicking::panic_fmt", &[Unreachable]),
            ("wasm_bindgen::borrow_fail", &[Unreachable]),
            ("checked", &[PANIC, Unreachable]),
        ])
    }

    fn first_body(module: &[u8]) -> Vec<u8> {
        wasm::bodies(&wasm::payloads(module).unwrap())[0]
            .as_bytes()
            .to_vec()
    }

    #[track_caller]
    fn assert_pruned(name: &str, before: &[Instruction], after: &[Instruction]) {
        let pruned = prune(module(name, before).as_slice()).unwrap();
        assert_eq!(
            first_body(&pruned),
            first_body(module(name, after).as_slice())
        );
    }

    #[test]
    fn a_panic_goes_with_its_run_up_and_the_check_stays() {
        let check = [Block(BlockType::Empty), I32Const(1), BrIf(0)];
        let panic = [I32Const(7), Drop, PANIC, Unreachable];
        let trap = [const { Unreachable }; 6];
        assert_pruned(
            "main",
            &[&check[..], &panic, &[End]].concat(),
            &[&check[..], &trap, &[End]].concat(),
        );
    }

    #[test]
    fn a_call_before_a_panic_stays() {
        let after = [LOG, Unreachable, Unreachable, Unreachable];
        assert_pruned("main", &[LOG, PANIC, Unreachable], &after);
    }

    #[test]
    fn a_call_that_may_return_or_that_throws_stays() {
        for code in [[PANIC, Nop], [THROW, Unreachable], [LOG, Unreachable]] {
            assert_pruned("main", &code, &code);
        }
    }

    #[test]
    fn a_stream_export_is_emptied() {
        assert_pruned(
            "intounderlyingsink_close",
            &[LOG],
            &[Unreachable, Unreachable],
        );
    }

    #[test]
    fn only_the_relocations_in_cut_code_go() {
        // Section 4 has two function indexes. Its count, the body's size and its locals take the first three bytes.
        let (of_log, of_panic) = ([0, 4, 0], [0, 6, 2]);
        let with_relocations = |code: &[Instruction], data: Vec<u8>| {
            let mut module = module("main", code);
            module.section(&CustomSection {
                name: "reloc.CODE".into(),
                data: data.into(),
            });
            module.finish()
        };
        let both = [&[4, 2][..], &of_log, &of_panic].concat();
        let pruned = prune(&with_relocations(&[LOG, PANIC, Unreachable], both)).unwrap();
        assert!(pruned.ends_with(&[&b"reloc.CODE"[..], &[4, 1], &of_log].concat()));
    }

    #[test]
    fn a_module_with_no_panic_is_refused() {
        assert!(prune(wasm::example(&[("main", &[LOG])]).as_slice()).is_err());
    }
}
