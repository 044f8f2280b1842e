//! The `ninefold` command.

mod arguments;
mod book_file;
mod commands;
mod console;
mod convert;
mod explain;
mod generate;
mod input;
mod lettering;
mod output;
mod pipeline;
mod rate;
mod scan;
mod sheets;
mod solve;

use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::Parser;

use self::commands::Arguments;
use self::console::Console;
use crate::words::{Language, Message};

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Message(String),
    #[error(transparent)]
    Generate(#[from] crate::engine::generate::GenerateError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// The command line speaks English.
static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);

fn english(message: &Message) -> String {
    ENGLISH.text(message)
}

/// Runs the command named by the process's arguments.
pub fn run() -> ExitCode {
    let mut console = Console::new();
    let result = commands::run(Arguments::parse().command, &mut console);
    match console.flush().map_err(Failure::from).and(result) {
        Ok(()) => {}
        // Whoever was reading has had enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(failure) => console.complain(&failure.to_string()),
    }
    if console.has_complained {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}
