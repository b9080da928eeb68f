//! 蛊惑: what to claim, with which card, and when to challenge.

use deck::Suit;
use sanguosha::{Action, Card, CardKind, Seat};

use super::mind::Mind;
use super::play::Stage;
use super::worth::{CARD, only_if, usual_worth};

/// How often a claimant without the card is taken to claim it anyway: in their own play, and when
/// they are called on for it.
const LIES_IN_PLAY: f32 = 0.25;
const LIES_IN_NEED: f32 = 0.7;

impl Mind<'_> {
    /// The hand card to lay down as `kind`: a true ♥, or a true one, or else the cheapest.
    pub(super) fn card_to_claim(&self, kind: CardKind) -> Option<Card> {
        let genuine = self.hand.iter().filter(|&card| kind.is_true_of(card));
        let genuine = genuine.max_by_key(|card| card.suit() == Suit::Hearts);
        genuine.or_else(|| self.cheapest(self.hand).map(|(card, _)| card))
    }

    /// The gain from a claim in the play phase.
    pub(super) fn claim_in_play(&self, kind: CardKind, target: Seat) -> (Stage, f32) {
        // A false 无中生有 that nobody dares to challenge could go on for ever.
        let is_sated = kind == CardKind::ExNihilo && self.excess() >= 2;
        let Some(card) = self.card_to_claim(kind).filter(|_| !is_sated) else {
            return (Stage::Leftovers, -CARD);
        };
        let (stage, gain) = match kind {
            _ if kind.is_true_of(card) => self.use_card(card, card.kind(), target),
            // Its value is that of the real cards that go with it.
            CardKind::FireAttack => return (Stage::Leftovers, -CARD),
            CardKind::Peach => (Stage::Afterwards, self.healing(self.me) - self.cost(card)),
            _ => (Stage::Afterwards, self.use_card(card, kind, target).1),
        };
        (stage, self.risked(kind, card, gain))
    }

    /// The gain from a claim in answer to a question.
    pub(super) fn claim_in_answer(&self, kind: CardKind) -> f32 {
        let used =
            |card| self.risked(kind, card, self.score(Action::Use { card, kind, target: None }));
        self.card_to_claim(kind).map_or(-CARD, used)
    }

    /// What is left of the `gain` from `card` counting as `kind`, given that it may be challenged.
    fn risked(&self, kind: CardKind, card: Card, gain: f32) -> f32 {
        let lets_it_stand = |seat| match self.view.player(seat).hp() {
            ..=1 => 0.9,
            2 => 0.35,
            _ => 0.15,
        };
        let challenged = 1.0 - self.enemies().iter().map(lets_it_stand).product::<f32>();
        match (kind.is_true_of(card), card.suit()) {
            _ if gain <= 0.0 => gain - 0.1,
            (true, Suit::Hearts) => gain + 0.05 + challenged,
            (true, _) => (1.0 - challenged) * (gain - 0.01) + challenged * (2.0 - self.cost(card)),
            (false, _) => (1.0 - challenged) * gain - challenged * (CARD + self.cost(card)) - 0.05,
        }
    }

    /// The gain from challenging. A false card is stopped, and so is a true one that is no ♥.
    pub(super) fn challenge(&self, claimant: Seat, kind: CardKind, target: Option<Seat>) -> f32 {
        let wanted = if kind.is_slash() { CardKind::Slash } else { kind };
        let is_in_play = self.view.current_turn().seat == claimant && self.view.dying().is_none();
        let [holds, _] = self.holds(claimant, wanted);
        let lies = if is_in_play { LIES_IN_PLAY } else { LIES_IN_NEED };
        let genuine = holds / (holds + (1.0 - holds) * lies);
        let copies = self.view.serving_as(claimant, wanted);
        let hearts = copies & self.view.player(claimant).of_suit(Suit::Hearts);
        let counts = genuine * hearts.len() as f32 / copies.len().max(1) as f32;
        let effect = match (kind, target.or(self.view.dying())) {
            (CardKind::Peach | CardKind::Wine, Some(dying)) => -self.death(None, dying),
            (_, Some(target)) if kind.is_slash() => self.slash(self.strike(claimant), target),
            _ => self.regard(claimant) * (usual_worth(kind) + only_if(!is_in_play, 0.8)),
        };
        (1.0 - genuine) * CARD + genuine * self.loss_of_hp(self.me) - (1.0 - counts) * effect
    }
}
