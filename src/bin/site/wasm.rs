//! Reading and rewriting that the steps on a module share.

use std::collections::HashMap;

use wasm_encoder::{Module, RawSection};
use wasmparser::{FunctionBody, KnownCustom, Name, Parser, Payload, Validator};

use crate::Result;

pub fn payloads(module: &[u8]) -> Result<Vec<Payload<'_>>> {
    Ok(Parser::new(0)
        .parse_all(module)
        .collect::<wasmparser::Result<_>>()?)
}

/// The functions that a module imports come before its own.
pub fn imported_functions(payloads: &[Payload]) -> Result<u32> {
    let mut count = 0;
    for payload in payloads {
        if let Payload::ImportSection(section) = payload {
            for import in section.clone().into_imports() {
                count += u32::from(matches!(import?.ty, wasmparser::TypeRef::Func(_)));
            }
        }
    }
    Ok(count)
}

pub fn bodies<'a>(payloads: &[Payload<'a>]) -> Vec<FunctionBody<'a>> {
    let body = |payload: &Payload<'a>| match payload {
        Payload::CodeSectionEntry(body) => Some(body.clone()),
        _ => None,
    };
    payloads.iter().filter_map(body).collect()
}

/// By index, and still mangled.
pub fn function_names<'a>(payloads: &[Payload<'a>]) -> Result<HashMap<u32, &'a str>> {
    let mut names = HashMap::new();
    for payload in payloads {
        if let Payload::CustomSection(section) = payload
            && let KnownCustom::Name(parts) = section.as_known()
        {
            for part in parts {
                if let Name::Function(namings) = part? {
                    for naming in namings {
                        let naming = naming?;
                        names.insert(naming.index, naming.name);
                    }
                }
            }
        }
    }
    Ok(names)
}

/// Copies a module, section by section, and validates the copy. `replace` says whether it has dealt with a section.
pub fn rewrite<'a>(
    module: &'a [u8],
    mut replace: impl FnMut(&Payload<'a>, &mut Module) -> Result<bool>,
) -> Result<Vec<u8>> {
    let mut copy = Module::new();
    for payload in payloads(module)? {
        if let Some((id, range)) = payload.as_section()
            && !replace(&payload, &mut copy)?
        {
            let data = &module[range.start as usize..range.end as usize];
            copy.section(&RawSection { id, data });
        }
    }
    let copy = copy.finish();
    Validator::new().validate_all(&copy)?;
    Ok(copy)
}

/// Without what the browser does not need, such as the functions' names. wasm-opt reads the list of features.
pub fn stripped(module: &[u8]) -> Result<Vec<u8>> {
    rewrite(module, |payload, _| {
        Ok(
            matches!(payload, Payload::CustomSection(section) if section.name() != "target_features"),
        )
    })
}

/// A module for tests: it imports one function, and exports its own, which are numbered from 1.
#[cfg(test)]
pub fn example(functions: &[(&str, &[wasm_encoder::Instruction])]) -> Module {
    use wasm_encoder::*;

    let (mut types, mut imports) = (TypeSection::new(), ImportSection::new());
    types.ty().function([], []);
    imports.import("script", "log", EntityType::Function(0));
    let (mut signatures, mut exports) = (FunctionSection::new(), ExportSection::new());
    let (mut code, mut names) = (CodeSection::new(), NameMap::new());
    for (index, (name, instructions)) in (1..).zip(functions) {
        let mut function = Function::new([]);
        for instruction in instructions.iter().chain([&Instruction::End]) {
            function.instruction(instruction);
        }
        signatures.function(0);
        exports.export(name, ExportKind::Func, index);
        code.function(&function);
        names.append(index, name);
    }
    let mut name_section = NameSection::new();
    name_section.functions(&names);
    let mut module = Module::new();
    module
        .section(&types)
        .section(&imports)
        .section(&signatures);
    module
        .section(&exports)
        .section(&code)
        .section(&name_section);
    module
}
