//! Colour-changing tiles, and energy tiles with the saucer.

use deck::{Budget, Seed};
use serde_json::json;
use sheep_solver::{
    Game, GenerateOptions, Hint, Layout, Level, MapSeed, Outcome, Player, Prop, Props, Record,
    Status, Step, StepError, TileId, View, generate_layout,
};

use crate::support::{assert_says, bare, kinds, row, value};

const COLOURS: &str = include_str!("../data/colours.json");
const ENERGY: &str = include_str!("../data/energy.json");

fn click(game: &mut Game, tile: usize) -> Outcome {
    game.play(Step::Click(TileId::new(tile))).unwrap()
}

fn faces(game: &Game) -> Vec<u32> {
    game.level().tile_ids().map(|tile| game.kind(tile).unwrap().number()).collect()
}

fn numbers(tiles: &[TileId]) -> Vec<usize> {
    tiles.iter().map(|tile| tile.index()).collect()
}

/// The game of a bare `levelData`, in which `target` charged tiles of kind 1 call the saucer.
fn charged(tiles: &str, target: usize) -> Game {
    let gold = json!({"collectCount": target, "blockList": [{"val": 1}]});
    let file =
        json!({"levelData": value(tiles), "goldBlockData": gold, "map_seed": [11, 22, 33, 44]});
    Game::new(&Level::from_json(&file.to_string()).unwrap()).with_props(Props::ONE_OF_EACH)
}

/// The game's generator, written apart from the crate's.
struct Draws(u64, u64);

impl Draws {
    fn after_a_deal(seed: MapSeed, pool: usize) -> Draws {
        let [a, b, c, d] = seed.numbers().map(u64::from);
        let mut draws = Draws(a << 32 | b, c << 32 | d);
        (0..=pool).for_each(|_| _ = draws.below(1));
        draws
    }

    fn below(&mut self, bound: usize) -> usize {
        let Draws(a, b) = *self;
        let (sum, x) = (a.wrapping_add(b), a ^ a << 23);
        *self = Draws(b, x ^ b ^ x >> 18 ^ b >> 5);
        ((sum >> 12) as f64 / (1_u64 << 52) as f64 * bound as f64) as usize
    }
}

#[test]
fn colours_mix_before_the_first_click() {
    let level = Level::from_json(COLOURS).unwrap();
    assert_eq!(kinds(&level), [1, 2, 2, 1, 2, 1]);
    assert_eq!(faces(&Game::new(&level)), [1, 1, 2, 2, 2, 1]);
}

/// A generated layout, in which every fifth tile changes colour or kind 1 is charged.
fn generated(is_energy: bool, seed: u64) -> Level {
    let shape = GenerateOptions::default().with_tiles(60).with_kinds(4);
    let mut file = value(&generate_layout(&shape, seed.into()).unwrap().to_json());
    if is_energy {
        file["goldBlockData"] = json!({"collectCount": 4, "blockList": [{"val": 1}]});
    } else {
        for layer in file["levelData"].as_object_mut().unwrap().values_mut() {
            // So that the file's order is not the board's.
            layer.as_array_mut().unwrap().reverse();
            layer
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .step_by(5)
                .for_each(|tile| tile["metaType"] = 2.into());
        }
    }
    Layout::from_json(&file.to_string()).unwrap().deal(Seed::new(seed).into())
}

#[test]
fn colours_mix_in_board_order_after_each_triple_and_only_then() {
    let mut mixes = 0;
    for seed in 0..20 {
        let level = generated(false, seed);
        let (mut game, mut expected) = (Game::new(&level), kinds(&level));
        let mut draws = Draws::after_a_deal(Seed::new(seed).into(), 60);
        let mut is_due = true;
        for step in Player::Greedy.play_out(&game, seed.into()).steps {
            let mut changing =
                Vec::from_iter(game.board().filter(|&tile| level.changes_colour(tile)));
            changing.sort_by_key(|&tile| level.tile(tile).map(|it| (it.layer(), it.y(), it.x())));
            if is_due && changing.len() > 1 {
                for i in (0..changing.len()).rev() {
                    expected.swap(changing[i].index(), changing[draws.below(i + 1)].index());
                }
                mixes += 1;
            }
            assert_eq!(faces(&game), expected, "seed {seed}");
            is_due = game.play(step).unwrap().triple().is_some();
        }
    }
    assert!(mixes > 100, "{mixes}");
}

#[test]
fn a_charge_drains_only_while_its_tile_lay_free_before_the_click() {
    // Tile 0 lies under tile 8. Tiles 1 and 2 are free.
    let free = [1, 1, 1, 2, 2, 2, 3, 3].into_iter().zip(0..).map(|(kind, n)| (1, 8 * n, 0, kind));
    let mut game = charged(&bare(free.chain([(2, 0, 0, 3)])), 3);
    let charges = |game: &Game| [0, 1, 2].map(|tile| game.charge(TileId::new(tile)));
    assert_eq!((charges(&game), game.meter()), ([4, 4, 4], Some(0)));
    assert_eq!(View::new(&game, &[]).board()[0].charge(), 0, "a hidden tile shows no charge");
    click(&mut game, 8);
    assert_eq!(charges(&game), [4, 3, 3]);
    click(&mut game, 1);
    assert_eq!((charges(&game), game.meter()), ([3, 0, 2], Some(1)));
    [3, 4].into_iter().for_each(|tile| _ = click(&mut game, tile));
    assert_eq!(charges(&game), [1, 0, 0]);
    click(&mut game, 2);
    assert_eq!((game.meter(), game.is_plain()), (Some(1), true), "a spent tile adds nothing");
}

