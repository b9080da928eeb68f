//! `ddz.bot`, and the other end of its protocol, which asks an outside bot.

use base::{Cancel, Lang, Text, tr};
use doudizhu_ai::{Action, Bot, DouDizhu, Event, Objective, Phase, SEATS, Strategy, View};
use doudizhu_split::{Hand, Notation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

use super::account::{Account, read_wild};
use super::screen::as_cards;
use super::typed::{Typed, is_pass};
use super::voice::cards_or_pass;
use super::{Cards, Conventions, Seat};
use crate::matches::outside::{Asker, Protocol, Standard};
use crate::{Answer, Call, Code, Context, Effort, Result, parse, to_json};

/// Choose a bid or a play for one seat of a game that is played elsewhere.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hand"]))]
#[non_exhaustive]
pub struct BotMove {
    /// The cards that the seat holds now.
    pub hand: Cards,
    /// Every turn so far from the landlord's first. A pass is "pass", or no cards.
    pub history: Vec<Cards>,
    /// The three cards that the landlord picked up, or those of them that are not played yet.
    pub bottom: Option<Cards>,
    /// The seat, as a check on the history. The landlord is 0.
    pub seat: Option<Seat>,
    /// Asks for a bid on 17 cards, after these. A pass is 0, and the first bidder has none before.
    pub bids: Option<Vec<u8>>,
    /// The wild rank, if there is one. A turn may then say what its cards stand for: "6657=6665".
    pub wild: Option<String>,
    /// In a match of a variant, all that the seat sees. It stands in for the fields above.
    pub view: Option<Value>,
    /// What has happened, which such a match sends and these bots do not need.
    pub events: Vec<Value>,
    /// The legal actions, which these bots do not need either.
    pub legal: Vec<Value>,
    /// Which bot answers.
    #[default(Bot::default().to_string())]
    pub bot: String,
    /// What `expert` and `search` play for: to win, or points, which bombs and a spring double.
    pub objective: Objective,
    /// How hard `search` thinks.
    #[serde(flatten)]
    pub effort: Effort,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

/// A bot's move.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
#[schemars(rename = "DouDizhuBotAnswer")]
pub enum BotAnswer {
    /// In the play of the cards.
    #[non_exhaustive]
    Play {
        /// The cards, or "pass". They are DouZero's numbers if the hand was.
        play: Cards,
        /// With a wild rank, the cards with each wild replaced.
        #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
        as_cards: Option<String>,
    },
    /// In the bidding.
    #[non_exhaustive]
    Bid {
        /// 1 to 3, or 0 to pass.
        bid: u8,
    },
    /// For a request with a view.
    #[non_exhaustive]
    Action {
        /// The action, as a record has it.
        action: Action,
    },
}

impl Call for BotMove {
    const NAME: &str = "ddz.bot";
    type Answer = BotAnswer;

    fn answer(self, context: &Context) -> Result<BotAnswer> {
        let bot = strategy(&self.bot, self.objective)?;
        if let Some(view) = &self.view {
            let view = View::read_at_turn(view).map_err(|cause| {
                let fault = tr!("it cannot be read: {cause}", "无法读取：{cause}");
                Code::BadInput.because(fault).at("view")
            })?;
            return Ok(BotAnswer::Action { action: choose(&view, bot, &self.effort, context)? });
        }
        let (view, notation) = self.view(context)?;
        let action = choose(&view, bot, &self.effort, context)?;
        let cards = action.play().map(|play| play.cards()).unwrap_or_default();
        let as_cards = as_cards(action, notation);
        Ok(match (view.phase(), &self.hand) {
            (Phase::Bidding, _) => BotAnswer::Bid { bid: bid_of(action) },
            (_, Cards::Text(_)) => BotAnswer::Play {
                play: Cards::Text(cards_or_pass(action.play(), notation)),
                as_cards,
            },
            _ => BotAnswer::Play {
                play: Cards::Numbers(cards.cards().map(|rank| rank.douzero()).collect()),
                as_cards,
            },
        })
    }
}

impl BotMove {
    fn view(&self, context: &Context) -> Result<(View, Notation)> {
        let (hand, wild) = (self.hand.text("hand")?, read_wild(self.wild.as_deref())?);
        // Once the play has begun, a client may well go on sending the bids.
        if let Some(bids) = self.bids.as_ref().filter(|_| self.history.is_empty()) {
            let (hands, notation) =
                self.conventions.read(&[Typed::field("hand", &hand)], context)?;
            if hands[0].len() != Hand::MAX_IN_PLAY {
                let view = View::from_wild_bids(
                    self.conventions.options()?.rules().with_wild(wild),
                    hands[0],
                    bids,
                );
                let refuse = |error: doudizhu_ai::HistoryError| {
                    Code::BadInput.because(Text::each(|lang| error.text(lang, notation)))
                };
                return Ok((view.map_err(refuse)?, notation));
            }
        }
        let bottom = self.bottom.as_ref().map(|cards| cards.text("bottom")).transpose()?;
        let history =
            self.history.iter().map(|cards| cards.text("history")).collect::<Result<_>>()?;
        let account = Account {
            seat: self.seat.as_ref(),
            hand: &hand,
            bottom: bottom.as_deref(),
            history,
            wild,
        };
        account.view(&self.conventions, context)
    }
}

/// The bot called `name`. It plays for points if its name or `objective` says so.
pub fn strategy(name: &str, objective: Objective) -> Result<Strategy> {
    let named = parse::<Strategy>(name, "bot")?;
    Ok(if objective == Objective::Win { named } else { Strategy::new(named.bot(), objective) })
}

/// The action of `bot`.
pub(super) fn choose(
    view: &View,
    bot: Strategy,
    effort: &Effort,
    context: &Context,
) -> Result<Action> {
    let meter = context.budget(None).start();
    let budget = effort.budget(Cancel::when(move || meter.is_exhausted()));
    // The random numbers depend on the position, and not on earlier requests.
    let seed = context.seed().derive(view.hand().to_bits()).derive(view.history().count() as u64);
    Ok(bot.agent(budget).choose(view, &view.legal_actions(), &mut seed.generator()))
}

pub(super) fn bid_of(action: Action) -> u8 {
    if let Action::Bid(bid) = action { bid } else { 0 }
}

/// The legal action that bids `bid`, where 0 is a pass.
pub(super) fn legal_bid(bid: u64, legal: &[Action]) -> Option<Action> {
    legal.iter().copied().find(|&action| u64::from(bid_of(action)) == bid)
}

impl Answer for BotAnswer {
    fn styled(&self, lang: Lang) -> String {
        match self {
            BotAnswer::Play { play: Cards::Text(play), as_cards: Some(meant) } if meant != play => {
                format!("{play}={meant}")
            }
            BotAnswer::Play { play: Cards::Text(play), .. } => {
                play.replace("pass", lang.pick("pass", "不出"))
            }
            BotAnswer::Play { play, .. } => to_json(play).to_string(),
            BotAnswer::Bid { bid } => bid.to_string(),
            BotAnswer::Action { action } => action.text(lang, Notation::Standard),
        }
    }
}

/// Asks an outside bot in a variant as the other games do, and also gives the `hand`.
#[derive(Default)]
pub(super) struct VariantProtocol(Standard);

impl Protocol<DouDizhu> for VariantProtocol {
    fn begin(&mut self, seat: usize) {
        Protocol::<DouDizhu>::begin(&mut self.0, seat);
    }

    fn observe(&mut self, event: &Event) {
        Protocol::<DouDizhu>::observe(&mut self.0, event);
    }

    fn request(&mut self, view: &View, legal: &[Action], asker: &Asker) -> Value {
        let mut request = Protocol::<DouDizhu>::request(&mut self.0, view, legal, asker);
        request["hand"] = to_json(view.hand());
        request
    }

    fn action(&mut self, answer: &Value, view: &View, legal: &[Action]) -> Option<Action> {
        Protocol::<DouDizhu>::action(&mut self.0, answer, view, legal)
    }
}

/// Asks an outside bot as `ddz bot` is asked, with the match's rules and notation.
pub(super) struct LineProtocol {
    notation: Notation,
    /// The fields of the [`Conventions`] that are not at their defaults.
    conventions: Map<String, Value>,
}

impl LineProtocol {
    pub(super) fn new(conventions: &Conventions) -> LineProtocol {
        let (defaults, mut fields) = (
            to_json(Conventions::default()),
            to_json(conventions).as_object().cloned().unwrap_or_default(),
        );
        fields.retain(|name, value| *value != defaults[name]);
        LineProtocol { notation: conventions.notation.unwrap_or_default(), conventions: fields }
    }
}

/// Under the default rules, a request to play has only fields that every version of `ddz bot` reads.
#[derive(Serialize)]
#[serde(untagged)]
enum Question {
    Bid { hand: String, bids: Vec<u8> },
    Play { seat: usize, hand: String, bottom: String, history: Vec<String> },
}

impl Protocol<DouDizhu> for LineProtocol {
    fn request(&mut self, view: &View, legal: &[Action], asker: &Asker) -> Value {
        let text = |cards: Hand| cards.display(self.notation).to_string();
        let cards = |action: Action| cards_or_pass(action.play(), self.notation);
        let mut request = to_json(match view.landlord() {
            None => Question::Bid {
                hand: text(view.hand()),
                bids: view.bids().map(|(_, bid)| bid_of(bid)).collect(),
            },
            Some(landlord) => Question::Play {
                seat: (view.seat() + SEATS - landlord) % SEATS,
                hand: text(view.hand()),
                bottom: text(view.bottom().unwrap_or_default()),
                history: view.history().map(|(_, action)| cards(action)).collect(),
            },
        });
        for (name, value) in &self.conventions {
            request[name] = value.clone();
        }
        if asker.bot.wants_legal() {
            let mut seen = std::collections::HashSet::new();
            request["legal"] = match view.phase() {
                Phase::Bidding => legal.iter().map(|&action| bid_of(action)).collect(),
                _ => legal
                    .iter()
                    .map(|&action| cards(action))
                    .filter(|it| seen.insert(it.clone()))
                    .collect(),
            };
        }
        request
    }

    fn action(&mut self, answer: &Value, view: &View, legal: &[Action]) -> Option<Action> {
        if view.phase() == Phase::Bidding {
            return legal_bid(answer["bid"].as_u64()?, legal);
        }
        let cards = Cards::deserialize(&answer["play"]).ok()?;
        let text = cards.text("play").ok()?;
        view.action_for(if is_pass(&text) {
            Hand::EMPTY
        } else {
            self.notation.parse(&text).ok()?
        })
        .ok()
    }
}
