//! Lists the files of `pages/` for the server to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let variable = |name| env::var_os(name).ok_or_else(|| io::Error::other(name));
    let pages = PathBuf::from(variable("CARGO_MANIFEST_DIR")?).join("pages");
    let out = PathBuf::from(variable("OUT_DIR")?);

    // A debug build reads the folder as it runs, so an edit there need not rebuild it. What it
    // embeds, for when the folder is gone, is therefore a copy that the compiler need not watch.
    let live_folder = pages.to_str().filter(|_| variable("PROFILE").is_ok_and(|p| p == "debug"));
    println!(
        "cargo::rerun-if-changed={}",
        if live_folder.is_some() { "build.rs" } else { "pages" }
    );

    let mut entries = String::new();
    for (number, name) in list(&pages, "")?.into_iter().enumerate() {
        fs::write(out.join(format!("page-{number}")), fs::read(pages.join(&name))?)?;
        entries += &format!("({name:?}, include_bytes!(\"page-{number}\")),\n");
    }
    let code = format!(
        "const LIVE_FOLDER: Option<&str> = {live_folder:?};\n\
         const EMBEDDED: &[(&str, &[u8])] = &[\n{entries}];\n"
    );
    fs::write(out.join("pages.rs"), code)
}

/// The paths of the files under `folder`, each after `prefix`, in order.
fn list(folder: &Path, prefix: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "node_modules" {
            continue;
        }
        match entry.path().is_dir() {
            true => names.extend(list(&entry.path(), &format!("{prefix}{name}/"))?),
            false => names.push(format!("{prefix}{name}")),
        }
    }
    names.sort();
    Ok(names)
}
