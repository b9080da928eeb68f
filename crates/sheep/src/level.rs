//! Levels that are ready to play.

use std::sync::Arc;

use base::narrow;

use crate::board::Board;
use crate::draft::Draft;
use crate::format;
use crate::kind::{Kind, MAX_KINDS};
use crate::map_seed::Dealer;
use crate::solvable_shuffle;
use crate::special::Special;
use crate::step::Step;
use crate::tile::{MAX_TILES, Tile, TileId};

/// A checked level in which every tile has a kind. A clone shares the data.
///
/// Two levels are equal if they write the same file.
#[derive(Clone, Debug)]
pub struct Level(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    file: Draft,
    tiles: Vec<Tile>,
    kinds: Vec<Kind>,
    dealer: Option<Dealer>,
    shuffle_order: Option<Vec<TileId>>,
    special: Option<Special>,
}

impl Level {
    /// The most tiles that a level can have.
    pub const MAX_TILES: usize = MAX_TILES;
    /// The most kinds that a level can have.
    pub const MAX_KINDS: usize = MAX_KINDS;

    /// Indexes a file that [`Layout`](crate::Layout) has checked and dealt.
    #[doc(hidden)]
    pub fn new(file: Draft, dealer: Option<Dealer>) -> Level {
        let tiles: Vec<Tile> = (file.board.slots().iter().zip(file.presets.iter().flatten()))
            .map(|(slot, &kind)| Tile { id: Arc::clone(&slot.id), place: slot.place, kind })
            .collect();
        let kinds: Vec<Kind> = file.preset_counts().into_keys().collect();
        let shuffle_order = solvable_shuffle::order_of(&file);
        let special = file.special();
        Level(Arc::new(Inner { file, tiles, kinds, dealer, special, shuffle_order }))
    }

    /// The level in the game's own format, on one line. Fields that were read but change no rule,
    /// known or not, are written back.
    pub fn to_json(&self) -> String {
        format::write_level(&self.0.file)
    }

    /// The tiles, by ascending layer and then as in the file.
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.0.tiles
    }

    /// The index of each of [`tiles`](Level::tiles).
    #[inline]
    pub fn tile_ids(&self) -> impl ExactSizeIterator<Item = TileId> + DoubleEndedIterator + use<> {
        (0..self.0.tiles.len()).map(TileId::new)
    }

    /// The tile at this index. Only an index from a larger level gives `None`.
    #[inline]
    pub fn tile(&self, tile: TileId) -> Option<&Tile> {
        self.0.tiles.get(tile.index())
    }

    /// The kinds that occur, in ascending order.
    #[inline]
    pub fn kinds(&self) -> &[Kind] {
        &self.0.kinds
    }

    /// The special tiles, if there are any.
    #[inline]
    pub fn special(&self) -> Option<Special> {
        self.0.special
    }

    /// Whether the place of `tile` is a colour-changing one.
    pub fn changes_colour(&self, tile: TileId) -> bool {
        self.board().slots().get(tile.index()).is_some_and(|slot| slot.changes_colour)
    }

    /// The step that a solution file means by `name`: a click on the tile with that id, or a prop.
    pub fn step(&self, name: &str) -> Option<Step> {
        let tile = self.0.file.board.find(&narrow(name));
        tile.map(Step::Click).or_else(|| name.parse().ok().map(Step::Use))
    }

    /// What a solution file calls `step`. Only a step from a larger level gives `None`.
    pub fn step_name(&self, step: Step) -> Option<&str> {
        match step {
            Step::Click(tile) => self.tile(tile).map(Tile::id),
            Step::Use(prop) => Some(prop.name()),
        }
    }

    /// The file's `levelKey`, if it is a number or a text. 0 stands for none.
    #[doc(hidden)]
    pub fn key(&self) -> Option<String> {
        self.0.file.header.all("levelKey").find(|key| !key.is_blank())?.id()
    }

    /// What the level's file holds.
    pub(crate) fn file(&self) -> &Draft {
        &self.0.file
    }

    /// The places and what covers what, which tell nothing of the kinds.
    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.0.file.board
    }

    /// All the tiles that cover `tile`, on any higher layer, in ascending order.
    #[doc(hidden)]
    #[inline]
    pub fn above(&self, tile: TileId) -> &[TileId] {
        self.0.file.board.above(tile)
    }

    /// All the tiles that `tile` covers, in ascending order.
    #[doc(hidden)]
    #[inline]
    pub fn below(&self, tile: TileId) -> &[TileId] {
        self.0.file.board.below(tile)
    }

    /// Whether the shuffle prop keeps the level solvable and about as easy, as it does in a
    /// generated level. In any other it is the game's own, which deals the board at random.
    pub fn has_solvable_shuffle(&self) -> bool {
        self.0.shuffle_order.is_some()
    }

    /// The order of clicks that such a shuffle deals along.
    pub(crate) fn shuffle_order(&self) -> Option<&[TileId]> {
        self.0.shuffle_order.as_deref()
    }

    /// The game's generator as the deal left it, if the level was dealt here.
    pub(crate) fn dealer(&self) -> Option<Dealer> {
        self.0.dealer
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Level) -> bool {
        self.to_json() == other.to_json()
    }
}

impl Eq for Level {}

#[cfg(test)]
mod tests {
    use crate::{GenerateOptions, Level, generate_layout};

    fn deep_level() -> Level {
        let options = GenerateOptions { tiles: 150, ..GenerateOptions::default() };
        generate_layout(&options, 1.into()).unwrap().deal(deck::Seed::new(1).into())
    }

    #[test]
    fn the_cover_lists_follow_the_geometry() {
        let level = deep_level();
        for (upper_id, upper) in level.tile_ids().zip(level.tiles()) {
            for (lower_id, lower) in level.tile_ids().zip(level.tiles()) {
                let distance = upper.x().abs_diff(lower.x()).max(upper.y().abs_diff(lower.y()));
                let covers = upper.layer() > lower.layer() && distance < 8;
                assert_eq!(level.above(lower_id).contains(&upper_id), covers);
                assert_eq!(level.below(upper_id).contains(&lower_id), covers);
            }
        }
    }

    #[test]
    fn kind_indices_are_dense_whatever_the_numbers() {
        let json = deep_level().to_json().replace(r#""type":1,"#, r#""type":400,"#);
        let level = Level::from_json(&json).unwrap();
        assert_eq!((level.kinds().len(), level.kinds()[13].number()), (14, 400));
        for (id, tile) in level.tile_ids().zip(level.tiles()) {
            assert_eq!(level.kinds()[crate::Game::new(&level).kind_index(id)], tile.kind());
        }
    }

    #[test]
    fn only_a_level_that_was_dealt_here_knows_the_generator() {
        let level = deep_level();
        assert!(level.dealer().is_some());
        assert_eq!(Level::from_json(&level.to_json()).unwrap().dealer(), None);
    }
}
