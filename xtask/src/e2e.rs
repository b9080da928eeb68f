//! `cargo xtask e2e`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cargo;
use crate::web::{self, npm, tool};

pub(crate) fn run() -> Result<()> {
    let built = web::build()?;
    web::lint()?;
    let paiju = cargo::build_paiju("dev")?;
    install_packages()?;
    cargo::run(tool("node").args(["node_modules/eslint/bin/eslint.js", "--max-warnings=0"]))?;
    for project in [".", "crates/web"] {
        cargo::run(tool("node").args(["node_modules/typescript/bin/tsc", "--project", project]))?;
    }
    let mut tests = tool("node");
    cargo::run(
        tests.arg("--test").args(test_files()?).env("PAIJU_BIN", paiju).env("PAIJU_WEB", built),
    )
}

/// Runs `npm ci`, unless the packages were installed from this very lock file.
fn install_packages() -> Result<()> {
    let lock = fs::read(cargo::root().join("package-lock.json")).context("cannot read the lock")?;
    let stamp = cargo::root().join("node_modules/.installed-lock.json");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    cargo::run(npm().args(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]))?;
    fs::write(&stamp, lock).with_context(|| format!("cannot write {stamp:?}"))
}

/// Every `e2e/*.test.js`. Only later versions of Node expand such a pattern themselves.
fn test_files() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(cargo::root().join("e2e")).context("cannot list e2e/")?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.js"));
    ensure!(!files.is_empty(), "e2e/ holds no test");
    files.sort();
    Ok(files)
}
