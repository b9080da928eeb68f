//! Damaged input: whatever is read must be sound, and the rest must be refused calmly.
//!
//! Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` for a longer or another run.

use deck::Localize;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sheep_solver::{
    Band, Game, GenerateOptions, Layout, Level, MapSeed, Outline, Player, Props, Record, Solution,
    Sweep, generate,
};

use crate::support::{LAYOUT, LEVEL, SOLUTION, sample};

const SAVED_GAME: &str = include_str!("../data/saved-game.json");

#[rustfmt::skip]
const MARKS: &[&str] = &[
    "", "\"", "\\", ",", ":", "[", "]", "{", "}", "-", ".", "..", "=", "%", "0", "9", "e9", "\n", "\r",
    "\0", "“", "”", "，", "：", "＼", "９", "\u{3000}", "\u{feff}", "\u{fdfa}", "İ", "\\ud800", "nan",
    "18446744073709551615",
];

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
    "undo",
    "shuffle",
    "play",
    "mapSeed",
];

fn damaged(text: &'static str) -> impl Strategy<Value = String> {
    prop_oneof![reworded(text), mistyped(text)]
}

/// `text` with marks put in at a few places, instead of up to three characters.
fn mistyped(text: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec((any::<Index>(), 0..4_usize, select(MARKS)), 1..4).prop_map(
        move |edits| {
            let mut chars: Vec<char> = text.chars().collect();
            for (place, length, mark) in edits {
                let start = place.index(chars.len() + 1);
                chars.splice(start..chars.len().min(start + length), mark.chars());
            }
            chars.into_iter().collect()
        },
    )
}

/// `text` with a few of its words and numbers replaced. The result is often still JSON.
fn reworded(text: &'static str) -> impl Strategy<Value = String> {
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
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2_000) })]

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
    fn a_damaged_saved_game_is_refused_or_saved_again_as_it_was_read(text in damaged(SAVED_GAME)) {
        match Record::from_json(&text) {
            Ok(record) => {
                let again = Record::from_json(&record.to_json()).unwrap();
                prop_assert_eq!((again.view(), again.steps()), (record.view(), record.steps()));
            }
            Err(error) => prop_assert_ne!(error.chinese(), error.to_string()),
        }
    }

    #[test]
    fn a_damaged_flag_is_refused_or_reads_back(
        props in damaged("move-out=2,revive,hint=99"),
        seed in damaged("[11, 22, 33, 4294967295]"),
        band in prop_oneof![damaged("20%-40%"), damaged("0.2..0.4")],
        sweep in prop_oneof![damaged("tiles=30..300:30"), damaged("layers=3,5")],
        player in damaged("greedy"),
    ) {
        if let Ok(props) = props.parse::<Props>() {
            prop_assert_eq!(props.to_string().parse(), Ok(props));
        }
        if let Ok(seed) = seed.parse::<MapSeed>() {
            prop_assert_eq!(seed.to_string().parse(), Ok(seed));
        }
        if let Ok(player) = player.parse::<Player>() {
            prop_assert_eq!(player, Player::Greedy);
        }
        if let Ok([low, high]) = band.parse().map(Band::ends) {
            prop_assert!(0.0 <= low && low < high && high <= 1.0);
        }
        if let Ok(sweep) = sweep.parse::<Sweep>() {
            prop_assert!(sweep.values.len() <= Sweep::MAX_VALUES + 1);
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
