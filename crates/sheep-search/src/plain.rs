//! The searches for a solution without props.

use std::sync::Arc;

use sheep::Game;

use crate::backward::Backward;
use crate::beam::Beam;
use crate::bits::with_width;
use crate::dfs::Dfs;
use crate::forward::Forward;
use crate::options::{Direction, Strategy};
use crate::pile::Pile;
use crate::portfolio::{Portfolio, Role};
use crate::space::Space;

/// Hard levels are narrow at the bottom. One that is narrow at the top ends early anyway.
const BACKWARD_WEIGHT: u64 = 16;

/// The searches that `strategy` and `direction` ask for. The tray of `game` must have room.
pub(crate) fn searches(
    game: &Game,
    strategy: Strategy,
    direction: Direction,
    memory: usize,
) -> Portfolio {
    let pile = Pile::of(game);
    with_width!(pile.len(), searches_of_width(&pile, strategy, direction, memory))
}

fn searches_of_width<const W: usize>(
    pile: &Pile,
    strategy: Strategy,
    direction: Direction,
    memory: usize,
) -> Portfolio {
    let forward_memory = match direction {
        Direction::Backward => 0,
        Direction::Forward => memory,
        Direction::Both => memory / 8,
    };
    let mut portfolio = Portfolio::default();
    if direction != Direction::Forward {
        let memory = memory - forward_memory;
        let role = Role { weight: BACKWARD_WEIGHT, is_forward: false, is_beam: false, memory };
        enlist(&mut portfolio, Backward::<W>::new(pile), strategy, role);
    }
    if direction != Direction::Backward {
        let role = Role { weight: 1, is_forward: true, is_beam: false, memory: forward_memory };
        enlist(&mut portfolio, Forward::<W>::new(pile), strategy, role);
    }
    portfolio
}

/// Adds the strategy's searches of one space, which share the memory of `role`.
fn enlist(portfolio: &mut Portfolio, space: impl Space, strategy: Strategy, role: Role) {
    let space = Arc::new(space);
    let dfs_memory = match strategy {
        Strategy::Auto => role.memory / 16,
        Strategy::Dfs => role.memory,
        Strategy::Beam => 0,
    };
    if strategy != Strategy::Dfs {
        let memory = role.memory - dfs_memory;
        portfolio
            .add(Beam::new(Arc::clone(&space), memory), Role { is_beam: true, memory, ..role });
    }
    if strategy != Strategy::Beam {
        portfolio.add(Dfs::new(space, dfs_memory), Role { memory: dfs_memory, ..role });
    }
}
