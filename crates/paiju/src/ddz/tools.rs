//! What the pages of the split and endgame tools ask for. Cards are in standard notation.

use base::{Text, tr};
use doudizhu_ai::endgame::{Puzzle, Verdict};
use doudizhu_split::{Hand, Notation, Play, RuleSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::follow::play_typed;
use super::split::splitter;
use super::typed::Place;
use super::{Conventions, Opening, Solve, SplitCount};
use crate::{Code, Context, Result};

const DEFAULT_LIMIT: usize = 50;
const MAX_LIMIT: usize = 200;
/// How far down the ranking a request may look.
const MAX_RANKED: usize = 10_000;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SplitRequest {
    hand: String,
    #[serde(default)]
    rules: RuleSet,
    wild: Option<String>,
    kickers: Option<bool>,
    #[serde(default)]
    with: Vec<String>,
    #[serde(default)]
    offset: usize,
    limit: Option<usize>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct SplitPage {
    hand: String,
    count: u64,
    fewest_plays: Option<usize>,
    offset: usize,
    splits: Vec<Vec<Play>>,
}

/// One page of a hand's splits, best first.
pub fn split(request: SplitRequest, context: &Context) -> Result<SplitPage> {
    let (offset, limit) = (request.offset, request.limit.unwrap_or(DEFAULT_LIMIT));
    if !(1..=MAX_LIMIT).contains(&limit) || offset > MAX_RANKED - limit {
        return Err(Code::BadRequest.because(tr!(
            "ask for 1 to {MAX_LIMIT} splits at a time, among the best {MAX_RANKED}",
            "每次可取 1 到 {MAX_LIMIT} 种拆法，且只限最好的 {MAX_RANKED} 种",
        )));
    }
    let conventions = Conventions { rules: request.rules, ..Conventions::default() };
    let rules = conventions.wild_rules(request.wild.as_deref())?;
    let rules = if request.kickers == Some(false) { rules.without_kickers() } else { rules };
    let labels =
        Vec::from_iter(request.with.iter().map(|combo| Text::each(|_| base::excerpt(combo))));
    let mut typed = vec![Place::Tool(None).holds(&request.hand)];
    typed.extend(
        labels
            .iter()
            .zip(&request.with)
            .map(|(label, combo)| Place::Tool(Some(label)).holds(combo)),
    );
    let (cards, _) = conventions.read(&typed, context)?;

    let with = cards.iter().copied().zip(&typed).skip(1);
    let splitter = splitter((cards[0], &typed[0]), with, rules, context)?;
    let SplitCount { hand, splits: count, fewest_plays, .. } =
        SplitCount::of(cards[0], Notation::Standard, &splitter);
    let splits = splitter.best(offset + limit).into_iter().skip(offset);
    let splits = splits.map(|split| {
        split.sorted_combos().filter_map(|combo| rules.reading(combo, None).ok()).collect()
    });
    Ok(SplitPage { hand, count, fewest_plays, offset, splits: splits.collect() })
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EndgameRequest {
    hands: Vec<String>,
    #[serde(default)]
    turn: usize,
    beat: Option<String>,
    by: Option<usize>,
    #[serde(default)]
    rules: RuleSet,
    wild: Option<String>,
    /// Each is typed cards, "pass", or a play from an answer.
    #[serde(default)]
    moves: Vec<Value>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Endgame {
    hands: Vec<Hand>,
    turn: usize,
    to_beat: Option<ToBeat>,
    history: Vec<Turn>,
    winner: Option<usize>,
    verdict: Verdict,
    moves: Vec<Judged>,
    best: Option<Move>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "EndgameToBeat")]
struct ToBeat {
    seat: usize,
    play: Play,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "EndgameTurn")]
struct Turn {
    seat: usize,
    r#move: Move,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "EndgameJudged")]
struct Judged {
    r#move: Move,
    verdict: Verdict,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "EndgameMove")]
enum Move {
    Play(Play),
    Pass(&'static str),
}

fn as_move(play: Option<Play>) -> Move {
    play.map_or(Move::Pass("pass"), Move::Play)
}

/// An endgame after some moves: how it stands, and what each move would lead to.
pub fn endgame(request: EndgameRequest, context: &Context) -> Result<Endgame> {
    let EndgameRequest { hands, turn, beat, by, rules, wild, moves } = request;
    let mut labels = Vec::from_iter((0..hands.len()).map(|seat| match seat {
        0 => tr!("the landlord's hand", "地主的手牌"),
        _ => tr!("the hand of peasant {seat}", "农民{seat}的手牌"),
    }));
    labels.push(tr!("the cards to beat", "要压的牌"));
    let beat = beat.filter(|beat| !beat.trim().is_empty());
    let opening = Opening {
        hands,
        turn,
        beat,
        by,
        wild,
        conventions: Conventions { rules, ..Conventions::default() },
    };
    let (start, notation) = opening.read_at(|index| Place::Tool(labels.get(index)), context)?;

    let mut puzzle = Puzzle::new(start);
    for (number, choice) in (1..).zip(&moves) {
        let played = match choice.as_str() {
            Some(typed) => play_typed(&mut puzzle, typed, notation, context),
            None => (Code::BadInput.read(choice)).and_then(|play| {
                puzzle.play(Some(play)).map_err(|error| Code::Illegal.because(error))
            }),
        };
        let label = tr!("move {number}", "第 {number} 手");
        played.map_err(|error| Place::Tool(Some(&label)).holds("").refuse(error.text))?;
    }

    let (solve, position) = (Solve { all: true, ..Solve::default() }, puzzle.position());
    let (solution, legal) =
        (solve.search(&mut solve.solver(context), position, context), position.moves());
    let verdict = |play| match (solution.winning.contains(play), solution.undecided.contains(play))
    {
        (true, _) => Verdict::Win,
        (_, true) => Verdict::Unknown,
        _ => Verdict::Lose,
    };
    Ok(Endgame {
        hands: position.hands().to_vec(),
        turn: position.turn(),
        to_beat: position.to_beat().map(|(play, seat)| ToBeat { seat, play }),
        history: puzzle
            .history()
            .iter()
            .map(|&(seat, play)| Turn { seat, r#move: as_move(play) })
            .collect(),
        winner: position.winner(),
        verdict: solution.verdict,
        moves: legal
            .iter()
            .map(|play| Judged { r#move: as_move(*play), verdict: verdict(play) })
            .collect(),
        best: [&solution.line, &solution.winning, &legal]
            .into_iter()
            .flatten()
            .next()
            .copied()
            .map(as_move),
    })
}
