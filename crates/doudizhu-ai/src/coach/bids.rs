//! Judging what a seat said before the play: a bid, a call, a rob, a showing or a double.
//!
//! These raise the stake, so they are judged in points. One hint picks the best choice. If that is
//! not the one that was made, more hints compare the two, and their spread gives the noise.

use base::{Budget, Lang, Text, tr};
use deck::Seed;
use doudizhu::{Action, Auction, GameError, MAX_BID, Phase, View};

use super::{Grade, strengths};
use crate::search::batches::{BATCHES, mean_and_noise, share};
use crate::{Hint, Objective, hint_for};

const DEFAULT_NODES: u64 = 4_000;
/// A hint rounds its points to this.
const ROUNDING: f64 = 0.1;

/// What [`judge_bid`] made of a choice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BidJudgement {
    /// The better choice, or the one that was made if none was found.
    pub best: Action,
    /// How many more points the seat won after `best`, on average.
    pub loss: f64,
    /// How large a loss chance alone could show.
    pub noise: f64,
    /// The grade of that loss, as a share of the gap between the landlord's win and its defeat.
    pub grade: Grade,
    /// What the hand is like, and for a fault what was better.
    pub reason: Text,
}

/// Judges `played`, which the seat of `view` chose before the play.
///
/// # Errors
/// If that seat has no such choice.
pub fn judge_bid(
    view: &View,
    played: Action,
    budget: &Budget,
    seed: Seed,
) -> Result<BidJudgement, GameError> {
    view.check_turn()?;
    if view.phase() == Phase::Playing || !view.legal_actions().contains(&played) {
        return Err(GameError::OutOfTurn);
    }
    // A hint on a bid makes two searches, so each gets half of the time.
    let halves = budget.time().map(|time| time / 2).into_iter();
    let budget = &halves.fold(budget.or_nodes(DEFAULT_NODES), Budget::with_time);
    let ask = |round: u32, parts| {
        hint_for(view, Objective::Points, &share(budget, parts), seed.derive(round.into()))
    };
    let rival = ask(0, 4)?.best();
    let (mut loss, mut noise) = (0.0, 0.0);
    if rival != played {
        let gap = |round| ask(round, 12).map(|hint| points(&hint, rival) - points(&hint, played));
        let gaps = (1..=BATCHES).map(gap).collect::<Result<Vec<_>, _>>()?;
        let (mean, spread) = mean_and_noise(&gaps);
        [loss, noise] = [mean.max(0.0), spread.max(ROUNDING)].map(|it| (1e2 * it).round() / 1e2);
    }
    let best = if loss > 0.0 { rival } else { played };
    let grade = Grade::of_loss(loss / swing(view), noise / swing(view));
    let hand = strengths(view).unwrap_or_default();
    let reason = Text::each(|lang| {
        let fault = grade.is_fault().then(|| contrast(view, played, best, lang));
        fault.unwrap_or_default() + lang.pick(&hand.en, &hand.zh)
    });
    Ok(BidJudgement { best, loss, noise, grade, reason })
}

fn points(hint: &Hint, action: Action) -> f64 {
    let choice = hint.choices().iter().find(|choice| choice.action == action);
    choice.and_then(|choice| choice.points).unwrap_or_default()
}

/// The points between the landlord's win and its defeat. While bids go on, the highest may come.
fn swing(view: &View) -> f64 {
    let is_open = (view.phase(), view.auction()) == (Phase::Bidding, Auction::Bids);
    let stake = view.stake().max(if is_open { MAX_BID.into() } else { 1 });
    2.0 * (view.seats() - 1) as f64 * f64::from(stake)
}

fn contrast(view: &View, played: Action, best: Action, lang: Lang) -> String {
    let boldness = |action| match action {
        Action::Pass => 0,
        Action::Bid(height) | Action::Double(height) => height,
        _ => 1,
    };
    let [own, better] = [played, best].map(|action| bid_text(view, action, lang));
    match boldness(played) > boldness(best) {
        true => tr!(
            lang,
            "It is too bold to {own} here. Better to {better}. ",
            "这时{own}太冒险，{better}更好。"
        ),
        false => tr!(
            lang,
            "It is too cautious to {own} here. Better to {better}. ",
            "这时{own}太保守，{better}更好。"
        ),
    }
}

/// A choice of the seat of `view` before the play, for people. Chinese has a pass for each question.
pub fn bid_text(view: &View, action: Action, lang: Lang) -> String {
    let offer = view.legal_actions().into_iter().find(|&offer| offer != Action::Pass);
    let declined = match offer {
        _ if action != Action::Pass => return action.text(lang, Default::default()),
        Some(Action::Rob) => "不抢",
        Some(Action::Show) => "不明牌",
        Some(Action::Double(_)) => "不加倍",
        _ => "不叫",
    };
    lang.pick("pass", declined).to_owned()
}
