//! Dou Dizhu as arrays. An action's index depends only on its cards and the rule set.

use arena::Game;
use base::tr;
use doudizhu::{Action, Auction, DouDizhu, MAX_BID, Options, Phase, SEATS, View};
use doudizhu_split::{Hand, Rank, RuleSet, Rules};
use serde::Serialize;
use serde_json::json;

use crate::layout::{Around, Writer};
use crate::spec::Spec;
use crate::turns::{Encoded, Index};

/// The number of values that stand for a set of cards.
pub const CARD_FEATURES: usize = Hand::DECK.len();
/// How many of the latest turns an observation holds.
const HISTORY: usize = 15;
/// A game has from no bomb to 13 and the rocket.
pub(crate) const BOMB_COUNTS: usize = 15;
/// No combo with fewer cards has two readings.
const FEWEST_AMBIGUOUS: usize = 8;

/// Writes `cards` into the first [`CARD_FEATURES`] values of `out`: four for each rank from the
/// three to the two, of which as many are 1 as there are cards, and then one for each joker.
#[inline]
pub fn card_features(cards: Hand, out: &mut [i8]) {
    const COUNTS: [[i8; 4]; 5] =
        [[0, 0, 0, 0], [1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]];
    let (suited, jokers) = out[..CARD_FEATURES].as_chunks_mut();
    for (slot, rank) in suited.iter_mut().zip(Rank::ALL) {
        *slot = COUNTS[usize::from(cards.count(rank))];
    }
    jokers[0] = cards.count(Rank::SmallJoker) as i8;
    jokers[1] = cards.count(Rank::BigJoker) as i8;
}

/// The [`card_features`] of each Dou Dizhu action, by index. A pass and a bid have no cards.
pub fn action_cards(set: RuleSet) -> Vec<i8> {
    let keys = Index::new(DouDizhu::keys(set)).keys;
    let cards =
        keys.iter().map(|&key| if let Key::Play(cards) = key { cards } else { Hand::EMPTY });
    let mut features = vec![0; keys.len() * CARD_FEATURES];
    fill_rows(&mut features, cards);
    features
}

/// Gives the observations and action indices of a Dou Dizhu game that is played elsewhere.
#[derive(Debug)]
pub struct Observer {
    index: Index<Key>,
    set: RuleSet,
    size: usize,
}

impl Observer {
    /// An observer with the action indices of this rule set.
    pub fn new(set: RuleSet) -> Observer {
        let spec =
            Spec::new(DouDizhu::NAME, &json!({"rules": set})).expect("each set makes a game");
        Observer { set, index: Index::new(DouDizhu::keys(set)), size: spec.observation_size() }
    }

    /// The observation of `view`.
    pub fn observe(&self, view: &View) -> Vec<i8> {
        let mut values = vec![0; self.size];
        DouDizhu::observe(view, self.set, &mut Writer::new(&mut values));
        values
    }

    /// The index of playing `cards`, or with none of passing.
    ///
    /// # Errors
    /// If the rule set has no such a play.
    pub fn index(&self, cards: Hand) -> paiju::Result<u32> {
        self.index.of(if cards.is_empty() { Key::Pass } else { Key::Play(cards) })
    }
}

/// Writes one set of cards after another over `zeros`.
#[inline]
pub(crate) fn fill_rows(zeros: &mut [i8], sets: impl IntoIterator<Item = Hand>) {
    for (row, cards) in zeros.chunks_exact_mut(CARD_FEATURES).zip(sets) {
        if !cards.is_empty() {
            card_features(cards, row);
        }
    }
}

/// Writes the latest turns over `zeros`, with the very latest in the last row.
#[inline]
pub(crate) fn fill_history(zeros: &mut [i8], view: &View) {
    let rows = zeros.chunks_exact_mut(CARD_FEATURES);
    for (row, turn) in rows.rev().zip(view.turns().iter().rev()) {
        if let Some(play) = turn {
            card_features(play.cards(), row);
        }
    }
}

