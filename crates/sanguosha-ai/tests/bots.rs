//! What holds for whole games: no bot peeks, and the heuristic uses everything and beats chance.

use std::collections::BTreeSet;

use arena::{Game, MatchOptions, run_match};
use deck::{Budget, Lang, Seed};
use sanguosha::{
    Ability, Action, CardKind, Deck, Ending, Event, Lineup, Mode, Options, Packs, Sanguosha, Skill,
};
use sanguosha_ai::{Bot, Heuristic};

fn legal_in(game: &Sanguosha) -> Vec<Action> {
    let mut legal = Vec::new();
    game.legal_actions(&mut legal);
    legal
}

/// A table of each mode in turn, with generals from every pack.
fn with_every_pack(number: u64) -> Options {
    let options = Options::default().with_packs(Packs::ALL).with_lineup(Lineup::Random);
    match number % 4 {
        0 => options.with_mode(Mode::Landlord),
        1 => options.with_mode(Mode::TwoVsTwo),
        _ => options.with_players(2 + number as usize / 4 % 9),
    }
}

/// Plays a game of heuristic bots, showing `visit` each position.
fn watch(
    options: &Options,
    seed: u64,
    events: &mut impl FnMut(Event),
    mut visit: impl FnMut(&Sanguosha),
) -> Sanguosha {
    let mut game = Sanguosha::start(options, Seed::new(seed), events).unwrap();
    while let Some(seat) = game.turn() {
        visit(&game);
        game.play(&Heuristic.best(&game.view(seat), &legal_in(&game)), events).unwrap();
    }
    game
}

#[test]
fn permuting_hidden_cards_and_roles_never_changes_a_choice() {
    let (mut rng, mut decisions) = (Seed::new(1).generator(), 0);
    let (mut other_hands, mut other_roles) = (0, 0);
    let standard = [2, 2, 2, 3, 5, 8].map(|players| Options::default().with_players(players));
    for (seed, options) in (0..).zip(standard.into_iter().chain((0..4).map(with_every_pack))) {
        watch(&options, seed, &mut |_| {}, |game| {
            decisions += usize::from(legal_in(game).len() > 1);
            if legal_in(game).len() < 2 || decisions % 5 != 0 {
                return;
            }
            let seat = game.turn().unwrap();
            let twin = Sanguosha::sample(&game.view(seat), &mut rng);
            let mut seats = game.table().seats().iter();
            other_hands +=
                usize::from(seats.clone().any(|seat| game.hand(seat) != twin.hand(seat)));
            other_roles += usize::from(seats.any(|seat| game.role(seat) != twin.role(seat)));
            for bot in Bot::ALL {
                let choice = |game: &Sanguosha| {
                    let mut agent = bot.agent(Budget::new().with_nodes(8));
                    agent.choose(
                        &game.view(seat),
                        &legal_in(game),
                        &mut Seed::new(seed).generator(),
                    )
                };
                assert_eq!(choice(game), choice(&twin), "{bot} in game {seed}");
            }
        });
    }
    assert!(other_hands > 50 && other_roles > 20, "{other_hands} and {other_roles}");
}

#[test]
fn the_heuristic_uses_every_card_and_skill() {
    let (mut kinds, mut skills, mut worn) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut note = |event| match event {
        Event::Used { card, .. } | Event::Responded { card } => _ = kinds.insert(card.kind),
        Event::Invoked { ability: Ability::Skill(skill), .. } => _ = skills.insert(skill),
        Event::Invoked { ability: Ability::Card(kind), .. } => _ = worn.insert(kind),
        _ => {}
    };
    for seed in 0..2500 {
        let game = watch(&with_every_pack(seed), seed, &mut note, |_| {});
        let (ending, turns) = (game.table().ending(), game.table().current_turn().number);
        assert!(
            ending != Some(Ending::Stalled) || turns == 1000,
            "game {seed} went round in circles"
        );
    }
    assert_eq!(Vec::from_iter(kinds), CardKind::ALL);
    // These only change what is legal, so they are never announced.
    skills.extend([Skill::MASHU, Skill::QICAI, Skill::KONGCHENG, Skill::QIANXUN]);
    skills.extend([Skill::HONGYAN, Skill::XUEYI, Skill::WANSHA, Skill::WEIMU]);
    assert_eq!(Vec::from_iter(Skill::all().filter(|skill| !skills.contains(skill))), []);
    let has_ability = |kind: &&CardKind| (CardKind::Crossbow..=CardKind::SilverLion).contains(kind);
    let idle: Vec<_> =
        CardKind::ALL.iter().filter(has_ability).filter(|kind| !worn.contains(kind)).collect();
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn heuristic_games_are_fought_to_an_end() {
    for seed in 0..360 {
        let deck = if seed % 2 == 0 { Deck::Full } else { Deck::Standard };
        let options = Options::default().with_players(2 + seed as usize % 9).with_deck(deck);
        let game = watch(&options, seed, &mut |_| {}, |_| {});
        assert!(!game.outcome().unwrap().is_draw(), "game {seed}: {:?}", game.table().ending());
    }
}

#[test]
fn the_heuristic_beats_the_simpler_bots() {
    for &weaker in Bot::ALL.iter().take_while(|&&bot| bot != Bot::Heuristic) {
        let options =
            MatchOptions::default().with_games(400).with_seed(Seed::new(1)).with_threads(1);
        let opponent = || weaker.agent(Budget::new());
        let report = run_match::<Sanguosha, _, _>(
            &Options::default(),
            || Heuristic,
            opponent,
            &options,
            &Budget::new(),
            |_| {},
        );
        assert!(report.unwrap().ci95[0] > 0.6, "against {weaker}");
    }
}

#[test]
fn ranking_puts_the_choice_first_and_scores_every_action() {
    for seed in 0..200 {
        watch(&with_every_pack(seed), seed, &mut |_| {}, |game| {
            let (view, legal) = (game.view(game.turn().unwrap()), legal_in(game));
            let ranked = Heuristic.rank(&view, &legal);
            assert_eq!((ranked.len(), ranked[0].0), (legal.len(), Heuristic.best(&view, &legal)));
            assert!(ranked.iter().all(|(_, score)| score.is_finite()), "{ranked:?}");
        });
    }
}

#[test]
fn bots_are_named_in_either_language() {
    for &bot in Bot::ALL {
        assert_eq!(bot.name(Lang::Zh).parse(), Ok(bot));
        assert_eq!(format!(" {} ", bot.to_string().to_uppercase()).parse(), Ok(bot));
    }
    assert!("best".parse::<Bot>().unwrap_err().to_string().contains("random, "));
}
