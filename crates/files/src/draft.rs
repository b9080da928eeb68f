//! Replacing a file only once its new contents are whole.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

/// The new contents of a file. On Linux a draft has no name until it is committed, so a program
/// that is killed leaves nothing behind.
#[derive(Debug)]
pub enum Draft {
    /// A file, which the draft will replace.
    File(BufWriter<AtomicWriteFile>),
    /// A device, a pipe or an open descriptor, which is written to as it is.
    Stream(BufWriter<File>),
}

impl Draft {
    /// Starts to write `path`.
    pub fn of(path: &Path) -> io::Result<Draft> {
        if !is_stream(path) {
            return Ok(Draft::File(BufWriter::new(atomic(path)?)));
        }
        // Opened again, standard output would have two positions, and write over itself.
        let file = match own_output(path) {
            Some(output) => output.as_file().try_clone(),
            None => File::options().append(true).open(path),
        };
        Ok(Draft::Stream(BufWriter::new(file?)))
    }

    /// Adds to the contents.
    pub fn write(&mut self, text: &str) -> io::Result<()> {
        match self {
            Draft::File(file) => file.write_all(text.as_bytes()),
            Draft::Stream(file) => file.write_all(text.as_bytes()),
        }
    }

    /// Puts the contents in the file's place.
    pub fn commit(self) -> io::Result<()> {
        match self {
            Draft::File(file) => file.into_inner()?.commit(),
            Draft::Stream(mut file) => file.flush(),
        }
    }
}

/// Replaces the contents of `path` with `text`.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let mut draft = Draft::of(path)?;
    draft.write(text)?;
    draft.commit()
}

/// Whether `path` is to be written to, and not replaced. `/dev/stdout` is, even when the shell has
/// pointed it at a file.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| {
        let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc");
        !found.is_file() || is_descriptor || own_output(path).is_some()
    })
}

/// This program's standard output or error, if `path` is the file that it goes to.
fn own_output(path: &Path) -> Option<Handle> {
    // Opening a pipe to look at it would wait for a writer.
    let file = path.is_file().then(|| Handle::from_path(path).ok())??;
    [Handle::stdout(), Handle::stderr()].into_iter().flatten().find(|output| *output == file)
}

pub(crate) fn atomic(path: &Path) -> io::Result<AtomicWriteFile> {
    // Replacing a file needs no permission on the file itself, so ask for it here.
    if let Ok(found) = path.metadata() {
        if found.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        File::options().append(true).open(path)?;
    }
    // Through a link, it is the target that changes.
    AtomicWriteFile::open(path.canonicalize().or_else(|_| std::path::absolute(path))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaces_a_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("level.json");
        replace(&path, "old").unwrap();
        Draft::of(&path).unwrap().write("dropped").unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
        replace(&path, "new").unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
