//! Random games over all packs and modes: no fault, no lost card, and no secret in a view.

use std::collections::HashSet;
use std::ops::Range;

use arena::Game;
use deck::{Generator, Lang, Seed, below};
use sanguosha::{
    Ability, Action, CardSet, Deck, Ending, Event, Lineup, Mode, Options, Pack, Packs, Question,
    Sanguosha, Skill,
};

/// A lost card stays lost, so the whole state is checked only this often, and at the end.
const CHECK_EVERY: usize = 64;

/// The table of game `number`. One in seven leaves packs out, so that their generals meet often.
fn options(number: u64) -> Options {
    let options = match number % 4 {
        0 => Options::default().with_mode(Mode::Landlord),
        1 => Options::default().with_mode(Mode::TwoVsTwo),
        _ => Options::default().with_players(2 + (number / 4 % 9) as usize),
    };
    let pack = |offset| Pack::ALL[((number / 7 + offset) % 5) as usize];
    let packs = match number % 7 {
        0 if options.players <= 8 => Packs::from_iter([pack(0)]),
        0 => Packs::from_iter([pack(0), pack(1)]),
        _ => Packs::ALL,
    };
    let lineup = if number.is_multiple_of(3) { Lineup::Choose } else { Lineup::Random };
    let deck = if number.is_multiple_of(11) { Deck::Standard } else { Deck::Full };
    options.with_packs(packs).with_lineup(lineup).with_deck(deck)
}

/// Whether a card is face down, or a form is being chosen.
fn holds_a_secret(game: &Sanguosha) -> bool {
    use Question::{Challenge, PointDuel, Target, Transform};
    match game.table().question() {
        Some(Target { reason: Ability::Card(_), .. }) => game.table().claim().is_some(),
        asked => matches!(asked, Some(Challenge { .. } | PointDuel { .. } | Transform { .. })),
    }
}

/// Checks a random seat's view: it names no card or form that is another's secret, what it does
/// claim is true, and a world that is dealt from the view alone looks the same to that seat.
fn check_secrets(game: &Sanguosha, rng: &mut Generator) {
    let view = game.view(below(rng, game.seats()));
    assert!(view.picked().is_none_or(|card| view.hand().contains(card)));
    assert_eq!(view.forms().len(), view.player(view.seat()).form_count());
    let mut hidden: CardSet = game.pile().collect();
    hidden -= view.pile().iter().flatten().copied().collect();
    for seat in view.seats() {
        assert!((view.known_hand(seat) - game.hand(seat)).is_empty());
        hidden |= game.hand(seat) - view.known_hand(seat);
    }
    assert_eq!(view.unseen(), hidden);
    let twin = Sanguosha::sample(&view, rng);
    assert_eq!(twin.check(), Ok(()));
    assert_eq!(twin.view(view.seat().index()), view);
    let mut renewed = twin.view(below(rng, game.seats()));
    renewed.renew(game, view.seat());
    assert_eq!(renewed, view);
}

/// Checks that the others cannot tell a secret pick from any other that could have been made.
fn check_pick(game: &Sanguosha, legal: &[Action], rng: &mut Generator) {
    let table = game.table();
    let is_secret = match table.question() {
        Some(Question::PointDuel { starter, .. }) => table.asked() == Some(starter),
        Some(Question::Pick { reason, .. }) => reason == Skill::GUHUO.into(),
        _ => false,
    };
    let watcher = below(rng, game.seats());
    if is_secret && game.turn() != Some(watcher) {
        let seen = |action: &Action| {
            let (mut game, mut seen) = (game.clone(), Vec::new());
            game.play(action, &mut |event| seen.extend(Sanguosha::reveal(&event, watcher)))
                .unwrap();
            // With nobody to challenge it, a claimed card is shown at once.
            holds_a_secret(&game).then(|| (seen, game.view(watcher)))
        };
        assert_eq!(seen(&legal[0]), seen(&legal[legal.len() - 1]));
    }
}

/// Nothing is left over from an earlier card, and the dead have nothing.
fn check_at_rest(game: &Sanguosha) {
    let table = game.table();
    assert_eq!(table.in_play() | table.harvest(), CardSet::EMPTY);
    for seat in table.seats() {
        let player = table.player(seat);
        let held = player.card_count() + player.delayed().count() + player.set_aside().len();
        assert!(if table.is_alive(seat) { !player.is_in_peril() } else { held == 0 });
    }
}

