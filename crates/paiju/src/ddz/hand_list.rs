//! A file of hands, one a line, taken in batches so that memory does not grow with its lines.

use std::collections::HashSet;

use base::Text;

use super::typed::{Place, Typed};
use crate::Result;

const BATCH: usize = 1_024;

pub(super) struct HandList<'a> {
    pub(super) name: Text,
    pub(super) text: &'a str,
}

impl HandList<'_> {
    pub(super) fn hands(&self) -> usize {
        self.lines().count()
    }

    /// Gives `visit` each batch of hands, and sample lines to read together with it.
    ///
    /// The notation depends only on which symbols the whole file has. The samples have them all,
    /// so every batch comes out in the same notation.
    pub(super) fn for_each_batch(
        &self,
        mut visit: impl FnMut(&[Typed], &[Typed]) -> Result<()>,
    ) -> Result<()> {
        let typed = |(number, line)| Place::Line(&self.name, number).holds(line);
        let mut seen = HashSet::new();
        let mut has_news = |line: &str| line.chars().filter(|&c| seen.insert(c)).count() > 0;
        let samples = Vec::from_iter(self.lines().filter(|(_, line)| has_news(line)).map(typed));
        let mut lines = self.lines().peekable();
        while lines.peek().is_some() {
            visit(&Vec::from_iter(lines.by_ref().take(BATCH).map(typed)), &samples)?;
        }
        Ok(())
    }

    /// The lines that are not blank or comments, with their numbers.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        // A lone CR ends a line too.
        let lines = self.text.lines().flat_map(|line| line.trim_end().split('\r'));
        (1..).zip(lines).filter(|(_, line)| {
            // A spreadsheet writes an empty row as commas. Joined files keep their byte order marks.
            let start =
                line.trim_start_matches(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c));
            !start.is_empty() && !start.starts_with(['#', '＃'])
        })
    }
}
