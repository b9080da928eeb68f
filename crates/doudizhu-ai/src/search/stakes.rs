//! Calling, robbing, doubling and showing by expected points.
//!
//! Each action is tried in the same deals, which are drawn to fit the auction so far. Typical
//! players finish the auction, the heuristic plays the cards, and the game itself gives the points.
//! So the cap, the wild bombs, spare cards and hands that lie face up all count as they really do.

use arena::Game;
use deck::{Budget, Generator};
use doudizhu::{Action, DouDizhu, Event, Phase, SEATS, View};
use doudizhu_split::{Hand, Play};

use super::DEFAULT_NODES;
use crate::policy::{Bidders, Policy, Situation, World, fraction, seats_by_role};

/// The fewest and the most deals that the heuristic tries. It stops once the choice is clear.
const QUICK_DEALS: [u64; 2] = [16, 96];
/// The fewest that the search tries, if its budget allows.
const CAREFUL_DEALS: u64 = 128;
/// A choice is clear when it leads by this many standard errors.
const CLEAR_LEAD: f64 = 2.0;
/// Bombs and a spring count up to this factor, or a few freak deals would decide a short search.
const MOST_LUCK: f64 = 16.0;

/// How an action has fared.
#[derive(Clone, Debug)]
pub(crate) struct Prospect {
    pub(crate) action: Action,
    pub(crate) deals: u64,
    /// The points of each deal.
    results: Vec<f32>,
}

impl Prospect {
    pub(crate) fn points(&self) -> f64 {
        self.results.iter().copied().map(f64::from).sum::<f64>() / self.deals as f64
    }

    /// A deal that is thrown in counts as half a win.
    pub(crate) fn win_rate(&self) -> f64 {
        let score = |&points: &f32| if points == 0.0 { 0.5 } else { f64::from(points > 0.0) };
        self.results.iter().map(score).sum::<f64>() / self.deals as f64
    }

    /// The points of each deal, less a share of what was at stake. Raising the stake must gain by a
    /// margin: the estimate is rough, and opponents play better against a hand that they can see.
    fn cautious(&self) -> impl Iterator<Item = f64> + Clone {
        let caution = match self.action {
            Action::Double(2) => 0.05,
            Action::Double(_) => 0.2,
            Action::Show => 0.38,
            _ => 0.0,
        };
        self.results.iter().map(move |&points| f64::from(points - caution * points.abs()))
    }

    fn clearly_beats(&self, other: &Prospect) -> bool {
        let gaps = self.cautious().zip(other.cautious()).map(|(own, other)| own - other);
        let (sum, squares) =
            gaps.fold((0.0, 0.0), |(sum, squares), gap| (sum + gap, squares + gap * gap));
        sum * sum >= CLEAR_LEAD * CLEAR_LEAD * (squares - sum * sum / self.deals as f64)
    }
}

/// The action of the seat of `view`, whose turn it is. Without a budget it takes a quick look.
pub(crate) fn choose(
    view: &View,
    policy: &mut Policy,
    budget: Option<&Budget>,
    rng: &mut Generator,
) -> Action {
    // Showing before the deal is a bet at even odds that also gives the hand away.
    if view.hand().is_empty() {
        return Action::Pass;
    }
    let quick = || Budget::new().with_nodes(QUICK_DEALS[1] * view.legal_actions().len() as u64);
    let (fewest, budget) = match budget {
        Some(budget) => (CAREFUL_DEALS, budget.or_nodes(DEFAULT_NODES)),
        None => (QUICK_DEALS[0], quick()),
    };
    weigh(view, policy, fewest, &budget, rng)[0].action
}

