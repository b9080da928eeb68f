//! What the bots do, and what they never do.

use arena::{Game, MatchOptions, run_match};
use deck::{Budget, Seed, below};
use doudizhu_ai::{Action, Bot, DouDizhu, Options, View};
use doudizhu_split::{Hand, Kind, Rank, RuleSet, Rules};

use crate::support::{account, agent, cards, choice, play, watch};

const SENSIBLE: [Bot; 3] = [Bot::Greedy, Bot::Heuristic, Bot::Search];
const SKILLED: [Bot; 3] = [Bot::Heuristic, Bot::Expert, Bot::Search];

fn fixed() -> Options {
    Options::default().with_landlord(0)
}

#[track_caller]
fn assert_choice(bots: &[Bot], hand: &str, history: &str, expected: Action) {
    let view = account(hand, "", history).unwrap();
    for &bot in bots {
        assert_eq!(choice(&mut bot.agent(Budget::new()), &view), expected, "{bot} with {hand}");
    }
}

#[test]
fn names_parse_in_either_language() {
    for (name, bot) in
        [("Search", Bot::Search), (" ｇｒｅｅｄｙ", Bot::Greedy), ("随机", Bot::Random)]
    {
        assert_eq!(name.parse(), Ok(bot));
    }
    assert!(Bot::ALL.iter().all(|bot| bot.to_string().parse() == Ok(*bot)));
    assert!("best".parse::<Bot>().unwrap_err().to_string().contains("expert or search"));
}

#[test]
fn every_bot_plays_legally_under_any_rules() {
    for (seed, &kind) in (0..).zip(&Kind::ALL[1..]) {
        let set = RuleSet::ALL[seed as usize % RuleSet::ALL.len()];
        let options = Options::default().with_rule_set(set).with_ban(kind);
        assert!(watch(&options, seed, SENSIBLE, |_, _, _| {}).outcome().is_some());
    }
}

/// One agent sits at the true game, and a fresh one at a game with the hidden cards dealt again.
#[test]
fn hidden_cards_never_change_a_choice() {
    let (mut rng, mut redealt) = (Seed::new(1).generator(), 0);
    for (seed, &bot) in (0..10).zip(Bot::ALL.iter().cycle()) {
        let mut seated = agent(bot);
        watch(&Options::default(), seed, [Bot::Heuristic; 3], |game, view, _| {
            let other = DouDizhu::sample(view, &mut rng);
            redealt += u32::from(other.hands() != game.hands());
            assert_eq!(
                choice(&mut seated, view),
                choice(&mut agent(bot), &other.view(view.seat()))
            );
        });
    }
    assert!(redealt > 200);
}

#[test]
fn a_peasant_feeds_a_partner_who_has_one_card() {
    let history = "3 - 4 - - 56789XJQKA - - 55666 - 99977 - -";
    // The landlord or the partner may hold the last 3, so the single is likely but not sure to win.
    assert_choice(&SKILLED, "334488XXJJQQ", history, play("3"));
    // Here it is sure, so it is worth breaking up a trio.
    assert_choice(&SKILLED, "333XXJJQQKKA", history, play("3"));
}

#[test]
fn peasants_feed_their_partners_in_real_games() {
    let (mut chances, mut fed) = (0, 0);
    for seed in 0..3_000 {
        watch(&fixed(), seed, [Bot::Heuristic; 3], |_, view, action| {
            let may_feed =
                view.seat() == 1 && view.to_beat().is_none() && view.cards_left()[2] == 1;
            if may_feed && view.hand().lowest() < Some(Rank::Seven) && view.hand().len() > 6 {
                chances += 1;
                fed += u32::from(action.cards().len() == 1);
            }
        });
    }
    assert!(chances > 20 && 10 * fed >= 8 * chances, "{fed} of {chances}");
}

