//! Replaces the modules that Trunk has staged with a release's, and the app's with a first part and the pieces that
//! `src/ui/pieces.rs` names.
//!
//! The splitter needs the linker's own output, so this starts again from that: prune, split, bind the first part, and
//! optimise each. A worker has no pieces, and there the splitter only drops what pruning has left unused.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_split_cli_support::{Options, transform};

use crate::{Result, names, order, paths, prune, tools};

const APP: &str = "app";
/// The script that loads the pieces.
const LOADER: &str = "./pieces.js";

/// Rebuilding the control flow finds shorter forms. The passes that are skipped take out repeats, which brotli codes in
/// less than what replaces them. `--gufa` must not join these: in a piece it drops code that the shared table reaches.
const FOR_SIZE: &[&str] = &[
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
];

struct Program {
    name: &'static str,
    /// Cargo's, as `index.html` names it.
    profile: &'static str,
    wasm_opt: &'static [&'static str],
}

const PROGRAMS: [Program; 5] = [
    Program {
        name: "starter",
        profile: "page",
        wasm_opt: FOR_SIZE,
    },
    Program {
        name: "worker",
        profile: "engine",
        wasm_opt: &["-Os"],
    },
    Program {
        name: "worker_simd",
        profile: "engine",
        wasm_opt: &["-Os", "--enable-simd"],
    },
    Program {
        name: "scanner",
        profile: "engine",
        wasm_opt: &["-O3"],
    },
    // Last, as each split writes a loader.
    Program {
        name: APP,
        profile: "page",
        wasm_opt: FOR_SIZE,
    },
];

pub fn build(site: &Path) -> Result<()> {
    let wasm_opt = tools::wasm_opt()?;
    for program in &PROGRAMS {
        let pieces = program.split_and_bind(site)?;
        let first = site.join(format!("{}_bg.wasm", program.name));
        for module in pieces.iter().chain([&first]) {
            program.optimise(module, &wasm_opt)?;
        }
        let script = site.join(format!("{}.js", program.name));
        let (module, bindings) = names::shorten(&fs::read(&first)?, &fs::read_to_string(&script)?)?;
        fs::write(first, module)?;
        fs::write(script, bindings)?;
    }
    preload_loader(&site.join("index.html"))
}

impl Program {
    /// Gives the pieces' files.
    fn split_and_bind(&self, site: &Path) -> Result<Vec<PathBuf>> {
        let Self { name, profile, .. } = *self;
        let linked = target_folder()?.join(format!("wasm32-unknown-unknown/{profile}/{name}.wasm"));
        let pruned = paths::blank(&prune::prune(&fs::read(linked)?)?)?;
        let unbound = site.join(format!("{name}.wasm"));
        let mut options = Options::new(&pruned);
        options.output_dir = site;
        options.main_out_path = &unbound;
        options.main_module = "./app.js";
        options.link_name = LOADER;
        let split =
            transform(options).map_err(|error| format!("{name} could not be split: {error:#}"))?;

        let target: &[&str] = match name {
            APP => &["--target", "web", "--keep-lld-exports"],
            _ => &["--target", "no-modules"],
        };
        tools::run(
            tools::wasm_bindgen()?
                .args(target)
                .args(["--no-demangle", "--no-typescript", "--out-dir"])
                .args([site, &unbound]),
        )?;
        fs::remove_file(unbound)?;
        Ok(split.split_modules)
    }

    fn optimise(&self, module: &Path, wasm_opt: &Path) -> Result<()> {
        tools::run(
            Command::new(wasm_opt)
                .args(self.wasm_opt)
                .args(["--enable-bulk-memory", "--enable-nontrapping-float-to-int"])
                // The lowest addresses are the far end of the stack.
                .arg("--low-memory-unused")
                .args(["--strip-debug", "--strip-producers"])
                .arg(module)
                .arg("-o")
                .arg(module),
        )?;
        Ok(fs::write(module, order::reorder(&fs::read(module)?)?)?)
    }
}

/// Otherwise the browser would learn of it only from `app.js`, a round trip later.
fn preload_loader(page: &Path) -> Result<()> {
    let link = |name| format!(r#"<link rel="modulepreload" href="./BUILD_FOLDER/{name}" />"#);
    let (html, app) = (fs::read_to_string(page)?, link("app.js"));
    let (before, after) = html
        .split_once(&app)
        .ok_or(format!("index.html lacks {app}"))?;
    Ok(fs::write(
        page,
        [before, &app, &link("pieces.js"), after].concat(),
    )?)
}

/// This program lies in a profile's folder within it.
fn target_folder() -> Result<PathBuf> {
    let program = env::current_exe()?;
    Ok(program
        .ancestors()
        .nth(2)
        .ok_or("this program is not in a target folder")?
        .to_owned())
}
