//! A play as people type it when cards may be wild: `6657`, `6657=6665`, or just `6665`.

use base::{Localize, Text, tr};
use doudizhu_ai::View;
use doudizhu_split::{Hand, Notation, Play};

/// Parts `6657=6665` into the real cards and what they stand for.
pub fn split_declaration(text: &str) -> (&str, Option<&str>) {
    text.split_once(['=', '＝']).map_or((text, None), |(cards, meant)| (cards, Some(meant)))
}

/// The legal plays that the seat of `view` may mean by `cards`, which stand for `meant` if that is
/// given. Cards that the hand lacks are made up with wilds. The usual reading comes first.
///
/// # Errors
/// If there is none.
pub fn plays_meant(
    view: &View,
    cards: Hand,
    meant: Option<Hand>,
    notation: Notation,
) -> Result<Vec<Play>, Text> {
    let rules = view.wild_rules();
    let spent = rules.spend(view.hand(), cards).filter(|&real| real != cards && meant.is_none());
    let (cards, meant) = spent.map_or((cards, meant), |real| (real, Some(cards)));
    let refuse = |error: doudizhu_ai::GameError| Text::each(|lang| error.text(lang, notation));
    let mut plays = view.readings(cards).map_err(refuse)?;
    let Some(meant) = meant else { return Ok(plays) };
    let fitting = rules.readings_as(cards, meant);
    plays.retain(|play| fitting.contains(play));
    match (plays.is_empty(), fitting.is_empty(), view.to_beat()) {
        (false, ..) => Ok(plays),
        (_, false, Some((_, last))) => Err(refuse(doudizhu_ai::GameError::DoesNotBeat(last))),
        _ => Err(Text::each(|lang| match rules.plain().reading(meant) {
            Err(error) => error.localized(lang),
            Ok(_) => {
                let (cards, meant) = (cards.display(notation), meant.display(notation));
                tr!(lang, "{cards} cannot stand for {meant}", "{cards} 不能当作 {meant}")
            }
        })),
    }
}
