//! Cards, passes and bids as people type them.

use base::{Localize, Text, excerpt, fold, tr};

use crate::{Code, Context, Error};

/// Cards as they were typed, and where. A refusal of them says where.
#[derive(Clone, Copy)]
pub(super) struct Typed<'a> {
    text: &'a str,
    place: Place<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Field(&'static str),
    /// A line of the file of this name.
    Line(&'a Text, usize),
    /// A turn of the history, counted from 1.
    Turn(usize),
    /// A box on a tool's page, with its label if the page has several.
    Tool(Option<&'a Text>),
}

impl<'a> Place<'a> {
    pub(super) fn holds(self, text: &'a str) -> Typed<'a> {
        Typed { text, place: self }
    }
}

impl<'a> Typed<'a> {
    pub(super) fn field(field: &'static str, text: &'a str) -> Typed<'a> {
        Place::Field(field).holds(text)
    }

    pub(super) fn is_of_tool(&self) -> bool {
        matches!(self.place, Place::Tool(_))
    }

    /// The field that holds the cards, and the words that start a refusal of them.
    fn source(&self) -> (Option<&'static str>, Option<Text>) {
        let text = excerpt(self.text);
        match self.place {
            Place::Field(field) => (Some(field), Some(tr!("\"{text}\"", "\"{text}\""))),
            Place::Line(Text { en, zh, .. }, number) => {
                (None, Some(tr!("{en}, line {number}", "{zh} 第 {number} 行")))
            }
            Place::Turn(number) => (
                Some("history"),
                Some(tr!(
                    "play {number} of the history (\"{text}\")",
                    "出牌记录第 {number} 手（\"{text}\"）"
                )),
            ),
            Place::Tool(label) => (None, label.cloned()),
        }
    }

    pub(super) fn refuse(&self, fault: impl Localize) -> Error {
        let (field, start) = self.source();
        refusal(field, start, fault)
    }

    /// A refusal of these cards and `other`, which do not go together.
    pub(super) fn refuse_with(
        &self,
        other: &Typed,
        fault: impl Localize,
        context: &Context,
    ) -> Error {
        let ((field, Some(this)), (Some(other_field), Some(quoted))) =
            (self.source(), other.source())
        else {
            return other.refuse(fault);
        };
        let both = Text::each(|lang| {
            let (this, name) = (this.localized(lang), context.name_of(other_field, lang));
            tr!(lang, "{this} and {name} {quoted}", "{this} 与 {name} {quoted}")
        });
        refusal(field, Some(both), fault)
    }
}

impl AsRef<str> for Typed<'_> {
    fn as_ref(&self) -> &str {
        self.text
    }
}

fn refusal(field: Option<&str>, start: Option<Text>, fault: impl Localize) -> Error {
    let error = Code::BadInput.because(Text::each(|lang| match &start {
        Some(start) => start.localized(lang) + lang.pick(": ", "：") + &fault.localized(lang),
        None => fault.localized(lang),
    }));
    field.into_iter().fold(error, Error::at)
}

/// Whether `text` is a word for a pass.
pub fn is_pass(text: &str) -> bool {
    matches!(fold(text).as_str(), "p" | "pass" | "过" | "不出" | "不要" | "要不起" | "不叫")
}

/// A bid such as `2`, `bid 2` or `叫 2 分`, or 0 for a pass.
pub fn read_bid(text: &str) -> Option<u8> {
    let number = fold(text).replace("bid", "").replace(['叫', '分'], "");
    if is_pass(text) { Some(0) } else { number.trim().parse().ok() }
}
