//! `paiju oldmaid play`.

mod advice;
mod request;
mod seating;
mod sitting;

use arena::{Game, Record};
use base::{Lang, tr};
use oldmaid::{Bot, OldMaid};
use paiju::oldmaid::Table;
use paiju::{Code, Narrate, Result, Status, TypedSession, parse, read_record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use self::seating::Seating;
use self::sitting::Sitting;
use crate::console::{Console, Program};
use crate::conversation::converse;
use crate::saved::SaveFile;

/// When a person is asked how to arrange their hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Arrange {
    /// When the hand may hold a ghost, or other people are playing.
    #[default]
    Ghost,
    Always,
    /// Never: the hand is mixed in every turn.
    Mix,
}

/// Play in the terminal, with any mix of people and bots.
#[derive(Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Play {
    #[serde(flatten)]
    table: Table,
    #[serde(flatten)]
    seating: Seating,
    /// Before each bot's draw, shows what it believes, position by position.
    explain: bool,
    /// Gives the hard bot's advice before each of your decisions.
    hint: bool,
    /// When you are asked how to arrange your hand: if it may hold a ghost, always, or never.
    arrange: Arrange,
    /// Plays several games, through which the hard bot learns; --record numbers the later files.
    #[default = 1]
    #[schemars(range(min = 1, max = 10_000))]
    games: usize,
    /// Lets the bots remember these earlier games, in which they sat under the same names.
    #[schemars(extend("file" = 16))]
    learn: Vec<String>,
    // The file is opened through `Console::path`. This field only says which flags it excludes.
    #[schemars(extend("conflicts" = ["players", "variant", "ghosts", "ranks", "people", "names", "bot", "seat", "games"]))]
    resume: Option<String>,
}

impl Program for Play {
    fn run(self, console: &mut Console) -> Result<Status> {
        let (context, mut wins) = (console.context(), Vec::new());
        let read = |(index, text): (usize, &String)| {
            read_record(text, &format!("learn[{index}]"), &context)
        };
        let learnt: Vec<Record<OldMaid>> =
            self.learn.iter().enumerate().map(read).collect::<Result<_>>()?;
        let mut last: Option<TypedSession<OldMaid>> = None;
        for number in 1..=self.games {
            let (file, record) = SaveFile::open_record(number, console, || {
                let options = self.table.options(self.seating.least_players())?;
                let seed =
                    if number == 1 { context.seed() } else { context.seed().derive(number as u64) };
                let players = self.seating.players(options.players)?;
                Record::new(options, seed, players).map_err(|error| Code::BadOptions.because(error))
            })?;
            let (bots, mut session) = (bots(&record)?, TypedSession::resume(record));
            match &last {
                Some(last) => session.succeed(last),
                None => teach(&mut session, &bots, &learnt, console),
            }
            let mut sitting = Sitting::new(&self, session, bots, file, number == 1, console)?;
            converse(&mut sitting, console)?;
            let (session, file) = sitting.end(console)?;

            let outcome = session.game().outcome();
            wins.resize(session.game().seats(), 0);
            outcome.iter().flat_map(|outcome| outcome.winners()).for_each(|seat| wins[seat] += 1);
            if self.games > 1 && outcome.is_some() {
                console.show(score(session.record(), &wins, number, console.lang))?;
            }
            file.close_record("oldmaid", session.record(), console)?;
            // Among bots alone, no prompt would notice Ctrl-C.
            if outcome.is_none() || console.is_interrupted() {
                break;
            }
            last = Some(session);
        }
        Ok(Status::Complete)
    }
}

/// The bot of each seat. A person's is the hard bot, which gives the hints.
fn bots(record: &Record<OldMaid>) -> Result<Vec<Bot>> {
    let bot = |name: Option<&str>| name.map_or(Ok(Bot::Hard), |name| parse(name, "resume"));
    record.players().iter().map(|player| bot(player.bot.as_deref())).collect()
}

/// Shows each bot the earlier games in which its player sat.
fn teach(
    session: &mut TypedSession<OldMaid>,
    bots: &[Bot],
    earlier: &[Record<OldMaid>],
    console: &Console,
) {
    for (seat, player) in session.record().players().to_vec().iter().enumerate() {
        for (index, record) in earlier.iter().enumerate() {
            if let Some(then) = record.players().iter().position(|other| other == player) {
                session.teach(seat, bots[seat], record, then);
            } else if player.bot.is_some() && bots[seat] == Bot::Hard {
                let file = console.context().source_of(&format!("learn[{index}]"), console.lang);
                let name = OldMaid::label(&player.name, console.lang);
                console.note(tr!(
                    console.lang,
                    "note: {name} did not play in {file}, and learns nothing from it",
                    "注意：{name} 没有参加 {file} 这一局，从中学不到东西",
                ));
            }
        }
    }
}

fn score(record: &Record<OldMaid>, wins: &[usize], games: usize, lang: Lang) -> String {
    let each = record.players().iter().zip(wins);
    let each = each.map(|(player, wins)| format!("{}: {wins}", OldMaid::label(&player.name, lang)));
    let each = each.collect::<Vec<_>>().join(lang.pick(", ", "，"));
    tr!(lang, "Wins after game {games}. {each}", "{games} 局后的胜局数。{each}")
}
