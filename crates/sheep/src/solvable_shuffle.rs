//! The shuffle of a generated level.
//!
//! Such a level is only as easy as it is because like kinds lie near each other along the order in
//! which its solution clicks the places. The game's own shuffle would scatter them. This one deals
//! the board anew along that order: first the kinds that clear the tray and the holding stacks, and
//! then the rest, renamed and stirred a little, but never so that the tray would overflow.

use std::collections::{HashSet, VecDeque};

use crate::draft::Draft;
use crate::game::{Game, Status};
use crate::json::Json;
use crate::kind::{Kind, TRIPLE};
use crate::level::Level;
use crate::map_seed::Dealer;
use crate::step::Step;
use crate::tile::TileId;
use crate::tray::{SAFE_LEN, Tray};

/// The field of a level file that lists the tiles' numbers in the order of its solution.
#[doc(hidden)]
pub const SHUFFLE_ORDER: &str = "shuffleOrder";
/// How many neighbours in the order are stirred together.
const STIRRED: usize = 4;
/// A board of up to this many tiles, as in the warm-up level, is too small for patches of kinds.
const FEW_TILES: usize = 18;
/// The most positions to try in search of a way to clear such a board, or the holding stacks.
const MOST_POSITIONS: usize = 20_000;

/// The order in a level's file, if it has one that names each tile once.
pub(crate) fn order_of(file: &Draft) -> Option<Vec<TileId>> {
    let Some(Json::List(numbers)) = file.header.all(SHUFFLE_ORDER).next() else {
        return None;
    };
    let order = Vec::from_iter(numbers.iter().map_while(Json::whole_number).map(|it| it as usize));
    let mut sorted = order.clone();
    sorted.sort_unstable();
    sorted
        .into_iter()
        .eq(0..file.presets.len())
        .then(|| order.into_iter().map(TileId::new).collect())
}

/// Whether the game's own shuffle, which has given `game`, can stand: few tiles are left, and clicks
/// alone clear them.
pub(crate) fn is_harmless(game: &Game) -> bool {
    game.tiles_left() <= FEW_TILES && can_be_cleared(game, &mut HashSet::new())
}

fn can_be_cleared(game: &Game, tried: &mut HashSet<Vec<TileId>>) -> bool {
    let left = game.board().chain(game.stacks().concat()).collect();
    let wins = |tile, tried: &mut _| {
        let mut next = game.clone();
        next.play(Step::Click(tile)).is_ok() && can_be_cleared(&next, tried)
    };
    game.status() == Status::Won
        || tried.len() < MOST_POSITIONS
            && tried.insert(left)
            && game.clickable().any(|tile| wins(tile, tried))
}

/// A new kind for each tile of the board. If any kinds let clicks alone win the game, these do.
pub(crate) fn redeal(game: &Game, order: &[TileId], dealer: &mut Dealer) -> Vec<(TileId, Kind)> {
    let on_board: HashSet<TileId> = game.board().collect();
    let mut tiles = Vec::from_iter(order.iter().copied().filter(|tile| on_board.contains(tile)));
    let mut rest = Vec::from_iter(tiles.iter().map(|&tile| game.kind_index(tile) as u8));

    // A tray that no kinds can save gets its partners all the same, for another prop may follow.
    let first = [SAFE_LEN, usize::MAX].into_iter().find_map(|room| Rescue::find(game, &rest, room));
    let first = first.unwrap_or_default();
    for kind in &first {
        rest.iter().position(|other| other == kind).map(|nearest| rest.remove(nearest));
    }
    // Those kinds go where the player can take them at once, as far as there are such places.
    let mut wanted = 0..first.len();
    let at_hand = Vec::from_iter(
        tiles.extract_if(.., |&mut tile| game.cover(tile).is_none() && wanted.next().is_some()),
    );

    rename(&mut rest, dealer);
    rest.chunks_mut(STIRRED).for_each(|neighbours| dealer.shuffle(neighbours));
    let rest = keep_within(rest.into(), fullest_tray(game.level(), order));
    let kinds = first.into_iter().chain(rest).map(|kind| game.level().kinds()[usize::from(kind)]);
    at_hand.into_iter().chain(tiles).zip(kinds).collect()
}

