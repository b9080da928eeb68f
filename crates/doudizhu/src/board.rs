//! The public state of a game, and the rules that depend only on it.

use std::convert::Infallible;
use std::ops::ControlFlow;

use doudizhu_split::{BombClass, ComboError, Hand, Play, Rules, Wild, WildRules};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::auction::Bids;
use crate::mode::Mode;
use crate::{Action, BOTTOM, DEALT, GameError, SEATS, WildRank, join};

/// Each play uses a card, and at most two passes follow it.
const MAX_TURNS: usize = SEATS * Hand::DECK.len();

/// What showing a hand multiplies the stake by: before the deal, and before the first lead.
pub(crate) const EARLY_SHOW: u8 = 5;
pub(crate) const LATE_SHOW: u8 = 2;
/// What a player may multiply an account by.
pub(crate) const DOUBLES: [u8; 2] = [2, 4];

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuPhase"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The players are bidding to be the landlord, or calling and robbing.
    Bidding,
    /// The cards are being played.
    Playing,
    /// A side has won.
    Over,
    /// A player may show their hand: each one before the deal, and the landlord before leading.
    Showing,
    /// The players choose in secret whether to double.
    Doubling,
}

/// All that is public in a game. Every view holds one, so it is `Copy`: a single move of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) mode: Mode,
    pub(crate) phase: Phase,
    /// The seat to act, or once the game is over the one that went out.
    pub(crate) turn: usize,
    /// The seat that spoke first on this deal.
    pub(crate) first: usize,
    pub(crate) bids: Bids,
    pub(crate) landlord: Option<usize>,
    /// What each seat's showing multiplies the stake by: 1 if its hand is hidden.
    pub(crate) shows: [u8; SEATS],
    /// What each seat doubled by. All are 1 until everyone has chosen.
    pub(crate) doubles: [u8; SEATS],
    pub(crate) wild: Option<Wild>,
    /// Empty until they are shown, and in a position that was given without them.
    pub(crate) bottom: Hand,
    pub(crate) played: [Hand; SEATS],
    /// How many cards each seat holds.
    pub(crate) left: [u8; SEATS],
    /// How many cards each seat may still hold when it wins (让牌).
    pub(crate) spare: [u8; SEATS],
    /// The play to beat, and whose it is.
    pub(crate) to_beat: Option<(usize, Play)>,
    pub(crate) bombs: u8,
    /// What the bombs so far multiply the stake by.
    pub(crate) bomb_factor: u32,
    /// Every turn from the landlord's first. `None` is a pass.
    pub(crate) history: ArrayVec<[Option<Play>; MAX_TURNS]>,
}

impl Board {
    /// The board before the deal, and before anyone is asked to show.
    #[inline]
    pub(crate) fn new(mode: Mode, first: usize) -> Board {
        Board {
            mode,
            phase: Phase::Showing,
            turn: first,
            first,
            bids: Bids::default(),
            landlord: None,
            shows: [1; SEATS],
            doubles: [1; SEATS],
            wild: if let Some(WildRank::Fixed(wild)) = mode.wild { Some(wild) } else { None },
            bottom: Hand::EMPTY,
            played: [Hand::EMPTY; SEATS],
            left: [0; SEATS],
            spare: [0; SEATS],
            to_beat: None,
            bombs: 0,
            bomb_factor: 1,
            history: ArrayVec::new(),
        }
    }

    #[inline]
    pub(crate) fn turn(&self) -> Option<usize> {
        (self.phase != Phase::Over).then_some(self.turn)
    }

    #[inline]
    pub(crate) fn is_before_deal(&self) -> bool {
        self.phase == Phase::Showing && self.landlord.is_none()
    }

    /// Whether all see the hand of `seat`.
    #[inline]
    pub(crate) fn is_open(&self, seat: usize) -> bool {
        self.shows[seat] > 1 || self.phase == Phase::Over
    }

    #[inline]
    pub(crate) fn rules(&self) -> WildRules {
        self.mode.rules.with_wild(self.wild)
    }

    #[inline]
    pub(crate) fn cards_left(&self, seat: usize) -> usize {
        self.left[seat].into()
    }

    /// The cards that nobody has played.
    #[inline]
    pub(crate) fn unplayed(&self) -> Hand {
        self.played.iter().fold(self.mode.pack(), |cards, &played| cards - played)
    }

    /// The bottom cards that `seat` took and has not played.
    #[inline]
    pub(crate) fn bottom_held(&self, seat: usize) -> Hand {
        if self.landlord == Some(seat) { self.bottom - self.played[seat] } else { Hand::EMPTY }
    }

    /// Lists what the seat to act may do with `hand`. A pass comes first.
    #[inline]
    pub(crate) fn legal_actions(&self, hand: Hand, actions: &mut Vec<Action>) {
        actions.clear();
        match self.phase {
            Phase::Playing => {
                let last = self.to_beat.map(|(_, play)| play);
                if last.is_some() {
                    actions.push(Action::Pass);
                }
                let take = |play| actions.push(Action::Play(play));
                match self.wild {
                    None => for_each_play(self.mode.rules, hand, last, take),
                    Some(_) => for_each_wild_play(self.rules(), hand, last, take),
                }
            }
            Phase::Bidding => {
                actions.push(Action::Pass);
                self.bids.offers(self.mode.auction, actions);
            }
            Phase::Showing => actions.extend([Action::Pass, Action::Show]),
            Phase::Doubling => {
                actions.push(Action::Pass);
                actions.extend(DOUBLES.map(Action::Double));
            }
            Phase::Over => {}
        }
    }

