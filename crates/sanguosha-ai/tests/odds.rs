//! Every figure of `Odds` against what happens in the engine.

use arena::Game;
use deck::{Seed, below};
use sanguosha::{
    Ability, Action, CardKind, CardSet, Deck, Options, Phase, PlayerSetup, Position, Question,
    Sanguosha, Seat, Skill, View,
};
use sanguosha_ai::{Holding, Odds};

const TRIALS: u64 = 2_000;
const ME: Seat = Seat::new(0).unwrap();
const FOE: Seat = Seat::new(1).unwrap();

fn player(general: &str) -> PlayerSetup {
    let plain = PlayerSetup::default();
    if general.is_empty() { plain } else { plain.with_general(general) }
}

/// A duel in which the discards are lopsided, so that the odds are not those of a fresh deck.
fn duel(me: PlayerSetup, foe: PlayerSetup) -> Position {
    let discards = [["闪"; 9], ["桃"; 9], ["雷杀"; 9]].concat();
    Position::new([me, foe]).with_discards(discards)
}

fn legal(game: &Sanguosha) -> Vec<Action> {
    let mut legal = Vec::new();
    game.legal_actions(&mut legal);
    legal
}

fn play(game: &mut Sanguosha, action: Action) {
    game.play(&action, &mut |_| {}).unwrap();
}

/// Plays on to the next play or discard phase. Everybody responds and accepts whenever they can.
fn settle(mut game: Sanguosha) -> Sanguosha {
    loop {
        let legal = legal(&game);
        let first = |test: fn(&Action) -> bool| legal.iter().copied().find(test);
        let action = match game.table().question() {
            None | Some(Question::Play | Question::Discard { .. }) => return game,
            Some(Question::Respond(_)) => first(|it| {
                matches!(it, Action::Invoke { ability: Ability::Card(CardKind::EightTrigrams), .. })
            })
            .or(first(|it| matches!(it, Action::Use { .. })))
            .or(first(|it| *it != Action::Pass)),
            Some(Question::Nullify { .. } | Question::Rescue { .. }) => None,
            Some(_) => first(|it| *it != Action::Pass),
        };
        play(&mut game, action.unwrap_or(Action::Pass));
    }
}

/// The game after the first card of seat 0's hand has been used on seat 1.
fn attacked(position: &Position, mut game: Sanguosha) -> Sanguosha {
    let card = position.hand(0).unwrap()[0];
    play(&mut game, Action::Use { card, kind: card.kind(), target: Some(FOE) });
    game
}

fn lost_hp(game: &Sanguosha, seat: Seat) -> f64 {
    let player = game.table().player(seat);
    f64::from(player.max_hp() - player.hp())
}

#[track_caller]
fn assert_mean(expected: f64, samples: impl Iterator<Item = f64>) {
    let samples: Vec<f64> = samples.collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let error = samples.iter().map(|x| (x - mean).powi(2)).sum::<f64>().sqrt() / count;
    assert!((mean - expected).abs() <= 3.5 * error + 1e-9, "{expected} against {mean} ± {error}");
}

#[track_caller]
fn assert_simulated(expected: f64, position: &Position, measure: impl Fn(Sanguosha) -> f64) {
    assert_mean(expected, (0..TRIALS).map(|seed| measure(position.game(seed.into()).unwrap())));
}

#[test]
fn four_unknown_cards_hold_a_dodge_as_the_hypergeometric_says() {
    let me = player("").with_hand(["杀:♠7", "闪:♥2", "过河拆桥:♣3", "桃:♥8"]);
    let view = Position::new([me, player("").with_hand_size(4)]).view().unwrap();
    let none = (133.0 * 132.0 * 131.0 * 130.0) / (156.0 * 155.0 * 154.0 * 153.0);
    let dodges = CardKind::Dodge.cards();
    for holding in
        [Odds::new(&view).holding(FOE, dodges), Holding::among(view.unseen(), dodges, 4).unwrap()]
    {
        assert!((holding.at_least(1) - (1.0 - none)).abs() < 1e-12);
        assert!((holding.expected() - 4.0 * 23.0 / 156.0).abs() < 1e-12);
    }
    assert_eq!(Holding::among(view.unseen(), dodges, 157), None);
    assert_eq!(Holding::among(CardSet::ALL, dodges, 160).unwrap().distribution()[24], 1.0);
}

