//! The players' fast paths against plain ones, and their honesty.

use std::collections::BTreeSet;

use arena::{Agent, Game as _};
use deck::{Budget, Cancel, Seed, below, shuffle};
use serde_json::Value;
use sheep::{
    Duel, DuelOptions, Game, GenerateOptions, Layout, Level, Outcome, Prop, Props, Record, Status,
    Step, Tile, TileId, View,
};

use crate::table::Table;
use crate::{DuelBot, Hint, Player, Reason, lookahead};

fn level(tiles: usize, kinds: usize, seed: u64) -> Level {
    let options = GenerateOptions::default().with_tiles(tiles).with_kinds(kinds);
    sheep::generate_layout(&options, seed.into()).unwrap().deal(Seed::new(seed).into())
}

/// Every position of a game of random steps, props included, and the steps that led to it.
fn positions(level: &Level, seed: u64) -> Vec<(Game, Vec<Step>)> {
    let props: Props = "move-out=2,revive=2,shuffle,undo=4".parse().unwrap();
    let (mut game, mut played) = (Game::new(level).with_props(props), Vec::new());
    let (mut rng, mut positions) = (Seed::new(seed).generator(), Vec::new());
    loop {
        positions.push((game.clone(), played.clone()));
        let steps =
            game.clickable().map(Step::Click).chain(Prop::ALL.iter().map(|&p| Step::Use(p)));
        let steps: Vec<Step> = steps.filter(|&step| game.check(step).is_ok()).collect();
        let Some(&step) = steps.get(below(&mut rng, steps.len())) else { return positions };
        game.play(step).unwrap();
        played.push(step);
    }
}

pub(crate) fn mixed_positions(games: u64) -> impl Iterator<Item = (Game, Vec<Step>)> {
    let size = |seed: u64| [18, 45, 120][seed as usize % 3];
    (0..games).flat_map(move |seed| positions(&level(size(seed), 5, seed), seed))
}

/// The textbook's score, but for the triples made.
fn plain_score(game: &Game) -> i32 {
    let count =
        |tiles: &[TileId], kind| tiles.iter().filter(|&&t| game.kind(t) == Some(kind)).count();
    let left: Vec<TileId> = game.board().chain(game.stacks().concat()).collect();
    let kinds = game.level().kinds().iter();
    let pairs = kinds.clone().filter(|&&kind| count(game.tray(), kind) == 2).count();
    let broken = kinds.filter(|&&kind| count(&left, kind) % 3 != 0).count();
    let gains = 10 * (Game::TRAY_SIZE - game.tray().len()) + 5 * game.clickable().count();
    gains as i32 - (15 * pairs + 5 * broken) as i32
}

fn plain_value(game: &Game, tile: TileId, bonus: i32, depth: usize) -> i32 {
    let mut game = game.clone();
    let made_triple = matches!(game.play(Step::Click(tile)).unwrap(), Outcome::Triple(_));
    let bonus = bonus + 50 * i32::from(made_triple);
    match game.status() {
        Status::Full | Status::Lost => lookahead::LOSS - depth as i32,
        Status::Playing if depth > 1 => {
            game.clickable().map(|next| plain_value(&game, next, bonus, depth - 1)).max().unwrap()
        }
        _ => plain_score(&game) + bonus,
    }
}

#[test]
fn lookahead_values_each_click_as_the_textbook_does() {
    for (game, _) in mixed_positions(6).step_by(3).filter(|(game, _)| game.tray().len() < 7) {
        let mut table = Table::of(&game);
        for click in 0..table.clickable().len().min(4) {
            let plain = plain_value(&game, table.clickable()[click].tile, 0, 3);
            let fast = lookahead::value(&mut table, click, plain_score(&game), lookahead::DEPTH);
            assert_eq!(fast, plain);
        }
    }
}

