//! Grouping a hand as a good player holds it (理牌).
//!
//! Bombs and the rocket are set aside first. Each way to take chains from the rest is then tried,
//! with each use of the wilds. What is left falls into trios, pairs and singles, and the trios and
//! planes take the worst of those as kickers. Every group has a *cost*, and the lowest total wins.
//! For `3456778`, `[345678,7]` costs less than `[34567,7,8]`.

use std::cmp::Reverse;

use crate::packed::{self, CHAIN_RANKS, JOKERS};
use crate::{Hand, Kind, Play, Rank, Rules, SplitError, WildRules};

// What it costs to hold a group, by rank. About 40 is one lead that must be won back, and a group
// that wins one has a cost below zero.
const SINGLE_COST: [i32; 15] = [40, 39, 38, 37, 35, 33, 31, 29, 26, 22, 16, 8, -8, -18, -28];
const PAIR_COST: [i32; 13] = [38, 37, 35, 33, 31, 29, 26, 22, 18, 12, 6, -4, -20];
const TRIO_COST: [i32; 13] = [28, 26, 24, 22, 20, 18, 16, 12, 8, 4, 0, -8, -24];
const SOFT_BOMB_COST: i32 = -55;
const BOMB_COST: i32 = -70;

/// Real cards, and the kind and body that they are held as.
#[derive(Clone, Copy)]
struct Group {
    cards: Hand,
    kind: Kind,
    links: u8,
    rank: Rank,
}

/// What it costs to hold a group of `kind` that is no bomb. Its kickers ride free.
pub(crate) fn group_cost(kind: Kind, links: u8, rank: Rank) -> i32 {
    let (links, top) = (i32::from(links), rank.index() + usize::from(links) - 1);
    let ranks_above = Rank::Ace.index() as i32 - top as i32;
    match kind {
        Kind::Single => SINGLE_COST[top],
        Kind::Pair => PAIR_COST[top],
        Kind::Straight => 13 + 3 * ranks_above - links,
        Kind::PairStraight => 8 + 2 * ranks_above,
        _ => TRIO_COST[top] - 8 * (links - 1),
    }
}

/// What it costs to hold a bomb with this many wilds, or the rocket.
pub(crate) fn bomb_cost(wilds: usize, rank: Rank) -> i32 {
    if (1..4).contains(&wilds) { SOFT_BOMB_COST - rank.index() as i32 } else { BOMB_COST }
}

impl WildRules {
    /// Groups `hand` as a good player would hold it (理牌). Bombs and the rocket stay whole.
    ///
    /// Bombs come first, and then larger groups before smaller and higher before lower. Each group
    /// is a play of these rules, except that a card may be left as a single though singles are banned.
    ///
    /// ```
    /// let rules = doudizhu_split::Rules::default().with_wild(None);
    /// let groups = rules.arrange("33334567899XJQKSB".parse()?)?;
    /// let groups: Vec<String> = groups.iter().map(|group| group.to_string()).collect();
    /// assert_eq!(groups, ["SB", "3333", "456789", "9XJQK"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has more than [`Hand::MAX_IN_PLAY`] cards.
    pub fn arrange(self, hand: Hand) -> Result<Vec<Play>, SplitError> {
        if hand.len() > Hand::MAX_IN_PLAY {
            return Err(SplitError::TooManyCards(hand.len()));
        }
        let bombs = self.whole_bombs(hand);
        let mut plays = Vec::new();
        let jokers = Hand(bombs.0 & JOKERS);
        let fours = packed::members(packed::at_least(bombs.0, 4)).map(|unit| Hand(4 * unit));
        plays.extend(fours.chain([jokers]).filter_map(|bomb| self.reading(bomb, None).ok()));

        let rest = hand - bombs;
        match self.reading(rest, None) {
            Ok(last_play) if !self.wastes_a_bomb(last_play) => plays.push(last_play),
            _ => {
                let mut search = Search::new(self, rest);
                search.run();
                search.chosen = std::mem::take(&mut search.best);
                let left = search.chosen.iter().fold(rest, |left, group| left - group.cards);
                search.finish(left, |group| self.hold(group, &mut plays));
            }
        }
        plays.sort_by_key(|play| Reverse((play.bomb(), play.cards.len(), play.rank())));
        Ok(plays)
    }

