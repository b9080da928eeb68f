//! Reasons, hints from a position alone, and judging moves.

use arena::Game;
use deck::{Budget, Seed, below};
use doudizhu_ai::{Action, DouDizhu, Grade, Options, Snapshot, View, judge, judge_bid};
use doudizhu_split::{Hand, Rules, Wild};

fn hand(cards: &str) -> Hand {
    cards.parse().unwrap()
}

fn snapshot(
    seat: usize,
    cards: &str,
    left: [usize; 3],
    to_beat: Option<(usize, &str)>,
) -> Snapshot {
    let rules = Rules::default().with_wild(None);
    let to_beat = to_beat.map(|(by, cards)| (by, rules.reading(hand(cards), None).unwrap()));
    Snapshot::new(rules, seat, hand(cards), left, to_beat, Hand::EMPTY).unwrap()
}

fn reason(snapshot: Snapshot, cards: &str) -> String {
    snapshot.reason(Rules::default().reading(hand(cards)).ok()).en
}

#[test]
fn a_reason_is_in_a_players_words() {
    let reply = snapshot(1, "34567999K2B", [10, 11, 10], Some((0, "4")));
    assert_eq!(reason(reply, "5"), "It breaks the straight from 3 to 7.");
    assert_eq!(reason(reply, "9"), "It breaks the trio of 9s.");
    assert!(
        reason(reply, "B")
            .starts_with("It wins the lead unless it is bombed, but it spends the big")
    );
    assert!(reason(reply, "").starts_with("It saves your high cards"));

    let lead = snapshot(2, "3355K", [1, 9, 5], None);
    assert_eq!(reason(lead, "33"), "The landlord has one card and cannot follow it.");
    assert!(reason(lead, "3").ends_with("landlord has one card and may go out over it."));
    assert!(
        reason(snapshot(1, "3K", [9, 2, 1], None), "3").starts_with("Your partner has one card")
    );

    let partners = snapshot(2, "3333K2", [9, 9, 6], Some((1, "Q")));
    assert_eq!(reason(partners, ""), "It lets your partner's play stand.");
    assert!(reason(partners, "K").ends_with("but it overtakes your partner."));
    assert!(reason(snapshot(0, "333345K", [7, 9, 9], None), "333345").ends_with("the bomb of 3s."));
    // A straight that only gets shorter is not broken.
    assert!(!reason(snapshot(0, "345678KK", [8, 9, 9], None), "3").contains("breaks"));
}

#[test]
fn a_reason_claims_nothing_that_the_position_denies() {
    // The end of a straight is no loose card, though the straight survives it.
    assert!(!reason(snapshot(0, "345678KK", [8, 9, 9], None), "3").contains("loose"));
    assert!(reason(snapshot(0, "356789KK", [8, 9, 9], None), "3").contains("loose"));
    // The last two cards may be the rocket.
    assert!(!reason(snapshot(1, "34567K", [2, 6, 9], None), "34567").contains("cannot follow"));
    assert!(reason(snapshot(1, "34567KS", [2, 7, 9], None), "34567").contains("cannot follow"));
    // Over the partner's queen, the landlord had no low card to shed.
    assert!(!reason(snapshot(2, "35K", [9, 9, 3], Some((1, "Q"))), "K").contains("shedding"));
    assert!(reason(snapshot(2, "35K", [9, 9, 3], Some((1, "4"))), "K").contains("shedding"));
    // No card beats the small joker of a hand that has both.
    assert!(!reason(snapshot(1, "SB", [9, 2, 1], None), "S").contains("partner"));
    assert!(reason(snapshot(0, "35SB", [4, 9, 9], None), "SB").ends_with("spends the rocket."));
}

#[test]
fn a_bid_is_judged_in_points() {
    let judged = |cards, bid| {
        let view = View::from_bids(Rules::default(), hand(cards), &[]).unwrap();
        judge_bid(&view, bid, &Budget::new().with_nodes(600), Seed::new(1))
    };
    let (strong, weak) = ("JJQQQKKKAAA2222SB", "3345578899XJJQQKA");
    let timid = judged(strong, Action::Pass).unwrap();
    assert_eq!((timid.grade, timid.best), (Grade::Blunder, Action::Bid(3)), "{timid:?}");
    assert!(timid.reason.zh.starts_with("这时不叫太保守，叫 3 分更好。"), "{timid:?}");
    let rash = judged(weak, Action::Bid(3)).unwrap();
    assert!(rash.grade.is_fault() && rash.loss > rash.noise, "{rash:?}");
    assert!(rash.reason.en.starts_with("It is too bold to bid 3 here."), "{rash:?}");
    assert_eq!(judged(strong, Action::Bid(3)).unwrap().grade, Grade::Best);
    assert!(judged(weak, Action::Rob).is_err());
}

