//! What release 0.1.0 offered, which every later release must keep: commands, routes, messages,
//! stored files, library paths and Cargo features.
//!
//! `released/` holds what that release answered, and `data/` files that it read or wrote. Add to
//! them, and never change them. Two environment variables change a run:
//!
//! - `PAIJU_BINARY` names a binary to test in place of the one just built.
//! - `PAIJU_COMPAT=exact` also compares the choices of bots and solvers, for a change that should
//!   alter none. `PAIJU_COMPAT=record` adds the answers that `released/` lacks: use it only with a
//!   released binary.

mod commands;
mod libraries;
mod pins;
#[cfg(feature = "table")]
mod server;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

fn paiju() -> Command {
    Command::new(env::var_os("PAIJU_BINARY").unwrap_or(env!("CARGO_BIN_EXE_paiju").into()))
}

/// A path within this folder.
fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/compat").join(path)
}

/// A temporary folder with a copy of each file of `folder`.
fn copy_of(folder: &str) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for file in fs::read_dir(here(folder)).unwrap().map(Result::unwrap) {
        if file.path().is_file() {
            fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
    }
    copy
}
