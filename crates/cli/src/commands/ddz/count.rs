//! How many splits a hand has, as text and as JSON.

use anyhow::Result;
use deck::Lang;
use doudizhu_split::{Hand, Notation, Splitter, Tally};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::game::{as_read, counted};
use crate::run::Run;

pub(super) struct Count {
    hand: Hand,
    notation: Notation,
    tally: Tally,
}

impl Count {
    pub(super) fn of(hand: Hand, notation: Notation, splitter: &Splitter) -> Count {
        Count { hand, notation, tally: splitter.tally() }
    }

    pub(super) fn say(&self, run: &mut Run) -> Result<()> {
        Ok(if run.json { run.say_json(self) } else { run.say(self.text(run.lang)) }?)
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let (hand, splits) = (as_read(self.hand, self.notation, lang), self.tally.splits());
        match self.tally.fewest_plays() {
            None => tr!(lang, "{hand}: no split under these rules", "{hand}：当前规则下无法拆牌"),
            Some(plays) if lang == Lang::Zh => format!("{hand}：{splits} 种拆法，最少 {plays} 手"),
            Some(plays) => {
                let (splits, plays) = (counted(splits, "split"), counted(plays as u64, "play"));
                format!("{hand}: {splits}, {plays} at the fewest")
            }
        }
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut count = serializer.serialize_struct("Count", 3)?;
        count.serialize_field("hand", &self.hand.display(self.notation).to_string())?;
        count.serialize_field("splits", &self.tally.splits())?;
        count.serialize_field("fewest_plays", &self.tally.fewest_plays())?;
        count.end()
    }
}