/// The cards of the play to beat, or none for a lead.
#[inline]
pub(crate) fn cards_to_beat(view: &View) -> Hand {
    view.to_beat().map_or(Hand::EMPTY, |(_, play)| play.cards())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Key {
    Pass,
    Bid(u8),
    Play(Hand),
}

impl Encoded for DouDizhu {
    type Size = RuleSet;
    type Key = Key;

    fn check(options: &Options) -> paiju::Result<()> {
        let variants = [
            ("players", options.players() != SEATS),
            ("auction", options.auction() != Auction::Bids),
            ("doubling", options.doubling()),
            ("show", options.show()),
            ("wild", options.wild().is_some()),
        ];
        let Some((option, _)) = variants.into_iter().find(|&(_, is_set)| is_set) else {
            return Ok(());
        };
        let fault = tr!(
            "the arrays hold only three players' bids and plain plays, with any deal, shuffle or cap; play this variant through a session or a match",
            "数组只能表示三人叫分、没有癞子的牌局（可以给定手牌、不洗牌或封顶）；这种玩法请用 Session 或 match",
        );
        Err(paiju::Code::BadOptions.because(fault).at(option))
    }

    fn size(options: &Options) -> RuleSet {
        options.rule_set()
    }

    fn keys(set: RuleSet) -> Vec<Key> {
        let plays = Rules::new(set).leads(Hand::DECK).into_iter();
        let calls = [Key::Pass].into_iter().chain((1..=MAX_BID).map(Key::Bid));
        calls.chain(plays.map(|play| Key::Play(play.cards()))).collect()
    }

    #[inline]
    fn key(action: &Action, _: Around) -> Key {
        match *action {
            Action::Bid(bid) => Key::Bid(bid),
            Action::Play(play) => Key::Play(play.cards()),
            _ => Key::Pass,
        }
    }

    fn prune(&self, actions: &mut Vec<Action>) {
        let is_plain = |action: &Action| action.cards().len() < FEWEST_AMBIGUOUS;
        if let Some(seat) = self.turn().filter(|_| !actions.iter().all(is_plain)) {
            let view = self.view(seat);
            actions.retain(|action| {
                is_plain(action) || view.action_for(action.cards()) == Ok(*action)
            });
        }
    }

    fn observe(view: &View, _: RuleSet, out: &mut Writer) {
        let around = Around { seat: view.seat(), seats: SEATS };
        let (played, left) = (view.played(), view.cards_left());
        for (name, cards) in [
            ("hand", view.hand()),
            ("unseen", view.unseen()),
            ("to_beat", cards_to_beat(view)),
            ("bottom", view.bottom().unwrap_or_default()),
        ] {
            card_features(cards, out.part(name, &[CARD_FEATURES], 1));
        }
        let rows = out.part("played", &[SEATS, CARD_FEATURES], 1);
        fill_rows(rows, around.order().map(|seat| played[seat]));
        let left = around.order().map(|seat| left[seat]).enumerate();
        out.tally("cards_left", [SEATS, Hand::MAX_IN_PLAY + 1], 1, left);
        out.flags("landlord", SEATS, view.landlord().map(|seat| around.place(seat)));
        out.flags("to_beat_by", SEATS, view.to_beat().map(|(seat, _)| around.place(seat)));
        out.flags("turn", SEATS, view.turn().map(|seat| around.place(seat)));
        out.numbers("bidding", 1, [view.phase() == Phase::Bidding]);
        let bid = |action| if let Action::Bid(bid) = action { usize::from(bid) } else { 0 };
        let bids = view.bids().map(|(seat, action)| (around.place(seat), bid(action)));
        out.tally("bids", [SEATS, usize::from(MAX_BID) + 1], 1, bids);
        out.flags("bombs", BOMB_COUNTS, [usize::from(view.bombs())]);
        fill_history(out.part("history", &[HISTORY, CARD_FEATURES], 1), view);
    }

    fn expose(&self, around: Around, _: RuleSet, out: &mut Writer) {
        let hands = self.hands();
        let rows = out.part("hands", &[SEATS, CARD_FEATURES], 1);
        fill_rows(rows, around.order().map(|seat| hands[seat]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_combos_have_several_readings() {
        for rules in RuleSet::ALL.iter().copied().map(Rules::new) {
            let combos = rules.combos(Hand::DECK).into_iter();
            let mut short = combos.filter(|cards| cards.len() < FEWEST_AMBIGUOUS);
            assert!(short.all(|cards| rules.readings(cards).count() == 1));
        }
    }
}
