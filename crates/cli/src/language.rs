//! Choosing the language.

use std::ffi::OsString;

use base::{Lang, fold};

/// The language that `--lang` asks for, or else the locale's. The flag is looked for ahead of the
/// parser, whose own help and errors depend on it.
pub(crate) fn choose(words: &[OsString]) -> Lang {
    let words = Vec::from_iter(
        words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--"),
    );
    let asked = words.iter().enumerate().rev().find_map(|(at, word)| match *word {
        "--lang" => words.get(at + 1).copied(),
        _ => word.strip_prefix("--lang="),
    });
    match asked.map(str::to_owned).or_else(locale) {
        Some(name) if fold(&name).starts_with("zh") => Lang::Zh,
        _ => Lang::En,
    }
}

/// The POSIX variables come first on every system, so that a shell can override the desktop.
fn locale() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale)
}
