//! Ways to describe a position. A habit is a liking for some descriptions.

use super::past::Past;

/// A position that someone chose, in a hand of some size.
#[derive(Clone, Copy, Debug)]
pub(in crate::bots) struct Spot {
    pub(in crate::bots) position: usize,
    pub(in crate::bots) cards: usize,
}

impl Spot {
    const SIDES: usize = 4;

    /// The left end, the right end, the middle, or elsewhere.
    fn side(self) -> usize {
        let sides = [0, self.cards.saturating_sub(1), self.cards / 2];
        sides.iter().position(|&side| side == self.position).unwrap_or(sides.len())
    }
}

/// The hand in which a position is chosen, and recent happenings that the choice may hang on.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::bots) struct Scene {
    pub(in crate::bots) cards: usize,
    /// Where the hand's latest new card went in.
    pub(in crate::bots) placed: Option<usize>,
    /// Whether that was in this turn.
    pub(in crate::bots) is_just_placed: bool,
    /// Where this hand was last drawn from.
    pub(in crate::bots) drawn: Option<Spot>,
    /// Whether that draw found a ghost.
    pub(in crate::bots) was_caught: bool,
    /// Where this hand last lost a ghost.
    pub(in crate::bots) caught: Option<usize>,
    /// Where this hand's holder last drew.
    pub(in crate::bots) holder_drew: Option<usize>,
    /// The number of games so far.
    pub(in crate::bots) games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    FromLeft,
    FromRight,
    FromMiddle,
    /// Tells the two middles of an even hand apart the other way.
    FromLowMiddle,
    Fifth,
    /// The position together with the size of the hand.
    Exact,
    FromPlaced,
    FromJustPlaced,
    FromDrawn,
    FromCaught,
    FromHolderDraw,
    /// The step from the previous choice, going round at the end.
    Step,
    /// The side, given the side of the previous choice and whether the ghost was caught.
    AfterSide,
    /// The side, given whether the game is an odd or an even one.
    GameSide,
    /// The step from where counting the choices round the hand would be.
    Count,
    /// The same, counting afresh in each game.
    CountInGame,
    /// How many choices ago the position was last chosen.
    Recency,
    /// The same, among choices from a hand of this size.
    RecencyAtSize,
}

impl Frame {
    pub(super) const ALL: [Frame; 18] = [
        Frame::FromLeft,
        Frame::FromRight,
        Frame::FromMiddle,
        Frame::FromLowMiddle,
        Frame::Fifth,
        Frame::Exact,
        Frame::FromPlaced,
        Frame::FromJustPlaced,
        Frame::FromDrawn,
        Frame::FromCaught,
        Frame::FromHolderDraw,
        Frame::Step,
        Frame::AfterSide,
        Frame::GameSide,
        Frame::Count,
        Frame::CountInGame,
        Frame::Recency,
        Frame::RecencyAtSize,
    ];

    /// Whether bin 0 is one position, at which the frame is anchored.
    pub(super) fn has_anchor(self) -> bool {
        use Frame::*;
        !matches!(self, Fifth | Exact | AfterSide | GameSide | Recency)
    }

    /// The number of the position's description, or `None` if the frame does not apply.
    pub(super) fn bin(self, position: usize, scene: &Scene, past: &Past) -> Option<usize> {
        let cards = scene.cards;
        let from = |anchor: usize| {
            let anchor = anchor.min(cards - 1);
            2 * position.abs_diff(anchor) + usize::from(position > anchor)
        };
        let step_from = |start: usize| (position + cards - start % cards) % cards;
        let side = || Spot { position, cards }.side();
        Some(match self {
            Frame::FromLeft => position,
            Frame::FromRight => cards - 1 - position,
            Frame::FromMiddle => from(cards / 2),
            Frame::FromLowMiddle => from((cards - 1) / 2),
            Frame::Fifth => (10 * position + 5) / (2 * cards),
            Frame::Exact => cards * (cards - 1) / 2 + position,
            Frame::FromPlaced => from(scene.placed?),
            Frame::FromJustPlaced => from(scene.placed.filter(|_| scene.is_just_placed)?),
            Frame::FromDrawn => from(scene.drawn?.position),
            Frame::FromCaught => from(scene.caught?),
            Frame::FromHolderDraw => from(scene.holder_drew?),
            Frame::Step => step_from(past.latest()?.position),
            Frame::Count => step_from(past.count()),
            Frame::CountInGame => step_from(past.count_in_game(scene.games)),
            Frame::Recency => past.recency(position, None),
            Frame::RecencyAtSize => past.recency(position, Some(cards)),
            Frame::AfterSide => {
                (2 * past.latest()?.side() + usize::from(scene.was_caught)) * Spot::SIDES + side()
            }
            Frame::GameSide => scene.games % 2 * Spot::SIDES + side(),
        })
    }
}
