//! Guessing the hidden hands from the bids, passes and plays so far.
//!
//! A deal is as likely as its players would have been to act as they did. The sampler is a
//! Metropolis chain: it proposes a deal, and moves to it with a chance that follows from how well
//! the two deals fit. The expert's guess makes the proposals. In a game that it does not know, some
//! of the hidden cards are dealt again blind.

use deck::Generator;
use doudizhu::{SEATS, View, deal, join};
use doudizhu_split::{Hand, Play, Rank};
use rustc_hash::FxHashMap;

use crate::expert::Dealer;
use crate::policy::{Bidders, LANDLORD, Policy, Situation, World, fraction, seats_by_role};

/// The steps that the chain takes before its first deal.
const FIRST_STEPS: usize = 40;
/// The most fits that are remembered.
const MEMORY: usize = 1 << 16;

/// How the chain reads the players' turns.
struct Reading {
    /// The softness and the whim of [`Policy::chance_of`].
    player: (f32, f32),
    /// The power to which each turn's chance is raised, since not everyone plays like the heuristic.
    trust: f32,
    /// The steps between two deals.
    steps: usize,
}

/// The expert's guess, which has met other players too, has the rest of the say.
const WITH_A_GUESS: Reading = Reading { player: (4.0, 0.025), trust: 0.7, steps: 10 };
/// More trust would single out a few deals, in which a chain of blind proposals would stick.
const BLIND: Reading = Reading { player: (1.5, 0.12), trust: 0.4, steps: 5 };

/// One turn of a hidden hand's.
struct Turn {
    situation: Situation,
    play: Option<Play>,
    /// The cards that its player has played from this turn on.
    spent: Hand,
}

/// Another player, or in a game for two the cards that were never dealt.
struct Rival {
    seat: usize,
    role: usize,
    /// The bottom cards, if this is the landlord.
    bottom: Hand,
    /// The cards that it is known to hold, and those that it has played.
    shown: Hand,
    played: Hand,
}

/// Deals the hidden cards of a view in play, again and again.
pub(super) struct Sampler {
    world: World,
    rivals: [Rival; 2],
    bidders: Bidders,
    dealer: Option<Dealer>,
    /// Latest first, since late turns are quick to judge and rule out the most.
    turns: Vec<Turn>,
    /// The cards of each rival that are only guessed, and how well they fit.
    guess: [Hand; 2],
    fit: f64,
    known_fits: FxHashMap<Hand, f64>,
    steps: usize,
}

impl Sampler {
    pub(super) fn new(view: &View, rng: &mut Generator) -> Sampler {
        let (bottom, situation) = (view.bottom().unwrap_or_default(), Situation::of(view));
        let seat_of = |role: usize| seats_by_role(view)[role];
        let by_seat = view.guess_hands(rng).0;
        let mut hands = std::array::from_fn(|role| by_seat[seat_of(role)]);
        hands[2] = situation.unplayed - hands[0] - hands[1];
        let rivals = situation.others().map(|role| Rival {
            seat: seat_of(role),
            role,
            bottom: if role == LANDLORD { bottom } else { Hand::EMPTY },
            shown: view.shown(seat_of(role)),
            played: view.played()[seat_of(role)],
        });
        let guess = rivals.each_ref().map(|rival| hands[rival.role] - rival.shown);

        let (mut then, mut turns) = (Situation::opening_of(view), Vec::new());
        let mut spent: [Hand; SEATS] = std::array::from_fn(|role| view.played()[seat_of(role)]);
        for &play in view.turns() {
            if then.turn != situation.turn && then.open[then.turn].is_empty() {
                turns.push(Turn { situation: then, play, spent: spent[then.turn] });
            }
            spent[then.turn] -= play.map_or(Hand::EMPTY, Play::cards);
            then.advance(play);
        }
        turns.reverse();
        let (world, known_fits) = (World { situation, hands }, FxHashMap::default());
        let (bidders, dealer) = (Bidders::of(view), Dealer::of(view));
        Sampler { world, rivals, bidders, dealer, turns, guess, fit: 0.0, known_fits, steps: 0 }
    }

    fn reading(&self) -> Reading {
        if self.dealer.is_some() { WITH_A_GUESS } else { BLIND }
    }

    /// The deal that is a few steps on from the last.
    pub(super) fn next(&mut self, policy: &mut Policy, rng: &mut Generator) -> World {
        for _ in 0..if self.steps == 0 { FIRST_STEPS } else { self.reading().steps } {
            self.step(policy, rng);
        }
        for (rival, guess) in self.rivals.iter().zip(self.guess) {
            self.world.hands[rival.role] = join(rival.shown, guess);
        }
        self.world
    }

