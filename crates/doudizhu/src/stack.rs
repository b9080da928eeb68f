//! Dealing without a shuffle (不洗牌).
//!
//! The last game's cards are stacked in the order played, then what was left in the hands. One cut
//! and a deal in blocks keep neighbours together, so bombs and chains are common.

use std::cmp::Reverse;
use std::fmt;

use deck::{Generator, below, shuffle};
use doudizhu_split::{Hand, Notation, Play, Rank, Rules};
use serde::{Deserialize, Serialize};

use crate::board::{Board, for_each_play};
use crate::dealer::Piles;
use crate::mode::Mode;
use crate::{DEALT, SEATS, join};

/// With no last game, this many are played. The cards clump little more after further ones.
const WARM_UP_GAMES: usize = 6;

/// A game's cards as they are gathered up, in order. It is written in standard notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(into = "String", try_from = "String")]
pub struct Stack(Vec<Rank>);

impl Stack {
    /// The cards, from the first that was played.
    pub fn cards(&self) -> &[Rank] {
        &self.0
    }

    /// The plays of `board`, then `hands`, and then the cards that nobody held.
    pub(crate) fn gathered(board: &Board, hands: [Hand; SEATS]) -> Stack {
        let rest = hands.iter().fold(board.unplayed(), |rest, &hand| rest - hand);
        let plays = board.history.iter().flatten().map(|play| play.cards());
        Stack(plays.chain(hands).chain([rest]).flat_map(Hand::cards).collect())
    }

    /// The stack after a few quick games, of which the first is of `piles`.
    pub(crate) fn warmed_up(mode: Mode, piles: Piles, rng: &mut Generator) -> Stack {
        let first = Stack::after_a_quick_game(mode, piles);
        (1..WARM_UP_GAMES)
            .fold(first, |last, _| Stack::after_a_quick_game(mode, last.deal(mode, rng)))
    }

    /// Each player leads the longest play of their lowest cards, and beats what they can.
    fn after_a_quick_game(mode: Mode, Piles { mut hands, bottom }: Piles) -> Stack {
        let (rules, mut board) = (Rules::default().without_kickers(), Board::new(mode, 0));
        board.begin_auction();
        board.seat_landlord(0, bottom);
        hands[0] = join(hands[0], bottom);
        while let Some(seat) = board.turn() {
            let (hand, mut best) = (hands[seat], None::<Play>);
            let cost = |play: Play| {
                let breaks_a_set =
                    play.length() == 1 && (hand - play.cards()).count(play.rank()) > 0;
                (breaks_a_set, play.rank(), Reverse(play.cards().len()))
            };
            for_each_play(rules, hand, board.to_beat.map(|(_, last)| last), |play| {
                best = best.filter(|&best| cost(best) <= cost(play)).or(Some(play));
            });
            hands[seat] -= best.map_or(Hand::EMPTY, Play::cards);
            board.note_turn(best);
        }
        Stack::gathered(&board, hands)
    }

    /// Cuts once, and deals each hand and then the bottom as a block.
    pub(crate) fn deal(mut self, mode: Mode, rng: &mut Generator) -> Piles {
        let cut = below(rng, self.0.len());
        self.0.rotate_left(cut);
        let blocks = self.0[..mode.seats * DEALT + crate::BOTTOM].chunks(DEALT);
        let piles = blocks.flat_map(|block| Hand::from_cards(block.iter().copied()));
        Piles::from_list(&Vec::from_iter(piles))
    }
}

/// Deals piles of these sizes from `cards`, about as clumped as a stacked pack leaves them. It is a
/// guess at hidden hands, for a seat that has not memorised the stack.
pub(crate) fn deal_in_clumps<const PILES: usize>(
    cards: Hand,
    sizes: [usize; PILES],
    rng: &mut Generator,
) -> [Hand; PILES] {
    /// The chance in 100 that a card lies with the one before it of its rank.
    const STICKINESS: usize = 70;
    let cards = Vec::from_iter(cards.cards());
    let mut clumps = Vec::from_iter(cards.chunk_by(|a, b| a == b && below(rng, 100) < STICKINESS));
    shuffle(&mut clumps, rng);
    let mut pack = clumps.into_iter().flatten().copied();
    sizes.map(|size| Hand::from_cards(pack.by_ref().take(size)).unwrap_or_default())
}

impl FromIterator<Rank> for Stack {
    fn from_iter<I: IntoIterator<Item = Rank>>(cards: I) -> Stack {
        Stack(cards.into_iter().collect())
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.0.iter().map(|&rank| Notation::Standard.symbol(rank))))
    }
}

impl From<Stack> for String {
    fn from(stack: Stack) -> String {
        stack.to_string()
    }
}

impl TryFrom<String> for Stack {
    type Error = String;

    fn try_from(text: String) -> Result<Stack, String> {
        let rank = |symbol: char| {
            let known =
                Rank::ALL.into_iter().find(|&rank| Notation::Standard.symbol(rank) == symbol);
            known.ok_or_else(|| format!("{symbol:?} is none of the cards 3456789XJQKA2SB"))
        };
        text.chars().map(rank).collect()
    }
}
