//! The wins that a peasant can make sure of for its partner. They are not left to judgement.

use doudizhu::next;
use doudizhu_split::{Hand, Play};

use super::situation::{LANDLORD, Situation};

/// The play, or the pass, after which a partner with one card is sure to go out, if there is one.
#[inline]
pub(crate) fn lets_partner_out(situation: &Situation, hand: Hand) -> Option<Option<Play>> {
    let role = situation.turn;
    let partner_is_next = next(role) != LANDLORD;
    let partner = if partner_is_next { next(role) } else { next(LANDLORD) };
    if role == LANDLORD || situation.left[partner] != 1 {
        return None;
    }
    let unseen = situation.unplayed - hand;
    match situation.to_beat {
        None if partner_is_next && hand.lowest() < unseen.lowest() => {
            situation.rules.reading(hand.lowest()?.into(), None).ok().map(Some)
        }
        // With the partner next, the landlord has already passed.
        Some((owner, _)) if owner == partner => {
            let mut may_be_beaten = false;
            if !partner_is_next {
                situation.for_each_play(unseen, |reply| {
                    may_be_beaten |= reply.cards().len() <= situation.left[LANDLORD];
                });
            }
            (!may_be_beaten).then_some(None)
        }
        _ => None,
    }
}

/// The lowest single of `hand`, if `lead` is a single for a partner with one card who plays next,
/// and that partner may be able to follow only the lower one.
pub(crate) fn lower_feed(situation: &Situation, hand: Hand, lead: Option<Play>) -> Option<Play> {
    let (role, lowest) = (situation.turn, hand.lowest()?);
    let single = lead.filter(|lead| lead.cards().len() == 1 && situation.to_beat.is_none())?;
    let feeds = role != LANDLORD && next(role) != LANDLORD && situation.left[next(role)] == 1;
    let is_between = |rank| lowest < rank && rank <= single.rank();
    let helps = feeds && (situation.unplayed - hand).cards().any(is_between);
    situation.rules.reading(lowest.into(), None).ok().filter(|_| helps)
}
