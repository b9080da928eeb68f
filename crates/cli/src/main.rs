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

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    /// The arguments of each `paiju` in a help text's examples.
    fn examples(help: &str) -> Vec<Vec<&str>> {
        let commands = help.lines().flat_map(|line| line.split(" | ")).map(str::trim);
        let words = |command| {
            let words = str::split_whitespace(command).map(|word| word.trim_matches(['\'', '"']));
            words.take_while(|word| !word.starts_with(['#', '<', '>'])).collect()
        };
        commands.filter(|command| command.starts_with("paiju ")).map(words).collect()
    }

    #[test]
    fn every_help_has_an_example_that_parses() {
        let mut commands = vec![Cli::command()];
        while let Some(command) = commands.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let (name, examples) = (command.get_name(), examples(&help));
            assert!(examples.iter().any(|words| words.contains(&name)), "{name} has no example");
            for words in examples {
                if let Err(error) = Cli::try_parse_from(&words) {
                    panic!("`{}`: {error}", words.join(" "));
                }
            }
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
