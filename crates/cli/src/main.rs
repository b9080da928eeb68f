//! The `paiju` binary: it turns flags into a request, has it answered, and prints the answer.

mod command;
mod commands;
mod execute;
mod language;
mod usage;

use std::process::ExitCode;

fn main() -> ExitCode {
    let words = Vec::from_iter(std::env::args_os());
    let (root, lang) = (commands::root(), language::choose(&words));
    match usage::parser(&root, lang).try_get_matches_from(words) {
        Ok(matches) => execute::execute(&root, &matches, lang),
        Err(error) => usage::report(&error, lang),
    }
    .into()
}
