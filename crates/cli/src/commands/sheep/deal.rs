//! `paiju sheep deal`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use sheep_solver::{Layout, MapSeed};

use super::input;
use super::output::Destination;
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Deal {
    /// A layout in the game's JSON, or - for standard input
    layout: PathBuf,
    /// The game's seed; give this or --seed N
    #[arg(long, value_name = "A,B,C,D")]
    map_seed: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

impl Deal {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let map_seed = input::parse_map_seed(self.map_seed.as_deref(), run)?;
        if map_seed.is_some() && run.given_seed().is_some() {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "a deal needs one seed, so give only one of --map-seed and --seed",
                "发牌只要一个种子，--map-seed 和 --seed 只能给一个",
            )));
        }
        let Some(seed) = map_seed.or(run.given_seed().map(MapSeed::from)) else {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "a deal needs one seed: the game's with --map-seed A,B,C,D, or any with --seed N",
                "发牌需要一个种子：用 --map-seed A,B,C,D 给出游戏的种子，或用 --seed N 任选一个",
            )));
        };
        let layout = input::read(&self.layout, run, Layout::from_json)?;
        if layout.is_dealt() {
            input::note_already_dealt(&self.layout, run)?;
        }
        self.destination.write(&layout.deal(seed).to_json(), run)?;
        Ok(Exit::Answered)
    }
}
