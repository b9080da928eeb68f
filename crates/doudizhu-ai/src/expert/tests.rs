use arena::Game;
use deck::{Seed, below};
use doudizhu::{DouDizhu, Options};

use super::critic::{Critique, final_value};
use super::guess::{Clues, Question, blind_chances};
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
    let (weights, mut heuristic) = (trained().unwrap(), Policy::new(6));
    let [policy, critic, guess] = shapes();
    let fits = |facts: &[u16], rows: usize| facts.iter().all(|&fact| usize::from(fact) < rows);
    for seed in 0..100 {
        play_at_random(seed, |view, line| {
            let Critique { shared, facts, .. } =
                Critique::of(line, Cast::Experts, &weights.critic, heuristic.planner());
            assert!(fits(shared.gates.rows(), critic.gates) && fits(facts.rows(), critic.options));
            assert!(fits(shared.context.rows(), critic.context));
            let clues = Clues::new(line.world.situation, line.past, view.hand());
            let shared = clues.shared(Question::Deal);
            assert!(
                fits(shared.gates.rows(), guess.gates)
                    && fits(shared.context.rows(), guess.context)
            );
            let context = weights.guess.context(shared.setting());
            clues.ask(&weights.guess, &context, Question::Deal, |doubt| {
                assert!(fits(doubt.facts.rows(), guess.options));
                doubt.chances.iter().position(|&chance| chance > 0.0).unwrap()
            });
            let (seen, mut scored) = ((&line.world.situation, &line.past, view.hand()), Vec::new());
            if let Ok(decision) =
                player::score(weights.for_play(), seen, &mut heuristic, &mut scored)
            {
                assert!(fits(decision.shared.gates.rows(), policy.gates));
                assert!(fits(decision.shared.context.rows(), policy.context));
                assert!(scored.iter().all(|option| fits(option.facts.rows(), policy.options)));
            }
        });
    }
}

/// The plain way tries every set of places for the cards.
#[test]
fn blind_chances_agree_with_counting() {
    for (cards, room) in [(1, [3, 5]), (4, [2, 6]), (3, [7, 1]), (4, [5, 5]), (2, [1, 1])] {
        let sets = (0..1_u32 << (room[0] + room[1])).filter(|set| set.count_ones() == cards);
        let given = Vec::from_iter(sets.map(|set| (set >> room[1]).count_ones()));
        for (count, chance) in (0..).zip(blind_chances(cards as usize, room)) {
            let share = given.iter().filter(|&&it| it == count).count() as f32 / given.len() as f32;
            assert!((chance - share).abs() < 1e-6, "{count} of {cards} in {room:?}");
        }
    }
}

#[test]
fn the_dealer_gives_possible_deals_as_often_as_it_says() {
    const DEALS: u32 = 3_000;
    let (mut rng, mut checked) = (Seed::new(1).generator(), 0);
    for seed in 0..8 {
        play_at_random(seed, |view, line| {
            let (dealer, others) = (Dealer::of(view).unwrap(), line.world.situation.others());
            let ([next, last], favour) = dealer.deal(&mut rng);
            assert_eq!([next.len(), last.len()], others.map(|role| view.cards_left()[role]));
            assert!(
                doudizhu::join(next, last) == view.unseen() && next.contains(view.shown(others[0]))
            );
            assert_eq!(dealer.favour_of(next), favour);
            if view.unseen().len() <= 9 && checked < 6 {
                let count = |deal: &mut dyn FnMut() -> Hand| {
                    (0..DEALS).filter(|_| deal() == next).count() as f64
                };
                let blind = count(&mut || view.guess_hands(&mut rng).0[others[0]]);
                let dealt = count(&mut || dealer.deal(&mut rng).0[0]);
                let noise = (dealt + favour * favour * blind.max(1.0)).sqrt();
                assert!(
                    (dealt - favour * blind).abs() < 4.0 * noise,
                    "{dealt}, {favour} × {blind}"
                );
                checked += 1;
            }
        });
    }
    assert_eq!(checked, 6);
}

#[test]
fn beliefs_are_chances_that_rule_out_no_true_hand() {
    for seed in 0..40 {
        play_at_random(seed, |view, Line { world, past, .. }| {
            let chances =
                Clues::new(world.situation, *past, view.hand()).chances(&trained().unwrap().guess);
            for (role, chances) in world.situation.others().into_iter().zip(chances) {
                for (rank, chances) in Rank::ALL.into_iter().zip(chances) {
                    assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-5);
                    assert!(chances[usize::from(world.hands[role].count(rank))] > 0.0);
                    assert_eq!(
                        chances[usize::from(view.unseen().count(rank)) + 1..].iter().sum::<f32>(),
                        0.0
                    );
                }
            }
        });
    }
}

#[test]
fn the_critic_foretells_the_winner() {
    let (mut policy, mut errors) = (Policy::new(8), Vec::new());
    for seed in 0..60 {
        play_at_random(seed, |_, &line| {
            let [guess, truth] =
                [0, usize::MAX].map(|depth| foresee(line, Mover::Heuristic, depth, &mut policy)[0]);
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