/// Each legal action, best first. A node of `budget` is one action tried in one deal.
pub(crate) fn weigh(
    view: &View,
    policy: &mut Policy,
    fewest_deals: u64,
    budget: &Budget,
    rng: &mut Generator,
) -> Vec<Prospect> {
    /// More deals would only take memory.
    const MOST_DEALS: u64 = 1 << 20;
    let (bidders, meter) = (Bidders::of(view), budget.start());
    let fresh = |action| Prospect { action, deals: 0, results: Vec::new() };
    let mut prospects = Vec::from_iter(view.legal_actions().into_iter().map(fresh));
    let mut next_review = fewest_deals;
    for deals in 1.. {
        let world = DouDizhu::behind(view, guess_hands(view, &bidders, policy, rng), rng);
        let mut trial =
            Trial { seat: view.seat(), bidders: &bidders, policy, lines: Default::default() };
        for prospect in &mut prospects {
            prospect.results.push(trial.points(world.clone(), prospect.action).unwrap_or(0.0));
            prospect.deals = deals;
        }
        meter.add(prospects.len() as u64);
        let is_spent = meter.is_exhausted() || deals == MOST_DEALS;
        if deals == next_review || is_spent {
            let worth = |prospect: &Prospect| prospect.cautious().sum::<f64>();
            // Of equal actions, the pass comes first.
            let order = |prospect: &Prospect| prospect.action != Action::Pass;
            prospects.sort_by(|a, b| worth(b).total_cmp(&worth(a)).then(order(a).cmp(&order(b))));
            if is_spent || prospects[1..].iter().all(|other| prospects[0].clearly_beats(other)) {
                break;
            }
            next_review += next_review / 2;
        }
    }
    prospects
}

/// A guess at the hands and the bottom before the play, as likely as it fits the auction.
pub(super) fn guess_hands(
    view: &View,
    bidders: &Bidders,
    policy: &mut Policy,
    rng: &mut Generator,
) -> ([Hand; SEATS], Hand) {
    let hidden =
        (0..view.seats()).filter(|&seat| seat != view.seat() && view.open_hand(seat).is_none());
    loop {
        let (hands, bottom) = view.guess_hands(rng);
        let dealt = |seat: usize| hands[seat] - view.shown(seat);
        let fit: f32 = hidden.clone().map(|seat| bidders.fit(seat, dealt(seat), policy)).product();
        if fraction(rng) < fit {
            return (hands, bottom);
        }
    }
}

/// The tries in one deal.
struct Trial<'a> {
    seat: usize,
    bidders: &'a Bidders,
    policy: &'a mut Policy,
    /// How the cards were played with each seat as the landlord. The stake does not change that.
    lines: [Vec<Option<Play>>; SEATS],
}

impl Trial<'_> {
    /// What the seat wins in `game` after `action`, or `None` if the deal is thrown in.
    fn points(&mut self, mut game: DouDizhu, mut action: Action) -> Option<f32> {
        let mut legal = Vec::new();
        let view = loop {
            let mut is_thrown_in = false;
            game.play(&action, &mut |event| is_thrown_in |= event == Event::Redeal).ok()?;
            let view = game.view(game.turn().filter(|_| !is_thrown_in)?);
            if view.phase() == Phase::Playing {
                break view;
            }
            game.legal_actions(&mut legal);
            action = self.bidders.typical(view.hand(), &legal, self.policy);
        };
        let line = &mut self.lines[view.seat()];
        if line.is_empty() {
            let hands = seats_by_role(&view).map(|seat| game.hands()[seat]);
            World { situation: Situation::opening_of(&view), hands }.play_out(|world| {
                let play = self.policy.choose(&world.situation, world.hand());
                line.push(play);
                play
            });
        }
        line.iter().try_for_each(|&play| game.play(&play.into(), &mut |_| {})).ok()?;
        let score = game.view(self.seat).score()?;
        let luck = f64::from(score.factors().bombs) * f64::from(score.factors().spring);
        let damping = if score.capped_at().is_some() { 1.0 } else { (MOST_LUCK / luck).min(1.0) };
        Some((f64::from(score.points()[self.seat]) * damping) as f32)
    }
}
