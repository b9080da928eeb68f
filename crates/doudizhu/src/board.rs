//! The public state of a game, and the rules that depend only on it.

use std::convert::Infallible;
use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use doudizhu_split::{ComboError, Hand, Play, Rules};
use serde::Serialize;

use crate::{Action, BOTTOM, DEALT, GameError, MAX_BID, SEATS, join, next};

/// Each play uses a card, and at most two passes follow it.
const MAX_TURNS: usize = SEATS * Hand::DECK.len();

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuPhase"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The players are bidding to be the landlord.
    Bidding,
    /// The cards are being played.
    Playing,
    /// A hand is empty.
    Over,
}

/// Who won a finished game, and for how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuScore"))]
pub struct Score {
    landlord_won: bool,
    bid: u8,
    bombs: u8,
    spring: bool,
    stake: i32,
    points: [i32; SEATS],
}

impl Score {
    /// Whether the landlord went out first.
    pub fn landlord_won(&self) -> bool {
        self.landlord_won
    }

    /// The landlord's bid.
    pub fn bid(&self) -> u8 {
        self.bid
    }

    /// How many bombs and rockets were played.
    pub fn bombs(&self) -> u8 {
        self.bombs
    }

    /// Whether it was a spring (春天): no peasant played, or the landlord lost after one play.
    pub fn is_spring(&self) -> bool {
        self.spring
    }

    /// What each peasant pays or is paid: the bid, doubled for each bomb and for a spring.
    pub fn stake(&self) -> i32 {
        self.stake
    }

    /// The points that each seat gained or lost. They add up to zero.
    pub fn points(&self) -> [i32; SEATS] {
        self.points
    }
}

/// All that is public in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) rules: Rules,
    pub(crate) phase: Phase,
    /// The seat to act, or once the game is over the one that went out.
    pub(crate) turn: usize,
    /// The seats that have bid, in order, each with its bid or 0.
    pub(crate) bids: ArrayVec<(usize, u8), SEATS>,
    pub(crate) landlord: Option<usize>,
    /// The highest bid so far.
    pub(crate) bid: u8,
    /// Empty until they are shown, and in a position that was given without them.
    pub(crate) bottom: Hand,
    pub(crate) played: [Hand; SEATS],
    /// The play to beat, and whose it is.
    pub(crate) to_beat: Option<(usize, Play)>,
    pub(crate) bombs: u8,
    /// Every turn from the landlord's first. `None` is a pass.
    pub(crate) history: ArrayVec<Option<Play>, MAX_TURNS>,
}

impl Board {
    #[inline]
    pub(crate) fn new(rules: Rules, first_bidder: usize) -> Board {
        Board {
            rules,
            phase: Phase::Bidding,
            turn: first_bidder,
            bids: ArrayVec::new(),
            landlord: None,
            bid: 0,
            bottom: Hand::EMPTY,
            played: [Hand::EMPTY; SEATS],
            to_beat: None,
            bombs: 0,
            history: ArrayVec::new(),
        }
    }

    #[inline]
    pub(crate) fn turn(&self) -> Option<usize> {
        (self.phase != Phase::Over).then_some(self.turn)
    }

    #[inline]
    pub(crate) fn cards_left(&self, seat: usize) -> usize {
        DEALT + BOTTOM * usize::from(self.landlord == Some(seat)) - self.played[seat].len()
    }

    /// The cards that nobody has played.
    #[inline]
    pub(crate) fn unplayed(&self) -> Hand {
        self.played.iter().fold(Hand::DECK, |cards, &played| cards - played)
    }

    /// The cards that all know `seat` to hold: the landlord's unplayed bottom cards.
    #[inline]
    pub(crate) fn shown(&self, seat: usize) -> Hand {
        if self.landlord == Some(seat) { self.bottom - self.played[seat] } else { Hand::EMPTY }
    }

    /// Lists what the seat to act may do with `hand`. A pass comes first.
    #[inline]
    pub(crate) fn legal_actions(&self, hand: Hand, actions: &mut Vec<Action>) {
        actions.clear();
        match self.phase {
            Phase::Bidding => {
                actions.push(Action::Pass);
                actions.extend((self.bid + 1..=MAX_BID).map(Action::Bid));
            }
            Phase::Playing => {
                let last = self.to_beat.map(|(_, play)| play);
                if last.is_some() {
                    actions.push(Action::Pass);
                }
                for_each_play(self.rules, hand, last, |play| actions.push(Action::Play(play)));
            }
            Phase::Over => {}
        }
    }

