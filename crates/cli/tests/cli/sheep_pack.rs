//! `paiju sheep pack`, masks, and `paiju sheep rate` on a folder.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{paiju, stderr, stdout};

const PACK: &str = "sheep pack --count 3 --tiles 45 --games 10 --seed 1";

fn sheep(folder: &TempDir, args: &str) -> Command {
    let mut command = paiju(args);
    command.current_dir(folder);
    command
}

fn answer(folder: &TempDir, args: &str) -> Value {
    serde_json::from_str(&stdout(&mut sheep(folder, &format!("{args} --json")), 0)).unwrap()
}

#[test]
fn a_pack_has_its_levels_an_index_a_sheet_and_a_chart() {
    let folder = tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join("a/b").join(name)).unwrap();
    let pack = answer(&folder, &format!("{PACK} --props move-out --out a/b"));
    let index = read("index.csv");
    assert!(
        index.starts_with("level,file,tiles,kinds,layers,target,win_rate,low,high,games,fit\n")
    );
    for (level, target) in pack["levels"].as_array().unwrap().iter().zip([0.9, 0.5, 0.1]) {
        let (file, rate) = (level["file"].as_str().unwrap(), level["win_rate"].as_f64().unwrap());
        assert_eq!(
            answer(&folder, &format!("sheep verify a/b/{file} --props none"))["valid"],
            true
        );
        assert!(index.contains(&format!(",{file},45,{},5,{target:.4},{rate:.4},", level["kinds"])));
        let difficulty = &serde_json::from_str::<Value>(&read(file)).unwrap()["difficulty"];
        assert_eq!([&difficulty["win_rate"], &difficulty["props"]], [&json!(rate), &pack["props"]]);
    }
    assert_eq!(read("sheet.svg").matches("45 tiles").count(), 3);
    assert_eq!(read("chart.svg").matches("<circle").count(), 6);
    assert_eq!(answer(&folder, &format!("{PACK} --props move-out --out c --threads 1")), pack);
}

#[test]
fn a_pack_never_mixes_with_other_files_and_a_refusal_leaves_nothing() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("001.json"), "mine").unwrap();
    for (args, cause) in [
        ("--out .", "is not empty"),
        ("--out 001.json", "is a file"),
        ("--out -", "give a folder"),
        ("--out a --count 0", "from 1 to 1000"),
        ("--out a --curve 90,10 --lang zh", "不是难度曲线"),
        ("--out a --games 0", "0 games"),
        ("--out a --kinds 33", "33 kinds"),
        ("--out a --mask 001.json", "001.json: line 1, column 1 has `m`"),
    ] {
        let message = stderr(&mut sheep(&folder, &format!("sheep pack {args}")), 2);
        assert!(message.contains(cause), "{message}");
    }
    assert!(stdout(&mut sheep(&folder, "sheep pack --out a --time 0"), 3).contains("0 of 20"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_pack_says_when_the_curve_is_out_of_reach() {
    let args = "sheep pack --count 1 --curve 10% --tiles 18 --kinds 3 --games 10 --out a";
    assert!(stdout(&mut sheep(&tempdir().unwrap(), args), 0).contains("Too easy: 1 of 1."));
}

#[test]
fn a_folder_is_rated_as_each_of_its_levels_is() {
    let (folder, games) = (tempdir().unwrap(), "--games 20 --players greedy,sampling --seed 2");
    let rate = |what: &str| answer(&folder, &format!("sheep rate {what} {games}"));
    answer(&folder, &format!("{PACK} --out a"));
    answer(&folder, "sheep generate --undealt --kinds 9 --out a/layout.JSON");
    fs::rename(folder.path().join("a/003.json"), folder.path().join("a/003.js")).unwrap();
    fs::write(folder.path().join("a/._001.json"), "left by macOS").unwrap();

    let (all, mut wins) = (rate("a"), 0);
    let files = ["001.json", "002.json", "003.js", "layout.JSON"];
    assert_eq!(all["levels"].as_array().unwrap().len(), files.len());
    for (row, file) in all["levels"].as_array().unwrap().iter().zip(files) {
        let alone = rate(&format!("a/{file}"));
        assert!(row["file"].as_str().unwrap().ends_with(file) && alone["levels"].is_null());
        assert_eq!([&row["wins"], &row["deals"]], [&alone["wins"], &alone["deals"]]);
        wins += row["wins"]["sampling"].as_u64().unwrap();
    }
    assert_eq!([&all["wins"]["sampling"], &all["games"]], [wins, 80]);
    assert_eq!(rate("a/002.json a/001.json")["levels"][0]["wins"], all["levels"][1]["wins"]);

    fs::write(folder.path().join("a/notes.json"), "{}").unwrap();
    assert!(stderr(&mut sheep(&folder, "sheep rate a"), 2).contains("notes.json"));
    fs::create_dir(folder.path().join("b")).unwrap();
    assert!(stderr(&mut sheep(&folder, "sheep rate b"), 2).contains("has no level"));
    answer(&folder, "sheep generate --out b/only.json");
    assert!(rate("b")["levels"].is_array());
}
