//! Dealing the hidden cards as the [guess](super::guess) expects them.

use deck::Generator;
use doudizhu::View;
use doudizhu_split::Hand;
use network::{Context, Net};

use super::guess::{Clues, Doubt, Question};
use super::{Past, weights_for};
use crate::policy::{Situation, fraction};

/// It deals the hidden cards of one view in play.
pub(crate) struct Dealer {
    net: &'static Net,
    clues: Clues,
    context: Context,
}

impl Dealer {
    /// Gives `None` in a game that the network does not know.
    pub(crate) fn of(view: &View) -> Option<Dealer> {
        let situation = Situation::of(view);
        let net = &weights_for(&situation)?.guess;
        let clues = Clues::new(situation, Past::of(view), view.hand());
        Some(Dealer { net, context: net.context(clues.shared(Question::Deal).setting()), clues })
    }

    /// The hands of the next player and the one after, and how many times likelier it is to deal
    /// them than a blind deal is.
    pub(crate) fn deal(&self, rng: &mut Generator) -> ([Hand; 2], f64) {
        self.deal_by(|Doubt { chances, .. }| {
            let mut luck = fraction(rng);
            let most = chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0);
            let is_drawn = |&given: &usize| {
                luck -= chances[given];
                luck < 0.0
            };
            (0..most).find(is_drawn).unwrap_or(most)
        })
    }

    /// How many times likelier it is than a blind deal to give the next player `hand`.
    #[cfg(test)]
    pub(crate) fn favour_of(&self, hand: Hand) -> f64 {
        self.deal_by(|doubt| super::inputs::count(self.clues.hidden_in(hand), doubt.rank)).1
    }

    fn deal_by(&self, mut pick: impl FnMut(&Doubt) -> usize) -> ([Hand; 2], f64) {
        let mut favour = 1.0;
        let hands = self.clues.ask(self.net, &self.context, Question::Deal, |doubt| {
            let given = pick(&doubt);
            favour *= f64::from(doubt.chances[given] / doubt.blind[given]);
            given
        });
        (hands, favour)
    }
}
