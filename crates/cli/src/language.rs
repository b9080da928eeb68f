//! Choosing the language, and writing text in it.

use clap::ValueEnum;
use deck::Lang;

/// Formats the English or the Chinese text. Both capture their values by name.
macro_rules! tr {
    ($lang:expr, $english:literal, $chinese:literal $(,)?) => {
        if $lang == deck::Lang::Zh { format!($chinese) } else { format!($english) }
    };
}

/// The values of `--lang`.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum LangChoice {
    Zh,
    En,
}

/// The language that was asked for, or else the locale's.
pub(crate) fn choose(choice: Option<LangChoice>) -> Lang {
    match choice {
        Some(LangChoice::Zh) => Lang::Zh,
        Some(LangChoice::En) => Lang::En,
        None if locale().is_some_and(|name| name.to_lowercase().starts_with("zh")) => Lang::Zh,
        None => Lang::En,
    }
}

/// The POSIX variables come first on every system, so that a shell can override the desktop.
fn locale() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale)
}
