//! The trait that a bot implements, and the two simplest kinds of bot.

use base::Text;
use deck::{Generator, below};

use crate::game::Game;

/// Something that makes one seat's decisions. It is given that seat's view, and never the game.
pub trait Agent<G: Game>: Send {
    /// Picks one of `legal`. A decision with only one legal action is taken without asking.
    ///
    /// An agent that takes all its randomness from `rng` plays the same way for the same seed.
    fn choose(&mut self, view: &G::View, legal: &[G::Action], rng: &mut Generator) -> G::Action;

    /// A new game begins, with the agent in `seat`. Its events follow, from the deal onwards.
    fn begin(&mut self, seat: usize) {
        let _ = seat;
    }

    /// Something happened, as the agent's seat saw it.
    fn observe(&mut self, event: &G::Event) {
        let _ = event;
    }

    /// An agent that needs only the view can say `false` here, which makes its games faster.
    fn needs_events(&self) -> bool {
        true
    }

    /// Why the agent could not make its last choice, if it could not. In a match it then loses
    /// that game, whatever [`choose`](Self::choose) returned.
    fn forfeit(&mut self) -> Option<Text> {
        None
    }
}

macro_rules! forward_agent {
    ($pointer:ty) => {
        impl<G: Game, A: Agent<G> + ?Sized> Agent<G> for $pointer {
            fn choose(
                &mut self,
                view: &G::View,
                legal: &[G::Action],
                rng: &mut Generator,
            ) -> G::Action {
                (**self).choose(view, legal, rng)
            }

            fn begin(&mut self, seat: usize) {
                (**self).begin(seat);
            }

            fn observe(&mut self, event: &G::Event) {
                (**self).observe(event);
            }

            fn needs_events(&self) -> bool {
                (**self).needs_events()
            }

            fn forfeit(&mut self) -> Option<Text> {
                (**self).forfeit()
            }
        }
    };
}

forward_agent!(Box<A>);
forward_agent!(&mut A);

/// The agent that decides by calling `choose` with the view, the legal actions and a generator.
pub fn from_fn<G: Game>(
    choose: impl FnMut(&G::View, &[G::Action], &mut Generator) -> G::Action + Send,
) -> impl Agent<G> {
    FromFn(choose)
}

struct FromFn<F>(F);

impl<G: Game, F> Agent<G> for FromFn<F>
where
    F: FnMut(&G::View, &[G::Action], &mut Generator) -> G::Action + Send,
{
    fn choose(&mut self, view: &G::View, legal: &[G::Action], rng: &mut Generator) -> G::Action {
        self.0(view, legal, rng)
    }

    fn needs_events(&self) -> bool {
        false
    }
}

/// The agent that picks uniformly among the legal actions of any game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uniform;

impl<G: Game> Agent<G> for Uniform {
    fn choose(&mut self, _: &G::View, legal: &[G::Action], rng: &mut Generator) -> G::Action {
        pick(legal, rng).clone()
    }

    fn needs_events(&self) -> bool {
        false
    }
}

/// One of `items`, which must not be empty, each as likely as the next.
pub(crate) fn pick<'a, T>(items: &'a [T], rng: &mut Generator) -> &'a T {
    &items[below(rng, items.len())]
}
