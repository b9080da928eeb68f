//! Reading users' text files in any usual encoding, and writing files atomically.

mod encoding;

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use deck::{Lang, Localize};
use tempfile::TempPath;

use self::encoding::decode;
use crate::exit::Exit;

/// Whether `path` is `-`, which stands for standard input.
pub(crate) fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether both paths lead to one file that exists.
pub(crate) fn is_same_file(path: &Path, other: &Path) -> bool {
    matches!((path.canonicalize(), other.canonicalize()), (Ok(path), Ok(other)) if path == other)
}

/// What to call `path` in a message.
pub(crate) fn name(path: &Path, lang: Lang) -> String {
    if is_stdin(path) {
        tr!(lang, "standard input", "标准输入")
    } else {
        path.display().to_string()
    }
}

/// Reads a text file, or standard input for `-`, and refuses one of more than `max_mib` MiB.
pub(crate) fn read_text(path: &Path, max_mib: u64, lang: Lang) -> Result<String> {
    let (name, max_bytes) = (name(path, lang), max_mib << 20);
    let mut bytes = Vec::new();
    open(path)
        .and_then(|source| source.take(max_bytes + 1).read_to_end(&mut bytes))
        .with_context(|| tr!(lang, "cannot read {name}", "无法读取 {name}"))?;
    if bytes.len() as u64 > max_bytes {
        return Err(Exit::BadInput.because(tr!(
            lang,
            "{name} is larger than the limit of {max_mib} MiB",
            "{name} 超过了 {max_mib} MiB 的上限",
        )));
    }
    decode(bytes).map_err(|line| {
        Exit::BadInput.because(tr!(
            lang,
            "{name} is not text in UTF-8, UTF-16 or GBK (see line {line}); save it as UTF-8",
            "{name} 不是 UTF-8、UTF-16 或 GBK 文本（见第 {line} 行）；请另存为 UTF-8",
        ))
    })
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_stdin(path) { Box::new(io::stdin().lock()) } else { Box::new(File::open(path)?) })
}

/// A library's complaint, after the name of the file that it is about.
pub(crate) fn complaint(path: &Path, error: &impl Localize, lang: Lang) -> String {
    let (name, error) = (name(path, lang), error.localized(lang));
    tr!(lang, "{name}: {error}", "{name}：{error}")
}

/// The message for a failure to write `path`.
pub(crate) fn cannot_write(path: &Path, lang: Lang) -> String {
    let name = path.display();
    tr!(lang, "cannot write {name}", "无法写入 {name}")
}

/// Writes `text` to `path`, so that the file is never seen half written.
pub(crate) fn write_atomically(path: &Path, text: &str, lang: Lang) -> Result<()> {
    let write = || {
        let mut draft = Draft::of(path)?;
        draft.file.write_all(text.as_bytes())?;
        draft.commit()
    };
    write().with_context(|| cannot_write(path, lang))
}

/// The new contents of a file, which take its place only when they are whole.
pub(crate) struct Draft {
    pub(crate) file: BufWriter<File>,
    /// Where the draft is and where it goes, unless it is written in place.
    paths: Option<(TempPath, PathBuf)>,
}

impl Draft {
    pub(crate) fn of(path: &Path) -> io::Result<Draft> {
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe must be written to, not replaced.
            return Ok(Draft { file: BufWriter::new(File::create(path)?), paths: None });
        }
        // Through a link, it is the target that changes.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        let (file, draft_path) = draft.into_parts();
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Draft { file: BufWriter::new(file), paths: Some((draft_path, path)) })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        let file = self.file.into_inner()?;
        if let Some((draft_path, path)) = self.paths {
            file.sync_all()?;
            drop(file);
            draft_path.persist(path)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaces_a_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.json");
        write_atomically(&path, "old", Lang::En).unwrap();
        write_atomically(&path, "new", Lang::En).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
