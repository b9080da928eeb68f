//! How a move of a three-player position looks to the [network](crate::network).
//!
//! Each input has a number. Most are counts of the groups of one sort in a hand's plan, such as
//! "pairs of the next seat that one enemy rank beats, and that beat two enemy pairs". Ranks
//! themselves hardly appear, so what is learnt from one deal carries over to others.

use doudizhu_split::{Hand, Play};

use crate::judge::{Judge, Outlook};
use crate::threat::Threat;
use crate::weights::FEATURES;
use crate::{Position, ranks};

/// Where each block of the inputs of one hand starts. Its groups come first.
const CHAINS: usize = 4 * 6 * 4 * 2;
const CARDS: usize = CHAINS + 3 * 2;
const DEFICIT: usize = CARDS + Hand::MAX_IN_PLAY;
const PER_HAND: usize = DEFICIT + 9;

/// Where each block of all the inputs starts. The [features](crate::features) come first.
const HANDS: usize = FEATURES.len();
const TRICK: usize = HANDS + 3 * PER_HAND;
const REPLIES: usize = TRICK + 4 * 16;
pub(crate) const INPUTS: usize = REPLIES + 2 * 2 * 8;

/// What the inputs of all the moves of one position share. Its arrays are by seat.
pub(crate) struct Inputs {
    turn: usize,
    to_beat: Option<(Play, usize)>,
    hands: [Hand; 3],
    /// What each hand is up against.
    threats: [Threat; 3],
    outlooks: [Outlook; 3],
    /// The ranks of which a hand holds at least one, two, three and four cards.
    held: [[u64; 4]; 3],
    /// The ranks of the singles, pairs, trios and fours of a hand's plan.
    planned: [[u64; 4]; 3],
}

impl Inputs {
    #[inline]
    pub(crate) fn new(position: &Position, judge: &mut Judge) -> Inputs {
        let hands = [0, 1, 2].map(|seat| position.hands()[seat]);
        let landlord = Threat::of(hands[0]);
        let threats = [Threat::of_side(&hands[1..]), landlord, landlord];
        let outlooks = [0, 1, 2].map(|seat| judge.outlook(hands[seat], &threats[seat]));
        Inputs {
            turn: position.turn(),
            to_beat: position.to_beat(),
            hands,
            threats,
            held: hands.map(|hand| [1, 2, 3, 4].map(|size| ranks::at_least(hand.to_bits(), size))),
            planned: [0, 1, 2].map(|seat| ranks::by_count(outlooks[seat].plan.groups)),
            outlooks,
        }
    }

    /// Gives `add` the inputs that are the same for every move: those of the two other hands.
    #[inline]
    pub(crate) fn of_others(&self, add: &mut impl FnMut(usize)) {
        for seat in self.others() {
            self.of_hand(seat, self.hands[seat], &self.outlooks[seat], add);
        }
    }

    /// Gives `add` the inputs of one move, which leaves a hand with the outlook `ours`.
    #[inline]
    pub(crate) fn of_move(&self, play: Option<Play>, ours: &Outlook, add: &mut impl FnMut(usize)) {
        let rest = self.hands[self.turn] - play.map_or(Hand::EMPTY, Play::cards);
        self.of_hand(self.turn, rest, ours, add);

        let (on_table, way) = match (play, self.to_beat) {
            (Some(play), to_beat) => (play, usize::from(to_beat.is_some())),
            (None, Some((last, by))) => (last, 2 + usize::from(by == self.others()[0])),
            (None, None) => return,
        };
        add(TRICK + 16 * way + on_table.kind() as usize);
        if on_table.length() == 1 {
            let size = usize::from(on_table.cards().count(on_table.rank()) - 1);
            let higher = ranks::above_lowest(ranks::only(on_table.rank()));
            for (index, seat) in self.others().into_iter().enumerate() {
                let replies = ranks::len(self.held[seat][size] & higher).min(3) as usize;
                let is_natural = usize::from(self.planned[seat][size] & higher != 0);
                add(REPLIES
                    + 16 * index
                    + 8 * usize::from(play.is_some())
                    + 2 * replies
                    + is_natural);
            }
        }
    }

    /// The other seats, in playing order.
    #[inline]
    fn others(&self) -> [usize; 2] {
        [[1, 2], [2, 0], [0, 1]][self.turn]
    }

    #[inline(always)]
    fn of_hand(&self, seat: usize, hand: Hand, outlook: &Outlook, add: &mut impl FnMut(usize)) {
        let (start, threat) = (HANDS + seat * PER_HAND, &self.threats[seat]);
        let [first, second] = if seat == 0 { [1, 2] } else { [0, 0] };
        // A peasant's single matters if the partner can take it, and the landlord's if the last seat can.
        let taker = if seat == 2 { 1 } else { 2 };
        for (size, groups) in ranks::by_count(outlook.plan.groups).into_iter().enumerate() {
            let held = self.held[first][size] | self.held[second][size];
            let planned = self.planned[first][size] | self.planned[second][size];
            let single_takers = if size == 0 {
                self.held[taker][0]
            } else {
                self.held[first][0] | self.held[second][0]
            };
            for rank in ranks::indices(groups) {
                let own = 1 << (4 * rank);
                let (lower, higher) = (own - 1, ranks::above_lowest(own));
                // 0 is above all the enemy's ranks, and 1 is level with the highest.
                let beaten = ranks::len(held & higher).min(4) + i32::from(held & !lower != 0);
                let beats = ranks::len(planned & lower).min(3);
                let sort = (6 * size + beaten as usize) * 4 + beats as usize;
                add(start + 2 * sort + usize::from(single_takers & higher != 0));
            }
        }
        for &chain in outlook.plan.chains() {
            let is_loser = usize::from(threat.may_follow_chain(chain));
            add(start + CHAINS + 2 * usize::from(chain.kind) + is_loser);
        }
        add(start + CARDS + hand.len() - 1);
        let deficit = if outlook.runs_out { -2 } else { outlook.tally.deficit().clamp(-1, 6) };
        add(start + DEFICIT + (deficit + 2) as usize);
    }
}
