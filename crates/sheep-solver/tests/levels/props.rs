//! The rules of the props.

use sheep_solver::{
    Game, Layout, Level, MapSeed, Outcome, ParseError, Prop, Props, Record, Scenery, Solution,
    Status, Step, StepError, TileId, VerifyError,
};

use crate::support::LAYOUT;

/// A game on one row of free tiles with these kinds.
fn row(kinds: &[u32], props: &str) -> Game {
    let tile = |(x, kind)| format!(r#"{{"type": {kind}, "rolNum": {}}}"#, 8 * x);
    let tiles: Vec<String> = (0..).zip(kinds).map(tile).collect();
    let level = Level::from_json(&format!(r#"{{"1": [{}]}}"#, tiles.join(","))).unwrap();
    Game::new(&level).with_props(props.parse().unwrap())
}

/// Eight kinds in turn, three times over.
fn eight_kinds(props: &str) -> Game {
    row(&(0..24).map(|tile| tile % 8 + 1).collect::<Vec<_>>(), props)
}

fn click(game: &mut Game, index: usize) -> Result<Outcome, StepError> {
    game.play(Step::Click(game.level().tile_ids().nth(index).unwrap()))
}

fn click_all(game: &mut Game, indices: &[usize]) {
    assert!(indices.iter().all(|&index| click(game, index).is_ok()));
}

fn indices(tiles: &[TileId]) -> Vec<usize> {
    tiles.iter().map(|tile| tile.index()).collect()
}

#[test]
fn move_out_takes_the_first_three_and_can_part_a_pair() {
    let mut game = eight_kinds("move-out");
    assert_eq!(game.play(Step::Use(Prop::MoveOut)), Err(StepError::TooFewToMoveOut(0)));
    click_all(&mut game, &[0, 1, 2, 3, 10]);
    assert_eq!(game.play(Step::Use(Prop::MoveOut)), Ok(Outcome::Used(Prop::MoveOut)));
    assert_eq!(game.stacks().map(indices), [[0], [1], [2]]);
    assert_eq!(indices(game.tray()), [10, 3]);
    click_all(&mut game, &[4]);
    assert_eq!(game.play(Step::Use(Prop::MoveOut)), Err(StepError::NoneLeft(Prop::MoveOut)));
}

#[test]
fn move_out_takes_one_or_two_tiles_to_the_first_stacks() {
    let mut game = eight_kinds("move-out=2");
    for clicks in [&[0][..], &[1, 2]] {
        click_all(&mut game, clicks);
        game.play(Step::Use(Prop::MoveOut)).unwrap();
    }
    assert_eq!(game.stacks().map(indices), [vec![0, 1], vec![2], vec![]]);
    assert!(game.tray().is_empty());
}

#[test]
fn undo_after_a_shuffle_puts_the_tile_back_with_its_kind() {
    let mut game = eight_kinds("shuffle,undo=2").with_shuffle_seed(1.into());
    let kinds = |game: &Game| Vec::from_iter(game.board().map(|tile| game.kind(tile)));
    let before = kinds(&game);
    click_all(&mut game, &[0, 1]);
    for prop in [Prop::Shuffle, Prop::Undo, Prop::Undo] {
        game.play(Step::Use(prop)).unwrap();
    }
    assert_eq!((game.tray(), &kinds(&game)[..2]), (&[][..], &before[..2]));
    assert_ne!(kinds(&game), before);
}

#[test]
fn a_face_down_tile_shows_only_while_nothing_covers_it() {
    let file = r#"{"1": [{"type": 1, "moldType": 2}, {"type": 1, "rolNum": 14, "moldType": 1}],
                   "2": [{"type": 1, "rolNum": 7}]}"#;
    let undo = Props::NONE.with(Prop::Undo, 1);
    let mut record = Record::new(&Layout::from_json(file).unwrap(), None, undo, 1.into());
    let scenery = Scenery::of(record.game().level());
    let known = |record: &Record| record.view().board()[0].kind().is_some();
    assert_eq!((known(&record), scenery.show(&record.view()).kinds), (false, vec![-1, 0, 0]));
    record.play(record.game().level().step("2-7-0").unwrap()).unwrap();
    assert_eq!((known(&record), scenery.show(&record.view()).kinds), (true, vec![0, 0, 0]));
    record.play(Step::Use(Prop::Undo)).unwrap();
    assert_eq!((known(&record), scenery.show(&record.view()).kinds), (true, vec![-1, 0, 0]));
}

#[test]
fn only_the_top_of_a_stack_comes_back_and_the_stacks_must_be_cleared() {
    let mut game = row(&[1, 1, 2, 2, 3, 3, 1, 2, 3], "move-out=2");
    for three in [[0, 1, 2], [3, 4, 5]] {
        click_all(&mut game, &three);
        game.play(Step::Use(Prop::MoveOut)).unwrap();
    }
    assert!(matches!(click(&mut game, 0), Err(StepError::Covered { by, .. }) if by == "1-24-0"));
    click_all(&mut game, &[8, 4, 5, 6, 7]);
    assert_eq!((game.board().count(), game.tiles_left(), game.status()), (0, 4, Status::Playing));
    assert_eq!(indices(&game.clickable().collect::<Vec<_>>()), [3, 1, 2]);
    click_all(&mut game, &[3, 2, 0, 1]);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn revive_is_the_only_step_on_a_full_tray_and_no_step_before() {
    let mut game = eight_kinds("all");
    click_all(&mut game, &[0, 1, 2, 3, 4, 5]);
    assert_eq!(game.play(Step::Use(Prop::Revive)), Err(StepError::NothingToRevive));
    click_all(&mut game, &[6]);
    assert_eq!((game.status(), game.clickable().count()), (Status::Full, 0));
    for prop in [Prop::MoveOut, Prop::Shuffle, Prop::Undo, Prop::Hint] {
        assert_eq!(game.play(Step::Use(prop)), Err(StepError::TrayFull));
    }
    game.play(Step::Use(Prop::Revive)).unwrap();
    assert_eq!(indices(game.tray()), [3, 4, 5, 6]);
    click_all(&mut game, &[0, 1, 2]);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn undo_takes_back_clicks_but_no_triple_and_no_move_out() {
    let mut game = eight_kinds("undo=9,move-out,hint");
    let undo = |game: &mut Game| game.play(Step::Use(Prop::Undo));
    assert_eq!(undo(&mut game), Err(StepError::NothingToUndo));
    click_all(&mut game, &[0, 1, 8]);
    game.play(Step::Use(Prop::Hint)).unwrap();
    undo(&mut game).unwrap();
    assert_eq!((indices(game.tray()), game.board().count()), (vec![0, 1], 22));
    click_all(&mut game, &[8, 16]);
    assert_eq!(undo(&mut game), Err(StepError::NothingToUndo));

    click_all(&mut game, &[2, 3]);
    game.play(Step::Use(Prop::MoveOut)).unwrap();
    assert_eq!(undo(&mut game), Err(StepError::NothingToUndo));
    click_all(&mut game, &[2]);
    undo(&mut game).unwrap();
    assert_eq!(game.stacks().map(indices), [[1], [2], [3]]);
}

/// The game's generator and shuffle, written out again from their description.
fn reference_shuffles(seed: [u32; 4]) -> impl FnMut(&mut Vec<u32>) {
    let word = |high: u32, low: u32| (u64::from(high) << 32) + u64::from(low);
    let (mut a, mut b) = (word(seed[0], seed[1]), word(seed[2], seed[3]));
    let mut draw = move || {
        let (r, x) = (a.wrapping_add(b), a ^ (a << 23));
        (a, b) = (b, x ^ b ^ (x >> 18) ^ (b >> 5));
        (r >> 32) as f64 * 2_f64.powi(-32) + ((r as u32) >> 12) as f64 * 2_f64.powi(-52)
    };
    draw();
    move |kinds| {
        (0..kinds.len()).rev().for_each(|i| kinds.swap(i, (draw() * (i + 1) as f64) as usize))
    }
}

#[test]
fn shuffle_goes_on_from_the_deal_in_the_order_of_layer_row_and_column() {
    // In the file, the tiles are in neither order.
    let tile =
        |n: u32| format!(r#"{{"rolNum": {}, "rowNum": {}}}"#, n * 7 % 12 / 3 * 8, n * 7 % 3 * 8);
    let layer = (0..12).map(tile).collect::<Vec<_>>().join(",");
    let text = format!(
        r#"{{"blockTypeData": {{"1": 2, "2": 2, "3": 2, "4": 2}}, "levelData": {{"2": [{layer}], "1": [{layer}]}}}}"#
    );
    let seed = [3_141_592_653, 589_793_238, 462_643_383, 2_795_028_841];
    let level = Layout::from_json(&text).unwrap().deal(MapSeed::new(seed));
    let mut game = Game::new(&level).with_props("shuffle=2".parse().unwrap());
    let mut shuffle = reference_shuffles(seed);
    shuffle(&mut vec![0; 24]);
    let in_order = |game: &Game| -> Vec<u32> {
        let mut tiles: Vec<TileId> = game.board().collect();
        tiles.sort_by_key(|&id| level.tile(id).map(|tile| (tile.layer(), tile.y(), tile.x())));
        tiles.into_iter().map(|id| game.kind(id).unwrap().number()).collect()
    };
    for index in [23, 22] {
        click_all(&mut game, &[index]);
        let mut expected = in_order(&game);
        shuffle(&mut expected);
        expected.reverse();
        game.play(Step::Use(Prop::Shuffle)).unwrap();
        assert_eq!(in_order(&game), expected);
    }
}

#[test]
fn shuffle_needs_the_seed_that_dealt_the_level() {
    let seed = MapSeed::new([3_141_592_653, 589_793_238, 462_643_383, 2_795_028_841]);
    let saved =
        Layout::from_json(&Layout::from_json(LAYOUT).unwrap().deal(seed).to_json()).unwrap();
    let shuffle = |game: Game| game.with_props(Props::ONE_OF_EACH).check(Step::Use(Prop::Shuffle));
    let by_another_seed = Game::new(&saved.deal(MapSeed::new([1 << 31, 5, 7 << 28, 9])));
    assert_eq!(shuffle(Game::new(&saved.deal(seed))), Ok(()));
    assert_eq!(shuffle(by_another_seed.clone()), Err(StepError::ShuffleUnknown));
    assert_eq!(shuffle(by_another_seed.with_shuffle_seed(1.into())), Ok(()));
}

#[test]
fn a_line_that_fills_the_tray_loses_unless_a_revive_follows() {
    let verify = |props: &str, after: &str| {
        let clicks: Vec<String> = (0..7).map(|x| format!(r#""1-{}-0""#, 8 * x)).collect();
        let line = Solution::from_json(&format!("[{}{after}]", clicks.join(","))).unwrap();
        line.verify(&eight_kinds(props)).unwrap_err()
    };
    assert_eq!(verify("all", ""), VerifyError::Loses { number: 7 });
    assert_eq!(verify("all", r#", "move-out""#), VerifyError::Loses { number: 7 });
    assert_eq!(verify("all", r#", "复活""#), VerifyError::StopsShort { steps: 8, left: 20 });
    let reason = StepError::NoneLeft(Prop::Revive);
    assert_eq!(verify("none", r#", "revive""#), VerifyError::Illegal { number: 8, reason });
}

#[test]
fn props_are_read_as_people_list_them() {
    for (text, expected) in [
        ("", "none"),
        ("ALL", "move-out,revive,shuffle,undo,hint"),
        ("revive, Move_Out", "move-out,revive"),
        ("移出，移出、洗牌=3", "move-out=2,shuffle=3"),
        ("undo=0", "none"),
    ] {
        assert_eq!(text.parse::<Props>().unwrap().to_string(), expected);
    }
    assert!(matches!("bomb".parse::<Props>(), Err(ParseError::Prop(_))));
    assert!(matches!("undo=100".parse::<Props>(), Err(ParseError::Uses(_))));
}

#[test]
fn a_game_saved_in_format_1_opens_whole() {
    let text = include_str!("../data/saved-game.json");
    let record = Record::from_json(text).unwrap();
    let game = record.game();
    let held = game.stacks().map(|stack| game.kind(stack[0]).unwrap().to_string());
    assert_eq!(held, ["grass", "corn", "carrot"]);
    assert_eq!((record.steps().len(), game.props().to_string()), (8, "revive,hint=8".to_owned()));
    assert_eq!(record.to_json(), text.trim_end());
}
