//! Replaces the app's one module with a first part and the pieces that `src/ui/pieces.rs` names.
//!
//! The splitter needs the linker's own output, so this starts again from that: split, bind the first part, and
//! optimise each.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_split_cli_support::{Options, transform};

use crate::{Result, tools};

/// Under cargo's target folder. `index.html` names the profile.
const LINKED: &str = "wasm32-unknown-unknown/page/app.wasm";

pub fn split_app(site: &Path) -> Result<()> {
    let wasm_opt = tools::wasm_opt()?;
    let linked = fs::read(target_folder()?.join(LINKED))?;
    let unbound = site.join("app.wasm");
    let mut options = Options::new(&linked);
    options.output_dir = site;
    options.main_out_path = &unbound;
    options.main_module = "./app.js";
    options.link_name = "./pieces.js";
    let pieces =
        transform(options).map_err(|error| format!("the app could not be split: {error:#}"))?;

    tools::run(
        tools::wasm_bindgen()?
            .args([
                "--target",
                "web",
                "--keep-lld-exports",
                "--no-demangle",
                "--no-typescript",
            ])
            .arg("--out-dir")
            .args([site, &unbound]),
    )?;
    fs::remove_file(unbound)?;
    preload_loader(&site.join("index.html"))?;

    for module in pieces
        .split_modules
        .into_iter()
        .chain([site.join("app_bg.wasm")])
    {
        tools::run(
            Command::new(&wasm_opt)
                .args([
                    "-Oz",
                    "--enable-bulk-memory",
                    "--enable-nontrapping-float-to-int",
                ])
                .args(["--strip-debug", "--strip-producers"])
                .arg(&module)
                .arg("-o")
                .arg(&module),
        )?;
    }
    Ok(())
}

/// Otherwise the browser would learn of it only from `app.js`, a round trip later.
fn preload_loader(page: &Path) -> Result<()> {
    let link = |name| format!(r#"<link rel="modulepreload" href="./BUILD_FOLDER/{name}" />"#);
    let html =
        fs::read_to_string(page)?.replace(&link("app.js"), &(link("app.js") + &link("pieces.js")));
    Ok(fs::write(page, html)?)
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
