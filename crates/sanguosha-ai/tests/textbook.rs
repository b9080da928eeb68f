//! The textbook model, figure by figure, and its bot.

use arena::{Agent, Game};
use sanguosha::{Action, CardKind, Options, PlayerSetup, Position, Sanguosha};
use sanguosha_ai::{Textbook, TextbookBot};

fn duel(hp: i32, hand: &[&str], enemy_hp: i32) -> Position {
    let me = PlayerSetup::default().with_hp(hp).with_hand(hand);
    Position::new([me, PlayerSetup::default().with_hp(enemy_hp).with_hand_size(4)]).with_viewer(0)
}

fn value(position: &Position, kind: CardKind) -> f64 {
    Textbook::new(&position.view().unwrap()).value(kind)
}

fn plan(position: &Position) -> Vec<CardKind> {
    let (game, mut legal) = (position.game(1.into()).unwrap(), Vec::new());
    game.legal_actions(&mut legal);
    let plan = Textbook::new(&game.view(0)).plan(&legal);
    plan.iter().map(|action| action.card().unwrap().kind()).collect()
}

#[track_caller]
fn assert_near(value: f64, expected: f64) {
    assert!((value - expected).abs() < 1e-9, "{value} is not {expected}");
}

#[test]
fn gives_the_worked_example() {
    let position = duel(3, &["杀:♠7", "闪:♥2", "过河拆桥:♣3", "桃:♥8"], 2);
    for (card, expected) in position.hand(0).unwrap().iter().zip([3.58, 1.5, 2.8, 2.0]) {
        assert_near(value(&position, card.kind()), expected);
    }
    assert_eq!(plan(&position), [CardKind::Dismantle, CardKind::Slash]);
    assert_near(Textbook::new(&position.view().unwrap()).wusheng_value(), 1.6);
}

#[test]
fn gives_every_row_of_the_table() {
    let mut guessed = duel(4, &["杀", "火杀", "雷杀"], 4);
    guessed.players[1].hand = vec!["闪".into(), "杀".into(), "酒".into()];
    for (position, kind, expected) in [
        (duel(4, &[], 4), CardKind::Slash, 2.0 * 0.895),
        (duel(4, &[], 1), CardKind::FireSlash, 7.0 * 0.895),
        (duel(4, &[], 1).with_distance(2), CardKind::Slash, 0.1),
        (guessed.clone(), CardKind::Slash, 2.0 * (1.0 - 0.7 * 23.0 / 157.0)),
        (duel(2, &[], 4), CardKind::Dodge, 4.5),
        (duel(1, &[], 4), CardKind::Dodge, 8.5),
        (duel(4, &[], 4), CardKind::Peach, 0.5),
        (duel(2, &[], 4), CardKind::Peach, 4.0),
        (duel(1, &[], 4), CardKind::Peach, 10.0),
        (duel(4, &["杀"], 4), CardKind::Duel, 1.0),
        (duel(4, &["杀", "杀"], 4), CardKind::Duel, 5.5),
        (guessed, CardKind::Duel, 6.5 - 3.0 * 43.0 / 157.0),
        (duel(4, &[], 4), CardKind::Snatch, 3.5),
        (duel(4, &[], 4).with_distance(2), CardKind::Snatch, 0.2),
        (duel(4, &["闪"; 2], 4), CardKind::ExNihilo, 4.0),
        (duel(4, &["闪"; 4], 4), CardKind::ExNihilo, 2.5),
        (duel(4, &["闪"; 5], 4), CardKind::ExNihilo, 1.5),
        (duel(4, &[], 4), CardKind::Crossbow, 1.0),
    ] {
        assert_near(value(&position, kind), expected);
    }
}

#[test]
fn plans_only_legal_plays() {
    assert_eq!(plan(&duel(4, &["闪", "桃", "无懈可击"], 4)), []);
    assert_eq!(plan(&duel(4, &["杀", "顺手牵羊"], 4).with_distance(2)), []);
    assert_eq!(plan(&duel(4, &["杀", "过河拆桥"], 4).with_distance(2)), [CardKind::Dismantle]);
    assert_eq!(plan(&duel(1, &["杀", "过河拆桥", "桃"], 4)), [CardKind::Peach]);
}

#[test]
fn the_bot_plays_out_its_plan_defends_itself_and_discards_its_lowest() {
    let mut position = duel(2, &["杀", "过河拆桥", "闪", "闪", "无懈可击"], 4);
    position.players[1] = PlayerSetup::default().with_hand(["闪", "闪"]);
    let (mut game, mut legal) = (position.game(1.into()).unwrap(), Vec::new());
    let (mut bots, rng) =
        ([TextbookBot::default(), TextbookBot::default()], &mut deck::Seed::new(1).generator());
    let mut cards = Vec::new();
    while cards.len() < 4 {
        let seat = game.turn().unwrap();
        game.legal_actions(&mut legal);
        let action: Action = bots[seat].choose(&game.view(seat), &legal, rng);
        game.play(&action, &mut |_| {}).unwrap();
        cards.extend(action.card().map(|card| (seat, card.kind())));
    }
    let expected = [
        (0, CardKind::Dismantle),
        (0, CardKind::Slash),
        (1, CardKind::Dodge),
        (0, CardKind::Nullification),
    ];
    assert_eq!(cards, expected);
}

#[test]
fn the_bot_plays_legally_at_every_table() {
    for players in 2..=10 {
        for seed in 0..10 {
            let mut bots = vec![TextbookBot::default(); players];
            arena::play::<Sanguosha>(
                &Options::default().with_players(players),
                seed.into(),
                &mut bots,
            )
            .unwrap();
        }
    }
}
