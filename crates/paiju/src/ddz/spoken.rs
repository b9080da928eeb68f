//! A turn as players say it: 对9, 三个8带4, 顺子3到7.

use std::borrow::Cow;

use base::fold;
use doudizhu_split::{Hand, Rank};

use super::account::PLAIN_NAMES;
use super::typed::is_pass;

/// The words that can start a group, with how many cards of each rank they mean.
const GROUPS: [(&[&str], usize); 4] = [
    (&["顺子", "单张", "单", "一张", "一个"], 1),
    (&["连对", "对子", "一对", "对", "两个", "两张"], 2),
    (&["飞机", "三个", "三张"], 3),
    (&["炸弹", "四个", "四张"], 4),
];
const STOPS: [char; 4] = ['.', '。', '!', '！'];

/// Whether a turn of a history is a pass.
pub(super) fn is_passed_turn(turn: &str) -> bool {
    let turn = turn.trim().trim_end_matches(STOPS);
    matches!(turn, "" | "[]" | "-" | "—" | "passes" | "passed") || is_pass(turn)
}

/// `turn` with each spoken group written as its cards. Anything else is left to the reader of cards.
pub(super) fn written_out(turn: &str) -> Cow<'_, str> {
    let turn = turn.trim().trim_end_matches(STOPS);
    if !turn.contains('带') {
        return group(turn);
    }
    Vec::from_iter(turn.split('带').map(|part| group(part.trim()))).join(" ").into()
}

fn group(text: &str) -> Cow<'_, str> {
    let named = GROUPS.iter().find_map(|&(words, copies)| {
        words.iter().find_map(|word| Some((text.strip_prefix(word)?.trim(), copies)))
    });
    let (cards, copies) = named.unwrap_or((text, 1));
    if let Some(chain) = chain(cards) {
        return Vec::from_iter(chain.iter().flat_map(|&name| vec![name; copies])).join(" ").into();
    }
    match named.and_then(|_| cards.parse::<Hand>().ok()).map(Hand::len) {
        Some(1) => vec![cards; copies].join(" ").into(),
        Some(2..) => cards.into(),
        _ => text.into(),
    }
}

/// The ranks of `3-7` or `3到7`.
fn chain(text: &str) -> Option<&'static [&'static str]> {
    let rank = |end: &str| {
        let cards = fold(end).parse::<Hand>().ok().filter(|cards| cards.len() == 1)?;
        cards.lowest().filter(|&rank| rank < Rank::Two).map(Rank::index)
    };
    let (low, high) = text.split_once(['-', '~', '～', '到', '至'])?;
    let (low, high) = (rank(low)?, rank(high)?);
    (low < high).then(|| &PLAIN_NAMES[low..=high])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_out_what_players_say() {
        for (said, cards) in [
            ("对9", "99"),
            ("一对10。", "XX"),
            ("对子 99", "99"),
            ("三个K带对4", "KKK44"),
            ("888带4", "8884"),
            ("炸弹2", "2222"),
            ("顺子10到A", "XJQKA"),
            ("3-7", "34567"),
            ("连对3到5", "334455"),
            ("飞机7到8带34", "77788834"),
            ("对王", "SB"),
            ("单张大王", "B"),
        ] {
            assert_eq!(written_out(said).parse::<Hand>(), cards.parse(), "{said}");
        }
        for said in ["7-3", "J-2", "对", "对x9z"] {
            assert!(written_out(said).parse::<Hand>().is_err(), "{said}");
        }
    }
}
