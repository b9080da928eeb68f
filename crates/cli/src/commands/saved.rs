//! `--record` and `--resume`: a terminal game that is saved move by move.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf, is_separator};

use anyhow::{Context, Result};
use arena::{Game, Record, RecordError};
use clap::Args;
use deck::{Lang, Localize};
use serde_json::json;

use crate::exit::Exit;
use crate::files;
use crate::run::Run;

/// A move takes under 100 bytes, so this is over 150,000 moves.
pub(super) const MAX_RECORD_MIB: u64 = 16;

/// The flags of every `play`. Flags that set up a new game declare `conflicts_with = "resume"`.
#[derive(Debug, Args)]
pub(super) struct SaveFlags {
    /// Save the game to this file, move by move
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
    /// Go on with a saved game, and save to the same file unless --record names another
    #[arg(long, value_name = "FILE")]
    pub(super) resume: Option<PathBuf>,
}

impl SaveFlags {
    /// The game that `--resume` names, or else the one that `deal` makes.
    pub(super) fn open<G: Game>(
        &self,
        run: &mut Run,
        deal: impl FnOnce(&Run) -> Result<Record<G>>,
    ) -> Result<SavedGame<G>> {
        let lang = run.lang;
        if self.record.iter().chain(&self.resume).any(|path| files::is_stdin(path)) {
            return Err(Exit::BadInput.because(tr!(
                lang,
                "your moves are read from standard input, so name a file instead of -",
                "每一步要从标准输入读取，因此请给出文件名而不是 -",
            )));
        }
        let record = match &self.resume {
            Some(path) => resume(path, run)?,
            None => deal(run)?,
        };
        self.spare_other_file::<G>(lang)?;
        let file = match self.record.as_ref().or(self.resume.as_ref()) {
            Some(path) => {
                // Writing it afresh also drops a torn line, and any encoding but UTF-8.
                files::write_atomically(path, &record.to_text(), lang)?;
                let file = File::options().append(true).open(path);
                Some((path.clone(), file.with_context(|| files::cannot_write(path, lang))?))
            }
            None => None,
        };
        Ok(SavedGame { record, file, lang })
    }

    /// Refuses to save over anything but an empty file, or a sound record of this game that is
    /// finished or that no person has moved in.
    fn spare_other_file<G: Game>(&self, lang: Lang) -> Result<()> {
        let Some(path) = self.record.as_ref().filter(|path| path.is_file()) else { return Ok(()) };
        if self.resume.as_ref().is_some_and(|resumed| files::is_same_file(path, resumed)) {
            return Ok(());
        }
        if path.metadata().is_ok_and(|file| file.len() == 0) {
            return Ok(());
        }
        let text = files::read_text(path, MAX_RECORD_MIB, lang).unwrap_or_default();
        let name = path.display();
        let problem = match (arena::recorded_game(&text), Record::<G>::from_text(&text)) {
            (_, Ok(old)) if has_person_moved(&old) && old.game().turn().is_some() => tr!(
                lang,
                "{name} holds an unfinished game; go on with --resume, or give --record another name",
                "{name} 中有一局还没打完；可用 --resume 继续，或给 --record 换个名字",
            ),
            (Ok(game), _) if game != G::NAME => tr!(
                lang,
                "{name} holds a record of another game; give --record another name",
                "{name} 中是另一种游戏的牌谱；请给 --record 换个名字",
            ),
            (_, Err(_)) => tr!(
                lang,
                "{name} holds a damaged record, or something else; remove it, or give --record another name",
                "{name} 中是损坏的牌谱或别的内容；请删除它，或给 --record 换个名字",
            ),
            (_, Ok(_)) => return Ok(()),
        };
        Err(Exit::BadInput.because(problem))
    }
}

fn has_person_moved<G: Game>(record: &Record<G>) -> bool {
    record.moves().iter().any(|&(seat, _)| record.players()[seat].bot.is_none())
}

