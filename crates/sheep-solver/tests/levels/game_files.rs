//! What the game sends today: binary maps, and start replies with a seed or with `match_data`.

use deck::{Generator, Localize, Seed, below, shuffle};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sheep_solver::{
    Game, GenerateOptions, Layout, Level, MapSeed, Reply, binary_map_text, generate_layout,
};

use crate::support::{LAYOUT, assert_says, kinds, value};

const MAP: &[u8] = include_bytes!("../data/layout.map");
const REPLY: &str = include_str!("../data/reply.json");
const SEED: MapSeed = MapSeed::new([11, 22, 33, 44]);

fn varint(number: u64) -> Vec<u8> {
    match number {
        ..0x80 => vec![number as u8],
        _ => [vec![number as u8 | 0x80], varint(number >> 7)].concat(),
    }
}

/// Protobuf leaves a zero out.
fn number(field: u64, number: &Value) -> Vec<u8> {
    let number = number.as_u64().filter(|&number| number > 0);
    number.map_or(Vec::new(), |number| [varint(field << 3), varint(number)].concat())
}

fn nested(field: u64, bytes: &[u8]) -> Vec<u8> {
    [&varint(field << 3 | 2), &varint(bytes.len() as u64), bytes].concat()
}

/// The file as a binary map, with its entries in any order, and a field that nobody knows.
fn encode(file: &Value, rng: &mut Generator) -> Vec<u8> {
    let node = |tile: &Value| {
        let names = ["type", "rolNum", "rowNum", "layerNum", "moldType", "metaType"];
        let numbers = (2..).zip(names).flat_map(|(field, name)| number(field, &tile[name]));
        let id = nested(1, tile["id"].as_str().unwrap().as_bytes());
        nested(1, &Vec::from_iter(id.into_iter().chain(numbers)))
    };
    let entry =
        |field, key: &str, value| nested(field, &[nested(1, key.as_bytes()), value].concat());
    let mut entries = vec![nested(99, b"later"), number(8, &file["cdNum"])];
    for (kind, triples) in file["blockTypeData"].as_object().unwrap() {
        entries.push(entry(4, kind, number(2, triples)));
    }
    for (layer, tiles) in file["levelData"].as_object().unwrap() {
        let nodes = Vec::from_iter(tiles.as_array().unwrap().iter().flat_map(node));
        entries.push(entry(5, layer, nested(2, &nodes)));
    }
    if let Some(gold) = file.get("goldBlockData") {
        let list = nested(2, &number(1, &gold["blockList"][0]["val"]));
        entries.push(nested(6, &[number(1, &gold["collectCount"]), list].concat()));
    }
    shuffle(&mut entries, rng);
    let unknown: Vec<u8> = (0..17).map(|_| below(rng, 256) as u8).collect();
    [b".map".to_vec(), unknown, entries.concat()].concat()
}

/// A layout of up to 300 tiles: plain, with colour-changing tiles or with energy tiles, by turns.
fn random_layout(case: u64, rng: &mut Generator) -> Value {
    let shape = GenerateOptions::default().with_tiles(45 + 3 * below(rng, 86));
    let mut file = value(&generate_layout(&shape, case.into()).unwrap().to_json());
    match case % 3 {
        0 => {}
        1 => (0..3).for_each(|tile| file["levelData"]["1"][tile]["metaType"] = 2.into()),
        _ => file["goldBlockData"] = json!({"collectCount": 2, "blockList": [{"val": 1}]}),
    }
    file
}

/// All that a game shows at its start.
fn opening(level: &Level) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = Game::new(level);
    let tiles = level
        .tile_ids()
        .map(|tile| (game.kind(tile), game.charge(tile), level.changes_colour(tile)));
    (level.tiles().to_vec(), Vec::from_iter(tiles), game.dealer())
}

/// A state of `match_data`, with its tiles in any order.
fn state(level: &Level, rng: &mut Generator) -> Value {
    let game = Game::new(level);
    let tile = |(id, tile): (sheep_solver::TileId, &sheep_solver::Tile)| {
        let meta = if game.charge(id) > 0 { 3 } else { 2 * u8::from(level.changes_colour(id)) };
        json!({"type": tile.kind().number(), "layerNum": tile.layer(), "colNum": tile.x(), "rowNum": tile.y(),
            "blockId": id.index(), "moldType": 1, "metaType": meta, "metaData": game.charge(id), "AreaType": 0})
    };
    let mut tiles: Vec<Value> = level.tile_ids().zip(level.tiles()).map(tile).collect();
    shuffle(&mut tiles, rng);
    json!({"fullSync": true, "gameState": {"allBlockRuntimeData": tiles, "crushedBlockCount": 0,
        "crushAreaBlocks": [], "moveOutAreaBlocks": [[], [], []]}})
}

