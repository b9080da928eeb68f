//! `ddz.arrange`.

use base::{Lang, tr};
use doudizhu_split::{Notation, Play};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::typed::Typed;
use super::voice::{as_read, counted};
use super::{Conventions, Reading};
use crate::text::{layout, style};
use crate::{Answer, Call, Context, Result};

/// Group a hand as a good player would hold it, with bombs and the rocket whole (理牌).
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hand"]))]
#[non_exhaustive]
pub struct Arrange {
    /// Up to 20 cards.
    pub hand: String,
    /// The rank whose cards are wild (癞子), from 3 to 2.
    pub wild: Option<String>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

/// A hand in groups.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ArrangeAnswer {
    /// The hand as it was read.
    pub hand: String,
    /// The cards of each group: bombs first, then larger groups before smaller, and higher before lower.
    pub groups: Vec<String>,
    /// With a wild rank, what each group is held as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plays: Option<Vec<Reading>>,
    #[serde(skip)]
    held: Vec<Play>,
    #[serde(skip)]
    notation: Notation,
}

impl Call for Arrange {
    const NAME: &str = "ddz.arrange";
    type Answer = ArrangeAnswer;

    fn answer(self, context: &Context) -> Result<ArrangeAnswer> {
        let rules = self.conventions.wild_rules(self.wild.as_deref())?;
        let typed = Typed::field("hand", &self.hand);
        let (hands, notation) = self.conventions.read(&[typed], context)?;
        let held = rules.arrange(hands[0]).map_err(|error| typed.refuse(error))?;
        let readings = Vec::from_iter(held.iter().map(|&play| Reading::of(play, notation)));
        Ok(ArrangeAnswer {
            hand: hands[0].display(notation).to_string(),
            groups: readings.iter().map(|reading| reading.cards.clone()).collect(),
            plays: rules.wild().map(|_| readings),
            held,
            notation,
        })
    }
}

impl Answer for ArrangeAnswer {
    fn styled(&self, lang: Lang) -> String {
        let row =
            |play: &Play| vec![play.name(lang).into(), play.display(self.notation).to_string()];
        let table = layout::table("<<", &Vec::from_iter(self.held.iter().map(row)));
        let hand = style::paint(style::HEADING, as_read(&self.hand, self.notation, lang));
        let (count, english) = (self.held.len(), counted(self.held.len() as u64, "group"));
        tr!(lang, "{hand}: {english}\n{table}", "{hand}：{count} 组\n{table}").trim_end().to_owned()
    }
}
