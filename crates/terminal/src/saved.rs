//! `--record` and `--resume`: a terminal game that is saved move by move.

use std::path::{Path, PathBuf, is_separator};

use arena::{Game, Outcome, Record};
use base::tr;
use deck::Seed;
use files::LockedFile;
use paiju::text::seed_line;
use paiju::{Result, Status};
use serde::Serialize;

use crate::console::Console;
use crate::reading::{read_from, read_text};
use crate::writing::{Contents, MAX_RECORD_MIB, cannot_write};

/// The file that follows a game, if there is one. No other process can write it meanwhile.
pub(crate) struct SaveFile {
    path: Option<PathBuf>,
    /// There is none for a stream, such as `/dev/null`, which gets the game when it is closed.
    file: Option<LockedFile>,
    text: String,
}

impl SaveFile {
    /// Opens what `--record` and `--resume` name, for the game of this name. `start` gets the text
    /// of the game to resume, if there is one, and gives the game. `number` counts from 1 the games
    /// of one sitting, which each get a file.
    pub(crate) fn open<T>(
        game: &'static str,
        number: usize,
        console: &Console,
        start: impl FnOnce(Option<&str>) -> Result<T>,
    ) -> Result<(SaveFile, T)> {
        let (record, resume) = (console.path("record")?, console.path("resume")?);
        let path = record.map(|path| numbered(path, number)).or(resume.map(Path::to_owned));
        let lock = |path: &Path| LockedFile::open(path).map_err(|cause| cannot_write(path, &cause));
        let on_disk = path.as_deref().filter(|path| !files::is_stream(path));
        let is_resumed = |path: &&Path| {
            resume.is_some_and(|it| same_file::is_same_file(it, path).unwrap_or(false))
        };

        let (file, started) = if let Some(path) = on_disk.filter(is_resumed) {
            // It is locked before it is read, or another process's last moves could be lost.
            let file = lock(path)?;
            let text = read_from(Ok(file.file()), path, MAX_RECORD_MIB)?;
            (Some(file), start(Some(&text))?)
        } else {
            let text = resume.map(|path| read_text(path, MAX_RECORD_MIB)).transpose()?;
            let (started, file) = (start(text.as_deref())?, on_disk.map(lock).transpose()?);
            if let Some((file, path)) = file.as_ref().zip(on_disk) {
                Contents::Game(game).check_replaces(file.file(), path)?;
            }
            (file, started)
        };
        Ok((SaveFile { path, file, text: String::new() }, started))
    }

    /// [`open`](Self::open) for a game of the arena. `deal` makes a new game.
    pub(crate) fn open_record<G: Game>(
        number: usize,
        console: &Console,
        deal: impl FnOnce() -> Result<Record<G>>,
    ) -> Result<(SaveFile, Record<G>)> {
        let context = console.context();
        let (mut file, record) = SaveFile::open(G::NAME, number, console, |text| match text {
            Some(text) => paiju::read_record(text, "resume", &context),
            None => deal(),
        })?;
        let seed = record.seed();
        if number == 1 && context.given_seed().is_some_and(|given| given != seed) {
            context.note(tr!(
                "note: --seed is not used, since the saved game has its own: {seed}",
                "注意：--seed 不起作用，因为存档有自己的种子：{seed}",
            ));
        }
        // Writing it afresh also drops a torn line, and any encoding but UTF-8.
        file.save(record.to_text())?;
        Ok((file, record))
    }

    /// Saves the game as it now stands. Call it after every move.
    pub(crate) fn save(&mut self, text: String) -> Result<()> {
        match (&self.path, &mut self.file) {
            (Some(path), Some(file)) => {
                file.save(text).map_err(|cause| cannot_write(path, &cause))?
            }
            _ => self.text = text,
        }
        Ok(())
    }

    /// Says how to go on with `paiju COMMAND play` unless the game is over, and gives the seed.
    pub(crate) fn close(
        self,
        command: &str,
        is_over: bool,
        seed: Seed,
        console: &Console,
    ) -> Result<()> {
        let lang = console.lang;
        if let (Some(path), None) = (&self.path, &self.file) {
            files::replace(path, &self.text).map_err(|cause| cannot_write(path, &cause))?;
        }
        if !is_over {
            console.show(match self.path.as_deref().map(shell_word) {
                Some(path) => tr!(
                    lang,
                    "Saved. Go on with: paiju {command} play --resume {path}",
                    "已保存。继续：paiju {command} play --resume {path}",
                ),
                None => tr!(lang, "Left unfinished.", "未打完，已退出。"),
            })?;
        }
        console.show(seed_line(seed, lang))
    }

    /// [`close`](Self::close) for a game of the arena, with its result for `--json`.
    pub(crate) fn close_record<G: Game>(
        self,
        command: &str,
        record: &Record<G>,
        console: &Console,
    ) -> Result<Status> {
        #[derive(Serialize)]
        struct Ending {
            finished: bool,
            outcome: Option<Outcome>,
            moves: usize,
            seed: Seed,
        }

        let (seed, outcome, moves) = (record.seed(), record.game().outcome(), record.moves().len());
        self.close(command, outcome.is_some(), seed, console)?;
        if console.json {
            console.say_json(&Ending { finished: outcome.is_some(), outcome, moves, seed })?;
        }
        Ok(Status::Complete)
    }
}

/// `game.jsonl` for the first game, and then `game-2.jsonl` and so on.
fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// `path` as it is typed in a command.
fn shell_word(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = |c: char| c.is_alphanumeric() || "_-+.:@".contains(c) || is_separator(c);
    if text.chars().all(is_plain) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
