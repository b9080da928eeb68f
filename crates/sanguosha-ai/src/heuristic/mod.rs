//! The heuristic bot, which is also the policy that the search bot plays games out with.
//!
//! It looks one action ahead. Everything is valued in one unit, about a card, and weighed by how
//! the seat regards the player concerned. Passing scores 0, so an action is taken only if it gains.

mod attack;
mod bluffs;
mod generals;
mod harm;
mod knacks;
mod mind;
mod picks;
mod play;
mod points;
mod respond;
mod sides;
mod stargaze;
mod tricks;
mod triggers;
mod worth;

use arena::{Agent, Game, Outcome};
use deck::Generator;
use sanguosha::{Ability, Action, Question, Sanguosha, View};

use self::knacks::{Payment, knack};
use self::mind::Mind;

/// Far less than any difference that the rules of thumb mean to make.
const TIE_BREAK: f32 = 1e-4;

/// A bot that values each legal action by rules of thumb, and takes the best.
///
/// It has no state and no randomness: the same view always gets the same answer.
///
/// ```
/// use arena::Game;
/// use sanguosha::{Options, Sanguosha};
/// use sanguosha_ai::Heuristic;
///
/// let mut game = Sanguosha::start(&Options::default(), deck::Seed::new(1), &mut |_| {})?;
/// let outcome = Heuristic.play_out(&mut game);
/// assert_eq!(outcome.winners().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Heuristic;

/// The buffers that one decision of a playout leaves to the next.
#[derive(Default)]
pub(crate) struct Desk {
    legal: Vec<Action>,
    view: Option<View>,
}

impl Heuristic {
    /// The best of `legal`, and of equals the first. With no action given, it is a pass.
    pub fn best(self, view: &View, legal: &[Action]) -> Action {
        let (mind, mut best) = (Mind::new(view), (Action::Pass, f32::NEG_INFINITY));
        for &action in legal {
            let gain = mind.gain(action);
            let score = if gain > best.1 { gain - mind.tie_break(action) } else { gain };
            if score > best.1 {
                best = (action, score);
            }
        }
        best.0
    }

    /// `legal` with scores, best first. A pass scores 0. Only the order and the sign of the scores
    /// have a meaning: in the play phase, what should be played sooner scores higher.
    pub fn rank(self, view: &View, legal: &[Action]) -> Vec<(Action, f32)> {
        let mind = Mind::new(view);
        let mut ranked: Vec<_> = legal.iter().map(|&action| (action, mind.score(action))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Plays `game` to its end, deciding for each seat from that seat's view.
    pub fn play_out(self, game: &mut Sanguosha) -> Outcome {
        let mut desk = Desk { legal: Vec::with_capacity(64), view: None };
        while self.step(game, &mut desk) {}
        game.outcome().unwrap_or(Outcome::draw(game.seats()))
    }

    /// Makes the next decision of `game`, and says whether there was one.
    pub(crate) fn step(self, game: &mut Sanguosha, Desk { legal, view }: &mut Desk) -> bool {
        let Some(seat) = game.table().asked() else { return false };
        game.legal_actions(legal);
        let action = match (&legal[..], view) {
            (&[only], _) => only,
            (_, Some(view)) => {
                view.renew(game, seat);
                self.best(view, legal)
            }
            (_, none) => self.best(none.insert(game.view(seat.index())), legal),
        };
        game.play(&action, &mut |_| {}).is_ok()
    }
}

impl Agent<Sanguosha> for Heuristic {
    fn choose(&mut self, view: &View, legal: &[Action], _: &mut Generator) -> Action {
        self.best(view, legal)
    }

    fn needs_events(&self) -> bool {
        false
    }
}

impl Mind<'_> {
    fn score(&self, action: Action) -> f32 {
        self.gain(action) - self.tie_break(action)
    }

    /// Of equal targets, the one who acts first is the more pressing.
    fn tie_break(&self, action: Action) -> f32 {
        let target = action.target().filter(|_| self.view.living().len() > 2);
        target.map_or(0.0, |seat| TIE_BREAK * self.turns_until(seat))
    }

    fn gain(&self, action: Action) -> f32 {
        let Some(question) = self.view.question() else { return 0.0 };
        match (question, action) {
            (_, Action::Pass) => 0.0,
            (Question::Play, _) => self.play(action),
            // The usual order has awakenings and looks at the pile before draws.
            (Question::Order, _) => -1.0,
            (_, Action::Claim { kind, .. }) => self.claim_in_answer(kind),
            (Question::Rescue { .. }, Action::Invoke { ability: Ability::Skill(skill), .. }) => {
                (knack(skill).active)(self, self.me).1
            }
            (Question::Respond(demand), _) => self.respond(demand, action),
            (Question::Nullify { trick, target, stands }, Action::Use { card, .. }) => {
                self.nullification(trick, target, stands) - 0.9 * self.cost(card)
            }
            (Question::Rescue { dying }, Action::Use { card, .. }) => self.rescue(dying, card),
            (Question::Invoke { ability, target }, _) => self.trigger(ability, target),
            (Question::Target { reason, other, .. }, Action::Target(seat)) => {
                self.target(reason, other, seat)
            }
            (Question::Pick { reason, target, left, optional }, Action::Pick(card)) => {
                self.pay(reason, Payment { other: target.unwrap_or(self.me), left, card }, optional)
            }
            (Question::Discard { .. }, Action::Pick(card)) => -self.keep(card),
            (Question::Take { reason, from, .. }, _) => self.take(reason, from, action.card()),
            (Question::Show { to }, Action::Pick(card)) => self.show(to, card),
            (Question::Harvest, Action::Pick(card)) => self.keep(card),
            (Question::Retrial(judgement), Action::Pick(card)) => self.retrial(judgement, card),
            (Question::Stargaze { placed, left }, _) => self.stargaze(placed, left, action),
            (Question::NameSuit { from }, Action::Suit(suit)) => self.name_suit(from, suit),
            (
                Question::PointDuel { reason: Ability::Skill(skill), starter, other },
                Action::Pick(card),
            ) => self.bid(starter, other, (knack(skill).won)(self, starter, other), card),
            (
                Question::Either { reason: Ability::Skill(skill), target },
                Action::Alternative(index),
            ) => (knack(skill).either)(self, target.unwrap_or(self.me))[usize::from(index.min(1))],
            (Question::Challenge { claimant, kind, target }, _) => {
                self.challenge(claimant, kind, target)
            }
            (_, Action::Borrow { skill, .. }) => self.borrow(skill),
            (_, Action::Give { card, to }) => self.bequeath(card, to),
            (_, Action::General(general)) => self.general(general),
            _ => 0.0,
        }
    }
}
