//! `cargo xtask dist`: an archive of the binary, its completions and the licence.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::cargo;

/// Each shell, and the name under which it looks for a script.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "paiju.bash"),
    ("zsh", "_paiju"),
    ("fish", "paiju.fish"),
    ("elvish", "paiju.elv"),
    ("powershell", "_paiju.ps1"),
];

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Where the archive goes [default: target/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let paiju = cargo::build_paiju("release")?;
    let out = options.out.clone().unwrap_or_else(|| cargo::root().join("target/dist"));
    println!("{}", pack(&paiju, &out)?.display());
    Ok(())
}

fn pack(paiju: &Path, out: &Path) -> Result<PathBuf> {
    let name = format!("paiju-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let file_name = format!("{name}.tar.gz");
    fs::create_dir_all(out).with_context(|| format!("cannot create {out:?}"))?;
    // It is put together beside its place, so that it can be moved there whole.
    let stage = tempfile::tempdir_in(out).with_context(|| format!("cannot write in {out:?}"))?;
    fill(&stage.path().join(&name), paiju)?;
    cargo::run(Command::new("tar").current_dir(stage.path()).args(["-czf", &file_name, &name]))?;
    let archive = out.join(&file_name);
    fs::rename(stage.path().join(&file_name), &archive)
        .with_context(|| format!("cannot write {archive:?}"))?;
    Ok(archive)
}

fn fill(folder: &Path, paiju: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("completions"))?;
    fs::copy(paiju, folder.join(format!("paiju{EXE_SUFFIX}")))?;
    for file in ["LICENSE", "README.md"] {
        fs::copy(cargo::root().join(file), folder.join(file))?;
    }
    for (shell, file) in COMPLETIONS {
        let output = Command::new(paiju).args(["completions", shell]).output()?;
        ensure!(output.status.success(), "paiju wrote no completions for {shell}");
        fs::write(folder.join("completions").join(file), output.stdout)?;
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_archive_holds_the_binary_its_completions_and_the_licence() {
        let out = tempfile::tempdir().unwrap();
        let archive = pack(Path::new("/bin/echo"), out.path()).unwrap();
        assert_eq!(fs::read_dir(out.path()).unwrap().count(), 1);

        let mut unpack = Command::new("tar");
        unpack.current_dir(out.path()).args(["--strip-components=1", "-xzf"]).arg(archive);
        cargo::run(&mut unpack).unwrap();
        let read = |file| fs::read(out.path().join(file)).unwrap();
        assert_eq!(read("paiju"), fs::read("/bin/echo").unwrap());
        assert_eq!(read("completions/_paiju"), b"completions zsh\n");
        assert_eq!(read("LICENSE"), fs::read(cargo::root().join("LICENSE")).unwrap());
    }
}
