//! Dou Dizhu in the protocol.

use std::time::Duration;

use arena::{Agent, Game};
use deck::{Budget, Card, Localize, Seed};
use doudizhu_ai::{Action, Bot, DouDizhu, Event, Options, SEATS, View, hint};
use doudizhu_split::{Hand, Notation, Play, Rank, RuleSet};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Skill;
use super::suits::{Suits, cards_of};
use super::turns::Face;
use crate::limits::THINKING_TIME;
use crate::refusal::{Code, Refusal, Text};

const BOT_NODES: u64 = 3_000;
const HINT_NODES: u64 = 6_000;
/// The part of a game's seed that deals the suits.
const SUITS_STREAM: u64 = u64::MAX;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct DouDizhuOptions {
    rules: RuleSet,
}

impl DouDizhuOptions {
    pub(super) fn of_game(&self) -> Options {
        Options::default().with_rule_set(self.rules)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Move {
    Pass,
    Bid(u8),
    Play(Vec<Card>),
}

#[derive(Clone)]
pub(super) struct DouDizhuFace {
    suits: Suits,
    /// What lies before each seat.
    table: [Value; SEATS],
}

impl DouDizhuFace {
    pub(super) fn new(seed: Seed) -> DouDizhuFace {
        DouDizhuFace { suits: Suits::new(seed.derive(SUITS_STREAM)), table: Default::default() }
    }
}

fn play_json(play: Play, held: &[Card]) -> Value {
    json!({"kind": play.kind(), "ranks": play.cards(), "cards": cards_of(play, held)})
}

fn budget(nodes: u64) -> Budget {
    Budget::new().with_nodes(nodes).with_time(THINKING_TIME)
}

impl Face for DouDizhuFace {
    type Game = DouDizhu;
    type Bot = Box<dyn Agent<DouDizhu>>;

    const SEARCHES: bool = true;

    fn bot(skill: Skill) -> Self::Bot {
        skill.pick(Bot::Greedy, Bot::Heuristic, Bot::Search).agent(budget(BOT_NODES))
    }

    fn pause(_: &View) -> Duration {
        Duration::from_millis(1_100)
    }

    fn follow(&mut self, game: &DouDizhu, choice: Option<&Value>, events: &[Event]) {
        let chosen = match choice.map(Move::deserialize) {
            Some(Ok(Move::Play(cards))) => cards,
            _ => Vec::new(),
        };
        for event in events {
            self.suits.follow(event, &chosen);
            match *event {
                Event::Played { seat, play, .. } => {
                    let is_lead = !self.table.iter().any(Value::is_object);
                    if is_lead {
                        self.table = Default::default();
                    }
                    self.table[seat] = play_json(play, &chosen);
                }
                Event::Passed { seat, .. } => self.table[seat] = json!("pass"),
                _ => {}
            }
        }
        if let Some(seat) = game.turn() {
            self.table[seat] = Value::Null;
        }
    }

    fn view(&self, view: &View) -> Value {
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

    fn read_move(&self, view: &View, choice: &Value) -> Result<Action, Refusal> {
        let cards = match Code::BadRequest.read(choice)? {
            Move::Pass => return Ok(Action::Pass),
            Move::Bid(bid) => return Ok(Action::Bid(bid)),
            Move::Play(cards) => cards,
        };
        if cards.is_empty() {
            return Err(refusal!(Illegal, "choose some cards, or pass", "请选牌，或选择不出"));
        }
        let mut held = self.suits.hand(view.seat()).to_vec();
        for card in &cards {
            let position = held.iter().position(|held| held == card).ok_or_else(|| {
                let chinese = card.chinese();
                refusal!(Illegal, "the hand has no {card} to play", "手里没有可出的{chinese}")
            })?;
            held.remove(position);
        }
        let ranks = Hand::from_cards(cards).map_err(|error| Code::Illegal.because(error))?;
        view.action_for(ranks).map_err(|error| Code::Illegal.because(error))
    }

    fn write_move(&self, view: &View, action: &Action) -> Value {
        json!(match *action {
            Action::Bid(bid) => Move::Bid(bid),
            Action::Play(play) => Move::Play(cards_of(play, self.suits.hand(view.seat()))),
            _ => Move::Pass,
        })
    }

    fn advise(view: &View, seed: Seed) -> Option<(Action, Text)> {
        let best = *hint(view, &budget(HINT_NODES), seed).ok()?.choices().first()?;
        let (percent, deals) = ((100.0 * best.win_rate).round(), best.samples);
        let text = text!(
            "this won {percent}% of {deals} sampled deals",
            "这一手在 {deals} 次模拟中胜率 {percent}%",
        );
        Some((best.action, text))
    }
}
