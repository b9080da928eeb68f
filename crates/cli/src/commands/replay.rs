//! `paiju replay`.

use std::path::PathBuf;

use anyhow::Result;
use arena::{Game, Player, Record, RecordError};
use clap::Args;
use deck::Lang;
use serde_json::json;

use super::saved::{self, MAX_RECORD_MIB};
use crate::exit::Exit;
use crate::files;
use crate::run::Run;
use crate::terminal::style;

/// A game whose records can be shown.
pub(super) trait Narrate: Game {
    /// The game's name for people.
    fn title(lang: Lang) -> &'static str;

    /// A player's name, which is safe to print, as the heading shows it.
    fn heading_name(name: &str, _: Lang) -> String {
        name.to_owned()
    }

    /// An event as a line of text, or `None` if it is not worth one. `self` is the game at the
    /// end of the record, and `names` go seat by seat.
    fn narrate(&self, event: &Self::Event, names: &[String], lang: Lang) -> Option<String>;
}

type Show = fn(&Replay, &str, &mut Run) -> Result<Exit>;

const fn entry<G: Narrate>() -> (&'static str, Show) {
    (G::NAME, Replay::show::<G>)
}

/// One `entry` for each game.
const GAMES: &[(&str, Show)] = &[
    entry::<doudizhu_ai::DouDizhu>(),
    entry::<sheep_solver::Duel>(),
    entry::<oldmaid::OldMaid>(),
    entry::<sanguosha::Sanguosha>(),
];

#[derive(Debug, Args)]
pub(crate) struct Replay {
    /// A file that --record wrote, or - for standard input
    file: PathBuf,
    /// Show only what this seat saw; the first seat is 0 [default: everything]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
}

impl Replay {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let text = files::read_text(&self.file, MAX_RECORD_MIB, run.lang)?;
        let game = match arena::recorded_game(&text) {
            Ok(game) => game,
            Err(error) => {
                let sheep = super::sheep::replay(&self.file, &text, run);
                return sheep.unwrap_or_else(|| self.report_damage(&error, run));
            }
        };
        if let Some((_, show)) = GAMES.iter().find(|(name, _)| *name == game) {
            return show(&self, &text, run);
        }
        let known = GAMES.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
        let (name, game) = (files::name(&self.file, run.lang), style::excerpt(&game));
        Err(Exit::BadInput.because(tr!(
            run.lang,
            "{name} is a record of `{game}`, and the games are {known}",
            "{name} 是“{game}”的牌谱，而可用的游戏有 {known}",
        )))
    }

    fn show<G: Narrate>(&self, text: &str, run: &mut Run) -> Result<Exit> {
        let record = match Record::<G>::from_text(text) {
            Ok(record) => record,
            Err(error) => return self.report_damage(&error, run),
        };
        saved::note_torn_line(&record, &self.file, run)?;
        let (lang, last) = (run.lang, record.players().len() - 1);
        if let Some(seat) = self.seat.filter(|&seat| seat > last) {
            return Err(Exit::BadInput.because(tr!(
                lang,
                "there is no seat {seat}; this game's seats are 0 to {last}",
                "没有 {seat} 号位；这局的座位是 0 至 {last}",
            )));
        }
        let events = record.events().iter().filter_map(|event| match self.seat {
            Some(seat) => G::reveal(event, seat),
            None => Some(event.clone()),
        });
        let (seed, moves, outcome) = (record.seed(), record.moves().len(), record.game().outcome());
        if run.json {
            run.say_json(&json!({
                "valid": true,
                "game": G::NAME,
                "seed": seed,
                "options": record.options(),
                "players": record.players(),
                "moves": moves,
                "finished": outcome.is_some(),
                "outcome": outcome,
                "events": events.collect::<Vec<_>>(),
            }))?;
            return Ok(Exit::Answered);
        }

        let names = names(record.players());
        let players: Vec<String> = names.iter().map(|name| G::heading_name(name, lang)).collect();
        let (title, players) = (G::title(lang), players.join(lang.pick(", ", "、")));
        let heading = tr!(lang, "{title}: {players}", "{title}：{players}");
        run.say(style::paint(style::HEADING, heading))?;
        for line in events.filter_map(|event| record.game().narrate(&event, &names, lang)) {
            run.say(line)?;
        }
        run.say(verdict(moves, outcome.is_some(), seed, lang))?;
        Ok(Exit::Answered)
    }

    /// A bad move fails the check. With a bad header, there is no record to check.
    fn report_damage(&self, error: &RecordError, run: &mut Run) -> Result<Exit> {
        let message = saved::damage(&self.file, error, run.lang);
        let Some(bad_move) = error.bad_move() else { return Err(Exit::BadInput.because(message)) };
        if run.json {
            let (line, message) = (error.line(), error.to_string());
            let report =
                json!({"valid": false, "bad_move": bad_move, "line": line, "message": message});
            run.say_json(&report)?;
        }
        Err(Exit::Failed.because(message))
    }
}

/// The players' names, made safe to print: a record may come from anyone.
pub(super) fn names(players: &[Player]) -> Vec<String> {
    players.iter().map(|player| style::excerpt(&player.name)).collect()
}

/// The last line of a replay that found nothing wrong.
pub(super) fn verdict(moves: usize, is_over: bool, seed: deck::Seed, lang: Lang) -> String {
    let valid = style::paint(style::GOOD, lang.pick("Valid", "有效"));
    let state = if is_over {
        lang.pick("finished", "已结束")
    } else {
        lang.pick("unfinished", "未结束")
    };
    tr!(
        lang,
        "{valid}: {moves} moves, {state}. Seed: {seed}",
        "{valid}：{moves} 步，{state}。种子：{seed}"
    )
}
