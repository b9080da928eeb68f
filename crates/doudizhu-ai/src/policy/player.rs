//! Listing the options worth a look, and scoring them.

use doudizhu_split::{Hand, Play};

use super::bidding::hand_features;
use super::features::{Features, Outlook};
use super::layers::{JOKERS, Layers};
use super::net::logistic;
use super::plan::{Plan, Planner};
use super::situation::{Situation, World};
use super::teamwork::lets_partner_out;
use super::weights::TUNED;

/// How many choices of kickers are looked at for each body.
const KICKER_CHOICES: usize = 3;

/// Whether the kickers of `play` include the rocket or a bomb.
#[inline]
pub(super) fn wastes_a_bomb(play: Play) -> bool {
    if !play.kind().has_kickers() {
        return false;
    }
    let kickers = Layers::of(play.kickers());
    kickers.at_least(4) != 0 || kickers.at_least(1) & JOKERS == JOKERS
}

/// The options of one decision that are worth a look. `None` is the pass.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub(crate) planner: Planner,
    pub(crate) plays: Vec<Option<Play>>,
    /// The plan of what each play leaves.
    pub(crate) plans: Vec<Plan>,
}

impl Options {
    pub(crate) fn new(planner: Planner) -> Options {
        Options { planner, plays: Vec::new(), plans: Vec::new() }
    }

    /// Lists the options of `hand`. If it can go out, that is the only one.
    #[inline]
    pub(crate) fn list(&mut self, situation: &Situation, hand: Hand) {
        self.plays.clear();
        let mut way_out = None;
        let wilds = situation.rules.wild().map_or(Hand::EMPTY, |wild| wild.cards_in(hand));
        let wastes_a_wild = |play: Play| {
            let needed = play.body() - (hand - wilds);
            usize::from(situation.wilds_in(play.cards())) > needed.len()
        };
        situation.for_each_play(hand, |play| {
            if situation.goes_out(hand, play) {
                way_out = Some(play);
            } else if !wastes_a_bomb(play) && (wilds.is_empty() || !wastes_a_wild(play)) {
                self.plays.push(Some(play));
            }
        });
        if way_out.is_some() {
            self.plays.clear();
        }
        if way_out.is_some() || situation.to_beat.is_some() {
            self.plays.push(way_out);
        }
        if self.plays.len() > 1 {
            self.plan_and_thin(situation, hand);
        }
    }

    /// The plan for `cards` of the player to act.
    #[inline]
    pub(crate) fn plan(&mut self, situation: &Situation, cards: Hand) -> Plan {
        let plan = match situation.rules.wild() {
            Some(wild) if cards.count(wild.rank()) > 0 => self.planner.plan_wild(cards, wild),
            _ => self.planner.plan(cards),
        };
        if situation.is_for_two { plan.sparing(situation.spare[situation.turn]) } else { plan }
    }

    /// Plans what each play leaves, and keeps only the cheapest few kickers for each body.
    fn plan_and_thin(&mut self, situation: &Situation, hand: Hand) {
        let body = |play: Option<Play>| play.map(|play| (play.kind(), play.rank(), play.length()));
        self.plans.clear();
        for index in 0..self.plays.len() {
            let (play, kept) = (self.plays[index], self.plans.len());
            let plan = self.plan(situation, rest(hand, play));
            let first = kept.wrapping_sub(KICKER_CHOICES);
            if kept < KICKER_CHOICES || body(self.plays[first]) != body(play) {
                self.plays[kept] = play;
                self.plans.push(plan);
            } else if let Some(worst) = (first..kept).max_by_key(|&rival| self.plans[rival].cost)
                && plan.cost < self.plans[worst].cost
            {
                (self.plays[worst], self.plans[worst]) = (play, plan);
            }
        }
        self.plays.truncate(self.plans.len());
    }

    /// The facts of the context, and those of each option, when there are two or more.
    #[inline]
    pub(crate) fn features<'a>(
        &'a mut self,
        situation: &'a Situation,
        hand: Hand,
    ) -> (Features, impl Iterator<Item = Features> + 'a) {
        let outlook = Outlook::new(situation, hand, self.plan(situation, hand));
        let options = self.plays.iter().zip(&self.plans);
        let context = outlook.context();
        (context, options.map(move |(&play, plan)| outlook.option(play, rest(hand, play), plan)))
    }
}

