//! The public side of a game in play, small enough to copy for every rollout.

use doudizhu::{BOTTOM, DEALT, SEATS, View, for_each_play, for_each_wild_play, join, next};
use doudizhu_split::{Hand, Kind, Play, Rank, Rules, WildRules};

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
///
/// With two players, role 2 never moves and keeps 17 cards. The networks, which were tuned on three
/// players, take it for a peasant who always passes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation {
    pub(crate) rules: WildRules,
    pub(crate) is_for_two: bool,
    pub(crate) turn: usize,
    pub(crate) left: [usize; SEATS],
    /// How many cards each role may still hold when it wins (让牌).
    pub(crate) spare: [u8; SEATS],
    pub(crate) unplayed: Hand,
    /// The bottom cards that the landlord has not played.
    pub(crate) shown: Hand,
    /// The hands that lie face up. The others are empty.
    pub(crate) open: [Hand; SEATS],
    pub(crate) to_beat: Option<(usize, Play)>,
    pub(crate) tells: [Tells; SEATS],
}

impl Situation {
    /// Before the landlord's first play in a classic game.
    pub(crate) fn opening(rules: Rules, bottom: Hand) -> Situation {
        Situation {
            rules: rules.with_wild(None),
            is_for_two: false,
            spare: [0; SEATS],
            open: [Hand::EMPTY; SEATS],
            turn: LANDLORD,
            left: [DEALT + BOTTOM, DEALT, DEALT],
            unplayed: Hand::DECK,
            shown: bottom,
            to_beat: None,
            tells: Default::default(),
        }
    }

    /// Before the first play in the game of `view`, which has its landlord.
    pub(crate) fn opening_of(view: &View) -> Situation {
        let open = |seat| view.open_hand(seat).map(|hand| join(hand, view.played()[seat]));
        Situation {
            rules: view.wild_rules().thrifty(),
            is_for_two: view.seats() == 2,
            spare: seats_by_role(view).map(|seat| view.spare()[seat] as u8),
            unplayed: view.pack(),
            open: seats_by_role(view).map(|seat| open(seat).unwrap_or_default()),
            ..Situation::opening(view.rules(), view.bottom().unwrap_or_default())
        }
    }

    /// The present of a view in play.
    pub(crate) fn of(view: &View) -> Situation {
        let mut situation = Situation::opening_of(view);
        view.turns().iter().for_each(|&play| situation.advance(play));
        situation
    }

    #[inline]
    pub(crate) fn last_play(&self) -> Option<Play> {
        self.to_beat.map(|(_, play)| play)
    }

    /// The other two roles, the next to play first.
    #[inline]
    pub(crate) fn others(&self) -> [usize; 2] {
        if self.is_for_two { [1 - self.turn, 2] } else { [next(self.turn), next(next(self.turn))] }
    }

    /// Gives `take` each play of `hand` that beats the last, or each lead. Of the ways to make a
    /// body with wilds, it gives only the one with fewest.
    #[inline]
    pub(crate) fn for_each_play(&self, hand: Hand, take: impl FnMut(Play)) {
        match self.rules.wild() {
            None => for_each_play(self.rules.plain(), hand, self.last_play(), take),
            Some(_) => for_each_wild_play(self.rules, hand, self.last_play(), take),
        }
    }

    /// Whether the player to act wins by making `play` from `hand`.
    #[inline]
    pub(crate) fn goes_out(&self, hand: Hand, play: Play) -> bool {
        play.cards() == hand
            || self.is_for_two
                && hand.len() <= play.cards().len() + usize::from(self.spare[self.turn])
    }

    /// How many of `cards` are wild.
    #[inline]
    pub(crate) fn wilds_in(&self, cards: Hand) -> u8 {
        self.rules.wild().map_or(0, |wild| cards.count(wild.rank()))
    }

    /// Whether the play to beat is that of the partner of the player to act.
    #[inline]
    pub(crate) fn partner_leads(&self) -> bool {
        self.turn != LANDLORD && self.to_beat.is_some_and(|(owner, _)| owner != LANDLORD)
    }

    /// Moves on by a legal play, or by a pass for `None`.
    #[inline]
    pub(crate) fn advance(&mut self, play: Option<Play>) {
        let (role, next) = (self.turn, self.others()[0]);
        self.note_tells(play);
        if let Some(play) = play {
            self.left[role] -= play.cards().len();
            self.unplayed -= play.cards();
            self.open[role] -= play.cards();
            if role == LANDLORD {
                self.shown -= play.cards();
            }
            self.to_beat = Some((role, play));
        } else if self.to_beat.is_some_and(|(owner, _)| owner == next) {
            self.to_beat = None;
        }
        self.turn = next;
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

/// The seat of each role, in a game that has its landlord.
pub(crate) fn seats_by_role(view: &View) -> [usize; SEATS] {
    let landlord = view.landlord().unwrap_or_default();
    if view.seats() == 2 {
        [landlord, 1 - landlord, 2]
    } else {
        [landlord, next(landlord), next(next(landlord))]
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
        (self.situation.left[role] <= self.situation.spare[role].into()).then_some(role == LANDLORD)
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
