//! Dou Dizhu as a session.

mod suits;

use arena::{Agent, Game, Record};
use base::{Budget, Localize, Text, tr};
use deck::{Card, Seed};
use doudizhu_ai::{Action, Bot, DouDizhu, Event, Hint, Options, SEATS, View, hint};
use doudizhu_split::{Hand, Notation, Play, Rank, RuleSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use self::suits::{Suits, cards_of};
use crate::session::setup::Entry;
use crate::session::table::to_json;
use crate::session::turns::Face;
use crate::{Code, Playable, Result, Skill, TypedSession};

pub(crate) const GAME: Entry = Entry::of::<DouDizhuFace>();

/// What a hint spends if its budget has no limit.
const HINT_NODES: u64 = 6_000;
/// The part of a game's seed that deals the suits.
const SUITS_STREAM: u64 = u64::MAX;

impl Playable for DouDizhu {
    type Bot = Bot;
    type Agent = Box<dyn Agent<DouDizhu>>;
    type Hint = Hint;

    fn bot_named(name: &str) -> Result<Bot> {
        name.parse().map_err(|error| Code::BadInput.because(error))
    }

    fn bot_for(skill: Skill) -> Bot {
        skill.pick(Bot::Greedy, Bot::Heuristic, Bot::Search)
    }

    fn searches(bot: Bot) -> bool {
        bot == Bot::Search
    }

    fn agent(bot: Bot, budget: &Budget) -> Self::Agent {
        bot.agent(budget.clone())
    }

    fn hint(
        session: &TypedSession<Self>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<Hint> {
        hint(&session.game().view(seat), budget, seed).map_err(|error| Code::Failed.because(error))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct DouDizhuOptions {
    #[schemars(with = "String")]
    rules: RuleSet,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "DouDizhuMove")]
#[serde(rename_all = "lowercase")]
enum Move {
    Pass,
    Bid(u8),
    Play(Vec<Card>),
}

#[derive(Clone)]
struct DouDizhuFace {
    suits: Suits,
    /// What lies before each seat.
    table: [Value; SEATS],
}

fn play_json(play: Play, held: &[Card]) -> Value {
    json!({"kind": play.kind(), "ranks": play.cards(), "cards": cards_of(play, held)})
}

impl DouDizhuFace {
    /// Keeps the suits and the table up to date. A play among the `events` is of the `chosen` cards.
    fn track(&mut self, game: &DouDizhu, chosen: &[Card], events: &[Event]) {
        for event in events {
            self.suits.follow(event, chosen);
            match *event {
                Event::Played { seat, play, .. } => {
                    let is_lead = !self.table.iter().any(Value::is_object);
                    if is_lead {
                        self.table = Default::default();
                    }
                    self.table[seat] = play_json(play, chosen);
                }
                Event::Passed { seat, .. } => self.table[seat] = json!("pass"),
                _ => {}
            }
        }
        if let Some(seat) = game.turn() {
            self.table[seat] = Value::Null;
        }
    }
}

impl Face for DouDizhuFace {
    type Game = DouDizhu;
    type Options = DouDizhuOptions;
    type View = Value;
    type Legal = Value;
    type Event = Value;
    type Move = Move;

    fn read_options(options: &DouDizhuOptions) -> Result<Options> {
        Ok(Options::default().with_rule_set(options.rules))
    }

    fn write_options(options: &Options) -> DouDizhuOptions {
        DouDizhuOptions {
            rules: RuleSet::deserialize(&to_json(options)["rules"]).unwrap_or_default(),
        }
    }

    fn new(record: &Record<DouDizhu>) -> DouDizhuFace {
        let suits = Suits::new(record.seed().derive(SUITS_STREAM));
        let mut face = DouDizhuFace { suits, table: Default::default() };
        face.track(record.game(), &[], record.events());
        face
    }

    fn follow(&mut self, game: &DouDizhu, choice: &Move, events: &[Event]) {
        self.track(game, if let Move::Play(cards) = choice { cards } else { &[] }, events);
    }

    fn view(&self, view: &View, _: Option<&DouDizhu>) -> Value {
        let mut bids = [None; SEATS];
        for (seat, action) in view.bids() {
            bids[seat] = Some(if let Action::Bid(bid) = action { bid } else { 0 });
        }
        let count =
            |rank| (Notation::Standard.symbol(rank).to_string(), json!(view.unseen().count(rank)));
        let hands: [&[Card]; SEATS] = std::array::from_fn(|seat| self.suits.hand(seat));
        json!({
            "phase": view.phase(),
            "hand": hands[view.seat()],
            "cards_left": view.cards_left(),
            "bids": bids,
            "landlord": view.landlord(),
            "bottom": view.bottom().map(|_| self.suits.bottom()),
            "table": self.table,
            "to_beat": view.to_beat().map(|(by, _)| json!({"seat": by, "play": self.table[by]})),
            "unseen": Map::from_iter(Rank::ALL.map(count)),
            "bombs": view.bombs(),
            "stake": view.stake(),
            "score": view.score(),
            "hands": view.final_hands().map(|_| hands),
        })
    }

    fn legal(&self, view: &View, actions: &[Action]) -> Value {
        let bid = |action: &Action| if let Action::Bid(bid) = action { Some(*bid) } else { None };
        let hand = self.suits.hand(view.seat());
        let plays = actions.iter().filter_map(|action| Some(play_json(action.play()?, hand)));
        json!({
            "pass": actions.contains(&Action::Pass),
            "bids": Vec::from_iter(actions.iter().filter_map(bid)),
            "plays": Vec::from_iter(plays),
        })
    }

    fn event(&self, number: usize, event: &Event) -> Option<Value> {
        let (mut json, cards) = (json!(event), self.suits.shown(number));
        match *event {
            Event::Dealt { .. } => json = json!({"event": "dealt", "cards": cards}),
            Event::Landlord { .. } => json["bottom"] = json!(cards),
            Event::Played { play, .. } => json["play"] = play_json(play, cards),
            Event::Bid { .. } | Event::Passed { .. } | Event::Redeal => {}
            _ => return None,
        }
        Some(json)
    }

    fn read_move(&self, view: &View, choice: &Move) -> Result<Action> {
        let cards = match choice {
            Move::Pass => return Ok(Action::Pass),
            Move::Bid(bid) => return Ok(Action::Bid(*bid)),
            Move::Play(cards) => cards,
        };
        if cards.is_empty() {
            return Err(
                Code::Illegal.because(tr!("choose some cards, or pass", "请选牌，或选择不出"))
            );
        }
        let mut held = self.suits.hand(view.seat()).to_vec();
        for card in cards {
            let position = held.iter().position(|held| held == card).ok_or_else(|| {
                let chinese = card.chinese();
                Code::Illegal
                    .because(tr!("the hand has no {card} to play", "手里没有可出的{chinese}"))
            })?;
            held.remove(position);
        }
        let ranks =
            Hand::from_cards(cards.clone()).map_err(|error| Code::Illegal.because(error))?;
        view.action_for(ranks).map_err(|error| Code::Illegal.because(error))
    }

    fn write_move(&self, view: &View, action: &Action) -> Move {
        match *action {
            Action::Bid(bid) => Move::Bid(bid),
            Action::Play(play) => Move::Play(cards_of(play, self.suits.hand(view.seat()))),
            _ => Move::Pass,
        }
    }

    fn hint(
        session: &TypedSession<DouDizhu>,
        seat: usize,
        budget: &Budget,
        seed: Seed,
    ) -> Result<(Action, Option<Text>)> {
        let is_limited = budget.time().is_some() || budget.nodes().is_some();
        let budget =
            if is_limited { budget.clone() } else { budget.clone().with_nodes(HINT_NODES) };
        let Some(&best) = session.hint(seat, &budget, seed)?.choices().first() else {
            return Ok((session.bot_move(seat, Bot::Search, &budget)?, None));
        };
        let (percent, deals) = ((100.0 * best.win_rate).round(), best.samples);
        let text = tr!(
            "this won {percent}% of {deals} sampled deals",
            "这一手在 {deals} 次模拟中胜率 {percent}%",
        );
        Ok((best.action, Some(text)))
    }
}
