//! `cargo xtask web`: the static site and the npm package.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::cargo::{self, cargo};

const TARGET: &str = "wasm32-unknown-unknown";

/// Each WebAssembly module's name, profile and features. A page of the site fetches only its game's.
const MODULES: [(&str, &str, &str); 3] = [
    ("doudizhu", "site", "site,doudizhu"),
    ("other-games", "site", "site,other-games"),
    ("package", "web", "package"),
];

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Then time the solvers in Node, beside a native release build
    #[arg(long)]
    bench: bool,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let out = build()?;
    if options.bench {
        let paiju = cargo::build_paiju("release")?;
        cargo::run(tool("node").arg("crates/web/build/bench.js").arg(out).arg(paiju))?;
    }
    Ok(())
}

/// Builds the site in `target/web` and the package in `target/npm`, and gives `target`.
pub(crate) fn build() -> Result<PathBuf> {
    check_node()?;
    let out = cargo::root().join("target");
    for (part, profile, features) in MODULES {
        let mut build = wasm_cargo("build", profile)?;
        cargo::run(build.args(["--no-default-features", "--features", features]))?;
        let module = build_folder().join(TARGET).join(profile).join("web.wasm");
        let mut bindgen = cargo("run --locked --package xtask --features bindgen --bin bindgen --");
        cargo::run(bindgen.arg(&module).arg(build_folder().join("engine").join(part)))?;
    }
    let version = env!("CARGO_PKG_VERSION");
    cargo::run(tool("node").arg("crates/web/build/main.js").arg(&out).arg(version))?;
    cargo::run_quietly(npm().args(["pack", "./package"]).current_dir(out.join("npm")))?;
    println!("{}", out.join(format!("npm/paiju-{version}.tgz")).display());
    Ok(out)
}

/// Runs clippy on the `web` crate, which is empty for any other target.
pub(crate) fn lint() -> Result<()> {
    cargo::run(wasm_cargo("clippy", "web")?.args(["--no-deps", "--", "-D", "warnings"]))
}

pub(crate) fn tool(program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(cargo::root());
    command
}

pub(crate) fn npm() -> Command {
    tool(if cfg!(windows) { "npm.cmd" } else { "npm" })
}

fn check_node() -> Result<()> {
    let is_recent = "process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)";
    cargo::run_quietly(tool("node").args(["--eval", is_recent]))
        .map(drop)
        .context("install Node 20 or later, with npm")
}

/// Another toolchain may build here, so it has a folder of its own.
fn build_folder() -> PathBuf {
    cargo::root().join("target/wasm")
}

/// A Cargo command for the `web` crate, with a toolchain that has the target.
fn wasm_cargo(verb: &str, profile: &str) -> Result<Command> {
    let (mut command, mut rustc) = (cargo(""), tool("rustc"));
    if let Some(toolchain) = env::var_os("PAIJU_WASM_RUST") {
        let bin = std::path::absolute(Path::new(&toolchain).join("bin"))?;
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
        // Cargo would find rustup's clippy before this toolchain's.
        command = Command::new(bin.join(if verb == "clippy" { "cargo-clippy" } else { "cargo" }));
        command.current_dir(cargo::root()).env("PATH", path).env("CARGO", bin.join("cargo"));
        rustc = Command::new(bin.join("rustc"));
    }
    rustc.args(["--print", "target-libdir", "--target", TARGET]);
    let libraries = rustc.output().with_context(|| format!("cannot start {rustc:?}"))?.stdout;
    ensure!(
        Path::new(String::from_utf8(libraries)?.trim()).is_dir(),
        "Rust's WebAssembly target is missing. Install it with\n    rustup target add {TARGET}\n\
         or, without rustup,\n    \
         micromamba create -p DIR -c conda-forge rust=1.96.0 rust-std-{TARGET}=1.96.0\n\
         and set PAIJU_WASM_RUST=DIR"
    );
    command.args([verb, "--locked", "--package", "web", "--profile", profile, "--target", TARGET]);
    command.arg("--target-dir").arg(build_folder());
    Ok(command)
}
