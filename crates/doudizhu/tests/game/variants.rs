//! Robbing, doubling, showing, wild cards, two players, and stacked and given deals.

use std::collections::HashSet;

use arena::{Game, Record, check_game};
use deck::{Lang, Localize, Seed};
use doudizhu::Action::{Call, Double, Pass, Rob, Show};
use doudizhu::{Action, Auction, DouDizhu, Event, GameError, Options, Phase, Shuffle, View};
use doudizhu_split::{BombClass, Hand, Kind, Notation, Play, Rank, RuleSet};
use serde_json::{Value, json};

use crate::support::{cards, play, start, watch};

const DEAL: [&str; 4] = ["3333456789XJQKA2B", "444555666777888JQ", "999XXXJJQQKKKAAA2", "22S"];

fn options(json: Value) -> Options {
    serde_json::from_value(json).unwrap()
}

/// Each switch alone, and some together.
fn variants() -> Vec<Options> {
    let list = json!([
        {"auction": "rob"},
        {"doubling": true, "cap": 8},
        {"show": true},
        {"shuffle": "stacked"},
        {"deal": DEAL, "first": 1},
        {"wild": "random"},
        {"wild": "2", "landlord": 1, "rules": "douzero", "ban": ["pair"]},
        {"players": 2},
        {"players": 2, "landlord": 1, "show": true, "doubling": true, "rules": "openspiel"},
        {"players": 2, "wild": "random", "shuffle": "stacked", "rules": "botzone"},
        {"auction": "rob", "doubling": true, "show": true, "wild": "random", "cap": 64},
    ]);
    serde_json::from_value(list).unwrap()
}

fn after(options: &Options, actions: &[Action]) -> DouDizhu {
    let mut game = start(options, 1);
    actions.iter().for_each(|action| game.play(action, &mut |_| {}).unwrap());
    game
}

/// No card is in two places, the counts are true, and the game reads back from its JSON.
fn is_sound(game: &DouDizhu) -> Result<(), String> {
    let view = game.view(0);
    let mut piles = game.hands().into_iter().chain(view.played());
    let all = piles.try_fold(Hand::EMPTY, Hand::try_add).map_err(|error| error.to_string())?;
    let is_dealt = view.phase() != Phase::Showing || view.landlord().is_some();
    let expected = 17 * view.seats() * usize::from(is_dealt) + view.bottom().map_or(0, Hand::len);
    let is_counted = all.len() == expected && game.hands().map(Hand::len) == view.cards_left();
    let read =
        serde_json::from_value::<DouDizhu>(json!(game)).map_err(|error| error.to_string())?;
    let is_sound = is_counted && view.pack().contains(all) && read == *game;
    is_sound.then_some(()).ok_or(format!("{game:?} is unsound"))
}

#[test]
fn every_variant_keeps_the_promises_of_a_game() {
    for options in variants().iter().chain([&Options::default()]) {
        let checked = check_game::<DouDizhu>(options, Seed::new(2), 12, is_sound);
        assert_eq!(checked, Ok(()), "{options:?}");
    }
}

#[test]
fn a_variant_does_not_change_the_deal_of_a_seed() {
    let online = json!({"auction": "rob", "doubling": true, "wild": "random", "cap": 4});
    for seed in 0..20 {
        let [plain, other] = [json!({}), online.clone()].map(|json| start(&options(json), seed));
        assert_eq!((plain.hands(), plain.turn()), (other.hands(), other.turn()));
    }
    assert_eq!(json!(Options::default()), json!({"rules": "classic", "ban": [], "landlord": null}));
}

