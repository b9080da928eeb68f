//! Layouts: levels that wait for a deal.

use std::iter::repeat_n;

use serde::{Serialize, Serializer};

use crate::draft::Draft;
use crate::format;
use crate::json::Fields;
use crate::kind::{Kind, TRIPLE};
use crate::level::Level;
use crate::level_error::LevelError;
use crate::map_seed::{Dealer, MapSeed};

/// The places of a level, the kinds that are preset, and the triples that the other tiles share.
///
/// A layout is checked when it is made, so that every deal of it is a valid [`Level`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layout(Draft);

impl Layout {
    /// Reads a level file, dealt or not.
    ///
    /// # Errors
    ///
    /// If the text is not a level, contradicts itself, has special tiles or passes a limit, or
    /// if its kinds do not come in triples that fill its places.
    pub fn from_json(text: &str) -> Result<Layout, LevelError> {
        Layout::new(format::read_level(text)?)
    }

    pub(crate) fn new(draft: Draft) -> Result<Layout, LevelError> {
        let mut counts = draft.preset_counts();
        let (undealt, mut pool) = (draft.undealt(), 0usize);
        for (kind, triples) in draft.pool() {
            *counts.entry(kind).or_default() += TRIPLE * triples;
            pool = pool.saturating_add(TRIPLE * triples);
        }
        if counts.len() > Level::MAX_KINDS {
            return Err(LevelError::TooManyKinds { kinds: counts.len() });
        }
        if pool == 0 && undealt > 0 {
            return Err(LevelError::NoPool { undealt });
        }
        if pool != undealt {
            return Err(LevelError::PoolMismatch { pool, undealt });
        }
        counts.retain(|_, count| *count % TRIPLE != 0);
        if !counts.is_empty() {
            return Err(LevelError::NotTriples { counts: counts.into_iter().collect() });
        }
        Ok(Layout(draft))
    }

    /// The layout in the game's own format, on one line.
    pub fn to_json(&self) -> String {
        format::write_level(&self.0)
    }

    /// How many tiles there are.
    pub fn tile_count(&self) -> usize {
        self.0.presets.len()
    }

    /// Whether every tile has its kind already, so that no seed changes one.
    pub fn is_dealt(&self) -> bool {
        self.0.undealt() == 0
    }

    /// Gives each undealt tile the kind that the game gives it for this seed.
    ///
    /// The seed also fixes what the shuffle prop gives, unless the file was dealt by another.
    pub fn deal(&self, seed: MapSeed) -> Level {
        let (mut pool, dealer) = self.shuffled_pool(seed);
        let dealer = (!self.is_dealt() || self.was_dealt_by(seed)).then_some(dealer);
        let presets = self.0.presets.iter().map(|preset| preset.or_else(|| pool.pop())).collect();
        Level::new(Draft { presets, ..self.0.clone() }, dealer)
    }

    /// Whether this file is dealt already, and the game's deal with `seed` gives these very kinds.
    pub fn was_dealt_by(&self, seed: MapSeed) -> bool {
        let (pool, _) = self.shuffled_pool(seed);
        // The file does not mark its preset tiles, which lie among the dealt ones.
        let mut kinds = self.0.presets.iter().flatten();
        self.is_dealt()
            && !pool.is_empty()
            && pool.iter().rev().all(|dealt| kinds.any(|kind| kind == dealt))
    }

    /// The fields at the top of the file that change no rule.
    pub(crate) fn header(&self) -> &Fields {
        &self.0.header
    }

    fn shuffled_pool(&self, seed: MapSeed) -> (Vec<Kind>, Dealer) {
        let pool =
            self.0.triples.iter().flat_map(|(&kind, &triples)| repeat_n(kind, TRIPLE * triples));
        // In a dealt file the counts are unchecked, and may be any size.
        let mut pool: Vec<Kind> = pool.take(Level::MAX_TILES + 1).collect();
        let mut dealer = Dealer::new(seed);
        dealer.shuffle(&mut pool);
        (pool, dealer)
    }
}

impl Level {
    /// Reads a level file in which every tile is dealt.
    ///
    /// # Errors
    ///
    /// Those of [`Layout::from_json`], and [`LevelError::NeedsSeed`] if a tile has no kind yet.
    pub fn from_json(text: &str) -> Result<Level, LevelError> {
        Layout::from_json(text)?.try_into()
    }
}

impl TryFrom<Layout> for Level {
    type Error = LevelError;

    /// Takes a layout that is dealt already.
    fn try_from(Layout(draft): Layout) -> Result<Level, LevelError> {
        match draft.undealt() {
            0 => Ok(Level::new(draft, None)),
            undealt => Err(LevelError::NeedsSeed { undealt }),
        }
    }
}

impl From<&Level> for Layout {
    /// The layout in which every tile has the kind that it has in `level`.
    fn from(level: &Level) -> Layout {
        Layout(level.file().clone())
    }
}

impl Serialize for Layout {
    /// Writes what [`Layout::to_json`] does.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        format::level_fields(&self.0).serialize(serializer)
    }
}
