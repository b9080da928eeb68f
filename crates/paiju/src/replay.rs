//! `replay`, and reading the records that other calls take.

use arena::{Game, Outcome, Player, Record, RecordError};
use base::{Lang, Localize, Text, excerpt, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::style;
use crate::{Answer, Call, Code, Context, Result, Status};

/// A game whose records can be shown.
#[doc(hidden)]
pub trait Narrate: Game {
    /// The game's name for people.
    fn title(lang: Lang) -> &'static str;

    /// A recorded name, as it is shown. A record may come from anyone.
    fn label(name: &str, _: Lang) -> String {
        excerpt(name)
    }

    /// An event as a line of text, or `None` if it is not worth one. `self` is the game at the
    /// end of the record, and `names` go seat by seat.
    fn narrate(&self, event: &Self::Event, names: &[String], lang: Lang) -> Option<String>;
}

/// What is done with the records of one game.
struct Reader {
    game: &'static str,
    replay: fn(&Replay, &Context) -> Result<ReplayAnswer>,
    progress: fn(&str) -> Option<SavedGame>,
}

const fn reader<G: Narrate>() -> Reader {
    Reader { game: G::NAME, replay: Replay::show::<G>, progress: SavedGame::of_record::<G> }
}

const READERS: &[Reader] = &[
    #[cfg(feature = "doudizhu")]
    reader::<doudizhu_ai::DouDizhu>(),
    #[cfg(feature = "sheep")]
    reader::<sheep_solver::Duel>(),
    #[cfg(feature = "oldmaid")]
    reader::<oldmaid::OldMaid>(),
    #[cfg(feature = "sanguosha")]
    reader::<sanguosha::Sanguosha>(),
];

/// Check a saved game of any kind by the rules, and show it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("required" = ["file"]))]
#[non_exhaustive]
pub struct Replay {
    /// A record, or a saved game of Sheep a Sheep.
    #[schemars(extend("file" = 16))]
    pub file: String,
    /// Shows only what this seat saw. The first seat is 0.
    pub seat: Option<usize>,
}

/// A checked game. One that is not valid has only `bad_move`, `line` and `message`.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReplayAnswer {
    /// Whether every move is by the rules.
    pub valid: bool,
    /// The game's name, such as `"doudizhu"`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<&'static str>,
    /// The seed of the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    /// The options of the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Value>,
    /// The players, seat by seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<Vec<Player>>,
    /// The number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    /// Whether the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished: Option<bool>,
    /// The result, which is null until the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Option<Outcome>>,
    /// What happened, or what the chosen seat saw of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<Value>>,
    /// In Sheep a Sheep, whether the level was cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    /// In Sheep a Sheep, the tiles and props in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<String>>,
    /// The first move that is damaged, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bad_move: Option<usize>,
    /// The line of that move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// What is wrong with it, in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The game in words, or what is wrong with it.
    #[serde(skip)]
    pub(crate) story: Text,
}

impl Call for Replay {
    const NAME: &str = "replay";
    type Answer = ReplayAnswer;

    fn answer(self, context: &Context) -> Result<ReplayAnswer> {
        let game = match arena::recorded_game(&self.file) {
            Ok(game) => game,
            Err(error) => {
                #[cfg(feature = "sheep")]
                if let Some(answer) = crate::sheep::replay(&self.file, context) {
                    return answer;
                }
                return damaged(&error, context);
            }
        };
        if let Some(reader) = READERS.iter().find(|reader| reader.game == game) {
            return (reader.replay)(&self, context);
        }
        let known = Vec::from_iter(READERS.iter().map(|reader| reader.game)).join(", ");
        let game = excerpt(&game);
        let fault = tr!(
            "it is a record of `{game}`, and the games are {known}",
            "这是“{game}”的牌谱，而可用的游戏有 {known}",
        );
        Err(Code::BadInput.because(fault).at("file"))
    }
}

impl Replay {
    fn show<G: Narrate>(&self, context: &Context) -> Result<ReplayAnswer> {
        let record = match Record::<G>::from_text(&self.file) {
            Ok(record) => record,
            Err(error) => return damaged(&error, context),
        };
        note_torn_line(&record, "file", context);
        let last = record.players().len() - 1;
        if let Some(seat) = self.seat.filter(|&seat| seat > last) {
            let fault = tr!(
                "there is no seat {seat}; this game's seats are 0 to {last}",
                "没有 {seat} 号位；这局的座位是 0 至 {last}",
            );
            return Err(Code::BadRequest.because(fault).at("seat"));
        }
        let events = Vec::from_iter(record.events().iter().filter_map(|event| match self.seat {
            Some(seat) => G::reveal(event, seat),
            None => Some(event.clone()),
        }));
        let story = Text::each(|lang| {
            let names = names(&record, lang);
            let (title, players) = (G::title(lang), names.join(lang.pick(", ", "、")));
            let heading = tr!(lang, "{title}: {players}", "{title}：{players}");
            let lines =
                events.iter().filter_map(|event| record.game().narrate(event, &names, lang));
            let lines = std::iter::once(style::paint(style::HEADING, heading)).chain(lines);
            lines.map(|line| line + "\n").collect()
        });
        Ok(ReplayAnswer {
            valid: true,
            game: Some(G::NAME),
            seed: Some(record.seed()),
            options: Some(crate::to_json(record.options())),
            players: Some(record.players().to_vec()),
            moves: Some(record.moves().len()),
            finished: Some(record.game().outcome().is_some()),
            outcome: Some(record.game().outcome()),
            events: Some(events.iter().map(crate::to_json).collect()),
            story,
            ..ReplayAnswer::default()
        })
    }
}

