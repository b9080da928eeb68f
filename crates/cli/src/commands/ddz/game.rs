//! What every `ddz` command shares: the rules, the notation, and reading hands.

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use deck::{Lang, Localize};
use doudizhu_ai::Options;
use doudizhu_split::{Hand, Kind, Notation, ParseHandError, RuleSet, Rules, read_hands};
use unicode_normalization::UnicodeNormalization;

use crate::exit::Exit;
use crate::run::Run;

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules and notation")]
pub(super) struct Game {
    /// Which kickers are allowed
    #[arg(long, default_value_t, ignore_case = true, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(RuleSet::ALL.iter().map(|set| set.name()))
        .try_map(|name| name.parse::<RuleSet>()))]
    rules: RuleSet,

    /// Kinds of play to leave out, in English or Chinese, such as four_singles,四带两对
    #[arg(long, value_name = "KIND,…")]
    ban: Vec<String>,

    /// How the ten and the two jokers are written: XSB, TBR or TXD [default: worked out]
    #[arg(long, ignore_case = true, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(Notation::ALL.iter().map(|it| it.name()))
        .try_map(|name| name.parse::<Notation>()))]
    notation: Option<Notation>,
}

/// Cards as they were typed, and where.
pub(super) struct Typed<'a> {
    text: &'a str,
    place: Place<'a>,
}

enum Place<'a> {
    Argument,
    Flag(&'static str),
    Line { file: &'a str, number: usize },
    Turn { number: usize },
}

impl<'a> Typed<'a> {
    pub(super) fn argument(text: &'a str) -> Typed<'a> {
        Typed { text, place: Place::Argument }
    }

    pub(super) fn flag(flag: &'static str, text: &'a str) -> Typed<'a> {
        Typed { text, place: Place::Flag(flag) }
    }

    pub(super) fn line(file: &'a str, number: usize, text: &'a str) -> Typed<'a> {
        Typed { text, place: Place::Line { file, number } }
    }

    /// The turn of a history with this `number`, counted from 1.
    pub(super) fn turn(number: usize, text: &'a str) -> Typed<'a> {
        Typed { text, place: Place::Turn { number } }
    }

    /// Where the cards are, for a message.
    fn place(&self, lang: Lang) -> String {
        let text = self.text;
        match self.place {
            Place::Argument => format!("{text:?}"),
            Place::Flag(flag) => format!("{flag} {text:?}"),
            Place::Line { file, number } => {
                tr!(lang, "{file}, line {number}", "{file} 第 {number} 行")
            }
            Place::Turn { number } => tr!(
                lang,
                "play {number} of the history ({text:?})",
                "出牌记录第 {number} 手（{text:?}）",
            ),
        }
    }

    /// A refusal that names these cards.
    pub(super) fn refuse(&self, error: impl Localize, lang: Lang) -> anyhow::Error {
        refuse_at(&self.place(lang), &error.localized(lang), lang)
    }

    /// A refusal that names these cards and `other`, which do not go together.
    pub(super) fn refuse_with(
        &self,
        other: &Typed,
        error: impl Localize,
        lang: Lang,
    ) -> anyhow::Error {
        let (this, other) = (self.place(lang), other.place(lang));
        refuse_at(
            &tr!(lang, "{this} and {other}", "{this} 与 {other}"),
            &error.localized(lang),
            lang,
        )
    }
}

impl AsRef<str> for Typed<'_> {
    fn as_ref(&self) -> &str {
        self.text
    }
}

/// A refusal that says where the fault is, and then what it is.
pub(super) fn refuse_at(place: &str, fault: &str, lang: Lang) -> anyhow::Error {
    Exit::BadInput.because(tr!(lang, "{place}: {fault}", "{place}：{fault}"))
}

impl Game {
    pub(super) fn rules(&self, run: &Run) -> Result<Rules> {
        Ok(self.any_options(run)?.rules())
    }

    /// The options of a whole game, which not every ban allows.
    pub(super) fn options(&self, run: &Run) -> Result<Options> {
        let options = self.any_options(run)?;
        options.check().map_err(|error| run.refuse(error))?;
        Ok(options)
    }

    fn any_options(&self, run: &Run) -> Result<Options> {
        let names = self.ban.iter().flat_map(|list| list.split([',', '，', '、']));
        let unbanned = Options::default().with_rule_set(self.rules);
        names.filter(|name| !name.trim().is_empty()).try_fold(unbanned, |options, name| {
            Ok(options.with_ban(name.parse::<Kind>().map_err(|error| run.refuse(error))?))
        })
    }

    /// The notation of a command that is given no cards to work it out from.
    pub(super) fn notation(&self) -> Notation {
        self.notation.unwrap_or_default()
    }

    /// Reads all the hands of a command, and gives the notation to answer in.
    pub(super) fn read(&self, typed: &[Typed], lang: Lang) -> Result<(Vec<Hand>, Notation)> {
        let (hands, notation) = read_hands(typed, self.notation).map_err(|error| {
            let hint = match error.cause {
                ParseHandError::AmbiguousX | ParseHandError::AmbiguousB => {
                    lang.pick(" with --notation", "（--notation）")
                }
                _ => "",
            };
            refuse_at(&typed[error.index].place(lang), &(error.localized(lang) + hint), lang)
        })?;
        if let Some(index) = hands.iter().position(|hand| hand.is_empty()) {
            let fault = lang
                .pick("there are no cards; write some, such as 3334", "没有牌；请写出牌，如 3334");
            return Err(refuse_at(&typed[index].place(lang), fault, lang));
        }
        Ok((hands, notation))
    }
}

/// A typed word, whatever its case and width.
pub(super) fn fold(text: &str) -> String {
    text.trim().nfkc().collect::<String>().to_lowercase()
}

/// Whether `text` is a word for a pass.
pub(super) fn is_pass(text: &str) -> bool {
    matches!(fold(text).as_str(), "p" | "pass" | "过" | "不出" | "不要" | "要不起" | "不叫")
}

/// A bid such as `2`, `bid 2` or `叫 2 分`, or 0 for a pass.
pub(super) fn read_bid(text: &str) -> Option<u8> {
    let number = fold(text).replace("bid", "").replace(['叫', '分'], "");
    if is_pass(text) { Some(0) } else { number.trim().parse().ok() }
}

/// A hand as it was read. Any notation but the standard is named, since its letters clash.
pub(super) fn as_read(hand: Hand, notation: Notation, lang: Lang) -> String {
    let cards = hand.display(notation);
    match notation {
        Notation::Standard => cards.to_string(),
        _ => tr!(lang, "{cards} ({notation} notation)", "{cards}（{notation} 记法）"),
    }
}

/// A count and its English noun, such as "1 play" or "2 plays".
pub(super) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
