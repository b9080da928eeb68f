//! `ddz.hint`.

use base::{Budget, Lang, Text, tr};
use deck::Seed;
use doudizhu_ai::{Action, Choice, DEALT, Objective, Phase, SEATS, View};
use doudizhu_split::{Hand, Kind, Notation, PlayKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::account::{Account, Cards, Seat, Turns, read_wild};
use super::typed::{Typed, read_bid};
use super::voice::{as_read, cards_or_pass};
use super::{Conventions, screen};
use crate::text::{seed_line, style};
use crate::{Answer, Call, Code, Context, Result};

const SEPARATORS: [char; 5] = [',', '，', '、', ';', '；'];

/// Rank your plays by how often they win, or judge a fresh hand and suggest a bid.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hand"]))]
#[non_exhaustive]
#[schemars(rename = "DouDizhuHint")]
pub struct Hint {
    /// The cards that you hold now. Seventeen with no history are a fresh hand, to bid on.
    pub hand: Cards,
    /// Every turn so far from the landlord's first, parted by commas or spaces: 33,66,pass.
    pub history: Option<Turns>,
    /// The three cards that the landlord picked up, or those of them that are not played yet.
    pub bottom: Option<Cards>,
    /// Your seat, as a check on the history. The landlord is 0, and DouZero's names work too.
    pub seat: Option<Seat>,
    /// For a fresh hand, the bids before yours: 1,pass.
    #[schemars(extend("conflicts" = ["history", "bottom", "seat"]))]
    pub bids: Option<String>,
    /// The wild rank, if there is one. A turn may then say what its cards stand for: 6657=6665.
    pub wild: Option<String>,
    /// What to rank by: the chance to win, or points, which bombs and a spring double.
    pub objective: Objective,
    /// Shows at most this many plays.
    #[default = 5]
    #[schemars(range(min = 1, max = 12))]
    pub top: usize,
    /// The most games to play out. The default is 20000, unless a time is given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub samples: Option<u64>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

/// Advice for one seat.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuHintAnswer")]
pub struct HintAnswer {
    /// The hand as it was read.
    pub hand: String,
    /// A bid or a play.
    #[serde(flatten)]
    pub advice: Advice,
    /// The seed of the sampled deals.
    pub seed: Seed,
    #[serde(skip)]
    story: Text,
}

/// What to do.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuAdvice")]
pub enum Advice {
    /// For a fresh hand.
    Bid(BidAdvice),
    /// Once the bidding is over.
    Play(PlayAdvice),
}

/// How strong a fresh hand is.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BidAdvice {
    /// The win rate as the landlord.
    pub strength: f64,
    /// The win rate as a peasant.
    pub as_peasant: Option<f64>,
    /// The bid to make, or 0 to pass.
    pub bid: u8,
    /// The number of deals that were played out.
    pub samples: u64,
}

/// The best plays.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayAdvice {
    /// The seat to move. The landlord is 0.
    pub seat: usize,
    /// The cards to play, or "pass".
    pub play: String,
    /// With a wild rank, those cards with each wild replaced.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub as_cards: Option<String>,
    /// The options, best first.
    pub plays: Vec<RatedPlay>,
    /// How many cards each seat holds.
    pub cards_left: [usize; SEATS],
    /// The cards of the other two seats.
    pub unseen: String,
}

/// An option, with how often it won.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RatedPlay {
    /// The cards, or "pass".
    pub play: String,
    /// With a wild rank, those cards with each wild replaced.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub as_cards: Option<String>,
    /// The kind of play, or `None` for a pass.
    #[serde(skip)]
    pub kind: Option<Kind>,
    /// The kind of play, or null for a pass. With a wild rank, a bomb's tells its class.
    #[serde(rename = "kind")]
    full_kind: Option<PlayKind>,
    /// The share of sampled deals that this side won after it.
    pub win_rate: f64,
    /// In a hint for points, the mean points that the seat won after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<f64>,
    /// The number of deals that it was tried in.
    pub samples: u64,
}

impl Call for Hint {
    const NAME: &str = "ddz.hint";
    type Answer = HintAnswer;