/// Lets kinds with as many tiles trade places.
fn rename(kinds: &mut [u8], dealer: &mut Dealer) {
    let mut counts = [0; Level::MAX_KINDS];
    kinds.iter().for_each(|&kind| counts[usize::from(kind)] += 1);
    let mut old: [usize; Level::MAX_KINDS] = std::array::from_fn(|kind| kind);
    let mut new = old;
    dealer.shuffle(&mut new);
    old.sort_by_key(|&kind| counts[kind]);
    new.sort_by_key(|&kind| counts[kind]);
    let mut names = [0; Level::MAX_KINDS];
    old.into_iter().zip(new).for_each(|(old, new)| names[old] = new as u8);
    kinds.iter_mut().for_each(|kind| *kind = names[usize::from(*kind)]);
}

/// The most tiles that the level's own solution holds.
fn fullest_tray(level: &Level, order: &[TileId]) -> usize {
    let (start, mut tray) = (Game::new(level), Tray::default());
    let held = order.iter().map(|&tile| {
        tray = tray.clicked(start.kind_index(tile) as u8);
        tray.len()
    });
    held.max().unwrap_or(0).clamp(TRIPLE, SAFE_LEN)
}

/// The same triples, in which a kind waits its turn for as long as the tray would pass `room`.
fn keep_within(mut waiting: VecDeque<u8>, room: usize) -> Vec<u8> {
    let (mut tray, mut kinds) = (Tray::default(), Vec::new());
    loop {
        // A tray that is as full as it may be needs a pair, so that the next tile can empty it again.
        let fits = |next: Tray| {
            next.len() + usize::from(next.len() == next.kinds().count_ones() as usize) <= room
        };
        let next = waiting.iter().position(|&kind| fits(tray.clicked(kind))).unwrap_or(0);
        let Some(kind) = waiting.remove(next) else { return kinds };
        tray = tray.clicked(kind);
        kinds.push(kind);
    }
}

/// A depth-first search for clicks that empty the tray and the holding stacks, in which a click on
/// the board can take any kind that is left there.
struct Rescue {
    stacks: [Vec<u8>; Game::STACKS],
    room: usize,
    tried: HashSet<Position>,
    taken: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    tray: Tray,
    heights: [usize; Game::STACKS],
    on_board: [u16; Level::MAX_KINDS],
}

impl Rescue {
    /// The kinds that those clicks take from `board`, with at most `room` tiles in the tray.
    fn find(game: &Game, board: &[u8], room: usize) -> Option<Vec<u8>> {
        let kind = |&tile: &TileId| game.kind_index(tile) as u8;
        let stacks = game.stacks().map(|stack| Vec::from_iter(stack.iter().map(kind)));
        let mut start = Position {
            tray: game.tray().iter().map(kind).fold(Tray::default(), Tray::clicked),
            heights: stacks.each_ref().map(Vec::len),
            on_board: [0; Level::MAX_KINDS],
        };
        board.iter().for_each(|&kind| start.on_board[usize::from(kind)] += 1);
        let mut rescue = Rescue { stacks, room, tried: HashSet::new(), taken: Vec::new() };
        rescue.succeeds(start).then_some(rescue.taken)
    }

    fn succeeds(&mut self, from: Position) -> bool {
        if from.tray.len() > self.room
            || self.tried.len() == MOST_POSITIONS
            || !self.tried.insert(from)
        {
            return false;
        }
        // Pairs come first, since finishing one frees most room.
        for held in [2, 1] {
            for kind in (0..Level::MAX_KINDS as u8).filter(|&kind| from.tray.count(kind) == held) {
                let mut next = Position { tray: from.tray.clicked(kind), ..from };
                let Some(left) = from.on_board[usize::from(kind)].checked_sub(1) else { continue };
                next.on_board[usize::from(kind)] = left;
                self.taken.push(kind);
                if self.succeeds(next) {
                    return true;
                }
                self.taken.pop();
            }
        }
        let is_clear = from.tray.len() == 0 && from.heights == [0; Game::STACKS];
        is_clear
            || (0..Game::STACKS).filter(|&stack| from.heights[stack] > 0).any(|stack| {
                let mut next = from;
                next.heights[stack] -= 1;
                next.tray = from.tray.clicked(self.stacks[stack][next.heights[stack]]);
                self.succeeds(next)
            })
    }
}
