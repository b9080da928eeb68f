//! `paiju sheep generate`.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use sheep_solver::{GenerateOptions, Outline, Shape, generate, generate_layout};

use super::input;
use super::output::Destination;
use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// How many tiles: a multiple of three, up to 1023
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().tiles)]
    tiles: usize,
    /// How many kinds, up to 32 [default: up to 15 in a pyramid, and else up to 14]
    #[arg(long, value_name = "N")]
    kinds: Option<usize>,
    /// How many layers [default: what suits the shape]
    #[arg(long, value_name = "N")]
    layers: Option<usize>,
    /// How the tiles lie [default: pyramid below 90 tiles, and else deep]
    #[arg(long, value_enum, ignore_case = true)]
    shape: Option<ShapeChoice>,
    /// Fill the places of this layout or level
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tiles", "layers", "shape"])]
    layout: Option<PathBuf>,
    /// How full the solution runs the tray, from 3 to 6 tiles
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().tray)]
    tray: usize,
    /// How far apart the tiles of a triple lie, from 0 to 100
    #[arg(long, value_name = "N", default_value_t = GenerateOptions::default().spread)]
    spread: usize,
    /// Print a layout, for `sheep deal` to deal at random
    #[arg(long, conflicts_with_all = ["tray", "spread"])]
    undealt: bool,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ShapeChoice {
    /// The textbook level: a few layers that shrink towards the top
    Pyramid,
    /// Like the real levels: a base, a long thin waist, a wide cap and two side piles
    Deep,
    /// A pyramid and two side piles, which are as high as the level has layers
    SidePiles,
}

impl Generate {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (options, seed) = (self.options(run)?, run.seed()?);
        let json = if self.undealt {
            generate_layout(&options, seed).map(|layout| layout.to_json())
        } else {
            generate(&options, seed).map(|level| level.to_json())
        };
        self.destination.write(&json.map_err(|error| run.refuse(error))?, run)?;
        if run.given_seed().is_none() {
            run.note(tr!(run.lang, "Seed: {seed}", "种子：{seed}"))?;
        }
        Ok(Exit::Answered)
    }

    fn options(&self, run: &Run) -> Result<GenerateOptions> {
        let mut options = GenerateOptions::default();
        options.tiles = self.tiles;
        options.kinds = self.kinds;
        options.layers = self.layers;
        options.tray = self.tray;
        options.spread = self.spread;
        options.shape = self.shape.map(|shape| match shape {
            ShapeChoice::Pyramid => Shape::Pyramid,
            ShapeChoice::Deep => Shape::Deep,
            ShapeChoice::SidePiles => Shape::SidePiles,
        });
        if let Some(path) = &self.layout {
            options.outline = Some(input::read(path, run, Outline::from_json)?);
        }
        Ok(options)
    }
}
