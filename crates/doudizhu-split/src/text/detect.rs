//! Working out which notation hands are written in.

use std::str::FromStr;

use super::scan::{Symbol, scan};
use crate::{Hand, Notation, ParseHandError, Rank, ReadHandsError};

/// Reads hands that are all in one notation, and says which that was.
///
/// If `notation` is `None`, all the texts decide it together. An `R` means rlcard, and a `D`
/// douzero. Failing those, an `X` beside another spelling of ten is refused, and so is a `B`
/// beside a `T` with no `S`, and the word `BJ` with no `S`. Anything else is standard.
/// DouZero's numbers, such as `3 3 14 17 30`, are read too.
///
/// Each hand is checked against a deck alone. For hands from one deal, also add them up with
/// [`Hand::try_add`].
///
/// ```
/// use doudizhu_split::{Notation, read_hands};
///
/// let (hands, notation) = read_hands(&["TB", "3R"], None)?;
/// assert_eq!((hands[0].to_string().as_str(), notation), ("XS", Notation::Rlcard));
/// assert!(read_hands(&["TB", "3"], None).is_err());
/// # Ok::<(), doudizhu_split::ReadHandsError>(())
/// ```
///
/// # Errors
/// If the notation is in doubt, or a text is not a hand in it.
pub fn read_hands(
    texts: &[impl AsRef<str>],
    notation: Option<Notation>,
) -> Result<(Vec<Hand>, Notation), ReadHandsError> {
    if let Some(hands) = douzero_numbers(texts, notation) {
        return Ok((hands?, notation.unwrap_or(Notation::Douzero)));
    }
    let notation = notation.map_or_else(|| detect(texts), Ok)?;
    let hands = texts.iter().enumerate().map(|(index, text)| {
        notation.parse(text.as_ref()).map_err(|cause| ReadHandsError { index, cause })
    });
    Ok((hands.collect::<Result<_, _>>()?, notation))
}

/// The hands, if every text is a list of DouZero's numbers and one of those can be nothing else.
/// Without its notation, `20` and `30` stay a two or a three with a ten.
fn douzero_numbers(
    texts: &[impl AsRef<str>],
    notation: Option<Notation>,
) -> Option<Result<Vec<Hand>, ReadHandsError>> {
    let ranks = |text: &str| -> Option<Vec<Rank>> {
        let words = text.split(|c: char| c.is_whitespace() || ",[]()".contains(c));
        words
            .filter(|word| !word.is_empty())
            .map(|word| Rank::from_douzero(word.parse().ok()?))
            .collect()
    };
    let hands = texts.iter().map(|text| ranks(text.as_ref())).collect::<Option<Vec<_>>>()?;
    let highest = if notation == Some(Notation::Douzero) { Rank::BigJoker } else { Rank::Two };
    hands.iter().flatten().find(|&rank| (Rank::Jack..=highest).contains(rank))?;
    let read = |(index, ranks)| {
        Hand::from_cards(ranks).map_err(|cause| ReadHandsError { index, cause: cause.into() })
    };
    Some(hands.into_iter().enumerate().map(read).collect())
}

fn detect(texts: &[impl AsRef<str>]) -> Result<Notation, ReadHandsError> {
    // Each symbol, with the first text that has it.
    let mut seen: Vec<(Symbol, usize)> = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        for symbol in scan(text.as_ref()).map_err(|cause| ReadHandsError { index, cause })? {
            if seen.iter().all(|&(known, _)| known != symbol) {
                seen.push((symbol, index));
            }
        }
    }
    let first = |symbol| seen.iter().find(|&&(known, _)| known == symbol).map(|&(_, index)| index);
    let letter = |letter| first(Symbol::Letter(letter));
    let has = |wanted| letter(wanted).or(first(Symbol::Joker(wanted))).is_some();

    if has('R') {
        Ok(Notation::Rlcard)
    } else if has('D') {
        Ok(Notation::Douzero)
    } else if let Some(index) = letter('X')
        && (has('T') || first(Symbol::Plain(Rank::Ten)).is_some())
    {
        Err(ReadHandsError { index, cause: ParseHandError::AmbiguousX })
    } else if let Some(index) = letter('B')
        && has('T')
        && !has('S')
    {
        Err(ReadHandsError { index, cause: ParseHandError::AmbiguousB })
    } else if let Some(index) = first(Symbol::Joker('B'))
        && !has('S')
    {
        Err(ReadHandsError { index, cause: ParseHandError::AmbiguousBj })
    } else {
        Ok(Notation::Standard)
    }
}

impl FromStr for Hand {
    type Err = ParseHandError;

    /// Reads one hand, working out its notation as [`read_hands`] does.
    fn from_str(text: &str) -> Result<Hand, ParseHandError> {
        detect(&[text]).map_err(|error| error.cause)?.parse(text)
    }
}
