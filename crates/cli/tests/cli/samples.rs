//! Files as this version writes them, which every later one must open. Never edit `tests/samples`.

use serde_json::json;

use crate::support::json;

#[test]
fn records_of_the_variants_and_modes_replay_to_the_same_result() {
    for (file, points) in [
        ("ddz-given-deal", &[48, -24, -24][..]),
        ("ddz-two-players", &[8, -8]),
        ("sgs-landlord", &[0, 1, 1]),
    ] {
        let replay = json(&format!("replay tests/samples/{file}.jsonl"));
        assert_eq!(replay["outcome"]["points"], json!(points), "{file}");
    }
}

/// Their steps win only if each shuffle, change of colour and saucer draws as it did.
#[test]
fn saved_sheep_games_with_chance_in_them_are_still_won() {
    for file in ["solvable-shuffle", "colours", "energy"] {
        let replay = json(&format!("replay tests/samples/sheep-{file}.json"));
        assert_eq!(replay["won"], true, "{file}");
    }
}

#[test]
fn slices_of_a_match_merge() {
    let whole = json("merge tests/samples/slice-4.json tests/samples/slice-0.json");
    assert_eq!([&whole["games"], &whole["by_side"]], [&json!(30), &json!([0.7, 0.7, 1.0])]);
    assert_eq!(whole["tally"]["scores"]["squares"], 248.0);
    assert_eq!(whole["tally"]["edges"]["total"], 8.0);
}
