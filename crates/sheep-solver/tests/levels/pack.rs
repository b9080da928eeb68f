//! Packs of levels, and masks.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use sheep_solver::{
    Game, GenerateError, GenerateOptions, Level, Mask, PackOptions, Player, RateOptions, generate,
    pack, rate,
};

const HEART: &str = ".##.##.\n#######\n.#####.\n...#...\n";

fn is_solved(level: &Level) -> bool {
    let level = Level::from_json(&level.to_json()).unwrap();
    level.operations().unwrap().unwrap().verify(&Game::new(&level)).is_ok()
}

#[test]
fn the_difficulty_holds_in_other_games_of_the_good_player() {
    let levels = GenerateOptions::default().with_tiles(90);
    let options = PackOptions::default().with_count(2).with_levels(levels).with_games(30);
    let fresh = RateOptions::default().with_players([Player::Sampling]).with_games(30);
    for made in pack(&options, 1.into(), |_| ControlFlow::Continue(())).unwrap().levels {
        assert!(is_solved(&made.level) && made.level.has_solvable_shuffle());
        let wins = rate(&made.level, &fresh, |_| {}).unwrap().players[0].wins;
        assert!((wins.rate().unwrap() - made.target).abs() < 0.25, "{wins:?} for {}", made.target);
    }
}

#[test]
fn the_lowest_layer_is_the_mask_and_no_tile_lies_outside_it() {
    for drawing in [HEART, "#", "#.#\n.#.", "#####"] {
        let rows = drawing.lines().zip(0..);
        let cells =
            rows.flat_map(|(line, y)| line.match_indices('#').map(move |(x, _)| (x as u32, y)));
        let cells = BTreeSet::from_iter(cells);
        for tiles in [21, 60, 300] {
            let options = GenerateOptions::default().with_mask(drawing.parse().unwrap());
            let level = generate(&options.with_tiles(tiles), 1.into()).unwrap();
            assert!(level.tiles().len() == tiles && is_solved(&level));
            let lowest = level.tiles().iter().filter(|tile| tile.layer() == 1);
            assert_eq!(BTreeSet::from_iter(lowest.map(|tile| (tile.x() / 8, tile.y() / 8))), cells);
            for tile in level.tiles() {
                for (right, down) in [(0, 0), (7, 0), (0, 7), (7, 7)] {
                    assert!(cells.contains(&((tile.x() + right) / 8, (tile.y() + down) / 8)));
                }
            }
        }
    }
}

#[test]
fn a_mask_reads_the_same_however_it_was_typed() {
    for typed in [
        format!("\u{feff}\r\n{}", HEART.replace('\n', " \r\n")),
        HEART.replace('.', " ").replace('#', "X").replace('\n', "\r"),
        HEART.replace('.', "\u{3000}").replace('#', "＃"),
        HEART.replace('.', "0").replace('#', "1"),
        format!("  {}", HEART.replace('\n', "\n  ")),
        HEART.replace('.', "⬜\u{fe0f}").replace('#', "🟥"),
        HEART.replace('.', "□").replace('#', "口"),
        HEART.replace('.', "  ").replace('#', "# "),
        HEART.replace('.', "0 ").replace('#', "1 "),
        HEART.replace('.', "0, ").replace('#', "1, "),
        HEART.replace('.', "\t").replace('#', "x\t"),
        HEART.replacen('#', "X", 3),
    ] {
        assert_eq!(typed.parse::<Mask>(), HEART.parse(), "{typed:?}");
    }
    assert_eq!("x,,x".parse::<Mask>(), "#.#".parse());
    assert_ne!("#.#".parse::<Mask>(), "##".parse());
}

#[test]
fn a_wrong_mask_is_refused_with_its_cause() {
    let fault = |text: &str| text.parse::<Mask>().unwrap_err();
    assert!(matches!(fault("##\n#\t#"), GenerateError::MaskMark { line: 2, column: 2, .. }));
    assert!(matches!(fault("oxo\nxxx"), GenerateError::MaskMark { line: 1, column: 2, .. }));
    for text in [String::new(), "...".to_owned(), "#".repeat(33), "#\n".repeat(5_000)] {
        assert_eq!(fault(&text), GenerateError::MaskSize);
    }
    let options = GenerateOptions::default().with_mask(HEART.parse().unwrap()).with_tiles(15);
    assert_eq!(
        generate(&options, 1.into()),
        Err(GenerateError::MaskCells { cells: 17, tiles: 15 })
    );
}