#[test]
fn the_last_to_call_or_rob_is_the_landlord() {
    let cases: [(usize, &[Action], usize, i32, usize); 11] = [
        (3, &[Call, Pass, Pass], 0, 1, 0),
        (3, &[Pass, Pass, Call], 2, 1, 0),
        (3, &[Call, Rob, Pass, Pass], 1, 2, 0),
        (3, &[Pass, Call, Rob, Rob], 1, 4, 0),
        (3, &[Call, Rob, Rob, Rob], 0, 8, 0),
        (3, &[Call, Pass, Rob, Pass], 2, 2, 0),
        (2, &[Call, Pass], 0, 1, 1),
        (2, &[Pass, Call, Pass], 1, 1, 1),
        (2, &[Call, Rob, Pass], 1, 2, 2),
        (2, &[Call, Rob, Rob, Rob], 1, 8, 4),
        (2, &[Pass, Call, Rob, Rob, Rob], 0, 8, 4),
    ];
    for (players, actions, landlord, stake, spare) in cases {
        let options = options(json!({"auction": "rob", "first": 0, "players": players}));
        let view = after(&options, actions).view(0);
        assert_eq!((view.landlord(), view.turn()), (Some(landlord), Some(landlord)), "{actions:?}");
        assert_eq!((view.stake(), view.spare().iter().sum()), (stake, spare), "{actions:?}");
        assert!(view.bids().map(|(_, action)| action).eq(actions.iter().copied()));
    }
}

#[test]
fn a_call_comes_before_a_rob_and_neither_is_a_bid() {
    let mut game = start(&Options::default().with_auction(Auction::Rob), 1);
    for (refused, asked) in [(Rob, Call), (Call, Rob), (Action::Bid(1), Rob)] {
        assert_eq!(game.play(&refused, &mut |_| {}), Err(GameError::Asked(asked)));
        game.play(&asked, &mut |_| {}).unwrap();
    }
}

#[test]
fn if_all_decline_the_first_to_show_is_the_landlord_or_else_there_is_a_new_deal() {
    let options = options(json!({"auction": "rob", "show": true, "first": 1}));
    let view = after(&options, &[Pass, Show, Show, Pass, Pass, Pass]).view(1);
    // The landlord has shown already, and only the largest factor counts.
    assert_eq!((view.landlord(), view.phase(), view.stake()), (Some(2), Phase::Playing, 5));

    let [dealt, again] = [3, 6].map(|passes| after(&options, &vec![Pass; passes]));
    assert!(again.hands() != dealt.hands());
    assert_eq!((again.view(0).phase(), again.turn()), (Phase::Bidding, Some(2)));
}

#[test]
fn a_shown_hand_is_in_every_view_and_every_sampled_world() {
    let options = options(json!({"show": true, "landlord": 0}));
    assert_eq!(after(&options, &[Pass]).view(1).hand(), Hand::EMPTY);
    let mut game = after(&options, &[Pass, Show, Pass, Show]);
    let lead = game.view(0).legal_actions()[0];
    game.play(&lead, &mut |_| {}).unwrap();
    let ([landlord, peasant, _], view) = (game.hands(), game.view(2));
    assert_eq!(
        [0, 1, 2].map(|seat| game.view(0).open_hand(seat)),
        [Some(landlord), Some(peasant), None]
    );
    assert_eq!((view.shows(), view.stake()), ([2, 5, 1], 5));
    assert_eq!(DouDizhu::sample(&view, &mut Seed::new(1).generator()).hands(), game.hands());
}

#[test]
fn nobody_sees_a_double_until_all_have_chosen() {
    let options = options(json!({"doubling": true, "landlord": 0}));
    let [quiet, bold] = [Pass, Double(4)].map(|choice| after(&options, &[choice, choice]));
    assert_eq!(quiet.view(2), bold.view(2));
    assert_eq!(bold.view(1).doubling(), [1, 4, 1]);
    let mut events = 0;
    start(&options, 1).play(&Double(2), &mut |_| events += 1).unwrap();
    assert_eq!(events, 0);
    assert_eq!(after(&options, &[Double(4), Pass, Double(2)]).view(1).doubling(), [4, 1, 2]);
    assert!(bold.clone().play(&Double(3), &mut |_| {}).is_err());
}

#[test]
fn each_peasant_has_an_account_up_to_the_cap() {
    let mut actions = vec![Call, Rob, Pass, Rob, Double(2), Double(4), Pass];
    actions.extend([play("B"), Pass, Pass, play("2"), Pass, Pass, play("456789XJQKA"), Pass, Pass]);
    actions.extend([play("22"), Pass, Pass, play("3333"), Pass, Pass, play("S")]);
    // Two robs, a bomb and a spring.
    let score = |cap: Value| {
        let json =
            json!({"auction": "rob", "doubling": true, "first": 0, "deal": DEAL, "cap": cap});
        after(&options(json), &actions).view(0).score().unwrap()
    };
    let (free, capped) = (score(Value::Null), score(json!(64)));
    assert_eq!((free.stake(), free.points(), free.capped_at()), (16, [160, -128, -32], None));
    assert_eq!((capped.points(), capped.capped_at()), ([96, -64, -32], Some(64)));
    let factors = json!({"bid": 1, "show": 1, "rob": 4, "bombs": 2, "spring": 2});
    assert_eq!((&json!(free)["factors"], &json!(free)["doubling"]), (&factors, &json!([2, 4, 1])));
}

