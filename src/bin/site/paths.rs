//! Blanks the source paths that outlast pruning, which name the build machine's folders.
//!
//! A `#[track_caller]` function is still handed its caller's place, though no panic is left to read it.

use wasmparser::{KnownCustom, Linking, Payload, SymbolInfo};

use crate::{Result, wasm};

/// The compiler ends each path so. It stays, as the linker lets shorter strings share the ends of longer ones.
const ENDING: &[u8] = b".rs\0";

/// Takes a module with the linker's symbols, which say where each constant starts and ends.
pub fn blank(linked: &[u8]) -> Result<Vec<u8>> {
    let (mut segment_starts, mut constants) = (Vec::new(), Vec::new());
    for payload in wasm::payloads(linked)? {
        if let Payload::DataSection(segments) = &payload {
            for segment in segments.clone() {
                let segment = segment?;
                segment_starts.push(segment.range.end as usize - segment.data.len());
            }
        } else if let Payload::CustomSection(section) = &payload
            && let KnownCustom::Linking(parts) = section.as_known()
        {
            for part in parts {
                let Linking::SymbolTable(symbols) = part? else {
                    continue;
                };
                for symbol in symbols {
                    if let SymbolInfo::Data { symbol, .. } = symbol? {
                        constants.extend(symbol);
                    }
                }
            }
        }
    }

    let mut blanked = linked.to_vec();
    for constant in constants {
        // Memory that starts as zeros has no segment.
        let Some(segment) = segment_starts.get(constant.index as usize) else {
            continue;
        };
        let start = segment + constant.offset as usize;
        let bytes = linked.get(start..start + constant.size as usize);
        if let Some(path) = bytes.and_then(|bytes| bytes.strip_suffix(ENDING))
            && str::from_utf8(path)
                .is_ok_and(|path| path.contains(['/', '\\']) && !path.contains(char::is_control))
        {
            blanked[start..start + path.len()].fill(0);
        }
    }
    Ok(blanked)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{DataSection, DataSymbolDefinition, LinkingSection, Module, SymbolTable};

    use super::*;

    fn module(constants: &[&str]) -> Vec<u8> {
        let (mut symbols, mut offset) = (SymbolTable::new(), 0);
        for constant in constants {
            let size = constant.len() as u32;
            symbols.data(
                0,
                "constant",
                Some(DataSymbolDefinition {
                    index: 0,
                    offset,
                    size,
                }),
            );
            offset += size;
        }
        let mut module = Module::new();
        module.section(DataSection::new().passive(constants.concat().into_bytes()));
        module.section(LinkingSection::new().symbol_table(&symbols));
        module.finish()
    }

    #[test]
    fn a_path_is_blanked_and_its_neighbours_are_not() {
        let before = module(&["a/b", "c/d.rs\0", "e/f.rs", "\x06g/h.rs\0"]);
        let after = module(&["a/b", "\0\0\0.rs\0", "e/f.rs", "\x06g/h.rs\0"]);
        assert_eq!(blank(&before).unwrap(), after);
    }
}
