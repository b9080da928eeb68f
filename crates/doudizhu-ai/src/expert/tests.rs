use arena::Game;
use deck::{Seed, below};
use doudizhu::{DouDizhu, Options};

use super::critic::{Critique, final_value};
use super::weights::{shapes, trained};
use super::*;
use crate::policy::World;

/// Plays at random. `visit` gets the game at each turn, and the line that has reached it.
fn play_at_random(seed: u64, mut visit: impl FnMut(&View, &Line)) -> (DouDizhu, Line) {
    let (options, seed) = (Options::default().with_landlord(0), Seed::new(seed));
    let (mut game, mut rng) =
        (DouDizhu::start(&options, seed, &mut |_| {}).unwrap(), seed.generator());
    let world = World { situation: Situation::of(&game.view(0)), hands: game.hands() };
    let mut line = Line::new(world, Past::default());
    while let Some(seat) = game.turn() {
        let (view, is_level) = (game.view(seat), line.world.hands == game.hands());
        let legal = view.legal_actions();
        let way_out = legal.iter().find(|action| action.cards() == view.hand());
        let action = *way_out.unwrap_or(&legal[below(&mut rng, legal.len())]);
        // The line has made the forced moves already, and waits for the game.
        if is_level && line.world.situation.turn == seat && line.landlord_won.is_none() {
            visit(&view, &line);
            line.advance(action.play());
        }
        game.play(&action, &mut |_| {}).unwrap();
    }
    (game, line)
}

#[test]
fn a_line_keeps_the_score_that_the_game_does() {
    let (mut doubled, mut springs) = (0, 0);
    for seed in 0..1_500 {
        let (game, line) = play_at_random(seed, |view, line| assert_eq!(Past::of(view), line.past));
        let score = game.view(0).score().unwrap();
        assert_eq!(2.0 * final_value(&line)[1], score.points()[0] as f32, "seed {seed}");
        doubled += u32::from(score.bombs() > 0);
        springs += u32::from(score.is_spring());
    }
    assert!(doubled > 50 && springs > 0, "{doubled} {springs}");
}

#[test]
fn every_fact_has_a_row_of_its_own_sort() {
    let (weights, mut player) = (trained().unwrap(), Player::new(6));
    let [policy, critic] = shapes();
    let fits = |facts: &[u16], rows: usize| facts.iter().all(|&fact| usize::from(fact) < rows);
    for seed in 0..100 {
        play_at_random(seed, |view, line| {
            let Critique { shared, facts, .. } =
                Critique::of(line, Cast::Experts, &weights.critic, player.planner());
            assert!(fits(shared.gates.rows(), critic.gates) && fits(facts.rows(), critic.options));
            assert!(fits(shared.context.rows(), critic.context));
            let (seen, mut scored) = ((&line.world.situation, &line.past, view.hand()), Vec::new());
            if let Ok(decision) = player.score(&weights.policy, seen, &mut scored) {
                assert!(fits(decision.shared.gates.rows(), policy.gates));
                assert!(fits(decision.shared.context.rows(), policy.context));
                assert!(scored.iter().all(|option| fits(option.facts.rows(), policy.options)));
            }
        });
    }
}

#[test]
fn the_critic_foretells_the_winner() {
    let (mut policy, mut errors) = (Policy::new(8), Vec::new());
    for seed in 0..60 {
        play_at_random(seed, |_, &line| {
            let [guess, truth] = [0, usize::MAX].map(|depth| foresee(line, depth, &mut policy)[0]);
            errors.push((guess - truth).powi(2));
        });
    }
    // Saying "even" every time would score 0.25.
    assert!(errors.iter().sum::<f32>() < 0.13 * errors.len() as f32);
}

#[test]
fn only_a_whole_file_for_these_inputs_is_read() {
    let bytes = include_bytes!("expert.bin");
    assert!(bytes.len() <= 3 << 20);
    let weights = Weights::from_bytes(bytes).expect("run examples/train.rs");
    assert!(Weights::from_bytes(&weights.to_bytes()).is_some());
    assert!(Weights::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    assert!(Weights::from_bytes(&[bytes, &[0][..]].concat()).is_none());
    let mut renamed = bytes.to_vec();
    renamed[bytes.windows(5).position(|word| word == b"hands").unwrap()] = b'b';
    assert!(Weights::from_bytes(&renamed).is_none());
}
