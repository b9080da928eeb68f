//! Cards whose reading is named as they are typed: `33334444#2`, or with wilds `5779=5559`.

use base::{Text, fold, tr};
use doudizhu_ai::{GameError, View};
use doudizhu_split::{Hand, Notation, Play, WildRules};

use super::voice::Voice;
use crate::{Code, Result};

/// The sign between a play's real cards and what they stand for.
pub(super) const EQUALS: [char; 2] = ['=', '＝'];

/// The text after the cards.
#[derive(Clone, Copy, Debug)]
pub enum Choice<'a> {
    /// The place of the reading among those that `ddz classify` lists.
    Number(&'a str),
    /// The cards with each wild replaced.
    As(&'a str),
}

/// Parts `6657=6665` into the real cards and what they stand for.
pub(super) fn split_declaration(text: &str) -> (&str, Option<&str>) {
    text.split_once(EQUALS).map_or((text, None), |(cards, meant)| (cards, Some(meant)))
}

/// Parts a typed play into its cards and its choice of reading.
pub(super) fn split_choice(text: &str) -> (&str, Option<Choice<'_>>) {
    if let Some((cards, number)) = text.split_once(['#', '＃']) {
        return (cards, Some(Choice::Number(number)));
    }
    let (cards, meant) = split_declaration(text);
    (cards, meant.map(Choice::As))
}

/// The real cards and the choice of a play from `hand`. Wilds fill in for the ranks that it lacks.
///
/// # Errors
/// If the text is not cards.
pub fn from_hand(
    rules: WildRules,
    hand: Hand,
    text: &str,
    notation: Notation,
) -> Result<(Hand, Option<Choice<'_>>)> {
    let (text, choice) = split_choice(text);
    let cards = notation.parse(text).map_err(|error| Code::BadInput.because(error))?;
    Ok(match rules.spend(hand, cards) {
        Some(real) if real != cards && choice.is_none() => (real, Some(Choice::As(text))),
        _ => (cards, choice),
    })
}

/// The readings of `cards` that fit `choice` and that the seat of `view` may play. The usual one
/// comes first.
///
/// # Errors
/// If there is none.
pub fn legal_readings(
    view: &View,
    cards: Hand,
    choice: Option<Choice>,
    notation: Notation,
) -> Result<Vec<Play>> {
    let refuse =
        |error: GameError| Code::Illegal.because(Text::each(|lang| error.text(lang, notation)));
    let mut plays = view.readings(cards).map_err(refuse)?;
    let fitting = readings(view.wild_rules(), cards, choice, notation)?;
    plays.retain(|play| fitting.contains(play));
    match view.to_beat() {
        Some((_, last)) if plays.is_empty() => Err(refuse(GameError::DoesNotBeat(last))),
        _ => Ok(plays),
    }
}

/// The readings of `cards` that fit `choice`. There is at least one.
pub(super) fn readings(
    rules: WildRules,
    cards: Hand,
    choice: Option<Choice>,
    notation: Notation,
) -> Result<Vec<Play>> {
    rules.reading(cards, None).map_err(|error| Code::BadInput.because(error))?;
    let all = rules.readings(cards);
    match choice {
        None => Ok(all),
        Some(Choice::Number(number)) => {
            let index = fold(number).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let (play, count) = (index.and_then(|index| all.get(index)), all.len());
            play.map(|&play| vec![play]).ok_or_else(|| {
                Code::BadInput.because(tr!(
                    "after #, give the number of a reading, from 1 to {count}",
                    "# 后面应是牌型的序号，从 1 到 {count}"
                ))
            })
        }
        Some(Choice::As(meant)) => {
            let meant = notation.parse(meant).map_err(|error| Code::BadInput.because(error))?;
            Some(rules.readings_as(cards, meant)).filter(|plays| !plays.is_empty()).ok_or_else(
                || {
                    Code::BadInput.because(Text::each(|lang| {
                        let choices = numbered(rules, cards, |_| true, Voice { lang, notation });
                        let (cards, meant) = (cards.display(notation), meant.display(notation));
                        tr!(
                            lang,
                            "{cards} cannot be played as \"{meant}\"; write one of:{choices}",
                            "{cards} 不能当作 \"{meant}\" 出；可以写：{choices}"
                        )
                    }))
                },
            )
        }
    }
}

/// The reading of `cards` that `choice` names, or else the usual one.
pub(super) fn reading(
    rules: WildRules,
    cards: Hand,
    choice: Option<Choice>,
    notation: Notation,
) -> Result<Play> {
    let fitting = readings(rules, cards, choice, notation)?;
    Ok(rules
        .reading(cards, None)
        .ok()
        .filter(|usual| fitting.contains(usual))
        .unwrap_or(fitting[0]))
}

/// A line for each wanted reading of `cards`, with what to type for it.
pub(super) fn numbered(
    rules: WildRules,
    cards: Hand,
    is_wanted: impl Fn(Play) -> bool,
    voice: Voice,
) -> String {
    let (text, readings) = (cards.display(voice.notation), (1..).zip(rules.readings(cards)));
    let wanted = readings.filter(|&(_, play)| is_wanted(play));
    wanted.map(|(number, play)| format!("\n  {text}#{number}  {}", voice.named(play))).collect()
}
