use arena::Game;
use deck::Seed;
use sanguosha::{Action, CardKind, Options, PlayerSetup, Position, Sanguosha};

use super::evidence::{FRIENDLY, HOSTILE, weight};
use super::*;
use crate::Heuristic;

/// Views from all through a game of heuristic bots.
fn views(players: usize, seed: u64) -> Vec<View> {
    let options = Options::default().with_players(players);
    let mut game = Sanguosha::start(&options, Seed::new(seed), &mut |_| {}).unwrap();
    let (mut views, mut desk, mut steps) = (Vec::new(), Default::default(), 0);
    while game.turn().is_some() {
        if steps % 149 == 0 {
            views.push(game.view(steps % players));
        }
        assert!(Heuristic.step(&mut game, &mut desk));
        steps += 1;
    }
    views
}

/// Tries all 4ⁿ ways to give out roles, and multiplies the chance of every act out in full.
fn plain_posterior(view: &View) -> [[f64; 4]; MAX_PLAYERS] {
    let (seats, mut chances, mut total) = (view.seats(), [[0.0; 4]; MAX_PLAYERS], 0.0);
    for code in 0..1_usize << (2 * seats.len()) {
        let role = |seat: Seat| code >> (2 * seat.index()) & 3;
        let fits = |seat| view.role_of(seat).is_none_or(|known| known.index() == role(seat));
        let is_dealt =
            |of: Role| seats.filter(|seat| role(seat) == of.index()).len() == view.role_count(of);
        if !seats.iter().all(fits) || !Role::ALL.into_iter().all(is_dealt) {
            continue;
        }
        let mut likelihood = 1.0;
        for actor in seats {
            for target in seats.without(actor) {
                let acts = [view.hostile_acts(actor, target), view.friendly_acts(actor, target)];
                for (keenness, count) in [HOSTILE, FRIENDLY].into_iter().zip(acts) {
                    let keen = |seat| keenness[role(actor)][role(seat)];
                    let all: f64 = seats.without(actor).iter().map(keen).sum();
                    likelihood *= (keen(target) / all).powf(weight(count));
                }
            }
        }
        total += likelihood;
        seats.iter().for_each(|seat| chances[seat][role(seat)] += likelihood);
    }
    chances.map(|chances| chances.map(|chance| chance / total))
}

#[test]
fn the_posterior_agrees_with_plain_enumeration() {
    for players in 2..=MAX_PLAYERS {
        for view in views(players, players as u64).iter().take(6) {
            let (beliefs, plain) = (RoleBeliefs::new(view), plain_posterior(view));
            for (seat, role) in
                view.seats().iter().flat_map(|seat| Role::ALL.map(|role| (seat, role)))
            {
                let gap = beliefs.chance(seat, role) - plain[seat][role.index()];
                assert!(gap.abs() < 1e-9, "{players} players, seat {seat}, {role:?}: {gap}");
            }
        }
    }
}

#[test]
fn samples_follow_the_posterior() {
    let (view, mut rng) = (&views(8, 1)[1], Seed::new(1).generator());
    let beliefs = RoleBeliefs::new(view);
    let samples: Vec<_> = (0..10_000).map(|_| beliefs.sample(&mut rng)).collect();
    for seat in view.seats() {
        for role in Role::ALL {
            let share = samples.iter().filter(|roles| roles[seat] == role).count() as f64 / 1e4;
            assert!((share - beliefs.chance(seat, role)).abs() < 0.02);
        }
    }
}

#[test]
fn the_rough_chances_stay_near_the_posterior() {
    let mut gaps = Vec::new();
    for view in (0..30).flat_map(|seed| views(5 + seed as usize % 6, seed)) {
        let (beliefs, rough) = (RoleBeliefs::new(&view), rough_chances(&view));
        for seat in view.seats().filter(|seat| view.role_of(seat).is_none()) {
            assert!((rough[seat].iter().sum::<f32>() - 1.0).abs() < 1e-4);
            gaps.push(
                (f64::from(rough[seat][Role::Rebel.index()]) - beliefs.chance(seat, Role::Rebel))
                    .abs(),
            );
        }
    }
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    assert!(mean < 0.1, "{mean}");
}

#[test]
fn beliefs_move_both_ways() {
    let lord = PlayerSetup::default().with_hp(2);
    let actor = PlayerSetup::default().with_general("华佗").with_hand(["杀", "闪"]);
    let players = [lord, actor].into_iter().chain(std::iter::repeat_n(PlayerSetup::default(), 3));
    let mut game = Position::new(players).with_turn(1).game(Seed::new(1)).unwrap();
    let (lord, actor) = (Seat::new(0), Seat::new(1).unwrap());
    let mut act = |wanted: &dyn Fn(Action) -> bool| {
        let mut legal = Vec::new();
        game.legal_actions(&mut legal);
        game.play(legal.iter().find(|&&action| wanted(action)).unwrap(), &mut |_| {}).unwrap();
        let view = game.view(0);
        let rough = rough_chances(&view)[actor][Role::Rebel.index()];
        [RoleBeliefs::new(&view).chance(actor, Role::Rebel), rough.into()]
    };
    let attacked = act(
        &|action| matches!(action, Action::Use { kind: CardKind::Slash, target, .. } if target == lord),
    );
    act(&|action| action == Action::Pass);
    let healed = act(&|action| matches!(action, Action::Invoke { target, .. } if target == lord));
    for (attacked, healed) in attacked.into_iter().zip(healed) {
        assert!(attacked > 0.7 && healed < attacked - 0.25, "{attacked} then {healed}");
    }
}

#[test]
fn a_suspicion_multiplies_the_odds_by_four() {
    let view = sanguosha::Position::new(vec![sanguosha::PlayerSetup::default(); 5]).view();
    let (mut view, seat) = (view.unwrap(), Seat::new(2).unwrap());
    view.suspect(seat, Role::Rebel).unwrap();
    assert!((RoleBeliefs::new(&view).chance(seat, Role::Rebel) - 0.8).abs() < 1e-6);
    assert!((rough_chances(&view)[seat][Role::Rebel.index()] - 0.8).abs() < 0.1);
}
