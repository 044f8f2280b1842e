//! Finds the programs that Trunk has just used: on `PATH`, or else where it keeps its downloads.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use directories::ProjectDirs;

use crate::Result;

/// The oldest that has been tried. Version 108 exits with 0, and leaves a module that does not load.
const OLDEST_WASM_OPT: u32 = 121;

/// It must be the very version that the app was linked with.
pub fn wasm_bindgen() -> Result<Command> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let entry = lock
        .lines()
        .skip_while(|&line| line != r#"name = "wasm-bindgen""#);
    let version = entry
        .skip(1)
        .find_map(|line| line.split('"').nth(1))
        .ok_or("Cargo.lock has no wasm-bindgen")?;
    find("wasm-bindgen", |said| {
        said.split_whitespace().nth(1) == Some(version)
    })
}

/// Trunk takes the first that it finds, so an old one is an error and not passed over.
pub fn wasm_opt() -> Result<PathBuf> {
    let mut found = find("wasm-opt", |_| true)?;
    let said = String::from_utf8(found.arg("--version").output()?.stdout)?;
    let version = said
        .split_whitespace()
        .find_map(|word| word.parse::<u32>().ok());
    if version.is_none_or(|version| version < OLDEST_WASM_OPT) {
        let said = said.trim();
        return Err(format!(
            "{said} may break the site; put version {OLDEST_WASM_OPT} or later on PATH, or none"
        )
        .into());
    }
    Ok(found.get_program().into())
}

pub fn run(command: &mut Command) -> Result<()> {
    match command.status()? {
        status if status.success() => Ok(()),
        status => Err(format!("{command:?} ended with {status}").into()),
    }
}

/// `will_do` is given what a candidate says to `--version`.
fn find(name: &str, will_do: impl Fn(&str) -> bool) -> Result<Command> {
    let works = |program: &PathBuf| {
        let output = Command::new(program).arg("--version").output();
        output.is_ok_and(|output| will_do(&String::from_utf8_lossy(&output.stdout)))
    };
    let found = [PathBuf::from(name)]
        .into_iter()
        .chain(downloaded_by_trunk(name))
        .find(works);
    Ok(Command::new(found.ok_or(format!(
        "found no suitable {name}, on PATH or among Trunk's downloads"
    ))?))
}

/// The latest first.
fn downloaded_by_trunk(name: &str) -> Vec<PathBuf> {
    let cache = ProjectDirs::from("dev", "trunkrs", "trunk")
        .and_then(|folders| fs::read_dir(folders.cache_dir()).ok());
    let downloads = cache
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut programs: Vec<PathBuf> = downloads
        .flat_map(|folder| [folder.join(name), folder.join("bin").join(name)])
        .collect();
    programs.sort_by(|one, other| other.cmp(one));
    programs
}