#[test]
fn the_points_of_every_variant_follow_from_the_events() {
    for (options, seed) in variants().iter().flat_map(|it| (0..60).map(move |seed| (it, seed))) {
        let (game, events) = watch(options, seed, |_, _, _| {});
        let (mut stake, mut shown, mut doubles, mut plays) = (1, 1, [1; 3], [0; 3]);
        let (mut landlord, mut claims, mut last) = (0, 1, (0, 0));
        for event in events {
            match event {
                Event::Robbed { robbed: true, .. } => (stake, claims) = (2 * stake, claims + 1),
                Event::Showed { factor, .. } => shown = shown.max(i32::from(factor)),
                Event::Doubled { seat, factor, .. } => doubles[seat] = i32::from(factor),
                Event::Landlord { seat, bid, .. } => {
                    (landlord, stake) = (seat, stake * i32::from(bid))
                }
                Event::Played { seat, play, left, .. } => {
                    let spare =
                        |seat| if options.players() == 2 && seat != landlord { claims } else { 0 };
                    assert!(plays == [0; 3] || last.1 > spare(last.0), "play went on after a win");
                    (plays[seat], last) = (plays[seat] + 1, (seat, left));
                    stake *= match play.bomb() {
                        None => 1,
                        Some(class) if class == BombClass::Soft || options.wild().is_none() => 2,
                        Some(_) => 4,
                    };
                }
                _ => {}
            }
        }
        let won = last.0 == landlord;
        assert!(last.1 <= if won || options.players() == 3 { 0 } else { claims });
        let spring =
            if won { plays.iter().sum::<i32>() == plays[landlord] } else { plays[landlord] == 1 };
        let (outcome, mut total) = (game.outcome().unwrap(), 0);
        for peasant in (0..options.players()).filter(|&seat| seat != landlord) {
            let account =
                (stake * shown * doubles[landlord] * doubles[peasant]) << u8::from(spring);
            let paid =
                account.min(options.cap().unwrap_or(1 << 30) as i32) * if won { 1 } else { -1 };
            assert_eq!(outcome.points(peasant), -paid, "{options:?} {seed}");
            total += paid;
        }
        assert_eq!(outcome.points(landlord), total);
    }
}

#[test]
fn two_players_have_no_threes_or_fours_and_one_pass_ends_a_trick() {
    let mut game = start(&options(json!({"players": 2, "landlord": 0})), 3);
    assert_eq!((game.seats(), game.view(1).unseen().len()), (2, 20 + 9));
    assert_eq!(game.view(1).unseen().lowest(), Some(Rank::Five));
    for _ in 0..2 {
        game.play(&game.view(game.turn().unwrap()).legal_actions()[0], &mut |_| {}).unwrap();
    }
    assert_eq!((game.turn(), game.view(0).to_beat()), (Some(0), None));
    assert_eq!(json!(game.view(0))["cards_left"], json!([19, 17]));
}

#[test]
fn the_hints_are_legal_and_distinct_and_a_win_comes_first() {
    for (options, seed) in variants().iter().flat_map(|it| (0..10).map(move |seed| (it, seed))) {
        watch(options, seed, |_, view, _| {
            let legal = Vec::from_iter(view.legal_actions().into_iter().filter_map(Action::play));
            let (hints, spare) = (view.hints(), view.spare()[view.seat()]);
            let wins = |play: &Play| view.hand().len() <= play.cards().len() + spare;
            let distinct = HashSet::<Hand>::from_iter(hints.iter().map(|play| play.cards()));
            assert!(hints.iter().all(|play| legal.contains(play)) && distinct.len() == hints.len());
            assert_eq!(hints.first().map(wins), legal.iter().map(wins).max(), "{view:?}");
        });
    }
}