impl ReplayAnswer {
    /// The answer for a game whose move of this number is wrong, as `fault` says.
    pub(crate) fn invalid(
        bad_move: Option<usize>,
        fault: &Text,
        context: &Context,
    ) -> ReplayAnswer {
        let story = Text::each(|lang| {
            let (file, fault) = (context.source_of("file", lang), fault.localized(lang));
            tr!(lang, "{file}: {fault}", "{file}：{fault}")
        });
        ReplayAnswer { bad_move, message: Some(fault.en.clone()), story, ..ReplayAnswer::default() }
    }
}

/// A bad move fails the check. With a bad header, there is no record to check.
fn damaged(error: &RecordError, context: &Context) -> Result<ReplayAnswer> {
    if error.bad_move().is_none() {
        return Err(Code::BadInput.because(damage(error)).at("file"));
    }
    let answer = ReplayAnswer::invalid(error.bad_move(), &damage(error), context);
    Ok(ReplayAnswer { line: error.line(), message: Some(error.to_string()), ..answer })
}

impl Answer for ReplayAnswer {
    fn styled(&self, lang: Lang) -> String {
        let story = self.story.localized(lang);
        let Some((moves, seed)) = self.moves.zip(self.seed) else { return story };
        let valid = style::paint(style::GOOD, lang.pick("Valid", "有效"));
        let state = match self.finished {
            Some(true) => lang.pick("finished", "已结束"),
            _ => lang.pick("unfinished", "未结束"),
        };
        tr!(
            lang,
            "{story}{valid}: {moves} moves, {state}. Seed: {seed}",
            "{story}{valid}：{moves} 步，{state}。种子：{seed}"
        )
    }

    fn status(&self) -> Status {
        if self.valid { Status::Complete } else { Status::Invalid }
    }

    fn complaint(&self) -> Option<Text> {
        (!self.valid).then(|| self.story.clone())
    }
}

/// The players' names, as they are shown.
#[doc(hidden)]
pub fn names<G: Narrate>(record: &Record<G>, lang: Lang) -> Vec<String> {
    record.players().iter().map(|player| G::label(&player.name, lang)).collect()
}

/// Reads the record that `field` holds, and refuses a damaged one.
#[doc(hidden)]
pub fn read_record<G: Game>(text: &str, field: &str, context: &Context) -> Result<Record<G>> {
    let record = Record::from_text(text)
        .map_err(|error| Code::BadInput.because(damage(&error)).at(field))?;
    note_torn_line(&record, field, context);
    Ok(record)
}

/// What is wrong with a record, and how to save what is left of it.
pub(crate) fn damage(error: &RecordError) -> Text {
    Text::each(|lang| {
        let fault = error.localized(lang);
        let Some(line) = error.line().filter(|_| error.bad_move() > Some(1)) else { return fault };
        tr!(
            lang,
            "{fault}\nThe moves before it are sound. To keep them, delete from line {line} on.",
            "{fault}\n此前的各步都有效。删去第 {line} 行及以后的内容即可保留它们。",
        )
    })
}

pub(crate) fn note_torn_line<G: Game>(record: &Record<G>, field: &str, context: &Context) {
    let Some(line) = record.torn_line() else { return };
    context.note(Text::each(|lang| {
        let (name, number) = (context.source_of(field, lang), record.moves().len() + 1);
        tr!(
            lang,
            "note: {name}: move {number} (line {line}) was cut off, and is left out",
            "注意：{name}：第 {number} 步（第 {line} 行）不完整，已略去",
        )
    }));
}

/// What a sound saved game is of, and whether replacing it would lose a person's game.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct SavedGame {
    pub game: &'static str,
    /// Whether a person has moved, and the game is not over.
    pub is_under_way: bool,
}

impl SavedGame {
    pub fn of(text: &str) -> Option<SavedGame> {
        #[cfg(feature = "sheep")]
        if let Some(saved) = crate::sheep::saved_game(text) {
            return Some(saved);
        }
        READERS.iter().find_map(|reader| (reader.progress)(text))
    }

    fn of_record<G: Game>(text: &str) -> Option<SavedGame> {
        let record = Record::<G>::from_text(text).ok()?;
        let has_moved =
            record.moves().iter().any(|&(seat, _)| record.players()[seat].bot.is_none());
        Some(SavedGame { game: G::NAME, is_under_way: has_moved && record.game().turn().is_some() })
    }
}
