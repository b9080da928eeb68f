//! Reading a name as people type it.

/// Whether `text` is one of `names`, in any letter case or width.
pub(crate) fn is_one_of(text: &str, names: &[&str]) -> bool {
    names.contains(&base::fold(text).as_str())
}
