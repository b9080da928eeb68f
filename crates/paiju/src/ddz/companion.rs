//! `ddz.companion`.

use base::{Budget, Lang, Text, tr};
use deck::Seed;
use doudizhu_ai::{Action, SEATS, View};
use doudizhu_split::Notation;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::voice::{as_read, cards_or_pass, role_names};
use super::{Elsewhere, RatedPlay, Turns, screen};
use crate::text::{layout, style};
use crate::{Answer, Call, Code, Context, Result};

/// Follow a game that is played elsewhere: count its cards, and advise on each of your turns.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["hand"]))]
#[non_exhaustive]
pub struct Companion {
    /// The game so far.
    #[serde(flatten)]
    pub game: Elsewhere,
    /// Shows at most this many plays.
    #[default = 3]
    #[schemars(range(min = 1, max = 12))]
    pub top: usize,
    /// The most games to play out for a hint. The default is 20000, unless a time is given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub samples: Option<u64>,
}

/// How the game stands. The landlord is seat 0.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CompanionAnswer {
    /// Your seat.
    pub seat: usize,
    /// The cards that you hold now.
    pub hand: String,
    /// The seat to move, or null once the game is over.
    pub turn: Option<usize>,
    /// The seat that went out, or null.
    pub winner: Option<usize>,
    /// The cards to beat, or null for a lead.
    pub to_beat: Option<String>,
    /// The seat that played them.
    pub by: Option<usize>,
    /// How many cards each seat holds.
    pub cards_left: [usize; SEATS],
    /// The cards of the other two seats.
    pub unseen: String,
    /// On your turn, your options, best first.
    pub plays: Vec<RatedPlay>,
    /// The seed of the sampled deals.
    pub seed: Seed,
    #[serde(skip)]
    story: Text,
}

impl Call for Companion {
    const NAME: &str = "ddz.companion";
    type Answer = CompanionAnswer;

    fn answer(self, context: &Context) -> Result<CompanionAnswer> {
        let game = self.game.read(&[], context)?;
        let (seat, notation) = (game.seats().next().unwrap_or_default(), game.notation);
        let (views, seed) = (game.views(seat)?, context.seed());
        let view = &views[game.turns.len()];
        let budget = self.samples.into_iter().fold(context.budget(None), Budget::with_nodes);
        let hint = (view.turn() == Some(seat))
            .then(|| doudizhu_ai::hint(view, &budget, seed))
            .transpose()
            .map_err(|error| Code::BadInput.because(error))?;
        let story = Text::each(|lang| {
            let task = match &hint {
                Some(hint) => {
                    let task = screen::task(view, &role_names(lang), lang, notation);
                    task + "\n" + &screen::advice(hint, self.top, lang, notation)
                }
                None => waiting(view, lang, notation),
            };
            format!(
                "{}\n{}\n{task}",
                seats(view, lang, notation),
                screen::counter(view, lang, notation)
            )
        });
        let to_beat = view.to_beat().filter(|_| view.turn().is_some());
        Ok(CompanionAnswer {
            seat,
            hand: view.hand().display(notation).to_string(),
            turn: view.turn(),
            winner: winner(view),
            to_beat: to_beat.map(|(_, play)| cards_or_pass(Some(play), notation)),
            by: to_beat.map(|(by, _)| by),
            cards_left: view.cards_left(),
            unseen: view.unseen().display(notation).to_string(),
            plays: hint.map_or(Vec::new(), |hint| RatedPlay::list(&hint, self.top, notation)),
            seed,
            story,
        })
    }
}

fn winner(view: &View) -> Option<usize> {
    view.cards_left().iter().position(|&cards| cards == 0)
}

/// A row for each seat: its cards left, and its last move.
fn seats(view: &View, lang: Lang, notation: Notation) -> String {
    let row = |(seat, name): (usize, &str)| {
        let last = view.history().rfind(|&(mover, _)| mover == seat && view.turn() != Some(seat));
        let last = last.map(|(_, action): (_, Action)| action.text(lang, notation));
        let hand = (seat == view.seat()).then(|| {
            style::paint(style::HEADING, as_read(view.hand().display(notation), notation, lang))
        });
        let (left, last) = (view.cards_left()[seat].to_string(), last.unwrap_or_default());
        vec![name.to_owned(), left, hand.unwrap_or_default(), last]
    };
    layout::table("<><<", &Vec::from_iter(role_names(lang).into_iter().enumerate().map(row)))
}

/// Whose turn it is, or who has won.
fn waiting(view: &View, lang: Lang, notation: Notation) -> String {
    let Some(name) = view.turn().map(|seat| role_names(lang)[seat]) else {
        return match (winner(view) == Some(0)) == (view.seat() == 0) {
            true => style::paint(style::GOOD, lang.pick("Your side has won.", "你这一方赢了。")),
            false => style::paint(style::BAD, lang.pick("Your side has lost.", "你这一方输了。")),
        };
    };
    match view.to_beat().map(|(_, play)| play.display(notation)) {
        Some(cards) => tr!(lang, "Next: {name}, to beat {cards}.", "轮到{name}，要压 {cards}。"),
        None => tr!(lang, "Next: {name}, to lead.", "轮到{name}先出。"),
    }
}

impl Answer for CompanionAnswer {
    fn styled(&self, lang: Lang) -> String {
        lang.pick(&self.story.en, &self.story.zh).clone()
    }
}

/// What the terminal needs to go on move by move.
#[doc(hidden)]
impl Companion {
    /// The turns of the history, one text each.
    pub fn turns(&self) -> Result<Vec<String>> {
        let texts = self.game.history.as_ref().map_or(Ok(Vec::new()), Turns::texts)?;
        Ok(texts.into_iter().map(Into::into).collect())
    }

    /// This request with another history.
    pub fn after(&self, turns: &[String]) -> Companion {
        let mut request = self.clone();
        let turns = turns.iter().cloned().map(super::Cards::Text);
        request.game.history = Some(Turns::List(turns.collect()));
        request
    }
}

#[doc(hidden)]
impl CompanionAnswer {
    /// The name of the seat to move.
    pub fn mover(&self, lang: Lang) -> Option<&'static str> {
        let name =
            |seat| if seat == self.seat { lang.pick("you", "你") } else { role_names(lang)[seat] };
        self.turn.map(name)
    }
}
