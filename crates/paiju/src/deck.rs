//! The calls about playing cards: `deck.deal`, `deck.shuffle` and `deck.audit`.

use base::{Lang, Localize, Text, tr};
use deck::{AuditCheck, AuditError, Card, Deck, Generator, Seed};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::demo::Example;
use crate::text::{layout, seed_line, style};
use crate::{Answer, Call, CallInfo, Code, Context, Result, Status};

pub(crate) const CALLS: &[CallInfo] =
    &[CallInfo::of::<Deal>(), CallInfo::of::<Shuffle>(), CallInfo::of::<Audit>()];

/// The cards to use.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Pack {
    /// Adds the two jokers to each deck.
    pub jokers: bool,
    /// How many decks to mix.
    #[default = 1]
    pub decks: usize,
}

impl Pack {
    fn open(&self) -> Result<Deck> {
        let one = if self.jokers { Deck::with_jokers() } else { Deck::standard() };
        one.repeated(self.decks).map_err(|error| Code::BadRequest.because(error).at("decks"))
    }
}

/// A way of shuffling.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Shuffler {
    /// How to shuffle: fairly, as by hand, or with a common tutorial's mistake.
    pub method: Method,
    /// How many times to do it.
    #[default = 1]
    #[schemars(range(min = 1, max = 1_000))]
    pub times: usize,
}

/// One pass over the cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// Every order is equally likely.
    #[default]
    Uniform,
    /// Cut and interleave, as by hand. It takes about seven to mix 52 cards.
    Riffle,
    /// A common tutorial's mistake, which never leaves a card in place.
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

/// Shuffle, then deal one card at a time in turn.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Deal {
    /// How many hands to deal.
    #[default = 3]
    pub players: usize,
    /// How many cards each hand gets.
    #[default = 5]
    pub cards: usize,
    /// The cards to deal from.
    #[serde(flatten)]
    pub pack: Pack,
}

/// A deal.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DealAnswer {
    /// The seed of the shuffle.
    pub seed: Seed,
    /// Each player's cards.
    pub hands: Vec<Vec<Card>>,
    /// The cards that were not dealt.
    pub rest: Vec<Card>,
}

impl Call for Deal {
    const NAME: &str = "deck.deal";
    type Answer = DealAnswer;

    fn answer(self, context: &Context) -> Result<DealAnswer> {
        let (mut deck, seed) = (self.pack.open()?, context.seed());
        deck.shuffle(&mut seed.generator());
        let hands =
            deck.deal(self.players, self.cards).map_err(|error| Code::BadRequest.because(error))?;
        Ok(DealAnswer { seed, hands, rest: deck.cards().to_vec() })
    }
}

impl DealAnswer {
    fn cards(&self, lang: Lang) -> String {
        let mut lines = Vec::new();
        for (player, hand) in (1..).zip(&self.hands) {
            let hand = card_line(hand, lang);
            lines.push(tr!(lang, "Player {player}: {hand}", "玩家 {player}：{hand}"));
        }
        let left = self.rest.len();
        lines.push(tr!(lang, "Left in the deck: {left}", "剩余 {left} 张"));
        lines.extend((left > 0).then(|| card_lines(&self.rest, lang)));
        lines.join("\n")
    }
}

impl Answer for DealAnswer {
    fn styled(&self, lang: Lang) -> String {
        format!("{}\n{}", self.cards(lang), seed_line(self.seed, lang))
    }
}

/// Shuffle a new deck and show its order.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Shuffle {
    /// How to shuffle.
    #[serde(flatten)]
    pub shuffler: Shuffler,
    /// The cards to shuffle.
    #[serde(flatten)]
    pub pack: Pack,
}

/// A shuffled deck.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ShuffleAnswer {
    /// The seed of the shuffle.
    pub seed: Seed,
    /// The cards, from the top.
    pub cards: Vec<Card>,
}

impl Call for Shuffle {
    const NAME: &str = "deck.shuffle";
    type Answer = ShuffleAnswer;

    fn answer(self, context: &Context) -> Result<ShuffleAnswer> {
        let (mut cards, seed) = (self.pack.open()?.cards().to_vec(), context.seed());
        self.shuffler.apply(&mut cards, &mut seed.generator());
        Ok(ShuffleAnswer { seed, cards })
    }
}

