//! Where a command's output goes: standard output, standard error, a progress bar and files.

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use base::{Lang, Localize, Text, tr};
use files::Draft;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use paiju::{Code, Host, OutsideBot, Progress, ROWS, Result, SavedGame};

use crate::reading::{self, is_dash};
use crate::writing::{Contents, cannot_write};

/// How the user gave one field of a request.
#[derive(Clone, Debug, Default)]
pub struct Given {
    /// The flag, or the name of the argument.
    pub name: String,
    /// The files that it names.
    pub paths: Vec<PathBuf>,
}

/// The [`Host`] of a command.
#[derive(Debug)]
pub struct Streams {
    pub(crate) json: bool,
    pub(crate) lang: Lang,
    given: BTreeMap<String, Given>,
    /// The file that each stream goes to, or `None` for standard output.
    outputs: Mutex<BTreeMap<String, Option<(PathBuf, Draft)>>>,
    /// The new folder for the streams whose names begin with each of these and a slash.
    folders: Mutex<BTreeMap<String, PathBuf>>,
    /// Whether progress is drawn, and the bar once there has been some.
    shows_progress: AtomicBool,
    bar: Mutex<Option<ProgressBar>>,
    is_stdout_taken: AtomicBool,
    is_pipe_closed: AtomicBool,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts to write `path`, if the rule for writing allows.
fn draft(path: &Path, contents: Contents) -> Result<Draft> {
    if let Some(old) = (!files::is_stream(path)).then(|| File::open(path).ok()).flatten() {
        if let Err(cause @ TryLockError::WouldBlock) = old.try_lock_shared() {
            return Err(cannot_write(path, &cause.into()));
        }
        contents.check_replaces(&old, path)?;
    }
    Draft::of(path).map_err(|cause| cannot_write(path, &cause))
}

/// Writes one game of a match. It may replace only the same game, so that two matches never mix.
fn write_record(path: &Path, text: &str) -> Result<()> {
    let name = path.display();
    if path.starts_with("-") {
        let fault = tr!("give a folder, not -", "请给出文件夹，而不是 -");
        return Err(Code::BadRequest.because(fault).at("record"));
    }
    if std::fs::read_to_string(path)
        .is_ok_and(|old| !old.is_empty() && old.lines().next() != text.lines().next())
    {
        return Err(Code::BadInput.because(tr!(
            "{name} holds something other than this match's game; give --record another folder",
            "{name} 中不是这场对战的牌谱；请给 --record 换个文件夹",
        )));
    }
    let fail = |cause| cannot_write(path, &cause);
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(fail)?;
    let mut draft =
        draft(path, Contents::Game(SavedGame::of(text).map_or("", |saved| saved.game)))?;
    draft.write(text).and_then(|()| draft.commit()).map_err(fail)
}

impl Streams {
    /// The streams of one command. `given` has the flag and the files of each of its fields.
    pub fn new(json: bool, lang: Lang, given: BTreeMap<String, Given>) -> Streams {
        Streams {
            json,
            lang,
            given,
            outputs: Mutex::new(BTreeMap::from([(ROWS.to_owned(), None)])),
            folders: Mutex::default(),
            shows_progress: io::stderr().is_terminal().into(),
            bar: Mutex::default(),
            is_stdout_taken: false.into(),
            is_pipe_closed: false.into(),
        }
    }

    /// The file that a field such as `level` or `records[1]` names.
    pub fn path(&self, field: &str) -> Option<&Path> {
        let (field, index) = field.trim_end_matches(']').split_once('[').unwrap_or((field, "0"));
        Some(self.given.get(field)?.paths.get(index.parse::<usize>().ok()?)?)
    }

    /// The file for a stream such as `records/NAME`, in the folder that `--record` names.
    fn in_folder(&self, stream: &str) -> Option<PathBuf> {
        Some(self.path("record")?.join(stream.strip_prefix("records/")?))
    }

    /// Sends `stream` to `path`, if the rule for writing allows. The file changes only at
    /// [`commit`](Self::commit).
    pub fn open(&self, stream: &str, path: &Path, contents: Contents) -> Result<()> {
        let output = (!is_dash(path)).then(|| draft(path, contents)).transpose()?;
        let output = output.map(|draft| (path.to_owned(), draft));
        lock(&self.outputs).insert(stream.to_owned(), output);
        Ok(())
    }

    /// Sends each stream `stream/NAME` to a file in `folder`, which is made with the first of them.
    /// It must hold nothing yet, so that the files of two runs never mix.
    pub fn open_folder(&self, stream: &str, folder: &Path) -> Result<()> {
        let name = folder.display();
        let problem = match folder.read_dir().map(|mut entries| entries.next()) {
            _ if is_dash(folder) => tr!("give a folder, not -", "请给出文件夹，而不是 -"),
            Ok(Some(_)) => tr!(
                "{name} is not empty; remove it, or choose another folder",
                "{name} 不是空的；请删除它，或换个文件夹",
            ),
            Err(_) if folder.is_file() => {
                tr!("{name} is a file; give a folder", "{name} 是文件；请给出文件夹")
            }
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(cannot_write(folder, &cause));
            }
            _ => {
                lock(&self.folders).insert(stream.to_owned(), folder.to_owned());
                return Ok(());
            }
        };
        Err(Code::BadInput.because(problem))
    }