    fn answer(self, context: &Context) -> Result<HintAnswer> {
        let ((view, notation), seed) = (self.view(context)?, context.seed());
        let budget = self.samples.into_iter().fold(context.budget(None), Budget::with_nodes);
        let hint = doudizhu_ai::hint_for(&view, self.objective, &budget, seed)
            .map_err(|error| Code::BadInput.because(error))?;

        let rated = |&Choice { action, win_rate, samples, points, .. }: &Choice| {
            let (play, kind) =
                (cards_or_pass(action.play(), notation), action.play().map(|play| play.kind()));
            let (as_cards, full_kind) =
                (screen::as_cards(action, notation), action.play().map(PlayKind::from));
            RatedPlay { play, as_cards, kind, full_kind, win_rate, points, samples }
        };
        let advice = match hint.strength() {
            Some(strength) => Advice::Bid(BidAdvice {
                strength,
                as_peasant: screen::as_peasant(&hint),
                bid: if let Action::Bid(bid) = hint.best() { bid } else { 0 },
                samples: screen::samples(&hint),
            }),
            None => Advice::Play(PlayAdvice {
                seat: view.seat(),
                play: cards_or_pass(hint.best().play(), notation),
                as_cards: screen::as_cards(hint.best(), notation),
                plays: hint.choices().iter().take(self.top).map(rated).collect(),
                cards_left: view.cards_left(),
                unseen: view.unseen().display(notation).to_string(),
            }),
        };
        let story = Text::each(|lang| {
            introduce(&view, notation, lang) + &screen::advice(&hint, self.top, lang, notation)
        });
        Ok(HintAnswer { hand: view.hand().display(notation).to_string(), advice, seed, story })
    }
}

impl Hint {
    fn view(&self, context: &Context) -> Result<(View, Notation)> {
        let wild = read_wild(self.wild.as_deref())?;
        let rules = self.conventions.options()?.rules().with_wild(wild);
        let history = match &self.history {
            Some(Turns::List(turns)) => {
                turns.iter().map(|cards| cards.text("history")).collect::<Result<_>>()?
            }
            Some(Turns::Text(list)) => parts(Some(list)).into_iter().map(Into::into).collect(),
            None => Vec::new(),
        };
        let hand = self.hand.text("hand")?;
        let bottom = self.bottom.as_ref().map(|cards| cards.text("bottom")).transpose()?;
        if history.is_empty() && self.bottom.is_none() && self.seat.is_none() {
            let (hands, notation) =
                self.conventions.read(&[Typed::field("hand", &hand)], context)?;
            let size = hands[0].len();
            if size == DEALT || self.bids.is_some() {
                let view =
                    View::from_wild_bids(rules, hands[0], &self.bids()?).map_err(|error| {
                        Code::BadInput.because(Text::each(|lang| error.text(lang, notation)))
                    })?;
                return Ok((view, notation));
            }
            if size != Hand::MAX_IN_PLAY {
                let field = context.name_of("history", Lang::En);
                return Err(Code::BadInput.because(tr!(
                    "the hand has {size} cards; give 17 to bid, 20 for the landlord's first lead, \
                     or the game so far with {field}",
                    "手牌有 {size} 张；叫分请给 17 张，地主首出请给 20 张，否则请用 {field} 给出出牌记录",
                )));
            }
        }
        let account = Account {
            seat: self.seat.as_ref(),
            hand: &hand,
            bottom: bottom.as_deref(),
            history,
            wild,
        };
        account.view(&self.conventions, context)
    }

    fn bids(&self) -> Result<Vec<u8>> {
        let fault = || tr!("a bid is 1, 2, 3 or pass", "叫分应为 1、2、3 或“不叫”");
        let read = |text| read_bid(text).ok_or_else(|| Typed::field("bids", text).refuse(fault()));
        parts(self.bids.as_deref()).into_iter().map(read).collect()
    }
}

/// The lines above the advice: the hand and, in play, the task and the card counter.
fn introduce(view: &View, notation: Notation, lang: Lang) -> String {
    let hand = as_read(view.hand().display(notation), notation, lang);
    let hand = style::paint(style::HEADING, tr!(lang, "Hand: {hand}", "手牌：{hand}"));
    if view.phase() != Phase::Playing {
        return hand + "\n";
    }
    let names = lang.pick(
        ["the landlord", "the first peasant", "the second peasant"],
        ["地主", "地主下家", "地主上家"],
    );
    let (name, task) = (names[view.seat()], screen::task(view, &names, lang, notation));
    let counter = screen::counter(view, lang, notation);
    tr!(
        lang,
        "{hand}\nYou are {name}. {task}\n{counter}\n",
        "{hand}\n你是{name}。{task}\n{counter}\n"
    )
}

impl Answer for HintAnswer {
    fn styled(&self, lang: Lang) -> String {
        format!("{}\n{}", lang.pick(&self.story.en, &self.story.zh), seed_line(self.seed, lang))
    }
}

/// The items of a list. Spaces part them only if nothing else does, so `10 J Q K A, pass` has two.
fn parts(list: Option<&str>) -> Vec<&str> {
    match list.unwrap_or_default().trim() {
        // As Python prints a history: [[3, 3], [], [5, 5]]
        list if list.starts_with("[[") => {
            list.split('[').skip(2).filter_map(|turn| turn.split(']').next()).collect()
        }
        list if list.contains(SEPARATORS) => {
            list.split_terminator(SEPARATORS).map(str::trim).collect()
        }
        list => list.split_whitespace().collect(),
    }
}
