//! What the build asks of Cargo.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";
/// Those of all the site's modules together.
pub const ALL_FEATURES: &str = "app,scan";

/// The package, as it is built for the browser.
pub struct Project {
    metadata: Value,
}

impl Project {
    /// This also downloads the libraries.
    pub fn read() -> Result<Self> {
        let mut command = cargo("metadata", ALL_FEATURES);
        command.args(["--format-version", "1", "--filter-platform", TARGET]);
        let metadata = serde_json::from_str(&output_of(&mut command)?)?;
        Ok(Self { metadata })
    }

    fn packages(&self) -> impl Iterator<Item = &Value> {
        self.metadata["packages"].as_array().into_iter().flatten()
    }

    fn target_folder(&self) -> &Path {
        Path::new(
            self.metadata["target_directory"]
                .as_str()
                .unwrap_or("target"),
        )
    }

    /// The libraries, without those that only run in the compiler.
    pub fn shipped_packages(&self) -> Result<Vec<&Value>> {
        let mut command = cargo("tree", ALL_FEATURES);
        command.args(["--target", TARGET, "--color", "never"]);
        command.args(["--edges", "normal,no-proc-macro", "--prefix", "none"]);
        let tree = output_of(&mut command)?;
        let shipped: BTreeSet<&str> = tree
            .lines()
            .skip(1)
            .map(|line| line.trim_end_matches(" (*)"))
            .collect();
        let is_shipped = |package: &&Value| {
            let [name, version] =
                ["name", "version"].map(|field| package[field].as_str().unwrap_or_default());
            shipped.contains(format!("{name} v{version}").as_str())
        };
        let packages: Vec<&Value> = self.packages().filter(is_shipped).collect();
        match packages.len() == shipped.len() {
            true => Ok(packages),
            false => Err("cargo tree and cargo metadata name different libraries".into()),
        }
    }

    /// Gives the folder in which the linker has left each program's module.
    pub fn build(&self, profile: &str, features: &str, programs: &[&str]) -> Result<PathBuf> {
        let mut command = cargo("build", features);
        command.args(["--target", TARGET, "--profile", profile]);
        command.args(programs.iter().flat_map(|program| ["--bin", program]));
        let flags = Value::from(self.path_remapping()?);
        command.args(["--config", &format!("target.{TARGET}.rustflags={flags}")]);
        // Either would replace those flags, and the ones in `.cargo/config.toml`.
        command.env_remove("RUSTFLAGS");
        command.env_remove("CARGO_ENCODED_RUSTFLAGS");
        output_of(&mut command)?;
        let folder = if profile == "dev" { "debug" } else { profile };
        Ok(self.target_folder().join(TARGET).join(folder))
    }

    /// Compiler flags that keep this machine's folders out of the source paths in a module.
    fn path_remapping(&self) -> Result<Vec<String>> {
        let sysroot = output_of(Command::new("rustc").args(["--print", "sysroot"]))?;
        let mut folders: BTreeSet<&Path> = self
            .packages()
            .filter(|package| package["source"].is_string())
            .filter_map(|package| package["manifest_path"].as_str())
            .filter_map(|manifest| Path::new(manifest).ancestors().nth(2))
            .collect();
        folders.extend([Path::new(sysroot.trim()), self.target_folder()]);
        let flag = |folder: &Path| format!("--remap-path-prefix={}=", folder.display());
        Ok(folders.into_iter().map(flag).collect())
    }
}

fn cargo(action: &str, features: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([action, "--locked", "--no-default-features"]);
    command.args(["--features", features]);
    command
}

/// The command's messages go to the terminal.
fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        let action = command.get_args().next().unwrap_or_default().display();
        return Err(format!("{} {action} failed", command.get_program().display()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
