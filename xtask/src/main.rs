//! The workspace's chores, run as `cargo xtask`.

#![expect(clippy::print_stdout, clippy::print_stderr, reason = "a tool for the terminal")]

mod bench;
mod cargo;
mod ci;
mod dist;
mod e2e;
mod levels;
mod python;
mod web;

use std::process::ExitCode;

use clap::Parser;

#[derive(Debug, Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask", about = "The workspace's chores")]
enum Task {
    /// Run the tests, rustfmt, clippy and rustdoc, with warnings denied
    Ci(ci::Options),
    /// Run `web`, then lint, type-check and test the pages and the package (needs Chromium and Firefox)
    E2e,
    /// Build the Python wheel, then lint, type-check and test it (needs Python 3.10 or later)
    Python(python::Options),
    /// Run the benchmarks and print each beside its textbook baseline
    Bench(bench::Options),
    /// Build the static site and the npm package (needs Node 20 or later, and the wasm32 target)
    Web(web::Options),
    /// Build an archive of the binary, its shell completions and the licence
    Dist(dist::Options),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Ci(options) => ci::run(&options),
        Task::E2e => e2e::run(),
        Task::Python(options) => python::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Web(options) => web::run(&options),
        Task::Dist(options) => dist::run(&options),
    };
    result
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