impl Answer for ShuffleAnswer {
    fn styled(&self, lang: Lang) -> String {
        format!("{}\n{}", card_lines(&self.cards, lang), seed_line(self.seed, lang))
    }
}

/// Test a way of shuffling 52 cards for bias.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Audit {
    /// The shuffle to test.
    #[serde(flatten)]
    pub shuffler: Shuffler,
    /// How many shuffled decks to look at.
    #[default = 100_000]
    #[schemars(range(max = 1_000_000_000))]
    pub samples: u64,
}

/// What an audit found. If it was stopped, there is no verdict and no test.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AuditAnswer {
    /// Whether no test shows a bias.
    pub fair: Option<bool>,
    /// The chance that a fair shuffle looks this biased.
    pub p_value: Option<f64>,
    /// The shuffle that was tested.
    #[serde(flatten)]
    pub shuffler: Shuffler,
    /// The decks that were looked at.
    pub samples: u64,
    /// Each test's figures.
    pub tests: Vec<AuditCheck>,
    /// The seed of the shuffles.
    pub seed: Seed,
}

impl Call for Audit {
    const NAME: &str = "deck.audit";
    type Answer = AuditAnswer;

    fn answer(self, context: &Context) -> Result<AuditAnswer> {
        let (Audit { shuffler, samples }, seed) = (self, context.seed());
        let (mut rng, mut done) = (seed.generator(), 0);
        let audit = deck::audit(samples, &context.budget(None), |cards| {
            shuffler.apply(cards, &mut rng);
            done += 1;
            context.progress(done, Some(samples));
        });
        let (fair, p_value, samples, tests) = match audit {
            Ok(audit) => {
                (Some(audit.is_fair()), Some(audit.p_value()), samples, audit.checks().to_vec())
            }
            Err(AuditError::OutOfBudget(samples)) => (None, None, samples, Vec::new()),
            Err(error) => return Err(Code::BadRequest.because(error).at("samples")),
        };
        Ok(AuditAnswer { fair, p_value, shuffler, samples, tests, seed })
    }
}

impl Answer for AuditAnswer {
    fn styled(&self, lang: Lang) -> String {
        if let Some(complaint) = self.complaint() {
            return complaint.localized(lang);
        }
        let headings = lang.pick(
            ["test", "observed", "expected", "p-value"],
            ["检验", "观测值", "期望值", "p 值"],
        );
        let mut rows = vec![headings.map(|heading| style::paint(style::HEADING, heading)).to_vec()];
        rows.extend(self.tests.iter().map(|check| {
            vec![
                check.test.name(lang).to_owned(),
                format!("{:.3}", check.observed),
                format!("{:.3}", check.expected),
                p_value_text(check.p_value),
            ]
        }));
        let (p, samples) = (p_value_text(self.p_value.unwrap_or_default()), self.samples);
        let fair = style::paint(style::GOOD, lang.pick("Fair", "公平"));
        let unfair = style::paint(style::BAD, lang.pick("Not fair", "不公平"));
        let verdict = match self.fair {
            Some(true) => tr!(
                lang,
                "{fair}: no bias shows in {samples} shuffles (p {p})",
                "{fair}：洗牌 {samples} 次未见偏差（p {p}）"
            ),
            _ => tr!(
                lang,
                "{unfair}: a bias shows in {samples} shuffles (p {p})",
                "{unfair}：洗牌 {samples} 次发现偏差（p {p}）"
            ),
        };
        format!("{}\n{verdict}\n{}", layout::table("<>>>", &rows), seed_line(self.seed, lang))
    }

    fn status(&self) -> Status {
        Status::complete_if(self.fair.is_some())
    }

    fn complaint(&self) -> Option<Text> {
        self.fair.is_none().then(|| Text::of(&AuditError::OutOfBudget(self.samples)))
    }
}

fn p_value_text(p_value: f64) -> String {
    if p_value < deck::Audit::SIGNIFICANCE {
        format!("< {}", deck::Audit::SIGNIFICANCE)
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

pub(crate) fn example(context: &Context) -> Result<Example> {
    let deal = Deal::default().answer(context)?;
    Ok(Example {
        key: "deck",
        title: tr!("Deck: five cards each to three players", "扑克牌：三人各发五张"),
        text: Text::each(|lang| deal.cards(lang)),
        next: "paiju deck audit --method sattolo".to_owned(),
        json: crate::to_json(&deal),
    })
}
