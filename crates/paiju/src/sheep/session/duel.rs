//! The sheep duel as a session.

use std::sync::Arc;

use arena::{Agent, Game, Record};
use base::{Budget, excerpt, fold, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{
    Duel, DuelBot, DuelEvent, DuelOptions, DuelView, Scene, Scenery, TileId, ViewTile,
};

use super::options::check_tiles;
use super::{SheepEvent, SheepLegal};
use crate::session::setup::{Entry, check_range};
use crate::session::turns::Face;
use crate::{Code, Playable, Result, Skill, TypedSession};

pub(crate) const DUEL: Entry = Entry::of::<DuelFace>();

impl Playable for Duel {
    type Bot = DuelBot;
    type Agent = Box<dyn Agent<Duel>>;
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

    fn agent(bot: DuelBot, budget: &Budget) -> Self::Agent {
        Box::new(bot.with_budget(budget.clone()))
    }

    fn hint(session: &TypedSession<Self>, seat: usize, budget: &Budget, _: Seed) -> Result<TileId> {
        session.bot_move(seat, DuelBot::Search, budget)
    }
}

/// What one seat sees.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "DuelView")]
struct View {
    layout: Scenery,
    scene: Scene,
    /// Each seat's tray, from left to right.
    trays: [Vec<TileId>; 2],
    /// How many triples each seat has made.
    triples: [usize; 2],
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "DuelMove")]
struct Move {
    tile: TileId,
}

#[derive(Clone)]
struct DuelFace(Arc<Scenery>);

impl Face for DuelFace {
    type Game = Duel;
    type Options = DuelOptions;
    type View = View;
    type Legal = SheepLegal;
    type Event = SheepEvent;
    type Move = Move;

    const HAS_SECRETS: bool = false;

    fn read_options(options: &DuelOptions) -> Result<DuelOptions> {
        check_tiles(options.tiles)?;
        check_range("kinds", options.kinds, 3..=16).map(|()| options.clone())
    }

    fn write_options(options: &DuelOptions) -> DuelOptions {
        options.clone()
    }

    fn new(record: &Record<Duel>) -> DuelFace {
        DuelFace(Scenery::of_duel(&record.game().view(0)).into())
    }

    fn view(&self, view: &DuelView, _: Option<&Duel>) -> View {
        View {
            layout: Scenery::clone(&self.0),
            scene: self.0.show_duel(view),
            trays: view.trays().map(|tray| tray.iter().map(ViewTile::id).collect()),
            triples: view.triples(),
        }
    }

    fn public_view(&self, view: &DuelView, ended: Option<&Duel>) -> Option<View> {
        Some(self.view(view, ended))
    }

    fn legal(&self, _: &DuelView, tiles: &[TileId]) -> SheepLegal {
        SheepLegal { tiles: tiles.to_vec(), props: Vec::new() }
    }

    fn event(&self, _: usize, event: &DuelEvent) -> Option<SheepEvent> {
        let &DuelEvent::Click { seat, tile, kind, triple, .. } = event else { return None };
        Some(SheepEvent::Click { seat, tile, kind: self.0.kind_index(Some(kind)), triple })
    }

    fn read_move(&self, _: &DuelView, choice: &Move) -> Result<TileId> {
        Ok(choice.tile)
    }

    fn write_move(&self, _: &DuelView, &tile: &TileId) -> Move {
        Move { tile }
    }
}
