//! A depth-first search of every click and prop, by the game's own rules. It is slow, and complete.

use std::collections::HashSet;

use base::Workers;
use sheep::internal::{Charges, Dealer};
use sheep::{Game, Prop, Status, Step, TileId};

use crate::memory::has_room_for;
use crate::space::{End, Search};

/// What a step is counted as: this, and one more for every few tiles of the level.
const STEP_NODES: usize = 4;
const TILES_A_NODE: usize = 12;

/// All that the rest of a game depends on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// The tiles on the board as bits, the kinds that can differ, and the props that are left.
    bytes: Vec<u8>,
    dealer: Option<Dealer>,
    charges: Option<Charges>,
}

/// A game on the current path.
struct Frame {
    game: Game,
    key: Key,
    /// The step that led to it.
    step: Option<Step>,
    /// How many more props the line may use.
    props: usize,
    /// The steps that are yet to be tried, with the best last.
    untried: Vec<Step>,
}

pub(super) struct Exact {
    path: Vec<Frame>,
    dead: HashSet<Key>,
    max_dead: usize,
    step_nodes: u64,
    deepest: Vec<Step>,
    nodes: u64,
}

impl Exact {
    pub(super) fn new(game: &Game, props: usize, memory: usize) -> Exact {
        let (tiles, key) = (game.level().tiles().len(), key(game, props));
        // The table is up to half empty, and doubles when it grows. A charge takes four bytes.
        let charged = game.board().filter(|&tile| game.charge(tile) > 0).count();
        let key_bytes = 4 * size_of::<Key>() + key.bytes.capacity() + 4 * charged;
        Exact {
            path: vec![Frame {
                untried: steps(game, props),
                game: game.clone(),
                key,
                step: None,
                props,
            }],
            dead: HashSet::new(),
            max_dead: memory / key_bytes,
            step_nodes: (STEP_NODES + tiles / TILES_A_NODE) as u64,
            deepest: Vec::new(),
            nodes: 0,
        }
    }

    fn line(&self, last: Step) -> Vec<Step> {
        self.path.iter().filter_map(|frame| frame.step).chain([last]).collect()
    }

    /// Forgetting costs time, and never exactness.
    fn remember(&mut self, key: Key) {
        let is_full = self.dead.len() >= self.max_dead
            || !has_room_for::<Key>(4)
            || self.dead.try_reserve(1).is_err();
        if is_full {
            self.dead = HashSet::new();
        }
        self.dead.insert(key);
    }
}

impl Search for Exact {
    fn run(&mut self, nodes: u64, _: &Workers) -> Option<End> {
        let stop = self.nodes.saturating_add(nodes);
        while self.nodes < stop {
            let Some(frame) = self.path.last_mut() else { return Some(End::Refuted) };
            let Some(step) = frame.untried.pop() else {
                self.path.pop().into_iter().for_each(|frame| self.remember(frame.key));
                continue;
            };
            let (mut game, props) =
                (frame.game.clone(), frame.props - usize::from(step.prop().is_some()));
            self.nodes += self.step_nodes;
            match game.play(step).map(|_| game.status()) {
                Ok(Status::Won) => return Some(End::Solved(self.line(step))),
                Ok(Status::Playing) if self.path.len() > self.deepest.len() => {
                    self.deepest = self.line(step);
                }
                _ => {}
            }
            let key = key(&game, props);
            if !self.dead.contains(&key) {
                self.path.push(Frame {
                    untried: steps(&game, props),
                    game,
                    key,
                    step: Some(step),
                    props,
                });
            }
        }
        None
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn is_complete(&self) -> bool {
        true
    }

    fn deepest(&self) -> Vec<Step> {
        self.deepest.clone()
    }
}

/// The legal steps that do not lose at once. Those of the kinds that the tray has most of come last.
fn steps(game: &Game, props: usize) -> Vec<Step> {
    let held = |&tile: &TileId| {
        game.tray().iter().filter(|&&held| game.kind(held) == game.kind(tile)).count()
    };
    let may_fill = props > 0 && game.props().count(Prop::Revive) > 0;
    let has_room = may_fill || game.tray().len() + 1 < Game::TRAY_SIZE;
    let mut tiles: Vec<TileId> =
        game.clickable().filter(|tile| has_room || held(tile) == 2).collect();
    tiles.sort_by_key(held);
    let uses = [Prop::MoveOut, Prop::Revive].map(Step::Use).into_iter();
    let uses = uses.filter(|&step| props > 0 && game.check(step).is_ok());
    uses.chain(tiles.into_iter().map(Step::Click)).collect()
}

fn key(game: &Game, props: usize) -> Key {
    let mut bytes = vec![0; game.level().tiles().len().div_ceil(8)];
    game.board().for_each(|tile| bytes[tile.index() / 8] |= 1 << (tile.index() % 8));
    let changing = game.changing_tiles();
    for row in game.stacks().into_iter().chain([&changing[..], game.tray()]) {
        bytes.push(u8::MAX);
        bytes.extend(row.iter().map(|&tile| game.kind_index(tile) as u8));
    }
    // Only props and the saucer go by the order of the tray.
    let charges = game.charges().filter(|charges| charges.can_fill()).cloned();
    if props == 0 && charges.is_none() {
        let tray_start = bytes.len() - game.tray().len();
        bytes[tray_start..].sort_unstable();
    }
    bytes.extend([props, game.props().count(Prop::MoveOut)].map(|uses| uses as u8));
    let dealer = game.dealer().filter(|_| changing.len() > 1 || charges.is_some());
    Key { bytes, dealer, charges }
}
