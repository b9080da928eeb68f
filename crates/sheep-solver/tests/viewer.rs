//! The data that a walkthrough gives its page. `cargo xtask e2e` tests the page itself.

use std::collections::BTreeSet;

use deck::{Lang, Seed};
use proptest::prelude::*;
use serde_json::{Value, json};
use sheep_solver::{
    Game, GenerateOptions, Level, Prop, Props, Step, TileId, Verdict, VerifyError, Walkthrough,
    generate,
};

fn embedded_data(walkthrough: &Walkthrough) -> Value {
    let page = walkthrough.to_html(Lang::En);
    let (_, rest) = page.split_once(r#"id="walkthrough">"#).unwrap();
    serde_json::from_str(rest.split_once('<').unwrap().0).unwrap()
}

/// Three tiles of each kind, side by side.
fn row_of(kinds: impl IntoIterator<Item = u32>) -> Level {
    let kinds = kinds.into_iter().flat_map(|kind| [kind; 3]).enumerate();
    let tiles: Vec<Value> = kinds.map(|(n, kind)| json!({"rolNum": 8 * n, "type": kind})).collect();
    Level::from_json(&json!({"1": tiles}).to_string()).unwrap()
}

/// The scene that the page should have, with covering worked out from the geometry.
fn expected_scene(game: &Game) -> Value {
    let level = game.level();
    let board: Vec<_> = game.board().map(|tile| level.tile(tile).unwrap()).collect();
    let looks = level.tiles().iter().map(|tile| {
        let is_covered = board.iter().any(|top| {
            top.layer() > tile.layer()
                && top.x().abs_diff(tile.x()).max(top.y().abs_diff(tile.y())) < 8
        });
        if board.contains(&tile) { 2 - u8::from(is_covered) } else { 0 }
    });
    let kind = |tile| level.kinds().iter().position(|&kind| Some(kind) == game.kind(tile));
    let indices = |tiles: &[TileId]| tiles.iter().map(|tile| tile.index()).collect::<Vec<_>>();
    json!({
        "looks": looks.collect::<Vec<_>>(),
        "kinds": level.tile_ids().map(kind).collect::<Vec<_>>(),
        "tray": indices(game.tray()),
        "stacks": game.stacks().map(indices),
    })
}

fn apply(step: &Value, scene: &mut Value) {
    for list in ["looks", "kinds"] {
        for pair in step[list].as_array().into_iter().flatten() {
            scene[list][pair[0].as_u64().unwrap() as usize] = pair[1].clone();
        }
    }
    for place in ["tray", "stacks"].into_iter().filter(|place| step.get(place).is_some()) {
        scene[place] = step[place].clone();
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn the_changes_rebuild_every_scene_of_a_random_game(seed: u64, choices: [u8; 60]) {
        let mut options = GenerateOptions::default();
        options.kinds = Some(6);
        let level = generate(&options, Seed::new(seed)).unwrap();
        let props = Prop::ALL.iter().fold(Props::NONE, |props, &prop| props.with(prop, 3));
        let mut games = vec![Game::new(&level).with_props(props).with_shuffle_seed(Seed::new(seed))];
        let mut steps = Vec::new();
        for choice in choices {
            let mut game = games[steps.len()].clone();
            let all = game.clickable().map(Step::Click).chain(Prop::ALL.iter().copied().map(Step::Use));
            let legal: Vec<Step> = all.filter(|&step| game.check(step).is_ok()).collect();
            let Some(&step) = legal.iter().cycle().nth(choice.into()) else { break };
            game.play(step).unwrap();
            steps.push(step);
            games.push(game);
        }

        let data = embedded_data(&Walkthrough::new(&games[0], &steps, Verdict::Unknown).unwrap());
        let mut scene = data["start"].clone();
        prop_assert_eq!(data["steps"].as_array().unwrap().len(), steps.len());
        for (made, game) in games.iter().enumerate() {
            prop_assert_eq!(&scene, &expected_scene(game), "after {} steps", made);
            apply(&data["steps"][made], &mut scene);
        }
    }
}

#[test]
fn the_verdict_never_contradicts_the_steps() {
    let level = row_of([1]);
    let (game, steps) = (Game::new(&level), level.tile_ids().map(Step::Click).collect::<Vec<_>>());
    let short = Walkthrough::new(&game, &steps[..2], Verdict::Solved).unwrap_err();
    assert_eq!(short, VerifyError::StopsShort { steps: 2, left: 1 });
    let illegal = Walkthrough::new(&game, &[steps[0]; 2], Verdict::Unknown).unwrap_err();
    assert_eq!(illegal.bad_step(), Some(2));
    let foreign = row_of([1, 2]).tile_ids().map(Step::Click).next_back().unwrap();
    assert_eq!(
        Walkthrough::new(&game, &[foreign], Verdict::Unknown).unwrap_err().bad_step(),
        Some(1)
    );
    let won = Walkthrough::new(&game, &steps, Verdict::Unsolvable).unwrap();
    assert_eq!(embedded_data(&won)["verdict"], "solved");
}

#[test]
fn each_kind_has_its_own_picture_and_a_named_kind_has_that_of_its_name() {
    for numbers in [(1..=32).collect(), (1_000..1_032).collect(), vec![2, 31, 32, 40, 65_535]] {
        let level = row_of(numbers);
        let walkthrough = Walkthrough::new(&Game::new(&level), &[], Verdict::Unknown).unwrap();
        let (page, data) = (walkthrough.to_html(Lang::En), embedded_data(&walkthrough));
        let mut drawn = BTreeSet::new();
        for (index, kind) in level.kinds().iter().enumerate() {
            let picture = &data["layout"]["kinds"][index]["picture"];
            let (_, symbol) = page.split_once(&format!(r#"<symbol id="sheep-{picture}""#)).unwrap();
            let (symbol, _) = symbol.split_once("</symbol>").unwrap();
            assert!(drawn.insert(symbol), "{kind} shares its picture");
            assert!(
                kind.number() > 17 || symbol.contains(&format!("<desc>{kind}</desc>")),
                "{kind}"
            );
        }
    }
}

#[test]
fn a_title_stays_inside_the_data() {
    let title = "</script><!--{{data}}{{modules}}";
    let walkthrough = Walkthrough::new(&Game::new(&row_of([1])), &[], Verdict::Unknown).unwrap();
    assert_eq!(embedded_data(&walkthrough.with_title(title))["title"], title);
}
