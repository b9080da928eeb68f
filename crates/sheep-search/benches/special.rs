//! How many random deals with special tiles are solved in 10 s, on one thread and without props.
//!
//! `cargo bench -p sheep-search --bench special -- colours|energy [DEALS [SECONDS [FOLDER [PROPS]]]]`
//! gives each layout nine colour-changing tiles, or charges one of its kinds with a target of 10.
//! The layouts are generated, or those in a folder.

use std::time::Duration;

use deck::{Budget, Seed, below, shuffle};
use serde_json::{Value, json};
use sheep::{Game, GenerateOptions, Layout, Props, generate_layout};
use sheep_search::{SolveOptions, Verdict, solve_game};

/// The search was tuned on the seeds below this.
const FIRST_SEED: u64 = 1_000;
/// A smaller layout is a warm-up level.
const FEWEST_TILES: usize = 100;

fn with_special_tiles(layout: &str, special: &str, seed: Seed) -> Layout {
    let (mut file, rng): (Value, _) =
        (serde_json::from_str(layout).unwrap(), &mut seed.generator());
    if special == "energy" {
        let kinds = file["blockTypeData"].as_object().unwrap();
        let kind = kinds.keys().nth(below(rng, kinds.len())).unwrap();
        file["goldBlockData"] = json!({"collectCount": 10, "blockList": [{"val": kind}]});
    } else {
        let layers = file["levelData"].as_object_mut().unwrap().values_mut();
        let mut tiles: Vec<_> = layers.flat_map(|layer| layer.as_array_mut().unwrap()).collect();
        shuffle(&mut tiles, rng);
        tiles[..9].iter_mut().for_each(|tile| tile["metaType"] = 2.into());
    }
    Layout::from_json(&file.to_string()).unwrap()
}

fn layouts(folder: Option<&String>) -> Vec<String> {
    let Some(folder) = folder else {
        let shape = GenerateOptions::default().with_tiles(240);
        return (0..25)
            .map(|seed| generate_layout(&shape, seed.into()).unwrap().to_json())
            .collect();
    };
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let tiles =
        |text: &str| Layout::from_json(text).unwrap().deal(Seed::new(0).into()).tiles().len();
    let texts = paths.iter().map(|path| std::fs::read_to_string(path).unwrap());
    texts.filter(|text| tiles(text) >= FEWEST_TILES).collect()
}

#[expect(clippy::print_stdout, reason = "the figures are its result")]
fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let special = args.first().map_or("colours", String::as_str);
    let deals: usize = args.get(1).map_or(25, |deals| deals.parse().unwrap());
    let time = Duration::from_secs_f64(args.get(2).map_or(10.0, |time| time.parse().unwrap()));
    let props: Props = args.get(4).map_or(Props::NONE, |props| props.parse().unwrap());
    let budget = Budget::new().with_time(time);
    let options = SolveOptions::default().with_threads(1).with_patience(0).with_budget(budget);

    let (mut times, mut refuted) = (Vec::new(), 0);
    for (deal, layout) in (FIRST_SEED..).zip(layouts(args.get(3)).iter().cycle().take(deals)) {
        let seed = Seed::new(deal);
        let level = with_special_tiles(layout, special, seed.derive(0)).deal(seed.into());
        let answer = solve_game(&Game::new(&level).with_props(props), &options).unwrap();
        times.extend((answer.verdict == Verdict::Solved).then_some(answer.work.elapsed));
        refuted += usize::from(answer.verdict == Verdict::Unsolvable);
    }
    times.sort();
    let median = times.get(times.len() / 2).map(Duration::as_secs_f64);
    let solved = times.len();
    println!("{}", json!({"deals": deals, "solved": solved, "refuted": refuted, "median": median}));
}
