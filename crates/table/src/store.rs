//! The data folder: a file for each room, on disk before any change is acknowledged.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base::{Text, tr};
use rooms::refusal;
use rooms::refusal::Refusal;
use rooms::room::Saved;
use tempfile::Builder;

use crate::error::{Error, SkippedFile};
use crate::limits::share_descriptors;
use crate::work::Lane;

const SUFFIX: &str = ".room.jsonl";
/// A file that is being written, to take the place of a room's.
const DRAFT_SUFFIX: &str = ".room.tmp";
const LOCK_FILE: &str = "paiju.lock";
/// Far more than the longest game takes.
const FILE_BYTES: u64 = 64 << 20;

#[derive(Debug)]
pub(crate) struct Store {
    folder: PathBuf,
    writes: Lane,
    /// Keeps a second server out. The system lets go of it however the process ends.
    _lock: File,
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Store, Error> {
        let failed = |source| Error::Data { path: folder.to_owned(), source };
        fs::create_dir_all(folder).map_err(failed)?;
        let lock = private().create(true).open(folder.join(LOCK_FILE)).map_err(failed)?;
        let writes = Lane::of(share_descriptors().1);
        match lock.try_lock() {
            Ok(()) => Ok(Store { folder: folder.to_owned(), writes, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(Error::DataInUse { path: folder.to_owned() }),
            Err(TryLockError::Error(source)) => Err(failed(source)),
        }
    }

    /// Every room that can be read. The file of any other is left as it is.
    pub(crate) fn load(&self) -> Result<(Vec<Saved>, Vec<SkippedFile>), Error> {
        let paths = fs::read_dir(&self.folder).and_then(|entries| {
            entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<PathBuf>>>()
        });
        let mut paths =
            paths.map_err(|source| Error::Data { path: self.folder.clone(), source })?;
        paths.sort();

        let (mut rooms, mut skipped) = (Vec::new(), Vec::new());
        for path in paths {
            let name = path.file_name().and_then(|name| name.to_str());
            if name.is_some_and(|name| name.ends_with(DRAFT_SUFFIX)) {
                // A crash left it. Nothing in it was acknowledged, and it holds tokens.
                let _ = fs::remove_file(&path);
            }
            let Some(id) = name.and_then(|name| name.strip_suffix(SUFFIX)) else { continue };
            match read(&path, id) {
                Ok(saved) => rooms.push(saved),
                Err(problem) => skipped.push(SkippedFile::new(path, problem)),
            }
        }
        Ok((rooms, skipped))
    }

    pub(crate) fn file(self: &Arc<Store>, id: &str) -> RoomFile {
        let path = self.folder.join(format!("{id}{SUFFIX}"));
        RoomFile { store: Arc::clone(self), path, is_sound: false }
    }
}

fn read(path: &Path, id: &str) -> Result<Saved, Text> {
    let failed = |error: io::Error| tr!("{error}", "{error}");
    let metadata = fs::metadata(path).map_err(failed)?;
    if !metadata.is_file() || metadata.len() > FILE_BYTES {
        return Err(tr!("it is no file of a room", "这不是房间的文件"));
    }
    let saved = Saved::from_bytes(&fs::read(path).map_err(failed)?)?;
    let inner = &saved.head.id;
    if inner != id {
        return Err(tr!(
            "it holds the room {inner:?}, and must be named after it",
            "其中的房间是 {inner:?}，文件应以此命名",
        ));
    }
    Ok(saved)
}

/// Options for writing a file that only its owner can read, since it holds tokens and seeds.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// One room's file. It is open only while it is written, so rooms use up no descriptors.
#[derive(Debug)]
pub(crate) struct RoomFile {
    store: Arc<Store>,
    path: PathBuf,
    /// Whether the file is known to end with the last line that was acknowledged.
    is_sound: bool,
}

impl RoomFile {
    /// Replaces the whole file, atomically.
    pub(crate) async fn replace(&mut self, text: String) -> Result<(), Refusal> {
        self.write(move |store, path| {
            let create = |path: &Path| private().create_new(true).open(path);
            let mut draft = Builder::new().suffix(DRAFT_SUFFIX).make_in(&store.folder, create)?;
            draft.as_file_mut().write_all(text.as_bytes())?;
            draft.as_file().sync_data()?;
            draft.persist(path)?;
            // This makes the new name last through a power cut, where the system can do that.
            let _ = File::open(&store.folder).and_then(|folder| folder.sync_all());
            Ok(())
        })
        .await
    }

    /// Appends a line, unless the file may be damaged. Returns whether it did.
    pub(crate) async fn append(&mut self, line: String) -> bool {
        let append = move |_: &Store, path: &Path| {
            let mut file = private().append(true).open(path)?;
            file.write_all(line.as_bytes())?;
            file.sync_data()
        };
        self.is_sound && self.write(append).await.is_ok()
    }

    pub(crate) async fn remove(&mut self) -> Result<(), Refusal> {
        self.write(|_, path| match fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        })
        .await
    }

    async fn write(
        &mut self,
        write: impl FnOnce(&Store, &Path) -> io::Result<()> + Send + 'static,
    ) -> Result<(), Refusal> {
        let (store, path) = (Arc::clone(&self.store), self.path.clone());
        self.is_sound = false;
        self.store.writes.run(move |_| write(&store, &path)).await?.map_err(|error| {
            refusal!(
                Storage,
                "the server could not save that, so nothing has changed: {error}",
                "服务器无法保存，因此未做任何改动：{error}",
            )
        })?;
        self.is_sound = true;
        Ok(())
    }
}
