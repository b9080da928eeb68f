//! Reading a name as people type it.

use unicode_normalization::UnicodeNormalization;

/// Whether `text` is one of `names`, in any letter case or width.
pub(crate) fn is_one_of(text: &str, names: &[&str]) -> bool {
    let folded = text.nfkc().collect::<String>().trim().to_lowercase();
    names.contains(&folded.as_str())
}
