//! Finds out which kinds would be worth holding.
//!
//! It searches backwards as if a few tiles of any kinds were in the holding stacks. That is not the
//! real game, so it proves nothing, but the kinds that get it through are the ones to move out.

use std::ops::ControlFlow;
use std::sync::Arc;

use sheep::internal::{SAFE_LEN, SETTLED_LEN};
use sheep::{Game, Step};

use crate::backward::Backward;
use crate::beam::Beam;
use crate::bits::with_width;
use crate::graph::Position;
use crate::pile::Pile;
use crate::row::Row;
use crate::space::{Move, Search, Space};

/// What using a held tile costs, on the scale of a move's gain.
const HELD_TILE_COST: i32 = 8_000;
/// The held tiles come out of the level, so its last few tiles cannot add up, and are left out.
const TILES_LEFT_OUT: usize = 18;

pub(crate) trait Scout: Search {
    /// The indices of the kinds that its deepest line has used.
    fn kinds(&self) -> Vec<usize>;
}

/// A scout of `game` that may use `held` tiles.
pub(crate) fn scout(game: &Game, held: usize, memory: usize) -> Box<dyn Scout> {
    let pile = Pile::of(game);
    with_width!(pile.len(), scout_of_width(&pile, held.min(Row::CAPACITY), memory))
}

fn scout_of_width<const W: usize>(pile: &Pile, held: usize, memory: usize) -> Box<dyn Scout> {
    Box::new(Beam::new(Arc::new(AnyHeld { backward: Backward::<W>::new(pile), held }), memory))
}

impl<const W: usize> Scout for Beam<AnyHeld<W>> {
    fn kinds(&self) -> Vec<usize> {
        let used = self.deepest_state().map(|(state, _)| state.used).unwrap_or_default();
        used.kinds().map(usize::from).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const W: usize> {
    position: Position<W>,
    /// The kinds of the held tiles used so far, sorted.
    used: Row,
}

struct AnyHeld<const W: usize> {
    backward: Backward<W>,
    held: usize,
}

impl<const W: usize> AnyHeld<W> {
    /// Offers `next`, after each way of using held tiles to make room in the tray for an opening.
    fn settle(
        &self,
        next: Move<State<W>>,
        visit: &mut impl FnMut(Move<State<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let State { position, used } = next.state;
        if position.tray.len() <= SETTLED_LEN {
            return visit(next);
        }
        let mut kinds = position.tray.kinds();
        while kinds != 0 {
            let kind = kinds.trailing_zeros() as u8;
            kinds &= kinds - 1;
            let position = Position { tray: position.tray.unclicked(kind), ..position };
            let state = State { position, used: used.pushed(kind).sorted() };
            self.settle(Move { state, gain: next.gain - HELD_TILE_COST, ..next }, visit)?;
        }
        ControlFlow::Continue(())
    }
}

impl<const W: usize> Space for AnyHeld<W> {
    type State = State<W>;

    fn start(&self) -> State<W> {
        State { position: self.backward.start(), used: Row::default() }
    }

    fn length(&self) -> usize {
        self.backward.length().saturating_sub(TILES_LEFT_OUT)
    }

    fn expand(
        &self,
        from: &State<W>,
        visit: &mut impl FnMut(Move<State<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let max_tray = SAFE_LEN.min(SETTLED_LEN + self.held - from.used.len());
        let depth_left = (self.length() - from.position.taken.len()) as u32;
        self.backward.expand_within(
            &from.position,
            max_tray,
            &mut |Move { state, advance, gain }| {
                let state = State { position: state, used: from.used };
                self.settle(Move { state, advance: advance.min(depth_left), gain }, visit)
            },
        )
    }

    fn may_precede(&self, _: &State<W>, _: &State<W>) -> bool {
        false
    }

    /// Its lines cannot be played.
    fn steps(&self, _: &[State<W>]) -> Vec<Step> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::End;
    use base::Workers;
    use sheep::Level;

    #[test]
    fn asks_for_the_kinds_that_clog_the_bottom() {
        // Just before the last three tiles of this pile, the tray would hold a pair of each.
        let from_the_bottom = [1, 2, 3, 4, 4, 4, 1, 1, 2, 2, 3, 3].into_iter().chain([5; 24]);
        let layer = |(layer, kind)| format!(r#""{layer}": [{{"type": {kind}}}]"#);
        let layers: Vec<String> = (1..).zip(from_the_bottom).map(layer).collect();
        let game = Game::new(&Level::from_json(&format!("{{{}}}", layers.join(","))).unwrap());
        let end_with = |held: usize| {
            let mut scout = scout(&game, held, 1 << 24);
            (scout.run(100_000, &Workers::new(1)), scout.kinds())
        };
        assert_eq!(end_with(1).0, Some(End::Refuted));
        let (end, kinds) = end_with(3);
        assert!(matches!(end, Some(End::Solved(_))), "{end:?}");
        assert!(kinds.len() >= 2 && kinds.iter().all(|&kind| kind < 3), "{kinds:?}");
    }
}
