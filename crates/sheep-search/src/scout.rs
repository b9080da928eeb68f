//! Finds out which kinds would be worth holding.
//!
//! It searches backwards as if a few tiles of any kinds were in the holding stacks. That is not the
//! real game, so it proves nothing, but the kinds that get it through are the ones to move out,
//! and then its line can be played.

use std::ops::ControlFlow;
use std::sync::Arc;

use sheep::internal::{SAFE_LEN, SETTLED_LEN, Tray};
use sheep::{Game, Step};

use crate::backward::{Backward, Position};
use crate::beam::Beam;
use crate::chains::{Chains, with_words};
use crate::pile::Pile;
use crate::route::Leg;
use crate::row::Row;
use crate::space::{Move, Search, Space};

/// What using a held tile costs beyond the weight of the heaviest tile.
const HELD_TILE_COST: i32 = 8_000;
/// The held tiles come out of the level, so its last few tiles cannot add up, and are left out.
const TILES_LEFT_OUT: usize = 18;

pub(crate) trait Scout: Search {
    /// Its deepest line.
    fn route(&self) -> Vec<Leg>;
}

/// A scout of `game` that may use `held` tiles.
pub(crate) fn scout(game: &Game, held: usize, memory: usize) -> Box<dyn Scout> {
    let (pile, held) = (Pile::of(game), held.min(Row::CAPACITY));
    let chains = Chains::of(&pile);
    with_words!(chains.words(), scout_of_words(chains, pile.tray, held, memory))
}

fn scout_of_words<const K: usize>(
    chains: Chains,
    tray: Tray,
    held: usize,
    memory: usize,
) -> Box<dyn Scout> {
    let backward = Backward::<K>::new(chains, tray);
    // Weights grow with the level. Costs that did not would let a line waste its held tiles early.
    let (held_cost, tray_cost) =
        (HELD_TILE_COST + backward.top_weight(), backward.top_weight() / 3);
    Box::new(Beam::new(Arc::new(AnyHeld { backward, held, held_cost, tray_cost }), memory))
}

impl<const K: usize> Scout for Beam<AnyHeld<K>> {
    fn route(&self) -> Vec<Leg> {
        let leg = |pair: &[State<K>]| {
            let tiles = self.space().backward.tiles_between(&pair[0].position, &pair[1].position);
            // Both rows are sorted.
            let mut earlier = pair[0].used.kinds().peekable();
            let held = pair[1].used.kinds().filter(|kind| earlier.next_if_eq(kind).is_none());
            Leg { tiles, held: held.map(usize::from).collect() }
        };
        self.deepest_path().windows(2).map(leg).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const K: usize> {
    position: Position<K>,
    /// The kinds of the held tiles used so far, sorted.
    used: Row,
}

struct AnyHeld<const K: usize> {
    backward: Backward<K>,
    held: usize,
    held_cost: i32,
    /// What a tile in the tray costs, on top of its cost in any search.
    tray_cost: i32,
}

impl<const K: usize> AnyHeld<K> {
    /// Offers `next`, after each way of using held tiles to make room in the tray for an opening.
    fn settle(
        &self,
        next: Move<State<K>>,
        visit: &mut impl FnMut(Move<State<K>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let State { position, used } = next.state;
        if position.tray.len() <= SETTLED_LEN {
            let gain = next.gain - self.tray_cost * position.tray.len() as i32;
            return visit(Move { gain, ..next });
        }
        let mut kinds = position.tray.kinds();
        while kinds != 0 {
            let kind = kinds.trailing_zeros() as u8;
            kinds &= kinds - 1;
            let mut position = position;
            position.tray = position.tray.unclicked(kind);
            let state = State { position, used: used.pushed(kind).sorted() };
            self.settle(Move { state, gain: next.gain - self.held_cost, ..next }, visit)?;
        }
        ControlFlow::Continue(())
    }
}

impl<const K: usize> Space for AnyHeld<K> {
    type State = State<K>;

    fn start(&self) -> State<K> {
        State { position: self.backward.start(), used: Row::default() }
    }

    fn length(&self) -> usize {
        self.backward.length().saturating_sub(TILES_LEFT_OUT)
    }

    fn expand(
        &self,
        from: &State<K>,
        visit: &mut impl FnMut(Move<State<K>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let max_tray = SAFE_LEN.min(SETTLED_LEN + self.held - from.used.len());
        let depth_left = (self.length() - self.backward.depth(&from.position)) as u32;
        let refund = self.tray_cost * from.position.tray.len() as i32;
        self.backward.expand_within(
            &from.position,
            max_tray,
            &mut |Move { state, advance, gain }| {
                let state = State { position: state, used: from.used };
                self.settle(
                    Move { state, advance: advance.min(depth_left), gain: gain + refund },
                    visit,
                )
            },
        )
    }

    fn may_precede(&self, earlier: &State<K>, later: &State<K>) -> bool {
        self.backward.may_precede(&earlier.position, &later.position)
    }

    /// Its lines cannot be played.
    fn steps(&self, _: &[State<K>]) -> Vec<Step> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::route::held_kinds;
    use crate::space::End;
    use base::Workers;
    use sheep::Level;

    #[test]
    fn asks_for_the_kinds_that_clog_the_bottom() {
        // Kinds 1, 2 and 3 each have a tile at the very bottom, under the triple of kind 4. So
        // their three pairs wait in the tray when that triple comes, and it does not fit.
        let from_the_bottom = [1, 2, 3, 4, 4, 4, 1, 1, 2, 2, 3, 3].into_iter().chain([5; 24]);
        let layer = |(layer, kind)| format!(r#""{layer}": [{{"type": {kind}}}]"#);
        let layers: Vec<String> = (1..).zip(from_the_bottom).map(layer).collect();
        let game = Game::new(&Level::from_json(&format!("{{{}}}", layers.join(","))).unwrap());
        let end_with = |held: usize| {
            let mut scout = scout(&game, held, 1 << 24);
            (scout.run(100_000, &Workers::new(1)), held_kinds(&scout.route()))
        };
        assert_eq!(end_with(1).0, Some(End::Refuted));
        let (end, kinds) = end_with(3);
        assert!(matches!(end, Some(End::Solved(_))), "{end:?}");
        assert!(kinds.len() >= 2 && kinds.iter().all(|&kind| kind < 3), "{kinds:?}");
    }
}
