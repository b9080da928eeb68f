//! Every frame that a client gets before the end, checked against the record that comes after it.

use std::collections::BTreeSet;

use arena::{Game, Record};
use deck::{Card, Seed};
use doudizhu_ai::DouDizhu;
use doudizhu_split::Hand;
use oldmaid::OldMaid;
use serde_json::{Value, json};
use table::{Options, Server};

use crate::client::{Client, get};
use crate::{list, message, people_at, serve, take_turn};

/// A frame, the seat that got it, and how many moves had been made by then.
struct Seen {
    seat: usize,
    moves: usize,
    frame: Value,
}

/// Plays a game, and gives what the seats got before its last move, and the record.
///
/// On the way, seats reload and ask for what they must not have.
fn watch(game: &str, options: Value, view_fields: &str) -> (Vec<Seen>, String) {
    let server = serve();
    let mut people = people_at(&server, game, options);
    let (mut seen, mut moves, mut texts) = (Vec::new(), 0, Vec::new());
    while !people[0].is_over() {
        if moves % 5 == 0 {
            let seat = moves / 5 % people.len();
            reload_and_pry(&mut people[seat]);
        }
        texts.push(get(server.address(), &format!("/api/rooms/{}", people[0].room)).body);
        for (seat, person) in people.iter_mut().enumerate() {
            for text in person.frames.drain(..) {
                seen.push(Seen { seat, moves, frame: serde_json::from_str(&text).unwrap() });
                texts.push(text.replace(&person.token, ""));
            }
        }
        take_turn(&mut people);
        moves += 1;
    }

    let record = people[0].record();
    let header: Value = serde_json::from_str(record.lines().next().unwrap()).unwrap();
    let seeds = [&header["seed"], &header["play"]["seed"]].map(Value::as_u64);
    let mut secrets = Vec::from_iter(seeds.iter().flatten().map(u64::to_string));
    assert!(!secrets.is_empty() && moves > 5);
    secrets.extend(people.iter().map(|person| person.token.clone()));
    secrets.extend(["seed", "Seed", "operations", "levelData", "\"format\""].map(String::from));
    for text in &texts {
        assert_eq!(secrets.iter().find(|secret| text.contains(*secret)), None, "in {text}");
    }
    // A new field must be thought about, and then listed.
    for view in seen.iter().filter_map(|seen| seen.frame["view"].as_object()) {
        assert_eq!(
            BTreeSet::from_iter(view.keys().map(String::as_str)),
            view_fields.split(' ').collect()
        );
    }
    (seen, record)
}

fn reload_and_pry(person: &mut Client) {
    let newer = person.resume_at(person.server);
    let older = std::mem::replace(person, newer);
    person.frames.extend(older.frames);
    assert_eq!(person.refusal(message("record")), "wrong_phase");
    assert_eq!(person.refusal(message("beliefs")), "wrong_phase");
    if person.has_turn() && person.state["view"]["props"].is_null() {
        assert_eq!(person.ask(message("hint"))["type"], "hint");
    }
}

/// The game before each move of a record, and at its end.
fn positions<G: Game>(record: &str) -> Vec<G> {
    let record = Record::<G>::from_text(record).unwrap();
    let mut games = vec![G::start(record.options(), record.seed(), &mut |_| {}).unwrap()];
    for (_, action) in record.moves() {
        let mut game = games[games.len() - 1].clone();
        game.play(action, &mut |_| {}).unwrap();
        games.push(game);
    }
    games
}

/// The cards that are named anywhere in `json`.
pub(crate) fn cards_in(json: &Value) -> BTreeSet<String> {
    let text = json.to_string();
    let deck = (0..).map_while(Card::from_index).map(|card| card.to_string());
    deck.filter(|card| text.contains(card)).collect()
}

#[test]
fn old_maid_shows_a_seat_only_what_it_has_held_and_the_discards() {
    for variant in ["queen", "joker", "hidden"] {
        let options = json!({"players": 4, "variant": variant, "ranks": 8});
        let fields =
            "phase holder drawer hand drawn drawn_is_ghost ghosts counts discards out hands";
        let (seen, record) = watch("oldmaid", options, fields);
        let games = positions::<OldMaid>(&record);
        let mut kept_secret = 0;
        for Seen { seat, moves, frame } in seen {
            let views = games[..=moves].iter().map(|game| game.view(seat));
            let known = views
                .map(|view| json!([view.hand(), view.drawn(), Vec::from_iter(view.discards())]));
            let known = cards_in(&known.collect());
            assert!(cards_in(&frame).is_subset(&known), "seat {seat} got {frame}");
            kept_secret += cards_in(&json!(games[moves].view((seat + 2) % 4).hand()))
                .difference(&known)
                .count();
        }
        assert!(kept_secret > 0);
    }
}

