//! Deals one layout in several ways, and finds the fewest props that clear each deal.

#![allow(clippy::print_stdout, reason = "the verdicts are the result")]

use deck::{Budget, Seed};
use sheep_solver::{Game, GenerateOptions, SolveOptions, Verdict, generate_layout, solve_game};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let layout = generate_layout(&GenerateOptions::default(), Seed::new(1))?;
    let options = SolveOptions::default().with_budget(Budget::new().with_nodes(1_000_000));
    for seed in (1..=5).map(Seed::new) {
        let game = Game::new(&layout.deal(seed.into())).with_props("move-out,revive".parse()?);
        let answer = solve_game(&game, &options)?;
        let (steps, props) = (answer.steps.len(), answer.props_used());
        match answer.verdict {
            Verdict::Solved => println!("deal {seed}: solved in {steps} steps; props: {props}"),
            Verdict::Unsolvable => println!("deal {seed}: proved unsolvable"),
            Verdict::Unknown => println!("deal {seed}: the budget ran out"),
        }
    }
    Ok(())
}
