//! `cargo xtask python`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::Args;

use crate::cargo::{self, cargo};

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Write the package's typed functions anew from the Rust types, and run no test
    #[arg(long, conflicts_with = "bench")]
    generate: bool,
    /// Time the environments beside DouZero's and RLCard's, and run no test
    #[arg(long)]
    bench: bool,
    /// Also install PyTorch, and run the tests that need it
    #[arg(long)]
    torch: bool,
    /// Cargo's profile for the wheel [default: dev, or release with --bench]
    #[arg(long)]
    profile: Option<String>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let folder = cargo::root().join("target/python");
    let venv = Venv::at(folder.join("venv"))?;
    let usual = if options.bench { "release" } else { "dev" };
    venv.install_paiju(options.profile.as_deref().unwrap_or(usual), &folder.join("wheels"))?;
    if options.generate {
        return venv.run("crates/python/tools/generate.py");
    }
    if options.bench {
        return venv.run("crates/python/tools/bench.py");
    }
    let mut clippy =
        cargo("clippy -p python --features extension --no-deps --locked -- -D warnings");
    cargo::run(clippy.env("PYO3_PYTHON", venv.python()))?;
    venv.run("-m ruff check")?;
    venv.run("-m ruff format --check")?;
    venv.run(
        "-m mypy --config-file crates/python/pyproject.toml \
         crates/python/paiju crates/python/tools crates/python/examples",
    )?;
    venv.run("-m pytest crates/python")?;
    if options.torch {
        venv.run("-m pip install --quiet torch gitpython")?;
        venv.run("-m pytest crates/python -m torch")?;
    }
    Ok(())
}

/// A virtual environment with the tools, and with the packages that paiju is checked against.
struct Venv(PathBuf);

impl Venv {
    /// Makes it, unless it was made from this very list of packages.
    fn at(folder: PathBuf) -> Result<Venv> {
        let list = "crates/python/requirements-dev.txt";
        let wanted = fs::read(cargo::root().join(list)).context("cannot read the requirements")?;
        let (stamp, venv) = (folder.join("installed.txt"), Venv(folder));
        if venv.python().exists() && fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
            return Ok(venv);
        }
        let mut create = Command::new(if cfg!(windows) { "python" } else { "python3" });
        cargo::run(create.args(["-m", "venv", "--clear"]).arg(&venv.0))
            .context("the Python package needs Python 3.10 or later, with venv")?;
        venv.run(&format!("-m pip install --quiet --no-compile --requirement {list}"))?;
        // DouZero asks for PyTorch, which its environment does not use.
        venv.run("-m pip install --quiet --no-deps douzero==1.1.0")?;
        fs::write(&stamp, wanted).with_context(|| format!("cannot write {stamp:?}"))?;
        Ok(venv)
    }

    fn python(&self) -> PathBuf {
        self.0.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
    }

    /// Python at the root. Spaces part the arguments.
    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(self.python());
        command.current_dir(cargo::root()).args(args.split_whitespace());
        command
    }

    fn run(&self, args: &str) -> Result<()> {
        cargo::run(&mut self.command(args))
    }

    /// Builds the wheel into `wheels`, and installs it from there.
    fn install_paiju(&self, profile: &str, wheels: &Path) -> Result<()> {
        // A wheel of an earlier version must not be taken for this one.
        let _ = fs::remove_dir_all(wheels);
        let mut build = self.command("-m maturin build --locked -m crates/python/Cargo.toml");
        build.args(["--profile", profile, "--interpreter"]).arg(self.python());
        cargo::run(build.arg("--out").arg(wheels))?;
        let mut install = self.command("-m pip install --quiet --force-reinstall --no-deps");
        cargo::run(install.args(["--no-index", "paiju", "--find-links"]).arg(wheels))
    }
}
