//! Turns the staged files into a release that works offline.
//!
//! Code and styles move into one folder named after their contents. Files in it refer to each other by relative
//! paths, so a page can only ever meet the workers of its own build, and a host may cache the folder for ever.

use std::path::Path;
use std::{env, fs};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};

use crate::Result;

/// Stands for the folder's name in `index.html` and in the service worker.
const FOLDER_MARK: &str = "BUILD_FOLDER";
/// Stands for the site's address in `index.html`, without its last slash.
const ADDRESS_MARK: &str = "SITE_ADDRESS";
/// Stands for the table of files in the service worker.
const FILES_MARK: &str = "BUILD_FILES";
const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";

pub fn package(site: &Path) -> Result<()> {
    let page = fs::read_to_string(site.join(PAGE))?;
    let mut names = Vec::new();
    for entry in fs::read_dir(site)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    let folder = format!("build-{}", version(site, &names)?);
    fs::create_dir(site.join(&folder))?;

    let mut page = page
        .replace(FOLDER_MARK, &folder)
        .replace(ADDRESS_MARK, &address()?);
    let mut files = serde_json::Map::new();
    for name in names
        .iter()
        .filter(|name| ![PAGE, SERVICE_WORKER].contains(&name.as_str()))
    {
        let path = if keeps_its_address(name) {
            name.clone()
        } else {
            format!("{folder}/{name}")
        };
        fs::rename(site.join(name), site.join(&path))?;
        page = page.replace(&format!("\"./{name}\""), &format!("\"./{path}\""));
        let digest = BASE64_STANDARD.encode(Sha256::digest(fs::read(site.join(&path))?));
        if is_needed_offline(name) {
            files.insert(path, format!("sha256-{digest}").into());
        }
    }
    fs::write(site.join(PAGE), page)?;

    let template = fs::read_to_string(site.join(SERVICE_WORKER))?;
    let worker = template
        .replace(FOLDER_MARK, &folder)
        .replace(FILES_MARK, &serde_json::to_string(&files)?);
    Ok(fs::write(site.join(SERVICE_WORKER), worker)?)
}

/// Most sites that draw a link's preview want its picture's whole address, which only the builder knows.
fn address() -> Result<String> {
    let address = env::var("NINEFOLD_SITE").unwrap_or_default();
    if address.is_empty() {
        return Ok(".".to_owned());
    }
    let is_absolute = address.starts_with("https://") || address.starts_with("http://");
    if !is_absolute || address.contains(['"', '<', '&', '?', '#', ' ']) {
        return Err("NINEFOLD_SITE must be an address like https://example.org/sudoku/".into());
    }
    Ok(address.trim_end_matches('/').to_owned())
}

/// An installed app finds its manifest and icons again by their addresses, and other sites a link's picture.
fn keeps_its_address(name: &str) -> bool {
    name.starts_with("icon") || name == "preview.png" || name.ends_with(".webmanifest")
}

/// The large icons serve only to install the app, and the system then keeps its own copy. Only other sites show
/// a link's picture.
fn is_needed_offline(name: &str) -> bool {
    !name.ends_with(".png")
}

fn version(site: &Path, names: &[String]) -> std::io::Result<String> {
    let mut hasher = Sha256::new();
    for name in names {
        hasher.update(name);
        hasher.update(fs::read(site.join(name))?);
    }
    Ok(hasher.finalize()[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect())
}