    fn step(&mut self, policy: &mut Policy, rng: &mut Generator) {
        let (guess, favour) = self.propose(rng);
        self.steps += 1;
        let needed = self.fit * f64::from(fraction(rng));
        let known = self.known_fits.get(&guess[0]).copied();
        let fit = known.or_else(|| self.fit_above(needed, guess, favour, policy));
        let Some(fit) = fit else { return };
        if self.known_fits.len() < MEMORY {
            self.known_fits.insert(guess[0], fit);
        }
        if fit >= needed {
            (self.guess, self.fit) = (guess, fit);
        }
    }

    /// A new guess. If it is the expert's, it comes with how much likelier that is to make it than
    /// a blind deal is.
    fn propose(&self, rng: &mut Generator) -> ([Hand; 2], Option<f64>) {
        if let Some(dealer) = &self.dealer {
            let (hands, favour) = dealer.deal(rng);
            return ([0, 1].map(|rival| hands[rival] - self.rivals[rival].shown), Some(favour));
        }
        // Whole new deals mix fastest while little is known, and small changes once much is.
        let share = [1, 3, 2, 6][self.steps % 4];
        let loose = self.guess.map(|hand| deal(hand, [hand.len().div_ceil(share)], rng)[0]);
        let dealt = deal(join(loose[0], loose[1]), loose.map(Hand::len), rng);
        ([0, 1].map(|rival| join(self.guess[rival] - loose[rival], dealt[rival])), None)
    }

    /// How well `guess` fits, beyond the `favour` that proposed it, or `None` as soon as that is sure
    /// to be below `needed`.
    fn fit_above(
        &self,
        needed: f64,
        guess: [Hand; 2],
        favour: Option<f64>,
        policy: &mut Policy,
    ) -> Option<f64> {
        let Reading { player, trust, .. } = self.reading();
        let (mut fit, mut rare, mut hands) = (1.0, 1.0, self.world.hands);
        for (rival, guess) in self.rivals.iter().zip(guess) {
            hands[rival.role] = join(rival.shown, guess);
            let dealt = join(hands[rival.role], rival.played) - rival.bottom;
            rare *= rarity(dealt, guess);
            fit *= f64::from(self.bidders.fit(rival.seat, dealt, policy));
        }
        fit *= favour.map_or(rare, |favour| (rare / favour).powf(trust.into()));
        for Turn { situation, play, spent } in &self.turns {
            if fit < needed {
                return None;
            }
            let hand = join(hands[situation.turn], *spent);
            fit *= f64::from(policy.chance_of(*play, (situation, hand), player).powf(trust));
        }
        Some(fit)
    }
}

/// How much rarer it is to be `dealt` these cards than to draw those `left` of them now, up to a
/// constant. Whoever has played two kings is unlikely to have been dealt a third.
fn rarity(dealt: Hand, left: Hand) -> f64 {
    const FACTORIAL: [f64; 5] = [1.0, 1.0, 2.0, 6.0, 24.0];
    let orders = |cards: Hand| -> f64 {
        Rank::ALL.iter().map(|&rank| FACTORIAL[usize::from(cards.count(rank))]).product()
    };
    orders(left) / orders(dealt)
}

#[cfg(test)]
mod tests {
    use arena::Game;
    use deck::Seed;

    use super::*;
    use crate::{DouDizhu, Options};

    /// Calls `visit` with the true hands and the view of each turn in games of the heuristic's.
    fn visit_turns(games: u64, mut visit: impl FnMut([Hand; SEATS], &View)) {
        let (options, mut policy) = (Options::default().with_landlord(0), Policy::new(8));
        for seed in (0..games).map(Seed::new) {
            let mut game = DouDizhu::start(&options, seed, &mut |_| {}).unwrap();
            while let Some(seat) = game.turn() {
                let view = game.view(seat);
                visit(game.hands(), &view);
                let play = policy.choose(&Situation::of(&view), view.hand());
                game.play(&play.into(), &mut |_| {}).unwrap();
            }
        }
    }

