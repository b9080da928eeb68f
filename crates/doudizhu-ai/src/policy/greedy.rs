//! The plain rule that a beginner plays by.

use std::cmp::Reverse;

use doudizhu_split::{Hand, Play};

use super::player::wastes_a_bomb;
use super::situation::Situation;

/// Goes out if it can. Otherwise it leads the longest play whose body starts at its lowest card,
/// beats an opponent as cheaply as it can, and lets its partner's plays stand. It spends as few
/// wilds as it can.
pub(crate) fn greedy_play(situation: &Situation, hand: Hand) -> Option<Play> {
    let mut best = None;
    situation.for_each_play(hand, |play| {
        let goes_out = situation.goes_out(hand, play);
        if !goes_out && (situation.partner_leads() || wastes_a_bomb(play)) {
            return;
        }
        let (bomb, wilds) = (situation.to_beat.and(play.bomb()), situation.wilds_in(play.cards()));
        // Higher ranks lie in higher bits, so this prefers low kickers.
        let kickers = play.kickers().to_bits();
        let cost = (
            !goes_out,
            bomb,
            wilds,
            play.rank(),
            Reverse(play.body().len()),
            kickers == 0,
            kickers,
        );
        if best.is_none_or(|(least, _)| cost < least) {
            best = Some((cost, play));
        }
    });
    best.map(|(_, play)| play)
}
