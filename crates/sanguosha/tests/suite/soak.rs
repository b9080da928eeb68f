//! Random games at every size of table: no panic, hang or lost card, and everything fires.

use std::collections::HashSet;

use arena::Game;
use deck::{Seed, below};
use sanguosha::{
    Ability, Action, CardKind, Category, Deck, Ending, Event, General, Options, Packs, Question,
    Sanguosha, Skill,
};

/// A lost card stays lost, so the whole state is checked only this often, and at the end.
const CHECK_EVERY: usize = 16;

/// Notes the cards and skills that an event shows at work. Wearing a weapon or armor is not enough.
fn note_event(event: Event, fired: &mut HashSet<Ability>) {
    match event {
        Event::Invoked { ability, .. } => fired.insert(ability),
        Event::Used { card, .. } | Event::Responded { card } => {
            !matches!(card.kind.category(), Category::Weapon | Category::Armor)
                && fired.insert(card.kind.into())
        }
        _ => false,
    };
}

/// Notes the skills that only change whom a card can be used on, when they do.
fn note_reach(game: &Sanguosha, action: Action, fired: &mut HashSet<Ability>) {
    let table = game.table();
    let (Some(Question::Play), Action::Use { kind, target: Some(target), .. }) =
        (table.question(), action)
    else {
        return;
    };
    let seat = table.current_turn().seat;
    let player = table.player(seat);
    let neighbours = table.next_after(seat) == target || table.next_after(target) == seat;
    if kind.is_slash() && !neighbours && player.equipment().is_empty() {
        assert!(player.has(Skill::MASHU));
        fired.insert(Skill::MASHU.into());
    }
    if kind == CardKind::Snatch && table.distance(seat, target) > 1 {
        assert!(player.has(Skill::QICAI));
        fired.insert(Skill::QICAI.into());
    }
    for other in table.others(seat) - table.targets(seat, kind) {
        let skill = match kind {
            CardKind::Duel => Skill::KONGCHENG,
            CardKind::Indulgence if !table.player(other).has_delayed(kind) => Skill::QIANXUN,
            _ => continue,
        };
        assert!(table.player(other).has(skill));
        fired.insert(skill.into());
    }
}

fn soak(games: u64) {
    let (mut fired, mut legal) = (HashSet::new(), Vec::new());
    for number in 0..games {
        let deck = if number % 4 == 0 { Deck::Standard } else { Deck::Full };
        let options = Options::default().with_players(2 + number as usize % 9).with_deck(deck);
        let mut rng = Seed::new(1).derive(number).generator();
        let mut game = Sanguosha::start(&options, Seed::new(number), &mut |_| {}).unwrap();
        for decision in 0.. {
            if decision % CHECK_EVERY == 0 || game.turn().is_none() {
                assert_eq!(game.check(), Ok(()), "game {number}, decision {decision}");
            }
            if game.turn().is_none() {
                break;
            }
            game.legal_actions(&mut legal);
            assert!(
                !legal.is_empty(),
                "game {number} has a dead end: {:?}",
                game.table().question()
            );
            let action = legal[below(&mut rng, legal.len())];
            note_reach(&game, action, &mut fired);
            game.play(&action, &mut |event| note_event(event, &mut fired)).unwrap();
        }
        let table = game.table();
        let cut_short = table.ending() == Some(Ending::Stalled)
            && table.current_turn().number < options.turn_limit;
        assert!(!cut_short, "game {number} looped, or filled the stack");
    }
    let skills = Packs::STANDARD.generals().flat_map(General::skills).copied();
    let all = skills.map(Ability::from).chain(CardKind::ALL.iter().map(|&kind| kind.into()));
    let silent: Vec<_> = all.filter(|ability| !fired.contains(ability)).collect();
    assert_eq!(silent, [], "these never fired");
}

#[test]
fn short() {
    soak(2000);
}

#[test]
#[ignore = "slow; see docs/sanguosha-engine.md"]
fn long() {
    soak(200_000);
}
