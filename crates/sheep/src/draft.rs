//! A level file in memory, before its kinds are checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::board::Board;
use crate::format;
use crate::json::Fields;
use crate::kind::Kind;
use crate::special::Special;

/// What a level file holds. Its places are checked, but its kinds may not add up.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub board: Arc<Board>,
    /// The kind of each tile that has one.
    pub presets: Vec<Option<Kind>>,
    /// `blockTypeData`: the triples of each kind that the other tiles share.
    pub triples: BTreeMap<Kind, usize>,
    /// The other fields at the top of the file, such as `levelKey`, kept for writing.
    pub header: Arc<Fields>,
}

impl Draft {
    pub fn undealt(&self) -> usize {
        self.presets.iter().filter(|kind| kind.is_none()).count()
    }

    pub(crate) fn special(&self) -> Option<Special> {
        format::special_of(self)
    }

    /// How many tiles are preset to each kind.
    pub(crate) fn preset_counts(&self) -> BTreeMap<Kind, usize> {
        let mut counts = BTreeMap::new();
        for &kind in self.presets.iter().flatten() {
            *counts.entry(kind).or_default() += 1;
        }
        counts
    }

    /// The triples that a deal hands out. In a dealt file, `blockTypeData` is only a leftover.
    pub(crate) fn pool(&self) -> impl Iterator<Item = (Kind, usize)> {
        let is_used = self.undealt() > 0;
        let triples = self.triples.iter().map(|(&kind, &triples)| (kind, triples));
        triples.filter(move |&(_, triples)| is_used && triples > 0)
    }
}
