//! The adviser and the search bot.

use arena::{Game, MatchOptions, run_match};
use deck::{Budget, Lang, Seed};
use sanguosha::{Action, CardKind, Options, PlayerSetup, Position, Question, Sanguosha};
use sanguosha_ai::{Advice, AdviceError, Bot, Heuristic, advise};

fn advice_on(position: &Position, games: u64) -> Advice {
    advise(&position.view().unwrap(), &Budget::new().with_nodes(games), Seed::new(1)).unwrap()
}

fn holding<const N: usize>(cards: [&str; N]) -> PlayerSetup {
    PlayerSetup::default().with_hand(cards)
}

#[test]
fn the_plan_clears_the_way_for_a_kill() {
    let own = holding(["杀", "酒", "过河拆桥"]).with_hp(1);
    let advice = advice_on(&Position::new([own, holding(["闪"]).with_hp(2)]), 400);
    let kinds: Vec<_> = advice.plan().iter().map(|step| step.card().unwrap().kind()).collect();
    assert_eq!(kinds, [CardKind::Dismantle, CardKind::Wine, CardKind::Slash]);
    assert_eq!(advice.best().win_rate, 1.0);
}

#[test]
fn cards_of_one_name_and_colour_are_one_choice() {
    let own = holding(["杀:♠7", "杀:♣2", "杀:♦6"]);
    let position =
        Position::new([own, PlayerSetup::default().with_equipment(["仁王盾"]).with_hp(1)]);
    let (advice, hand) = (advice_on(&position, 300), position.hand(0).unwrap());
    assert_eq!(advice.choices().len(), 3);
    assert_eq!(advice.best_with(hand[0]), advice.best_with(hand[1]));
    assert_eq!(advice.best().action.card(), Some(hand[2]));
}

#[test]
fn a_win_rate_agrees_with_games_dealt_from_the_position() {
    const GAMES: u64 = 1_500;
    let position =
        Position::new([holding(["闪", "闪"]).with_hp(2), PlayerSetup::default().with_hand_size(3)]);
    let score = |seed| Heuristic.play_out(&mut position.game(Seed::new(seed)).unwrap()).score(0);
    let dealt = (0..GAMES).map(score).sum::<f64>() / GAMES as f64;
    let advice = advice_on(&position, 2 * GAMES);
    let best = advice.best();
    assert_eq!(best.action, Action::Pass);
    assert!(
        best.error < 0.015 && (best.win_rate - dealt).abs() < 5.0 * best.error,
        "{best:?} {dealt}"
    );
}

#[test]
fn every_decision_gets_legal_advice_with_reasons() {
    let (budget, mut legal) = (Budget::new().with_nodes(1), Vec::new());
    for (players, seed) in [(2, 1), (2, 2), (2, 3), (4, 4)] {
        let options = Options::default().with_players(players);
        let mut game = Sanguosha::start(&options, Seed::new(seed), &mut |_| {}).unwrap();
        while let Some(seat) = game.turn() {
            game.legal_actions(&mut legal);
            let view = game.view(seat);
            if legal.len() > 1 {
                let advice = advise(&view, &budget, Seed::new(seed)).unwrap();
                for choice in advice.choices() {
                    assert!(legal.contains(&choice.action));
                    assert_ne!(choice.reason(&view, Lang::En), choice.reason(&view, Lang::Zh));
                }
                let is_play = view.question() == Some(Question::Play);
                let first =
                    Some(advice.best().action).filter(|&best| is_play && best != Action::Pass);
                assert_eq!(advice.plan().first().copied(), first);
            }
            let waiting = advise(&game.view((seat + 1) % players), &budget, Seed::new(seed));
            assert_eq!(waiting, Err(AdviceError::OthersDecision(seat)));
            game.play(&Heuristic.best(&view, &legal), &mut |_| {}).unwrap();
        }
        assert_eq!(advise(&game.view(0), &budget, Seed::new(seed)), Err(AdviceError::Over));
    }
}

#[test]
fn even_a_short_search_beats_the_textbook() {
    let agent = |bot: Bot| move || bot.agent(Budget::new().with_nodes(20));
    let options = MatchOptions::default().with_games(60).with_seed(Seed::new(1)).with_threads(1);
    let (search, textbook) = (agent(Bot::Search), agent(Bot::Textbook));
    let report = run_match::<Sanguosha, _, _>(
        &Options::default(),
        search,
        textbook,
        &options,
        &Budget::new(),
        |_| {},
    );
    assert!(report.unwrap().ci95[0] > 0.5);
}
