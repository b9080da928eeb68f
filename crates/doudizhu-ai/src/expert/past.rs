//! What the expert remembers of a game, beyond the heuristic's [`Situation`].

use doudizhu::{SEATS, View, join};
use doudizhu_split::{Hand, Play};

use crate::policy::{Group, LANDLORD, Ranks, Situation, World};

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
        if let Some(last) = before.last_play().filter(|_| !before.partner_leads()) {
            let group = Group::of(Some(last));
            if matches!(group, Group::Single | Group::Pair) {
                let reply = play.filter(|play| play.kind() == last.kind());
                let below_reply = reply.map_or(Ranks::MAX, |play| (1 << play.rank().index()) - 1);
                self.skipped[role][usize::from(group == Group::Pair)] |=
                    below_reply & Ranks::MAX << (last.rank().index() + 1);
            }
            self.passed_on[role] |= u8::from(play.is_none()) << group as u8;
        }
        if let Some(play) = play {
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
