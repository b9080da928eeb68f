//! Generated levels.

use proptest::prelude::*;
use serde_json::json;
use sheep_solver::{
    Game, GenerateError, GenerateOptions, Layout, Level, Outline, Shape, Status, Tile, generate,
    generate_layout,
};

use crate::support::{LAYOUT, LEVEL, assert_says, bare, ids, kinds, row, sample, value};

fn make(seed: u64, set: impl FnOnce(&mut GenerateOptions)) -> Result<Level, GenerateError> {
    let mut options = GenerateOptions::default();
    set(&mut options);
    generate(&options, seed.into()).inspect(|level| assert!(!trays(level).is_empty()))
}

/// The size of the tray after each step of the level's own solution, which must win.
fn trays(level: &Level) -> Vec<usize> {
    let mut game = Game::new(level);
    let solution = level.operations().unwrap().unwrap();
    let play = |name| {
        game.play(level.step(name).unwrap()).unwrap();
        game.tray().len()
    };
    let trays = solution.names().map(play).collect();
    assert_eq!(game.status(), Status::Won);
    trays
}

fn random_deal(seed: u64, tiles: usize) -> Level {
    let mut options = GenerateOptions::default();
    options.tiles = tiles;
    generate_layout(&options, seed.into()).unwrap().deal(deck::Seed::new(seed).into())
}

fn fill(json: &str, kinds: Option<usize>) -> Result<Level, GenerateError> {
    make(1, |o| (o.outline, o.kinds) = (Some(Outline::from_json(json).unwrap()), kinds))
}

fn layers(level: &Level) -> Vec<&[Tile]> {
    level.tiles().chunk_by(|a, b| a.layer() == b.layer()).collect()
}

fn sorted_kinds(level: &Level) -> Vec<u32> {
    let mut kinds = kinds(level);
    kinds.sort_unstable();
    kinds
}

#[test]
fn the_default_is_the_textbook_level() {
    for seed in 0..20 {
        let level = make(seed, |_| ()).unwrap();
        assert_eq!(layers(&level).iter().map(|l| l.len()).collect::<Vec<_>>(), [15, 12, 9, 6, 3]);
        assert_eq!(level.kinds().len(), 15);
        // The grid is 8 × 10 cells of 4 units.
        let is_on_grid = |t: &Tile| t.x() % 4 + t.y() % 4 == 0 && t.x() <= 24 && t.y() <= 32;
        assert!(level.tiles().iter().all(is_on_grid));
    }
}

