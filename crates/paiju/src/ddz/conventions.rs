//! The fields that every Dou Dizhu request has.

use base::{Localize, Text, tr};
use doudizhu_ai::Options;
use doudizhu_split::{Hand, Notation, ParseHandError, RuleSet, Rules, Wild, WildRules, read_hands};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::declared::EQUALS;
use super::typed::Typed;
use crate::text::entries;
use crate::{Code, Context, Result, parse};

/// The rules in use, and how cards are written.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Conventions {
    /// Which kickers are allowed.
    pub rules: RuleSet,
    /// Kinds of play to leave out, in English or Chinese, such as four_singles,四带两对.
    pub ban: Vec<String>,
    /// How the ten and the two jokers are written: XSB, TBR or TXD. By default it is worked out.
    pub notation: Option<Notation>,
}

impl Conventions {
    pub(super) fn rules(&self) -> Result<Rules> {
        Ok(self.any_options()?.rules())
    }

    /// The rules with the rank of a request's field `wild`, if it has one.
    pub(super) fn wild_rules(&self, wild: Option<&str>) -> Result<WildRules> {
        let wild = wild.map(|rank| parse::<Wild>(rank, "wild")).transpose()?;
        Ok(self.rules()?.with_wild(wild))
    }

    /// The options of a whole game, which not every ban allows.
    #[doc(hidden)]
    pub fn options(&self) -> Result<Options> {
        let options = self.any_options()?;
        options.check().map_err(|error| Code::BadOptions.because(error).at("ban"))?;
        Ok(options)
    }

    fn any_options(&self) -> Result<Options> {
        let unbanned = Options::default().with_rule_set(self.rules);
        entries(&self.ban)
            .try_fold(unbanned, |options, name| Ok(options.with_ban(parse(name, "ban")?)))
    }

    /// Reads all the cards of a request, and gives the notation to answer in.
    pub(super) fn read(&self, typed: &[Typed], context: &Context) -> Result<(Vec<Hand>, Notation)> {
        use ParseHandError::{AmbiguousB, AmbiguousBj, AmbiguousX, ForeignLetter};
        let (hands, notation) = read_hands(typed, self.notation).map_err(|error| {
            let cards = &typed[error.index];
            if let ParseHandError::NotACard { found, .. } = error.cause
                && EQUALS.contains(&found)
            {
                return cards.refuse(tr!(
                    "give only the real cards here; = goes in a play to beat or in a history, as one word such as 5779=5999",
                    "这里只写实际的牌；= 用于要压的牌或出牌记录，并且要连着写，如 5779=5999"
                ));
            }
            let needs_notation = matches!(error.cause, AmbiguousX | AmbiguousB | AmbiguousBj);
            // A tool's page has no field for the notation.
            if cards.is_of_tool() && (needs_notation || matches!(error.cause, ForeignLetter { .. }))
            {
                return cards.refuse(tr!(
                    "it is not clear which letters are tens and which are jokers; \
                     write 10 for a ten, S for the small joker and B for the big one",
                    "分不清哪个字母是 10、哪个是王；请写 10、小王、大王"
                ));
            }
            cards.refuse(Text::each(|lang| {
                let (fault, field) = (error.localized(lang), context.name_of("notation", lang));
                match needs_notation {
                    true => tr!(lang, "{fault} with {field}", "{fault}（{field}）"),
                    false => fault,
                }
            }))
        })?;
        match hands.iter().position(|hand| hand.is_empty()) {
            Some(index) => Err(typed[index].refuse(tr!(
                "there are no cards; write some, such as 3334",
                "没有牌；请写出牌，如 3334"
            ))),
            None => Ok((hands, notation)),
        }
    }
}
