//! Builds the page's module and the workers', each with its script.
//!
//! A release's are pruned, split, bound and optimised, in that order. The page's becomes a first part and the chunks
//! that `src/ui/split.rs` names. A worker has no chunks, and there the splitter only drops what pruning has left
//! unused. The splitter needs the linker's own output, which is why Trunk does not build these itself.

use std::path::{Path, PathBuf};
use std::{fs, panic, thread};

use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

use crate::cargo::{ALL_FEATURES, Project};
use crate::wasm_opt::WasmOpt;
use crate::{Result, prune, wasm};

/// The script that loads the chunks.
const CHUNK_LOADER: &str = "./chunks.js";

/// Rebuilding the control flow finds shorter forms. The passes that are skipped take out repeats, which brotli codes in
/// less than what replaces them. `--gufa` must not join these: in a chunk it drops code that the shared table reaches.
const FOR_SIZE: &[&str] = &[
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--skip-pass=merge-similar-functions",
    "--skip-pass=local-cse",
];

#[derive(Clone, Copy, PartialEq)]
struct Program {
    name: &'static str,
    wasm_opt_passes: &'static [&'static str],
}

const APP: Program = Program::new("app", FOR_SIZE);
const WORKERS: [Program; 3] = [
    Program::new("starter", FOR_SIZE),
    Program::new("worker", &["-Os"]),
    Program::new("scanner", &["-O3"]),
];

pub fn build_debug(site: &Path) -> Result<()> {
    let programs = [&[APP], &WORKERS[..]].concat();
    let folder = Project::read()?.build("dev", ALL_FEATURES, &names(&programs))?;
    in_parallel(&programs, |program| {
        program.bind(&program.module_in(&folder), site)
    })
}

pub fn build_release(site: &Path) -> Result<()> {
    let (project, wasm_opt) = (Project::read()?, WasmOpt::find());
    // Each is a profile of `Cargo.toml`, its features and its programs. Most of a build keeps only one core busy.
    let builds = [
        ("page", "app", &[APP][..]),
        ("engine", "worker,scan", &WORKERS),
    ];
    in_parallel(&builds, |&(profile, features, programs)| {
        let folder = project.build(profile, features, &names(programs))?;
        in_parallel(programs, |program| {
            let modules = program.split_and_bind(&folder, site)?;
            in_parallel(&modules, |module| {
                fs::write(module, wasm::stripped(&fs::read(module)?)?)?;
                match &wasm_opt {
                    Some(wasm_opt) => wasm_opt.optimise(module, program.wasm_opt_passes),
                    None => Ok(()),
                }
            })
        })
    })
}

fn names(programs: &[Program]) -> Vec<&'static str> {
    programs.iter().map(|program| program.name).collect()
}

fn in_parallel<T: Sync>(items: &[T], work: impl Fn(&T) -> Result<()> + Sync) -> Result<()> {
    thread::scope(|scope| {
        let threads: Vec<_> = items
            .iter()
            .map(|item| scope.spawn(|| work(item)))
            .collect();
        threads.into_iter().try_for_each(|thread| {
            thread
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    })
}

impl Program {
    const fn new(name: &'static str, wasm_opt_passes: &'static [&'static str]) -> Self {
        Self {
            name,
            wasm_opt_passes,
        }
    }

    fn module_in(self, folder: &Path) -> PathBuf {
        folder.join(format!("{}.wasm", self.name))
    }

    /// Gives the modules that it has left in the site.
    fn split_and_bind(self, linked: &Path, site: &Path) -> Result<Vec<PathBuf>> {
        let name = self.name;
        let pruned = prune::prune(&fs::read(self.module_in(linked))?)?;
        let scratch = tempfile::tempdir()?;
        let unbound = self.module_in(scratch.path());
        let mut options = Options::new(&pruned);
        // Each split writes a loader, and only the page's is wanted.
        options.output_dir = if self == APP { site } else { scratch.path() };
        options.main_out_path = &unbound;
        options.main_module = "./app.js";
        options.link_name = CHUNK_LOADER;
        let mut modules = transform(options)
            .map_err(|error| format!("{name} could not be split: {error:#}"))?
            .split_modules;
        self.bind(&unbound, site)?;
        modules.push(site.join(format!("{name}_bg.wasm")));
        Ok(modules)
    }

    /// Writes `NAME.js` and `NAME_bg.wasm`.
    fn bind(self, module: &Path, site: &Path) -> Result<()> {
        let is_page = self == APP;
        Bindgen::new()
            .input_path(module)
            .web(is_page)?
            .no_modules(!is_page)?
            .keep_lld_exports(is_page)
            .omit_default_module_path(false)
            .demangle(false)
            .generate(site)
            .map_err(|error| format!("{} could not be bound: {error:#}", self.name).into())
    }
}

/// Otherwise the browser would learn of it only from `app.js`, a round trip later.
pub fn preload_chunk_loader(site: &Path) -> Result<()> {
    let page = site.join("index.html");
    let link = |name| format!(r#"<link rel="modulepreload" href="./BUILD_FOLDER/{name}" />"#);
    let (html, app) = (fs::read_to_string(&page)?, link("app.js"));
    let (before, after) = html
        .split_once(&app)
        .ok_or(format!("index.html lacks {app}"))?;
    Ok(fs::write(
        page,
        [before, &app, &link("chunks.js"), after].concat(),
    )?)
}
