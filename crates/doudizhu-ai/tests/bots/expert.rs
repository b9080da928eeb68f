//! The expert, the objectives, and bidding for points.

use arena::{Game, MatchOptions, run_match};
use deck::{Budget, Seed};
use doudizhu_ai::{Action, Bot, DouDizhu, Objective, Options, Strategy, View, WildRank, hint_for};
use doudizhu_split::Rules;

use crate::support::{account, agent, cards, choice, play, start};

fn for_points(bot: Bot) -> Strategy {
    Strategy::new(bot, Objective::Points)
}

/// The landlord is sure to win with 3333 and the rocket, and can play both as bombs.
fn sure_win() -> View {
    account("3333SB", "", "456789XJQKA - - 222 - -").unwrap()
}

#[test]
fn only_bots_that_know_the_stake_are_named_for_points() {
    for &bot in Bot::ALL {
        assert_eq!(for_points(bot).to_string().parse(), Ok(for_points(bot)));
    }
    assert_eq!(" Search-Points".parse(), Ok(for_points(Bot::Search)));
    assert!("greedy-points".parse::<Strategy>().is_err());
}

#[test]
fn playing_for_points_doubles_the_wins_and_not_the_losses() {
    let net_bombs = |strategy: Strategy| -> i32 {
        let mut bots = [strategy, Bot::Heuristic.into(), Bot::Heuristic.into()]
            .map(|bot| bot.agent(Budget::new()));
        let bombs = |seed| {
            let mut game = start(&Options::default().with_landlord(0), seed);
            while let Some(seat) = game.turn() {
                game.play(&choice(&mut bots[seat], &game.view(seat)), &mut |_| {}).unwrap();
            }
            let score = game.view(0).score().unwrap();
            i32::from(score.bombs()) * score.points()[0].signum()
        };
        (0..500).map(bombs).sum()
    };
    assert!(net_bombs(for_points(Bot::Expert)) > net_bombs(Bot::Expert.into()) + 15);
}

#[test]
fn a_hint_for_points_counts_the_bombs_and_the_spring() {
    let budget = Budget::new().with_nodes(200);
    let hint = hint_for(&sure_win(), Objective::Points, &budget, Seed::new(1)).unwrap();
    assert_eq!((hint.best(), hint.choices()[0].points), (play("SB"), Some(16.0)));
}

#[test]
fn a_good_hand_bids_three_where_a_threshold_bids_less() {
    let view = View::from_bids(Rules::default(), cards("34567899JJQKAA22B"), &[]).unwrap();
    assert_eq!(choice(&mut agent(Bot::Expert), &view), Action::Bid(3));
    let hint = hint_for(&view, Objective::Points, &Budget::new().with_nodes(300), Seed::new(1));
    let hint = hint.unwrap();
    assert_eq!((hint.best(), hint.choices().len()), (Action::Bid(3), 4));
    assert!(hint.choices().is_sorted_by(|a, b| a.points >= b.points));
}

#[test]
fn the_expert_plays_every_variant_for_either_objective() {
    let classic = Options::default;
    let variants = [
        classic().with_players(2),
        classic().with_wild(WildRank::Random),
        classic().with_doubling(true).with_show(true).with_cap(4),
    ];
    for options in variants {
        let budget = Budget::new().with_nodes(40);
        let a = || for_points(Bot::Expert).agent(Budget::new());
        let b = || for_points(Bot::Search).agent(budget.clone());
        let schedule = MatchOptions::default().with_games(6).with_threads(1);
        let report = run_match::<DouDizhu, _, _>(&options, a, b, &schedule, &Budget::new(), |_| {});
        assert_eq!(report.unwrap().games, 6);
    }
}