#[test]
fn the_table_follows_the_plain_rules() {
    let mut rng = Seed::new(1).generator();
    for (mut game, _) in mixed_positions(12).filter(|(game, _)| game.tray().len() < 7) {
        let mut table = Table::of(&game);
        while game.status() == Status::Playing {
            let before = table.clickable().to_vec();
            let tiles: BTreeSet<_> = before.iter().map(|face| face.tile).collect();
            assert_eq!(tiles, game.clickable().collect());
            let position = below(&mut rng, before.len());
            let trial = table.click(position);
            table.take_back(trial);
            assert_eq!(table.clickable(), before);
            game.play(Step::Click(table.click(position).face.tile)).unwrap();
            assert_eq!(table.tray().len(), game.tray().len());
        }
    }
}

#[test]
fn every_playout_replays_and_repeats() {
    let mut used = BTreeSet::new();
    for seed in 0..12 {
        let props = if seed % 3 == 0 { Props::NONE } else { Props::ONE_OF_EACH };
        let start = Game::new(&level([45, 96][seed as usize % 2], 14, seed)).with_props(props);
        for &player in Player::ALL {
            let playout = player.play_out(&start, seed.into());
            let mut game = start.clone();
            let outcomes = playout.steps.iter().map(|&step| game.play(step).unwrap());
            let triples = outcomes.filter(|outcome| matches!(outcome, Outcome::Triple(_))).count();
            assert_eq!(game.status(), if playout.won { Status::Won } else { Status::Lost });
            assert_eq!(playout.cleared, 3 * triples);
            assert_eq!(playout, player.play_out(&start, seed.into()));
            if player == Player::Sampling {
                used.extend(playout.steps.iter().filter_map(|step| step.prop()));
            }
        }
    }
    assert_eq!(used, BTreeSet::from([Prop::MoveOut, Prop::Revive, Prop::Shuffle, Prop::Undo]));
}

/// Counts the unit squares of a face one by one.
fn plainly_shows(game: &Game, id: TileId) -> bool {
    let tile = |id: TileId| &game.level().tiles()[id.index()];
    let higher: Vec<&Tile> =
        game.board().map(tile).filter(|t| t.layer() > tile(id).layer()).collect();
    let squares = (0..64).map(|square| (tile(id).x() + square % 8, tile(id).y() + square / 8));
    let hides = |t: &Tile, x, y| (t.x()..t.x() + 8).contains(&x) && (t.y()..t.y() + 8).contains(&y);
    squares.filter(|&(x, y)| !higher.iter().any(|t| hides(t, x, y))).count() >= 16
}

