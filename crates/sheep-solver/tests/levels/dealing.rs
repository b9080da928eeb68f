//! Map seeds and the game's deal. The expected deals come from a separate program in Python.

use deck::{Lang, Localize};
use serde_json::json;
use sheep_solver::{Kind, Layout, MapSeed, Props, Record};

use crate::support::{LAYOUT, LEVEL, assert_says, kinds, row, sample, value};

const SEED: MapSeed = MapSeed::new([3_141_592_653, 589_793_238, 462_643_383, 2_795_028_841]);

#[test]
fn deals_as_the_game_does() {
    let layout = Layout::from_json(LAYOUT).unwrap();
    assert!(!layout.is_dealt());
    assert_eq!(kinds(&layout.deal(SEED)), [2, 1, 2, 1, 3, 3, 3, 1, 2]);
    assert_eq!(kinds(&layout.deal(MapSeed::new([0; 4]))), [1, 3, 3, 3, 2, 2, 2, 1, 1]);
    assert_eq!(kinds(&layout.deal(MapSeed::new([u32::MAX; 4]))), [3, 3, 3, 1, 2, 2, 2, 1, 1]);
}

#[test]
fn preset_tiles_take_nothing_and_the_pool_is_in_numeric_order() {
    let tiles = value(&row([7, 0, 0, 7, 0, 0, 0, 7, 0]));
    let file = json!({"blockTypeData": {"10": 1, "2": 1, "5": 0}, "levelData": tiles});
    let level = Layout::from_json(&file.to_string()).unwrap().deal(SEED);
    assert_eq!(kinds(&level), [7, 10, 2, 7, 2, 2, 10, 7, 10]);
    assert_eq!(value(&level.to_json())["blockTypeData"], file["blockTypeData"]);
}

#[test]
fn no_seed_changes_a_dealt_level() {
    let layout = Layout::from_json(LEVEL).unwrap();
    assert!(layout.is_dealt());
    assert_eq!(layout.deal(SEED), sample());
}

#[test]
fn reads_a_map_seed_as_it_is_pasted() {
    for text in ["1,2,3,4", "[1, 2, 3, 4]", " 1 2\t3\n4 ", "（1，2，3，4）", r#"["1","2","3","4"]"#]
    {
        assert_eq!(text.parse(), Ok(MapSeed::new([1, 2, 3, 4])), "{text}");
    }
    assert_eq!(SEED.to_string().parse(), Ok(SEED));
    assert_eq!("-1153374643, 589793238, 462643383, -1499938455".parse(), Ok(SEED));
}

#[test]
fn refuses_a_wrong_map_seed() {
    for (text, cause) in [
        ("", "this has 0"),
        ("1,2,3", "this has 3"),
        ("1,2,3,4,5", "this has 5"),
        ("1,2,3,4294967296", "`4294967296`"),
        ("1,-4294967296,3,4", "`-4294967296`"),
        ("0,0,0,0", "four zeros mean that there is no seed"),
        ("[0, -0, 00, 0]", "four zeros"),
        ("1.5,2,3", "`1.5`"),
    ] {
        assert_says(text.parse::<MapSeed>().unwrap_err(), cause);
    }
}

#[test]
fn a_game_that_was_saved_with_four_zeros_still_opens() {
    let layout = Layout::from_json(LAYOUT).unwrap();
    let saved = Record::new(&layout, Some(MapSeed::new([0; 4])), Props::NONE, 1.into()).to_json();
    assert_eq!(Record::from_json(&saved).unwrap().to_json(), saved);
}

#[test]
fn every_kind_has_a_name() {
    let names = |number| [Lang::En, Lang::Zh].map(|l| Kind::new(number).unwrap().localized(l));
    assert_eq!(names(2), ["carrot", "胡萝卜"]);
    assert_eq!(names(17), ["lightning", "闪电"]);
    assert_eq!(names(40), ["kind 40", "图案40"]);
    assert_eq!(Kind::new(0), None);
}
