//! Checks against levels from the real game, which are not ours to publish.
//!
//! Run them with `PAIJU_REAL_LEVELS=FOLDER cargo test -p sheep-solver -- --ignored`. The folder
//! holds `layouts/`, `deals/`, `dealt.jsonl`, `verdicts.tsv`, and newer files in `files/`.

use std::fs;
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::Value;
use sheep_solver::{
    Game, GenerateOptions, Layout, Level, LevelError, MapSeed, Outcome, Outline, Reply,
    SolveOptions, Step, TileId, Verdict, generate, solve,
};

fn folder() -> PathBuf {
    std::env::var_os("PAIJU_REAL_LEVELS").expect("set PAIJU_REAL_LEVELS to the folder").into()
}

/// The path and the text of each file in a subfolder.
fn files(subfolder: &str) -> Vec<(PathBuf, String)> {
    let paths = folder().join(subfolder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty(), "{subfolder} is empty");
    files
}

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn deals_as_the_game_does() {
    #[derive(Deserialize)]
    struct Record {
        layout: String,
        map_seed: [u32; 4],
        types: Vec<u32>,
    }

    let records = fs::read_to_string(folder().join("dealt.jsonl")).unwrap();
    assert!(records.lines().count() > 0);
    for line in records.lines() {
        let Record { layout, map_seed, types } = serde_json::from_str(line).unwrap();
        let text = fs::read_to_string(folder().join("layouts").join(&layout)).unwrap();
        let level = Layout::from_json(&text).unwrap().deal(MapSeed::new(map_seed));
        let dealt: Vec<u32> = level.tiles().iter().map(|tile| tile.kind().number()).collect();
        assert_eq!(dealt, types, "{layout} with {map_seed:?}");
    }
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn every_layout_needs_a_seed_and_is_written_back_unchanged() {
    for (path, text) in files("layouts") {
        let layout = Layout::from_json(&text).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_eq!(value(&layout.to_json()), value(&text), "{path:?}");
        assert!(matches!(Level::from_json(&text), Err(LevelError::NeedsSeed { .. })), "{path:?}");
    }
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn every_layout_is_filled_with_its_own_pool_and_presets() {
    let kinds = |level: &Level| {
        let mut kinds: Vec<_> = level.tiles().iter().map(|tile| tile.kind()).collect();
        kinds.sort_unstable();
        kinds
    };
    for (path, text) in files("layouts") {
        let dealt = Layout::from_json(&text).unwrap().deal(MapSeed::new([1, 2, 3, 4]));
        let outline = Outline::from_json(&text).unwrap();
        let mut options = GenerateOptions::default();
        options.outline = Some(outline.clone());
        for seed in 0..=100 {
            (options.tray, options.spread) = (3 + seed % 4, seed);
            let level = generate(&options, (seed as u64).into()).unwrap();
            assert_eq!(
                level.operations().unwrap().unwrap().verify(&Game::new(&level)),
                Ok(()),
                "{path:?}"
            );
            assert_eq!(kinds(&level), kinds(&dealt), "{path:?}");
            assert_eq!(outline.moved_presets(&level), 0, "{path:?} with seed {seed}");
        }
    }
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn every_deal_is_written_back_unchanged() {
    for (path, text) in files("deals") {
        let level = Level::from_json(&text).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        assert_eq!(value(&level.to_json()), value(&text), "{path:?}");
    }
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn no_verdict_goes_against_the_known_ones() {
    let known = fs::read_to_string(folder().join("verdicts.tsv")).unwrap();
    let mut options = SolveOptions::default();
    options.budget = deck::Budget::new().with_nodes(3_000_000);
    let (mut labelled, mut decided) = (0, 0);
    for row in known.lines().skip(1) {
        let (file, label) = (row.split('\t').next().unwrap(), row.rsplit('\t').next().unwrap());
        let expected = match label {
            "solvable" => Verdict::Solved,
            "unsolvable" => Verdict::Unsolvable,
            _ => continue,
        };
        let level =
            Level::from_json(&fs::read_to_string(folder().join("deals").join(file)).unwrap());
        let verdict = solve(&level.unwrap(), &options).unwrap().verdict;
        assert!(verdict == expected || verdict == Verdict::Unknown, "{file} is {label}");
        labelled += 1;
        decided += u32::from(verdict == expected);
    }
    assert!(decided * 10 > labelled * 9, "only {decided} of {labelled} were decided");
}

fn newer(name: &str) -> String {
    let bytes = fs::read(folder().join("files").join(name)).unwrap();
    sheep_solver::binary_map_text(&bytes).unwrap_or_else(|| String::from_utf8(bytes).unwrap())
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn a_real_reply_deals_its_map_as_the_game_did_and_newer_levels_are_read() {
    let map = Layout::from_json(&newer("made/jayrobim-243.map")).unwrap();
    let reply = Reply::from_json(&newer("replies/jayrobim-match.json")).unwrap();
    let (layout, seed) = reply.apply_to(&map).unwrap();
    let dealt = Level::from_json(&newer("games/jayrobim-game2.json")).unwrap();
    assert_eq!(layout.deal(seed.unwrap()).tiles(), dealt.tiles());
    for (path, text) in files("files/levels") {
        Layout::from_json(&text).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    }
}

#[test]
#[ignore = "needs PAIJU_REAL_LEVELS"]
fn the_real_saucer_is_reproduced_and_its_level_solved() {
    let report = value(&newer("special/lightning-1071.json"));
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let click = |card: &Value| Step::Click(TileId::new(number(&report["cards"][number(card)][0])));
    let clicks: Vec<Step> = report["order"].as_array().unwrap().iter().map(click).collect();
    let seed = Layout::from_json(&newer("special/lightning-1071-layout.json")).unwrap().map_seed();

    for name in ["made/lightning-1071.map", "special/lightning-1071-level.json"] {
        let level = Layout::from_json(&newer(name)).unwrap().deal(seed.unwrap());
        let mut game = Game::new(&level);
        let mut outcomes = clicks.iter().map(|&step| game.play(step).unwrap());
        assert_eq!(
            outcomes.position(|it| matches!(it, Outcome::Saucer { .. })),
            Some(144),
            "{name}"
        );
        let took: Vec<usize> = game.saucer_took().iter().map(|tile| tile.index()).collect();
        assert_eq!(took, [108, 109, 184, 168, 19, 8, 0, 35, 82, 98, 50, 138], "{name}");

        let options =
            SolveOptions::default().with_budget(deck::Budget::new().with_nodes(3_000_000));
        assert_eq!(solve(&level, &options).unwrap().verdict, Verdict::Solved, "{name}");
    }
}
