//! A file of hands, one a line, taken in batches so that memory does not grow with its lines.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use deck::Lang;

use super::game::{Typed, refuse_at};
use crate::files;

const MAX_FILE_MIB: u64 = 16;
const BATCH: usize = 1_024;

pub(super) struct HandList {
    name: String,
    text: String,
}

impl HandList {
    pub(super) fn read(path: &Path, lang: Lang) -> Result<HandList> {
        let text = files::read_text(path, MAX_FILE_MIB, lang)?;
        let list = HandList { name: files::name(path, lang), text };
        if list.lines().next().is_none() {
            let fault = lang.pick("there are no hands; write one a line", "没有手牌；请每行写一手");
            return Err(refuse_at(&list.name, fault, lang));
        }
        Ok(list)
    }

    pub(super) fn hands(&self) -> usize {
        self.lines().count()
    }

    /// Gives `visit` each batch of hands, and the lines to read beside it.
    ///
    /// The notation depends only on which characters the whole file has. So every batch is read
    /// with the first line that has each character, and all come out in the same notation.
    pub(super) fn for_each_batch(
        &self,
        mut visit: impl FnMut(Vec<Typed>, Vec<Typed>) -> Result<()>,
    ) -> Result<()> {
        let mut seen = HashSet::new();
        let mut has_news = |line: &str| line.chars().filter(|&c| seen.insert(c)).count() > 0;
        let samples: Vec<_> = self.lines().filter(|(_, line)| has_news(line)).collect();
        let typed = |(number, line)| Typed::line(&self.name, number, line);
        let mut lines = self.lines().peekable();
        while lines.peek().is_some() {
            let batch = lines.by_ref().take(BATCH).map(typed).collect();
            visit(batch, samples.iter().copied().map(typed).collect())?;
        }
        Ok(())
    }

    /// The lines that are not blank or comments, with their numbers.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        // A lone CR ends a line too: taken for a space, it would run two hands together.
        let lines = self.text.lines().flat_map(|line| line.trim_end().split('\r'));
        (1..).zip(lines).filter(|(_, line)| {
            // A spreadsheet writes an empty row as commas, and joined files keep their marks.
            let start =
                line.trim_start_matches(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c));
            !start.is_empty() && !start.starts_with(['#', '＃'])
        })
    }
}
