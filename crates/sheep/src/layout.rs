//! Layouts: levels that wait for a deal.

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::draft::Draft;
use crate::format;
use crate::json::Fields;
use crate::kind::{Kind, TRIPLE};
use crate::level::Level;
use crate::level_error::LevelError;
use crate::map_seed::{Dealer, MapSeed};
use crate::special::Special;

/// With fewer kinds, a wrong seed could deal a part of a level by chance.
const KINDS_TO_TELL_A_SEED: usize = 9;

/// The triples of each kind.
type Pool = BTreeMap<Kind, usize>;

/// The places of a level, the kinds that are preset, and the triples that the other tiles share.
///
/// A layout is checked when it is made, so that every deal of it is a valid [`Level`].
#[derive(Clone, Debug, PartialEq)]
pub struct Layout(Draft);

impl Layout {
    /// Reads a level file, dealt or not: the game's JSON, protobuf's form of it, either behind
    /// `const map_data =`, a [binary map in Base64](crate::binary_map_text), or a start reply that
    /// holds the board.
    ///
    /// # Errors
    ///
    /// If the text is not a level, contradicts itself, has a rule that is not known or passes a
    /// limit, or if its kinds do not come in triples that fill its places.
    pub fn from_json(text: &str) -> Result<Layout, LevelError> {
        Layout::new(format::read_level(text)?)
    }

    /// Reads a binary `.map` file.
    ///
    /// # Errors
    ///
    /// If the bytes are no such map, and those of [`Layout::from_json`].
    pub fn from_map(file: &[u8]) -> Result<Layout, LevelError> {
        let cause = || "it does not begin with .map".to_owned();
        let text = format::binary_map_text(file);
        Layout::from_json(&text.ok_or_else(|| LevelError::DamagedMap { cause: cause() })?)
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

    /// The special tiles, if there are any.
    pub fn special(&self) -> Option<Special> {
        self.0.special()
    }

    /// The seed that the file itself gives, as `map_seed`.
    pub fn map_seed(&self) -> Option<MapSeed> {
        format::seed_field(&self.0.header).ok().flatten()
    }

    /// Gives each undealt tile the kind that the game gives it for this seed.
    ///
    /// The seed also fixes what the shuffle prop gives, unless the file was dealt by another. It
    /// always fixes what special tiles do, so a level that has some notes it as its `map_seed`.
    pub fn deal(&self, seed: MapSeed) -> Level {
        let (mut file, dealt_pool) = (self.0.clone(), self.pool_dealt_by(seed));
        let is_special = file.special().is_some();
        let knows_dealer = !self.is_dealt() || dealt_pool.is_some() || is_special;
        file.triples = dealt_pool.unwrap_or(file.triples);
        let (mut kinds, dealer) = shuffled(&file.triples, seed);
        file.presets.iter_mut().for_each(|preset| *preset = preset.or_else(|| kinds.pop()));
        let is_stale = self.map_seed().is_some_and(|own| own != seed) && !self.is_dealt();
        if is_special || is_stale {
            let header = Arc::make_mut(&mut file.header);
            header.remove("map_seed");
            header.push("map_seed", format::seed_json(seed));
        }
        Level::new(file, knows_dealer.then_some(dealer))
    }

    /// Whether this file is dealt already, and the game's deal with `seed` gives these very kinds.
    pub fn was_dealt_by(&self, seed: MapSeed) -> bool {
        self.pool_dealt_by(seed).is_some()
    }

    /// Whether the game cannot have had this file with this seed: it is dealt, and by another.
    ///
    /// A small file with no `blockTypeData` suits any seed, as a map whose tiles are all preset.
    #[doc(hidden)]
    pub fn contradicts(&self, seed: MapSeed) -> bool {
        let is_all_preset =
            self.0.triples.is_empty() && self.0.preset_counts().len() < KINDS_TO_TELL_A_SEED;
        self.is_dealt()
            && !is_all_preset
            && self.map_seed() != Some(seed)
            && !self.was_dealt_by(seed)
    }

    /// The fields at the top of the file besides the tiles and the pool.
    pub(crate) fn header(&self) -> &Fields {
        &self.0.header
    }

    pub(crate) fn draft(&self) -> &Draft {
        &self.0
    }

    /// The pool from which `seed` gives the kinds of this dealt file.
    fn pool_dealt_by(&self, seed: MapSeed) -> Option<Pool> {
        let gives_the_kinds = |pool: &Pool| {
            // The file does not mark its preset tiles, which lie among the dealt ones.
            let (mut kinds, (dealt, _)) = (self.0.presets.iter().flatten(), shuffled(pool, seed));
            !dealt.is_empty() && dealt.iter().rev().all(|dealt| kinds.any(|kind| kind == dealt))
        };
        self.is_dealt().then(|| self.possible_pools().into_iter().find(gives_the_kinds))?
    }

    /// `blockTypeData`. Without it, the pool is every tile, or all but some presets of one kind.
    fn possible_pools(&self) -> Vec<Pool> {
        if !self.0.triples.is_empty() {
            return vec![self.0.triples.clone()];
        }
        let mut all = self.0.preset_counts();
        all.values_mut().for_each(|count| *count /= TRIPLE);
        let mut pools = vec![all.clone()];
        for (&kind, &triples) in all.iter().filter(|_| all.len() >= KINDS_TO_TELL_A_SEED) {
            let with = |dealt| all.clone().into_iter().chain([(kind, dealt)]).collect();
            pools.extend((0..triples).rev().map(with));
        }
        pools
    }
}

/// The kinds as a deal hands them out, from the end, and the generator after it.
fn shuffled(pool: &Pool, seed: MapSeed) -> (Vec<Kind>, Dealer) {
    let kinds = pool.iter().flat_map(|(&kind, &triples)| repeat_n(kind, TRIPLE * triples));
    // In a dealt file the counts are unchecked, and may be any size.
    let mut kinds: Vec<Kind> = kinds.take(Level::MAX_TILES + 1).collect();
    let mut dealer = Dealer::new(seed);
    dealer.shuffle(&mut kinds);
    (kinds, dealer)
}

impl Level {
    /// Reads a level file in which every tile is dealt, or that has its own `map_seed`.
    ///
    /// # Errors
    ///
    /// Those of [`Layout::from_json`], and [`LevelError::NeedsSeed`] or [`LevelError::SpecialNeedsSeed`].
    pub fn from_json(text: &str) -> Result<Level, LevelError> {
        Layout::from_json(text)?.try_into()
    }
}

impl TryFrom<Layout> for Level {
    type Error = LevelError;

    /// Takes a layout that needs no seed, or has its own.
    fn try_from(layout: Layout) -> Result<Level, LevelError> {
        match (layout.map_seed(), layout.0.undealt(), layout.special()) {
            (Some(seed), ..) => Ok(layout.deal(seed)),
            (None, 0, None) => Ok(Level::new(layout.0, None)),
            (None, 0, Some(special)) => Err(LevelError::SpecialNeedsSeed(special)),
            (None, undealt, _) => Err(LevelError::NeedsSeed { undealt }),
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
