//! `paiju oldmaid odds`.

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};
use deck::Lang;
use oldmaid::{GhostWith, Options, Simulation};
use serde_json::{Value, json};

use super::screen;
use super::table::TableFlags;
use crate::commands::matches::percent;
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::{layout, progress, style};

const DEFAULT_GAMES: u64 = 100_000;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Holder {
    /// The player who is about to draw
    Drawer,
    /// The other player
    Other,
}

#[derive(Debug, Args)]
pub(crate) struct Odds {
    /// Give the odds with this many pairs split between two hands, instead of at the deal
    #[arg(long, value_name = "K", requires = "ghost", conflicts_with_all = ["table", "games"])]
    pairs: Option<u16>,
    /// Who holds the ghost in that position
    #[arg(long, value_name = "WHO", requires = "pairs", ignore_case = true)]
    ghost: Option<Holder>,
    #[command(flatten)]
    table: TableFlags,
    /// Simulate this many games [default: 100000, where there are no exact odds]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    games: Option<u64>,
}

impl Odds {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let options = self.table.options(2, run)?;
        let mut exit = Exit::Answered;
        let (text, json) = if let Some((pairs, holder)) = self.pairs.zip(self.ghost) {
            of_position(pairs, holder, run.lang)
        } else if let (Ok(odds), None) = (oldmaid::Odds::of_deal(&options), self.games) {
            of_deal(&odds, run.lang)
        } else {
            let games = self.games.unwrap_or(DEFAULT_GAMES);
            let (seed, bar) = (run.seed()?, progress::bar(games));
            let found = oldmaid::simulate(&options, games, seed, &run.budget(None), || bar.inc(1))
                .map_err(|error| run.refuse(error))?;
            if found.games < games {
                exit = Exit::OutOfBudget;
            }
            by_seat(&found, &options, seed, run.lang)
        };
        if run.json { run.say_json(&json) } else { run.say(text) }?;
        Ok(exit)
    }
}

fn exactly(odds: &oldmaid::Odds) -> String {
    let value = style::paint(style::HEADING, format!("{:.6}", odds.drawer_loses.value()));
    format!("{value} = {}", odds.drawer_loses)
}

fn of_position(pairs: u16, holder: Holder, lang: Lang) -> (String, Value) {
    let ghost = match holder {
        Holder::Drawer => GhostWith::Drawer,
        Holder::Other => GhostWith::Other,
    };
    let odds = oldmaid::Odds::of_position(pairs, ghost);
    let (loses, draws) = (exactly(&odds), odds.expected_draws);
    let text = tr!(
        lang,
        "The player about to draw loses with probability {loses}\nDraws to the end, on average: {draws:.6}",
        "即将抽牌的一方输的概率：{loses}\n平均还要抽 {draws:.6} 次",
    );
    let json = json!({
        "drawer_loses": odds.drawer_loses.value(),
        "fraction": odds.drawer_loses.to_string(),
        "expected_draws": draws,
    });
    (text, json)
}

pub(super) fn of_deal(odds: &oldmaid::Odds, lang: Lang) -> (String, Value) {
    let (loses, draws) = (exactly(odds), odds.expected_draws);
    let text = tr!(
        lang,
        "The first player loses with probability {loses}\nDraws in a game, on average: {draws:.6}",
        "先手输的概率：{loses}\n平均每局抽 {draws:.6} 次",
    );
    let json = json!({
        "first_player_loses": odds.drawer_loses.value(),
        "fraction": odds.drawer_loses.to_string(),
        "expected_draws": draws,
        "exact": true,
    });
    (text, json)
}

fn by_seat(found: &Simulation, options: &Options, seed: deck::Seed, lang: Lang) -> (String, Value) {
    let (games, draws) = (found.games, found.expected_draws);
    let known = |value: f64| (games > 0).then_some(value);
    let json = json!({
        "first_player_loses": known(found.loses[0]),
        "expected_draws": known(draws),
        "loses": found.loses.iter().copied().map(known).collect::<Vec<_>>(),
        "ci95": found.ci95,
        "ties": known(found.ties),
        "games": games,
        "options": options,
        "exact": false,
        "seed": seed,
    });
    if games == 0 {
        return (tr!(lang, "No game was finished.", "一局也没有打完。"), json);
    }
    let heading = lang.pick(["", "Loses", "95% interval"], ["", "输的概率", "95% 置信区间"]);
    let mut rows = vec![heading.map(str::to_owned).to_vec()];
    for (seat, (&loses, interval)) in found.loses.iter().zip(&found.ci95).enumerate() {
        let [low, high] = interval.map(percent);
        let interval = tr!(lang, "{low} to {high}", "{low} 至 {high}");
        rows.push(vec![screen::seat_name(seat, lang), percent(loses), interval]);
    }
    let mut rows = layout::table("<>>", &rows);
    if found.ties > 0.0 {
        let ties = percent(found.ties);
        rows += &tr!(
            lang,
            "\nTies, with a ghost in every hand: {ties}",
            "\n平局（人人都有鬼牌）：{ties}"
        );
    }
    let text = tr!(
        lang,
        "{rows}\nSimulated over {games} games, of {draws:.1} draws on average. Seed: {seed}",
        "{rows}\n共模拟 {games} 局，平均每局抽 {draws:.1} 次。种子：{seed}",
    );
    (text, json)
}
