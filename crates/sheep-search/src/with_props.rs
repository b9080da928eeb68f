//! Every line that uses a given number of props, one step at a time.
//!
//! Props make the order of the tray matter, so the short cuts of the other spaces do not hold here.
//! This space is for proofs on small levels and late in a game.
//!
//! An undo is tried only straight after the shuffle, where it keeps a tile out of that shuffle.
//! Anywhere else it takes back a click that need not have been made.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use sheep::internal::SAFE_LEN;
use sheep::{Game, Level, Prop, Props, Step, TileId};

use crate::bits::Bits;
use crate::graph::{Graph, gain};
use crate::pile::Pile;
use crate::row::Row;
use crate::space::{Move, Space};

/// Less than any click gains, so that a prop is tried last.
const PROP_GAIN: i32 = -100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State<const W: usize> {
    taken: Bits<W>,
    /// What had been taken at the shuffle, which fixes the kinds that it gave.
    shuffled_at: Option<Bits<W>>,
    tray: Row,
    stacks: [Row; Game::STACKS],
    /// The clicks that an undo after the shuffle could take back.
    undoable: Clicks,
    move_outs: u8,
    revives: u8,
    undos: u8,
    /// How many more props the line must use.
    to_use: u8,
}

#[derive(Clone, Copy)]
enum Action {
    Board(usize),
    Stack(usize),
    Use(Prop),
}

/// The latest clicks, in 16 bits each, with the last one lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Clicks(u128);

impl Clicks {
    /// A click is its tile's number plus one, or from here up, its stack and its kind.
    const FIRST_HELD: usize = Level::MAX_TILES + 1;

    fn pushed(self, click: Action, kind: u8) -> Clicks {
        let code = match click {
            Action::Board(tile) => tile + 1,
            Action::Stack(stack) => Self::FIRST_HELD + stack * Level::MAX_KINDS + usize::from(kind),
            Action::Use(_) => return self,
        };
        Clicks(self.0 << u16::BITS | code as u128)
    }

    /// The last click, its kind if it was on a stack, and the clicks before it.
    fn popped(self) -> Option<(Action, Option<u8>, Clicks)> {
        let (code, rest) = (usize::from(self.0 as u16), Clicks(self.0 >> u16::BITS));
        Some(match code.checked_sub(Self::FIRST_HELD) {
            Some(held) => {
                let kind = (held % Level::MAX_KINDS) as u8;
                (Action::Stack(held / Level::MAX_KINDS), Some(kind), rest)
            }
            None => (Action::Board(code.checked_sub(1)?), None, rest),
        })
    }

    fn last(self, count: u8) -> Clicks {
        Clicks(self.0 & !(u128::MAX << (u16::BITS * u32::from(count))))
    }
}

/// The lines that use exactly so many of move-out, revive, at most one shuffle, and undos after it.
pub(crate) struct WithProps<const W: usize> {
    game: Game,
    graph: Graph<W>,
    /// The graph's tiles in the order of a shuffle, if one can be used.
    shuffle_order: Option<Vec<usize>>,
    props: usize,
}

/// Whether a line can use a shuffle. This space knows only the game's own.
fn can_shuffle(game: &Game) -> bool {
    game.check(Step::Use(Prop::Shuffle)).is_ok() && !game.level().has_solvable_shuffle()
}

/// How many of the undos of `game` could follow a shuffle.
pub(crate) fn undos_after_shuffle(game: &Game) -> usize {
    if can_shuffle(game) { game.props().count(Prop::Undo).min(SAFE_LEN) } else { 0 }
}

/// Whether [`WithProps`] has every line of `game` that uses this many props.
pub(crate) fn covers_all(game: &Game, props: usize) -> bool {
    let may_shuffle_twice =
        props > 1 && game.props().count(Prop::Shuffle) > 1 && game.dealer().is_some();
    !may_shuffle_twice && game.stacks().iter().all(|stack| stack.len() + props <= Row::CAPACITY)
}

