//! `ddz.hint`.

use base::{Budget, Lang, Text, tr};
use deck::Seed;
use doudizhu_ai::{Action, Choice, DEALT, Objective, SEATS, Snapshot, View};
use doudizhu_split::{Hand, Kind, Notation, PlayKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::account::{Account, Cards, Seat, Turns, read_wild};
use super::lists::parts;
use super::typed::{Typed, read_bid};
use super::voice::{as_read, cards_or_pass, role_names};
use super::{CardsLeft, Conventions, screen};
use crate::text::{seed_line, style};
use crate::{Answer, Call, Code, Context, Result};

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
    /// Your seat, which a history also tells. The landlord is 0, and DouZero's names work too.
    pub seat: Option<Seat>,
    /// For a fresh hand, the bids before yours: 1,pass.
    #[schemars(extend("conflicts" = ["history", "bottom", "seat"]))]
    pub bids: Option<String>,
    /// For a position with no history, how many cards each seat holds, the landlord first: 5,9,12.
    #[schemars(extend("conflicts" = ["history", "bottom", "bids"]))]
    pub left: Option<CardsLeft>,
    /// In such a position, the cards to beat. Without them, you lead.
    #[schemars(extend("needs" = ["left"]))]
    pub beat: Option<String>,
    /// The seat that played them. The default is the seat before yours.
    #[schemars(extend("needs" = ["beat"]))]
    pub by: Option<Seat>,
    /// In such a position, as many of the played cards as you remember.
    #[schemars(extend("needs" = ["left"]))]
    pub seen: Option<String>,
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
    /// The cards of the other two seats, and any played ones that a position did not name.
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
    /// What speaks for and against it, in English.
    pub reason: String,
    /// The same in Chinese.
    pub reason_zh: String,
}

impl Call for Hint {
    const NAME: &str = "ddz.hint";
    type Answer = HintAnswer;

    fn answer(self, context: &Context) -> Result<HintAnswer> {
        let seed = context.seed();
        let budget = self.samples.into_iter().fold(context.budget(None), Budget::with_nodes);
        let (hand, snapshot, hint, notation) = if let Some(left) = &self.left {
            let (snapshot, notation) = self.snapshot(left, context)?;
            (snapshot.hand(), Some(snapshot), snapshot.hint(&budget, seed), notation)
        } else {
            let (view, notation) = self.view(context)?;
            let hint = doudizhu_ai::hint_for(&view, self.objective, &budget, seed)
                .map_err(|error| Code::BadInput.because(error))?;
            (view.hand(), Snapshot::of(&view), hint, notation)
        };
        let advice = match snapshot {
            None => Advice::Bid(BidAdvice {
                strength: hint.strength().unwrap_or_default(),
                as_peasant: screen::as_peasant(&hint),
                bid: if let Action::Bid(bid) = hint.best() { bid } else { 0 },
                samples: screen::samples(&hint),
            }),
            Some(snapshot) => Advice::Play(PlayAdvice {
                seat: snapshot.seat(),
                play: cards_or_pass(hint.best().play(), notation),
                as_cards: screen::as_cards(hint.best(), notation),
                plays: RatedPlay::list(&hint, self.top, notation),
                cards_left: snapshot.cards_left(),
                unseen: snapshot.unseen().display(notation).to_string(),
            }),
        };
        let story = Text::each(|lang| {
            let held = as_read(hand.display(notation), notation, lang);
            let held = style::paint(style::HEADING, tr!(lang, "Hand: {held}", "手牌：{held}"));
            let scene = snapshot.map_or(String::new(), |it| introduce(&it, notation, lang));
            format!("{held}\n{scene}{}", screen::advice(&hint, self.top, lang, notation))
        });
        Ok(HintAnswer { hand: hand.display(notation).to_string(), advice, seed, story })
    }
}

impl RatedPlay {
    /// The `top` choices of a hint on a play.
    pub(super) fn list(hint: &doudizhu_ai::Hint, top: usize, notation: Notation) -> Vec<RatedPlay> {
        let rated = |&Choice { action, win_rate, samples, points, .. }: &Choice| {
            let reason = hint.reason(action).cloned().unwrap_or_default();
            RatedPlay {
                play: cards_or_pass(action.play(), notation),
                as_cards: screen::as_cards(action, notation),
                kind: action.play().map(|play| play.kind()),
                full_kind: action.play().map(PlayKind::from),
                win_rate,
                points,
                samples,
                reason: reason.en,
                reason_zh: reason.zh,
            }
        };
        hint.choices().iter().take(top).map(rated).collect()
    }
}

impl Hint {
    fn view(&self, context: &Context) -> Result<(View, Notation)> {
        let wild = read_wild(self.wild.as_deref())?;
        let rules = self.conventions.options()?.rules().with_wild(wild);
        let history = self.history.as_ref().map_or(Ok(Vec::new()), Turns::texts)?;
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
                let [field, left] = ["history", "left"].map(|it| context.name_of(it, Lang::En));
                return Err(Code::BadInput.because(tr!(
                    "the hand has {size} cards; give 17 to bid, 20 for the landlord's first lead, \
                     or the game so far with {field}, or the cards left with {left}",
                    "手牌有 {size} 张；叫分请给 17 张，地主首出请给 20 张，否则请用 {field} 给出出牌记录，或用 {left} 给出各家张数",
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

/// The lines between the hand and the advice on a play: the task and the card counter.
fn introduce(snapshot: &Snapshot, notation: Notation, lang: Lang) -> String {
    let names = role_names(lang);
    let (name, task) = (names[snapshot.seat()], screen::task_in(snapshot, &names, lang, notation));
    let counter = screen::counter_of(snapshot.unseen(), Hand::DECK, lang, notation);
    let guessed = match snapshot.unknown() {
        0 => String::new(),
        count => tr!(
            lang,
            "Of these, {count} were played but not named, and are guessed.\n",
            "其中 {count} 张已经出过但没有列出，只能靠猜。\n"
        ),
    };
    tr!(
        lang,
        "You are {name}. {task}\n{counter}\n{guessed}",
        "你是{name}。{task}\n{counter}\n{guessed}"
    )
}

impl Answer for HintAnswer {
    fn styled(&self, lang: Lang) -> String {
        format!("{}\n{}", lang.pick(&self.story.en, &self.story.zh), seed_line(self.seed, lang))
    }
}
