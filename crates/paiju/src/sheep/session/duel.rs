//! The sheep duel as a session.

use std::sync::Arc;

use arena::{Game, Record};
use base::{Budget, excerpt, fold, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sheep_solver::{Duel, DuelBot, DuelEvent, DuelOptions, DuelView, TileId};

use super::scene::{self, Scene};
use crate::session::setup::{Entry, check_range};
use crate::session::turns::Face;
use crate::{Code, Playable, Result, Skill, TypedSession};

pub(crate) const DUEL: Entry = Entry::of::<DuelFace>();

impl Playable for Duel {
    type Bot = DuelBot;
    type Agent = DuelBot;
    /// The tile that the search bot would click.
    type Hint = TileId;

    fn bot_named(name: &str) -> Result<DuelBot> {
        DuelBot::ALL.iter().copied().find(|bot| bot.name() == fold(name)).ok_or_else(|| {
            let name = excerpt(name);
            Code::BadInput.because(tr!(
                "{name:?} is not a bot; write random, greedy or search",
                "{name:?} 不是机器人名称；可选：random、greedy、search",
            ))
        })
    }

    fn bot_for(skill: Skill) -> DuelBot {
        skill.pick(DuelBot::Random, DuelBot::Greedy, DuelBot::Search)
    }

    fn searches(bot: DuelBot) -> bool {
        bot == DuelBot::Search
    }

    fn agent(bot: DuelBot, _: &Budget) -> DuelBot {
        bot
    }

    fn hint(session: &TypedSession<Self>, seat: usize, budget: &Budget, _: Seed) -> Result<TileId> {
        session.bot_move(seat, DuelBot::Search, budget)
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
struct Options(#[schemars(with = "Value")] DuelOptions);

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DuelMove")]
struct Move {
    #[schemars(with = "usize")]
    tile: TileId,
}

#[derive(Clone)]
struct DuelFace {
    layout: Arc<Value>,
}

impl Face for DuelFace {
    type Game = Duel;
    type Options = Options;
    type View = Value;
    type Legal = Value;
    type Event = Value;
    type Move = Move;

    fn read_options(Options(options): &Options) -> Result<DuelOptions> {
        scene::check_tiles(options.tiles)?;
        check_range("kinds", options.kinds, 3..=16).map(|()| options.clone())
    }

    fn write_options(options: &DuelOptions) -> Options {
        Options(options.clone())
    }

    fn new(record: &Record<Duel>) -> DuelFace {
        let board = Vec::from_iter(record.game().view(0).board());
        DuelFace { layout: scene::layout(&board, record.options().kinds).into() }
    }

    fn view(&self, view: &DuelView, _: Option<&Duel>) -> Value {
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

    fn read_move(&self, _: &DuelView, choice: &Move) -> Result<TileId> {
        Ok(choice.tile)
    }

    fn write_move(&self, _: &DuelView, &tile: &TileId) -> Move {
        Move { tile }
    }
}