    /// The cost of the best way to hold `hand`, which has at most 20 cards.
    #[doc(hidden)]
    pub fn holding_cost(self, hand: Hand) -> i32 {
        let bombs = self.whole_bombs(hand);
        BOMB_COST * bombs.len().div_ceil(4) as i32 + Search::new(self, hand - bombs).run()
    }

    /// The cards of the rocket, and of the bombs that need no wild to stand in.
    pub(crate) fn whole_bombs(self, hand: Hand) -> Hand {
        let has_rocket = self.plain.allows(Kind::Rocket) && hand.0 & JOKERS == JOKERS;
        let fours = if self.plain.allows(Kind::Bomb) { packed::at_least(hand.0, 4) } else { 0 };
        Hand(4 * fours + if has_rocket { JOKERS } else { 0 })
    }

    fn wastes_a_bomb(self, play: Play) -> bool {
        matches!(play.kind(), Kind::FourSingles | Kind::FourPairs) && self.plain.allows(Kind::Bomb)
    }

    /// Adds `group` to `plays`. If a ban forbids it, it falls apart into sets of one rank.
    fn hold(self, group: Group, plays: &mut Vec<Play>) {
        if let Some(play) = self.read(group.cards, group.kind, group.links, group.rank) {
            return plays.push(play);
        }
        let mut left = group.cards;
        while let Some(rank) = left.lowest() {
            let sets = (2..=left.count(rank)).rev().map(|n| Hand(u64::from(n) << rank.shift()));
            let set = sets.filter_map(|set| self.reading(set, None).ok()).next();
            let single =
                || Rules::default().with_wild(self.wild).read(rank.into(), Kind::Single, 1, rank);
            let Some(play) = set.or_else(single) else { return };
            plays.push(play);
            left -= play.cards;
        }
    }
}

/// The search among the cards that are in no bomb.
struct Search {
    rules: WildRules,
    cards: Hand,
    /// The groups to choose from: the chains, and then the sets of one rank that need a wild.
    options: Vec<Play>,
    chosen: Vec<Group>,
    best: Vec<Group>,
    least_cost: i32,
}

impl Search {
    fn new(rules: WildRules, cards: Hand) -> Search {
        let bare = rules.plain.without_kickers().ban(Kind::Single).ban(Kind::Rocket);
        let mut options = bare.with_wild(rules.wild).thrifty().leads(cards);
        options.retain(|play| play.links() > 1 || play.as_cards() != play.cards);
        options.sort_by_key(|play| play.links() == 1);
        Search { rules, cards, options, chosen: vec![], best: vec![], least_cost: i32::MAX }
    }

    /// Finds the best choice, and gives its cost.
    fn run(&mut self) -> i32 {
        self.extend(0, self.cards, 0);
        self.least_cost
    }

    /// The naturals among `cards`, the number of wilds, and the unit of the wild rank.
    fn separate(&self, cards: Hand) -> (u64, u64, u64) {
        self.rules.wild.map_or((cards.0, 0, 0), |wild| {
            let (naturals, wilds) = wild.separate(cards);
            (naturals, wilds.into(), wild.unit())
        })
    }

    /// Tries the chosen groups, which have this `cost`, and each choice that adds options from
    /// `first` on.
    fn extend(&mut self, first: usize, left: Hand, cost: i32) {
        let total = cost + self.finish(left, |_| ());
        if total < self.least_cost {
            self.least_cost = total;
            self.best.clone_from(&self.chosen);
        }
        let (naturals, wilds, wild) = self.separate(left);
        for index in first..self.options.len() {
            let option = self.options[index];
            let (kind, links, rank) = (option.kind(), option.links(), option.rank());
            let body = option.body().0;
            let lacking = packed::saturating_sub(body, naturals);
            let needed = packed::total(lacking) as u64;
            if needed > wilds || lacking == body || (links == 1 && needed == 0) {
                continue;
            }
            let cards = Hand(body - lacking + needed * wild);
            let own_cost = match kind {
                Kind::Bomb => bomb_cost(needed as usize, rank),
                _ => group_cost(kind, links, rank),
            };
            self.chosen.push(Group { cards, kind, links, rank });
            self.extend(index, Hand(left.0 - cards.0), cost + own_cost);
            self.chosen.pop();
        }
    }

