//! `cargo xtask ci`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::cargo::{self, cargo};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Also run the opt-in tests, on the real Sheep a Sheep levels in this folder
    #[arg(long, value_name = "DIR")]
    real_levels: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    cargo::run(&mut cargo("fmt --all --check"))?;
    cargo::run(&mut cargo("clippy --workspace --all-targets --locked -- -D warnings"))?;
    cargo::run(&mut cargo(
        "clippy --workspace --exclude cli --no-default-features -- -D warnings",
    ))?;
    cargo::run(cargo("doc --workspace --no-deps").env("RUSTDOCFLAGS", "-D warnings"))?;
    cargo::run(&mut cargo("test --workspace"))?;
    if let Some(folder) = &options.real_levels {
        let folder = folder.canonicalize().with_context(|| format!("cannot open {folder:?}"))?;
        let mut tests = cargo("test --workspace --test real_levels -- --ignored");
        cargo::run(tests.env("PAIJU_REAL_LEVELS", folder))?;
    }
    Ok(())
}
