use arena::{Candidate, Estimate, SearchOptions, search};
use deck::{Budget, Seed, below};

/// An action is its chance of a win in percent. Half of the luck is the world's, and shared.
fn race(candidates: Vec<Candidate<usize>>, budget: &Budget, seed: u64) -> Vec<Estimate<usize>> {
    race_with(candidates, &SearchOptions::default(), budget, seed)
}

fn race_with(
    candidates: Vec<Candidate<usize>>,
    options: &SearchOptions,
    budget: &Budget,
    seed: u64,
) -> Vec<Estimate<usize>> {
    search(
        candidates,
        |rng| below(rng, 100),
        |&world, &chance, rng| {
            let roll = (0..=chance).map(|_| below(rng, 200)).last().unwrap();
            f64::from(if roll < 100 { roll } else { world } < chance)
        },
        options,
        budget,
        &mut Seed::new(seed).generator(),
    )
}

fn candidates(chances: &[usize]) -> Vec<Candidate<usize>> {
    chances.iter().copied().map(Candidate::new).collect()
}

fn evaluations(estimates: &[Estimate<usize>]) -> u64 {
    estimates.iter().map(|estimate| estimate.samples).sum()
}

#[test]
fn finds_the_best_action_within_the_budget() {
    let is_right = |&seed: &u64| {
        let field = candidates(&[40, 10, 45, 60, 30, 50, 20, 35]);
        let estimates = race(field, &Budget::new().with_nodes(2_000), seed);
        assert!(estimates.len() == 8 && evaluations(&estimates) <= 2_000);
        estimates[0].action == 60
    };
    assert!((0..100).filter(is_right).count() >= 85);
}

#[test]
fn values_lie_within_their_errors_given_enough_samples() {
    let options = SearchOptions::default().with_min_samples(100);
    let race = |seed| race_with(candidates(&[40, 10, 60, 55]), &options, &Budget::new(), seed);
    let is_near =
        |it: &Estimate<usize>| (it.value - it.action as f64 / 100.0).abs() < 2.0 * it.error;
    let near = (0..100).flat_map(race).filter(is_near).count();
    assert!((360..400).contains(&near), "{near} of 400");
}

#[test]
fn ends_by_itself_when_the_choice_is_clear_or_does_not_matter() {
    let clear = race(candidates(&[5, 95]), &Budget::new(), 1);
    assert!(clear[0].action == 95 && evaluations(&clear) < 40);
    assert!(evaluations(&race(candidates(&[50, 50]), &Budget::new(), 1)) < 400);
    assert_eq!(race(candidates(&[50]), &Budget::new(), 1)[0].samples, 6);
    assert_eq!(race(vec![], &Budget::new(), 1), []);
}

#[test]
fn a_head_start_yields_to_evidence_but_not_to_noise() {
    let choice = |rival: usize, nodes: u64, seed: u64| {
        let field = vec![Candidate::new(rival), Candidate::new(50).with_head_start(2.5)];
        race(field, &Budget::new().with_nodes(nodes), seed)[0].action
    };
    assert!((0..50).all(|seed| choice(49, 4, seed) == 50));
    assert!((0..50).filter(|&seed| choice(90, 400, seed) == 90).count() >= 45);
}

#[test]
fn tries_one_world_even_with_no_budget() {
    let estimates = race(candidates(&[0, 100]), &Budget::new().with_nodes(0), 1);
    assert_eq!((estimates[0].action, evaluations(&estimates)), (100, 2));
}