fn play(number: u64, fired: &mut HashSet<Skill>) {
    let (options, mut legal) = (options(number), Vec::new());
    let mut rng = Seed::new(2).derive(number).generator();
    let mut note = |event| match event {
        Event::Invoked { ability: Ability::Skill(skill), .. } => _ = fired.insert(skill),
        Event::FormTaken { seat, .. } => {
            let seen = Sanguosha::reveal(&event, (seat.index() + 1) % options.players);
            assert_eq!(seen, Some(Event::FormTaken { seat, form: None }));
        }
        _ => {}
    };
    let mut game = Sanguosha::start(&options, Seed::new(number), &mut note).unwrap();
    for decision in 1.. {
        if decision % CHECK_EVERY == 0 || game.turn().is_none() || holds_a_secret(&game) {
            assert_eq!(game.check(), Ok(()), "decision {decision}");
            check_secrets(&game, &mut rng);
        }
        match game.table().question() {
            Some(Question::Play) => check_at_rest(&game),
            Some(_) => {}
            None => break,
        }
        game.legal_actions(&mut legal);
        assert!(!legal.is_empty(), "a dead end: {:?}", game.table().question());
        check_pick(&game, &legal, &mut rng);
        game.play(&legal[below(&mut rng, legal.len())], &mut note).unwrap();
    }
    let table = game.table();
    let has_run_long = table.current_turn().number == options.turn_limit;
    assert!(
        table.ending() != Some(Ending::Stalled) || has_run_long,
        "it looped, or filled the stack"
    );
}

fn soak(games: Range<u64>) {
    let mut fired = HashSet::new();
    for number in games {
        let played =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| play(number, &mut fired)));
        assert!(played.is_ok(), "in game {number}");
    }
    // These only change what is allowed, so nothing announces them. Scenarios cover each.
    let standing = "空城 马术 奇才 谦逊 红颜 血裔 完杀 帷幕";
    let is_silent =
        |skill: &Skill| !fired.contains(skill) && !standing.contains(skill.name(Lang::Zh));
    assert_eq!(Vec::from_iter(Skill::all().filter(is_silent)), [], "these never fired");
}

#[test]
fn short() {
    soak(0..3000);
}

/// A million games in ten parts, which share the cores.
mod million {
    macro_rules! parts {
        ($($name:ident $part:literal)+) => {$(
            #[test]
            #[ignore = "slow; see docs/sanguosha-engine.md"]
            fn $name() {
                const FIRST: u64 = $part;
                super::soak(FIRST..FIRST + 100_000);
            }
        )+};
    }

    parts!(a 0 b 100_000 c 200_000 d 300_000 e 400_000 f 500_000 g 600_000 h 700_000 i 800_000 j 900_000);
}

#[test]
fn keeps_the_promises_of_a_game() {
    for number in 0..24 {
        let invariant = |game: &Sanguosha| Ok(game.check()?);
        arena::check_game(&options(number), Seed::new(number), 1, invariant).unwrap();
    }
}

#[test]
fn everything_is_put_in_words_and_saved() {
    let (mut rng, mut legal) = (Seed::new(3).generator(), Vec::new());
    for number in 0..150 {
        let mut events = Vec::new();
        let mut game = Sanguosha::start(&options(number), Seed::new(number), &mut |_| {}).unwrap();
        while let Some(question) = game.table().question() {
            game.legal_actions(&mut legal);
            let (action, table) = (legal[below(&mut rng, legal.len())], game.table());
            for lang in [Lang::En, Lang::Zh] {
                let told = events.iter().map(|event: &Event| event.text(table, lang));
                for text in told.chain([question.text(table, lang), action.text(table, lang)]) {
                    let is_chinese = text.chars().any(|letter| ('一'..='龥').contains(&letter));
                    assert!(
                        is_chinese == (lang == Lang::Zh) && !text.contains(['_', '#', '@']),
                        "{text}"
                    );
                }
            }
            if below(&mut rng, 400) == 0 {
                let saved: Sanguosha = serde_json::from_value(serde_json::json!(game)).unwrap();
                assert_eq!(saved, game);
            }
            events.clear();
            game.play(&action, &mut |event| events.push(event)).unwrap();
        }
    }
}