    fn in_new_folder(&self, stream: &str) -> Option<PathBuf> {
        let (folder, name) = stream.split_once('/')?;
        Some(lock(&self.folders).get(folder)?.join(name))
    }

    /// Puts every file in its place.
    pub fn commit(&self) -> Result<()> {
        let mut files = std::mem::take(&mut *lock(&self.outputs)).into_values().flatten();
        files.try_for_each(|(path, draft)| {
            draft.commit().map_err(|cause| self.failure(&path, &cause))
        })
    }

    /// Whether a listing or a file has been written to standard output.
    pub fn is_stdout_taken(&self) -> bool {
        self.is_stdout_taken.load(Relaxed)
    }

    /// Whether the reader of the output has gone, which only means that it has enough.
    pub fn is_pipe_closed(&self) -> bool {
        self.is_pipe_closed.load(Relaxed)
    }

    /// Writes to standard output, with colour only where that is wanted.
    pub fn print(&self, text: &str) -> Result<()> {
        *lock(&self.bar) = None;
        let written = match text.contains('\x1b') {
            true => anstream::stdout().write_all(text.as_bytes()),
            false => io::stdout().write_all(text.as_bytes()),
        };
        written.map_err(|cause| self.stdout_failure(&cause))
    }

    /// Writes a line to standard error. A remark that cannot be shown is no reason to fail.
    pub fn remark(&self, line: &str) {
        *lock(&self.bar) = None;
        let _ = writeln!(anstream::stderr(), "{line}");
    }

    fn failure(&self, path: &Path, cause: &io::Error) -> paiju::Error {
        self.is_pipe_closed.fetch_or(cause.kind() == io::ErrorKind::BrokenPipe, Relaxed);
        cannot_write(path, cause)
    }

    fn stdout_failure(&self, cause: &io::Error) -> paiju::Error {
        self.failure(Path::new(self.lang.pick("standard output", "标准输出")), cause)
    }

    /// An error as a sentence that begins with the file or the flag at fault.
    pub fn describe(&self, error: &paiju::Error) -> String {
        let Some(field) = &error.field else { return error.text.localized(self.lang) };
        let place = if error.code == Code::BadRequest {
            self.name_of(field)
        } else {
            self.source_of(field)
        };
        error.after(&place.localized(self.lang), self.lang)
    }

    fn new_bar(&self, has_total: bool) -> ProgressBar {
        let template = match has_total {
            true => "{bar:30} {human_pos}/{human_len}  {msg}",
            false => "{spinner} {elapsed}  {prefix}{msg}",
        };
        let bar = ProgressBar::no_length()
            .with_style(
                ProgressStyle::with_template(template).expect("the templates are constants"),
            )
            .with_message(self.lang.pick("Ctrl-C stops", "按 Ctrl-C 停止"))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(100));
        bar
    }
}

impl Host for Streams {
    fn progress(&self, progress: &Progress) {
        if !self.shows_progress.load(Relaxed) {
            return;
        }
        let mut bar = lock(&self.bar);
        let bar = bar.get_or_insert_with(|| self.new_bar(progress.total.is_some()));
        bar.set_position(progress.done);
        match progress.total {
            Some(total) => bar.set_length(total),
            None if progress.done > 0 => {
                bar.set_prefix(format!("{}  ", indicatif::HumanCount(progress.done)))
            }
            None => {}
        }
    }

    fn note(&self, text: &Text) {
        self.remark(&text.localized(self.lang));
    }

    fn takes(&self, stream: &str) -> bool {
        lock(&self.outputs).contains_key(stream)
            || self.in_folder(stream).or_else(|| self.in_new_folder(stream)).is_some()
    }

    fn write(&self, stream: &str, text: &str) -> Result<()> {
        if let Some(path) = self.in_folder(stream) {
            return write_record(&path, text);
        }
        if let Some(path) = self.in_new_folder(stream) {
            let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
            return made
                .and_then(|()| files::replace(&path, text))
                .map_err(|cause| cannot_write(&path, &cause));
        }
        if let Some(Some((path, draft))) = lock(&self.outputs).get_mut(stream) {
            return draft.write(text).map_err(|cause| self.failure(path, &cause));
        }
        if !self.is_stdout_taken.swap(true, Relaxed) && io::stdout().is_terminal() {
            // The rows show the progress, and a bar would be drawn through them.
            self.shows_progress.store(false, Relaxed);
            *lock(&self.bar) = None;
        }
        io::stdout().write_all(text.as_bytes()).map_err(|cause| self.stdout_failure(&cause))
    }

    fn outside_bot(&self, name: &str) -> Option<Arc<dyn OutsideBot>> {
        programs::outside_bot(name)
    }

    fn wants_text(&self) -> bool {
        !self.json
    }

    fn name_of(&self, field: &str) -> Text {
        let field = field.split('[').next().unwrap_or(field);
        let flag = || format!("--{}", field.replace('_', "-"));
        Text::each(|_| self.given.get(field).map_or_else(flag, |given| given.name.clone()))
    }

    fn source_of(&self, field: &str) -> Text {
        self.path(field).map_or_else(|| self.name_of(field), reading::name)
    }

    fn path_of(&self, field: &str) -> Option<String> {
        self.path(field).filter(|path| !is_dash(path)).map(|path| path.display().to_string())
    }
}
