//! `ddz.split`.

use std::io::Write;

use base::{Lang, Text, tr};
use doudizhu_split::{Hand, Notation, SplitWriter, Splitter, WildRules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Conventions;
use super::hand_list::HandList;
use super::typed::Typed;
use super::voice::{as_read, counted};
use crate::call::Listing;
use crate::text::style;
use crate::{Answer, Call, Code, Context, Result};

/// A look at the clock takes about as long as writing a split.
const SPLITS_PER_POLL: usize = 256;
/// Ranking keeps its splits in memory, and with wilds there can be hundreds of millions.
const MAX_BEST_WITH_WILDS: usize = 100_000;

/// List, count or rank the ways to split a hand into combos (拆牌).
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Split {
    /// Up to 20 cards, such as 333456789X or 3 3 10 J 小王.
    pub hand: String,
    /// Gives only the number of splits and the fewest plays.
    #[schemars(extend("conflicts" = ["limit", "best"]))]
    pub count: bool,
    /// Counts for each line of this file, of up to 16 MiB.
    #[schemars(extend("file" = 16, "needs" = ["count"], "conflicts" = ["hand"]))]
    pub file: Option<String>,
    /// Uses no combo that needs kickers.
    pub no_kickers: bool,
    /// Keeps the splits that have this combo, which is part of the hand. It may be repeated.
    pub with: Vec<String>,
    /// Stops after this many splits.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub limit: Option<usize>,
    /// Lists only the best: fewest plays, then most bombs, then the highest weakest play.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub best: Option<usize>,
    /// The rank whose cards are wild (癞子), from 3 to 2.
    pub wild: Option<String>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

/// How many splits a hand has. The splits themselves, or the counts of a file, come as rows.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SplitAnswer {
    /// There is none for a file.
    #[serde(flatten)]
    pub count: Option<SplitCount>,
    #[serde(skip)]
    follows_rows: bool,
}

/// How many splits a hand has.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SplitCount {
    /// The hand as it was read.
    pub hand: String,
    /// The number of splits.
    pub splits: u64,
    /// The fewest plays in any split, or null if bans leave no split.
    pub fewest_plays: Option<usize>,
    #[serde(skip)]
    notation: Notation,
}

/// The combos of one split, or the count of one line of a file.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "SplitRow")]
pub(super) enum Row<'a> {
    #[expect(dead_code, reason = "it gives the schema of what `SplitWriter` writes")]
    Split(Vec<String>),
    Count(&'a SplitCount),
}

impl Call for Split {
    const NAME: &str = "ddz.split";
    type Answer = SplitAnswer;

    fn answer(self, context: &Context) -> Result<SplitAnswer> {
        if let Some(text) = &self.file {
            let name = Text::each(|lang| context.source_of("file", lang));
            self.count_file(&HandList { name, text }, context)?;
            return Ok(SplitAnswer { count: None, follows_rows: true });
        }
        let (hands, notation) = self.read(&[Typed::field("hand", &self.hand)], &[], context)?;
        let ((hand, splitter), limit) = (&hands[0], self.limit.unwrap_or(usize::MAX));
        let count = SplitCount::of(*hand, notation, splitter);
        match self.best {
            _ if self.count => {}
            Some(best)
                if self.wild.is_some()
                    && best.min(limit).min(count.splits as usize) > MAX_BEST_WITH_WILDS =>
            {
                let fault = tr!(
                    "with wild cards, at most {MAX_BEST_WITH_WILDS} splits can be ranked",
                    "有癞子时，最多只能排出前 {MAX_BEST_WITH_WILDS} 种拆法"
                );
                return Err(Code::TooLarge.because(fault).at("best"));
            }
            Some(best) => list(splitter.best(best.min(limit)), self.rules()?, notation, context)?,
            None => list(splitter.iter().take(limit), self.rules()?, notation, context)?,
        }
        Ok(SplitAnswer { count: Some(count), follows_rows: !self.count })
    }
}

impl Split {
    fn rules(&self) -> Result<WildRules> {
        let rules = self.conventions.wild_rules(self.wild.as_deref())?;
        Ok(if self.no_kickers { rules.without_kickers() } else { rules })
    }

