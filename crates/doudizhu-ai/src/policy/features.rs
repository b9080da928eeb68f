//! The facts that the heuristic weighs. After changing any, tune the weights again.

use arrayvec::ArrayVec;
use doudizhu::join;
use doudizhu_split::{Hand, Kind, Play, Rank};

use super::counter::{Counter, MANY};
use super::layers::members;
use super::plan::Plan;
use super::situation::{LANDLORD, Situation};

const RANKS: usize = Rank::ALL.len();

/// A coarse kind of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Pass,
    Single,
    Pair,
    Trio,
    Straight,
    Long,
    Bomb,
}

impl Group {
    pub(crate) const COUNT: usize = 7;

    #[inline]
    pub(crate) fn of(play: Option<Play>) -> Group {
        match play.map(Play::kind) {
            None => Group::Pass,
            Some(Kind::Single) => Group::Single,
            Some(Kind::Pair) => Group::Pair,
            Some(Kind::Trio | Kind::TrioSingle | Kind::TrioPair) => Group::Trio,
            Some(Kind::Straight) => Group::Straight,
            Some(Kind::Bomb | Kind::Rocket) => Group::Bomb,
            Some(_) => Group::Long,
        }
    }
}

/// A list of facts, each the number of a row of weights. Every question that is asked takes the
/// next block of rows, with one row for each possible answer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features<const ROOM: usize = 64> {
    rows: ArrayVec<u16, ROOM>,
    next_block: usize,
}

impl<const ROOM: usize> Features<ROOM> {
    #[inline]
    pub(crate) fn rows(&self) -> &[u16] {
        &self.rows
    }

    /// How many rows the questions take in all.
    pub(crate) fn extent(&self) -> usize {
        self.next_block
    }

    /// Asks a question with one answer, made of `(value, possible values)` parts. A value that is
    /// too large counts as the largest.
    #[inline(always)]
    pub(crate) fn add<const PARTS: usize>(&mut self, parts: [(usize, usize); PARTS]) {
        self.add_each(parts.map(|(_, size)| size), [parts.map(|(value, _)| value)]);
    }

    /// Asks a question with any number of answers.
    #[inline(always)]
    pub(crate) fn add_each<const PARTS: usize>(
        &mut self,
        sizes: [usize; PARTS],
        answers: impl IntoIterator<Item = [usize; PARTS]>,
    ) {
        for values in answers {
            let parts = values.into_iter().zip(sizes);
            let row = parts.fold(0, |row, (value, size)| row * size + value.min(size - 1));
            self.rows.push((self.next_block + row) as u16);
        }
        self.next_block += sizes.iter().product::<usize>();
    }

    /// Asks all the questions of `other`, with separate rows for each possible value of a part.
    #[inline]
    pub(crate) fn append(&mut self, other: &Features, (value, size): (usize, usize)) {
        let first = (self.next_block + value * other.extent()) as u16;
        self.rows.extend(other.rows.iter().map(|row| first + row));
        self.next_block += size * other.extent();
    }

    /// Describes each play of `plan`, with how many of the counted cards beat it.
    #[inline(always)]
    pub(crate) fn add_plan(&mut self, plan: &Plan, counter: &Counter) {
        for (width, ranks) in [(1, plan.singles), (2, plan.pairs), (3, plan.trios)] {
            let sets = members(ranks).map(|rank| [rank, counter.set_beaters(width, rank)]);
            self.add_each([RANKS, MANY + 1], sets);
        }
        let chains = plan.chains().iter();
        self.add_each(
            [3, 5],
            chains.map(|&chain| [usize::from(chain.width - 1), counter.chain_beaters(chain)]),
        );
        let bombs = (plan.bombs > 0).then_some([plan.bombs.into(), plan.rocket.into()]);
        self.add_each([4, 2], bombs);
        self.add([bucket(plan.cost, -48, 8, 22)]);
    }
}

/// Which of `count` steps of size `step` from `lowest` holds `value`.
#[inline]
fn bucket(value: i16, lowest: i16, step: i16, count: usize) -> (usize, usize) {
    (((value - lowest).max(0) / step) as usize, count)
}

#[inline]
fn rank_or_none(rank: Option<Rank>) -> (usize, usize) {
    (rank.map_or(RANKS, Rank::index), RANKS + 1)
}

#[inline]
fn group(play: Option<Play>) -> (usize, usize) {
    (Group::of(play) as usize, Group::COUNT)
}

#[inline]
fn flag(is_set: bool) -> (usize, usize) {
    (is_set.into(), 2)
}

/// The cards that an opponent of the player to act may hold. Hands that lie face up narrow them.
#[inline]
fn opposing_cards(situation: &Situation, unseen: Hand) -> Hand {
    if situation.open == [Hand::EMPTY; _] {
        return unseen;
    }
    let open = situation.others().map(|other| situation.open[other]);
    let hidden = unseen - open[0] - open[1];
    let [next, last] = open.map(|hand| if hand.is_empty() { hidden } else { hand });
    match situation.others() {
        _ if situation.is_for_two => next,
        [LANDLORD, _] => next,
        [_, LANDLORD] => last,
        // Of each rank, as many as whichever peasant may have more.
        _ => join(next, last - next),
    }
}

/// A decision, as the player who makes it sees it.
pub(crate) struct Outlook<'a> {
    situation: &'a Situation,
    unseen: Hand,
    plan: Plan,
    counter: Counter,
    /// The next player, and the one after.
    others: [usize; 2],
    /// How many cards each of them must still play.
    to_go: [usize; 2],
    /// Whether this is a lead, a reply to the player before, or a reply after a pass.
    trick: (usize, usize),
}

