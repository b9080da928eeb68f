//! Reading and checking solutions.

use serde_json::json;
use sheep_solver::{Game, Level, Solution, Step, VerifyError};

use crate::support::{LEVEL, SOLUTION, assert_says, row, sample, value};

fn check(names: &[&str]) -> Result<(), VerifyError> {
    Solution::from_json(&json!(names).to_string()).unwrap().verify(&Game::new(&sample()))
}

#[test]
fn reads_each_form_of_a_solution() {
    let solution = Solution::from_json(SOLUTION).unwrap();
    assert_eq!(solution.verify(&Game::new(&sample())), Ok(()));

    let (steps, mut file) = (value(SOLUTION)["steps"].take(), value(LEVEL));
    assert_eq!(Solution::from_json(&format!("\u{feff}{steps}")), Ok(solution.clone()));
    file["operations"] = steps;
    assert_eq!(Solution::from_json(&file.to_string()), Ok(solution.clone()));
    assert_eq!(Level::from_json(&file.to_string()).unwrap().operations(), Ok(Some(solution)));
    assert_eq!(sample().operations(), Ok(None));
}

#[test]
fn refuses_what_is_not_a_solution() {
    for (text, cause) in [
        ("3-8-4 2-4-4", "not valid JSON"),
        (LEVEL, "no solution here"),
        (r#"{"steps": "3-8-4"}"#, "no solution here"),
        (r#"{"steps": [], "steps": ["3-8-4"]}"#, "steps is given twice"),
        (r#"["3-8-4", null]"#, "step 2 should be a tile's id"),
    ] {
        assert_says(Solution::from_json(text).unwrap_err(), cause);
    }
}

#[test]
fn names_the_first_bad_step() {
    for (names, cause) in [
        (["3-8-4", "1-0-0", "9-9-9"], "step 2 is illegal: tile 1-0-0 is covered by 2-4-4"),
        (
            ["3-8-4", "9-9-9", "1-0-0"],
            "step 2 is illegal: the level has no tile with the id \"9-9-9",
        ),
        (["3-8-4", "3-8-4", "2-4-4"], "step 2 is illegal: tile 3-8-4 has already left"),
    ] {
        let error = check(&names).unwrap_err();
        assert_eq!(error.bad_step(), Some(2));
        assert_says(error, cause);
    }
}

#[test]
fn a_solution_ends_exactly_with_the_last_tile() {
    let solution = Solution::from_json(SOLUTION).unwrap();
    let mut names: Vec<&str> = solution.names().collect();
    assert_eq!(check(&[]), Err(VerifyError::StopsShort { steps: 0, left: 9 }));
    assert_says(check(&names[..8]).unwrap_err(), "stops short, with 1 of the tiles");
    names.push("3-8-4");
    assert_says(check(&names).unwrap_err(), "step 10 is illegal: the game is already over");
}

#[test]
fn a_line_that_fills_the_tray_loses_there() {
    let level = Level::from_json(&row((0..12).map(|index| index % 4 + 1))).unwrap();
    let steps: Vec<Step> = level.tile_ids().map(Step::Click).collect();
    assert_says(Game::new(&level).verify(&steps).unwrap_err(), "step 7 loses");
}

#[test]
fn steps_and_their_names_match() {
    let level = sample();
    let step = level.step("2-12-4").unwrap();
    assert_eq!((level.step_name(step), level.step("2-4-12")), (Some("2-12-4"), None));
}
