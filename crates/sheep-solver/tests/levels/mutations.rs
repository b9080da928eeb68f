//! Damaged files: whatever is read must be a sound level, and the rest must be refused calmly.

use deck::Localize;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sheep_solver::{Game, GenerateOptions, Layout, Level, MapSeed, Outline, Solution, generate};

use crate::support::{LAYOUT, LEVEL, SOLUTION, sample};

const TOKENS: &[&str] = &[
    "0",
    "1",
    "3",
    "-1",
    "0.5",
    "65535",
    "4294967296",
    "1e308",
    "null",
    "[]",
    "{}",
    "",
    "\"",
    "羊",
    "type",
    "colNum",
    "metaType",
    "levelData",
    "operations",
    "revive",
];

/// `text` with a few of its words and numbers replaced. The result is often still JSON.
fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric();
    prop::collection::vec((any::<Index>(), select(TOKENS)), 1..4).prop_map(move |edits| {
        let mut pieces: Vec<&[u8]> =
            text.as_bytes().chunk_by(|a, b| is_word(a) == is_word(b)).collect();
        let words: Vec<usize> = (0..pieces.len()).filter(|&i| is_word(&pieces[i][0])).collect();
        for (word, token) in edits {
            pieces[*word.get(&words)] = token.as_bytes();
        }
        String::from_utf8(pieces.concat()).unwrap()
    })
}

fn assert_sound(level: &Level) {
    for &kind in level.kinds() {
        assert_eq!(level.tiles().iter().filter(|tile| tile.kind() == kind).count() % 3, 0);
    }
    assert_eq!(Level::from_json(&level.to_json()).unwrap().tiles(), level.tiles());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2_000))]

    #[test]
    fn a_damaged_level_is_sound_or_refused(
        text in prop_oneof![damaged(LEVEL), damaged(LAYOUT), ".*"],
        seed: [u32; 4],
    ) {
        match Layout::from_json(&text) {
            Ok(layout) => assert_sound(&layout.deal(MapSeed::new(seed))),
            Err(error) => prop_assert_ne!(error.chinese(), error.to_string()),
        }
        let mut options = GenerateOptions::default();
        options.outline = Outline::from_json(&text).ok();
        if let Ok(level) = generate(&options, 1.into()) {
            assert_sound(&level);
        }
    }

    #[test]
    fn a_damaged_solution_passes_only_if_it_names_every_tile(text in damaged(SOLUTION)) {
        let level = sample();
        if let Ok(solution) = Solution::from_json(&text) && solution.verify(&Game::new(&level)).is_ok() {
            prop_assert!(level.tiles().iter().all(|tile| solution.names().any(|n| n == tile.id())));
        }
    }
}
