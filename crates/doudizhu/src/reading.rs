//! The rule that picks among the readings of some cards.

use doudizhu_split::{ComboError, Hand, Play, Rules};

/// The play that `cards` mean when they lead, or answer `to_beat`.
///
/// Only readings that beat `to_beat` count. Of those, a reading without kickers comes first, and
/// then the one whose body starts highest. If none beats it, the result is the
/// [usual reading](Rules::reading), which the game will refuse.
///
/// ```
/// let rules = doudizhu_split::Rules::default();
/// let last = rules.reading("333444555JQK".parse()?)?;
/// let play = doudizhu::pick_reading(rules, "777888999XXX".parse()?, Some(last))?;
/// assert_eq!(play.body().to_string(), "888999XXX");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the cards are no combo.
pub fn pick_reading(rules: Rules, cards: Hand, to_beat: Option<Play>) -> Result<Play, ComboError> {
    pick_reading_by(rules, cards, to_beat, |_| 0)
}

/// [`pick_reading`] among the readings with the highest `score`.
pub(crate) fn pick_reading_by(
    rules: Rules,
    cards: Hand,
    to_beat: Option<Play>,
    score: impl Fn(Play) -> usize,
) -> Result<Play, ComboError> {
    let usual = rules.reading(cards)?;
    let legal =
        rules.readings(cards).filter(|&play| to_beat.is_none_or(|last| rules.beats(play, last)));
    Ok(legal.max_by_key(|&play| (score(play), play == usual, play.rank())).unwrap_or(usual))
}
