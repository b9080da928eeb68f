//! `paiju deck`.

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use deck::{Audit, AuditError, Card, Deck, Generator, Lang, Localize, Seed};
use serde::Serialize;
use serde_json::json;

use super::demo::Example;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::{layout, progress, style};

const MAX_TIMES: u64 = 1_000;
const MAX_SAMPLES: u64 = 1_000_000_000;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Shuffle, then deal one card at a time in turn
    #[command(after_help = "Example:\n  paiju deck deal --players 3 --cards 17 --jokers")]
    Deal {
        /// How many hands to deal
        #[arg(long, default_value_t = 3, value_name = "N")]
        players: usize,
        /// How many cards each hand gets
        #[arg(long, default_value_t = 5, value_name = "N")]
        cards: usize,
        #[command(flatten)]
        pack: Pack,
    },

    /// Shuffle a new deck and show its order
    #[command(after_help = "Example:\n  paiju deck shuffle --method riffle --times 7")]
    Shuffle {
        #[command(flatten)]
        shuffler: Shuffler,
        #[command(flatten)]
        pack: Pack,
    },

    /// Test a way of shuffling 52 cards for bias
    #[command(after_help = "Example:\n  paiju deck audit --method sattolo")]
    Audit {
        #[command(flatten)]
        shuffler: Shuffler,
        /// How many shuffled decks to look at
        #[arg(long, default_value_t = 100_000, value_name = "N")]
        #[arg(value_parser = clap::value_parser!(u64).range(..=MAX_SAMPLES))]
        samples: u64,
    },
}

#[derive(Debug, Args)]
pub(crate) struct Pack {
    /// Add the two jokers to each deck
    #[arg(long)]
    jokers: bool,
    /// How many decks to mix
    #[arg(long, default_value_t = 1, value_name = "N")]
    decks: usize,
}

impl Pack {
    fn open(&self, run: &Run) -> Result<Deck> {
        let one = if self.jokers { Deck::with_jokers() } else { Deck::standard() };
        one.repeated(self.decks).map_err(|error| run.refuse(error))
    }
}

#[derive(Debug, Args)]
pub(crate) struct Shuffler {
    /// How to shuffle
    #[arg(long, value_enum, default_value_t = Method::Uniform, ignore_case = true)]
    method: Method,
    /// How many times to do it
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = count_up_to(MAX_TIMES))]
    times: usize,
}

#[derive(Clone, Copy, Debug, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Method {
    /// Every order is equally likely
    Uniform,
    /// Cut and interleave, as by hand; it takes about seven to mix 52 cards
    Riffle,
    /// A common tutorial's mistake, which never leaves a card in place
    Sattolo,
}

impl Shuffler {
    fn apply(&self, cards: &mut [Card], rng: &mut Generator) {
        for _ in 0..self.times {
            match self.method {
                Method::Uniform => deck::shuffle(cards, rng),
                Method::Riffle => deck::riffle(cards, rng),
                Method::Sattolo => deck::sattolo(cards, rng),
            }
        }
    }
}

impl Command {
    pub(crate) fn execute(self, run: &mut Run) -> Result<Exit> {
        let seed = run.seed()?;
        let (text, json) = match self {
            Command::Deal { players, cards, pack } => {
                deal(run, seed, pack.open(run)?, players, cards)?
            }
            Command::Shuffle { shuffler, pack } => {
                let mut deck = pack.open(run)?;
                shuffler.apply(deck.cards_mut(), &mut seed.generator());
                (card_lines(deck.cards(), run.lang), json!({"seed": seed, "cards": deck}))
            }
            Command::Audit { shuffler, samples } => match audit(run, seed, &shuffler, samples) {
                Ok(report) => report,
                Err(error) => return audit_failure(run, seed, error),
            },
        };
        if run.json {
            run.say_json(&json)?;
        } else {
            run.say(tr!(run.lang, "{text}\nSeed: {seed}", "{text}\n种子：{seed}"))?;
        }
        Ok(Exit::Answered)
    }
}

/// A result as text and as JSON.
type Report = (String, serde_json::Value);