    /// Whether the seat to act may take `action` with `hand`.
    #[inline]
    pub(crate) fn check(&self, hand: Hand, action: Action) -> Result<(), GameError> {
        match (self.phase, action) {
            (Phase::Playing, Action::Play(play)) => self.check_play(hand, play),
            (Phase::Playing, Action::Pass) => self.to_beat.map(drop).ok_or(GameError::MustLead),
            (Phase::Playing, Action::Bid(_)) => Err(GameError::BiddingOver),
            (Phase::Bidding, Action::Bid(bid)) if bid <= self.bid || bid > MAX_BID => {
                Err(GameError::BadBid(self.bid))
            }
            (Phase::Bidding, Action::Pass | Action::Bid(_)) => Ok(()),
            (Phase::Bidding, Action::Play(_)) => Err(GameError::StillBidding),
            (Phase::Over, _) => Err(GameError::Over),
        }
    }

    #[inline]
    fn check_play(&self, hand: Hand, play: Play) -> Result<(), GameError> {
        let kind = play.kind();
        if !hand.contains(play.cards()) {
            return Err(GameError::NotHeld(play.cards() - hand));
        }
        // A play is well formed, but it may have been made under other rules.
        if !self.rules.allows(kind) {
            return Err(GameError::NoCombo(ComboError::Banned(kind)));
        }
        if kind.has_kickers() && !self.rules.readings(play.cards()).any(|known| known == play) {
            return Err(GameError::NoCombo(ComboError::Kickers(kind)));
        }
        match self.to_beat {
            Some((_, last)) if !self.rules.beats(play, last) => Err(GameError::DoesNotBeat(last)),
            _ => Ok(()),
        }
    }

    /// Notes a checked bid, or 0 for a pass, and says whether the bidding is over.
    pub(crate) fn note_bid(&mut self, bid: u8) -> bool {
        self.bids.push((self.turn, bid));
        self.bid = self.bid.max(bid);
        self.turn = next(self.turn);
        bid == MAX_BID || self.bids.is_full()
    }

    pub(crate) fn highest_bidder(&self) -> Option<usize> {
        self.bids.iter().rfind(|&&(_, bid)| bid > 0).map(|&(seat, _)| seat)
    }

    /// The bid of `seat` (0 for a pass) and the highest bid before it. `None` if it has yet to bid.
    pub(crate) fn bid_of(&self, seat: usize) -> Option<(u8, u8)> {
        let place = self.bids.iter().position(|&(bidder, _)| bidder == seat)?;
        let highest = self.bids[..place].iter().map(|&(_, bid)| bid).max();
        Some((self.bids[place].1, highest.unwrap_or(0)))
    }

    pub(crate) fn begin_play(&mut self, landlord: usize, bottom: Hand) {
        (self.phase, self.turn, self.landlord) = (Phase::Playing, landlord, Some(landlord));
        (self.bid, self.bottom) = (self.bid.max(1), bottom);
    }

    /// Notes a checked play or pass.
    #[inline]
    pub(crate) fn note_turn(&mut self, play: Option<Play>) {
        let seat = self.turn;
        self.history.push(play);
        if let Some(play) = play {
            self.played[seat] = join(self.played[seat], play.cards());
            self.to_beat = Some((seat, play));
            self.bombs += u8::from(play.kind().is_bomb_or_rocket());
            if self.cards_left(seat) == 0 {
                self.phase = Phase::Over;
                return;
            }
        } else if self.to_beat.is_some_and(|(owner, _)| owner == next(seat)) {
            self.to_beat = None;
        }
        self.turn = next(seat);
    }

    pub(crate) fn score(&self) -> Option<Score> {
        let landlord = self.landlord.filter(|_| self.phase == Phase::Over)?;
        let landlord_won = self.turn == landlord;
        let spring = if landlord_won {
            (0..SEATS).all(|seat| seat == landlord || self.played[seat].is_empty())
        } else {
            self.history.iter().step_by(SEATS).skip(1).all(Option::is_none)
        };
        let stake = i32::from(self.bid) << (self.bombs + u8::from(spring));
        let from_each_peasant = if landlord_won { stake } else { -stake };
        let mut points = [-from_each_peasant; SEATS];
        points[landlord] = 2 * from_each_peasant;
        Some(Score { landlord_won, bid: self.bid, bombs: self.bombs, spring, stake, points })
    }
}

/// Gives `take` each play of `hand` that beats `last`, or each lead if there is nothing to beat.
#[inline]
#[doc(hidden)]
pub fn for_each_play(rules: Rules, hand: Hand, last: Option<Play>, mut take: impl FnMut(Play)) {
    let visit = |play| {
        take(play);
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) = match last {
        Some(last) => rules.visit_replies(hand, last, visit),
        None => rules.visit_leads(hand, visit),
    };
}
