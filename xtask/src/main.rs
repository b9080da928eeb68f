//! The workspace's chores, run as `cargo xtask`.

#![expect(clippy::print_stdout, clippy::print_stderr, reason = "a tool for the terminal")]

mod bench;
mod cargo;
mod ci;
mod dist;
mod e2e;
mod levels;
mod python;

use std::process::ExitCode;

use clap::Parser;

#[derive(Debug, Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask", about = "The workspace's chores")]
enum Task {
    /// Run the tests, rustfmt, clippy and rustdoc, with warnings denied
    Ci(ci::Options),
    /// Lint and type-check the pages, and test them in Chromium (needs Node 18.18 or later)
    E2e,
    /// Build the Python wheel, then lint, type-check and test it (needs Python 3.10 or later)
    Python(python::Options),
    /// Run the benchmarks and print each beside its textbook baseline
    Bench(bench::Options),
    /// Build an archive of the binary, its shell completions and the licence
    Dist(dist::Options),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Ci(options) => ci::run(&options),
        Task::E2e => e2e::run(),
        Task::Python(options) => python::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Dist(options) => dist::run(&options),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
