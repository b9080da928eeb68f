//! What a person types for a decision of a game.

use base::{Lang, Localize, tr};
use doudizhu_ai::{Action, Auction, Phase, View};
use doudizhu_split::{Hand, Notation};
use paiju::ddz::declared::{from_hand, legal_readings};
use paiju::ddz::typed::{is_pass, read_bid};

use crate::conversation::Line;

/// The actions that `line` may mean: one, or a play's several readings. There are none if it has no cards.
pub(super) fn actions(
    view: &View,
    line: &Line,
    lang: Lang,
    notation: Notation,
) -> Result<Vec<Action>, String> {
    let with_help = |fault: String| tr!(lang, "{fault} (? for help)", "{fault}（输入 ? 查看帮助）");
    let word = line.folded.as_str();
    if is_pass(word) || word.is_empty() {
        let pass = view.action_for(Hand::EMPTY).map_err(|error| error.text(lang, notation));
        return pass.map(|pass| vec![pass]);
    }
    if view.phase() != Phase::Playing {
        let fault = || with_help(expected(view, lang));
        return before_the_play(view, word).map(|action| vec![action]).ok_or_else(fault);
    }
    let (cards, choice) = from_hand(view.wild_rules(), view.hand(), &line.typed, notation)
        .map_err(|error| with_help(error.text.localized(lang)))?;
    if cards.is_empty() && choice.is_none() {
        return Ok(Vec::new());
    }
    let mut plays = legal_readings(view, cards, choice, notation)
        .map_err(|error| error.text.localized(lang))?;
    if view.wild().is_none() {
        plays.truncate(1);
    }
    Ok(plays.into_iter().map(Action::Play).collect())
}

fn before_the_play(view: &View, word: &str) -> Option<Action> {
    if view.phase() == Phase::Bidding && view.auction() == Auction::Bids {
        return read_bid(word).map(|bid| if bid == 0 { Action::Pass } else { Action::Bid(bid) });
    }
    let is_named = |action: &Action| {
        let words: &[&str] = match action {
            Action::Pass => &["n", "no", "0", "否", "不", "不抢", "不加倍", "不明牌"],
            Action::Call => &["y", "yes", "是", "call", "叫", "叫地主"],
            Action::Rob => &["y", "yes", "是", "rob", "抢", "抢地主"],
            Action::Show => &["y", "yes", "是", "show", "明", "明牌"],
            Action::Double(2) => &["y", "yes", "是", "2", "x2", "×2", "double", "加倍"],
            _ => &["4", "x4", "×4", "super", "super-double", "超级", "超级加倍"],
        };
        words.contains(&word)
            || *action == Action::Pass && word == "1" && view.phase() == Phase::Doubling
    };
    view.legal_actions().into_iter().find(is_named)
}

fn expected(view: &View, lang: Lang) -> String {
    match view.legal_actions().get(1) {
        Some(Action::Bid(_)) => {
            tr!(lang, "type 1, 2 or 3 to bid, or p to pass", "叫分请输入 1、2、3，不叫请输入 p")
        }
        Some(Action::Double(_)) => {
            tr!(lang, "type 2 or 4 to double, or p to pass", "加倍请输入 2 或 4，不加倍请输入 p")
        }
        offer => {
            let offer = offer.map_or(String::new(), |offer| offer.text(lang, Notation::Standard));
            tr!(lang, "type y to {offer}, or p to pass", "{offer}请输入 y，否则请输入 p")
        }
    }
}
