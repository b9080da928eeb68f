//! Aiming at a band of win rate.

use deck::Budget;
use sheep_solver::{
    Band, Fit, Game, GenerateError, GenerateOptions, Outline, Player, RateOptions, TuneOptions,
    Tuned, rate, tune,
};

use crate::support::{assert_says, value};

fn aim(set: impl FnOnce(&mut GenerateOptions, &mut TuneOptions)) -> Result<Tuned, GenerateError> {
    let (mut options, mut target) = (GenerateOptions::default(), TuneOptions::default());
    set(&mut options, &mut target);
    let tuned = tune(&options, &target, 1.into(), |_| {})?;
    assert_eq!(tuned.level.operations().unwrap().unwrap().verify(&Game::new(&tuned.level)), Ok(()));
    Ok(tuned)
}

fn win_rate(tuned: &Tuned, player: Player) -> f64 {
    let mut options = RateOptions::default();
    (options.players, options.games) = (vec![player], 1_000);
    let rating = rate(&tuned.level, &options.with_seed(99.into()), |_| {}).unwrap();
    rating.players[0].wins.rate().unwrap()
}

#[test]
fn each_band_holds_on_other_games() {
    for tiles in [45, 210] {
        for band in [Band::EASY, Band::NORMAL, Band::HARD] {
            let tuned = aim(|o, t| (o.tiles, t.band) = (tiles, band)).unwrap();
            assert_eq!((tuned.fit, tuned.stopped, tuned.wins.total()), (Fit::Inside, false, 1_000));
            assert!(band.contains(win_rate(&tuned, Player::Greedy)), "{tiles} tiles, {band}");
        }
    }
}

#[test]
fn a_mix_is_the_mean_of_its_players() {
    let players = [Player::Random, Player::Lookahead];
    let tuned = aim(|_, t| t.players = players.into()).unwrap();
    let [random, lookahead] = players.map(|player| win_rate(&tuned, player));
    assert!(Band::NORMAL.contains((random + lookahead) / 2.0) && lookahead > 0.55);
}

#[test]
fn the_threads_change_nothing() {
    assert_eq!(aim(|_, t| t.threads = 1), aim(|_, t| t.threads = 4));
}

#[test]
fn a_band_out_of_reach_gives_the_nearest_level_after_a_bounded_search() {
    let tuned = aim(|o, t| (o.kinds, t.band, t.candidates) = (Some(2), Band::HARD, 20)).unwrap();
    assert_eq!((tuned.fit, tuned.candidates, tuned.wins.rate()), (Fit::TooEasy, 20, Some(1.0)));
    let tuned = aim(|_, t| (t.players, t.band) = (vec![Player::Random], Band::EASY)).unwrap();
    assert_eq!((tuned.fit, tuned.stopped), (Fit::TooHard, false));
}

#[test]
fn a_spent_budget_gives_a_level_and_claims_no_rate() {
    let tuned = aim(|_, t| t.budget = Budget::new().with_nodes(10)).unwrap();
    assert_eq!((tuned.stopped, tuned.fit, tuned.wins.rate()), (true, Fit::Unclear, None));
}

#[test]
fn the_file_records_the_difficulty_until_it_is_filled_again() {
    let tuned = aim(|_, _| {}).unwrap();
    let file = tuned.level.to_json();
    assert_eq!(value(&file)["difficulty"]["win_rate"].as_f64(), tuned.wins.rate());
    let again = aim(|o, _| o.outline = Outline::from_json(&file).ok()).unwrap();
    assert_eq!(again.level.to_json().matches("difficulty").count(), 1);
}

#[test]
fn bands_parse_from_names_and_rates() {
    for text in ["0.2-0.4", " 20%-40% ", "20-40%", "0.2..0.4"] {
        assert_eq!(text.parse().ok(), Band::new(0.2, 0.4), "{text}");
    }
    for (text, band) in [("Easy", Band::EASY), ("普通", Band::NORMAL), ("hard", Band::HARD)] {
        assert_eq!((text.parse(), band.to_string().parse()), (Ok(band), Ok(band)));
    }
    for text in ["", "0.3", "0.4-0.2", "0.3-0.3", "20-40", "nan-1", "-1-1", "tough"] {
        assert_says(text.parse::<Band>().unwrap_err(), "is not a difficulty");
    }
}

#[test]
fn refuses_what_cannot_be_measured() {
    assert_says(aim(|_, t| t.players.clear()).unwrap_err(), "at least one player");
    assert_says(aim(|_, t| t.games = 0).unwrap_err(), "from 1 to 1000000");
    assert_says(aim(|o, _| o.tiles = 44).unwrap_err(), "multiple of three");
}
