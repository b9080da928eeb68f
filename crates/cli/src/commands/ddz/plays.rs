//! `paiju ddz moves` and `paiju ddz classify`.

use anyhow::Result;
use clap::Args;
use deck::{Lang, Localize};
use doudizhu_split::{Hand, Kind, Notation, Play};
use serde::Serialize;

use super::game::{Game, Typed, as_read, counted};
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::{layout, style};

/// How wide a row of plays may be, so that with its kind it fits 80 columns.
const ROW_WIDTH: usize = 60;

#[derive(Debug, Args)]
pub(crate) struct Moves {
    /// Any cards, up to a whole deck
    #[arg(required = true)]
    hand: Vec<String>,

    /// List the replies to another player's cards: the plays that beat any reading of them
    #[arg(long, value_name = "CARDS")]
    beat: Option<String>,

    #[command(flatten)]
    game: Game,
}

impl Moves {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (rules, lang, text) = (self.game.rules(run)?, run.lang, self.hand.join(" "));
        let mut typed = vec![Typed::argument(&text)];
        typed.extend(self.beat.as_deref().map(|cards| Typed::flag("--beat", cards)));
        let (hands, notation) = self.game.read(&typed, lang)?;
        let hand = hands[0];

        let Some(&last) = hands.get(1) else {
            let plays = rules.leads(hand);
            let count = plays.len() as u64;
            let summary = lang.pick(counted(count, "play"), format!("{count} 种出法"));
            return report(run, hand, notation, &summary, &plays);
        };
        hand.try_add(last).map_err(|error| typed[0].refuse_with(&typed[1], error, lang))?;
        let plays =
            rules.replies_to_combo(hand, last).map_err(|error| typed[1].refuse(error, lang))?;
        let readings = rules.readings(last).map(|play| {
            let (cards, kind) = (play.display(notation), play.kind().name(lang));
            tr!(lang, "{cards} ({kind})", "{cards}（{kind}）")
        });
        let last = Vec::from_iter(readings).join(lang.pick(" or ", "或 "));
        let summary = match plays.len() {
            0 => tr!(lang, "nothing beats {last}", "要不起 {last}"),
            1 => tr!(lang, "1 play beats {last}", "1 种出法能压过 {last}"),
            count => tr!(lang, "{count} plays beat {last}", "{count} 种出法能压过 {last}"),
        };
        report(run, hand, notation, &summary, &plays)
    }
}

#[derive(Debug, Args)]
pub(crate) struct Classify {
    /// The cards of one play
    #[arg(required = true)]
    cards: Vec<String>,

    #[command(flatten)]
    game: Game,
}

impl Classify {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (rules, lang) = (self.game.rules(run)?, run.lang);
        let (hands, notation) = self.game.read(&[Typed::argument(&self.cards.join(" "))], lang)?;
        let plays = Vec::from_iter(rules.readings(hands[0]));
        let count = plays.len() as u64;
        let summary = match rules.reading(hands[0]) {
            Ok(_) => lang.pick(counted(count, "reading"), format!("{count} 种牌型")),
            Err(why_not) => why_not.localized(lang),
        };
        report(run, hands[0], notation, &summary, &plays)
    }
}

#[derive(Serialize)]
struct PlaysJson {
    hand: String,
    plays: Vec<PlayJson>,
}

#[derive(Serialize)]
struct PlayJson {
    kind: Kind,
    cards: String,
    body: String,
    kickers: String,
}

fn report(
    run: &mut Run,
    hand: Hand,
    notation: Notation,
    summary: &str,
    plays: &[Play],
) -> Result<Exit> {
    if run.json {
        let text = |cards: Hand| cards.display(notation).to_string();
        let plays = plays.iter().map(|play| PlayJson {
            kind: play.kind(),
            cards: text(play.cards()),
            body: text(play.body()),
            kickers: text(play.kickers()),
        });
        run.say_json(&PlaysJson { hand: text(hand), plays: plays.collect() })?;
    } else {
        let hand = style::paint(style::HEADING, as_read(hand, notation, run.lang));
        run.say(tr!(run.lang, "{hand}: {summary}", "{hand}：{summary}"))?;
        if !plays.is_empty() {
            run.say(table(plays, notation, run.lang))?;
        }
    }
    Ok(Exit::Answered)
}

/// Each kind's name and then its plays, which go on in further rows if they are many.
fn table(plays: &[Play], notation: Notation, lang: Lang) -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for of_kind in plays.chunk_by(|a, b| a.kind() == b.kind()) {
        let longest = of_kind.iter().map(|play| play.cards().len()).max().unwrap_or(0);
        let mut name = of_kind[0].kind().name(lang).to_owned();
        for row in of_kind.chunks(ROW_WIDTH / (longest + 1)) {
            let row = Vec::from_iter(row.iter().map(|play| play.display(notation).to_string()));
            rows.push(vec![std::mem::take(&mut name), row.join(" ")]);
        }
    }
    layout::table("<<", &rows)
}