    /// The cost of the cards `left` beside the chosen groups. `hold` gets every group, with its kickers.
    #[inline]
    fn finish(&self, left: Hand, mut hold: impl FnMut(Group)) -> i32 {
        let (naturals, wilds, wild) = self.separate(left);
        let set = |kind: Kind, unit: u64| {
            let rank = Rank::at_bit(unit.trailing_zeros());
            Group { cards: Hand(unit * u64::from(kind.shape().width)), kind, links: 1, rank }
        };
        let trios = packed::at_least(naturals, 3);
        let rest = naturals - 3 * trios;
        let mut loose = Loose { singles: rest & packed::ALL_RANKS, pairs: packed::halve(rest) };

        let trios = packed::members(trios).map(|unit| set(Kind::Trio, unit));
        let mut cost = 0;
        for &group in &self.chosen {
            hold(loose.ride_with(group, self.rules.plain));
        }
        for trio in trios {
            cost += TRIO_COST[trio.rank.index()];
            hold(loose.ride_with(trio, self.rules.plain));
        }
        packed::members(loose.pairs).for_each(|unit| hold(set(Kind::Pair, unit)));
        packed::members(loose.singles).for_each(|unit| hold(set(Kind::Single, unit)));
        if wilds > 0 {
            let kind = [Kind::Single, Kind::Pair, Kind::Trio, Kind::Bomb][wilds as usize - 1];
            hold(set(kind, wild));
        }
        cost + total_cost(loose.singles, &SINGLE_COST) + total_cost(loose.pairs, &PAIR_COST)
    }
}

fn total_cost(ranks: u64, costs: &[i32]) -> i32 {
    packed::members(ranks).map(|unit| costs[Rank::at_bit(unit.trailing_zeros()).index()]).sum()
}

/// The ranks of the singles and of the pairs that no group has taken.
struct Loose {
    singles: u64,
    pairs: u64,
}

impl Loose {
    /// `group` with the kickers that save most, if it is a trio or a plane. Twos and jokers stay.
    #[inline]
    fn ride_with(&mut self, group: Group, rules: Rules) -> Group {
        let (with_singles, with_pairs) = match group.kind {
            Kind::Trio => (Kind::TrioSingle, Kind::TrioPair),
            Kind::Plane => (Kind::PlaneSingles, Kind::PlanePairs),
            _ => return group,
        };
        let lowest = |ranks: u64, wanted: u8| {
            let found: u64 = packed::members(ranks & CHAIN_RANKS).take(wanted.into()).sum();
            (packed::total(found) == usize::from(wanted)).then_some(found)
        };
        // A plane may take a pair as two of its singles.
        let most_pairs = if rules.kickers.repeated_singles { group.links / 2 } else { 0 };
        let mixes = (0..=most_pairs).map(|pairs| (with_singles, group.links - 2 * pairs, pairs));
        let mut best = (0, group.kind, 0, 0);
        for (kind, singles, pairs) in mixes.chain([(with_pairs, 0, group.links)]) {
            if let (Some(singles), Some(pairs)) =
                (lowest(self.singles, singles), lowest(self.pairs, pairs))
                && rules.allows(kind)
            {
                let saved = total_cost(singles, &SINGLE_COST) + total_cost(pairs, &PAIR_COST);
                if saved > best.0 {
                    best = (saved, kind, singles, pairs);
                }
            }
        }
        let (_, kind, singles, pairs) = best;
        (self.singles, self.pairs) = (self.singles - singles, self.pairs - pairs);
        Group { cards: Hand(group.cards.0 + singles + 2 * pairs), kind, ..group }
    }
}