    /// Checks every hand before any is answered.
    fn count_file(&self, list: &HandList, context: &Context) -> Result<()> {
        let (total, mut done) = (list.hands() as u64, 0);
        if total == 0 {
            let fault = tr!("there are no hands; write one a line", "没有手牌；请每行写一手");
            return Err(Code::BadInput.because(fault).at("file"));
        }
        let meter = context.budget(None).start();
        let go_on = |done: u64| match meter.is_exhausted() {
            true => Err(Code::OutOfBudget.because(tr!(
                "stopped after {done} of {total} hands",
                "已停止：共 {total} 手牌，完成了 {done} 手"
            ))),
            false => Ok(()),
        };
        list.for_each_batch(|batch, samples| {
            self.read(batch, samples, context).and_then(|_| go_on(0))
        })?;

        let mut rows = Listing::new(context)?;
        let counted = list.for_each_batch(|batch, samples| {
            let (hands, notation) = self.read(batch, samples, context)?;
            for (hand, splitter) in hands {
                go_on(done)?;
                let count = SplitCount::of(hand, notation, &splitter);
                rows.row(&Row::Count(&count), |line, lang| {
                    line.write_all(count.text(lang).as_bytes())
                })?;
                done += 1;
                context.progress(done, Some(total));
            }
            Ok(())
        });
        rows.flush().and(counted)
    }

    /// Reads `hands`, each with its splitter. The `samples` only help to settle the notation.
    fn read(
        &self,
        hands: &[Typed],
        samples: &[Typed],
        context: &Context,
    ) -> Result<(Vec<(Hand, Splitter)>, Notation)> {
        let with = Vec::from_iter(self.with.iter().map(|cards| Typed::field("with", cards)));
        let rules = self.rules()?;
        let (cards, notation) =
            self.conventions.read(&[hands, &with, samples].concat(), context)?;
        let with = cards[hands.len()..].iter().copied().zip(&with);
        let read =
            |(&hand, typed)| Ok((hand, splitter((hand, typed), with.clone(), rules, context)?));
        Ok((cards.iter().zip(hands).map(read).collect::<Result<_>>()?, notation))
    }
}

/// The splits of a hand that have each combo of `with`.
pub(super) fn splitter<'a>(
    (hand, typed): (Hand, &Typed),
    with: impl IntoIterator<Item = (Hand, &'a Typed<'a>)>,
    rules: WildRules,
    context: &Context,
) -> Result<Splitter> {
    let all = rules.splitter(hand).map_err(|error| typed.refuse(error))?;
    with.into_iter().try_fold(all, |splitter, (combo, other)| {
        splitter.containing(combo).map_err(|error| typed.refuse_with(other, error, context))
    })
}

fn list(
    splits: impl IntoIterator<Item = doudizhu_split::Split>,
    rules: WildRules,
    notation: Notation,
    context: &Context,
) -> Result<()> {
    let (meter, mut rows) = (context.budget(None).start(), Listing::new(context)?);
    let mut writer = match rows.wants_text() {
        true => SplitWriter::text(rules, notation),
        false => SplitWriter::json(notation),
    };
    for (done, split) in splits.into_iter().enumerate() {
        if done % SPLITS_PER_POLL == 0 && meter.is_exhausted() {
            rows.flush()?;
            return Err(Code::OutOfBudget.because(tr!(
                "stopped after {done} splits; there are more",
                "已停止：列出了 {done} 种拆法，尚未列完",
            )));
        }
        rows.written_row(|line| writer.write(&split, line))?;
    }
    rows.flush()
}

impl SplitCount {
    pub(super) fn of(hand: Hand, notation: Notation, splitter: &Splitter) -> SplitCount {
        let (hand, tally) = (hand.display(notation).to_string(), splitter.tally());
        SplitCount { hand, splits: tally.splits(), fewest_plays: tally.fewest_plays(), notation }
    }

    pub(super) fn text(&self, lang: Lang) -> String {
        let (hand, splits) = (as_read(&self.hand, self.notation, lang), self.splits);
        match self.fewest_plays {
            None => tr!(lang, "{hand}: no split under these rules", "{hand}：当前规则下无法拆牌"),
            Some(plays) if lang == Lang::Zh => format!("{hand}：{splits} 种拆法，最少 {plays} 手"),
            Some(plays) => {
                let (splits, plays) = (counted(splits, "split"), counted(plays as u64, "play"));
                format!("{hand}: {splits}, {plays} at the fewest")
            }
        }
    }
}

impl Answer for SplitAnswer {
    fn styled(&self, lang: Lang) -> String {
        match &self.count {
            Some(count) if self.follows_rows => style::paint(style::QUIET, count.text(lang)),
            Some(count) => count.text(lang),
            None => String::new(),
        }
    }
}
