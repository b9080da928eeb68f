//! Bidding, play and scoring.

use arena::{Game, Record, check_game};
use deck::{Card, Lang, Seed};
use doudizhu::{Action, DouDizhu, Event, GameError, Options, Phase, SEATS, Suits};
use doudizhu_split::{Hand, Kind, Notation, RuleSet};

use crate::support::{cards, play, start, watch};

/// The hands and the played cards come from one deck, and after the bidding are all of it.
fn counts_the_cards(game: &DouDizhu) -> Result<(), String> {
    let view = game.view(0);
    let mut piles = game.hands().into_iter().chain(view.played());
    let all = piles.try_fold(Hand::EMPTY, Hand::try_add).map_err(|error| error.to_string())?;
    let expected = if view.phase() == Phase::Bidding { 51 } else { 54 };
    let is_sound = all.len() == expected && game.hands().map(Hand::len) == view.cards_left();
    is_sound.then_some(()).ok_or(format!("cards are lost in {game:?}"))
}

#[test]
fn keeps_the_promises_of_a_game() {
    for &set in RuleSet::ALL {
        let bidding = Options::default().with_rule_set(set);
        let fixed = bidding.clone().with_landlord(2).with_ban(Kind::Pair).with_ban(Kind::Bomb);
        for options in [bidding, fixed] {
            check_game::<DouDizhu>(&options, Seed::new(1), 60, counts_the_cards).unwrap();
        }
    }
}

