//! DouZero's features, and its list of legal actions.
//!
//! The engine says which plays are legal. DouZero lists them in an order of its own, and lists a
//! play once for each way in which it picks the kickers. Both are kept here, so that an agent that
//! chooses by position plays the same games as there.

use doudizhu::{SEATS, View};
use doudizhu_split::{Hand, Kind, Play, Rank, RuleSet, Rules};

use crate::games::doudizhu::{BOMB_COUNTS, CARD_FEATURES, cards_to_beat, fill_history, fill_rows};
use crate::layout::Writer;

/// The number of values in `z`: the last 15 turns.
pub const Z_SIZE: usize = 15 * CARD_FEATURES;

/// The kinds in DouZero's order.
#[rustfmt::skip]
const KINDS: [Kind; 14] = {
    use Kind::*;
    [
        Single, Pair, Trio, Bomb, Rocket, TrioSingle, TrioPair, Straight, PairStraight, Plane,
        PlaneSingles, PlanePairs, FourSingles, FourPairs,
    ]
};

/// `x_no_action` of a seat, where the landlord is seat 0.
pub fn state_features(view: &View) -> Vec<i8> {
    let (seat, played, left) = (view.seat(), view.played(), view.cards_left());
    let (hand, unseen, to_beat) = (view.hand(), view.unseen(), cards_to_beat(view));
    let latest = |by: usize| {
        let turn = view.history().rfind(|&(seat, _)| seat == by);
        turn.map_or(Hand::EMPTY, |(_, action)| action.cards())
    };
    let mut x = vec![0; if seat == 0 { 319 } else { 430 }];
    let out = &mut Writer::new(&mut x);
    if seat == 0 {
        write_sets(out, [hand, unseen, to_beat, played[2], played[1]]);
        write_counts(out, left, [2, 1]);
    } else {
        let mate = SEATS - seat;
        write_sets(out, [hand, unseen, played[0], played[mate], to_beat, latest(0), latest(mate)]);
        write_counts(out, left, [0, mate]);
    }
    out.flags("bombs", BOMB_COUNTS, [usize::from(view.bombs())]);
    x
}

pub(crate) fn write_sets<const SETS: usize>(out: &mut Writer, sets: [Hand; SETS]) {
    fill_rows(out.part("cards", &[SETS, CARD_FEATURES], 1), sets);
}

/// Writes how many cards `seats` hold, each as a flag from 1 up. No card counts as a full hand.
pub(crate) fn write_counts(out: &mut Writer, left: [usize; SEATS], seats: [usize; 2]) {
    for seat in seats {
        let full = if seat == 0 { Hand::MAX_IN_PLAY } else { doudizhu::DEALT };
        out.flags("cards_left", full, [(left[seat] + full - 1) % full]);
    }
}

/// `z`, with its rows one after another.
pub fn history_features(view: &View) -> Vec<i8> {
    let mut z = vec![0; Z_SIZE];
    fill_history(&mut z, view);
    z
}

/// The `legal` sets of cards that `hand` has over `to_beat`, as DouZero lists them. A pass has no
/// cards, and comes last.
pub fn listing(hand: Hand, to_beat: Option<Play>, legal: &[Hand]) -> Vec<Hand> {
    let (rules, mut listed) = (Rules::new(RuleSet::Classic), Vec::new());
    // These are every reading of the legal cards, so a combo may be listed under two kinds.
    let mut plays = Vec::from_iter(legal.iter().flat_map(|&cards| rules.readings(cards)));
    plays.retain(|&play| {
        let fits = |last: Play| (last.kind(), last.length()) == (play.kind(), play.length());
        has_plain_kickers(play) && (play.kind().is_bomb_or_rocket() || to_beat.is_none_or(fits))
    });
    let is_late = |kind: Kind| to_beat.is_some() && kind.is_bomb_or_rocket();
    plays.sort_by_cached_key(|&play| {
        let kind = KINDS.iter().position(|&kind| kind == play.kind());
        (is_late(play.kind()), kind, place_in_kind(hand, play))
    });
    plays.dedup();
    for group in plays.chunk_by(|a, b| (a.kind(), a.body()) == (b.kind(), b.body())) {
        match group[0].kind() {
            Kind::PlaneSingles | Kind::FourSingles => list_by_picks(hand, group, &mut listed),
            _ => listed.extend(group.iter().map(|play| play.cards())),
        }
    }
    listed.extend(to_beat.map(|_| Hand::EMPTY));
    listed
}

/// Whether no kicker has a rank of the body, and no two pairs have one rank.
fn has_plain_kickers(play: Play) -> bool {
    let (body, kickers) = (play.body(), play.kickers());
    let takes_pairs = matches!(play.kind(), Kind::PlanePairs | Kind::FourPairs);
    kickers.cards().all(|rank| body.count(rank) == 0 && !(takes_pairs && kickers.count(rank) == 4))
}

/// Orders the plays of one kind.
fn place_in_kind(hand: Hand, play: Play) -> (usize, usize, Rank, Hand) {
    let (rank, kicker) = (play.rank(), play.kickers().lowest().unwrap_or(play.rank()));
    let first = match play.kind() {
        Kind::Single | Kind::TrioSingle => place_in_set(hand, kicker),
        Kind::TrioPair => kicker.index(),
        // Chains go by the run of the hand that they lie in, and then by length.
        _ => {
            let width = play.body().count(rank);
            (0..rank.index()).rfind(|&at| hand.count(Rank::ALL[at]) < width).map_or(0, |at| at + 1)
        }
    };
    (first, play.length(), rank, play.kickers())
}

/// Where `rank` comes in a Python `set` of the hand's numbers. A set of up to four has eight
/// slots, and a number whose slot is taken tries slot `5 * slot + 1`. A larger one is in order.
fn place_in_set(hand: Hand, rank: Rank) -> usize {
    let ranks = Rank::ALL.into_iter().filter(|&held| hand.count(held) > 0);
    if ranks.clone().count() > 4 {
        return rank.index();
    }
    let mut slots = [None; 8];
    for held in ranks {
        let mut slot = usize::from(held.douzero()) % slots.len();
        while slots[slot].is_some() {
            slot = (5 * slot + 1) % slots.len();
        }
        slots[slot] = Some(held);
    }
    slots.iter().position(|&slot| slot == Some(rank)).unwrap_or_default()
}

/// Lists the `plays` of one body once for each pick of their kickers among the other cards, in
/// dictionary order of the cards' positions. A pick that equals the one before is left out.
fn list_by_picks(hand: Hand, plays: &[Play], listed: &mut Vec<Hand>) {
    let (body, wanted) = (plays[0].body(), plays[0].kickers().len());
    let spare = hand.cards().filter(|&rank| body.count(rank) == 0);
    let spare = Vec::from_iter(spare.map(|rank| Hand::from(rank).to_bits()));
    let mut before = 0;
    visit_picks(&spare, wanted, body.to_bits(), &mut |cards| {
        if std::mem::replace(&mut before, cards) != cards {
            listed.extend(plays.iter().map(|play| play.cards()).find(|it| it.to_bits() == cards));
        }
    });
}

fn visit_picks(spare: &[u64], wanted: usize, picked: u64, visit: &mut dyn FnMut(u64)) {
    if wanted == 0 {
        return visit(picked);
    }
    for (at, card) in spare.iter().enumerate() {
        visit_picks(&spare[at + 1..], wanted - 1, picked + card, visit);
    }
}