fn reply(seed: [u32; 4], state: &Value) -> String {
    let packed = lz_str::compress_to_utf16(json!([{}, state]).to_string().as_str());
    json!({"err_code": 0, "data": {"map_seed": seed, "match_data": packed}}).to_string()
}

fn sample_state() -> Value {
    state(&Layout::from_json(LAYOUT).unwrap().deal(SEED), &mut Seed::new(1).generator())
}

#[test]
fn the_stored_map_and_reply_give_the_deal_of_their_json() {
    let (layout, seed) =
        Reply::from_json(REPLY).unwrap().apply_to(&Layout::from_map(MAP).unwrap()).unwrap();
    assert_eq!(seed, Some(SEED));
    assert_eq!(
        opening(&layout.deal(SEED)),
        opening(&Layout::from_json(LAYOUT).unwrap().deal(SEED))
    );
}

#[test]
fn every_form_of_a_map_opens_the_same_game() {
    for case in 0..60 {
        let rng = &mut Seed::new(case).generator();
        let (file, seed) = (random_layout(case, rng), Seed::new(case).into());
        let expected = opening(&Layout::from_json(&file.to_string()).unwrap().deal(seed));
        let base64 = binary_map_text(&encode(&file, rng)).unwrap();
        let wrapped = Vec::from_iter(base64.as_bytes().chunks(76).map(String::from_utf8_lossy));
        let mut protobuf = file.clone();
        for layer in protobuf["levelData"].as_object_mut().unwrap().values_mut() {
            *layer = json!({"node": layer.take()});
        }
        let script = format!("const map_data = {file:#};\n");
        for text in [wrapped.join("\r\n") + "\n", base64, protobuf.to_string(), script] {
            let level = Layout::from_json(&text).unwrap().deal(seed);
            assert_eq!(opening(&level), expected, "case {case}");
            let written = Layout::from_json(&level.to_json()).unwrap();
            assert_eq!(opening(&written.deal(seed)), expected, "case {case}, written back");
        }
    }
}

#[test]
fn match_data_gives_the_board_and_special_tiles_need_more() {
    for case in 0..30 {
        let rng = &mut Seed::new(case).generator();
        let map = Layout::from_json(&random_layout(case, rng).to_string()).unwrap();
        let seed = MapSeed::from(Seed::new(case));
        let level = map.deal(seed);
        let [seeded, unseeded] =
            [seed.numbers(), [0; 4]].map(|seed| reply(seed, &state(&level, rng)));

        assert_eq!(
            Reply::from_json(&seeded).unwrap().apply_to(&map),
            Ok((map.clone(), Some(seed)))
        );
        let (board, no_seed) = Reply::from_json(&unseeded).unwrap().apply_to(&map).unwrap();
        assert_eq!((no_seed, board.special()), (None, map.special()));
        if map.special().is_none() {
            assert_eq!(Level::try_from(board).unwrap().tiles(), level.tiles());
            assert_eq!(Level::from_json(&unseeded).unwrap().tiles(), level.tiles());
            assert_eq!(opening(&Level::from_json(&seeded).unwrap()), opening(&level));
        } else {
            assert_says(Level::from_json(&unseeded).unwrap_err(), "also needs the map");
            assert_eq!(opening(&board.deal(seed)), opening(&level));
            assert_says(Level::try_from(board).unwrap_err(), "needs that seed");
        }
    }
}

#[test]
fn match_data_counts_for_more_than_a_seed_that_deals_another_board() {
    let map = Layout::from_json(LAYOUT).unwrap();
    let reply = Reply::from_json(&reply([1, 2, 3, 4], &sample_state())).unwrap();
    let (board, seed) = reply.apply_to(&map).unwrap();
    assert_eq!((kinds(&board.try_into().unwrap()), seed), (kinds(&map.deal(SEED)), None));
}

