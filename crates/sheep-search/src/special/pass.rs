//! One pass of a forward beam of fixed width, among special tiles.
//!
//! A move finishes a triple, as in the plain search. Or it takes one special tile and what lies on
//! it, since the moment of that click matters. A line ends where it calls the saucer.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use sheep::{Game, Step};

use super::guide::Guide;
use super::marks::{Marks, Specials};
use crate::bits::Bits;
use crate::forward::Forward;
use crate::graph::{Position, gain};
use crate::pile::Pile;
use crate::space::Space;

/// The most moves that are taken from one position. A wide board can have millions.
const MAX_MOVES: usize = 200;

/// A position that the beam has kept.
struct Kept<const W: usize> {
    position: Position<W>,
    marks: Marks,
    score: i32,
    parent: Option<usize>,
}

/// A move that waits for a place in the beam. Most get none, so their marks are not yet worked out.
struct Offer<const W: usize> {
    position: Position<W>,
    score: i32,
    parent: usize,
}

pub(super) struct Pass<const W: usize> {
    space: Forward<W>,
    specials: Specials<W>,
    guide: Option<Guide<W>>,
    width: usize,
    kept: Vec<Kept<W>>,
    /// The offers for each depth.
    offers: Vec<Vec<Offer<W>>>,
    depth: usize,
    /// The best of the deepest positions, and the deepest one that is the guide's own.
    furthest: usize,
    on_guide: usize,
    pub(super) nodes: u64,
}

impl<const W: usize> Pass<W> {
    /// About the memory that a pass takes for each unit of its width.
    pub(super) fn bytes_per_width(game: &Game) -> usize {
        let marked = game.board().filter(|&tile| game.charge(tile) > 0).count()
            + game.changing_tiles().len();
        let kept = 2 * size_of::<Kept<W>>() + 4 * marked + 16;
        game.tiles_left() * kept + 4 * MAX_MOVES * size_of::<Offer<W>>()
    }

    /// `pile` is that of `game`, with the kinds that the `guide` supposes, if there is one.
    pub(super) fn new(
        game: &Game,
        pile: &Pile,
        guide: Option<&[Step]>,
        width: usize,
    ) -> Option<Pass<W>> {
        let space = Forward::new(pile);
        let specials = Specials::new(game, space.graph());
        let start =
            Kept { position: space.start(), marks: Marks::of(game)?, score: 0, parent: None };
        let mut pass = Pass {
            guide: guide.map(|solution| Guide::new(space.graph(), &specials, solution)),
            offers: (0..=pile.len()).map(|_| Vec::new()).collect(),
            space,
            specials,
            width,
            kept: vec![start],
            depth: 0,
            furthest: 0,
            on_guide: 0,
            nodes: 0,
        };
        pass.expand(0);
        Some(pass)
    }

    pub(super) fn is_over(&self) -> bool {
        self.depth == self.space.length()
    }

    /// Expands the best positions of the next depth. Gives the lines that call the saucer there,
    /// the best first.
    pub(super) fn advance(&mut self, max_saucers: usize) -> Vec<Vec<Step>> {
        self.depth += 1;
        let mut offers = std::mem::take(&mut self.offers[self.depth]);
        offers.sort_by_key(|offer| Reverse(offer.score));
        let (first, mut seen, mut saucers) = (self.kept.len(), HashSet::new(), Vec::new());
        // A hash that collides only costs the beam a position: it proves nothing.
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        for Offer { position, score, parent } in offers.into_iter().take(8 * self.width) {
            if self.kept.len() - first == self.width {
                break;
            }
            self.nodes += 1;
            match self.marks_after(parent, &position) {
                Ok(marks) if seen.insert(hasher.hash_one((&position, &marks))) => {
                    self.kept.push(Kept { position, marks, score, parent: Some(parent) });
                }
                Err(taken)
                    if saucers.len() < max_saucers && seen.insert(hasher.hash_one(taken)) =>
                {
                    let mut line = self.line_to(parent);
                    line.extend(self.clicks(self.kept[parent].position.taken, taken));
                    saucers.push(line);
                }
                _ => {}
            }
        }
        if first < self.kept.len() {
            self.furthest = first;
        }
        (first..self.kept.len()).for_each(|index| self.expand(index));
        saucers
    }

