//! `paiju ddz split`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use deck::Lang;
use doudizhu_split::{Hand, Notation, Rules, Split, Splitter};

use super::count::Count;
use super::game::{Game, Typed};
use super::hand_list::HandList;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::{progress, style};

const MAX_LISTED: u64 = 1_000_000_000;

#[derive(Debug, Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Up to 20 cards, such as 333456789X or 3 3 10 J 小王
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    hand: Vec<String>,

    /// Give only the number of splits and the fewest plays
    #[arg(long, conflicts_with_all = ["limit", "best"])]
    count: bool,

    /// Count for each line of this file, of up to 16 MiB; - is standard input
    #[arg(long, requires = "count")]
    file: Option<PathBuf>,

    /// Use no combo that needs kickers
    #[arg(long)]
    no_kickers: bool,

    /// Keep the splits that have this combo, which is part of the hand; may be repeated
    #[arg(long, value_name = "CARDS")]
    with: Vec<String>,

    /// Stop after this many splits
    #[arg(long, value_name = "N", value_parser = count_up_to(MAX_LISTED))]
    limit: Option<usize>,

    /// List only the best: fewest plays, then most bombs, then the highest weakest play
    #[arg(long, value_name = "N", value_parser = count_up_to(MAX_LISTED))]
    best: Option<usize>,

    #[command(flatten)]
    game: Game,
}

/// A hand and the splits that are wanted of it.
type Question = (Hand, Splitter);

impl Options {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let rules = self.game.rules(run)?;
        let rules = if self.no_kickers { rules.without_kickers() } else { rules };
        if let Some(path) = &self.file {
            return self.count_file(&HandList::read(path, run.lang)?, rules, run);
        }
        let text = self.hand.join(" ");
        let (questions, notation) =
            self.read(vec![Typed::argument(&text)], vec![], rules, run.lang)?;
        let (hand, splitter) = &questions[0];
        if self.count {
            return Count::of(*hand, notation, splitter).say(run).map(|()| Exit::Answered);
        }

        let limit = self.limit.unwrap_or(usize::MAX);
        match self.best {
            Some(best) => list(run, splitter.best(best.min(limit)), rules, notation)?,
            None => list(run, splitter.iter().take(limit), rules, notation)?,
        }
        if !run.json {
            // On stderr, so that each line of stdout is a split; last, so that it stays in sight.
            let count = Count::of(*hand, notation, splitter).text(run.lang);
            run.note(style::paint(style::QUIET, count))?;
        }
        Ok(Exit::Answered)
    }

    /// Checks every hand before any is answered.
    fn count_file(&self, list: &HandList, rules: Rules, run: &mut Run) -> Result<Exit> {
        let lang = run.lang;
        list.for_each_batch(|batch, beside| self.read(batch, beside, rules, lang).map(drop))?;

        let (meter, total, mut done) = (run.budget(None).start(), list.hands(), 0);
        // On a terminal the answers show the progress, and a bar would be drawn through them.
        let bar = (!io::stdout().is_terminal()).then(|| progress::bar(total as u64));
        list.for_each_batch(|batch, beside| {
            let (questions, notation) = self.read(batch, beside, rules, lang)?;
            for (hand, splitter) in questions {
                if meter.is_exhausted() {
                    return Err(Exit::OutOfBudget.because(tr!(
                        lang,
                        "stopped after {done} of {total} hands",
                        "已停止：共 {total} 手牌，完成了 {done} 手",
                    )));
                }
                Count::of(hand, notation, &splitter).say(run)?;
                done += 1;
                bar.iter().for_each(|bar| bar.inc(1));
            }
            Ok(())
        })?;
        Ok(Exit::Answered)
    }

    /// Reads the hands in `typed`. The texts `beside` them only help to settle the notation.
    fn read<'a>(
        &'a self,
        mut typed: Vec<Typed<'a>>,
        beside: Vec<Typed<'a>>,
        rules: Rules,
        lang: Lang,
    ) -> Result<(Vec<Question>, Notation)> {
        let hands = typed.len();
        typed.extend(self.with.iter().map(|cards| Typed::flag("--with", cards)));
        typed.extend(beside);
        let (cards, notation) = self.game.read(&typed, lang)?;

        let ask = |(&hand, source): (&Hand, &Typed)| {
            let mut splitter =
                Splitter::new(hand, rules).map_err(|error| source.refuse(error, lang))?;
            for (&combo, flag) in cards.iter().zip(&typed).skip(hands).take(self.with.len()) {
                splitter = splitter
                    .containing(combo)
                    .map_err(|error| source.refuse_with(flag, error, lang))?;
            }
            Ok((hand, splitter))
        };
        Ok((cards.iter().zip(&typed).take(hands).map(ask).collect::<Result<_>>()?, notation))
    }
}

fn list(
    run: &mut Run,
    splits: impl IntoIterator<Item = Split>,
    rules: Rules,
    notation: Notation,
) -> Result<()> {
    let meter = run.budget(None).start();
    for (done, split) in splits.into_iter().enumerate() {
        if meter.is_exhausted() {
            return Err(Exit::OutOfBudget.because(tr!(
                run.lang,
                "stopped after {done} splits; there are more",
                "已停止：列出了 {done} 种拆法，尚未列完",
            )));
        }
        if run.json {
            let combos = split.sorted_combos().map(|combo| combo.display(notation).to_string());
            run.say_json(&Vec::from_iter(combos))?;
        } else {
            writeln!(run.out, "{}", split.display(rules, notation))?;
        }
    }
    Ok(())
}
