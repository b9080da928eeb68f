//! `--record` and `--resume`: a terminal game that is saved move by move.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use arena::{Game, Record};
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
            Some(path) => read_record(path, run)?,
            None => deal(run)?,
        };
        self.spare_unfinished::<G>(lang)?;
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

    /// Refuses to save over another game that is still going.
    fn spare_unfinished<G: Game>(&self, lang: Lang) -> Result<()> {
        let Some(path) = self.record.as_ref().filter(|path| path.is_file()) else { return Ok(()) };
        if self.resume.as_ref().is_some_and(|resumed| files::is_same_file(path, resumed)) {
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
            _ => return Ok(()),
        };
        Err(Exit::BadInput.because(problem))
    }
}

fn has_person_moved<G: Game>(record: &Record<G>) -> bool {
    record.moves().iter().any(|&(seat, _)| record.players()[seat].bot.is_none())
}

/// Reads a record, and refuses a damaged one.
pub(super) fn read_record<G: Game>(path: &Path, run: &mut Run) -> Result<Record<G>> {
    let record = Record::from_text(&files::read_text(path, MAX_RECORD_MIB, run.lang)?)
        .map_err(|error| Exit::BadInput.because(files::complaint(path, &error, run.lang)))?;
    note_torn_line(&record, path, run)?;
    Ok(record)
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
            run.show(match self.file.as_ref().map(|(path, _)| path.display()) {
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