    #[test]
    fn guesses_are_possible_and_closer_than_chance() {
        let (mut policy, mut rng) = (Policy::new(10), Seed::new(1).generator());
        let (mut misplaced, mut misplaced_by_chance) = (0, 0);
        visit_turns(15, |truth, view| {
            let mut sampler = Sampler::new(view, &mut rng);
            let wrong = |hands: [Hand; SEATS]| (0..SEATS).map(move |s| (hands[s] - truth[s]).len());
            for _ in 0..10 {
                let hands = sampler.next(&mut policy, &mut rng).hands;
                assert_eq!(hands.map(Hand::len), view.cards_left());
                assert_eq!(
                    hands.into_iter().fold(Hand::EMPTY, join),
                    join(view.unseen(), view.hand())
                );
                assert!(hands[view.seat()] == view.hand() && hands[0].contains(view.shown(0)));
                misplaced += wrong(hands).sum::<usize>();
                misplaced_by_chance += wrong(view.guess_hands(&mut rng).0).sum::<usize>();
            }
        });
        assert!(100 * misplaced < 85 * misplaced_by_chance, "{misplaced} {misplaced_by_chance}");
    }

    #[test]
    fn guesses_keep_the_hands_that_are_shown() {
        let options = Options::default().with_landlord(0).with_show(true);
        let (mut policy, mut rng, mut open) = (Policy::new(8), Seed::new(3).generator(), 0);
        for seed in (0..8).map(Seed::new) {
            let mut game = DouDizhu::start(&options, seed, &mut |_| {}).unwrap();
            while let Some(seat) = game.turn() {
                let (view, legal) = (game.view(seat), game.view(seat).legal_actions());
                if view.phase() == doudizhu::Phase::Playing {
                    let hands = Sampler::new(&view, &mut rng).next(&mut policy, &mut rng).hands;
                    assert_eq!(hands.map(Hand::len), view.cards_left());
                    assert!((0..SEATS).all(|seat| hands[seat].contains(view.shown(seat))));
                    open += (0..SEATS)
                        .filter(|&it| it != seat)
                        .flat_map(|it| view.open_hand(it))
                        .count();
                }
                game.play(&legal[deck::below(&mut rng, legal.len())], &mut |_| {}).unwrap();
            }
        }
        assert!(open > 0);
    }

    /// How much likelier the chain should be to give `hands` than a blind deal is.
    fn plain_weight(sampler: &Sampler, hands: [Hand; SEATS], policy: &mut Policy) -> f64 {
        let (mut rare, mut acted) = (1.0, 1.0);
        for Rival { role, bottom, shown, played, .. } in &sampler.rivals {
            rare *= rarity(join(hands[*role], *played) - *bottom, hands[*role] - *shown);
        }
        for Turn { situation, play, spent } in &sampler.turns {
            acted *= f64::from(policy.chance_of(
                *play,
                (situation, join(hands[situation.turn], *spent)),
                sampler.reading().player,
            ));
        }
        let trust = f64::from(sampler.reading().trust);
        match &sampler.dealer {
            None => rare * acted.powf(trust),
            Some(dealer) => {
                let favour = dealer.favour_of(hands[sampler.rivals[0].role]);
                (rare * acted).powf(trust) * favour.powf(1.0 - trust)
            }
        }
    }

    #[test]
    fn the_chain_agrees_with_weighted_deals() {
        const DEALS: u32 = 4_000;
        let (mut policy, mut rng, mut checked) = (Policy::new(10), Seed::new(2).generator(), 0);
        visit_turns(60, |_, view| {
            if !(5..=8).contains(&view.unseen().len()) || checked == 16 {
                return;
            }
            let mut sampler = Sampler::new(view, &mut rng);
            sampler.dealer.take_if(|_| checked % 2 == 0);
            let (mut weights, mut shares) = (FxHashMap::default(), FxHashMap::default());
            for _ in 0..DEALS {
                let by_chain = sampler.next(&mut policy, &mut rng).hands;
                *shares.entry(by_chain).or_insert(0.0) += 1.0 / f64::from(DEALS);
                *weights.entry(view.guess_hands(&mut rng).0).or_insert(0.0) += 1.0;
            }
            weights
                .iter_mut()
                .for_each(|(&hands, it)| *it *= plain_weight(&sampler, hands, &mut policy));
            let total: f64 = weights.values().sum();
            for (hands, weight) in weights {
                let (by_chain, by_weight) = (shares.get(&hands).unwrap_or(&0.0), weight / total);
                assert!((by_chain - by_weight).abs() < 0.07, "{by_chain} against {by_weight}");
            }
            checked += 1;
        });
        assert_eq!(checked, 16);
    }
}