#[test]
fn a_view_has_the_tiles_that_have_shown_since_the_last_shuffle() {
    let mut recalled = 0;
    for seed in 0..20 {
        // Tiles at any offset, so that faces show in slivers and odd shapes.
        let mut rng = Seed::new(seed).generator();
        let layers = (1..=30).map(|layer| {
            let (x, y) = (below(&mut rng, 20), below(&mut rng, 20));
            format!(r#""{layer}": [{{"rolNum": {x}, "rowNum": {y}}}]"#)
        });
        let layers = layers.collect::<Vec<_>>().join(",");
        let json = format!(
            r#"{{"blockTypeData": {{"1": 4, "2": 3, "3": 3}}, "levelData": {{{layers}}}}}"#
        );
        let level = Layout::from_json(&json).unwrap().deal(Seed::new(seed).into());
        let mut seen = BTreeSet::new();
        for (game, played) in positions(&level, seed) {
            if played.last() == Some(&Step::Use(Prop::Shuffle)) {
                seen.clear();
            }
            seen.extend(game.board().filter(|&tile| plainly_shows(&game, tile)));
            for tile in View::new(&game, &played).board() {
                assert_eq!(tile.kind(), game.kind(tile.id()).filter(|_| seen.contains(&tile.id())));
                recalled += usize::from(tile.kind().is_some() && !plainly_shows(&game, tile.id()));
            }
        }
    }
    assert!(recalled > 0);
}

/// The level with the kinds of the tiles that `view` hides in another order.
fn with_hidden_permuted(level: &Level, view: &View, seed: u64) -> Level {
    let hidden = view.board().iter().filter(|tile| tile.kind().is_none());
    let hidden: Vec<&Tile> = hidden.map(|tile| &level.tiles()[tile.id().index()]).collect();
    let mut kinds: Vec<u32> = hidden.iter().map(|tile| tile.kind().number()).collect();
    shuffle(&mut kinds, &mut Seed::new(seed).generator());
    let mut file: Value = serde_json::from_str(&level.to_json()).unwrap();
    for (tile, kind) in hidden.into_iter().zip(kinds) {
        let layer = file["levelData"][tile.layer().to_string()].as_array_mut().unwrap();
        layer.iter_mut().find(|entry| entry["id"] == tile.id()).unwrap()["type"] = kind.into();
    }
    Level::from_json(&file.to_string()).unwrap()
}

#[test]
fn permuting_the_hidden_tiles_never_changes_the_choice() {
    let mut changed = 0;
    for (game, played) in mixed_positions(15).step_by(2) {
        if played.contains(&Step::Use(Prop::Shuffle)) {
            continue;
        }
        let view = View::new(&game, &played);
        let level = with_hidden_permuted(game.level(), &view, played.len() as u64);
        changed += usize::from(level.tiles() != game.level().tiles());
        let mut twin = Game::new(&level).with_props("move-out=2,revive=2,undo=4".parse().unwrap());
        for &step in &played {
            twin.play(step).unwrap();
        }
        let twin = twin.with_props(game.props());

        let twin_view = View::new(&twin, &played);
        assert_eq!(twin_view, view);
        assert_eq!(
            Hint::from_view(&twin_view, 3, &Budget::new(), 1.into()),
            Hint::from_view(&view, 3, &Budget::new(), 1.into())
        );
        for player in [Player::Random, Player::Greedy, Player::Sampling] {
            let first = |game| {
                let mut is_first = true;
                player
                    .play_while(game, 1.into(), &mut || std::mem::take(&mut is_first))
                    .steps
                    .first()
                    .copied()
            };
            assert_eq!(first(&twin), first(&game));
        }
    }
    assert!(changed > 20, "only {changed} permutations changed anything");
}

#[test]
fn sampling_wins_more_than_lookahead() {
    let games: Vec<Game> = (0..40).map(|seed| Game::new(&level(45, 13, seed))).collect();
    let wins = |player: Player| games.iter().filter(|g| player.play_out(g, 1.into()).won).count();
    assert!(wins(Player::Sampling) > wins(Player::Lookahead));
}

#[test]
fn what_a_hint_says_is_so() {
    let (mut freeing, mut leading) = (0, 0);
    for (game, played) in mixed_positions(12) {
        let hint = Hint::from_view(&View::new(&game, &played), 1, &Budget::new(), 1.into());
        let (Some(step @ Step::Click(_)), Reason::Sampled { frees, triple, clicks, .. }) =
            (hint.step, hint.reason)
        else {
            continue;
        };
        let mut after = game.clone();
        let outcome = after.play(step).unwrap();
        if after.status() == Status::Playing {
            assert_eq!(after.clickable().count() + 1, game.clickable().count() + frees);
        }
        assert_eq!(clicks == 1, matches!(outcome, Outcome::Triple(_)));
        if let (Some(kind), 2..=3) = (triple, clicks) {
            assert!(can_clear(&after, kind, clicks - 1));
            leading += 1;
        }
        freeing += frees;
    }
    assert!(freeing > 20 && leading > 20, "{freeing} {leading}");
}

fn can_clear(game: &Game, kind: sheep::Kind, clicks: usize) -> bool {
    game.clickable().any(|tile| {
        let mut game = game.clone();
        game.play(Step::Click(tile)) == Ok(Outcome::Triple(kind))
            || clicks > 1 && can_clear(&game, kind, clicks - 1)
    })
}

#[test]
fn on_a_very_wide_board_a_hint_finds_the_one_safe_click() {
    // Six tiles go to the tray. Of the 96 that are left, only the first in the file is safe.
    let kinds =
        [1].into_iter().chain([2, 2, 3, 3, 4, 4, 5, 5]).chain([6; 87]).chain([1, 1, 2, 3, 4, 5]);
    let tiles = kinds.zip(0..).map(|(kind, at)| {
        serde_json::json!({"type": kind, "rolNum": at % 12 * 8, "rowNum": at / 12 * 8})
    });
    let file = serde_json::json!({"levelData": {"1": Vec::from_iter(tiles)}});
    let level = Level::from_json(&file.to_string()).unwrap();
    let mut game = Game::new(&level);
    level.tile_ids().skip(96).for_each(|tile| assert!(game.play(Step::Click(tile)).is_ok()));
    let hint = Hint::from_view(&View::new(&game, &[]), 1, &Budget::new(), 1.into());
    assert_eq!(hint.step, level.tile_ids().next().map(Step::Click));
}

#[test]
fn sampling_wins_many_deals_of_a_real_size() {
    let games = (0..30).map(|seed| Game::new(&level(180, 14, seed)).with_props(Props::ONE_OF_EACH));
    assert!(games.filter(|game| Player::Sampling.play_out(game, 1.into()).won).count() >= 5);
}

#[test]
fn a_record_comes_back_after_any_step() {
    let layout = sheep::generate_layout(&GenerateOptions::default(), 1.into()).unwrap();
    let dealt = Layout::from_json(&layout.deal(Seed::new(9).into()).to_json()).unwrap();
    let map_seed = "1,2,3,4".parse().ok();
    for (layout, map_seed) in [(&layout, None), (&layout, map_seed), (&dealt, None)] {
        let mut record = Record::new(layout, map_seed, Props::ONE_OF_EACH, 5.into());
        record.play(Step::Use(Prop::Shuffle)).unwrap();
        for step in Player::Greedy.play_out(record.game(), 1.into()).steps {
            record.play(step).unwrap();
            let read = Record::from_json(&record.to_json()).unwrap();
            assert_eq!((read.view(), read.to_json()), (record.view(), record.to_json()));
        }
    }
}

#[test]
fn players_parse_in_both_languages() {
    assert_eq!((" Greedy".parse(), "采样".parse()), (Ok(Player::Greedy), Ok(Player::Sampling)));
    assert!("best".parse::<Player>().is_err());
}

#[test]
fn a_budget_cuts_a_hint_short() {
    let view = View::new(&Game::new(&level(150, 10, 1)), &[]);
    let hint = Hint::from_view(&view, 1_000_000, &Budget::new().with_nodes(5), 1.into());
    assert!(matches!(hint.reason, Reason::Sampled { samples: 5, .. }), "{hint:?}");
}

#[test]
fn lookahead_can_be_stopped_before_its_first_click_on_a_wide_board() {
    let flat = GenerateOptions::default().with_tiles(300).with_layers(1);
    let level = sheep::generate_layout(&flat, 1.into()).unwrap().deal(Seed::new(1).into());
    let mut asked = 0;
    let playout = Player::Lookahead.play_while(&Game::new(&level), 1.into(), &mut || {
        asked += 1;
        asked < 5
    });
    assert_eq!((playout.steps.len(), playout.won, asked), (0, false, 5));
}

#[test]
fn a_duel_bot_out_of_budget_plays_greedily_and_otherwise_searches() {
    let moves = |mut bot: Box<dyn Agent<Duel>>| {
        let mut duel = Duel::start(&DuelOptions::default(), 1.into(), &mut |_| {}).unwrap();
        let (mut legal, mut moves) = (Vec::new(), Vec::new());
        while let Some(seat) = duel.turn() {
            duel.legal_actions(&mut legal);
            moves.push(bot.choose(&duel.view(seat), &legal, &mut Seed::new(1).generator()));
            duel.play(&moves[moves.len() - 1], &mut |_| {}).unwrap();
        }
        moves
    };
    let within = |budget| moves(Box::new(DuelBot::Search.with_budget(budget)));
    let [greedy, search] = [DuelBot::Greedy, DuelBot::Search].map(|bot| moves(Box::new(bot)));
    assert_ne!(greedy, search);
    assert_eq!(within(Budget::new().with_cancel(Cancel::when(|| true))), greedy);
    assert_eq!(within(Budget::new()), search);
}