#[test]
fn a_game_that_is_not_fresh_is_refused_by_the_field_that_shows_it() {
    for (pointer, value) in [
        ("/fullSync", json!(false)),
        ("/gameState/crushedBlockCount", json!(3)),
        ("/gameState/crushAreaBlocks", json!([0])),
        ("/gameState/moveOutAreaBlocks", json!([[], [0], []])),
        ("/gameState/allBlockRuntimeData/4/AreaType", json!(1)),
    ] {
        let mut state = sample_state();
        *state.pointer_mut(pointer).unwrap() = value;
        let field = pointer.rsplit('/').next().unwrap();
        assert_says(
            Layout::from_json(&reply([0; 4], &state)).unwrap_err(),
            &format!("{field} shows"),
        );
    }
}

#[test]
fn a_reply_says_what_is_missing_or_wrong() {
    let map = Layout::from_json(LAYOUT).unwrap();
    let applied = |text: &str| Reply::from_json(text).and_then(|reply| reply.apply_to(&map));
    assert_says(
        Layout::from_json(REPLY).unwrap_err(),
        &format!("needs the map {}.map", "b".repeat(32)),
    );
    assert_says(applied(&REPLY.replace("11,22,33,44", "0,0,0,0")).unwrap_err(), "has no seed");
    assert_says(applied(&REPLY.replace("11,22,", "")).unwrap_err(), "four");
    assert_says(applied(&REPLY.replace(":0,", ":10003,")).unwrap_err(), "err_code 10003");
    assert_says(applied(r#"{"match_data": "羊了个羊"}"#).unwrap_err(), "match_data is damaged");
    assert_says(applied(LAYOUT).unwrap_err(), "not the game's start reply");
    let mut moved = sample_state();
    moved["gameState"]["allBlockRuntimeData"][0]["rowNum"] = 80.into();
    assert_says(applied(&reply([0; 4], &moved)).unwrap_err(), "not those of the map");
    let negative = applied(&REPLY.replace("11,", "-1,")).unwrap();
    assert_eq!(negative.1, Some(MapSeed::new([u32::MAX, 22, 33, 44])));

    let check = |name: String| Reply::from_json(REPLY).unwrap().check_map_name(&name);
    assert_eq!((check("B".repeat(32) + " (1).map"), check("face.map".into())), (Ok(()), Ok(())));
    assert_says(check("c".repeat(32) + ".map").unwrap_err(), "is for the map bbbb");
}

#[test]
fn a_map_that_is_damaged_too_large_or_of_unknown_rules_is_refused() {
    assert_says(Layout::from_map(&MAP[..MAP.len() - 1]).unwrap_err(), "cut short");
    assert_says(Layout::from_map(&MAP[..10]).unwrap_err(), "cut short");
    assert_says(Layout::from_map(LAYOUT.as_bytes()).unwrap_err(), "does not begin with .map");
    assert_says(Layout::from_json(&String::from_utf8_lossy(MAP)).unwrap_err(), "copied as text");
    assert_says(
        Layout::from_map(&[MAP, &nested(99, &vec![0; 1 << 18])].concat()).unwrap_err(),
        "256 KiB",
    );
    assert_says(Layout::from_map(&[MAP, &number(8, &5.into())].concat()).unwrap_err(), "cdNum");
}

fn assert_sound_or_refused(layout: Result<Layout, sheep_solver::LevelError>) {
    match layout.map(|layout| layout.deal(SEED)) {
        Ok(level) => assert_eq!(Level::from_json(&level.to_json()).unwrap().tiles(), level.tiles()),
        Err(error) => assert_ne!(error.chinese(), error.to_string()),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(1_000) })]

    #[test]
    fn a_damaged_map_is_sound_or_refused(edits in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let mut map = MAP.to_vec();
        edits.iter().for_each(|(place, byte)| *place.get_mut(&mut map) = *byte);
        assert_sound_or_refused(Layout::from_map(&map));
    }

    #[test]
    fn a_map_that_is_cut_short_is_refused(length in 0..MAP.len()) {
        prop_assert!(Layout::from_map(&MAP[..length]).is_err());
    }

    #[test]
    fn a_damaged_reply_is_sound_or_refused(place: Index, bit in 0..15) {
        let mut text: Vec<char> = reply(SEED.numbers(), &sample_state()).chars().collect();
        let damaged = place.get_mut(&mut text);
        *damaged = char::from_u32(u32::from(*damaged) ^ (1_u32 << bit)).unwrap_or('?');
        assert_sound_or_refused(Layout::from_json(&String::from_iter(text)));
    }
}
