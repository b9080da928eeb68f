//! Setting up games, by the deal or from a position.

use arena::Game;
use deck::{Lang, Localize, Seed};
use sanguosha::{
    Action, Deck, Ending, GameError, General, Lineup, Options, Question, Role, Sanguosha,
};

use crate::support::{names, position, seat};

fn start(options: &Options) -> Result<Sanguosha, GameError> {
    Sanguosha::start(options, Seed::new(3), &mut |_| {})
}

#[test]
fn generals_are_chosen_as_the_rules_say() {
    for (players, each) in [(4, 3), (9, 3), (10, 2)] {
        let (mut game, mut legal) =
            (start(&Options::default().with_players(players)).unwrap(), Vec::new());
        game.legal_actions(&mut legal);
        let rulers = [General::CAO_CAO, General::LIU_BEI, General::SUN_QUAN].map(Action::General);
        assert_eq!((legal.len(), &legal[..3]), (5, &rulers[..]));
        let mut offered = vec![legal[0]];
        game.play(&legal[0], &mut |_| {}).unwrap();
        while game.table().question() == Some(Question::ChooseGeneral) {
            assert_eq!(game.table().player(seat(1)).general(), None);
            game.legal_actions(&mut legal);
            assert!(legal.len() == each && legal.iter().all(|action| !offered.contains(action)));
            offered.extend(&legal);
            game.play(&legal[0], &mut |_| {}).unwrap();
        }
        let table = game.table();
        assert_eq!(table.player(seat(0)).hp(), if players >= 5 { 5 } else { 4 });
        assert_eq!([0, 1].map(|at| table.player(seat(at)).hand_size()), [6, 4]);
    }
}

#[test]
fn options_are_heeded_or_refused() {
    let options = Options::default();
    assert_eq!(start(&options.clone().with_players(11)), Err(GameError::Players(11)));
    assert_eq!(
        start(&options.clone().with_lineup(Lineup::Fixed(vec![None; 3]))),
        Err(GameError::Lineup(3))
    );
    let game = start(&options.clone().with_lineup(Lineup::Fixed(vec![None, Some(General::LU_BU)])))
        .unwrap();
    assert_eq!(game.table().player(seat(1)).general(), Some(General::LU_BU));

    let (mut game, mut legal) =
        (start(&options.with_lineup(Lineup::Plain).with_turn_limit(3)).unwrap(), Vec::new());
    while game.turn().is_some() {
        game.legal_actions(&mut legal);
        game.play(legal.last().unwrap(), &mut |_| {}).unwrap();
    }
    assert_eq!(
        (game.table().ending(), game.table().current_turn().number),
        (Some(Ending::Stalled), 3)
    );
    assert!(game.outcome().unwrap().is_draw());
}

#[test]
fn an_impossible_position_names_its_cause() {
    let dodges = position("- | -").with_discards(["闪"; 25]);
    let cases = [
        (dodges, "discards: one 闪 too many: the deck has 24"),
        (position("- hand=杀♠7 | - hand=杀♠7"), "players[1].hand: one 杀♠7 too many"),
        (position("- hand=酒 | -").with_deck(Deck::Standard), "the deck has 0"),
        (position("-"), "2 to 10 players"),
        (position("郭嘉 hp=4 | -"), "players[0]: HP is 4, but must be from 1 to the maximum of 3"),
        (position("- | - hp=0"), "players[1]: HP is 0"),
        (
            position("关习 | -"),
            "players[0].general: there is no general \"关习\"; did you mean 关羽?",
        ),
        (position("- hand=杀,闪 size=1 | -"), "hand_size is less than the 2"),
        (position("- size=100 | - size=61"), "more cards than the deck has left"),
        (position("- worn=青釭剑,贯石斧 | -"), "Axe does not fit"),
        (position("- worn=桃 | -"), "Peach does not fit"),
        (position("- delayed=闪电,闪电 | -"), "Lightning does not fit"),
        (position("- | - dead | -"), "must have a role"),
        (position("- | - role=忠臣 | -"), "too many have the role of Loyalist"),
        (position("- role=主公 | - role=主公"), "too many have the role of Lord"),
        (position("- | - role=反贼 dead"), "already over"),
        (position("- turn=2 | -"), "turn: no living player has seat 2"),
        (position("- | - | -").with_distance(2), "exactly two"),
        (position("- | -").with_distance(0), "from 1 to 9"),
    ];
    for (position, cause) in cases {
        let error = position.view().map(|_| ()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_ne!(error.localized(Lang::Zh), error.to_string());
    }
}

#[test]
fn only_the_viewer_knows_what_a_position_says() {
    let position = position("- hand=闪,杀♠7 | - role=内奸 hand=桃 size=3 | - | -").with_viewer(0);
    let game = position.game(Seed::new(1)).unwrap();
    let known =
        |viewer| (names(game.view(viewer).known_hand(seat(1))), game.view(viewer).role_of(seat(1)));
    assert_eq!(
        [known(0), known(2)],
        [("桃".to_owned(), Some(Role::Renegade)), (String::new(), None)]
    );
    let view = game.view(0);
    assert_eq!(Sanguosha::sample(&view, &mut Seed::new(2).generator()).view(0), view);
    assert_eq!(position.hand(0).unwrap()[1].chinese(), "杀♠7");
}

#[test]
fn a_bare_name_leaves_the_exact_card_to_whoever_names_it() {
    assert!(position("- hand=闪电 | - hand=闪电♠A").view().is_ok());
}

#[test]
fn a_stated_distance_includes_the_horses() {
    let view = position("- worn=赤兔 | -").with_distance(3).view().unwrap();
    assert_eq!([view.distance(seat(0), seat(1)), view.distance(seat(1), seat(0))], [3, 4]);
}
