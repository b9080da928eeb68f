//! Views, and making one from the account of a game.

use arena::Game;
use deck::{Lang, Localize};
use doudizhu::{Action, GameError, Options, View};
use doudizhu_split::{Hand, Kind, RuleSet, Rules};
use serde_json::json;

use crate::support::{account, cards, play, start, watch};

const PEASANT: &str = "3455678XJQKKA222B";

#[test]
fn the_account_of_a_real_game_gives_its_view() {
    for (seed, &set) in (0..200).zip(RuleSet::ALL.iter().cycle()) {
        let options = Options::default().with_rule_set(set).with_landlord(0);
        watch(&options, seed, |game, view, action| {
            let history: Vec<Hand> = view.history().map(|(_, action)| action.cards()).collect();
            let told =
                View::from_history(view.rules(), view.seat(), view.hand(), view.bottom(), &history);
            let is_ambiguous = |&cards: &Hand| view.rules().readings(cards).len() > 1;
            assert!(told.unwrap() == *view || history.iter().any(is_ambiguous));

            let others = (0..3).filter(|&seat| seat != view.seat()).map(|seat| game.hands()[seat]);
            assert_eq!(others.fold(view.unseen(), |unseen, hand| unseen - hand), Hand::EMPTY);
            assert_eq!(view.action_for(action.cards()).map(Action::cards), Ok(action.cards()));
        });
    }
}

#[test]
fn an_impossible_history_is_refused_by_naming_the_play() {
    let refusals = [
        ("", "99 88", "play 2 of the history (88, by seat 1): that does not beat 99"),
        ("", "99 - - -", "play 4 of the history (pass, by seat 0): the leader cannot pass"),
        ("", "9J", "play 1 of the history (9J, by seat 0): these cards are not a combo"),
        ("", "99 22", "play 2 of the history (22, by seat 1): with the hand and the earlier"),
        (
            "",
            "3456789XJQKA - - 3456789X",
            "play 4 of the history (3456789X, by seat 0): it empties",
        ),
        ("", "3456789XJQKA - - 3456789XJ", "that seat had only 8 left"),
        ("", "9 J - Q", "the hand has 17 cards, but at this point it must have 16"),
        ("9", "9", "the bottom must have 3 cards, and this has 1"),
        ("99B", "9", "the landlord took B from the bottom"),
        ("22S", "9", "the landlord took 2 from the bottom"),
    ];
    for (bottom, history, message) in refusals {
        let error = account(PEASANT, bottom, history).unwrap_err();
        assert!(error.to_string().contains(message), "{history}: {error}");
        assert!(!error.localized(Lang::Zh).is_ascii());
    }
    let from =
        |seat| View::from_history(Rules::default(), seat, cards(PEASANT), None, &[cards("9")]);
    assert!(from(2).unwrap_err().to_string().contains("the turn of seat 1, not of seat 2"));
    assert!(from(3).unwrap_err().to_string().contains("no seat 3"));
}

#[test]
fn a_bottom_may_leave_out_what_the_landlord_has_played() {
    for (whole, unplayed) in [("99S", "9S"), ("9QS", "QS")] {
        let shown = |bottom| account(PEASANT, bottom, "9").unwrap().shown(0);
        assert_eq!((shown(whole), shown(unplayed)), (cards(unplayed), cards(unplayed)));
    }
}

#[test]
fn a_bottom_must_fit_in_the_landlords_last_cards() {
    assert!(account(PEASANT, "QQS", "3456789XJQKA - - 345678").is_ok());
    let error = account(PEASANT, "QQS", "3456789XJQKA - - 3456789").unwrap_err();
    assert!(error.to_string().contains("took QS from the bottom"), "{error}");
}

#[test]
fn cards_with_several_readings_take_the_one_that_fits() {
    let hand = "99XXJJQQKKAA2222B";
    let first_kind = |history| {
        let view = account(hand, "", history).unwrap();
        view.history().next().and_then(|(_, action)| action.play()).unwrap().kind()
    };
    assert_eq!(first_kind("33334444 55566678"), Kind::PlaneSingles);
    assert_eq!(first_kind("33334444 55556677"), Kind::FourPairs);
}

#[test]
fn a_reply_with_several_legal_readings_takes_the_highest_body() {
    let view = account("777888999XXX6AA22", "", "333444555JQK").unwrap();
    let reply = view.action_for(cards("777888999XXX")).unwrap().play().unwrap();
    assert_eq!((reply.kind(), reply.body()), (Kind::PlaneSingles, cards("888999XXX")));
    let told = account("66JJJQQQKKKAA22SB", "", "333444555JQK 777888999XXX").unwrap();
    assert_eq!(told.to_beat(), Some((1, reply)));
}

#[test]
fn bids_make_a_view_unless_they_are_illegal_or_final() {
    let from = |hand, bids| View::from_bids(Rules::default(), cards(hand), bids);
    assert_eq!(from(PEASANT, &[0, 2]).unwrap().legal_actions(), [Action::Pass, Action::Bid(3)]);
    let refusal = |hand, bids| from(hand, bids).unwrap_err().to_string();
    assert!(refusal(PEASANT, &[2, 1]).starts_with("bid 2: the highest bid is 2"));
    assert!(refusal(PEASANT, &[3]).starts_with("bid 1: it ends the bidding"));
    assert!(refusal(PEASANT, &[0, 0, 0]).starts_with("bid 3: it ends the bidding"));
    assert!(refusal("333", &[]).contains("must have 17"));
}

#[test]
fn cards_become_an_action_or_a_reason() {
    let view = account(PEASANT, "", "99").unwrap();
    assert_eq!(view.action_for(cards("KK")), Ok(play("KK")));
    assert_eq!(view.action_for(Hand::EMPTY), Ok(Action::Pass));
    assert_eq!(view.action_for(cards("AA")), Err(GameError::NotHeld(cards("A"))));
    assert!(matches!(view.action_for(cards("55")), Err(GameError::DoesNotBeat(_))));
    let waiting = start(&Options::default().with_landlord(0), 1).view(1);
    assert_eq!(waiting.action_for(Hand::EMPTY), Err(GameError::OutOfTurn));
    assert_eq!(waiting.legal_actions(), []);
}

#[test]
fn a_view_is_json_for_a_page() {
    let nines = json!({"kind": "pair", "cards": "99", "body": "99", "kickers": ""});
    let expected = json!({
        "seat": 2, "hand": PEASANT, "phase": "playing", "turn": 2, "landlord": 0, "bids": [],
        "bottom": "49S", "cards_left": [18, 17, 17], "played": ["99", "", ""],
        "unseen": "3334445566677788899XXXJJJQQQKKAAA2S", "to_beat": [0, nines],
        "history": [[0, {"play": nines}], [1, "pass"]],
        "bombs": 0, "stake": 1, "score": null, "final_hands": null,
    });
    assert_eq!(json!(account(PEASANT, "49S", "99 -").unwrap()), expected);
}
