//! Writing many splits quickly.
//!
//! The text of each combo is worked out once. A split is then put together from those pieces, rank
//! by rank: the singles, the pairs, and the large combos that start there. That is the order of
//! [`Split::sorted_combos`].

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use crate::{Hand, Notation, Rank, Split, WildRules, packed};

/// Room for twenty cards, two quotes and a comma.
const PIECE_BYTES: usize = 23;
/// Room for the longest split, twenty quoted singles, and for a whole piece after it.
const LINE_BYTES: usize = 128;

/// The text of some combos, each followed by a comma. It has one size, so it is copied in one go.
#[derive(Clone, Copy, Debug, Default)]
struct Piece {
    bytes: [u8; PIECE_BYTES],
    len: u8,
}

/// Writes splits, and remembers the text of their combos from one to the next.
#[doc(hidden)]
#[derive(Debug)]
pub struct SplitWriter {
    style: Style,
    /// The pieces of loose cards: by rank, pairs and singles.
    loose: [[[Piece; 5]; 3]; Rank::ALL.len()],
    large: FxHashMap<Hand, Piece>,
    /// The large combos of the last split, which the next often shares.
    recent: Vec<Hand>,
    /// The same combos in order, each with its piece.
    sorted: ArrayVec<(Hand, Piece), { Hand::MAX_IN_PLAY }>,
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Text(WildRules, Notation),
    Json(Notation),
}

impl Style {
    fn piece(self, combos: impl IntoIterator<Item = Hand>) -> Piece {
        let text = String::from_iter(combos.into_iter().map(|combo| match self {
            Style::Text(rules, notation) => match rules.reading(combo, None) {
                Ok(play) => {
                    play.faces().map(|(real, _)| notation.symbol(real)).chain([',']).collect()
                }
                Err(_) => format!("{},", combo.display(notation)),
            },
            Style::Json(notation) => format!("\"{}\",", combo.display(notation)),
        }));
        let mut piece = Piece { len: text.len() as u8, ..Piece::default() };
        piece.bytes[..text.len()].copy_from_slice(text.as_bytes());
        piece
    }
}

impl SplitWriter {
    /// A writer of what [`Split::display`] gives. A wild is written in the place of the card that
    /// it stands for, as in `34K67`.
    pub fn text(rules: impl Into<WildRules>, notation: Notation) -> SplitWriter {
        SplitWriter::new(Style::Text(rules.into(), notation))
    }

    /// A writer of JSON: a list of the [sorted combos](Split::sorted_combos), each as
    /// [`Hand::display`] gives it.
    pub fn json(notation: Notation) -> SplitWriter {
        SplitWriter::new(Style::Json(notation))
    }

    fn new(style: Style) -> SplitWriter {
        let loose_of = |rank: Rank, pairs: usize, singles: usize| {
            let unit = Hand::from(rank).0;
            let combos = [vec![Hand(unit); singles], vec![Hand(2 * unit); pairs]].concat();
            let exists = singles + 2 * pairs <= usize::from(rank.copies());
            if exists { style.piece(combos) } else { Piece::default() }
        };
        let loose = Rank::ALL.map(|rank| {
            std::array::from_fn(|pairs| {
                std::array::from_fn(|singles| loose_of(rank, pairs, singles))
            })
        });
        let (large, recent, sorted) = Default::default();
        SplitWriter { style, loose, large, recent, sorted }
    }

    /// Adds `split` to `out`, in ASCII and with no line end.
    pub fn write(&mut self, split: &Split, out: &mut Vec<u8>) {
        if self.recent != split.large_combos() {
            self.look_up(split.large_combos());
        }
        let start = out.len();
        out.extend_from_slice(&[b'['; LINE_BYTES]);
        let (line, mut end) = (&mut out[start..], 1);
        let mut append = |piece: &Piece| {
            line[end..][..PIECE_BYTES].copy_from_slice(&piece.bytes);
            end += usize::from(piece.len);
        };
        let (singles, pairs) = (split.singles(), split.pairs());
        let loose_of = |unit: u64| {
            let rank = Rank::at_bit(unit.trailing_zeros());
            &self.loose[rank.index()][usize::from(pairs.count(rank) / 2)]
                [usize::from(singles.count(rank))]
        };
        let mut loose_ranks = packed::at_least(singles.0 + pairs.0, 1);
        for (combo, piece) in &self.sorted {
            let before = loose_ranks & (2 * packed::lowest(combo.0) - 1);
            packed::members(before).for_each(|unit| append(loose_of(unit)));
            append(piece);
            loose_ranks -= before;
        }
        packed::members(loose_ranks).for_each(|unit| append(loose_of(unit)));

        // The bracket takes the place of the last comma, if there is one.
        let end = end.max(2);
        line[end - 1] = b']';
        out.truncate(start + end);
    }

    fn look_up(&mut self, combos: &[Hand]) {
        combos.clone_into(&mut self.recent);
        self.sorted.clear();
        for &combo in combos {
            let piece = self.large.entry(combo).or_insert_with(|| self.style.piece([combo]));
            self.sorted.push((combo, *piece));
        }
        self.sorted.sort_unstable_by_key(|&(combo, _)| combo);
    }
}
