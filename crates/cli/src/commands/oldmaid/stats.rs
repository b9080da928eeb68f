//! `paiju oldmaid stats`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use deck::Lang;
use oldmaid::{Choices, OldMaid, PlayerStats, Zone};
use serde_json::{Value, json};

use super::screen;
use crate::commands::matches::percent;
use crate::commands::saved::read_record;
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::{layout, style};

#[derive(Debug, Args)]
pub(crate) struct Stats {
    /// Files that --record wrote, or - for standard input
    #[arg(required = true, value_name = "RECORD")]
    records: Vec<PathBuf>,
    /// Show only the player of this name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

impl Stats {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (lang, mut stats) = (run.lang, oldmaid::Stats::default());
        for path in &self.records {
            stats.add(&read_record::<OldMaid>(path, run)?);
        }
        let players = self.chosen(stats.players(), lang)?;
        if run.json {
            let players: Vec<Value> = players.into_iter().map(player_json).collect();
            run.say_json(&json!({"records": self.records.len(), "players": players}))?;
        } else {
            for player in players {
                run.say(describe(player, lang) + "\n")?;
            }
            run.say(style::paint(
                style::QUIET,
                lang.pick(
                    "In brackets: the share that choosing at random would give.",
                    "括号内是随机选择时应有的比例。",
                ),
            ))?;
        }
        Ok(Exit::Answered)
    }

    fn chosen<'a>(&self, players: &'a [PlayerStats], lang: Lang) -> Result<Vec<&'a PlayerStats>> {
        let Some(wanted) = &self.player else { return Ok(players.iter().collect()) };
        let is_wanted = |player: &&PlayerStats| {
            let names = [player.name.clone(), screen::label(&player.name, Lang::Zh)];
            names.iter().any(|name| name.to_lowercase() == wanted.trim().to_lowercase())
        };
        let chosen: Vec<&PlayerStats> = players.iter().filter(is_wanted).collect();
        if chosen.is_empty() {
            let names: Vec<_> = players.iter().map(|one| screen::label(&one.name, lang)).collect();
            let (wanted, names) = (style::excerpt(wanted), names.join(lang.pick(", ", "、")));
            return Err(Exit::BadInput.because(tr!(
                lang,
                "nobody in these records is called `{wanted}`; the players are {names}",
                "这些牌谱里没有叫“{wanted}”的玩家；有的是 {names}",
            )));
        }
        Ok(chosen)
    }
}

fn player_json(player: &PlayerStats) -> Value {
    let choices = |choices: &Choices| {
        let zone = |zone| json!({"zone": zone, "count": choices.count(zone), "by_chance": choices.by_chance(zone)});
        json!({"total": choices.total(), "zones": Zone::ALL.map(zone), "favourite": choices.favourite()})
    };
    json!({
        "name": player.name,
        "games": player.games,
        "wins": player.wins,
        "ties": player.ties,
        "win_rate": player.win_rate(),
        "offers": player.offers,
        "mixes": player.mixes,
        "draws": choices(&player.draws),
        "places": choices(&player.places),
        "hides": choices(&player.hides),
    })
}

fn zone_name(zone: Zone, lang: Lang) -> &'static str {
    let english = ["left end", "left", "middle", "right", "right end"];
    lang.pick(english, ["最左", "偏左", "中间", "偏右", "最右"])[zone as usize]
}

fn describe(player: &PlayerStats, lang: Lang) -> String {
    let PlayerStats { games, wins, offers, mixes, .. } = player;
    let name = style::paint(style::HEADING, screen::label(&player.name, lang));
    let result = match player.win_rate().map(percent) {
        Some(rate) => tr!(
            lang,
            "won {wins} of {games}, win rate {rate}",
            "{games} 局胜 {wins} 局，胜率 {rate}"
        ),
        None => tr!(lang, "no finished game", "没有打完的牌局"),
    };
    let mut lines = vec![tr!(
        lang,
        "{name}: {result}; mixed {mixes} of {offers} hands",
        "{name}：{result}；{offers} 次理牌中打乱了 {mixes} 次",
    )];
    let habits = [
        (lang.pick("draws", "抽牌"), &player.draws),
        (lang.pick("new cards", "插入新牌"), &player.places),
        (lang.pick("the ghost", "藏鬼牌"), &player.hides),
    ];
    let heading = ["", lang.pick("times", "次数")].into_iter();
    let heading = heading.chain(Zone::ALL.map(|zone| zone_name(zone, lang)));
    let mut rows = vec![heading.map(str::to_owned).collect()];
    let made = habits.iter().filter(|(_, choices)| choices.total() > 0);
    rows.extend(made.map(|(title, choices)| habit_row(title, choices)));
    lines.extend((rows.len() > 1).then(|| layout::table("<>>>>>>", &rows)));
    for (title, choices) in habits {
        if let Some(zone) = choices.favourite().map(|zone| zone_name(zone, lang)) {
            let habit = tr!(
                lang,
                "  A habit with {title}: the {zone}, more often than chance explains.",
                "  {title}有习惯：选{zone}的次数明显多于随机。",
            );
            lines.push(style::paint(style::UNSURE, habit));
        }
    }
    lines.join("\n")
}

fn habit_row(title: &str, choices: &Choices) -> Vec<String> {
    let share = |count: f64| 100.0 * count / choices.total() as f64;
    let cell = |zone| {
        format!(
            "{:.0}% ({:.0}%)",
            share(choices.count(zone) as f64),
            share(choices.by_chance(zone))
        )
    };
    [format!("  {title}"), choices.total().to_string()]
        .into_iter()
        .chain(Zone::ALL.map(cell))
        .collect()
}