#[test]
fn options_that_make_no_game_are_refused() {
    let refusal = |options| DouDizhu::start(&options, Seed::new(1), &mut |_| {}).unwrap_err();
    assert_eq!(refusal(Options::default().with_landlord(3)), GameError::NoSuchSeat(3));
    assert_eq!(refusal(Options::default().with_ban(Kind::Single)), GameError::SinglesBanned);
    assert!(serde_json::from_str::<Options>(r#"{"landlords": 1}"#).is_err());
}

#[test]
fn the_highest_bid_takes_the_bottom_and_leads() {
    let mut game = start(&Options::default(), 4);
    let (first, dealt) = (game.turn().unwrap(), game.hands());
    let mut act = |action| game.play(&action, &mut |_| {});
    assert_eq!(act(Action::Bid(4)), Err(GameError::BadBid(0)));
    assert_eq!(act(play("3")), Err(GameError::StillBidding));
    act(Action::Bid(1)).unwrap();
    assert_eq!(act(Action::Bid(1)), Err(GameError::BadBid(1)));
    act(Action::Bid(2)).unwrap();
    act(Action::Pass).unwrap();
    assert_eq!(act(Action::Bid(3)), Err(GameError::BiddingOver));
    assert_eq!(act(Action::Pass), Err(GameError::MustLead));

    let (landlord, view) = ((first + 1) % SEATS, game.view(first));
    assert_eq!((view.landlord(), view.turn(), view.stake()), (Some(landlord), Some(landlord), 2));
    assert_eq!(dealt[landlord].try_add(view.bottom().unwrap()), Ok(game.hands()[landlord]));
}

#[test]
fn a_bid_of_three_ends_the_bidding_and_three_passes_deal_again() {
    let mut game = start(&Options::default(), 4);
    let (dealt, mut events) = (game.hands(), Vec::new());
    (0..SEATS).for_each(|_| game.play(&Action::Pass, &mut |event| events.push(event)).unwrap());
    assert_eq!((events[3], events.len()), (Event::Redeal, 7));
    assert!(game.hands() != dealt && game.view(0).bids().count() == 0);
    assert_eq!(game.view(0).bottom(), None);

    let bidder = game.turn();
    game.play(&Action::Bid(3), &mut |_| {}).unwrap();
    assert_eq!((game.view(0).phase(), game.view(0).landlord()), (Phase::Playing, bidder));
}

#[test]
fn a_play_of_other_rules_is_refused() {
    let options = Options::default().with_rule_set(RuleSet::Rlcard).with_landlord(0);
    let mut games = (0..).map(|seed| start(&options, seed));
    let mut game = games.find(|game| game.hands()[0].contains(cards("3333SB"))).unwrap();
    assert!(matches!(game.play(&play("3333SB"), &mut |_| {}), Err(GameError::NoCombo(_))));
}

#[test]
fn a_fixed_landlord_plays_against_both_peasants() {
    assert_eq!(start(&Options::default().with_landlord(1), 1).sides(), [vec![1], vec![0, 2]]);
    assert_eq!(start(&Options::default(), 1).sides(), [[0], [1], [2]]);
}

#[test]
fn the_score_follows_from_the_events() {
    let (mut springs, mut most_bombs) = (0, 0);
    for seed in 0..1_500 {
        let (game, events) = watch(&Options::default(), seed, |_, _, _| {});
        let (mut landlord, mut stake, mut plays, mut bombs, mut last) = (0, 0, [0; SEATS], 0, 0);
        for event in events {
            match event {
                Event::Landlord { seat, bid, .. } => (landlord, stake) = (seat, i32::from(bid)),
                Event::Played { seat, play, .. } => {
                    (plays[seat], last) = (plays[seat] + 1, seat);
                    bombs += u32::from(matches!(play.kind(), Kind::Bomb | Kind::Rocket));
                }
                _ => {}
            }
        }
        let won = last == landlord;
        let spring =
            if won { plays.iter().sum::<i32>() == plays[last] } else { plays[landlord] == 1 };
        stake *= 2_i32.pow(bombs + u32::from(spring)) * if won { 1 } else { -1 };
        let outcome = game.outcome().unwrap();
        for seat in 0..SEATS {
            assert_eq!(outcome.points(seat), if seat == landlord { 2 * stake } else { -stake });
            assert_eq!(outcome.is_winner(seat), (seat == landlord) == won);
        }
        springs += u32::from(spring);
        most_bombs = most_bombs.max(bombs);
    }
    assert!(springs > 0 && most_bombs > 1, "{springs} {most_bombs}");
}

#[test]
fn a_landlord_who_is_never_answered_wins_double() {
    let mut game = start(&Options::default().with_landlord(1), 1);
    while let Some(seat) = game.turn() {
        // The first action is a pass if that is legal, and else the lowest single.
        game.play(&game.view(seat).legal_actions()[0], &mut |_| {}).unwrap();
    }
    let score = game.view(0).score().unwrap();
    assert_eq!((score.is_spring(), score.points()), (true, [-2, 4, -2]));
}

#[test]
fn a_seat_is_told_only_its_own_deal() {
    let (_, events) = watch(&Options::default().with_landlord(0), 1, |_, _, _| {});
    let seen: Vec<Event> = events.iter().filter_map(|event| DouDizhu::reveal(event, 1)).collect();
    assert_eq!((seen[0], &seen[1..]), (events[1], &events[3..]));
}

/// The sample pins the file format, the deal of a seed and the wording of events.
#[test]
fn a_record_of_format_1_replays() {
    let record = Record::<DouDizhu>::from_text(include_str!("../data/game.jsonl")).unwrap();
    let tell = |lang, event: &Event| event.text(lang, Notation::Standard, &["You", "East", "West"]);
    let told = |lang| record.events().iter().map(move |event| tell(lang, event) + "\n");
    let told: String = told(Lang::En).chain(told(Lang::Zh)).collect();
    assert_eq!(told, include_str!("../data/game.txt"));
}

#[test]
fn suits_follow_the_ranks_and_no_card_is_dealt_twice() {
    for seed in 0..100 {
        let (game, events) = watch(&Options::default(), seed, |_, _, _| {});
        let (mut suits, mut all) = (Suits::new(Seed::new(seed)), Vec::<Card>::new());
        for event in &events {
            let chosen = match *event {
                Event::Played { seat, play, .. } => Suits::cards_of(play, suits.hand(seat)),
                _ => Vec::new(),
            };
            suits.follow(event, &chosen);
            all.extend(chosen);
        }
        for (seat, hand) in game.hands().into_iter().enumerate() {
            assert_eq!(Hand::from_cards(suits.hand(seat).iter().copied()), Ok(hand));
            all.extend(suits.hand(seat));
        }
        all.sort();
        all.dedup();
        assert_eq!(all.len(), 54);
    }
}