fn resume<G: Game>(path: &Path, run: &mut Run) -> Result<Record<G>> {
    let record = read_record(path, run)?;
    let seed = record.seed();
    if run.given_seed().is_some_and(|given| given != seed) {
        run.note(tr!(
            run.lang,
            "note: --seed is not used, since the saved game has its own: {seed}",
            "注意：--seed 不起作用，因为存档有自己的种子：{seed}",
        ))?;
    }
    Ok(record)
}

/// Reads a record, and refuses a damaged one.
pub(super) fn read_record<G: Game>(path: &Path, run: &mut Run) -> Result<Record<G>> {
    let record = Record::from_text(&files::read_text(path, MAX_RECORD_MIB, run.lang)?)
        .map_err(|error| Exit::BadInput.because(damage(path, &error, run.lang)))?;
    note_torn_line(&record, path, run)?;
    Ok(record)
}

/// What is wrong with a record, and how to save what is left of it.
pub(super) fn damage(path: &Path, error: &RecordError, lang: Lang) -> String {
    let complaint = files::complaint(path, error, lang);
    let Some(line) = error.line().filter(|_| error.bad_move() > Some(1)) else { return complaint };
    tr!(
        lang,
        "{complaint}\nThe moves before it are sound. To keep them, delete from line {line} on.",
        "{complaint}\n此前的各步都有效。删去第 {line} 行及以后的内容即可保留它们。",
    )
}

pub(super) fn note_torn_line<G: Game>(
    record: &Record<G>,
    path: &Path,
    run: &mut Run,
) -> Result<()> {
    let Some(line) = record.torn_line() else { return Ok(()) };
    let (name, number) = (files::name(path, run.lang), record.moves().len() + 1);
    Ok(run.note(tr!(
        run.lang,
        "note: {name}: move {number} (line {line}) was cut off, and is left out",
        "注意：{name}：第 {number} 步（第 {line} 行）不完整，已略去",
    ))?)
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

/// A game in progress, and the file that follows it, if there is one.
pub(super) struct SavedGame<G: Game> {
    record: Record<G>,
    file: Option<(PathBuf, File)>,
    lang: Lang,
}

impl<G: Game> SavedGame<G> {
    pub(super) fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Takes an action and saves it. The inner result has the events, secrets included, or why
    /// the action is not legal, in the user's language. The outer error is a failure to save.
    pub(super) fn play(&mut self, action: G::Action) -> Result<Result<Vec<G::Event>, String>> {
        let events = match self.record.play(action) {
            Ok(events) => events.to_vec(),
            Err(refusal) => return Ok(Err(refusal.localized(self.lang))),
        };
        if let Some((path, file)) = &mut self.file {
            file.write_all(self.record.last_line().as_bytes())
                .with_context(|| files::cannot_write(path, self.lang))?;
        }
        Ok(Ok(events))
    }

    /// Says how to go on with `paiju COMMAND play`, gives the seed, and prints the JSON result.
    pub(super) fn close(self, command: &str, run: &mut Run) -> Result<Exit> {
        let (lang, seed, outcome) = (self.lang, self.record.seed(), self.record.game().outcome());
        if outcome.is_none() {
            run.show(match self.file.as_ref().map(|(path, _)| shell_word(path)) {
                Some(path) => tr!(
                    lang,
                    "Saved. Go on with: paiju {command} play --resume {path}",
                    "已保存。继续：paiju {command} play --resume {path}",
                ),
                None => tr!(lang, "Left unfinished.", "未打完，已退出。"),
            })?;
        }
        run.show(tr!(lang, "Seed: {seed}", "种子：{seed}"))?;
        if run.json {
            let (finished, moves) = (outcome.is_some(), self.record.moves().len());
            let result =
                json!({"finished": finished, "outcome": outcome, "moves": moves, "seed": seed});
            run.say_json(&result)?;
        }
        Ok(Exit::Answered)
    }
}