#[test]
fn a_slash_lands_as_often_as_in_the_engine() {
    let slasher = |general, card| player(general).with_hand([card]);
    let wearing = |general, armor| player(general).with_hand_size(5).with_equipment([armor]);
    for (me, foe) in [
        (slasher("", "杀:♠7"), player("").with_hand_size(4)),
        (slasher("", "杀:♠7"), player("赵云").with_hand_size(2)),
        (slasher("", "杀:♠7"), wearing("", "八卦阵")),
        (slasher("", "杀:♠7"), wearing("", "仁王盾")),
        (slasher("", "杀:♦6"), wearing("", "仁王盾")),
        (slasher("", "杀:♦6"), wearing("", "藤甲")),
        (slasher("", "火杀"), wearing("", "藤甲")),
        (slasher("", "杀:♦6").with_equipment(["朱雀羽扇"]), wearing("", "藤甲")),
        (slasher("", "杀:♠7").with_equipment(["青釭剑"]), wearing("", "八卦阵")),
        (slasher("马超", "杀:♠7"), wearing("", "八卦阵")),
        (slasher("吕布", "杀:♠7"), wearing("", "八卦阵")),
        (slasher("吕布", "杀:♠7"), player("甄姬").with_hand_size(3)),
        (slasher("吕布", "杀:♠7"), player("").with_hand(["闪"]).with_hand_size(5)),
    ] {
        let position = duel(me, foe);
        let (view, card) = (position.view().unwrap(), position.hand(0).unwrap()[0]);
        assert_simulated(Odds::new(&view).slash_lands(card, FOE), &position, |game| {
            lost_hp(&settle(attacked(&position, game)), FOE).min(1.0)
        });
    }
}

#[test]
fn a_duel_is_won_as_often_as_in_the_engine() {
    let duellist = |general| player(general).with_hand(["决斗:♦A", "杀:♠7", "杀:♣2"]);
    for (me, foe) in [
        (duellist(""), player("").with_hand_size(8)),
        (duellist("吕布"), player("关羽").with_hand_size(8).with_equipment(["赤兔"])),
        (duellist("关羽"), player("吕布").with_hand_size(4)),
        (duellist(""), player("赵云").with_hand_size(6)),
        (duellist(""), player("").with_hand_size(4).with_equipment(["丈八蛇矛"])),
    ] {
        let position = duel(me, foe);
        let (view, card) = (position.view().unwrap(), position.hand(0).unwrap()[0]);
        assert_simulated(Odds::new(&view).duel_won(card, FOE), &position, |game| {
            lost_hp(&settle(attacked(&position, game)), FOE)
        });
    }
}

fn gain(position: &Position, ability: impl Into<Ability>, target: Seat) -> f64 {
    let view = position.clone().with_phase(Phase::Play).view().unwrap();
    Odds::new(&view).trigger(ability.into(), target).unwrap().gain
}

#[test]
fn the_judgements_of_an_attack_gain_what_they_do_in_the_engine() {
    let slasher = |general| player(general).with_hand(["杀:♠7"]);
    let hurt = |position: &Position, game, seat| lost_hp(&settle(attacked(position, game)), seat);

    let armored = duel(slasher(""), player("").with_equipment(["八卦阵"]));
    let dodges = gain(&armored, CardKind::EightTrigrams, FOE);
    assert_simulated(dodges, &armored, |game| 1.0 - hurt(&armored, game, FOE));

    let stubborn = duel(slasher(""), player("夏侯惇"));
    assert_simulated(gain(&stubborn, Skill::GANGLIE, ME), &stubborn, |game| {
        hurt(&stubborn, game, ME)
    });

    let cavalry = duel(slasher("马超"), player("").with_hand_size(6));
    assert_simulated(gain(&cavalry, Skill::TIEQI, FOE), &cavalry, |game| {
        let has_dodge = !(game.view(1).hand() & CardKind::Dodge.cards()).is_empty();
        f64::from(has_dodge) * hurt(&cavalry, game, FOE)
    });
}

