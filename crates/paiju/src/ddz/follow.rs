//! Following an endgame: the solver plays the side that moves first, and a person types what the
//! other side does.

use base::{Lang, Text, tr};
use doudizhu_ai::endgame::{Position, Puzzle, Solver, Verdict};
use doudizhu_split::{Notation, Play};
use serde::Serialize;

use super::declared::{from_hand, numbered};
use super::opening::{is_high_enough, read_play};
use super::typed::is_pass;
use super::voice::{Voice, cards_or_pass};
use super::{Reading, Solve};
use crate::text::style;
use crate::{Answer, Code, Context, Result, Status};

/// An endgame in progress.
#[doc(hidden)]
#[derive(Debug)]
pub struct Following {
    request: Solve,
    notation: Notation,
    puzzle: Puzzle,
    solver: Solver,
    /// The cards whose reading was just asked for.
    asked: String,
}

/// How an endgame stands after the solver's moves.
#[doc(hidden)]
#[derive(Debug, Serialize)]
pub struct Step {
    answers: Vec<String>,
    /// With a wild rank, the answers with their readings. A pass is null.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer_plays: Option<Vec<Option<Reading>>>,
    /// For the solver's side.
    verdict: Verdict,
    hands: Vec<String>,
    turn: usize,
    winner: Option<usize>,
    #[serde(skip)]
    moves: Vec<(usize, Option<Play>)>,
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(skip)]
    notation: Notation,
}

impl Following {
    pub fn new(request: Solve, context: &Context) -> Result<Following> {
        let (start, notation) = request.opening.read(context)?;
        Ok(Following {
            puzzle: Puzzle::new(start),
            solver: request.solver(context),
            request,
            notation,
            asked: String::new(),
        })
    }

    /// A row for each seat.
    pub fn hands(&self, lang: Lang) -> String {
        Voice { lang, notation: self.notation }.hands(self.puzzle.position())
    }

    /// The name of the seat to move, or `None` if it has no move.
    pub fn mover(&self, lang: Lang) -> Option<&'static str> {
        let (voice, position) = (Voice { lang, notation: self.notation }, self.puzzle.position());
        (!position.moves().is_empty()).then(|| voice.seat(position.turn(), position))
    }

    /// Lets the solver move for its side, if it is to move.
    pub fn answer(&mut self, context: &Context) -> Step {
        let solve = |position: &Position| self.request.search(&mut self.solver, position, context);
        let moves = self.puzzle.answer(solve).to_vec();
        self.step(moves)
    }

    /// Makes a typed move: cards, or a word for a pass.
    ///
    /// If wilds give the cards several legal readings and a person `can_choose`, the move is refused
    /// with a list of them. A number such as `#2` is then enough for an answer.
    pub fn play(&mut self, typed: &str, can_choose: bool, context: &Context) -> Result<()> {
        let asked = std::mem::take(&mut self.asked);
        let is_answer = typed.trim_start().starts_with(['#', '＃']);
        let typed = if is_answer { asked.clone() + typed } else { typed.to_owned() };
        if can_choose && let Some(question) = self.question(&typed) {
            self.asked = typed;
            return Err(Code::BadInput.because(question));
        }
        let played = play_typed(&mut self.puzzle, &typed, self.notation, context);
        played.inspect_err(|_| self.asked = asked)
    }

    /// Which reading is meant, if `typed` is cards of the hand whose wilds leave a choice.
    fn question(&self, typed: &str) -> Option<Text> {
        let (position, notation) = (self.puzzle.position(), self.notation);
        let (rules, cards) = (position.wild_rules(), notation.parse(typed).ok()?);
        let is_legal = |play| is_high_enough(position, play);
        let has_choice = !rules.wild()?.cards_in(cards).is_empty()
            && position.hands()[position.turn()].contains(cards)
            && rules.readings(cards).into_iter().filter(|&play| is_legal(play)).count() > 1;
        has_choice.then(|| {
            Text::each(|lang| {
                let choices = numbered(rules, cards, is_legal, Voice { lang, notation });
                tr!(
                    lang,
                    "which reading is meant? Type # and its number:{choices}",
                    "是哪一种牌型？请输入 # 和它的序号：{choices}"
                )
            })
        })
    }

    /// Takes back the last typed move.
    pub fn undo(&mut self) -> Result<Step> {
        match self.puzzle.undo() {
            true => Ok(self.step(Vec::new())),
            false => Err(Code::Illegal.because(tr!("there is nothing to undo", "没有可悔的牌"))),
        }
    }

    pub fn status(&self) -> Status {
        Status::complete_if(self.puzzle.verdict() != Verdict::Unknown)
    }

    fn step(&self, moves: Vec<(usize, Option<Play>)>) -> Step {
        let (position, notation) = (self.puzzle.position(), self.notation);
        Step {
            answers: moves.iter().map(|&(_, play)| cards_or_pass(play, notation)).collect(),
            answer_plays: Reading::if_wild(
                position.wild_rules(),
                moves.iter().map(|&(_, play)| play),
                notation,
            ),
            verdict: self.puzzle.verdict(),
            hands: position.hands().iter().map(|hand| hand.display(notation).to_string()).collect(),
            turn: position.turn(),
            winner: position.winner(),
            moves,
            puzzle: self.puzzle.clone(),
            notation,
        }
    }
}

/// Makes the move that `typed` means in `puzzle`.
pub(super) fn play_typed(
    puzzle: &mut Puzzle,
    typed: &str,
    notation: Notation,
    context: &Context,
) -> Result<()> {
    let position = puzzle.position();
    let hand = position.hands()[position.turn()];
    let read = || {
        let (cards, choice) = from_hand(position.wild_rules(), hand, typed, notation)?;
        read_play(position, cards, choice, notation)
    };
    let (play, remark) = (!is_pass(typed)).then(read).transpose()?.unzip();
    puzzle.play(play).map_err(|error| Code::Illegal.because(error))?;
    remark.into_iter().flatten().for_each(|remark| context.note(remark));
    Ok(())
}

impl Answer for Step {
    fn styled(&self, lang: Lang) -> String {
        let (voice, position) = (Voice { lang, notation: self.notation }, self.puzzle.position());
        let mut text = String::from_iter(self.moves.iter().map(|&(seat, play)| {
            let seat = voice.seat(seat, position);
            let play = style::paint(style::HEADING, voice.text_move(play, position));
            tr!(lang, "→ {seat}: {play}\n", "→ {seat}：{play}\n")
        }));
        if let Some(side) = self.winner.map(|seat| voice.side(seat, position)) {
            return text + &tr!(lang, "Game over: {side} won.", "结束：{side}赢了。");
        }
        text += &format!(
            "{}\n{}\n",
            voice.hands(position),
            voice.verdict(self.puzzle.start(), self.verdict)
        );
        if self.puzzle.is_solvers_turn() && !position.moves().is_empty() {
            text += lang.pick(
                "Press Enter to search on, or type this seat's play yourself.\n",
                "按回车继续搜索，或自己输入这一家的出牌。\n",
            );
        }
        text
    }
}
