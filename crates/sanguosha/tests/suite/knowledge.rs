//! What a seat knows: all that it should, and nothing that it should not.

use arena::Game;
use deck::Seed;
use sanguosha::{Action, CardKind, CardSet, Event, Question, Role, Sanguosha};

use crate::support::{names, play, play_from, position, random_game, seat};

#[test]
fn whatever_a_view_claims_is_true() {
    for seed in 0..60 {
        random_game(2 + seed as usize % 9, seed, |game, _, _| {
            let Some(view) = game.turn().map(|asked| game.view(asked)) else { return };
            let mut unseen = CardSet::EMPTY;
            for other in view.seats() {
                let hand = game.hand(other);
                assert!((view.known_hand(other) - hand).is_empty());
                assert!(
                    view.player(other).held_since_reshuffle() <= (hand - view.reshuffled()).len()
                );
                let open = other == view.seat() || other == view.lord() || !view.is_alive(other);
                assert_eq!(view.role_of(other), open.then_some(game.role(other)));
                unseen |= hand - view.known_hand(other);
            }
            for (known, card) in view.pile().iter().zip(game.pile()) {
                match known {
                    Some(known) => assert_eq!(*known, card),
                    None => unseen.insert(card),
                }
            }
            assert_eq!(view.unseen(), unseen);
        });
    }
}

/// Two worlds that a seat cannot tell apart stay so, until it is shown something that differs.
#[test]
fn a_view_changes_only_by_what_its_seat_is_shown() {
    let (mut rng, mut compared) = (Seed::new(5).generator(), 0);
    for seed in 0..30 {
        random_game(2 + seed as usize % 5, seed, |game, legal, _| {
            let Some(&action) = legal.get(deck::below(&mut rng, legal.len())) else { return };
            let watcher = deck::below(&mut rng, game.seats());
            let after = |mut world: Sanguosha| {
                let mut seen = Vec::new();
                world
                    .play(&action, &mut |event| seen.extend(Sanguosha::reveal(&event, watcher)))
                    .ok()?;
                Some((seen, world.view(watcher)))
            };
            let twin = Sanguosha::sample(&game.view(watcher), &mut rng);
            // No event tells of the generals on offer, or of the roles shown at the end.
            if game.table().question() != Some(Question::ChooseGeneral)
                && let (Some(real), Some(other)) = (after(game.clone()), after(twin))
                && real.0 == other.0
                && real.1.ending().is_none()
            {
                assert_eq!(real.1, other.1, "after {action:?}");
                compared += 1;
            }
        });
    }
    assert!(compared > 3000);
}

#[test]
fn everyone_with_a_hand_is_asked_whatever_it_holds() {
    let mut game =
        position("- hand=无中生有 | - hand=闪 | - | - hand=桃").game(Seed::new(1)).unwrap();
    let (mut asked, mut legal) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        game.legal_actions(&mut legal);
        game.play(&legal[0], &mut |_| {}).unwrap();
        asked.extend(game.turn());
    }
    assert_eq!(asked, [1, 3, 0]);
}

#[test]
fn a_gift_is_known_to_two_players() {
    let story = play("刘备 hand=桃,闪 | - size=2 | -", "0: 仁德 -> 1, 桃, done");
    let known = |viewer| names(story.game.view(viewer).known_hand(seat(1)));
    assert_eq!([known(0), known(2)], ["桃", ""]);
    let gift = story.events.iter().find(|event| matches!(event, Event::Passed { .. })).unwrap();
    let sees = |viewer| {
        matches!(Sanguosha::reveal(gift, viewer), Some(Event::Passed { card: Some(_), .. }))
    };
    assert_eq!([0, 1, 2].map(sees), [true, true, false]);
}

#[test]
fn a_shown_card_is_forgotten_by_onlookers_when_a_hidden_one_leaves() {
    let table = "- hand=火攻,顺手牵羊 | - hand=杀♠7,闪 | -";
    let shown = play(table, "0: 火攻 -> 1; 1: 杀; 0: 顺手牵羊 -> 1");
    let (thief, onlooker) = (shown.game.view(0), shown.game.view(2));
    assert!(names(thief.hand() | thief.known_hand(seat(1))).starts_with("杀"));
    assert_eq!(onlooker.unseen().len(), 158);
    assert_eq!(names(play(table, "0: 火攻 -> 1; 1: 杀").game.view(2).known_hand(seat(1))), "杀");
}

#[test]
fn the_stargazer_follows_the_cards() {
    let story = play(
        "诸葛亮 phase=start pile=杀,闪,桃,酒 | - | - | -",
        "0: 观星, top 杀, top 闪, top 桃, bottom 酒, pass",
    );
    let view = story.game.view(0);
    assert_eq!(names(view.known_hand(seat(1))), "桃");
    assert_eq!(view.pile().last().unwrap().map(|card| card.kind()), Some(CardKind::Wine));
    assert!(story.game.view(1).pile().iter().all(Option::is_none));
}

#[test]
fn a_reshuffle_tells_what_the_hands_held() {
    let deck: Vec<_> = CardSet::ALL.iter().collect();
    let story =
        play_from(position("- phase=draw | - size=3 | - size=2").with_discards(&deck[5..]), "");
    let (view, mut rng) = (story.game.view(0), Seed::new(1).generator());
    for _ in 0..20 {
        let world = Sanguosha::sample(&view, &mut rng);
        assert_eq!(world.hand(seat(1)) | world.hand(seat(2)), deck[..5].iter().copied().collect());
    }
}

#[test]
fn acts_are_tallied_and_refusals_noted() {
    let story = play(
        "- hand=杀,过河拆桥 | - hp=1 hand=闪 | - hand=桃 delayed=乐不思蜀",
        "0: 杀 -> 1; 2: 桃; 0: 过河拆桥 -> 2",
    );
    let table = story.game.table();
    let acts = |from, to| {
        (table.hostile_acts(seat(from), seat(to)), table.friendly_acts(seat(from), seat(to)))
    };
    assert_eq!([acts(0, 1), acts(2, 1), acts(0, 2), acts(1, 0)], [(1, 0), (0, 1), (0, 1), (0, 0)]);
    assert!(story.player(1).has_declined(CardKind::Dodge));
    let mut game = story.game;
    game.play(&Action::Pass, &mut |_| {}).unwrap();
    assert!(!game.table().player(seat(1)).has_declined(CardKind::Dodge));
}

#[test]
fn sampling_follows_the_roles_and_weights_that_it_is_given() {
    let view = position("- | - size=1 | - | -").view().unwrap();
    let (mut rng, mut peaches) = (Seed::new(1).generator(), 0);
    let weight = |_, card: sanguosha::Card| match card.kind() {
        CardKind::Peach => 1.0,
        CardKind::Dodge => 0.25,
        _ => 0.0,
    };
    for _ in 0..3000 {
        let world = view.sample_with(
            &[None, None, Some(Role::Renegade), Some(Role::Renegade)],
            weight,
            &mut rng,
        );
        assert_eq!((world.role(seat(2)), world.check()), (Role::Renegade, Ok(())));
        let hand = names(world.hand(seat(1)));
        assert!(hand == "桃" || hand == "闪");
        peaches += usize::from(hand == "桃");
    }
    // 12 peaches against a quarter of 24 dodges: 2,000 are expected, give or take 26.
    assert!((1900..2100).contains(&peaches), "{peaches}");
}
