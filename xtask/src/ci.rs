//! `cargo xtask ci`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::cargo::{self, cargo};

/// The code that trains the bots, which an ordinary build leaves out.
const TUNERS: &str = "-p doudizhu-ai -p sanguosha-ai -p sheep-players --features tuner";

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Also run the opt-in tests, on the real Sheep a Sheep levels in this folder
    #[arg(long, value_name = "DIR")]
    real_levels: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    cargo::run(&mut cargo("fmt --all --check"))?;
    cargo::run(&mut cargo("clippy --workspace --all-targets --locked -- -D warnings"))?;
    check_without_threads()?;
    cargo::run(&mut cargo(&format!("clippy {TUNERS} --all-targets --locked -- -D warnings")))?;
    cargo::run(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    cargo::run(&mut cargo("test --workspace"))?;
    cargo::run(&mut cargo("test -p doudizhu-ai --features tuner --lib tuner"))?;
    if let Some(folder) = &options.real_levels {
        let folder = folder.canonicalize().with_context(|| format!("cannot open {folder:?}"))?;
        let mut tests = cargo("test --workspace --test real_levels -- --ignored");
        cargo::run(tests.env("PAIJU_REAL_LEVELS", folder))?;
    }
    Ok(())
}

/// The libraries must build with no threads, and `paiju` with any one game. Cargo turns on a
/// feature if any crate in a build wants it, so this builds `paiju` alone and looks at its tree.
fn check_without_threads() -> Result<()> {
    let games = ["doudizhu", "oldmaid", "sanguosha", "sheep"];
    for features in games.map(str::to_owned).into_iter().chain([games.join(",")]) {
        let build = format!("--package paiju --no-default-features --features {features}");
        cargo::run(&mut cargo(&format!("clippy {build} -- -D warnings")))?;
        let tree = cargo(&format!("tree {build} --edges normal --prefix none")).output()?;
        let tree = String::from_utf8(tree.stdout)?;
        ensure!(tree.contains("arena") && !tree.contains("rayon"), "threads are on in:\n{tree}");
    }
    Ok(())
}
