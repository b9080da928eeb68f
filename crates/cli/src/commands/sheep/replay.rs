//! `paiju replay` for a saved game of Sheep a Sheep, which is a level and not an arena record.

use std::path::Path;

use anyhow::Result;
use serde_json::json;
use sheep_solver::{LevelError, Record, RecordError, Status};

use super::line;
use crate::commands::replay::verdict;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;

/// Checks and shows `text`, or gives `None` if it is not meant as a level.
pub(crate) fn replay(path: &Path, text: &str, run: &mut Run) -> Option<Result<Exit>> {
    match Record::from_json(text) {
        Ok(record) => Some(show(&record, run)),
        Err(RecordError::Level(LevelError::NotALevel)) => None,
        // A level that is cut short or mistyped is still meant as one.
        Err(RecordError::Level(LevelError::NotJson(_))) if !text.contains("levelData") => None,
        Err(error) => Some(report_damage(path, &error, run)),
    }
}

/// A bad step fails the check. With anything else wrong, there is no game to check.
fn report_damage(path: &Path, error: &RecordError, run: &mut Run) -> Result<Exit> {
    let message = files::complaint(path, error, run.lang);
    let RecordError::Replay(step) = error else { return Err(Exit::BadInput.because(message)) };
    if run.json {
        let (bad_move, message) = (step.bad_step(), error.to_string());
        run.say_json(&json!({"valid": false, "bad_move": bad_move, "message": message}))?;
    }
    Err(Exit::Failed.because(message))
}

fn show(record: &Record, run: &mut Run) -> Result<Exit> {
    let (game, steps, seed) = (record.game(), record.steps(), record.seed());
    let is_over = game.status().is_over();
    if run.json {
        run.say_json(&json!({
            "valid": true,
            "game": "sheep",
            "seed": seed,
            "moves": steps.len(),
            "finished": is_over,
            "won": game.status() == Status::Won,
            "steps": steps.iter().map(|&step| game.level().step_name(step)).collect::<Vec<_>>(),
        }))?;
    } else {
        if let Some(table) = line::render(record.start(), 0, steps, run.lang) {
            run.say(table)?;
        }
        run.say(verdict(steps.len(), is_over, seed, run.lang))?;
    }
    Ok(Exit::Answered)
}
