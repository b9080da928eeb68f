//! Cutting what people type into one symbol a card.

use unicode_normalization::UnicodeNormalization;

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
}

/// Words, and the cards that they stand for. The name of a suit stands for none.
const WORDS: &[(&[&str], &[Rank])] = &[
    (&["10", "0"], &[Ten]),
    (&["小王", "小鬼"], &[SmallJoker]),
    (&["大王", "大鬼"], &[BigJoker]),
    (&["王炸", "双王", "雙王", "火箭"], &[SmallJoker, BigJoker]),
    (&["黑桃", "红桃", "红心", "紅桃", "紅心", "梅花", "草花", "方片", "方块", "方塊"], &[]),
];

/// Separators, the brackets and quotes of a pasted list, suits, and marks that cannot be seen.
/// A hyphen is not among them, because `3-7` could mean a straight.
const IGNORED: &str = ",、;+[]()【】\"'“”‘’♠♥♣♦♤♡♧♢\u{fe0e}\u{fe0f}\u{feff}\u{200b}";

pub(super) fn scan(text: &str) -> Result<Vec<Symbol>, ParseHandError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ParseHandError::TooLong);
    }
    let folded: String = if text.is_ascii() { text.to_owned() } else { text.nfkc().collect() };
    let (mut rest, mut symbols) = (folded.as_str(), Vec::new());
    while let Some(found) = rest.chars().next() {
        if let Some(symbol) = symbol(found.to_ascii_uppercase()) {
            symbols.push(symbol);
        } else if let Some((ranks, after)) = word(rest) {
            symbols.extend(ranks.iter().copied().map(Symbol::Plain));
            rest = after;
            continue;
        } else if !found.is_whitespace() && !IGNORED.contains(found) {
            let position = folded[..folded.len() - rest.len()].chars().count() + 1;
            return Err(ParseHandError::NotACard { found, position });
        }
        rest = &rest[found.len_utf8()..];
    }
    Ok(symbols)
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
