//! The sheep duel in the protocol.

use std::sync::Arc;
use std::time::Duration;

use arena::Game;
use deck::Seed;
use serde::Deserialize;
use serde_json::{Value, json};
use sheep_solver::{Duel, DuelBot, DuelEvent, DuelOptions, DuelView, TileId};

use super::Skill;
use super::scene::{self, Scene};
use super::setup::check_range;
use super::turns::Face;
use crate::refusal::{Code, Refusal};

pub(super) const SEATS: usize = 2;

pub(super) fn read_options(options: &Value) -> Result<DuelOptions, Refusal> {
    let options: DuelOptions = Code::BadOptions.read(options)?;
    scene::check_tiles(options.tiles)?;
    check_range("kinds", options.kinds, 3..=16)?;
    // The game knows which numbers go together, and a deal is cheap.
    Duel::start(&options, Seed::default(), &mut |_| {})
        .map_err(|error| Code::BadOptions.because(error))?;
    Ok(options)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Move {
    tile: TileId,
}

#[derive(Clone)]
pub(super) struct DuelFace {
    kinds: usize,
    layout: Arc<Value>,
}

impl DuelFace {
    pub(super) fn new(options: &DuelOptions) -> DuelFace {
        DuelFace { kinds: options.kinds, layout: Arc::default() }
    }
}

impl Face for DuelFace {
    type Game = Duel;
    type Bot = DuelBot;

    const SEARCHES: bool = true;

    fn bot(skill: Skill) -> DuelBot {
        skill.pick(DuelBot::Random, DuelBot::Greedy, DuelBot::Search)
    }

    fn pause(_: &DuelView) -> Duration {
        Duration::from_millis(900)
    }

    fn follow(&mut self, game: &Duel, choice: Option<&Value>, _: &[DuelEvent]) {
        if choice.is_none() {
            self.layout = scene::layout(&Vec::from_iter(game.view(0).board()), self.kinds).into();
        }
    }

    fn view(&self, view: &DuelView) -> Value {
        let trays = view.trays();
        let mut scene = Scene::new(&self.layout, view.board(), |tile| view.is_free(tile));
        trays.iter().for_each(|tray| scene.show(tray));
        json!({
            "layout": *self.layout,
            "scene": scene.finish(&trays[view.seat()], Default::default()),
            "trays": trays.each_ref().map(|tray| scene::ids(tray)),
            "triples": view.triples(),
        })
    }

    fn legal(&self, _: &DuelView, tiles: &[TileId]) -> Value {
        json!({"tiles": tiles, "props": []})
    }

    fn event(&self, _: usize, event: &DuelEvent) -> Option<Value> {
        let &DuelEvent::Click { seat, tile, kind, triple, .. } = event else { return None };
        Some(scene::click_event(seat, tile, Some(kind), triple))
    }

    fn read_move(&self, _: &DuelView, choice: &Value) -> Result<TileId, Refusal> {
        Code::BadRequest.read(choice).map(|Move { tile }| tile)
    }

    fn write_move(&self, _: &DuelView, tile: &TileId) -> Value {
        json!({"tile": tile})
    }
}
