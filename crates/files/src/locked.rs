//! A file that one process keeps up to date, and no other may write meanwhile.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::draft::atomic;

/// A file that is locked until this is dropped, or the process ends.
#[derive(Debug)]
pub struct LockedFile {
    path: PathBuf,
    file: File,
    /// What this process last saved.
    saved: Option<String>,
}

impl LockedFile {
    /// Locks `path`, which is created if it does not exist. If another process has it, the error
    /// is of the kind [`io::ErrorKind::WouldBlock`].
    pub fn open(path: &Path) -> io::Result<LockedFile> {
        loop {
            let file = File::options().read(true).append(true).create(true).open(path)?;
            file.try_lock()?;
            // The last owner may have replaced the file between the opening and the locking.
            if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? {
                return Ok(LockedFile { path: path.to_owned(), file, saved: None });
            }
        }
    }

    /// The file, to read what it held before the first [`save`](Self::save).
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Makes `text` the contents. If it only adds to what was saved, just that is written.
    pub fn save(&mut self, text: String) -> io::Result<()> {
        match self.saved.take().and_then(|saved| text.strip_prefix(&saved)) {
            Some(news) => self.file.write_all(news.as_bytes())?,
            None => {
                // The new file is locked before it gets the name, so the name is never free.
                let mut draft = atomic(&self.path)?;
                draft.write_all(text.as_bytes())?;
                let file = draft.as_file().try_clone()?;
                file.try_lock()?;
                draft.commit()?;
                self.file = file;
            }
        }
        self.saved = Some(text);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stays_locked_through_appending_and_replacing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let mut owner = LockedFile::open(&path).unwrap();
        for text in ["a", "ab", "c", "cd"] {
            owner.save(text.to_owned()).unwrap();
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
            assert_eq!(LockedFile::open(&path).unwrap_err().kind(), io::ErrorKind::WouldBlock);
        }
        drop(owner);
        LockedFile::open(&path).unwrap();
    }
}