#[test]
fn a_peasant_does_not_beat_its_partner_for_nothing() {
    // A high card, with the landlord to come, and with the landlord gone.
    assert_choice(&SENSIBLE, "334578899XJJQKK2B", "6 2", Action::Pass);
    assert_choice(&SENSIBLE, "334578899XJJQKK22", "66 - AA -", Action::Pass);
    // A long play that only a bomb could beat.
    assert_choice(&SENSIBLE, "3346899JJQKK2222B", "34567 XJQKA", Action::Pass);
    // A low card, from a partner who has only one more.
    let history = "3 - 4 - - 3456789XJQKA - - 55 - - 6 -";
    assert_choice(&SENSIBLE, "377889XXJJQKKA22B", history, Action::Pass);
}

#[test]
fn a_bot_goes_out_even_over_its_partner() {
    assert_choice(&SENSIBLE, "2", "3 4 - - 3456789XJQKA - - 555 666 - - 7 -", play("2"));
}

#[test]
fn the_rocket_or_a_bomb_is_a_kicker_only_to_go_out() {
    let spends_one = |action: Action| {
        let kickers = action.play().map(|play| play.kickers()).unwrap_or_default();
        kickers.contains(cards("SB")) || Rank::ALL.iter().any(|&rank| kickers.count(rank) == 4)
    };
    for hand in ["3334445556667777SB99", "33344455566678888JSB", "3333667799JJKKAA22SB"] {
        let view = account(hand, "", "").unwrap();
        assert!(view.legal_actions().into_iter().any(spends_one));
        for bot in SENSIBLE {
            let action = choice(&mut agent(bot), &view);
            assert!(!spends_one(action) || action.cards() == view.hand(), "{bot}: {action:?}");
        }
    }
    assert_choice(&SENSIBLE, "KKKAAASB", "3456789XJQKA - -", play("KKKAAASB"));
}

#[test]
fn bids_follow_the_strength_of_the_hand() {
    let bid = |bot, hand, bids| {
        choice(&mut agent(bot), &View::from_bids(Rules::default(), cards(hand), bids).unwrap())
    };
    for bot in SENSIBLE {
        assert_eq!(bid(bot, "345678999KKAA22SB", &[2]), Action::Bid(3), "{bot}");
        assert_eq!(bid(bot, "3344568899XJJQKKA", &[]), Action::Pass, "{bot}");
    }
}

#[test]
fn each_quick_bot_beats_the_one_before() {
    for (stronger, weaker) in [(Bot::Greedy, Bot::Random), (Bot::Heuristic, Bot::Greedy)] {
        let options = MatchOptions::default().with_games(400).with_threads(1);
        let (a, b) = (|| agent(stronger), || agent(weaker));
        let report = run_match::<DouDizhu, _, _>(&fixed(), a, b, &options, &Budget::new(), |_| {});
        assert!(report.unwrap().ci95[0] > 0.6, "{stronger} against {weaker}");
    }
}

/// A random turn spoils a real account. Whatever is accepted must be fit to play on.
#[test]
fn no_account_makes_a_bot_fail() {
    let (mut rng, mut accepted) = (Seed::new(3).generator(), 0);
    let mut bots = [Bot::Greedy, Bot::Heuristic, Bot::Expert, Bot::Search].map(agent);
    for seed in 0..12 {
        watch(&Options::default().with_landlord(0), seed, [Bot::Random; 3], |_, view, action| {
            let mut history: Vec<Hand> = view.history().map(|(_, action)| action.cards()).collect();
            let spoilt = below(&mut rng, history.len() + 1);
            history.get_mut(spoilt).into_iter().for_each(|cards| *cards = action.cards());
            let bottom = view.bottom().filter(|_| seed % 2 == 0);
            if let Ok(told) =
                View::from_history(view.rules(), view.seat(), view.hand(), bottom, &history)
            {
                accepted += 1;
                for bot in &mut bots {
                    assert!(told.legal_actions().contains(&choice(bot, &told)));
                }
            }
        });
    }
    assert!(accepted > 50);
}
