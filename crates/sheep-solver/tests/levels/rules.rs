//! Covering, the tray, winning and losing.

use sheep_solver::{Game, Kind, Level, Outcome, Status, Step, StepError, TileId};

use crate::support::{assert_says, bare, row, sample};

fn start(json: &str) -> Game {
    Game::new(&Level::from_json(json).unwrap())
}

fn click(game: &mut Game, index: usize) -> Result<Outcome, StepError> {
    game.play(Step::Click(game.level().tile_ids().nth(index).unwrap()))
}

fn click_all(game: &mut Game, indices: impl IntoIterator<Item = usize>) {
    for index in indices {
        click(game, index).unwrap();
    }
}

fn clickable(game: &Game) -> Vec<usize> {
    game.clickable().map(TileId::index).collect()
}

fn tray(game: &Game) -> Vec<usize> {
    game.tray().iter().map(|tile| tile.index()).collect()
}

#[test]
fn a_tile_is_covered_by_any_overlap_from_any_higher_layer() {
    let is_covered_by = |layer, x, y| {
        !clickable(&start(&bare([(1, 8, 8, 1), (1, 90, 90, 1), (layer, x, y, 1)]))).contains(&0)
    };
    for (x, y) in [(8, 8), (1, 1), (15, 15), (1, 15)] {
        assert!(is_covered_by(2, x, y) && is_covered_by(30, x, y), "{x}, {y}");
    }
    for (x, y) in [(0, 8), (16, 8), (8, 0), (8, 16), (15, 16)] {
        assert!(!is_covered_by(2, x, y), "{x}, {y}");
    }
    assert!(!is_covered_by(1, 12, 12), "a tile in the same layer covers nothing");
}

#[test]
fn a_tile_is_free_once_all_its_covers_are_gone() {
    let mut game = Game::new(&sample());
    assert_eq!(clickable(&game), [8]);
    click_all(&mut game, [8, 6]);
    assert_eq!(clickable(&game), [0, 3, 7]);
    click_all(&mut game, [7]);
    assert_eq!(clickable(&game), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn a_tile_goes_behind_its_kind_and_the_third_clears_them() {
    let mut game = start(&row([1, 2, 3, 2, 1, 2, 1, 3, 3]));
    click_all(&mut game, 0..4);
    assert_eq!(click(&mut game, 4), Ok(Outcome::Kept));
    assert_eq!(tray(&game), [0, 4, 1, 3, 2]);
    assert_eq!(click(&mut game, 5), Ok(Outcome::Triple(Kind::new(2).unwrap())));
    assert_eq!(tray(&game), [0, 4, 2]);
    click_all(&mut game, 6..8);
    assert_eq!(game.status(), Status::Playing);
    click_all(&mut game, [8]);
    assert_eq!(game.status(), Status::Won);
    assert_eq!(click(&mut game, 0), Err(StepError::GameOver));
}

#[test]
fn the_seventh_tile_loses_unless_it_makes_a_triple() {
    let mut saved = start(&row([1, 1, 2, 2, 3, 3, 1, 2, 3, 4, 4, 4]));
    click_all(&mut saved, 0..6);
    let mut lost = saved.clone();

    click_all(&mut saved, [6]);
    assert_eq!((saved.status(), tray(&saved)), (Status::Playing, vec![2, 3, 4, 5]));

    click_all(&mut lost, [9]);
    assert_eq!((lost.status(), clickable(&lost)), (Status::Lost, vec![]));
    assert_says(click(&mut lost, 6).unwrap_err(), "already over");
}

#[test]
fn an_illegal_step_says_why_and_changes_nothing() {
    let mut game = Game::new(&sample());
    click_all(&mut game, [8]);
    let foreign = Level::from_json(&row([1; 12])).unwrap().tile_ids().next_back().unwrap();

    assert_says(click(&mut game, 0).unwrap_err(), "1-0-0 is covered by 2-4-4");
    assert_says(click(&mut game, 8).unwrap_err(), "3-8-4 has already left");
    assert_says(game.play(Step::Click(foreign)).unwrap_err(), "another level");
    assert_eq!((tray(&game), clickable(&game), game.board().count()), (vec![8], vec![6, 7], 8));
}
