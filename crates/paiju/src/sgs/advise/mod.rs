//! `sgs.advise`.

mod duel;
mod record;
mod roles;
mod search;
mod textbook;

use base::{Lang, Localize, Text, tr};
use deck::Seed;
use sanguosha::{Action, Card, CardKind, Deck, Position, PositionError, Seat, View};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use self::duel::Duel;
pub use self::roles::{RoleBelief, role_table};
pub use self::search::RankedAction;
pub(crate) use self::textbook::example;
use super::{position_fault, read_position};
use crate::text::style;
use crate::{Answer, Call, Code, Context, Result};

/// Rank your plays by their chance of winning, and plan the turn.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Advise {
    /// A position as JSON, or a game's record. Without one, give your hand and what else you know of a duel.
    #[schemars(extend("file" = 16, "conflicts" = [
        "hand", "hp", "max_hp", "general", "equipment", "enemy_hp", "enemy_max_hp", "enemy_cards",
        "enemy_hand", "enemy_general", "enemy_equipment", "distance", "seen"
    ]))]
    pub position: Option<String>,
    /// With a record, the seat to advise. The default is the record's one person, or else whoever
    /// decides last.
    #[schemars(extend("needs" = ["position"]))]
    pub seat: Option<usize>,
    /// With a record, advises on this move, counted from 1. The default is the seat's last decision.
    #[serde(rename = "move")]
    #[schemars(extend("needs" = ["position"]))]
    pub move_number: Option<usize>,
    /// The roles that you suspect, by general or seat: 关羽=反贼,3=loyalist.
    #[schemars(extend("needs" = ["position"]))]
    pub suspect: Vec<String>,
    /// How to judge the plays: by playing games out, or by the tutorials' fixed card values.
    pub model: Model,
    /// Shows at most this many actions. JSON always has them all.
    #[default = 10]
    #[schemars(range(min = 1, max = 1_000))]
    pub top: usize,
    /// The most games to play out. The default is 7000 in a duel and 5000 among eight, unless a
    /// time is given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub samples: Option<u64>,
    /// The 108 standard cards, or all 160, which is the default.
    pub deck: Option<Deck>,
    /// A duel, in place of a position.
    #[serde(flatten)]
    pub duel: Duel,
}

/// A way to judge plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Model {
    /// Plays each action out in many games that fit what you know.
    #[default]
    Search,
    /// The tutorials' fixed card values.
    Textbook,
}

/// What to play.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AdviseAnswer {
    /// The model that was used.
    pub model: Model,
    /// Each card of the hand, in the order written.
    pub values: Vec<CardValue>,
    /// The Chinese names of the cards and skills to play in this phase, in order.
    pub plan: Vec<&'static str>,
    /// The same plan, as actions.
    pub steps: Vec<Action>,
    /// From a search, every action, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actions: Option<Vec<RankedAction>>,
    /// The seed of a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// From the textbook, what 武圣 is worth with this hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wusheng: Option<f64>,
    /// What is believed of each player's role, by seat.
    pub roles: Vec<RoleBelief>,
    /// From a record, the number of the move that the advice is for.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub move_number: Option<usize>,
    #[serde(skip)]
    text: Text,
}

/// What a hand card is worth.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CardValue {
    /// The card's name.
    pub card: CardKind,
    /// The textbook's value, or from a search the win rate of the card's best play.
    pub value: f64,
    /// From a search, whether the card can be played now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playable: Option<bool>,
}

impl Call for Advise {
    const NAME: &str = "sgs.advise";
    type Answer = AdviseAnswer;

    fn answer(self, context: &Context) -> Result<AdviseAnswer> {
        let mut situation = self.situation(context)?;
        roles::suspect(&mut situation.view, &self.suspect)?;
        let answer = match self.model {
            Model::Textbook => textbook::answer(&situation),
            Model::Search => search::answer(&situation, &self, context)?,
        };
        let (roles, move_number) = (roles::beliefs(&situation.view), situation.move_number);
        Ok(AdviseAnswer { roles, move_number, ..answer })
    }
}

impl AdviseAnswer {
    /// The fields that both models give.
    fn new(model: Model, plan: &[Action], values: Vec<CardValue>, text: Text) -> AdviseAnswer {
        let name = |step: &Action| match *step {
            Action::Invoke { ability, .. } => Some(ability.name(Lang::Zh)),
            _ => step.card().map(|card| card.kind().name(Lang::Zh)),
        };
        let (steps, plan) = (plan.to_vec(), plan.iter().filter_map(name).collect());
        AdviseAnswer {
            model,
            values,
            plan,
            steps,
            actions: None,
            seed: None,
            wusheng: None,
            roles: Vec::new(),
            move_number: None,
            text,
        }
    }
}

impl Answer for AdviseAnswer {
    fn styled(&self, lang: Lang) -> String {
        self.text.localized(lang)
    }
}