#[test]
fn a_large_level_has_a_base_a_waist_a_cap_and_side_piles() {
    for (seed, tiles) in (0..40).zip([183, 264, 321, 1_023].into_iter().cycle()) {
        let level = make(seed, |o| o.tiles = tiles).unwrap();
        assert_eq!(level.kinds().len(), 14);
        assert_eq!(level.to_json().matches(r#""moldType":2"#).count(), 2 * (tiles / 18).min(11));
        let outside_piles = |layer: &&[Tile]| layer.iter().filter(|tile| tile.y() < 64).count();
        let counts: Vec<usize> = layers(&level).iter().map(outside_piles).collect();
        let (waist, cap) = counts[4..].split_at(counts.len() - 10);
        assert!(counts[..3].iter().all(|count| (5..=20).contains(count)), "{counts:?}");
        assert!(waist.len() >= 8 && waist.iter().all(|&count| count <= 11), "{counts:?}");
        assert!((16..=30).contains(cap.iter().max().unwrap()), "{counts:?}");
    }
}

#[test]
fn a_seed_gives_the_same_level_in_every_release() {
    let checksum = |level: &Level| -> u64 {
        let code =
            |t: &Tile| t.kind().number() + 100 * t.x() + 10_000 * t.y() + 1_000_000 * t.layer();
        (1..).zip(level.tiles()).map(|(number, tile)| number * u64::from(code(tile))).sum()
    };
    let (textbook, deep) = (random_deal(7, 45), random_deal(7, 264));
    assert_eq!((&kinds(&textbook)[..3], checksum(&textbook)), (&[7, 9, 9][..], 3_296_881_700));
    assert_eq!((layers(&deep).len(), checksum(&deep)), (22, 569_265_659_333));
    assert_eq!(value(&deep.to_json())["layoutSeed"], 7);
    let solvable = make(7, |o| o.tiles = 264).unwrap();
    assert_eq!(
        (checksum(&solvable), &value(&solvable.to_json())["seed"]),
        (569_265_658_396, &json!(7))
    );
}

#[test]
fn a_level_has_the_places_and_the_triples_of_its_layout() {
    let layout = generate_layout(&GenerateOptions::default(), 7.into()).unwrap();
    assert_eq!((layout.is_dealt(), layout.tile_count()), (false, 45));
    assert_eq!(Layout::from_json(&layout.to_json()).as_ref(), Ok(&layout));
    let deal = |seed| layout.deal(deck::Seed::new(seed).into());
    let level = make(7, |_| ()).unwrap();
    assert_eq!((ids(&level), sorted_kinds(&level)), (ids(&deal(7)), sorted_kinds(&deal(7))));
    assert_ne!(kinds(&deal(7)), kinds(&deal(8)));
}

#[test]
fn fills_a_layout_with_its_own_kinds_unless_told_how_many() {
    assert_eq!(sorted_kinds(&fill(LAYOUT, None).unwrap()), sorted_kinds(&sample()));
    assert_eq!(sorted_kinds(&fill(LAYOUT, Some(2)).unwrap()), [1, 1, 1, 1, 1, 1, 2, 2, 2]);
    assert_eq!(fill(&row([0; 12]), None).unwrap().kinds().len(), 2);
}

#[test]
fn filling_keeps_presets_and_counts_their_kinds() {
    let level = fill(&row([1, 1, 1, 0, 0, 0]), Some(2)).unwrap();
    assert_eq!(kinds(&level), [1, 1, 1, 2, 2, 2]);
}

#[test]
fn presets_that_would_fill_the_tray_are_dealt_again() {
    // One pile, in which four kinds take turns above three places to fill.
    let pile = bare((1..=15).map(|layer| (layer, 0, 0, if layer > 3 { layer % 4 + 1 } else { 0 })));
    let level = fill(&pile, Some(5)).unwrap();
    assert!((1..=6).contains(&Outline::from_json(&pile).unwrap().moved_presets(&level)));
    assert_eq!(sorted_kinds(&level), [1, 2, 3, 4, 5].map(|kind| [kind; 3]).concat());
}

#[test]
fn a_preset_triple_may_span_the_whole_level() {
    let kind = |layer| if [1, 59, 60].contains(&layer) { 20 } else { 0 };
    let pile = bare((1..=60).map(|layer| (layer, 0, 0, kind(layer))));
    let outline = Outline::from_json(&pile).unwrap();
    for seed in 0..20 {
        let level = make(seed, |o| (o.outline, o.tray) = (Some(outline.clone()), 6)).unwrap();
        assert_eq!(outline.moved_presets(&level), 0);
    }
}

#[test]
fn the_solution_runs_the_tray_as_full_as_asked() {
    for tray in 3..=6 {
        let trays = trays(&make(1, |o| (o.tiles, o.tray) = (264, tray)).unwrap());
        assert_eq!(trays.iter().max(), Some(&tray));
        // Three alike in a row would empty it 88 times.
        assert!(trays.iter().filter(|&&tiles| tiles == 0).count() < 30, "{trays:?}");
    }
}

#[test]
fn spread_puts_the_tiles_of_a_kind_further_apart() {
    let layers_spanned = |spread| -> u32 {
        let level = make(1, |o| (o.tiles, o.spread) = (264, spread)).unwrap();
        let span = |&kind| {
            let tiles = level.tiles().iter().filter(|tile| tile.kind() == kind && tile.y() < 64);
            let layers: Vec<u32> = tiles.map(Tile::layer).collect();
            layers[layers.len() - 1] - layers[0]
        };
        level.kinds().iter().map(span).sum()
    };
    assert!(layers_spanned(0) * 3 < layers_spanned(100) * 2);
}

#[test]
fn each_side_pile_offers_one_tile_from_the_start() {
    for (tiles, height) in [(3, 1), (45, 5), (45, 15), (264, 24)] {
        let set = |o: &mut GenerateOptions| {
            (o.shape, o.tiles, o.layers) = (Some(Shape::SidePiles), tiles, Some(height));
        };
        let level = make(1, set).unwrap();
        let bottom = level.tiles().iter().map(Tile::y).max().unwrap();
        let in_pile = |tile: &&Tile| tile.y() == bottom;
        assert_eq!(level.tiles().iter().filter(in_pile).count(), 2 * height);
        let game = Game::new(&level);
        assert_eq!(game.clickable().filter_map(|tile| level.tile(tile)).filter(in_pile).count(), 2);
    }
}

#[test]
fn refills_a_dealt_level_and_replaces_its_solution() {
    let mut file = value(LEVEL);
    (file["operations"], file["seed"]) = (json!(["3-8-4"]), json!(99));
    let level = fill(&file.to_string(), Some(1)).unwrap();
    assert_eq!((ids(&level), kinds(&level)), (ids(&sample()), vec![1; 9]));
    assert_eq!(trays(&level).len(), 9);
    assert_eq!(level.to_json().matches(r#""seed""#).count(), 1);
}

#[test]
fn refuses_what_cannot_be_made() {
    let refused = |set: &dyn Fn(&mut GenerateOptions)| make(1, set).unwrap_err();
    for tiles in [0, 44, 1_026, usize::MAX] {
        assert_says(refused(&|o| o.tiles = tiles), "multiple of three from 3 to 1023");
        assert_says(refused(&|o| (o.tiles, o.layers) = (tiles, Some(3))), "multiple of three");
    }
    for kinds in [0, 16, usize::MAX] {
        assert_says(refused(&|o| o.kinds = Some(kinds)), "from 1 to 15");
    }
    assert_says(refused(&|o| (o.tiles, o.kinds) = (300, Some(33))), "from 1 to 32");
    assert_says(refused(&|o| (o.shape, o.layers) = (Some(Shape::Pyramid), Some(10))), "1 to 9");
    assert_says(refused(&|o| (o.shape, o.layers) = (Some(Shape::Deep), Some(1))), "2 to 41");
    assert_says(refused(&|o| (o.shape, o.layers) = (Some(Shape::SidePiles), Some(16))), "1 to 15");
    assert_says(refused(&|o| o.tray = 2), "from 3 to 6");
    assert_says(refused(&|o| o.tray = 7), "from 3 to 6");
    assert_says(refused(&|o| o.spread = 101), "from 0 to 100");
    assert_says(fill(&row([0; 4]), None).unwrap_err(), "number 4");
    assert_says(fill(&row([5, 0, 0, 0]), None).unwrap_err(), "(pitchfork) has 4");
}

#[test]
fn with_no_shape_the_layers_choose_one_that_fits() {
    for (tiles, count) in [(45, 1), (45, 20), (264, 3), (264, 30), (1_023, 5), (3, 3)] {
        let level = make(1, |o| (o.tiles, o.layers) = (tiles, Some(count))).unwrap();
        assert_eq!(layers(&level).len(), count);
    }
}

#[test]
fn every_size_has_a_default_level_of_each_shape() {
    for tiles in (3..=Level::MAX_TILES).step_by(3).filter(|tiles| tiles < &200 || tiles % 11 == 0) {
        for shape in [Shape::Pyramid, Shape::Deep, Shape::SidePiles] {
            let level = make(tiles as u64, |o| (o.tiles, o.shape) = (tiles, Some(shape))).unwrap();
            assert_eq!(level.tiles().len(), tiles);
        }
    }
}

proptest! {
    #[test]
    fn any_presets_give_a_solvable_level_with_the_same_counts(
        triples in prop::collection::vec(0..8u32, 1..25),
        columns in 1..5u32,
        seed: u64,
    ) {
        let mut presets: Vec<u32> = triples.iter().chain(&[0]).flat_map(|&kind| [kind; 3]).collect();
        deck::shuffle(&mut presets, &mut deck::Seed::new(seed).generator());
        let place = |(at, &kind): (u32, &u32)| (at / columns + 1, at % columns * 6, 0, kind);
        let outline = Outline::from_json(&bare((0..).zip(&presets).map(place))).unwrap();
        let mut options = GenerateOptions::default();
        (options.outline, options.tray) = (Some(outline), 6);
        let dealt = generate_layout(&options, seed.into()).unwrap().deal(deck::Seed::new(0).into());
        let level = make(seed, |o| *o = options).unwrap();
        prop_assert_eq!(sorted_kinds(&level), sorted_kinds(&dealt));
    }

    #[test]
    fn makes_exactly_what_is_asked_or_gives_the_range(
        triples in prop_oneof![1..20usize, 1..342usize],
        kinds in 1..34usize,
        layer_count in prop_oneof![0..12usize, 0..300usize],
        shape in prop_oneof![Just(Shape::Pyramid), Just(Shape::Deep), Just(Shape::SidePiles)],
        (tray, spread) in (3..=6usize, 0..=100usize),
        seed: u64,
    ) {
        let made = make(seed, |o| {
            (o.tiles, o.kinds) = (3 * triples, Some(kinds));
            (o.layers, o.shape) = (Some(layer_count), Some(shape));
            (o.tray, o.spread) = (tray, spread);
        });
        match made {
            Ok(level) => {
                let layers = layers(&level);
                let sizes = (level.tiles().len(), level.kinds().len(), layers.len());
                prop_assert_eq!(sizes, (3 * triples, kinds, layer_count));
                prop_assert!(trays(&level).iter().all(|&tiles| tiles <= tray));
                let shrinks = layers.is_sorted_by(|lower, upper| lower.len() > upper.len());
                prop_assert!(shrinks || shape != Shape::Pyramid);
                prop_assert_eq!(&Level::from_json(&level.to_json()).unwrap(), &level);
            }
            Err(GenerateError::Kinds { .. }) => prop_assert!(kinds > triples.min(32)),
            Err(GenerateError::Layers { min, max, .. }) => {
                prop_assert!(min <= max && !(min..=max).contains(&layer_count));
            }
            Err(other) => prop_assert!(false, "{other}"),
        }
    }
}
