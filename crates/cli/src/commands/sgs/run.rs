//! `paiju sgs run`.

use std::path::PathBuf;

use anyhow::Result;
use arena::Game;
use clap::Args;
use deck::{Lang, Seed};
use sanguosha::{Action, Deck, Event, Sanguosha, Scenario, Seat};
use serde_json::{Value, json};

use super::DeckChoice;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;
use crate::terminal::{layout, style};

const MAX_SCENARIO_MIB: u64 = 1;

#[derive(Debug, Args)]
pub(super) struct RunScenario {
    /// A JSON file with a "position" and its "choices", or - for standard input
    scenario: PathBuf,
}

impl RunScenario {
    pub(super) fn execute(self, deck: Option<DeckChoice>, run: &mut Run) -> Result<Exit> {
        let (path, lang) = (&self.scenario, run.lang);
        let refuse = |error| Exit::BadInput.because(files::complaint(path, &error, lang));
        let text = files::read_text(path, MAX_SCENARIO_MIB, lang)?;
        let mut scenario = Scenario::from_json(&text).map_err(refuse)?;
        scenario.position.deck = deck.map(Deck::from).or(scenario.position.deck);

        let (seed, mut events) = (run.seed()?, Vec::new());
        let game = scenario.run(seed, &mut |event| events.push(event)).map_err(refuse)?;
        let mut legal = Vec::new();
        game.legal_actions(&mut legal);
        if run.json {
            run.say_json(&json!({"seed": seed, "events": events, "state": state(&game, &legal)}))?;
        } else {
            report(&game, &events, &legal, seed, run)?;
        }
        Ok(Exit::Answered)
    }
}

fn state(game: &Sanguosha, legal: &[Action]) -> Value {
    let table = game.table();
    let player = |seat: Seat| {
        let player = table.player(seat);
        json!({
            "general": player.general(),
            "role": game.role(seat),
            "hp": player.hp(),
            "max_hp": player.max_hp(),
            "hand": game.hand(seat),
            "equipment": player.equipment(),
            "delayed": player.delayed().map(|trick| trick.card).collect::<Vec<_>>(),
            "chained": player.is_chained(),
            "dead": !table.is_alive(seat),
        })
    };
    json!({
        "players": table.seats().iter().map(player).collect::<Vec<_>>(),
        "turn": table.current_turn().seat,
        "phase": table.current_turn().phase,
        "pile_size": table.pile_size(),
        "discards": table.discards(),
        "in_play": table.in_play() | table.harvest(),
        "asked": table.asked(),
        "question": table.question(),
        "legal": legal,
        "ending": table.ending(),
        "winners": game.outcome().map(|outcome| outcome.winners().collect::<Vec<_>>()),
    })
}

fn report(
    game: &Sanguosha,
    events: &[Event],
    legal: &[Action],
    seed: Seed,
    run: &mut Run,
) -> Result<()> {
    let (table, lang) = (game.table(), run.lang);
    for event in events {
        let text = event.text(table, lang);
        match event {
            Event::TurnBegan { .. } | Event::Ended { .. } => {
                run.say(style::paint(style::HEADING, text))?
            }
            _ => run.say(format!("  {text}"))?,
        }
    }
    let heading = lang.pick(
        ["Seat", "General", "Role", "HP", "Hand", "In front"],
        ["座位", "武将", "身份", "体力", "手牌", "装备与判定"],
    );
    let mut rows = vec![heading.map(str::to_owned).to_vec()];
    rows.extend(table.seats().iter().map(|seat| row(game, seat, lang)));
    run.say(format!("\n{}\n", layout::table("><<<<<", &rows).trim_end()))?;

    let (pile, discards) = (table.pile_size(), table.discards().len());
    run.say(tr!(
        lang,
        "Pile {pile}, discards {discards}. Seed {seed}.",
        "牌堆 {pile} 张，弃牌堆 {discards} 张。种子 {seed}。"
    ))?;
    if let (Some(seat), Some(question)) = (table.asked(), table.question()) {
        let (who, question) = (table.name(seat, lang), question.text(table, lang));
        run.say(tr!(lang, "{who} is to decide. {question}", "轮到{who}。{question}"))?;
        for action in legal {
            run.say(format!("  {}", action.text(table, lang)))?;
        }
    }
    Ok(())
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
        game.role(seat).name(lang).to_owned(),
        hp,
        or_dash(game.hand(seat).text(lang)),
        or_dash(equipment.chain(delayed).collect::<Vec<_>>().join(lang.pick(", ", "、"))),
    ]
}
