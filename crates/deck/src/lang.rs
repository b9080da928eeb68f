//! The two languages that paiju speaks.

use std::fmt::Display;

/// A language for names and messages. Input is read in both at any time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// Chooses the one of two values that is in this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Lang::En => english,
            Lang::Zh => chinese,
        }
    }
}

/// A value, usually an error, that displays in English and can also be put in Chinese.
pub trait Localize: Display {
    /// The Chinese for what `Display` writes.
    fn chinese(&self) -> String;

    /// The text in `lang`.
    fn localized(&self, lang: Lang) -> String {
        match lang {
            Lang::En => self.to_string(),
            Lang::Zh => self.chinese(),
        }
    }
}
