//! Cutting what people type into one symbol a card.

use base::narrow;

use crate::Rank::{self, BigJoker, SmallJoker, Ten};
use crate::{Notation, ParseHandError};

/// A whole deck, with its suits in Chinese and in quotes, takes under a quarter of this.
pub(super) const MAX_TEXT_BYTES: usize = 4_096;

/// One card as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A spelling that belongs to no one notation.
    Plain(Rank),
    /// A capital letter that some notation uses for the ten or a joker.
    Letter(char),
    /// The first letter of the word `SJ`, `BJ` or `RJ`: a small, big, black or red joker.
    Joker(char),
}

/// Words, and the cards that they stand for. The name of a suit stands for none.
const WORDS: &[(&[&str], &[Rank])] = &[
    (&["10", "0"], &[Ten]),
    (&["小王", "小鬼"], &[SmallJoker]),
    (&["大王", "大鬼"], &[BigJoker]),
    (&["王炸", "双王", "雙王", "对王", "對王", "火箭"], &[SmallJoker, BigJoker]),
    (&["大小王", "小大王", "大小鬼", "双鬼", "雙鬼"], &[SmallJoker, BigJoker]),
    (&["黑桃", "红桃", "红心", "紅桃", "紅心", "梅花", "草花", "方片", "方块", "方塊"], &[]),
];

/// Separators, the brackets and quotes of a pasted list, suits, and marks that cannot be seen.
/// A hyphen is not among them, because `3-7` could mean a straight.
const IGNORED: &str = ",、;+[]()【】\"'“”‘’♠♥♣♦♤♡♧♢\u{fe0e}\u{fe0f}\u{feff}\u{200b}";

/// What ends a cell or a row of a table.
const CELL_ENDS: &str = "\t\n\r\u{b}\u{c}\u{85}\u{2028}\u{2029}";

pub(super) fn scan(text: &str) -> Result<Vec<Symbol>, ParseHandError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseHandError::TooLong);
    }
    let folded = narrow(text);
    let (mut rest, mut symbols) = (folded.as_str(), Vec::new());
    // The cells that have cards, the cards in this cell, and the most cards in any.
    let (mut cells, mut in_cell, mut fullest) = (0, 0, 0);
    while let Some(found) = rest.chars().next() {
        let (before, cards_before) = (&folded[..folded.len() - rest.len()], symbols.len());
        let mut after = &rest[found.len_utf8()..];
        if is_joker_word(before, rest) {
            symbols.push(Symbol::Joker(found.to_ascii_uppercase()));
            after = &rest[2..];
        } else if let Some(symbol) = symbol(found.to_ascii_uppercase()) {
            symbols.push(symbol);
        } else if let Some((ranks, after_word)) = word(rest) {
            symbols.extend(ranks.iter().copied().map(Symbol::Plain));
            after = after_word;
        } else if CELL_ENDS.contains(found) {
            in_cell = 0;
        } else if !is_separator(found) {
            let indent = text.chars().take_while(|c| c.is_whitespace()).count();
            let position = indent + before.chars().count() + 1;
            return Err(ParseHandError::NotACard { found, position });
        }
        if symbols.len() > cards_before {
            in_cell += 1;
            (cells, fullest) = (cells + usize::from(in_cell == 1), fullest.max(in_cell));
        }
        rest = after;
    }
    // With one card in each cell, the cells are one hand.
    if cells > 1 && fullest > 1 { Err(ParseHandError::SeveralHands) } else { Ok(symbols) }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || IGNORED.contains(character)
}

/// Whether `rest` starts with `SJ`, `BJ` or `RJ` as a word of a longer text. Inside a run of cards,
/// or as the whole text, the two letters are a joker and a jack.
fn is_joker_word(before: &str, rest: &str) -> bool {
    let [b'S' | b's' | b'B' | b'b' | b'R' | b'r', b'J' | b'j', ..] = rest.as_bytes() else {
        return false;
    };
    let sides = [before.chars().next_back(), rest[2..].chars().next()];
    sides != [None, None] && sides.into_iter().flatten().all(is_separator)
}

fn symbol(capital: char) -> Option<Symbol> {
    if matches!(capital, 'T' | 'X' | 'S' | 'B' | 'R' | 'D') {
        return Some(Symbol::Letter(capital));
    }
    let is_written = |&rank: &Rank| Notation::Standard.symbol(rank) == capital;
    Rank::ALL.into_iter().find(is_written).map(Symbol::Plain)
}

/// The cards of the word that `text` starts with, and the text after it.
fn word(text: &str) -> Option<(&'static [Rank], &str)> {
    WORDS.iter().find_map(|&(spellings, ranks)| {
        Some((ranks, spellings.iter().find_map(|spelling| text.strip_prefix(spelling))?))
    })
}
