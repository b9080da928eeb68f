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

/// Words for people, in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Text {
    /// In English.
    pub en: String,
    /// In Simplified Chinese.
    pub zh: String,
}

impl Text {
    /// The text that `words` gives for each language.
    pub fn each(words: impl Fn(Lang) -> String) -> Text {
        Text { en: words(Lang::En), zh: words(Lang::Zh) }
    }

    /// What `thing` says in each language.
    pub fn of(thing: &impl Localize) -> Text {
        Text::each(|lang| thing.localized(lang))
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.en)
    }
}

impl Localize for Text {
    fn chinese(&self) -> String {
        self.zh.clone()
    }
}

/// Formats an English and a Chinese text, which capture their values by name. Given a [`Lang`]
/// first, it is the `String` in that language. Without one, it is a [`Text`] of both.
#[macro_export]
macro_rules! tr {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::Text::each(|lang| $crate::tr!(lang, $english, $chinese))
    };
    ($lang:expr, $english:literal, $chinese:literal $(,)?) => {
        if $lang == $crate::Lang::Zh { format!($chinese) } else { format!($english) }
    };
}
