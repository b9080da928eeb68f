//! The rules, and what each seat is told.

use arena::{Game, check_game, from_fn, play};
use deck::{Card, Seed};
use oldmaid::{Action, Bot, Error, Event, OldMaid, Options, Phase, Variant};

use crate::support::tables;

fn cards_add_up(game: &OldMaid) -> Result<(), String> {
    let view = game.view(0);
    let Options { variant, ghosts, ranks, .. } = *view.options();
    let mut cards: Vec<Card> = view.discards().iter().chain(game.removed()).collect();
    for seat in 0..game.seats() {
        let view = game.view(seat);
        let hand: Vec<Card> = view.hand().iter().copied().chain(view.drawn()).collect();
        if (0..hand.len()).any(|a| (0..a).any(|b| variant.is_pair(hand[a], hand[b]))) {
            return Err(format!("{hand:?} holds a pair"));
        }
        if hand.is_empty() != game.out().contains(&seat) {
            return Err(format!("seat {seat} holds {hand:?}, and out are {:?}", game.out()));
        }
        cards.extend(hand);
    }
    let jokers = cards.extract_if(.., |card| card.joker().is_some()).count();
    let different = cards.iter().copied().collect::<deck::CardSet>().len();
    let suited = 4 * ranks - usize::from(variant == Variant::Queen);
    let expected = (suited, suited, if variant == Variant::Joker { ghosts } else { 0 });
    let found = (cards.len(), different, jokers);
    if found == expected { Ok(()) } else { Err(format!("{found:?} cards, not {expected:?}")) }
}

#[test]
fn conforms_to_the_arena() {
    for options in [2, 3, 5, 8].into_iter().flat_map(tables) {
        check_game::<OldMaid>(&options, Seed::new(1), 2, cards_add_up).unwrap();
        check_game::<OldMaid>(&options.with_ranks(2), Seed::new(2), 10, cards_add_up).unwrap();
    }
}

#[test]
fn players_who_never_vary_still_finish() {
    // They take the last card and put it last, so the same card would go round for ever.
    let stubborn = || {
        from_fn::<OldMaid>(|view, legal, _| match view.phase() {
            Phase::Arrange => Action::Offer,
            _ => legal[legal.len() - 1],
        })
    };
    for options in [2, 3, 8].into_iter().flat_map(tables) {
        for seed in 0..10 {
            let mut agents: Vec<_> = (0..options.players).map(|_| stubborn()).collect();
            let outcome = play::<OldMaid>(&options, Seed::new(seed), &mut agents).unwrap();
            let losers = options.players - outcome.winners().count();
            assert!((1..=options.ghosts).contains(&losers));
        }
    }
}

#[test]
fn every_bot_plays_every_table() {
    for options in [2, 3, 8].into_iter().flat_map(tables) {
        let bots = Bot::ALL.iter().rev().cycle().take(options.players);
        let mut agents: Vec<_> = bots.map(|bot| bot.agent()).collect();
        for seed in 0..3 {
            let outcome = play::<OldMaid>(&options, Seed::new(seed), &mut agents).unwrap();
            assert!(outcome.winners().count() < options.players);
        }
    }
}

/// What `seat` is told, and then sees, when a three-player game begins with `actions`.
fn seen_after(actions: &[Action], seat: usize) -> (Vec<Event>, oldmaid::View) {
    let mut seen = Vec::new();
    let mut tell = |event| seen.extend(OldMaid::reveal(&event, seat));
    let mut game = OldMaid::start(&tables(3)[0], Seed::new(3), &mut tell).unwrap();
    actions.iter().for_each(|action| game.play(action, &mut tell).unwrap());
    (seen, game.view(seat))
}

#[test]
fn others_learn_only_that_a_hand_was_mixed() {
    let shift = Action::Move { from: 0, to: 2 };
    let mixed = seen_after(&[Action::Mix, Action::Offer], 0);
    assert_eq!(mixed, seen_after(&[shift, Action::Offer], 0));
    assert_eq!(mixed, seen_after(&[Action::Mix, shift, shift, Action::Offer], 0));
    assert_ne!(mixed, seen_after(&[Action::Offer], 0));
    assert_eq!(seen_after(&[shift], 0), seen_after(&[], 0));
}

#[test]
fn only_the_two_players_see_a_drawn_card() {
    let sees_it = |seat| {
        let (events, _) = seen_after(&[Action::Offer, Action::Draw(0)], seat);
        let hands =
            events.iter().filter(|event| matches!(event, Event::Dealt { hand: Some(_), .. }));
        assert_eq!(hands.count(), 1);
        events.iter().any(|event| matches!(event, Event::Drew { card: Some(_), .. }))
    };
    assert_eq!([0, 1, 2].map(sees_it), [true, false, true]);
}

#[test]
fn an_onlooker_sees_no_hand_and_can_sample_a_world() {
    let view = OldMaid::start(&Options::default(), Seed::new(1), &mut |_| {}).unwrap().view(99);
    let world = OldMaid::sample(&view, &mut Seed::new(2).generator());
    assert!(view.hand().is_empty() && world.view(99) == view);
    cards_add_up(&world).unwrap();
}

#[test]
fn refuses_tables_that_cannot_be() {
    let table = Options::default();
    assert_eq!(table.with_players(9).check(), Err(Error::Players(9)));
    assert_eq!(table.with_ghosts(0).check(), Err(Error::Ghosts(0)));
    assert_eq!(table.with_ghosts(2).check(), Err(Error::OneGhostOnly(Variant::Queen)));
    assert_eq!(table.with_ranks(1).check(), Err(Error::Ranks(1)));
}

#[test]
fn names_parse_as_people_type_them() {
    assert_eq!(" ＨＡＲＤ ".parse(), Ok(Bot::Hard));
    assert_eq!("简单".parse(), Ok(Bot::Easy));
    assert_eq!("抽乌龟".parse(), Ok(Variant::Hidden));
    assert_eq!("ババ抜き".parse(), Ok(Variant::Joker));
    assert_eq!("hrad".parse::<Bot>(), Err(Error::UnknownBot("hrad".into())));
}
