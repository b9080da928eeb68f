//! What the expert remembers of a game, beyond the heuristic's [`Situation`].

use doudizhu::{SEATS, View, join};
use doudizhu_split::{Hand, Play};

use crate::policy::{Group, LANDLORD, Layers, Ranks, Situation, World, below_the_highest};

/// How a player has used each rank. It tells of the cards that are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Habits {
    /// The ranks that it has played as singles and as pairs, or as such kickers.
    pub(super) shed: [Ranks; 2],
    /// The ranks that it has played in chains.
    pub(super) chained: Ranks,
    /// For singles, pairs and trios: the ranks below one that it led or gave as a kicker, and the
    /// trios that would have beaten an opponent's.
    pub(super) kept: [Ranks; 3],
    /// For singles and for pairs: the ranks that would have followed its partner more cheaply than
    /// what it did.
    pub(super) let_by: [Ranks; 2],
    /// Of the ranks in [`Past::skipped`]: those of the last time, those skipped more than once, and
    /// those skipped by passing when the opponent was nearly out.
    pub(super) just_skipped: [Ranks; 2],
    pub(super) skipped_again: [Ranks; 2],
    pub(super) had_to_beat: [Ranks; 2],
    pub(super) last_lead: Option<Play>,
}

impl Habits {
    #[inline]
    fn note(&mut self, play: Play, is_lead: bool) {
        let loose = Layers::of(if play.cards().len() <= 2 { play.cards() } else { play.kickers() });
        let was_free = is_lead || play.cards().len() > 2;
        for width in 0..2 {
            let ranks = loose.exactly(width as u8 + 1);
            self.shed[width] |= ranks;
            self.kept[width] |= if was_free { below_the_highest(ranks) } else { 0 };
        }
        self.last_lead = if is_lead { Some(play) } else { self.last_lead };
        let body = Layers::of(play.body());
        if play.length() > 1 {
            self.chained |= body.at_least(1);
        } else if is_lead {
            self.kept[2] |= below_the_highest(body.exactly(3));
        }
    }
}

/// The public history, by role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Past {
    pub(super) played: [Hand; SEATS],
    pub(super) last_play: [Option<Play>; SEATS],
    /// For singles and for pairs: the ranks that would have beaten an opponent more cheaply than
    /// what the player did. It seldom holds those loose.
    pub(super) skipped: [[Ranks; 2]; SEATS],
    /// A bit for each [`Group`] that it has let an opponent keep.
    pub(super) passed_on: [u8; SEATS],
    pub(super) habits: [Habits; SEATS],
    /// How many plays the landlord has made, and the peasants.
    plays: [u8; 2],
}

impl Past {
    /// A history that is not known. It rules out a spring.
    pub(crate) fn unknown() -> Past {
        Past { plays: [2, 2], ..Past::default() }
    }

    /// The history of a view in play.
    pub(crate) fn of(view: &View) -> Past {
        let (mut past, mut situation) = (Past::default(), Situation::opening_of(view));
        for &play in view.turns() {
            past.note(&situation, play);
            situation.advance(play);
        }
        past
    }

    #[inline]
    fn note(&mut self, before: &Situation, play: Option<Play>) {
        let role = before.turn;
        if let Some((owner, last)) = before.to_beat {
            let (group, habits) = (Group::of(Some(last)), &mut self.habits[role]);
            let reply = play.filter(|play| play.kind() == last.kind());
            let below_reply = reply.map_or(Ranks::MAX, |play| (1 << play.rank().index()) - 1);
            let cheaper = below_reply & Ranks::MAX << (last.rank().index() + 1);
            let width = usize::from(group == Group::Pair);
            match (group, before.partner_leads()) {
                (Group::Single | Group::Pair, true) => habits.let_by[width] |= cheaper,
                (Group::Single | Group::Pair, false) => {
                    let was_urgent = play.is_none() && before.left[owner] <= 3;
                    habits.just_skipped[width] = cheaper;
                    habits.skipped_again[width] |= self.skipped[role][width] & cheaper;
                    habits.had_to_beat[width] |= if was_urgent { cheaper } else { 0 };
                    self.skipped[role][width] |= cheaper;
                }
                (Group::Trio, false) => habits.kept[2] |= cheaper,
                _ => {}
            }
            let lets_it_go = play.is_none() && !before.partner_leads();
            self.passed_on[role] |= u8::from(lets_it_go) << group as u8;
        }
        if let Some(play) = play {
            self.habits[role].note(play, before.to_beat.is_none());
            self.played[role] = join(self.played[role], play.cards());
            self.last_play[role] = Some(play);
            self.plays[usize::from(role != LANDLORD)] += 1;
        }
    }

    /// Whether a win would now be a spring: for the landlord, and for the peasants.
    #[inline]
    pub(super) fn springs(&self) -> [bool; 2] {
        [self.plays[1] == 0, self.plays[0] <= 1]
    }
}

/// A world with its history: a guess at the truth, or a game of the trainer's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) world: World,
    pub(crate) past: Past,
    /// What bombs and a spring have multiplied the stake by since this line began.
    pub(crate) factor: f32,
    /// Whether the landlord won, once the game is over.
    pub(crate) landlord_won: Option<bool>,
}

impl Line {
    pub(crate) fn new(world: World, past: Past) -> Line {
        Line { world, past, factor: 1.0, landlord_won: None }
    }

    /// Moves on by a legal play or a pass, and then by every turn that leaves no choice: the pass
    /// of a hand that cannot beat the play, and the play that empties a hand.
    #[inline]
    pub(crate) fn advance(&mut self, mut play: Option<Play>) {
        loop {
            self.past.note(&self.world.situation, play);
            self.factor *= if Group::of(play) == Group::Bomb { 2.0 } else { 1.0 };
            self.landlord_won = self.world.advance(play);
            if let Some(landlord_won) = self.landlord_won {
                self.factor *=
                    if self.past.springs()[usize::from(!landlord_won)] { 2.0 } else { 1.0 };
                return;
            }
            let Some(forced) = self.forced() else { return };
            play = forced;
        }
    }

    #[inline]
    fn forced(&self) -> Option<Option<Play>> {
        let (situation, hand) = (&self.world.situation, self.world.hand());
        // A long hand seldom goes out in one lead, and looking takes time.
        if situation.to_beat.is_none() && hand.len() > 6 {
            return None;
        }
        let mut forced = situation.to_beat.map(|_| None);
        situation.for_each_play(hand, |play| {
            if situation.goes_out(hand, play) {
                forced = Some(Some(play));
            } else if forced == Some(None) {
                forced = None;
            }
        });
        forced
    }
}