impl Outlook<'_> {
    /// The outlook of the player to act, whose `hand` has `plan`.
    #[inline]
    pub(crate) fn new(situation: &Situation, hand: Hand, plan: Plan) -> Outlook<'_> {
        let (role, left) = (situation.turn, situation.left);
        let unseen = situation.unplayed - hand;
        let others = situation.others();
        let to_go = others.map(|other| left[other] - usize::from(situation.spare[other]));
        let most_held = match role {
            _ if situation.is_for_two => left[others[0]],
            LANDLORD => left[1].max(left[2]),
            _ => left[LANDLORD],
        };
        let trick = situation.to_beat.map_or(0, |(owner, _)| 1 + usize::from(owner == others[0]));
        let counter = Counter::new(opposing_cards(situation, unseen), most_held);
        Outlook { situation, unseen, plan, counter, others, to_go, trick: (trick, 3) }
    }

    /// The facts that hold whichever option is taken.
    #[inline]
    pub(crate) fn context(&self) -> Features {
        let Outlook { situation, unseen, plan, counter, .. } = self;
        let (last, shown) = (situation.last_play(), situation.shown);
        let count = |cards: &Hand, rank: Rank| {
            (usize::from(cards.count(rank)), usize::from(rank.copies()) + 1)
        };
        let mut facts = Features::default();

        facts.add([self.trick, group(last)]);
        facts.add([group(last), (last.map_or(0, |play| play.rank().index()), RANKS)]);
        facts.add([self.trick, (last.map_or(0, |play| counter.beaters(play)), 6)]);
        for (other, to_go) in self.others.into_iter().zip(self.to_go) {
            let tells = situation.tells[other];
            facts.add([flag(last.is_some()), (to_go, 19)]);
            facts.add([rank_or_none(tells.passed_single)]);
            facts.add([rank_or_none(tells.passed_pair)]);
            facts.add([rank_or_none(tells.last_discard)]);
            facts.add([(tells.last_lead.unwrap_or(Group::Pass) as usize, Group::COUNT)]);
        }
        for cards in [unseen, &shown] {
            facts.add([Rank::Two, Rank::SmallJoker, Rank::BigJoker].map(|rank| count(cards, rank)));
        }
        facts.add([count(unseen, Rank::King), count(unseen, Rank::Ace)]);
        let (bombs, rocket) = counter.bombs();
        facts.add([(bombs, 4), flag(rocket)]);
        facts.add([bucket(plan.cost, -48, 8, 22)]);
        let standing = counter.standing(plan);
        facts.add([(standing.losers, 8), (standing.masters, 4)]);
        facts
    }

    /// The facts of one option, which leaves the cards `rest` with the plan `after`.
    #[inline]
    pub(crate) fn option(&self, play: Option<Play>, rest: Hand, after: &Plan) -> Features {
        let Outlook { situation, plan, counter, .. } = self;
        let beaters = play.map_or(usize::MAX, |play| counter.beaters(play));
        let (is_master, standing) = (flag(beaters == 0), counter.standing(after));
        let kind = play.map_or(Kind::ALL.len(), |play| play.kind() as usize);
        let rank = play.map_or(0, |play| play.rank().index());
        let [next_left, last_left] = self.to_go.map(|to_go| (to_go - 1, 3));
        let mut facts = Features::default();

        facts.add([flag(situation.to_beat.is_some()), (kind, Kind::ALL.len() + 1), (rank, RANKS)]);
        facts.add([self.trick, group(play), (beaters, 6)]);
        facts.add([next_left, last_left, self.exposure(play)]);
        facts.add([group(play), self.comeback(play, after)]);
        facts
            .add_each([RANKS], play.and_then(|play| play.kickers().highest()).map(|r| [r.index()]));
        facts.add([bucket(after.cost - plan.cost, -44, 3, 30)]);
        facts.add([(after.plays(), 10), ((after.plays() + 2).saturating_sub(plan.plays()), 5)]);
        facts.add([is_master, (standing.losers, 7), (standing.masters, 5)]);
        facts.add([(standing.weak_singles, 5), (standing.weak_pairs, 4)]);
        facts.add([(rest.len() - usize::from(situation.spare[situation.turn]), 18)]);
        facts.add_plan(after, counter);
        facts
    }

    /// How open a play is to a hand that is nearly out: its size, and for a single or a pair the
    /// share of the unseen cards that are higher.
    #[inline]
    fn exposure(&self, play: Option<Play>) -> (usize, usize) {
        const SHARES: usize = 6;
        let share = |play: Play| {
            let above = self.unseen.to_bits() >> 4 >> (4 * play.rank().index());
            let above = Hand::from_bits(above).map_or(0, Hand::len);
            (above * (SHARES - 1)).div_ceil(self.unseen.len())
        };
        let exposure = match (Group::of(play), play) {
            (Group::Single, Some(play)) => share(play),
            (Group::Pair, Some(play)) => SHARES + share(play),
            _ => 2 * SHARES + usize::from(play.is_some()),
        };
        (exposure, 2 * SHARES + 2)
    }

    /// How well the plan `after` can win the trick back: how many ranks beat its best single,
    /// pair or trio of the kind in play, or more than that if it has no higher one.
    #[inline]
    fn comeback(&self, play: Option<Play>, after: &Plan) -> (usize, usize) {
        let play = play.or(self.situation.last_play());
        let (width, ranks) = match Group::of(play) {
            Group::Single => (1, after.singles),
            Group::Pair => (2, after.pairs),
            Group::Trio => (3, after.trios),
            _ => (1, 0),
        };
        let best = ranks.checked_ilog2().map(|best| best as usize);
        let best = best.filter(|&best| play.is_some_and(|play| best > play.rank().index()));
        (best.map_or(MANY + 1, |best| self.counter.set_beaters(width, best)), MANY + 2)
    }
}