fn deal(run: &Run, seed: Seed, mut deck: Deck, players: usize, cards: usize) -> Result<Report> {
    deck.shuffle(&mut seed.generator());
    let hands = deck.deal(players, cards).map_err(|error| run.refuse(error))?;
    let mut lines = Vec::new();
    for (player, hand) in (1..).zip(&hands) {
        let hand = card_line(hand, run.lang);
        lines.push(tr!(run.lang, "Player {player}: {hand}", "玩家 {player}：{hand}"));
    }
    let left = deck.cards().len();
    lines.push(tr!(run.lang, "Left in the deck: {left}", "剩余 {left} 张"));
    lines.extend((left > 0).then(|| card_lines(deck.cards(), run.lang)));
    Ok((lines.join("\n"), json!({"seed": seed, "hands": hands, "rest": deck})))
}

fn audit(run: &Run, seed: Seed, shuffler: &Shuffler, samples: u64) -> Result<Report, AuditError> {
    let (mut rng, bar) = (seed.generator(), progress::bar(samples));
    let audit = deck::audit(samples, &run.budget(None), |cards| {
        shuffler.apply(cards, &mut rng);
        bar.inc(1);
    })?;
    let json = json!({
        "fair": audit.is_fair(),
        "p_value": audit.p_value(),
        "method": shuffler.method,
        "times": shuffler.times,
        "samples": samples,
        "tests": audit.checks(),
        "seed": seed,
    });
    Ok((audit_text(&audit, samples, run.lang), json))
}

fn audit_failure(run: &mut Run, seed: Seed, error: AuditError) -> Result<Exit> {
    let AuditError::OutOfBudget(samples) = error else { return Err(run.refuse(error)) };
    if run.json {
        run.say_json(&json!({"fair": null, "p_value": null, "samples": samples, "seed": seed}))?;
    }
    Err(Exit::OutOfBudget.because(error.localized(run.lang)))
}

fn audit_text(audit: &Audit, samples: u64, lang: Lang) -> String {
    let headings = lang
        .pick(["test", "observed", "expected", "p-value"], ["检验", "观测值", "期望值", "p 值"]);
    let mut rows = vec![headings.map(|heading| style::paint(style::HEADING, heading)).to_vec()];
    rows.extend(audit.checks().iter().map(|check| {
        vec![
            check.test.name(lang).to_owned(),
            format!("{:.3}", check.observed),
            format!("{:.3}", check.expected),
            p_value_text(check.p_value),
        ]
    }));
    let p = p_value_text(audit.p_value());
    let verdict = if audit.is_fair() {
        let fair = style::paint(style::GOOD, lang.pick("Fair", "公平"));
        tr!(
            lang,
            "{fair}: no bias shows in {samples} shuffles (p {p})",
            "{fair}：洗牌 {samples} 次未见偏差（p {p}）"
        )
    } else {
        let unfair = style::paint(style::BAD, lang.pick("Not fair", "不公平"));
        tr!(
            lang,
            "{unfair}: a bias shows in {samples} shuffles (p {p})",
            "{unfair}：洗牌 {samples} 次发现偏差（p {p}）"
        )
    };
    format!("{}\n{verdict}", layout::table("<>>>", &rows))
}

fn p_value_text(p_value: f64) -> String {
    if p_value < Audit::SIGNIFICANCE {
        format!("< {}", Audit::SIGNIFICANCE)
    } else {
        format!("{p_value:.4}")
    }
}

fn card_line(cards: &[Card], lang: Lang) -> String {
    let name = |card: &Card| {
        let name = card.localized(lang);
        if card.is_red() { style::paint(style::RED_CARD, name) } else { name }
    };
    cards.iter().map(name).collect::<Vec<_>>().join(" ")
}

/// Cards in lines that fit 80 columns.
fn card_lines(cards: &[Card], lang: Lang) -> String {
    let lines = cards.chunks(lang.pick(13, 10)).map(|line| card_line(line, lang));
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn example(run: &Run, seed: Seed) -> Result<Example> {
    let (text, json) = deal(run, seed, Deck::standard(), 3, 5)?;
    let title = tr!(run.lang, "Deck: five cards each to three players", "扑克牌：三人各发五张");
    Ok(Example {
        key: "deck",
        title,
        text,
        next: "paiju deck audit --method sattolo".to_owned(),
        json,
    })
}
