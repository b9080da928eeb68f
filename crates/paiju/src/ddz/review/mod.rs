//! `ddz.review`.

mod game;
mod labels;
mod text;
mod written;

use std::ops::ControlFlow::{Break, Continue};

use base::{Budget, Text, Workers};
use deck::Seed;
use doudizhu_ai::endgame::{Position, SolveOptions, Solver, Verdict};
use doudizhu_ai::{Action, Grade, Phase, bid_text, judge, judge_bid};
use doudizhu_split::{Notation, Play};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::game::{Decision, Played};
use super::voice::cards_or_pass;
use super::{Elsewhere, screen};
use crate::{Call, Code, Context, Result};

/// The open-hand solver is asked once the hands have this many cards together.
const SOLVER_CARDS: usize = 36;
const SOLVER_NODES: u64 = 20_000;
const SOLVER_MEMORY: usize = 16 << 20;

/// Go through a game, grade each move by what its seat could see, and explain the mistakes (复盘).
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Review {
    /// A saved game, or a text file in which a game is written down. Without one, type a game in.
    #[schemars(extend("file" = 16, "conflicts" = ["hand", "deal", "bottom", "history", "wild", "rules", "ban"]))]
    pub record: Option<String>,
    /// For a typed game, all three hands as dealt, the landlord's first: A,B,C or A,B,C,BOTTOM.
    #[schemars(extend("conflicts" = ["hand"]))]
    pub deal: Option<String>,
    /// A typed game. With a record or a deal, its seat is the only one to review.
    #[serde(flatten)]
    pub game: Elsewhere,
    /// The most games to play out for each move. The default is 4000, unless a time is given.
    #[schemars(range(min = 1, max = 1_000_000_000))]
    pub samples: Option<u64>,
}

/// The plays of a game, judged.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewAnswer {
    /// A record's players, seat by seat. A typed game has none.
    pub players: Vec<String>,
    /// The landlord's seat, or null if the game ended before there was one.
    pub landlord: Option<usize>,
    /// The wild rank, or null.
    pub wild: Option<String>,
    /// Every play and pass of the seats under review.
    pub moves: Vec<ReviewedMove>,
    /// In a record, what those seats said before the play.
    pub bids: Vec<ReviewedBid>,
    /// How many later moves were left out, because the review was stopped.
    pub skipped: usize,
    /// The seed of the sampled deals.
    pub seed: Seed,
    #[serde(skip)]
    names: Vec<Text>,
    #[serde(skip)]
    notation: Notation,
}

/// One play or pass. A move is its cards, or "pass".
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place among the moves of the record, bids included, or of the history. The first is 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// Whose move it was.
    pub seat: usize,
    /// What that seat held.
    pub hand: String,
    /// How many cards each seat held.
    pub cards_left: Vec<usize>,
    /// The cards to beat, or null for a lead.
    pub to_beat: Option<String>,
    /// The seat that played them.
    pub by: Option<usize>,
    /// The move that was made.
    pub played: String,
    /// With a wild rank, those cards with each wild replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_as: Option<String>,
    /// The better move, or the same one if none was found.
    pub best: String,
    /// With a wild rank, those cards with each wild replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_as: Option<String>,
    /// How often the seat's side won after its move, in deals that fit what it could see.
    pub win_rate: f64,
    /// How much more often it won after the better move, from 0 to 1.
    pub loss: f64,
    /// The largest loss that chance would explain.
    pub noise: f64,
    /// How good the move was.
    pub grade: Grade,
    /// Why, in English.
    pub reason: String,
    /// Why, in Chinese.
    pub reason_zh: String,
    /// The verdict for the seat's side before its move, had all hands been open.
    pub open_hands: Verdict,
    /// If the move let such a forced win go, a move that kept it. It does not affect the grade.
    pub missed_win: Option<String>,
    #[serde(skip)]
    actions: Actions,
}

/// One choice before the play: a bid, a call, a rob, a showing or a double, or the pass of one.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedBid {
    /// Its place among the moves of the record. The first is 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// Whose choice it was.
    pub seat: usize,
    /// What that seat held.
    pub hand: String,
    /// The choice that was made, as the record has it.
    pub played: Action,
    /// The better choice, or the same one if none was found.
    pub best: Action,
    /// How many more points the seat won after the better choice, on average.
    pub points_lost: f64,
    /// The largest loss of points that chance would explain.
    pub noise: f64,
    /// How good the choice was.
    pub grade: Grade,
    /// Why, in English.
    pub reason: String,
    /// Why, in Chinese.
    pub reason_zh: String,
    #[serde(skip)]
    said: Text,
}

enum Reviewed {
    Bid(ReviewedBid),
    Move(Box<ReviewedMove>),
}

/// The moves of a [`ReviewedMove`], for its text.
#[derive(Clone, Copy, Debug)]
struct Actions {
    to_beat: Option<Play>,
    played: Action,
    missed_win: Option<Action>,
}

impl Call for Review {
    const NAME: &str = "ddz.review";
    type Answer = ReviewAnswer;

