//! Choosing the landlord: by bids of 1 to 3, or by calling and robbing.

use tinyvec::ArrayVec;

use crate::mode::Mode;
use crate::{Action, Auction, GameError, MAX_BID, SEATS};

/// Two players stop after this many calls and robs.
const MAX_CLAIMS: u8 = 4;

/// The auction so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bids {
    /// The seats that have spoken, in order, each with its bid. A call or a rob is 1, and a pass 0.
    spoken: ArrayVec<[(u8, u8); 1 + MAX_CLAIMS as usize]>,
    /// The highest bid.
    pub(crate) highest: u8,
    /// How many of those who spoke did not pass.
    claims: u8,
}

impl Bids {
    /// Each seat that has spoken, with what it said.
    pub(crate) fn actions(
        &self,
        auction: Auction,
    ) -> impl Iterator<Item = (usize, Action)> + Clone {
        self.spoken.iter().scan(Action::Call, move |claim, &(seat, bid)| {
            let action = match auction {
                _ if bid == 0 => Action::Pass,
                Auction::Bids => Action::Bid(bid),
                Auction::Rob => std::mem::replace(claim, Action::Rob),
            };
            Some((usize::from(seat), action))
        })
    }

    /// Adds what the next seat may do besides passing.
    #[inline]
    pub(crate) fn offers(&self, auction: Auction, actions: &mut Vec<Action>) {
        match auction {
            Auction::Bids => actions.extend((self.highest + 1..=MAX_BID).map(Action::Bid)),
            Auction::Rob => actions.push(self.claim()),
        }
    }

    /// A call, or after one a rob.
    pub(crate) fn claim(&self) -> Action {
        if self.claims == 0 { Action::Call } else { Action::Rob }
    }

    #[inline]
    pub(crate) fn check(&self, auction: Auction, action: Action) -> Result<(), GameError> {
        match (auction, action) {
            (_, Action::Pass) => Ok(()),
            (Auction::Bids, Action::Bid(bid)) if bid > self.highest && bid <= MAX_BID => Ok(()),
            (Auction::Bids, Action::Play(_)) => Err(GameError::StillBidding),
            (Auction::Bids, _) => Err(GameError::BadBid(self.highest)),
            (Auction::Rob, _) if action == self.claim() => Ok(()),
            (Auction::Rob, _) => Err(GameError::Asked(self.claim())),
        }
    }

    /// Notes the checked `action` of `seat`. Gives the next seat to speak, or `None` at the end.
    #[inline]
    pub(crate) fn note(&mut self, mode: Mode, seat: usize, action: Action) -> Option<usize> {
        let bid =
            if let Action::Bid(bid) = action { bid } else { u8::from(action != Action::Pass) };
        self.spoken.push((seat as u8, bid));
        (self.highest, self.claims) = (self.highest.max(bid), self.claims + u8::from(bid > 0));
        let (spoken, next) = (self.spoken.len(), mode.next(seat));
        match mode.auction {
            Auction::Bids => (bid < MAX_BID && spoken < SEATS).then_some(next),
            Auction::Rob if mode.seats == 2 => {
                (spoken == 1 || bid > 0 && self.claims < MAX_CLAIMS).then_some(next)
            }
            Auction::Rob if spoken < SEATS => Some(next),
            // A caller who was robbed may rob back.
            Auction::Rob => self.claimants().next().filter(|_| spoken == SEATS && self.claims > 1),
        }
    }

    fn claimants(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.spoken.iter().filter(|&&(_, bid)| bid > 0).map(|&(seat, _)| usize::from(seat))
    }

    /// The last seat to bid, call or rob.
    pub(crate) fn leader(&self) -> Option<usize> {
        self.claimants().next_back()
    }

    /// The number of robs, or `None` in an auction of bids.
    #[inline]
    pub(crate) fn robs(&self, auction: Auction) -> Option<u8> {
        (auction == Auction::Rob).then_some(self.claims.saturating_sub(1))
    }
}