#[test]
fn the_saucer_finishes_the_trays_kinds_from_the_left_and_comes_once() {
    let mut game = charged(&row([1, 2, 1, 2, 1, 2, 2, 2, 2, 1, 1, 1]), 2);
    [1, 0].into_iter().for_each(|tile| _ = click(&mut game, tile));
    assert!(matches!(click(&mut game, 2), Outcome::Saucer { triple: None, .. }));

    let mut draws = Draws::after_a_deal(MapSeed::new([11, 22, 33, 44]), 0);
    let mut expected = vec![1, 0, 2];
    for (mut alike, count) in [(vec![3, 5, 6, 7, 8], 2), (vec![4, 9, 10, 11], 1)] {
        let first = alike.len() - count;
        (first..alike.len()).rev().for_each(|i| alike.swap(i, draws.below(i + 1)));
        expected.extend(&alike[first..]);
    }
    assert_eq!(numbers(game.saucer_took()), expected);
    assert_eq!((game.tray().len(), game.tiles_left(), game.meter()), (0, 6, None));
    assert!(game.is_plain() && game.board().all(|tile| game.charge(tile) == 0));
}

#[test]
fn with_an_empty_tray_the_saucer_takes_one_triple() {
    let mut game = charged(&row([1, 1, 1, 2, 2, 2, 3, 3, 3]), 3);
    let outcomes = [0, 1, 2].map(|tile| click(&mut game, tile));
    assert!(matches!(outcomes[2], Outcome::Saucer { triple: Some(_), .. }));
    let first = 3 + Draws::after_a_deal(MapSeed::new([11, 22, 33, 44]), 0).below(6) / 3 * 3;
    let mut took = numbers(game.saucer_took());
    took.sort_unstable();
    assert_eq!(took, [first, first + 1, first + 2]);
}

#[test]
fn the_saucer_takes_from_the_stacks_what_the_board_lacks() {
    let mut game = charged(&row([2, 2, 1, 2, 1, 1]), 1);
    click(&mut game, 0);
    game.play(Step::Use(Prop::MoveOut)).unwrap();
    [1, 2].into_iter().for_each(|tile| _ = click(&mut game, tile));
    assert_eq!((numbers(&game.saucer_took()[..4]), game.status()), (vec![1, 2, 3, 0], Status::Won));
}

#[test]
fn the_saucer_saves_no_full_tray() {
    // The charged tiles lie under six others, which are clicked first.
    let others =
        [2, 2, 3, 3, 4, 4, 2, 3, 4].into_iter().zip(0..).map(|(kind, n)| (2, 8 * n, 0, kind));
    let game = charged(&bare([3, 4, 5].map(|n| (1, 8 * n, 0, 1)).into_iter().chain(others)), 1);
    let mut game = game.with_props(Props::NONE);
    (3..9).chain([2]).for_each(|tile| _ = click(&mut game, tile));
    assert_eq!((game.status(), game.meter()), (Status::Lost, Some(1)));
}

#[test]
fn special_tiles_need_the_seed_and_allow_no_shuffle_or_undo() {
    let mut unseeded = value(ENERGY);
    unseeded["map_seed"] = json!([0, 0, 0, 0]);
    assert_says(Level::from_json(&unseeded.to_string()).unwrap_err(), "energy tiles, which follow");
    for file in [COLOURS, ENERGY] {
        let mut game = Game::new(&Level::from_json(file).unwrap()).with_props(Props::ONE_OF_EACH);
        click(&mut game, 0);
        for prop in [Prop::Shuffle, Prop::Undo] {
            assert_eq!(game.play(Step::Use(prop)), Err(StepError::UnknownWithSpecials(prop)));
        }
    }
}

#[test]
fn every_player_keeps_to_the_rules_and_its_game_is_saved_as_it_was() {
    let mut saucers = 0;
    for (seed, player) in
        (0..32).zip([Player::Random, Player::Greedy, Player::Lookahead, Player::Sampling].repeat(8))
    {
        let layout = Layout::from(&generated(seed >= 16, seed));
        let mut record = Record::new(&layout, None, Props::ONE_OF_EACH, 5.into());
        let playout = player.play_out(record.game(), seed.into());
        for &step in &playout.steps {
            Hint::from_view(&record.view(), 1, &Budget::new(), 1.into());
            record.play(step).unwrap();
        }
        let game = record.game();
        assert!(game.status().is_over(), "seed {seed}");
        let cleared = 60 - game.tiles_left() - game.tray().len();
        assert_eq!((playout.won, playout.cleared), (game.status() == Status::Won, cleared));
        let again = Record::from_json(&record.to_json()).unwrap();
        assert_eq!((again.view(), faces(again.game())), (record.view(), faces(game)));
        saucers += usize::from(!game.saucer_took().is_empty());
    }
    assert!(saucers >= 8, "{saucers}");
}
