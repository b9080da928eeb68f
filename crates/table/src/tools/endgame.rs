//! An endgame after some moves: how it stands, and what each move would lead to.

use deck::Budget;
use doudizhu_ai::endgame::{Position, SolveOptions, Solver, Verdict};
use doudizhu_split::{Hand, Notation, Play, RuleSet, Rules, read_hands};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::limits::TOOL_MEMORY;
use crate::refusal::{Code, Refusal};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    hands: Vec<String>,
    #[serde(default)]
    turn: usize,
    beat: Option<String>,
    by: Option<usize>,
    #[serde(default)]
    rules: RuleSet,
    #[serde(default)]
    moves: Vec<Value>,
}

pub(crate) fn endgame(request: Request, budget: Budget) -> Result<Value, Refusal> {
    let (mut position, notation) = start(&request)?;
    let mut history = Vec::new();
    for (number, choice) in (1..).zip(&request.moves) {
        let place = |refusal: Refusal| refusal.at(&base::tr!("move {number}", "第 {number} 手"));
        let play = read_move(&position, choice, notation).map_err(place)?;
        history.push(json!({"seat": position.turn(), "move": move_json(play)}));
        position = position.after(play).map_err(|error| place(Code::BadInput.because(error)))?;
    }

    let options = SolveOptions::default().with_budget(budget).with_all(true);
    let solution = Solver::with_memory(TOOL_MEMORY).solve(&position, &options);
    let legal = position.moves();
    let moves = legal.iter().map(|play| {
        let verdict = match (solution.winning.contains(play), solution.undecided.contains(play)) {
            (true, _) => Verdict::Win,
            (_, true) => Verdict::Unknown,
            _ => Verdict::Lose,
        };
        json!({"move": move_json(*play), "verdict": verdict})
    });
    let best = [&solution.line, &solution.winning, &legal].into_iter().flatten().next();
    Ok(json!({
        "hands": position.hands(),
        "turn": position.turn(),
        "to_beat": position.to_beat().map(|(play, seat)| json!({"seat": seat, "play": play})),
        "history": history,
        "winner": position.winner(),
        "verdict": solution.verdict,
        "moves": Vec::from_iter(moves),
        "best": best.copied().map(move_json),
    }))
}

fn start(request: &Request) -> Result<(Position, Notation), Refusal> {
    let (rules, players) = (Rules::new(request.rules), request.hands.len());
    let beat = request.beat.as_ref().filter(|beat| !beat.trim().is_empty());
    let typed = Vec::from_iter(request.hands.iter().chain(beat));
    let (cards, notation) = read_hands(&typed, None).map_err(|error| {
        let number = error.index + 1;
        let place = match error.index < players {
            true => base::tr!("hand {number}", "第 {number} 家的手牌"),
            false => base::tr!("the cards to beat", "要压的牌"),
        };
        Code::BadInput.because(error.cause).at(&place)
    })?;

    let mut position = Position::new(&cards[..players], request.turn, rules);
    if let (Ok(lead), Some(&beat)) = (&position, cards.get(players)) {
        let by = request.by.unwrap_or((request.turn + players - 1) % players);
        position = lead.with_play_to_beat(reading(rules, beat)?, by);
    }
    Ok((position.map_err(|error| Code::BadInput.because(error))?, notation))
}

fn reading(rules: Rules, cards: Hand) -> Result<Play, Refusal> {
    rules.reading(cards).map_err(|error| Code::BadInput.because(error))
}

fn read_move(
    position: &Position,
    choice: &Value,
    notation: Notation,
) -> Result<Option<Play>, Refusal> {
    match choice.as_str() {
        None => Code::BadInput.read(choice).map(Some),
        Some("pass") => Ok(None),
        Some(typed) => {
            let cards = notation.parse(typed).map_err(|error| Code::BadInput.because(error))?;
            let usual = reading(position.rules(), cards)?;
            let mut readings = [usual].into_iter().chain(position.rules().readings(cards));
            Ok(readings.find(|&play| position.after(Some(play)).is_ok()).or(Some(usual)))
        }
    }
}

fn move_json(play: Option<Play>) -> Value {
    play.map_or_else(|| json!("pass"), |play| json!(play))
}
