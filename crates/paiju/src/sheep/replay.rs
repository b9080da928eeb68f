//! Records of the duel, and saved solo games, which are levels and not arena records.

use base::{Lang, Localize, Text, tr};
use sheep_solver::{Duel, DuelEvent, LevelError, Record, RecordError, Status};

use super::line;
use super::source::bad;
use crate::{Context, Narrate, ReplayAnswer, Result, SavedGame};

const GAME: &str = "sheep";

impl Narrate for Duel {
    fn title(lang: Lang) -> &'static str {
        lang.pick("Sheep a Sheep duel", "羊了个羊对决")
    }

    fn narrate(&self, event: &DuelEvent, names: &[String], lang: Lang) -> Option<String> {
        let &DuelEvent::Click { seat, kind, triple, .. } = event else { return None };
        let (name, kind) = (names.get(seat)?, kind.localized(lang));
        Some(match triple {
            true => {
                tr!(lang, "{name} takes {kind}, and makes a triple", "{name} 拿走{kind}，凑成三张")
            }
            false => tr!(lang, "{name} takes {kind}", "{name} 拿走{kind}"),
        })
    }
}

/// Checks `text`, or gives `None` if it is not meant as a level.
pub(crate) fn replay(text: &str, context: &Context) -> Option<Result<ReplayAnswer>> {
    let record = match Record::from_json(text) {
        Ok(record) => record,
        Err(RecordError::Level(LevelError::NotALevel)) => return None,
        // A level that is cut short or mistyped is still meant as one.
        Err(RecordError::Level(LevelError::NotJson(_))) if !text.contains("levelData") => {
            return None;
        }
        // A bad step fails the check. With anything else wrong, there is no game to check.
        Err(RecordError::Replay(error)) => {
            return Some(Ok(ReplayAnswer::invalid(error.bad_step(), &Text::of(&error), context)));
        }
        Err(error) => return Some(Err(bad("file")(error))),
    };
    let (game, steps) = (record.game(), record.steps());
    Some(Ok(ReplayAnswer {
        valid: true,
        game: Some(GAME),
        seed: Some(record.seed()),
        moves: Some(steps.len()),
        finished: Some(game.status().is_over()),
        won: Some(game.status() == Status::Won),
        steps: Some(line::names(game.level(), steps)),
        story: Text::each(|lang| line::render(record.start(), 0, steps, lang)),
        ..ReplayAnswer::default()
    }))
}

pub(crate) fn saved_game(text: &str) -> Option<SavedGame> {
    let record = Record::from_json(text).ok()?;
    let is_under_way = !record.steps().is_empty() && !record.game().status().is_over();
    Some(SavedGame { game: GAME, is_under_way })
}
