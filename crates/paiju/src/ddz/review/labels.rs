//! The labels in a line of a game that is written down, such as `Hand:` or `地主：`.

use crate::ddz::lists::SEPARATORS;

/// A player, as the writer calls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Who {
    /// Counted from the landlord.
    Seat(usize),
    Writer,
    /// This many places after somebody: 下家 is 1, and 上家 is 2.
    Neighbour(usize),
    Partner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Hand,
    Seat,
    Bottom,
    Wild,
    Plays,
    Player(Who),
}

const LABELS: [(Label, &[&str]); 12] = [
    (Label::Hand, &["hand", "手牌", "起手牌"]),
    (Label::Seat, &["seat", "i am", "座位", "我是"]),
    (Label::Bottom, &["bottom", "底牌"]),
    (Label::Wild, &["wild", "癞子"]),
    (Label::Plays, &["history", "plays", "play", "played", "出牌记录", "出牌"]),
    (Label::Player(Who::Seat(0)), &["landlord", "the landlord", "seat 0:", "地主"]),
    (
        Label::Player(Who::Seat(1)),
        &[
            "landlord_down",
            "first peasant",
            "peasant 1:",
            "seat 1:",
            "地主下家",
            "农民1:",
            "农民甲",
        ],
    ),
    (
        Label::Player(Who::Seat(2)),
        &["landlord_up", "second peasant", "peasant 2:", "seat 2:", "地主上家", "农民2:", "农民乙"],
    ),
    (Label::Player(Who::Writer), &["me", "my", "i", "you", "我", "自己", "你"]),
    (Label::Player(Who::Neighbour(1)), &["next", "下家"]),
    (Label::Player(Who::Neighbour(2)), &["previous", "上家"]),
    (Label::Player(Who::Partner), &["partner", "队友"]),
];

/// The text before the first label of a folded `line`, and each label with the text after it.
pub(super) fn split(line: &str) -> (&str, Vec<(Label, &str)>) {
    let mut found: Vec<(Label, usize, usize)> = Vec::new();
    for (start, _) in line.char_indices() {
        if found.last().is_none_or(|&(.., end)| start >= end) {
            found.extend(label_at(line, start).map(|(label, size)| (label, start, start + size)));
        }
    }
    let start_of = |index: usize| found.get(index).map_or(line.len(), |&(_, start, _)| start);
    let texts = found.iter().enumerate().map(|(index, &(label, _, end))| {
        let is_mark =
            |c: char| matches!(c, ':' | '"') || c.is_whitespace() || SEPARATORS.contains(&c);
        let text = line[end..start_of(index + 1)].trim_start_matches(is_mark);
        let text = ["'s", "的", "出了", "出", "是"].iter().fold(text, |text, filler| {
            text.strip_prefix(filler).unwrap_or(text).trim_start_matches(is_mark)
        });
        // In a list of turns, a comma at the end can stand for a pass.
        (label, if label == Label::Plays { text } else { text.trim_end_matches(is_mark) })
    });
    (line[..start_of(0)].trim(), texts.collect())
}

/// The longest label that starts there as a whole word, with its length.
fn label_at(line: &str, start: usize) -> Option<(Label, usize)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let (before, rest) = line.split_at(start);
    let fits = |word: &str| {
        let Some(after) = rest.strip_prefix(word) else { return false };
        !(before.ends_with(is_letter) && word.starts_with(is_letter)
            || word.ends_with(is_letter) && after.starts_with(is_letter))
    };
    let words = LABELS.iter().flat_map(|&(label, words)| words.iter().map(move |it| (label, *it)));
    let sizes = words.filter(|&(_, word)| fits(word)).map(|(label, word)| (label, word.len()));
    sizes.max_by_key(|&(_, size)| size)
}
