//! The `paiju` binary: it parses the arguments, calls a library and prints.

#[macro_use]
mod language;

mod commands;
mod exit;
mod files;
mod options;
mod run;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::exit::Exit;
use crate::options::Options;
use crate::run::Run;

/// Engines, solvers and bots for the card and tile games that China plays
#[derive(Debug, Parser)]
#[command(name = "paiju", version, after_help = "Example:\n  paiju demo")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut run = Run::new(cli.options);
    let result = cli.command.execute(&mut run);
    let flushed = run.out.flush();
    let exit = result.and_then(|exit| Ok(flushed.map(|()| exit)?));
    exit.unwrap_or_else(|error| Exit::report(&error, run.lang)).into()
}
