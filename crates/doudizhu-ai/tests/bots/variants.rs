//! The bots in the variants.

use arena::{Game, MatchOptions, run_match};
use deck::{Budget, Seed};
use doudizhu_ai::Action::{Call, Double, Pass, Rob, Show};
use doudizhu_ai::{Action, Bot, DouDizhu, Options, View, hint};
use serde_json::{Value, json};

use crate::support::{agent, choice, start, watch};

const SKILLED: [Bot; 2] = [Bot::Heuristic, Bot::Search];
/// A hand that cannot lose, and two poor ones.
const LOPSIDED: [&str; 4] = ["XJQKKKKAAAA2222SB", "33445566789XJJQQ8", "33445566779XXJQ89", "789"];

fn options(json: Value) -> Options {
    serde_json::from_value(json).unwrap()
}

fn view_after(json: Value, actions: &[Action]) -> View {
    let mut game = start(&options(json), 1);
    actions.iter().for_each(|action| game.play(action, &mut |_| {}).unwrap());
    game.view(game.turn().unwrap())
}

fn variants() -> Vec<Options> {
    let list = json!([
        {"auction": "rob", "doubling": true, "show": true, "cap": 32},
        {"wild": "random", "shuffle": "stacked", "show": true},
        {"wild": "2", "auction": "rob", "rules": "botzone", "ban": ["bomb"]},
        {"players": 2, "show": true},
        {"players": 2, "wild": "random", "doubling": true, "shuffle": "stacked"},
    ]);
    serde_json::from_value(list).unwrap()
}

/// The random bot shows and doubles, which the others must cope with.
#[test]
fn every_bot_and_hint_is_legal_and_blind_in_every_variant() {
    let mut rng = Seed::new(1).generator();
    for (options, seed) in variants().iter().flat_map(|it| (0..2).map(move |seed| (it, seed))) {
        let bots =
            [[Bot::Search, Bot::Random, Bot::Greedy], [Bot::Random, Bot::Heuristic, Bot::Random]];
        let mut seated = agent(Bot::Heuristic);
        watch(options, seed, bots[seed as usize], |_, view, _| {
            let other = DouDizhu::sample(view, &mut rng).view(view.seat());
            assert_eq!(choice(&mut seated, view), choice(&mut agent(Bot::Heuristic), &other));
            let advice = hint(view, &Budget::new().with_nodes(12), Seed::new(1)).unwrap();
            assert!(view.legal_actions().contains(&advice.best()));
        });
    }
}

#[test]
fn a_winning_hand_raises_the_stake_and_a_poor_one_does_not() {
    let json =
        json!({"auction": "rob", "doubling": true, "show": true, "deal": LOPSIDED, "first": 0});
    let line = [Pass, Pass, Pass, Call, Pass, Pass, Double(4), Pass, Pass, Show];
    for bot in SKILLED {
        for (done, &expected) in line.iter().enumerate() {
            let view = view_after(json.clone(), &line[..done]);
            assert_eq!(choice(&mut agent(bot), &view), expected, "{bot} after {done}");
        }
        let robbed = view_after(json.clone(), &[Pass, Pass, Pass, Call, Rob, Pass]);
        assert_eq!(choice(&mut agent(bot), &robbed), Rob);
    }
}

#[test]
fn nothing_is_risked_for_points_that_the_cap_would_take() {
    let json = json!({"doubling": true, "show": true, "deal": LOPSIDED, "landlord": 0, "cap": 1});
    for (bot, passes) in SKILLED.into_iter().flat_map(|bot| [(bot, 3), (bot, 6)]) {
        assert_eq!(choice(&mut agent(bot), &view_after(json.clone(), &vec![Pass; passes])), Pass);
    }
}

#[test]
fn a_hint_gives_the_points_of_each_double() {
    let view = view_after(json!({"doubling": true, "deal": LOPSIDED, "landlord": 0}), &[]);
    let advice = hint(&view, &Budget::new().with_nodes(300), Seed::new(1)).unwrap();
    let points = Vec::from_iter(advice.choices().iter().map(|it| it.points.unwrap()));
    assert_eq!(advice.best(), Double(4));
    assert!(points[2] > 2.0 && (points[0] / points[2] - 4.0).abs() < 0.1, "{points:?}");
}

#[test]
fn peasants_do_better_against_a_landlord_who_shows() {
    let options = options(json!({"show": true, "landlord": 0}));
    let peasant_wins = |landlord: Action| {
        let wins = (0..600).filter(|&seed| {
            let (mut game, mut bot) = (start(&options, seed), agent(Bot::Heuristic));
            [Pass, Pass, Pass, landlord].iter().for_each(|it| game.play(it, &mut |_| {}).unwrap());
            let outcome = arena::play_out(&mut game, &mut bot, &mut Seed::new(1).generator());
            outcome.unwrap().is_winner(1)
        });
        wins.count()
    };
    let (hidden, shown) = (peasant_wins(Pass), peasant_wins(Show));
    assert!(shown > hidden, "{shown} against {hidden}");
}

#[test]
fn a_peasant_with_spare_cards_takes_the_win() {
    let deal = ["55556666777788889", "9XJQKA2SBXXJJQQKK", "99A"];
    let mut game = start(&options(json!({"players": 2, "first": 0, "deal": deal})), 1);
    [Call, Rob, Rob, Pass].iter().for_each(|action| game.play(action, &mut |_| {}).unwrap());
    for cards in ["5", "A", "", "XXXJJJQQQKKK", ""] {
        let view = game.view(game.turn().unwrap());
        game.play(&view.action_for(cards.parse().unwrap()).unwrap(), &mut |_| {}).unwrap();
    }
    // It holds 92SB, and may keep three.
    for bot in [Bot::Greedy, Bot::Heuristic, Bot::Search] {
        let mut game = game.clone();
        game.play(&choice(&mut agent(bot), &game.view(1)), &mut |_| {}).unwrap();
        assert!(game.outcome().unwrap().is_winner(1) && !game.hands()[1].is_empty());
    }
}

#[test]
fn the_heuristic_beats_greedy_with_wild_cards_and_with_two_players() {
    for json in [json!({"wild": "random", "landlord": 0}), json!({"players": 2, "landlord": 0})] {
        let (game, size) = (options(json), MatchOptions::default().with_games(400).with_threads(1));
        let (a, b) = (|| agent(Bot::Heuristic), || agent(Bot::Greedy));
        let report = run_match::<DouDizhu, _, _>(&game, a, b, &size, &Budget::new(), |_| {});
        assert!(report.unwrap().ci95[0] > 0.6, "{game:?}");
    }
}
