//! What the texts of answers share with the terminal's games.

pub mod layout;
pub mod style;

use base::{Lang, tr};
use deck::Seed;

/// A share such as 0.125 as `12.5%`.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// The line that reports a seed.
pub fn seed_line(seed: Seed, lang: Lang) -> String {
    tr!(lang, "Seed: {seed}", "种子：{seed}")
}

/// The entries of some lists as people type them: parted by any comma, trimmed, and not blank.
pub fn entries(lists: &[String]) -> impl Iterator<Item = &str> {
    let entries = lists.iter().flat_map(|list| list.split([',', '，', '、']));
    entries.map(str::trim).filter(|entry| !entry.is_empty())
}