#[test]
fn nobody_hears_of_the_moves_with_which_a_holder_arranges() {
    let server = serve();
    let mut people = people_at(&server, "oldmaid", json!({}));
    people.sort_by_key(|person| !person.has_turn());
    people[0].play(json!({"move": {"from": 0, "to": 1}}));
    people[0].play(json!("mix"));
    let heard = people[1].frames.len();
    people[1].sync();
    assert_eq!(people[1].frames.len(), heard + 1, "only the answer to the ping");
}

#[test]
fn dou_dizhu_shows_a_seat_only_its_hand_the_bottom_and_what_was_played() {
    watch_dou_dizhu(json!({}));
    watch_dou_dizhu(
        json!({"show": true, "doubling": true, "wild": "random", "shuffle": "stacked"}),
    );
}

fn watch_dou_dizhu(options: Value) {
    let fields = "phase hand groups cards_left bids claims landlord bottom table to_beat unseen \
                  bombs stake factors doubling open_hands spare wild score hands stack";
    let (seen, record) = watch("doudizhu", options, fields);
    let games = positions::<DouDizhu>(&record);
    let ranks = |cards: &BTreeSet<String>| {
        Hand::from_cards(cards.iter().map(|card| card.parse::<Card>().unwrap())).unwrap()
    };
    for Seen { seat, moves, frame } in seen {
        let (game, view) = (&games[moves], games[moves].view(seat));
        let known = view.played().into_iter().try_fold(view.hand(), Hand::try_add).unwrap();
        let bottom = cards_in(&frame["view"]["bottom"]);
        assert!(bottom.is_empty() || Some(ranks(&bottom)) == view.bottom());
        assert!(known.contains(ranks(&(&cards_in(&frame) - &bottom))), "seat {seat} got {frame}");
        assert_eq!(frame["view"]["stack"], Value::Null);
        // Nor is another's hand there as ranks.
        for other in (0..3).filter(|&other| other != seat && game.hands()[other].len() > 8) {
            assert!(!frame.to_string().contains(&game.hands()[other].to_string()));
        }
    }
}

/// How many of a tile's 64 unit squares lie under no tile of the board.
fn area_in_sight(view: &Value, tile: usize) -> usize {
    let place = |tile: usize| {
        ["layer", "x", "y"].map(|field| view["layout"]["tiles"][tile][field].as_i64().unwrap())
    };
    let looks = list(&view["scene"]["looks"]);
    let board = Vec::from_iter((0..looks.len()).filter(|&other| looks[other] != 0).map(place));
    let [layer, left, top] = place(tile);
    let is_hidden = |x: i64, y: i64| {
        board.iter().any(|&[over, at_x, at_y]| {
            over > layer && (0..8).contains(&(x - at_x)) && (0..8).contains(&(y - at_y))
        })
    };
    (0..64).filter(|square| !is_hidden(left + square % 8, top + square / 8)).count()
}

#[test]
fn sheep_shows_a_seat_only_the_tiles_in_sight_on_its_own_board() {
    for (game, fields) in [
        ("sheep-solo", "layout scene status props progress"),
        ("sheep-race", "layout scene status props progress"),
        ("sheep-duel", "layout scene trays triples"),
    ] {
        let (seen, _) = watch(game, json!({"tiles": 90}), fields);
        let mut hidden = 0;
        for Seen { seat, frame, .. } in seen.iter().filter(|seen| seen.frame["view"].is_object()) {
            let (view, scene) = (&frame["view"], &frame["view"]["scene"]);
            for tile in (0..90).filter(|&tile| scene["looks"][tile] != 0) {
                let is_shown = scene["kinds"][tile] != -1;
                assert_eq!(is_shown, area_in_sight(view, tile) >= 16, "tile {tile} of {frame}");
                hidden += usize::from(!is_shown);
            }
            let mut clicks =
                list(&frame["events"]).iter().filter(|event| event["event"] == "click");
            assert!(game == "sheep-duel" || clicks.all(|click| click["seat"] == *seat));
        }
        assert!(hidden > 0);
    }
}

/// The seeds of a room's first games.
fn seeds(options: &Options) -> Vec<Seed> {
    let server = Server::start(options).unwrap();
    let mut ann = Client::create(server.address(), "oldmaid", json!({"ranks": 3}));
    let play = |_| {
        ann.say("start");
        ann.play_out();
        Record::<OldMaid>::from_text(&ann.record()).unwrap().seed()
    };
    (0..3).map(play).collect()
}

#[test]
fn each_deal_is_fresh_entropy_unless_a_seed_is_given() {
    let options = Options::default().with_port(0);
    let drawn = [seeds(&options), seeds(&options)].concat();
    assert_eq!(BTreeSet::from_iter(drawn.iter().map(|seed| seed.value())).len(), 6);
    for earlier in &drawn {
        let near = |seed: &&Seed| seed.value().abs_diff(earlier.value()) < 1 << 20;
        assert_eq!(drawn.iter().filter(near).count(), 1);
        assert!((0..1_000).all(|index| !drawn.contains(&earlier.derive(index))));
    }
    let fixed = options.with_seed(1.into());
    assert_eq!(seeds(&fixed), seeds(&fixed));
}