    /// Whether the seat to act may take `action` with `hand`.
    // Handing an action to a call copies it in pieces, which costs a random game a sixth of its time.
    #[inline(always)]
    pub(crate) fn check(&self, hand: Hand, action: Action) -> Result<(), GameError> {
        match (self.phase, action) {
            (Phase::Playing, Action::Play(play)) => self.check_play(hand, play),
            (Phase::Playing, Action::Pass) => self.to_beat.map(drop).ok_or(GameError::MustLead),
            (Phase::Playing, _) => Err(GameError::BiddingOver),
            (Phase::Bidding, _) => self.bids.check(self.mode.auction, action),
            (Phase::Over, _) => Err(GameError::Over),
            (_, Action::Pass) | (Phase::Showing, Action::Show) => Ok(()),
            (Phase::Showing, _) => Err(GameError::Asked(Action::Show)),
            (Phase::Doubling, Action::Double(factor)) if DOUBLES.contains(&factor) => Ok(()),
            (Phase::Doubling, _) => Err(GameError::Asked(Action::Double(2))),
        }
    }

    #[inline(always)]
    fn check_play(&self, hand: Hand, play: Play) -> Result<(), GameError> {
        let (kind, rules) = (play.kind(), self.mode.rules);
        if !hand.contains(play.cards()) {
            return Err(GameError::NotHeld(play.cards() - hand));
        }
        // A play is well formed, but it may have been made under other rules.
        if !rules.allows(kind) {
            return Err(GameError::NoCombo(ComboError::Banned(kind)));
        }
        if self.wild.is_some() || play.has_wild_rules() {
            return self.check_wild_play(play);
        }
        if kind.has_kickers() && !rules.readings(play.cards()).any(|known| known == play) {
            return Err(GameError::NoCombo(ComboError::Kickers(kind)));
        }
        match self.to_beat {
            Some((_, last)) if !rules.beats(play, last) => Err(GameError::DoesNotBeat(last)),
            _ => Ok(()),
        }
    }

    fn check_wild_play(&self, play: Play) -> Result<(), GameError> {
        match self.to_beat {
            _ if self.rules().confirm(play) != Some(play) => Err(GameError::NoSuchReading),
            Some((_, last)) if !self.rules().beats(play, last) => Err(GameError::DoesNotBeat(last)),
            _ => Ok(()),
        }
    }

    /// The hands have been dealt, and the auction begins.
    #[inline]
    pub(crate) fn begin_auction(&mut self) {
        (self.phase, self.turn) = (Phase::Bidding, self.first);
        self.left =
            std::array::from_fn(|seat| if seat < self.mode.seats { DEALT as u8 } else { 0 });
    }

    /// Notes a checked action of the auction, and says whether that ends it.
    #[inline]
    pub(crate) fn note_bid(&mut self, action: Action) -> bool {
        let next = self.bids.note(self.mode, self.turn, action);
        self.turn = next.unwrap_or(self.turn);
        next.is_none()
    }

    /// Who is the landlord if the auction ends now: its leader, or else the first to have shown.
    pub(crate) fn landlord_so_far(&self) -> Option<usize> {
        let shown = || self.mode.seats_from(self.first).find(|&seat| self.shows[seat] > 1);
        self.bids.leader().or_else(shown)
    }

    #[inline]
    pub(crate) fn robs(&self) -> Option<u8> {
        self.bids.robs(self.mode.auction)
    }

    #[inline]
    pub(crate) fn seat_landlord(&mut self, landlord: usize, bottom: Hand) {
        (self.turn, self.landlord, self.bottom) = (landlord, Some(landlord), bottom);
        self.bids.highest = self.bids.highest.max(1);
        self.left[landlord] += BOTTOM as u8;
        if self.mode.seats == 2 {
            self.spare[1 - landlord] = 1 + self.robs().unwrap_or(0);
        }
        match self.mode.doubling {
            true => self.phase = Phase::Doubling,
            false => self.end_doubling(),
        }
    }

    /// Goes on to the landlord's showing, if there is one to ask about, or else to the play.
    #[inline]
    pub(crate) fn end_doubling(&mut self) {
        let may_show = self.mode.show && self.shows[self.turn] == 1;
        self.phase = if may_show { Phase::Showing } else { Phase::Playing };
    }

    /// Notes a checked play or pass.
    #[inline(always)]
    pub(crate) fn note_turn(&mut self, play: Option<Play>) {
        let (seat, next) = (self.turn, self.mode.next(self.turn));
        self.history.push(play);
        if let Some(play) = play {
            self.played[seat] = join(self.played[seat], play.cards());
            self.left[seat] -= play.cards().len() as u8;
            self.to_beat = Some((seat, play));
            if play.kind().is_bomb_or_rocket() {
                self.note_bomb(play);
            }
            if self.left[seat] <= self.spare[seat] {
                self.phase = Phase::Over;
                return;
            }
        } else if self.to_beat.is_some_and(|(owner, _)| owner == next) {
            self.to_beat = None;
        }
        self.turn = next;
    }

    fn note_bomb(&mut self, play: Play) {
        let factor = self.wild.and(play.bomb()).map_or(2, BombClass::factor);
        (self.bombs, self.bomb_factor) = (self.bombs + 1, self.bomb_factor.saturating_mul(factor));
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

/// [`for_each_play`] under rules that may have a wild rank.
#[inline(never)]
#[doc(hidden)]
pub fn for_each_wild_play(
    rules: WildRules,
    hand: Hand,
    last: Option<Play>,
    mut take: impl FnMut(Play),
) {
    let visit = |play| {
        take(play);
        ControlFlow::<Infallible>::Continue(())
    };
    let ControlFlow::Continue(()) = match last {
        Some(last) => rules.visit_replies(hand, last, visit),
        None => rules.visit_leads(hand, visit),
    };
}