impl<const W: usize> WithProps<W> {
    pub(crate) fn new(game: &Game, props: usize) -> WithProps<W> {
        // The graph also needs the tiles that undos can put back.
        let mut rewound =
            game.clone().with_props(Props::NONE.with(Prop::Undo, undos_after_shuffle(game)));
        while rewound.play(Step::Use(Prop::Undo)).is_ok() {}
        let graph = Graph::forward(&Pile::of_board(&rewound));
        let mut numbers = vec![0; game.level().tiles().len()];
        graph.nodes.iter().enumerate().for_each(|(number, node)| numbers[node.id.index()] = number);
        let shuffle_order = can_shuffle(game)
            .then(|| rewound.shuffle_order().iter().map(|tile| numbers[tile.index()]).collect());
        WithProps { game: game.clone(), graph, shuffle_order, props }
    }

    /// The kind of each tile after the shuffle. Keeping them would bloat a state.
    fn shuffled_kinds(&self, taken: Bits<W>) -> [u8; Level::MAX_TILES] {
        let tiles =
            self.shuffle_order.iter().flatten().copied().filter(|&tile| !taken.contains(tile));
        let mut dealt: ArrayVec<u8, { Level::MAX_TILES }> =
            tiles.clone().map(|tile| self.graph.nodes[tile].kind).collect();
        if let Some(mut dealer) = self.game.dealer() {
            dealer.redeal(&mut dealt);
        }
        let mut kinds = [0; Level::MAX_TILES];
        taken.for_each(|tile| kinds[tile] = self.graph.nodes[tile].kind);
        tiles.zip(dealt).for_each(|(tile, kind)| kinds[tile] = kind);
        kinds
    }