#[test]
fn the_start_of_a_turn_gains_what_it_does_in_the_engine() {
    let starting = |me| duel(me, player("")).with_phase(Phase::Start);
    let judging = |trick| starting(player("").with_hp(4).with_delayed([trick]));
    let hand_size = |game: Sanguosha| settle(game).table().player(ME).hand_size() as f64;

    for pile in [vec![], vec!["杀:♠7"]] {
        let goddess = starting(player("甄姬")).with_pile(pile);
        assert_simulated(gain(&goddess, Skill::LUOSHEN, ME), &goddess, |game| {
            hand_size(game) - 2.0
        });
    }
    let starved = judging("兵粮寸断");
    assert_simulated(gain(&starved, CardKind::SupplyShortage, ME), &starved, |game| {
        2.0 - hand_size(game)
    });

    let content = judging("乐不思蜀");
    assert_simulated(gain(&content, CardKind::Indulgence, ME), &content, |game| {
        f64::from(settle(game).turn() != Some(0))
    });
    let stormy = judging("闪电");
    assert_simulated(gain(&stormy, CardKind::Lightning, ME), &stormy, |game| {
        lost_hp(&settle(game), ME)
    });

    let saint = starting(player("关羽").with_hand(["铁索连环"]));
    assert_simulated(gain(&saint, Skill::WUSHENG, ME), &saint, |game| {
        let game = settle(game);
        let can_slash =
            legal(&game).iter().any(|it| matches!(it, Action::Use { kind, .. } if kind.is_slash()));
        f64::from(can_slash && (game.view(0).hand() & CardSet::SLASHES).is_empty())
    });
}

#[test]
fn a_refusal_is_soft_evidence() {
    let position = duel(player("").with_hand(["杀:♠7"]), player("").with_hand_size(6));
    let rng = &mut Seed::new(1).generator();
    let refusals = (0..2 * TRIALS).filter_map(|seed| {
        let mut game = attacked(&position, position.game(seed.into()).unwrap());
        let dodges = (game.view(1).hand() & CardKind::Dodge.cards()).len();
        (dodges == 0 || below(rng, 100) < 15).then(|| {
            play(&mut game, Action::Pass);
            (game.view(0), dodges as f64)
        })
    });
    let refusals: Vec<(View, f64)> = refusals.collect();
    let dodges = |odds: Odds| odds.holding(FOE, CardKind::Dodge.cards()).expected();
    let odds = Odds::new(&refusals[0].0);
    assert_mean(dodges(odds), refusals.iter().map(|refusal| refusal.1));
    assert!(0.0 < dodges(odds) && dodges(odds) < dodges(odds.with_bluff(1.0)) / 3.0);
}

#[test]
fn the_count_follows_known_cards_and_reshuffles() {
    let options = Options::default().with_players(8).with_deck(Deck::Standard);
    let (rng, mut compared) = (&mut Seed::new(2).generator(), 0);
    for seed in 0..60 {
        let mut game = Sanguosha::start(&options, seed.into(), &mut |_| {}).unwrap();
        while let Some(seat) = game.turn() {
            let view = game.view(seat);
            let (foe, odds) = (view.next_after(view.seat()), Odds::new(&view).with_bluff(1.0));
            let reds = |game: &Sanguosha| (game.view(foe.index()).hand() & CardSet::RED).len();
            let has_old_cards = !(view.unseen() - view.reshuffled()).is_empty();
            if has_old_cards && below(rng, 20) == 0 {
                let holding = odds.holding(foe, CardSet::RED);
                assert!(holding.distribution()[reds(&game)] > 0.0, "the truth was ruled out");
                if compared < 12 && below(rng, 10) == 0 {
                    let samples = (0..1_500).map(|_| reds(&Sanguosha::sample(&view, rng)) as f64);
                    assert_mean(holding.expected(), samples);
                    compared += 1;
                }
            }
            let legal = legal(&game);
            play(&mut game, legal[below(rng, legal.len())]);
        }
    }
    assert_eq!(compared, 12);
}
