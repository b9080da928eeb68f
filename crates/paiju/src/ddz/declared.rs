//! Cards whose reading is named as they are typed: `33334444#2`, or with wilds `5779=5559`.

use base::{Text, fold, tr};
use doudizhu_split::{Hand, Notation, Play, WildRules};

use super::voice::Voice;
use crate::{Code, Result};

/// The text after the cards.
#[derive(Clone, Copy)]
pub(super) enum Choice<'a> {
    /// The place of the reading among those that `ddz classify` lists.
    Number(&'a str),
    /// The cards with each wild replaced.
    As(&'a str),
}

/// Parts a typed play into its cards and its choice of reading.
pub(super) fn split_choice(text: &str) -> (&str, Option<Choice<'_>>) {
    match (text.split_once(['#', '＃']), text.split_once(['=', '＝'])) {
        (Some((cards, number)), _) => (cards, Some(Choice::Number(number))),
        (_, Some((cards, meant))) => (cards, Some(Choice::As(meant))),
        _ => (text, None),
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
