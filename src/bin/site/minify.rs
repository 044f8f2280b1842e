//! Minifies the scripts and the style sheets.

use std::fs;
use std::path::Path;

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::Mangler;
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::Result;

pub fn minify_all(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)? {
        let file = entry?.path();
        let minify = match file.extension().and_then(|ending| ending.to_str()) {
            Some("js") => minify_script,
            Some("css") => minify_styles,
            _ => continue,
        };
        let minified = minify(&fs::read_to_string(&file)?)
            .map_err(|error| format!("{}: {error}", file.display()))?;
        fs::write(file, minified)?;
    }
    Ok(())
}

/// Its syntax is never made newer, and its top-level names stay, as other scripts may use them.
fn minify_script(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.errors.first() {
        return Err(error.to_string().into());
    }
    let short_names = Mangler::new().build(&parsed.program);
    let codegen = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(Some(short_names.scoping));
    Ok(codegen.build(&parsed.program).code)
}

/// It keeps the spaces of a sum only inside `calc()`. `tests/browser/build.spec.js` finds any rule that it changes.
fn minify_styles(source: &str) -> Result<String> {
    Ok(minifier::css::minify(source)?.to_string())
}