/// What a reason promises must hold for the real hidden hands.
#[test]
fn no_reason_is_false_in_a_real_game() {
    let (mut rng, mut promises) = (Seed::new(1).generator(), 0);
    for seed in 0..24 {
        let options = Options::default().with_landlord(seed % 2);
        let options = match seed % 3 {
            0 => options,
            1 => options.with_wild(doudizhu_ai::WildRank::Fixed(Wild::ALL[seed % 13])),
            _ => options.with_players(2),
        };
        let mut game = DouDizhu::start(&options, Seed::new(seed as u64), &mut |_| {}).unwrap();
        while let Some(seat) = game.turn() {
            let (view, hands) = (game.view(seat), game.hands());
            let (legal, snapshot) = (view.legal_actions(), Snapshot::of(&view).unwrap());
            let action = legal[below(&mut rng, legal.len())];
            let reason = snapshot.reason(action.play());
            assert!(reason.en.len() > 10 && !reason.zh.is_ascii(), "{reason:?}");
            assert_eq!(reason.en.starts_with("Nothing in your hand"), legal == [Action::Pass]);
            if let Some(play) = action.play().filter(|_| reason.en.starts_with("No opponent can")) {
                let is_landlord = |seat| view.landlord() == Some(seat);
                let rivals = (0..view.seats()).filter(|&it| is_landlord(it) != is_landlord(seat));
                let replies =
                    rivals.flat_map(|rival| view.wild_rules().replies(hands[rival], play));
                assert_eq!(replies.count(), 0);
                promises += 1;
            }
            if let Some(play) = action.play().filter(|_| reason.en.contains("cannot follow")) {
                let is_rival = |&it: &usize| [it, seat].contains(&view.landlord().unwrap());
                let rivals = (0..view.seats()).filter(|&it| it != seat).filter(is_rival);
                let shortest = rivals.map(|it| hands[it]).min_by_key(|it| it.len()).unwrap();
                assert_eq!(view.wild_rules().replies(shortest, play), []);
            }
            game.play(&action, &mut |_| {}).unwrap();
            assert_eq!(reason.en == "It wins the game.", game.turn().is_none());
        }
    }
    assert!(promises > 20, "{promises}");
}

#[test]
fn a_position_alone_gives_a_hint() {
    let best = |snapshot: Snapshot| {
        snapshot.hint(&Budget::new().with_nodes(600), Seed::new(1)).best().cards().to_string()
    };
    assert_eq!(best(snapshot(2, "3355K", [1, 9, 5], None)).len(), 2);
    assert_eq!(best(snapshot(1, "4SB", [2, 3, 9], Some((0, "AA")))), "SB");
}

#[test]
fn a_fault_gets_the_better_play_and_a_reason() {
    let turns = ["3456789XJQKA", "", "", "333", "", "", "444", "", "", "5", "6", ""].map(hand);
    let view = View::from_history(Rules::default(), 0, hand("7"), None, &turns).unwrap();
    let grade = |action| judge(&view, action, &Budget::new().with_nodes(800), Seed::new(1));
    let (out, pass) = (view.action_for(hand("7")).unwrap(), grade(Action::Pass).unwrap());
    assert_eq!(grade(out).map(|it| (it.grade, it.win_rate, it.loss)), Ok((Grade::Best, 1.0, 0.0)));
    assert_eq!((pass.grade, pass.best), (Grade::Blunder, out));
    assert!((pass.win_rate + pass.loss - 1.0).abs() < 0.002);
    assert!(pass.reason.en.ends_with("Better to play the 7: it wins the game."), "{pass:?}");
    assert!(grade(Action::Bid(1)).is_err());

    let turns = ["3456789XJQKA", "", "", "3334", "", ""].map(hand);
    let view = View::from_history(Rules::default(), 0, hand("5557"), None, &turns).unwrap();
    let (five, budget) = (view.action_for(hand("5")).unwrap(), Budget::new().with_nodes(400));
    let reason = judge(&view, five, &budget, Seed::new(1)).unwrap().reason;
    assert!(reason.en.ends_with("play the trio of 5s with 7: it wins the game."), "{reason:?}");
    assert!(reason.zh.ends_with("出三个 5 带 7 更好：出完就赢了。"), "{reason:?}");
}

/// With a handful of deals, large losses are seen by chance. They must not pass for mistakes.
#[test]
fn a_loss_within_the_noise_is_no_fault() {
    let mut excused = 0;
    for seed in (0..60).map(Seed::new) {
        let game =
            DouDizhu::start(&Options::default().with_landlord(0), seed, &mut |_| {}).unwrap();
        let view = game.view(0);
        let found =
            judge(&view, Action::Play(view.hints()[0]), &Budget::new().with_nodes(64), seed);
        let found = found.unwrap();
        if found.loss >= 0.04 && found.loss <= found.noise {
            assert_eq!(found.grade, Grade::Good);
            excused += 1;
        }
    }
    assert!(excused > 0);
}
