//! The moves that the player weighs: a click, all the clicks of a triple that is in sight, or a prop.

use arrayvec::ArrayVec;
use deck::Generator;
use sheep::internal::TRIPLE;
use sheep::{Level, Prop};

use super::features::Inputs;
use super::network::Network;
use super::window::{Set, Window, members};
use super::world::World;

/// A triple is made from among this many of its kind's least buried tiles.
const TRIPLE_CHOICES: usize = 4;
/// Props are weighed once the tray holds this many tiles.
const PROPS_FROM: usize = 4;
/// The log odds of a move that clears the level.
const WON: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Clicks on tiles of the window, from the top down.
    Clicks(Set),
    Use(Prop),
}

impl Move {
    /// Its first step.
    pub(super) fn first(self) -> Move {
        match self {
            Move::Clicks(clicks) => Move::Clicks(clicks & clicks.wrapping_neg()),
            prop => prop,
        }
    }
}

/// The moves of one position that do not lose at once, each with its log odds of winning.
pub(super) struct Moves {
    pub(super) window: Window,
    pub(super) valued: Vec<(Move, f32)>,
}

impl Moves {
    /// The tray of `world` must have room.
    pub(super) fn of(world: &World, network: &Network) -> Moves {
        let mut moves = Moves { window: Window::of(world), valued: Vec::with_capacity(48) };
        let mut inputs = Inputs::default();
        let mut weigh = |moves: &mut Moves, choice: Move| {
            let value = match moves.describe(choice, world, &mut inputs) {
                Described::Loses => return,
                Described::Wins => WON,
                Described::GoesOn => network.log_odds(&network.hidden(&inputs), inputs.head),
            };
            moves.valued.push((choice, value));
        };
        for clicks in clicks(&moves.window) {
            weigh(&mut moves, Move::Clicks(clicks));
        }
        for prop in [Prop::MoveOut, Prop::Shuffle, Prop::Undo] {
            let is_allowed = world.has(prop) && (prop != Prop::Undo || moves.window.can_undo);
            if is_allowed && world.tray.len() >= PROPS_FROM {
                weigh(&mut moves, Move::Use(prop));
            }
        }
        moves
    }

    pub(super) fn best(&self) -> Option<(Move, f32)> {
        self.valued.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Fills in `inputs` for the position after a move, if the game goes on.
    pub(super) fn describe(&self, choice: Move, world: &World, inputs: &mut Inputs) -> Described {
        match choice {
            Move::Clicks(clicks) => match self.window.tray_after(clicks) {
                Some(_) if clicks.count_ones() == u32::from(world.totals.tiles) => {
                    return Described::Wins;
                }
                Some(tray) if !tray.is_full() || world.has(Prop::Revive) => {
                    inputs.describe(&self.window, clicks, tray);
                }
                _ => return Described::Loses,
            },
            Move::Use(prop) => {
                let mut after = world.clone();
                after.use_prop(prop);
                let window = Window::of(&after);
                inputs.describe(&window, 0, window.tray);
            }
        }
        Described::GoesOn
    }

    /// Makes a move in a world that looks like this position, revives if that is due, and looks.
    pub(super) fn make(&self, choice: Move, world: &mut World, rng: &mut Generator) {
        match choice {
            Move::Clicks(clicks) => {
                members(clicks).for_each(|node| world.click(self.window.nodes[node].tile));
            }
            Move::Use(prop) => world.use_prop(prop),
        }
        if choice == Move::Use(Prop::Shuffle) {
            world.deal(rng);
        }
        if world.tray.is_full() {
            world.use_prop(Prop::Revive);
        }
        world.look();
    }
}

#[derive(PartialEq, Eq)]
pub(super) enum Described {
    Wins,
    Loses,
    GoesOn,
}

/// Each free tile alone, and each way to finish a triple that may fit in the tray.
fn clicks(window: &Window) -> Vec<Set> {
    let mut sets: Vec<Set> = Vec::with_capacity(64);
    sets.extend(window.free().map(|node| 1 << node));
    // A triple made on the way frees slots, so a few more clicks than the room may fit.
    let most = window.tray.room() as u32 + 2;
    let mut of_kind: [Set; Level::MAX_KINDS] = [0; _];
    for (position, node) in window.nodes.iter().enumerate() {
        if let Some(kind) = node.kind.filter(|_| node.before.count_ones() < most) {
            of_kind[usize::from(kind)] |= 1 << position;
        }
    }
    for (kind, tiles) in of_kind.into_iter().enumerate() {
        let missing = (TRIPLE - window.tray.count(kind as u8)) as u32;
        if tiles.count_ones() < missing {
            continue;
        }
        let mut digs: ArrayVec<Set, { Set::BITS as usize }> =
            members(tiles).map(|node| window.nodes[node].before | 1 << node).collect();
        digs.sort_by_key(|dig| dig.count_ones());
        let subsets = 0..1 << digs.len().min(TRIPLE_CHOICES);
        for subset in subsets.filter(|subset: &Set| subset.count_ones() == missing) {
            let set = members(subset).fold(0, |set, choice| set | digs[choice]);
            if set.count_ones() <= most && !sets.contains(&set) {
                sets.push(set);
            }
        }
    }
    sets
}