impl Advise {
    fn situation(&self, context: &Context) -> Result<Situation> {
        let mut position = match &self.position {
            Some(text) if record::is_record(text) => {
                let (view, number) = record::decision(text, self, context)?;
                let hand = view.hand().iter().collect();
                return Ok(Situation { view, hand, move_number: Some(number) });
            }
            Some(_) if self.seat.or(self.move_number).is_some() => {
                let text = tr!(
                    "it is for a record; a position has a \"viewer\" and a \"turn\"",
                    "此项只用于牌谱；局面请用 \"viewer\" 和 \"turn\""
                );
                let field = if self.seat.is_some() { "seat" } else { "move" };
                return Err(Code::BadRequest.because(text).at(field));
            }
            Some(text) => read_position(text)?,
            None if !self.duel.hand.is_empty() => self.duel.position(),
            None => {
                let text =
                    tr!("it is required, unless a position is given", "必须给出，除非给出局面");
                return Err(Code::BadRequest.because(text).at("hand"));
            }
        };
        position.deck = self.deck.or(position.deck);
        let situation = Situation::new(&position).map_err(|error| match self.position {
            Some(_) => position_fault(error),
            None => duel::fault(&error, context),
        })?;
        match situation.omission(&position) {
            Some(text) => Err(Code::BadInput.because(text).at("position")),
            None => Ok(situation),
        }
    }
}

/// What the advised player knows, with the hand in the order written.
struct Situation {
    view: View,
    hand: Vec<Card>,
    /// In a record, the number of the move to be made.
    move_number: Option<usize>,
}

impl Situation {
    fn new(position: &Position) -> Result<Situation, PositionError> {
        let view = position.view()?;
        Ok(Situation { hand: position.hand(view.seat().index())?, view, move_number: None })
    }

    /// A complaint if `position` leaves out the player's own cards or role. They would be dealt at
    /// random, and the advice would be for a hand that the player does not have.
    fn omission(&self, position: &Position) -> Option<Text> {
        let (view, seat) = (&self.view, self.view.seat().index());
        if view.hand() != self.hand.iter().copied().collect() {
            return Some(tr!(
                "players[{seat}].hand: list your whole hand, in a position after any draw",
                "players[{seat}].hand: 请列出你的全部手牌，且局面须在摸牌之后"
            ));
        }
        let is_open = |other: Seat| {
            view.player(other).shown_role().is_none()
                && position.players[other.index()].role.is_none()
        };
        let open = view.seats().filter(is_open);
        (open.len() > 1 && open.contains(view.seat())).then(|| {
            tr!(
                "players[{seat}].role: give your own role, such as \"rebel\"",
                "players[{seat}].role: 请写明你的身份，如“反贼”"
            )
        })
    }

    /// The position in one line, so that the user can check how it was read, and the roles in doubt.
    fn heading(&self, lang: Lang) -> String {
        let (view, seat) = (&self.view, self.view.seat());
        let state = |seat| {
            let player = view.player(seat);
            let (name, hp, max_hp) = (view.name(seat, lang), player.hp(), player.max_hp());
            let cards = player.hand_size();
            tr!(
                lang,
                "{name}, HP {hp}/{max_hp}, hand of {cards}",
                "{name}，体力 {hp}/{max_hp}，手牌 {cards}"
            )
        };
        let (own, enemy, role) =
            (state(seat), view.next_after(seat), view.mode().role_name(view.role(), lang));
        let (other, distance, living) =
            (state(enemy), view.distance(seat, enemy), view.living().len());
        let line = match living {
            2 => tr!(
                lang,
                "You: {own}. Enemy: {other}, at distance {distance}.",
                "你：{own}。对手：{other}，距离 {distance}。"
            ),
            _ => tr!(
                lang,
                "You: {own}, {role} among {living}.",
                "你：{own}，{role}，场上 {living} 人。"
            ),
        };
        let line = match self.move_number {
            Some(number) => tr!(lang, "Move {number}. {line}", "第 {number} 步。{line}"),
            None => line,
        };
        let roles = role_table(view, lang).map(|table| format!("\n{table}\n"));
        style::paint(style::HEADING, line) + &roles.unwrap_or_default()
    }

    fn plan_text(&self, plan: &[Action], lang: Lang) -> String {
        let steps: Vec<String> = plan.iter().map(|step| step.text(&self.view, lang)).collect();
        match steps.join(lang.pick(", then ", "，然后")) {
            steps if steps.is_empty() => tr!(lang, "Plan: play nothing", "计划：不出牌"),
            steps => tr!(lang, "Plan: {steps}", "计划：{steps}"),
        }
    }
}

/// Without the last digits of floating point, so that 3.58 prints as 3.58.
fn rounded(value: f64) -> f64 {
    (value * 1e10).round() / 1e10
}
