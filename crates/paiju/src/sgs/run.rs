//! `sgs.run`.

use arena::Game;
use base::{Lang, tr};
use deck::Seed;
use sanguosha::{Action, Deck, Event, Sanguosha, Scenario, Seat, Snapshot};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::log_line;
use crate::text::layout;
use crate::{Answer, Call, Code, Context, Result};

/// Play a scenario's scripted choices, and show the events and the final state.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["scenario"]))]
#[non_exhaustive]
pub struct Run {
    /// JSON with a "position" and its "choices".
    #[schemars(extend("file" = 1))]
    pub scenario: String,
    /// The 108 standard cards, or all 160, which is the default.
    pub deck: Option<Deck>,
}

/// What happened in a scenario.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RunAnswer {
    /// The seed, which dealt what the position left open.
    pub seed: Seed,
    /// Every event, secrets included.
    pub events: Vec<Event>,
    /// Where the script left the game.
    pub state: FinalState,
    #[serde(skip)]
    game: Sanguosha,
}

/// The game after a scenario's last choice.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FinalState {
    /// The table, with every hand open.
    #[serde(flatten)]
    pub table: Snapshot,
    /// The actions that answer the next question.
    pub legal: Vec<Action>,
    /// The winning seats, if the game is over.
    pub winners: Option<Vec<usize>>,
}

impl Call for Run {
    const NAME: &str = "sgs.run";
    type Answer = RunAnswer;

    fn answer(self, context: &Context) -> Result<RunAnswer> {
        let refuse = |error| Code::BadInput.because(error).at("scenario");
        let mut scenario = Scenario::from_json(&self.scenario).map_err(refuse)?;
        scenario.position.deck = self.deck.or(scenario.position.deck);

        let (seed, mut events, mut legal) = (context.seed(), Vec::new(), Vec::new());
        let game = scenario.run(seed, &mut |event| events.push(event)).map_err(refuse)?;
        game.legal_actions(&mut legal);
        let winners = game.outcome().map(|outcome| outcome.winners().collect());
        let state = FinalState { table: game.snapshot(), legal, winners };
        Ok(RunAnswer { seed, events, state, game })
    }
}

impl Answer for RunAnswer {
    fn styled(&self, lang: Lang) -> String {
        let RunAnswer { seed, events, state, game } = self;
        let table = game.table();
        let mut lines =
            Vec::from_iter(events.iter().map(|event| log_line(event, table, None, lang)));
        let heading = lang.pick(
            ["Seat", "General", "Role", "HP", "Hand", "In front"],
            ["座位", "武将", "身份", "体力", "手牌", "装备与判定"],
        );
        let mut rows = vec![heading.map(str::to_owned).to_vec()];
        rows.extend(table.seats().iter().map(|seat| row(game, seat, lang)));
        lines.push(format!("\n{}\n", layout::table("><<<<<", &rows).trim_end()));

        let (pile, discards) = (table.pile_size(), table.discards().len());
        lines.push(tr!(
            lang,
            "Pile {pile}, discards {discards}. Seed {seed}.",
            "牌堆 {pile} 张，弃牌堆 {discards} 张。种子 {seed}。"
        ));
        if let (Some(seat), Some(question)) = (table.asked(), table.question()) {
            let (who, question) = (table.name(seat, lang), question.text(table, lang));
            lines.push(tr!(lang, "{who} is to decide. {question}", "轮到{who}。{question}"));
            lines
                .extend(state.legal.iter().map(|action| format!("  {}", action.text(table, lang))));
        }
        lines.join("\n")
    }
}

fn row(game: &Sanguosha, seat: Seat, lang: Lang) -> Vec<String> {
    let player = game.table().player(seat);
    let or_dash = |text: String| if text.is_empty() { "-".to_owned() } else { text };
    let hp = match (game.table().is_alive(seat), player.is_chained()) {
        (false, _) => tr!(lang, "dead", "阵亡"),
        (true, chained) => {
            let mark = if chained { lang.pick(" chained", " 连环") } else { "" };
            format!("{}/{}{mark}", player.hp(), player.max_hp())
        }
    };
    let equipment = player.equipment().iter().map(|card| card.text(lang));
    let delayed = player.delayed().map(|trick| format!("[{}]", trick.kind.name(lang)));
    vec![
        seat.to_string(),
        player.general().map_or("-", |general| general.name(lang)).to_owned(),
        game.table().mode().role_name(game.role(seat), lang).to_owned(),
        hp,
        or_dash(game.hand(seat).text(lang)),
        or_dash(
            equipment
                .chain(delayed)
                .chain(game.table().notes(seat, lang))
                .collect::<Vec<_>>()
                .join(lang.pick(", ", "、")),
        ),
    ]
}
