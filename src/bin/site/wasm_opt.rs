//! Binaryen's wasm-opt, which only makes the site smaller.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;

/// The oldest that has been tried. Version 108 exits with 0, and leaves a module that does not load.
const OLDEST_VERSION: u32 = 121;

pub struct WasmOpt(PathBuf);

impl WasmOpt {
    /// The first on `PATH` that is new enough. With none, it says what that costs.
    pub fn find() -> Option<Self> {
        let found = Self::among(env::split_paths(&env::var_os("PATH")?));
        if found.is_none() {
            eprintln!(
                "ninefold: found no wasm-opt of version {OLDEST_VERSION} or later. The site will be correct, but \
                 heavier. For a lighter one, put Binaryen's wasm-opt on PATH and build again."
            );
        }
        found
    }

    fn among(folders: impl Iterator<Item = PathBuf>) -> Option<Self> {
        folders
            .map(|folder| Self(folder.join("wasm-opt")))
            .find(|program| program.version() >= Some(OLDEST_VERSION))
    }

    fn version(&self) -> Option<u32> {
        let output = Command::new(&self.0).arg("--version").output().ok()?;
        let said = String::from_utf8(output.stdout).ok()?;
        said.split_whitespace().find_map(|word| word.parse().ok())
    }

    pub fn optimise(&self, module: &Path, passes: &[&str]) -> Result<()> {
        let status = Command::new(&self.0)
            .args(passes)
            .args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int"])
            .arg("--enable-simd")
            // The lowest addresses are the far end of the stack.
            .arg("--low-memory-unused")
            .arg(module)
            .arg("-o")
            .arg(module)
            .status()?;
        match status.success() {
            true => Ok(()),
            false => Err(format!("{} failed on {}", self.0.display(), module.display()).into()),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn one_that_is_missing_broken_or_too_old_is_passed_over() {
        let root = tempfile::tempdir().unwrap();
        let mut folders = vec![root.path().join("missing")];
        for said in [
            "Illegal instruction",
            "wasm-opt version 108",
            "wasm-opt version 123 (version_123)",
        ] {
            let folder = root.path().join(said);
            let program = folder.join("wasm-opt");
            fs::create_dir(&folder).unwrap();
            fs::write(&program, format!("#!/bin/sh\necho '{said}'\n")).unwrap();
            fs::set_permissions(program, Permissions::from_mode(0o755)).unwrap();
            folders.push(folder);
        }
        let found = |count| WasmOpt::among(folders.iter().take(count).cloned());
        assert!(found(3).is_none());
        assert_eq!(found(4).unwrap().version(), Some(123));
    }
}