#[test]
fn the_wild_rank_is_drawn_evenly_once_the_landlord_is_settled() {
    for (players, ranks) in [(3, 13), (2, 11)] {
        let options = options(json!({"wild": "random", "auction": "rob", "players": players}));
        let mut counts = [0; 13];
        for seed in 0..100 * ranks {
            let mut game = start(&options, seed);
            game.play(&Call, &mut |_| {}).unwrap();
            while game.view(0).landlord().is_none() {
                assert_eq!(game.view(0).wild(), None);
                game.play(&Pass, &mut |_| {}).unwrap();
            }
            counts[game.view(0).wild().unwrap().rank().index()] += 1;
        }
        let (absent, present) = counts.split_at(13 - ranks as usize);
        assert!(absent.iter().all(|&n| n == 0) && present.iter().all(|n| (65..135).contains(n)));
    }
}

#[test]
fn a_wild_play_is_declared_and_only_a_true_reading_is_taken() {
    let mut game = start(&options(json!({"wild": "2", "landlord": 0, "deal": DEAL})), 1);
    let readings = game.view(0).readings(cards("3332")).unwrap();
    assert_eq!(
        Vec::from_iter(readings.iter().map(|play| play.name(Lang::En))),
        ["soft bomb", "trio with single"]
    );
    assert_eq!(game.view(0).readings(cards("56782")).unwrap().len(), 2);

    let mut plain = start(&options(json!({"landlord": 0, "deal": DEAL})), 1);
    let mut other = start(&options(json!({"wild": "A", "landlord": 0, "deal": DEAL})), 1);
    let bomb = Action::Play(readings[0]);
    assert_eq!(plain.play(&bomb, &mut |_| {}), Err(GameError::NoSuchReading));
    assert_eq!(other.play(&bomb, &mut |_| {}), Err(GameError::NoSuchReading));
    game.play(&bomb, &mut |_| {}).unwrap();
    assert_eq!(json!(bomb)["play"]["as"], "3333");
    assert_eq!((game.view(1).stake(), game.view(1).played()[0]), (2, cards("3332")));
}

#[test]
fn a_stacked_pack_is_the_last_game_cut_once_and_has_more_bombs() {
    let stacked = Options::default().with_shuffle(Shuffle::Stacked).with_landlord(0);
    let (last, events) = watch(&stacked, 1, |_, _, _| {});
    let played = |event: &Event| {
        if let Event::Played { play, .. } = event { play.cards() } else { Hand::EMPTY }
    };
    let mut stack =
        Vec::from_iter(events.iter().map(played).chain(last.hands()).flat_map(Hand::cards));
    let next = start(&stacked.clone().after(&last), 2).hands();
    let is_dealt = |_: &usize| {
        stack.rotate_left(1);
        let block = |cards: &[Rank]| Hand::from_cards(cards.iter().copied()).unwrap();
        [block(&stack[17..34]), block(&stack[34..51])] == next[1..]
    };
    assert_eq!((0..54).filter(is_dealt).count().min(1), 1);

    let bombs = |options: &Options| {
        let hands = (0..300).flat_map(|seed| start(options, seed).hands());
        hands.flat_map(|hand| Rank::ALL.map(|rank| hand.count(rank))).filter(|&n| n == 4).count()
    };
    assert!(bombs(&stacked) > 3 * bombs(&Options::default().with_landlord(0)));
}

#[test]
fn the_first_call_moves_on_by_a_seat_each_game() {
    let options = options(json!({"auction": "rob", "first": 2}));
    let next = options.clone().after(&after(&options, &[Call]));
    assert_eq!(start(&next, 9).turn(), Some(0));
    assert_eq!(Options::default().after(&start(&Options::default(), 1)), Options::default());
}

#[test]
fn a_given_deal_is_dealt_whatever_the_seed() {
    for seed in 0..3 {
        let game = start(&Options::default().with_deal(DEAL.map(cards)).with_landlord(2), seed);
        assert_eq!(
            (&game.hands()[..2], game.view(0).bottom()),
            (&DEAL.map(cards)[..2], Some(cards(DEAL[3])))
        );
    }
}

