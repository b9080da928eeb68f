//! The public side of a game in play, small enough to copy for every rollout.

use doudizhu::{BOTTOM, DEALT, SEATS, View, next};
use doudizhu_split::{Hand, Kind, Play, Rank, Rules};

use super::features::Group;

/// The landlord's role.
pub(crate) const LANDLORD: usize = 0;

/// What a player's choices have given away.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tells {
    /// The lowest single of an opponent's that it let go.
    pub(crate) passed_single: Option<Rank>,
    /// The lowest pair of an opponent's that it let go.
    pub(crate) passed_pair: Option<Rank>,
    pub(crate) last_lead: Option<Group>,
    /// The last single that it led or gave as a kicker. It seldom has a lower one.
    pub(crate) last_discard: Option<Rank>,
}

/// What every player knows, by role. A policy gets this and one hand, so it cannot cheat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation {
    pub(crate) rules: Rules,
    pub(crate) turn: usize,
    pub(crate) left: [usize; SEATS],
    pub(crate) unplayed: Hand,
    /// The bottom cards that the landlord has not played.
    pub(crate) shown: Hand,
    pub(crate) to_beat: Option<(usize, Play)>,
    pub(crate) tells: [Tells; SEATS],
}

impl Situation {
    /// Before the landlord's first play.
    pub(crate) fn opening(rules: Rules, bottom: Hand) -> Situation {
        Situation {
            rules,
            turn: LANDLORD,
            left: [DEALT + BOTTOM, DEALT, DEALT],
            unplayed: Hand::DECK,
            shown: bottom,
            to_beat: None,
            tells: Default::default(),
        }
    }

    /// The present of a view whose bidding is over.
    pub(crate) fn of(view: &View) -> Situation {
        let mut situation = Situation::opening(view.rules(), view.bottom().unwrap_or_default());
        view.turns().iter().for_each(|&play| situation.advance(play));
        situation
    }

    #[inline]
    pub(crate) fn last_play(&self) -> Option<Play> {
        self.to_beat.map(|(_, play)| play)
    }

    /// Whether the play to beat is that of the partner of the player to act.
    #[inline]
    pub(crate) fn partner_leads(&self) -> bool {
        self.turn != LANDLORD && self.to_beat.is_some_and(|(owner, _)| owner != LANDLORD)
    }

    /// Moves on by a legal play, or by a pass for `None`.
    #[inline]
    pub(crate) fn advance(&mut self, play: Option<Play>) {
        let role = self.turn;
        self.note_tells(play);
        if let Some(play) = play {
            self.left[role] -= play.cards().len();
            self.unplayed -= play.cards();
            if role == LANDLORD {
                self.shown -= play.cards();
            }
            self.to_beat = Some((role, play));
        } else if self.to_beat.is_some_and(|(owner, _)| owner == next(role)) {
            self.to_beat = None;
        }
        self.turn = next(role);
    }

    #[inline]
    fn note_tells(&mut self, play: Option<Play>) {
        let partner_leads = self.partner_leads();
        let tells = &mut self.tells[self.turn];
        let lower = |known: Option<Rank>, rank| Some(known.map_or(rank, |known| known.min(rank)));
        match (play, self.to_beat) {
            (None, Some((_, last))) if !partner_leads => match last.kind() {
                Kind::Single => tells.passed_single = lower(tells.passed_single, last.rank()),
                Kind::Pair => tells.passed_pair = lower(tells.passed_pair, last.rank()),
                _ => {}
            },
            (None, _) => {}
            (Some(play), last) => {
                if last.is_none() {
                    tells.last_lead = Some(Group::of(Some(play)));
                }
                match play.kind() {
                    Kind::Single if last.is_none() => tells.last_discard = Some(play.rank()),
                    Kind::TrioSingle | Kind::PlaneSingles | Kind::FourSingles => {
                        tells.last_discard = play.kickers().highest();
                    }
                    _ => {}
                }
            }
        }
    }
}

/// A situation with a hand for every role: a guess at the truth, or a game of the tuner's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct World {
    pub(crate) situation: Situation,
    pub(crate) hands: [Hand; SEATS],
}

impl World {
    /// The hand of the player to act.
    #[inline]
    pub(crate) fn hand(&self) -> Hand {
        self.hands[self.situation.turn]
    }

    /// Moves on by a legal play or a pass. If that ends the game, says whether the landlord won.
    #[inline]
    pub(crate) fn advance(&mut self, play: Option<Play>) -> Option<bool> {
        let role = self.situation.turn;
        self.situation.advance(play);
        self.hands[role] -= play?.cards();
        self.hands[role].is_empty().then_some(role == LANDLORD)
    }

    /// Plays an unfinished game out by the plays of `choose`. Says whether the landlord won.
    #[inline]
    pub(crate) fn play_out(mut self, mut choose: impl FnMut(&World) -> Option<Play>) -> bool {
        loop {
            if let Some(landlord_won) = self.advance(choose(&self)) {
                return landlord_won;
            }
        }
    }
}
