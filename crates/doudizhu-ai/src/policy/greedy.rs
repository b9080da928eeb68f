//! The plain rule that a beginner plays by.

use std::cmp::Reverse;

use doudizhu::for_each_play;
use doudizhu_split::{Hand, Play};

use super::player::wastes_a_bomb;
use super::situation::Situation;

/// Goes out if it can. Otherwise it leads the longest play whose body starts at its lowest card,
/// beats an opponent as cheaply as it can, and lets its partner's plays stand.
pub(crate) fn greedy_play(situation: &Situation, hand: Hand) -> Option<Play> {
    let mut best = None;
    for_each_play(situation.rules, hand, situation.last_play(), |play| {
        let goes_out = play.cards() == hand;
        if !goes_out && (situation.partner_leads() || wastes_a_bomb(play)) {
            return;
        }
        let bombs = situation.to_beat.is_some() && play.kind().is_bomb_or_rocket();
        // Higher ranks lie in higher bits, so this prefers low kickers.
        let kickers = play.kickers().to_bits();
        let cost =
            (!goes_out, bombs, play.rank(), Reverse(play.body().len()), kickers == 0, kickers);
        if best.is_none_or(|(least, _)| cost < least) {
            best = Some((cost, play));
        }
    });
    best.map(|(_, play)| play)
}