    fn answer(self, context: &Context) -> Result<ReviewAnswer> {
        let Played { players, names, landlord, decisions, notation } = self.read(context)?;
        let (seed, total) = (context.seed(), decisions.len());
        let (whole, workers) = (context.budget(None), Workers::new(context.threads()));
        let budget = self.samples.into_iter().fold(whole.clone(), Budget::with_nodes);
        // A given time is shared out among the moves, with some to spare for the solver.
        let share = (0.7 * workers.threads() as f64 / total.max(1) as f64).min(0.7);
        let time = whole.time().map(|time| time.mul_f64(share));
        let (budget, whole) = (time.into_iter().fold(budget, Budget::with_time), whole.start());
        let (budget, proof) = (budget.within(&whole), Budget::new().with_nodes(SOLVER_NODES));
        let proof =
            time.map(|time| time / 8).into_iter().fold(proof, Budget::with_time).within(&whole);

        let (mut moves, mut bids, mut failure) = (Vec::new(), Vec::new(), None);
        let review = |decision: &Decision| {
            let seed = seed.derive(decision.number as u64);
            let reviewed = (!whole.is_exhausted()).then(|| match decision.view.phase() {
                Phase::Playing => decision.review(&budget, &proof, seed, notation),
                _ => decision.review_bid(&budget, seed, notation),
            });
            // A search that was cut short says little.
            reviewed.filter(|_| !whole.is_exhausted())
        };
        workers.for_each(decisions.iter(), review, |reviewed| {
            match reviewed {
                Some(Ok(Reviewed::Bid(bid))) => bids.push(bid),
                Some(Ok(Reviewed::Move(reviewed))) => moves.push(*reviewed),
                Some(Err(error)) => failure = Some(error),
                None => return Break(()),
            }
            context.progress((bids.len() + moves.len()) as u64, Some(total as u64));
            Continue(())
        });
        let wild = decisions.last().and_then(|decision| decision.view.wild());
        let wild = wild.map(|wild| notation.symbol(wild.rank()).to_string());
        let skipped = total - bids.len() - moves.len();
        failure.map_or(
            Ok(ReviewAnswer {
                players,
                landlord,
                wild,
                moves,
                bids,
                skipped,
                seed,
                names,
                notation,
            }),
            Err,
        )
    }
}

impl Decision {
    fn review_bid(&self, budget: &Budget, seed: Seed, notation: Notation) -> Result<Reviewed> {
        let &Decision { number, ref view, played, .. } = self;
        let found =
            judge_bid(view, played, budget, seed).map_err(|error| Code::BadInput.because(error))?;
        Ok(Reviewed::Bid(ReviewedBid {
            number,
            seat: view.seat(),
            hand: view.hand().display(notation).to_string(),
            played,
            best: found.best,
            points_lost: found.loss,
            noise: found.noise,
            grade: found.grade,
            reason: found.reason.en,
            reason_zh: found.reason.zh,
            said: Text::each(|lang| bid_text(view, played, lang)),
        }))
    }

    fn review(
        &self,
        budget: &Budget,
        proof: &Budget,
        seed: Seed,
        notation: Notation,
    ) -> Result<Reviewed> {
        let &Decision { number, ref view, played, .. } = self;
        let found =
            judge(view, played, budget, seed).map_err(|error| Code::BadInput.because(error))?;
        let (open_hands, missed_win) = self.solve(proof).unwrap_or((Verdict::Unknown, None));
        let (cards, to_beat) = (|it: Action| cards_or_pass(it.play(), notation), view.to_beat());
        Ok(Reviewed::Move(Box::new(ReviewedMove {
            number,
            seat: view.seat(),
            hand: view.hand().display(notation).to_string(),
            cards_left: view.cards_left()[..view.seats()].to_vec(),
            to_beat: to_beat.map(|(_, play)| cards(Action::Play(play))),
            by: to_beat.map(|(by, _)| by),
            played: cards(played),
            played_as: screen::as_cards(played, notation),
            best: cards(found.best),
            best_as: screen::as_cards(found.best, notation),
            win_rate: found.win_rate,
            loss: found.loss,
            noise: found.noise,
            grade: found.grade,
            reason: found.reason.en,
            reason_zh: found.reason.zh,
            open_hands,
            missed_win: missed_win.map(cards),
            actions: Actions { to_beat: to_beat.map(|(_, play)| play), played, missed_win },
        })))
    }

    /// The verdict with open hands, and a winning move if the one that was made is proved to lose.
    fn solve(&self, budget: &Budget) -> Option<(Verdict, Option<Action>)> {
        let position = self.position().filter(|position| {
            position.hands().iter().map(|hand| hand.len()).sum::<usize>() <= SOLVER_CARDS
        })?;
        let mut solver = Solver::with_memory(SOLVER_MEMORY);
        let solution =
            solver.solve(&position, &SolveOptions::default().with_budget(budget.clone()));
        let mut is_lost =
            || solver.verdict_after(&position, self.played.play(), budget) == Ok(Verdict::Lose);
        let missed = solution.winning.first().filter(|_| is_lost());
        Some((solution.verdict, missed.map(|&play| play.into())))
    }

    /// The position with open hands, if they are known. The solver has no game for two with 让牌.
    fn position(&self) -> Option<Position> {
        let (view, hands) = (&self.view, self.hands.filter(|_| self.view.seats() == 3)?);
        let landlord = view.landlord()?;
        let role = |seat: usize| (seat + 3 - landlord) % 3;
        let hands = [0, 1, 2].map(|role| hands[(landlord + role) % 3]);
        let lead = Position::new_wild(&hands, role(view.seat()), view.wild_rules()).ok()?;
        view.to_beat().map_or(Some(lead), |(by, play)| lead.with_play_to_beat(play, role(by)).ok())
    }
}
