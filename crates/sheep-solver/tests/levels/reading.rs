//! The forms of a level file that are read, and those that are refused.

use serde_json::{Value, json};
use sheep_solver::{Level, LevelError};

use crate::support::{LAYOUT, LEVEL, assert_says, bare, ids, kinds, row, sample, value};

/// The sample with the first `old` replaced.
#[track_caller]
fn edited(old: &str, new: &str) -> String {
    assert!(LEVEL.contains(old), "the sample has no {old}");
    LEVEL.replacen(old, new, 1)
}

fn with_each_tile(change: impl Fn(&mut serde_json::Map<String, Value>)) -> String {
    let mut file = value(LEVEL);
    for layer in file["levelData"].as_object_mut().unwrap().values_mut() {
        layer.as_array_mut().unwrap().iter_mut().for_each(|t| change(t.as_object_mut().unwrap()));
    }
    file.to_string()
}

#[track_caller]
fn assert_reads_as_sample(text: &str) {
    assert_eq!(Level::from_json(text).unwrap().tiles(), sample().tiles(), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    assert_says(Level::from_json(text).unwrap_err(), cause);
}

#[test]
fn reads_the_games_format() {
    let level = sample();
    assert_eq!(kinds(&level), [2, 3, 1, 1, 2, 3, 3, 2, 1]);
    let tile = &level.tiles()[7];
    assert_eq!((tile.id(), tile.layer(), tile.x(), tile.y()), ("2-12-4", 2, 12, 4));
}

#[test]
fn orders_layers_by_number_and_tiles_as_written() {
    let text = r#"{"10": [{"type": 1}], "9": [{"type": 1, "rolNum": 8}, {"type": 1}], "2": []}"#;
    assert_eq!(ids(&Level::from_json(text).unwrap()), ["9-8-0", "9-0-0", "10-0-0"]);
}

#[test]
fn reads_untidy_files() {
    assert_reads_as_sample(&format!("\u{feff}{LEVEL}"));
    assert_reads_as_sample(&value(LEVEL)["levelData"].to_string());
    assert_reads_as_sample(&LEVEL.replace("rolNum", "colNum"));
    assert_reads_as_sample(&LEVEL.replace("rolNum", "rol_num").replace("type", "Type"));
    assert_reads_as_sample(&edited(r#""rolNum": 8"#, r#""rolNum": 8.0, "colNum": " 8""#));
    assert_reads_as_sample(&edited(r#""rolNum": 0"#, r#""rolNum": null, "_id": 5"#));
    assert_reads_as_sample(&edited(r#""1-0-0""#, r#""""#));
    assert_reads_as_sample(&with_each_tile(|tile| tile.retain(|_, value| *value != 0)));
    assert_reads_as_sample(&with_each_tile(|tile| {
        tile.retain(|k, _| k != "id" && k != "layerNum")
    }));
    assert_reads_as_sample(&with_each_tile(|tile| {
        tile.values_mut().filter(|v| v.is_number()).for_each(|v| *v = v.to_string().into());
    }));
}

#[test]
fn a_dealt_file_does_not_depend_on_its_block_type_data() {
    assert_reads_as_sample(&edited(r#"{"1": 1, "2": 1, "3": 1}"#, r#"{"7": 40}"#));
}

#[test]
fn keeps_ids_in_other_forms() {
    let level = Level::from_json(&edited(r#""1-0-0""#, "17").replace("1-8-0", "left")).unwrap();
    assert_eq!(ids(&level)[..3], ["17", "left", "1-16-0"]);
}

#[test]
fn writes_back_all_that_it_read() {
    let text = edited(r#""levelKey": 1"#, r#""levelKey": "a", "by": {"x": [1, -2, 0.5, true]}"#)
        .replacen(r#""moldType": 1"#, r#""moldType": 2, "note": "角""#, 1);
    assert_eq!(value(&Level::from_json(&text).unwrap().to_json()), value(&text));
}

#[test]
fn writes_a_bare_file_in_full() {
    let written = value(&Level::from_json(&row([5; 6])).unwrap().to_json());
    assert_eq!(written["blockTypeData"], json!({"5": 2}));
    let tile = json!({"id": "1-8-0", "type": 5, "rolNum": 8, "rowNum": 0, "layerNum": 1});
    assert_eq!(written["levelData"]["1"][1], tile);
}

#[test]
fn refuses_what_is_not_a_level() {
    assert_refused(" \n", "empty");
    assert_refused(&LEVEL[..200], "cut short at line");
    assert_refused("{\n// 第一关\n}", "line 2, column 1, near `// 第一关`");
    assert_refused(&"[".repeat(100_000), "nested too deeply at line 1");
    assert_refused(&format!("[{}0]", "0，".repeat(200_000)), "over 200000 values");
    for text in ["[]", "7", "{}", r#"{"steps": []}"#] {
        assert_refused(text, "not a level");
    }
    assert_refused(r#"{"levelData": [[]]}"#, "levelData should be an object");
    assert_refused(r#"{"1": {"type": 1}}"#, r#"levelData["1"] should be a list"#);
    assert_refused(r#"{"1": [3]}"#, r#"levelData["1"][0] should be an object"#);
    assert_refused(r#"{"levelData": {"1": []}}"#, "no tiles");
    assert_refused(r#"{"1": [], "l2": [{"type": 1}]}"#, r#"one is "l2""#);
    assert_refused(&edited(r#"{"1": 1"#, r#"{"0": 1"#), "keys of blockTypeData");
    assert_refused(&edited(r#""1-0-0""#, "[1]"), "id should be a short text");
    assert_refused(&edited("1-0-0", r"\u001b[2J"), "id should be a short text");
}

#[test]
fn refuses_numbers_that_are_not_small_and_whole() {
    for number in ["8.5", "-8", "65536", "1e99", r#""eight""#, r#""8.000""#, r#""""#, "true"] {
        let text = edited(r#""rolNum": 8"#, &format!(r#""rolNum": {number}"#));
        assert_refused(&text, r#"levelData["1"][1].rolNum should be a whole number"#);
    }
}

#[test]
fn refuses_what_is_given_twice() {
    assert_refused(&edited(r#""3": ["#, r#""2": ["#), r#"levelData["2"] is given twice"#);
    assert_refused(&edited(r#""3": ["#, r#""02": ["#), r#"levelData["2"] is given twice"#);
    assert_refused(&edited(r#""2": 1"#, r#""1": 1"#), r#"blockTypeData["1"] is given twice"#);
    assert_refused(&edited(r#""type": 2"#, r#""type": 2, "type": 3"#), "[0].type is given twice");
    assert_refused(&edited("1-0-0", "a").replace("1-8-0", "a"), "two tiles have the id a");
    let stacked = bare([(1, 0, 0, 1), (2, 4, 8, 1), (2, 4, 8, 1)]);
    assert_refused(&stacked, "two tiles are in one place, 2-4-8");
}

#[test]
fn refuses_a_tile_that_contradicts_itself() {
    assert_refused(&edited(r#""layerNum": 3"#, r#""layerNum": 4"#), "layerNum is 4");
    assert_refused(&edited("3-8-4", "3-4-8"), "it should be 3-8-4");
    assert_refused(&edited(r#""rolNum": 12, "#, ""), "it should be 2-0-4");
    assert_refused(&edited(r#""rolNum": 8"#, r#""rolNum": 8, "colNum": 9"#), "colNum is 9");
}

#[test]
fn refuses_each_rule_that_is_not_known_by_name_but_not_its_empty_field() {
    let (tile, top) = (r#""blockNode""#, r#""levelKey""#);
    let with = |before: &str, field: &str| edited(before, &format!("{field}, {before}"));
    for (field, before, value) in [
        ("metaType", tile, "4"),
        ("AreaType", tile, "1"),
        ("blockTypeCfg", top, r#"{"1": 2}"#),
        ("cdNum", top, "3"),
        ("goldBlockData", top, "[{}]"),
    ] {
        for blank in ["0", "null", r#""0""#, r#""""#, "false", "[]", "{}"] {
            assert_reads_as_sample(&with(before, &format!(r#""{field}": {blank}"#)));
        }
        assert_refused(&with(before, &format!(r#""{field}": {value}"#)), field);
    }
    assert_refused(&edited(r#""moldType": 1"#, r#""moldType": 3"#), "moldType marks");
    assert_refused(&with(tile, r#""metaType": 3"#), "lacks the goldBlockData");

    let gold = |count, list| {
        with(
            top,
            &format!(r#""goldBlockData": {{"collectCount": {count}, "blockList": [{list}]}}"#),
        )
    };
    assert_refused(&gold(2, r#"{"val": 1, "count": 5}"#), "blockList[0].count");
    assert_refused(&gold(2, r#"{"val": 1}, {"val": 2}"#), "blockList[1]");
    assert_refused(&gold(2, ""), "no kind to charge");
    assert_refused(
        &gold(2, r#"{"val": 1}"#).replacen(tile, r#""metaType": 2, "blockNode""#, 1),
        "both",
    );

    // These two are harmless.
    assert_eq!(Level::from_json(&gold(0, r#"{"val": 1}"#)).unwrap().special(), None);
    assert_eq!(Level::from_json(&with(tile, r#""metaType": 1"#)).unwrap().special(), None);
}

#[test]
fn names_the_kinds_that_are_not_in_threes() {
    assert_refused(&edited(r#""type": 2"#, r#""type": 40"#), "2 (carrot) has 2, kind 40 has 1");
}

#[test]
fn a_layout_needs_a_seed_and_a_pool_that_fits() {
    assert_refused(LAYOUT, "9 tiles not dealt yet (type 0), so it needs a seed");
    assert_refused(&LAYOUT.replace(r#""3": 1"#, r#""3": 2"#), "makes 12 tiles");
    assert_refused(&row([0; 3]), "add blockTypeData");
}

#[test]
fn holds_levels_up_to_the_limits() {
    let level =
        |tiles: u32, kinds: u32| Level::from_json(&row((0..tiles).map(|i| i / 3 % kinds + 1)));
    let largest = level(1_023, 32).unwrap();
    assert_eq!((largest.tiles().len(), largest.kinds().len()), (1_023, 32));
    assert_eq!(level(1_026, 32), Err(LevelError::TooManyTiles { tiles: 1_026 }));
    assert_eq!(level(99, 33), Err(LevelError::TooManyKinds { kinds: 33 }));
}

#[test]
fn refuses_a_place_under_other_names_and_an_id_that_is_a_prop() {
    let read = |fields: &str| Level::from_json(&format!(r#"{{"1": [{{"type": 1, {fields}}}]}}"#));
    assert_says(read(r#""x": 40"#).unwrap_err(), "x as rolNum");
    assert_says(read(r#""id": "revive""#).unwrap_err(), "means a prop");
}

#[test]
fn reads_json_typed_with_a_chinese_input_method() {
    let wide = |c: char| match c {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    let mut quotes = ['“', '”'].into_iter().cycle();
    let curly: String =
        LEVEL.chars().map(|c| if c == '"' { quotes.next().unwrap() } else { c }).collect();
    assert_reads_as_sample(&curly.replace(',', "，").replace(':', "："));
    assert_reads_as_sample(&curly.replace('“', "\""));
    assert_reads_as_sample(&curly.replace('”', "\""));
    assert_reads_as_sample(&LEVEL.chars().map(wide).collect::<String>());
    assert_reads_as_sample(&LEVEL.to_uppercase());

    let note = r#""note":"“羊”，\"A\\""#;
    let level = Level::from_json(&LEVEL.replacen('{', &format!("{{{note}，"), 1)).unwrap();
    assert!(level.to_json().contains(note), "a text keeps its own punctuation");
    assert_refused("｛\n“1”：【，】｝", "line 2");
}

#[test]
fn names_what_other_languages_allow_and_json_does_not() {
    for (text, cause) in [
        ("{\n# 第一关\n}", "a comment at line 2"),
        ("```json\n{}\n```", "a Markdown fence at line 1"),
        ("{'1': []}", "a single quote at line 1"),
        ("{\"1\": [],\n}", "trailing comma at line 2"),
        ("{\"1: [],\n}", "an unclosed quote"),
        ("[NaN]", "NaN or Infinity"),
        ("[-Infinity]", "NaN or Infinity"),
    ] {
        assert_refused(text, cause);
    }
}
