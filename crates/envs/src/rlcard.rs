//! RLCard's observation, and the order of its legal actions.

use doudizhu::{SEATS, View};
use doudizhu_split::{Hand, Kind, Play};

use crate::douzero::{write_counts, write_sets};
use crate::games::doudizhu::{CARD_FEATURES, cards_to_beat, fill_history};
use crate::layout::Writer;

/// How many of the latest turns an observation holds.
const HISTORY: usize = 9;

/// `obs` of a seat, where the landlord is seat 0.
pub fn observation(view: &View) -> Vec<i8> {
    let (seat, played, left) = (view.seat(), view.played(), view.cards_left());
    // RLCard means to give a seat's latest turn, but gives its first. Its agents are trained on that.
    let first =
        |by: usize| view.turns().get(by).copied().flatten().map_or(Hand::EMPTY, Play::cards);
    let mut obs = vec![0; if seat == 0 { 790 } else { 901 }];
    let out = &mut Writer::new(&mut obs);
    write_sets(out, [view.hand(), view.unseen(), cards_to_beat(view)]);
    fill_history(out.part("history", &[HISTORY, CARD_FEATURES], 1), view);
    if seat == 0 {
        write_sets(out, [played[2], played[1]]);
        write_counts(out, left, [2, 1]);
    } else {
        let mate = SEATS - seat;
        write_sets(out, [played[0], played[mate], first(0), first(mate)]);
        write_counts(out, left, [0, mate]);
    }
    obs
}

/// What a seat could play if it were its turn, as the `key` of each set of cards.
///
/// Replies are in RLCard's order: the pass, the same kind by key, the rocket, and then other bombs.
/// RLCard lists leads in an order that changes from run to run; here they go by key.
pub fn listing<Key: Ord>(view: &View, key: impl Fn(Hand) -> Key) -> Vec<Key> {
    if view.turn().is_none() {
        return Vec::new();
    }
    let latest = view.history().rev().find_map(|(by, action)| Some((by, action.play()?)));
    let last = latest.filter(|&(by, _)| by != view.seat()).map(|(_, play)| play);
    let mut listed = Vec::from_iter(last.map(|_| (0, key(Hand::EMPTY))));
    doudizhu::for_each_play(view.rules(), view.hand(), last, |play| {
        let group = match play.kind() {
            kind if last.is_none_or(|last| last.kind() == kind) => 1,
            Kind::Rocket => 2,
            _ => 3,
        };
        listed.push((group, key(play.cards())));
    });
    listed.sort_unstable();
    listed.into_iter().map(|(_, key)| key).collect()
}

/// The bottom cards as RLCard shows them: those of the ranks that the landlord has not played.
pub fn seen_cards(view: &View) -> impl Iterator<Item = doudizhu_split::Rank> {
    let played = view.played()[0];
    view.bottom().unwrap_or_default().cards().filter(move |&rank| played.count(rank) == 0)
}
