use std::fs::File;
use std::io::{self, Read};

use super::arguments::Input;
use super::{Failure, english};
use crate::engine::notation::{self, Entry, MOST_BYTES};
use crate::words;

impl Input {
    fn path(&self) -> Option<&std::path::Path> {
        self.file.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// For messages.
    pub fn name(&self) -> String {
        self.path().map_or_else(
            || "standard input".to_owned(),
            |path| path.display().to_string(),
        )
    }

    pub fn read(&self) -> Result<Vec<Entry>, Failure> {
        let fail =
            |reason: &dyn std::fmt::Display| Failure::Message(format!("{}: {reason}", self.name()));
        let source: Box<dyn Read> = match self.path() {
            Some(path) => Box::new(File::open(path).map_err(|error| fail(&error))?),
            None => Box::new(io::stdin()),
        };
        // One byte past the limit is enough to refuse even an endless stream.
        let mut bytes = Vec::new();
        source
            .take(MOST_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| fail(&error))?;
        notation::read(&bytes).map_err(|error| fail(&english(&words::read_error(&error))))
    }
}
