//! `paiju sgs advise`.

mod duel;
mod search;
mod textbook;

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args, ValueEnum, value_parser};
use deck::{Budget, Lang};
use sanguosha::{Action, Card, Deck, Position, PositionError, Seat, View};
use serde_json::{Value, json};

use self::duel::Duel;
pub(crate) use self::textbook::example;
use super::{DeckChoice, input};
use crate::commands::effort::MAX_SAMPLES;
use crate::exit::Exit;
use crate::files;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::style;

#[derive(Debug, Args)]
#[command(group(ArgGroup::new("table").args(["position", "hand"]).required(true)))]
pub(super) struct Advise {
    /// A position as JSON, or - for standard input
    #[arg(conflicts_with = "Duel")]
    position: Option<PathBuf>,
    /// How to judge the plays
    #[arg(long, ignore_case = true, default_value = "search")]
    model: Model,
    /// Show at most this many actions. JSON always has them all
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count_up_to(1_000))]
    top: usize,
    /// The most games to play out [default: 7000 in a duel and 5000 among eight, unless --time is given]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SAMPLES))]
    samples: Option<u64>,
    #[command(flatten)]
    duel: Duel,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Model {
    /// Play each action out in many games that fit what you know
    Search,
    /// The tutorials' fixed card values
    Textbook,
}

/// What the advised player knows, with the hand in the order written.
struct Situation {
    view: View,
    hand: Vec<Card>,
}

impl Advise {
    pub(super) fn execute(self, deck: Option<DeckChoice>, run: &mut Run) -> Result<Exit> {
        let situation = self.situation(deck, run)?;
        let (text, json) = match self.model {
            Model::Textbook => textbook::answer(&situation, run.lang),
            Model::Search => {
                let budget = self.samples.into_iter().fold(run.budget(None), Budget::with_nodes);
                search::answer(&situation, &budget, self.top, run)?
            }
        };
        if run.json { run.say_json(&json) } else { run.say(text) }?;
        Ok(Exit::Answered)
    }

    fn situation(&self, deck: Option<DeckChoice>, run: &Run) -> Result<Situation> {
        let lang = run.lang;
        let mut position = match &self.position {
            Some(path) => input::read_position(path, run)?,
            None => self.duel.position(),
        };
        position.deck = deck.map(Deck::from).or(position.deck);
        let situation = Situation::new(&position).map_err(|error| {
            Exit::BadInput.because(match &self.position {
                Some(path) => files::complaint(path, &error, lang),
                None => duel::complaint(&error, lang),
            })
        })?;
        situation.gap(&position, lang).map_or(Ok(situation), |gap| Err(Exit::BadInput.because(gap)))
    }
}

impl Situation {
    fn new(position: &Position) -> Result<Situation, PositionError> {
        let view = position.view()?;
        Ok(Situation { hand: position.hand(view.seat().index())?, view })
    }

    /// What the player would know, but `position` leaves to chance. Advice on it would mislead.
    fn gap(&self, position: &Position, lang: Lang) -> Option<String> {
        let (view, seat) = (&self.view, self.view.seat().index());
        if view.hand() != self.hand.iter().copied().collect() {
            return Some(tr!(
                lang,
                "players[{seat}].hand: list your whole hand, in a position after any draw",
                "players[{seat}].hand: 请列出你的全部手牌，且局面须在摸牌之后"
            ));
        }
        let is_open =
            |other: Seat| other != view.lord() && position.players[other.index()].role.is_none();
        let open = view.seats().filter(is_open);
        (open.len() > 1 && open.contains(view.seat())).then(|| {
            tr!(
                lang,
                "players[{seat}].role: give your own role, such as \"rebel\"",
                "players[{seat}].role: 请写明你的身份，如“反贼”"
            )
        })
    }

    /// The position in a line, so that a misreading shows.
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
        let (own, enemy, role) = (state(seat), view.next_after(seat), view.role().name(lang));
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
        style::paint(style::HEADING, line)
    }

    fn plan_text(&self, plan: &[Action], lang: Lang) -> String {
        let steps: Vec<String> = plan.iter().map(|step| step.text(&self.view, lang)).collect();
        match steps.join(lang.pick(", then ", "，然后")) {
            steps if steps.is_empty() => tr!(lang, "Plan: play nothing", "计划：不出牌"),
            steps => tr!(lang, "Plan: {steps}", "计划：{steps}"),
        }
    }

    /// The fields that both models give.
    fn json(&self, model: &str, value: impl Fn(Card) -> f64, plan: &[Action]) -> Value {
        let entry = |&card: &Card| json!({"card": card.kind(), "value": rounded(value(card))});
        let name = |step: &Action| match *step {
            Action::Invoke { ability, .. } => Some(ability.name(Lang::Zh)),
            _ => step.card().map(|card| card.kind().name(Lang::Zh)),
        };
        json!({
            "model": model,
            "values": self.hand.iter().map(entry).collect::<Vec<_>>(),
            "plan": plan.iter().filter_map(name).collect::<Vec<_>>(),
            "steps": plan,
        })
    }
}

/// Without the last digits of floating point, so that 3.58 prints as 3.58.
fn rounded(value: f64) -> f64 {
    (value * 1e10).round() / 1e10
}