    fn each_action(
        &self,
        from: &State<W>,
        visit: &mut impl FnMut(Action, Move<State<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let has_room = from.tray.len() < Game::TRAY_SIZE;
        if has_room {
            self.each_click(from, visit)?;
        }
        let Some(to_use) = from.to_use.checked_sub(1) else { return ControlFlow::Continue(()) };
        let mut offer = |prop: Prop, mut state: State<W>, advance: u32| {
            state.to_use = to_use;
            visit(Action::Use(prop), Move { state: state.canonical(), advance, gain: PROP_GAIN })
        };
        if !has_room {
            return offer(Prop::Revive, State { revives: from.revives - 1, ..from.moved_out() }, 1);
        }
        // `length` allows each prop one step, and three more to click the moved tiles back.
        // A prop that moves fewer tiles takes the spare steps at once.
        let advance = |moved: usize| (1 + Game::STACKS.saturating_sub(moved)) as u32;
        if from.move_outs > 0 && from.tray.len() > 0 {
            let state = State { move_outs: from.move_outs - 1, ..from.moved_out() };
            offer(Prop::MoveOut, state, advance(from.tray.len()))?;
        }
        if self.shuffle_order.is_some() && from.shuffled_at.is_none() {
            offer(Prop::Shuffle, State { shuffled_at: Some(from.taken), ..*from }, advance(0))?;
        }
        if let Some(state) = from.shuffled_at.and_then(|_| self.undone(from)) {
            offer(Prop::Undo, state, advance(1))?;
        }
        ControlFlow::Continue(())
    }

    fn undone(&self, from: &State<W>) -> Option<State<W>> {
        let (click, held, undoable) = from.undoable.popped()?;
        let mut state = State { undoable, undos: from.undos - 1, ..*from };
        let kind = match click {
            Action::Board(tile) => {
                state.taken.remove(tile);
                self.graph.nodes[tile].kind
            }
            Action::Stack(stack) => {
                state.stacks[stack] = state.stacks[stack].pushed(held?);
                held?
            }
            Action::Use(_) => return None,
        };
        Some(State { tray: from.tray.without(kind), ..state })
    }

    fn each_click(
        &self,
        from: &State<W>,
        visit: &mut impl FnMut(Action, Move<State<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut offer = |action: Action, mut state: State<W>, kind: u8, weight: i32| {
            state.tray = from.tray.clicked(kind);
            let may_be_undone = from.shuffled_at.is_none() && state.tray.len() > from.tray.len();
            state.undoable =
                if may_be_undone { from.undoable.pushed(action, kind) } else { Clicks::default() };
            let can_revive = state.revives > 0 && state.to_use > 0;
            if state.tray.len() == Game::TRAY_SIZE && !can_revive {
                return ControlFlow::Continue(());
            }
            let gain = gain(weight, from.tray.len(), state.tray.len());
            visit(action, Move { state: state.canonical(), advance: 1, gain })
        };
        let shuffled = from.shuffled_at.map(|taken| self.shuffled_kinds(taken));
        let mut unblocked = self.graph.all - from.taken;
        while let Some(tile) = unblocked.first() {
            let (node, mut state) = (&self.graph.nodes[tile], *from);
            unblocked = unblocked - node.blocked;
            state.taken.insert(tile);
            let kind = shuffled.as_ref().map_or(node.kind, |kinds| kinds[tile]);
            offer(Action::Board(tile), state, kind, node.weight)?;
        }
        for (stack, row) in from.stacks.iter().enumerate() {
            if let Some((kind, rest)) = row.popped() {
                let mut state = *from;
                state.stacks[stack] = rest;
                offer(Action::Stack(stack), state, kind, 0)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl<const W: usize> State<W> {
    fn moved_out(mut self) -> State<W> {
        let mut kinds = self.tray.kinds();
        self.stacks
            .iter_mut()
            .zip(&mut kinds)
            .for_each(|(stack, kind)| *stack = stack.pushed(kind));
        State { tray: kinds.collect(), undoable: Clicks::default(), ..self }
    }

    /// Forgets what no longer matters to any prop, such as the tray's order, so that equal states merge.
    fn canonical(mut self) -> State<W> {
        let beside_shuffle = self.to_use.saturating_sub(self.shuffled_at.is_none().into());
        self.undoable = self.undoable.last(self.undos.min(beside_shuffle));
        match self.to_use {
            0 => State { tray: self.tray.sorted(), move_outs: 0, revives: 0, ..self },
            _ => self,
        }
    }
}

impl<const W: usize> Space for WithProps<W> {
    type State = State<W>;

    fn start(&self) -> State<W> {
        let row =
            |tiles: &[TileId]| tiles.iter().map(|&tile| self.game.kind_index(tile) as u8).collect();
        let (mut taken, mut undoable) = (Bits::EMPTY, Clicks::default());
        let undos = undos_after_shuffle(&self.game);
        let out_of_reach = self.game.undoable().count().saturating_sub(undos);
        for (id, stack) in self.game.undoable().skip(out_of_reach) {
            let tile = self.graph.nodes.iter().position(|node| node.id == id);
            tile.into_iter().for_each(|tile| taken.insert(tile));
            if let Some(click) = stack.map(Action::Stack).or(tile.map(Action::Board)) {
                undoable = undoable.pushed(click, self.game.kind_index(id) as u8);
            }
        }
        State {
            taken,
            undoable,
            undos: undos as u8,
            shuffled_at: None,
            tray: row(self.game.tray()),
            stacks: self.game.stacks().map(row),
            move_outs: self.game.props().count(Prop::MoveOut) as u8,
            revives: self.game.props().count(Prop::Revive) as u8,
            to_use: self.props as u8,
        }
    }

    fn length(&self) -> usize {
        self.game.tiles_left() + self.props * (1 + Game::STACKS)
    }

    fn expand(
        &self,
        from: &State<W>,
        visit: &mut impl FnMut(Move<State<W>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // No prop can be used once the game is won.
        if from.taken == self.graph.all
            && from.tray.len() == 0
            && from.stacks == [Row::default(); Game::STACKS]
        {
            return ControlFlow::Continue(());
        }
        self.each_action(from, &mut |_, next| visit(next))
    }

    fn may_precede(&self, earlier: &State<W>, later: &State<W>) -> bool {
        later.undos < earlier.undos || earlier.taken.is_subset(&later.taken)
    }

    fn steps(&self, path: &[State<W>]) -> Vec<Step> {
        // A state knows only the kinds in a stack, so a real game says which tile is on top.
        let mut game = self.game.clone();
        let step_between = |pair: &[State<W>]| {
            let mut found = None;
            let _ = self.each_action(&pair[0], &mut |action, next| {
                found = found.or((next.state == pair[1]).then_some(action));
                ControlFlow::Continue(())
            });
            let step = match found? {
                Action::Board(tile) => Step::Click(self.graph.nodes[tile].id),
                Action::Stack(stack) => Step::Click(*game.stacks()[stack].last()?),
                Action::Use(prop) => Step::Use(prop),
            };
            game.play(step).ok().map(|_| step)
        };
        path.windows(2).map_while(step_between).collect()
    }
}
