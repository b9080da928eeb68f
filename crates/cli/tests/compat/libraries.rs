//! The released library crates: their public paths, their features, and the serde form of a game.

use std::process::Command;

use serde_json::{Value, json};

use crate::pins::{ALL, Pins};

/// Every public item, named with its signature. These files only have to compile.
#[rustfmt::skip]
#[allow(warnings, unused, nonstandard_style, unreachable_pub, clippy::all)]
#[path = "paths/mod.rs"]
mod paths;

#[test]
fn features() {
    let args = ["metadata", "--no-deps", "--offline", "--format-version", "1"];
    let output = Command::new(env!("CARGO")).args(args).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    for (name, default, optional) in [
        ("arena", "threads", None),
        ("cli", "table", None),
        ("doudizhu-ai", "threads", Some("tuner")),
        ("oldmaid", "threads", None),
        ("sanguosha", "threads", None),
        ("sanguosha-ai", "threads", Some("tuner")),
        ("sheep-solver", "threads", None),
    ] {
        let features =
            &packages.iter().find(|package| package["name"] == name).unwrap()["features"];
        assert!(features["default"].as_array().unwrap().contains(&json!(default)), "{name}");
        assert!(optional.is_none_or(|feature| features[feature].is_array()), "{name}");
    }
}

#[test]
fn a_stored_sanguosha_game_opens_whole() {
    let game: sanguosha::Sanguosha =
        serde_json::from_str(include_str!("data/sanguosha-game.json")).unwrap();
    let mut pins = Pins::open("sanguosha-game");
    pins.check("saved again", &json!(game), ALL);
    pins.finish();
}