    /// The furthest line. It is a solution if it has every tile.
    pub(super) fn furthest(&self) -> Vec<Step> {
        self.line_to(self.furthest)
    }

    /// The furthest line after which the guide still holds.
    pub(super) fn on_guide(&self) -> Vec<Step> {
        self.line_to(self.on_guide)
    }

    /// The marks after a move, or else the tiles that have been taken when it calls the saucer.
    fn marks_after(&self, parent: usize, next: &Position<W>) -> Result<Marks, Bits<W>> {
        let Kept { position, marks, .. } = &self.kept[parent];
        let (mut marks, mut taken, mut tray_len) =
            (marks.clone(), position.taken, position.tray.len());
        for tile in next.taken - position.taken {
            let calls_saucer = self.specials.click(self.space.graph(), &mut marks, &taken, tile);
            taken.insert(tile);
            tray_len += 1;
            if calls_saucer {
                return Err(taken);
            }
        }
        // Only the last click of a move can make a triple.
        if next.tray.len() < tray_len {
            marks.note_triple();
        }
        Ok(marks)
    }

    fn expand(&mut self, index: usize) {
        let Pass { space, specials, guide, offers, kept, depth, .. } = self;
        let guide = guide.as_ref();
        let (Kept { position: from, marks, score, .. }, graph) = (&kept[index], space.graph());
        let colours = specials.colours(marks, &from.taken);
        let debt = guide.map_or(0, |guide| guide.debt(colours.clone()));
        if guide.is_some_and(|guide| debt + guide.distance(from.taken, *depth) == 0) {
            self.on_guide = index;
        }

        let mut moves = 0;
        let mut offer = |position: Position<W>, clicks: usize, gained: i32, debt: i32| {
            let score = match guide {
                Some(guide) => {
                    gain(0, 0, position.tray.len())
                        - debt
                        - guide.distance(position.taken, *depth + clicks)
                }
                None => score + gained,
            };
            offers[*depth + clicks].push(Offer { position, score, parent: index });
            moves += 1;
            if moves < MAX_MOVES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };

        // A tile under a colour-changing one waits until that has been taken, by a move of its own.
        let (mut changing, mut under_changing) = (Bits::EMPTY, Bits::EMPTY);
        for (tile, _) in colours.clone() {
            changing.insert(tile);
            under_changing = under_changing | graph.nodes[tile].blocked;
        }
        let has_charge = |tile: &&usize| match marks {
            Marks::Energy(charges) => charges.of(graph.nodes[**tile].id) > 0,
            Marks::Colours(..) => false,
        };
        let charged =
            specials.charged.iter().filter(has_charge).map(|&tile| (tile, graph.nodes[tile].kind));
        for (tile, kind) in colours.clone().chain(charged) {
            let on_top = graph.nodes[tile].before - from.taken;
            if !(on_top & changing).is_empty() {
                continue;
            }
            let Some(next) = space.dig(from, on_top, tile, kind) else { continue };
            let others = colours.clone().filter(|&(other, _)| other != tile);
            let debt = guide.map_or(0, |guide| guide.debt(others));
            let _ = offer(next.state, next.advance as usize, next.gain, debt);
        }
        let _ = space.expand_among(from, graph.all - under_changing, &mut |next| {
            offer(next.state, next.advance as usize, next.gain, debt)
        });
        self.nodes += 4 + moves as u64;
    }

    fn line_to(&self, index: usize) -> Vec<Step> {
        let path = std::iter::successors(Some(index), |&index| self.kept[index].parent);
        let mut path: Vec<_> = path.map(|index| self.kept[index].position).collect();
        path.reverse();
        self.space.steps(&path)
    }

    fn clicks(&self, from: Bits<W>, to: Bits<W>) -> impl Iterator<Item = Step> {
        (to - from).map(|tile| Step::Click(self.space.graph().nodes[tile].id))
    }
}
