//! Old Maid in the protocol.

use std::time::Duration;

use arena::Game;
use deck::Card;
use oldmaid::{Action, Bot, BotAgent, Event, OldMaid, Phase, View};
use serde_json::{Value, json};

use super::Skill;
use super::turns::Face;
use crate::refusal::{Code, Refusal};

#[derive(Clone)]
pub(super) struct OldMaidFace;

impl Face for OldMaidFace {
    type Game = OldMaid;
    type Bot = BotAgent;

    const SEARCHES: bool = false;

    fn bot(skill: Skill) -> BotAgent {
        skill.pick(Bot::Easy, Bot::Normal, Bot::Hard).agent()
    }

    fn pause(view: &View) -> Duration {
        Duration::from_millis(if view.phase() == Phase::Draw { 1_100 } else { 700 })
    }

    fn view(&self, view: &View) -> Value {
        let (hand, variant) = (view.hand(), view.options().variant);
        let ghosts: Vec<usize> = (0..hand.len()).filter(|&at| variant.is_ghost(hand[at])).collect();
        json!({
            "phase": view.phase(),
            "holder": view.holder(),
            "drawer": view.drawer(),
            "hand": hand,
            "drawn": view.drawn(),
            "ghosts": ghosts,
            "counts": view.counts(),
            "discards": Vec::from_iter(view.discards()),
            "out": view.out(),
            "hands": null,
        })
    }

    fn show_end(&self, game: &OldMaid, view: &mut Value) {
        view["hands"] = (0..game.seats()).map(|seat| json!(game.view(seat).hand())).collect();
    }

    fn legal(&self, view: &View, actions: &[Action]) -> Value {
        let (positions, rearrangements) = match view.phase() {
            Phase::Arrange => {
                (view.hand().len(), OldMaid::MAX_REARRANGEMENTS - view.rearrangements())
            }
            _ => (actions.len(), 0),
        };
        json!({"phase": view.phase(), "positions": positions, "rearrangements": rearrangements})
    }

    fn event(&self, _: usize, event: &Event) -> Option<Value> {
        let mut json = json!(event);
        if let Some(name) = json.as_object_mut()?.remove("type") {
            json["event"] = name;
        }
        Some(json)
    }

    fn read_move(&self, _: &View, choice: &Value) -> Result<Action, Refusal> {
        Code::BadRequest.read(choice)
    }

    fn write_move(&self, _: &View, action: &Action) -> Value {
        json!(action)
    }

    fn beliefs(bot: &BotAgent, game: &OldMaid, action: &Action) -> Option<Value> {
        let &Action::Draw(position) = action else { return None };
        let (beliefs, seat) = (bot.beliefs()?, game.turn()?);
        let holder = game.view(game.view(seat).holder());
        let is_ghost = |card: Card| {
            holder.options().variant.is_ghost(card)
                || game.removed().is_some_and(|removed| removed.rank() == card.rank())
        };
        let rounded = |chance: f64| (chance * 1e3).round() / 1e3;
        let cards = holder.hand().iter().zip(beliefs.hand(holder.seat())).map(|(&card, chance)| {
            json!({
                "card": card,
                "is_ghost": is_ghost(card),
                "ghost": rounded(chance.ghost),
                "pairs": rounded(chance.pairs),
            })
        });
        Some(json!({
            "number": holder.draws() + 1,
            "seat": seat,
            "bot": bot.bot(),
            "from": holder.seat(),
            "position": position,
            "cards": Vec::from_iter(cards),
        }))
    }
}