#[test]
fn options_that_do_not_go_together_are_refused_with_the_reason() {
    let for_two = [DEAL[0], DEAL[2], DEAL[3]];
    for (json, option, reason) in [
        (json!({"players": 4}), "players", "2 or 3 players"),
        (json!({"players": 2, "landlord": 2}), "landlord", "no seat 2"),
        (json!({"first": 3}), "first", "no seat 3"),
        (json!({"players": 2, "auction": "bids"}), "auction", "call and rob"),
        (json!({"landlord": 0, "auction": "rob"}), "landlord", "skips the auction"),
        (json!({"players": 2, "wild": "4"}), "wild", "no threes or fours"),
        (json!({"cap": 0}), "cap", "at least 1"),
        (json!({"stack": "34"}), "stack", "only for a stacked"),
        (json!({"stack": "34", "shuffle": "stacked"}), "stack", "whole pack of 54"),
        (json!({"deal": DEAL, "shuffle": "stacked"}), "deal", "cannot also be stacked"),
        (json!({"deal": DEAL, "players": 2}), "deal", "has 3 parts"),
        (json!({"deal": for_two, "players": 2}), "deal", "no threes or fours"),
        (json!({"deal": [DEAL[0], DEAL[1], "99", DEAL[3]]}), "deal", "seat 2 has 2 cards"),
        (json!({"deal": [DEAL[0], DEAL[1], DEAL[2], "22"]}), "deal", "bottom has 2"),
        (json!({"deal": [DEAL[0], DEAL[1], DEAL[2], "223"]}), "deal", "fifth 3"),
    ] {
        let Err(GameError::Options(error)) = options(json.clone()).check() else {
            panic!("{json}")
        };
        assert!(error.option() == option && error.to_string().contains(reason), "{json}: {error}");
        assert!(!error.localized(Lang::Zh).is_ascii());
    }
}

#[test]
fn a_saved_game_goes_on_as_it_would_have_and_a_false_one_is_refused() {
    let options = Options::default().with_rule_set(RuleSet::Rlcard).with_ban(Kind::Plane);
    let mut game = after(&options, &[Pass; 5]);
    let mut read: DouDizhu = serde_json::from_value(json!(game)).unwrap();
    for game in [&mut game, &mut read] {
        game.play(&Pass, &mut |_| {}).unwrap();
    }
    assert_eq!(read, game);

    for (field, value, reason) in [
        ("format", json!(2), "format 2"),
        ("deal", json!([DEAL[0], DEAL[0], DEAL[2], DEAL[3]]), "fifth 3"),
        ("actions", json!(["call"]), "action 1"),
        ("first", json!(3), "must be a seat"),
        ("deals", json!(4_000_000_000_u32), "at most"),
        ("wild", json!("7"), "does not fit"),
    ] {
        let mut saved = json!(game);
        saved[field] = value;
        let error = serde_json::from_value::<DouDizhu>(saved).unwrap_err().to_string();
        assert!(error.contains(reason), "{field}: {error}");
    }
}

#[test]
fn the_view_of_a_variant_reads_back_at_its_turn() {
    for options in variants().iter().filter(|options| !options.has_classic_moves()) {
        for seed in 0..6 {
            watch(options, seed, |game, view, _| {
                assert_eq!(View::read_at_turn(json!(view)).unwrap(), *view);
                let mut spoilt = json!(game.view(view.seat()));
                spoilt["hand"] = json!("3333444455556666777788");
                assert!(View::read_at_turn(spoilt).is_err());
            });
        }
    }
}

/// The samples pin the formats, the draws of the variants and the wording of their events.
#[test]
fn stored_games_of_the_variants_open() {
    let record = Record::<DouDizhu>::from_text(include_str!("../data/online.jsonl")).unwrap();
    let tell = |lang, event: &Event| event.text(lang, Notation::Standard, &["You", "East", "West"]);
    let told = |lang| record.events().iter().map(move |event| tell(lang, event) + "\n");
    assert_eq!(
        String::from_iter(told(Lang::En).chain(told(Lang::Zh))),
        include_str!("../data/online.txt")
    );

    let saved: DouDizhu = serde_json::from_str(include_str!("../data/online.json")).unwrap();
    assert_eq!(saved, *record.game());
}
