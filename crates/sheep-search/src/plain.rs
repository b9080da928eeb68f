//! The searches for a solution without props.

use std::sync::Arc;

use sheep::internal::Tray;

use crate::backward::Backward;
use crate::beam::Beam;
use crate::bits::with_width;
use crate::chains::{Chains, with_words};
use crate::dfs::Dfs;
use crate::forward::Forward;
use crate::options::{Direction, Strategy};
use crate::pile::Pile;
use crate::portfolio::{Portfolio, Role};
use crate::space::Space;

/// Hard levels are narrow at the bottom. One that is narrow at the top ends early anyway.
const BACKWARD_WEIGHT: u64 = 16;

/// The searches that `strategy` and `direction` ask for. The tray of `pile` must have room.
pub(crate) fn searches(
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
        let (chains, memory) = (Chains::of(pile), memory - forward_memory);
        let role = Role { weight: BACKWARD_WEIGHT, is_forward: false, is_beam: false, memory };
        with_words!(
            chains.words(),
            enlist_backward(&mut portfolio, chains, pile.tray, strategy, role)
        );
    }
    if direction != Direction::Backward {
        let role = Role { weight: 1, is_forward: true, is_beam: false, memory: forward_memory };
        with_width!(pile.len(), enlist_forward(&mut portfolio, pile, strategy, role));
    }
    portfolio
}

fn enlist_backward<const K: usize>(
    portfolio: &mut Portfolio,
    chains: Chains,
    tray: Tray,
    strategy: Strategy,
    role: Role,
) {
    enlist(portfolio, Backward::<K>::new(chains, tray), strategy, role);
}

fn enlist_forward<const W: usize>(
    portfolio: &mut Portfolio,
    pile: &Pile,
    strategy: Strategy,
    role: Role,
) {
    enlist(portfolio, Forward::<W>::new(pile), strategy, role);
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
