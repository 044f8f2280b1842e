//! The two build steps that Trunk lacks. Both work on the files that it has staged.

mod cargo;
mod minify;
mod modules;
mod notices;
mod prune;
mod release;
mod styles;
mod wasm;
mod wasm_opt;
mod words;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("ninefold: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let staged = env::var_os("TRUNK_STAGING_DIR")
        .ok_or("Trunk runs this step, and sets TRUNK_STAGING_DIR")?;
    let site = PathBuf::from(staged);
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    match env::args().nth(1).as_deref() {
        Some("modules") if is_release => modules::build_release(&site),
        Some("modules") => modules::build_debug(&site),
        Some("package") => package(&site, is_release),
        _ => Err("name a step: modules or package".into()),
    }
}

fn package(site: &Path, is_release: bool) -> Result<()> {
    styles::join(site)?;
    words::add(site)?;
    notices::add(site)?;
    if is_release {
        modules::preload_chunk_loader(site)?;
        minify::minify_all(site)?;
    }
    release::package(site)
}