/// What `play` leaves of `hand`.
#[inline]
pub(crate) fn rest(hand: Hand, play: Option<Play>) -> Hand {
    play.map_or(hand, |play| hand - play.cards())
}

/// The heuristic, with its working memory.
#[derive(Clone, Debug)]
pub(crate) struct Policy {
    pub(crate) options: Options,
    scores: Vec<f32>,
}

impl Policy {
    /// A policy that remembers up to `2^memory_bits` plans.
    pub(crate) fn new(memory_bits: u32) -> Policy {
        Policy { options: Options::new(Planner::new(memory_bits)), scores: Vec::new() }
    }

    pub(crate) fn planner(&mut self) -> &mut Planner {
        &mut self.options.planner
    }

    /// The options worth a look, with their scores. There is at least one. The tuned player took
    /// each in proportion to the exponential of its score.
    #[inline]
    pub(crate) fn scored(
        &mut self,
        situation: &Situation,
        hand: Hand,
    ) -> impl Iterator<Item = (Option<Play>, f32)> + Clone {
        self.options.list(situation, hand);
        if self.options.plays.len() > 1
            && let Some(play) = lets_partner_out(situation, hand)
        {
            self.options.plays.clear();
            self.options.plays.push(play);
        }
        self.scores.clear();
        if self.options.plays.len() == 1 {
            self.scores.push(0.0);
        } else {
            let net = TUNED.for_turn(situation);
            let (context, options) = self.options.features(situation, hand);
            let context = net.context(&context);
            self.scores.extend(options.map(|option| net.score(&context, &option)));
        }
        self.last_scored()
    }

    /// What [`scored`](Self::scored) last gave.
    #[inline]
    pub(crate) fn last_scored(&self) -> impl Iterator<Item = (Option<Play>, f32)> + Clone {
        self.options.plays.iter().copied().zip(self.scores.iter().copied())
    }

    /// The best play, or `None` for a pass.
    #[inline]
    pub(crate) fn choose(&mut self, situation: &Situation, hand: Hand) -> Option<Play> {
        self.scored(situation, hand).max_by(|a, b| a.1.total_cmp(&b.1)).and_then(|(play, _)| play)
    }

    /// How likely some player is to make `play` with `hand`. It is less sure than the heuristic by
    /// a `softness` in points of score, and makes any choice at all with the chance `whim`.
    pub(crate) fn chance_of(
        &mut self,
        play: Option<Play>,
        (situation, hand): (&Situation, Hand),
        (softness, whim): (f32, f32),
    ) -> f32 {
        let scored = self.scored(situation, hand);
        let best = scored.clone().map(|(_, score)| score).fold(f32::MIN, f32::max);
        let (mut options, mut total, mut weight_of_play) = (0.0, 0.0, None);
        for (option, score) in scored {
            let weight = ((score - best) / softness).exp();
            (options, total) = (options + 1.0, total + weight);
            weight_of_play = weight_of_play.or((option == play).then_some(weight));
        }
        match weight_of_play {
            Some(weight) => (1.0 - whim) * weight / total + whim / options,
            None => whim * whim / options,
        }
    }

    /// Plays an unfinished game out, each role seeing only its own hand. Says whether the landlord
    /// won.
    pub(crate) fn roll_out(&mut self, world: World) -> bool {
        world.play_out(|world| self.choose(&world.situation, world.hand()))
    }

    /// The chance that a fresh `hand` wins as the landlord of a classic game.
    pub(crate) fn strength(&mut self, hand: Hand) -> f32 {
        logistic(self.log_odds(hand))
    }

    /// [`strength`](Self::strength), as log odds.
    pub(crate) fn log_odds(&mut self, hand: Hand) -> f32 {
        let (context, facts) = hand_features(hand, &self.options.planner.plan(hand));
        TUNED.strength.score(&TUNED.strength.context(&context), &facts)
    }
}
