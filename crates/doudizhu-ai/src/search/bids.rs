//! Bidding 1, 2 or 3 by expected points.
//!
//! Each bid is tried in the same deals, drawn to fit the auction so far. Typical players finish the
//! auction, and the critic values the game that follows. So a good hand bids 3, to play for most,
//! and a poor one lets a rival who will probably lose have the landlord's place.

use deck::{Budget, Generator};
use doudizhu::{Action, MAX_BID, SEATS, View, join};
use doudizhu_split::Hand;

use super::stakes::guess_hands;
use crate::expert::{Line, Mover, Past, foresee};
use crate::policy::{Bidders, Policy, Situation, World, bid_for};

/// The deals that the expert tries, and the most that the search does.
pub(crate) const QUICK_DEALS: u64 = 96;
pub(crate) const CAREFUL_DEALS: u64 = 400;

/// Each legal bid and the pass with its mean points, best first. It tries `deals` deals, or as many
/// as `budget` allows, in which a node is one game valued.
pub(crate) fn weigh(
    view: &View,
    policy: &mut Policy,
    deals: u64,
    budget: &Budget,
    rng: &mut Generator,
) -> Vec<(Action, f64)> {
    let (bidders, meter, own) = (Bidders::of(view), budget.start(), view.seat());
    let to_speak = (1..SEATS - view.bids().count()).map(|step| (own + step) % SEATS);
    let mut totals = Vec::from_iter(view.legal_actions().into_iter().map(|action| (action, 0.0)));
    let mut tried = 0;
    while tried == 0 || tried < deals && !meter.is_exhausted() {
        let (hands, bottom) = guess_hands(view, &bidders, policy, rng);
        let mut stakes = [None; SEATS];
        for (action, total) in &mut totals {
            let mut highest = view.highest_bidder().map(|seat| (seat, view.highest_bid()));
            if let Action::Bid(bid) = *action {
                highest = Some((own, bid));
            }
            for seat in to_speak.clone() {
                let bid = highest.map_or(0, |(_, bid)| bid);
                if bid < MAX_BID
                    && let Action::Bid(bid) = bid_for(bidders.strength(hands[seat], policy), bid)
                {
                    highest = Some((seat, bid));
                }
            }
            // A deal that is thrown in is worth nothing.
            let Some((landlord, bid)) = highest else { continue };
            let stakes = stakes[landlord].get_or_insert_with(|| {
                meter.add(1);
                let line = Line::new(opening(view, hands, bottom, landlord), Past::default());
                f64::from(foresee(line, Mover::Heuristic, 0, policy)[1])
            });
            *total += *stakes * f64::from(bid) * if landlord == own { 2.0 } else { -1.0 };
        }
        tried += 1;
    }
    totals.iter_mut().for_each(|(_, total)| *total /= tried as f64);
    totals.sort_by(|a, b| b.1.total_cmp(&a.1));
    totals
}

/// The start of the play, if `landlord` wins the auction in this deal.
pub(super) fn opening(view: &View, hands: [Hand; SEATS], bottom: Hand, landlord: usize) -> World {
    let [dealt, second, third] = [0, 1, 2].map(|role| hands[(landlord + role) % SEATS]);
    let rules = view.wild_rules().thrifty();
    let situation = Situation { rules, ..Situation::opening(view.rules(), bottom) };
    World { situation, hands: [join(dealt, bottom), second, third] }
}
