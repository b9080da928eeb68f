//! What happens in a game, and how to tell it.

use base::{Lang, tr};
use doudizhu_split::{Hand, Notation, Play};
use serde::Serialize;

use crate::{SEATS, Score};

/// Something that happened. Its JSON names the variant in `"event"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(rename = "DouDizhuGameEvent")
)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Event {
    /// `seat` was dealt `cards`. No other seat sees this.
    #[non_exhaustive]
    Dealt { seat: usize, cards: Hand },
    /// `seat` bid, or with a `bid` of 0 passed.
    #[non_exhaustive]
    Bid { seat: usize, bid: u8 },
    /// Nobody bid, so the cards are dealt again.
    Redeal,
    /// `seat` became the landlord at `bid`, and took the `bottom` cards.
    #[non_exhaustive]
    Landlord { seat: usize, bid: u8, bottom: Hand },
    /// `seat` made `play`, and has `left` cards.
    #[non_exhaustive]
    Played { seat: usize, play: Play, left: usize },
    /// `seat` did not beat the last play.
    #[non_exhaustive]
    Passed { seat: usize },
    /// The game ended with `score`, and the `hands` that were left are shown.
    #[non_exhaustive]
    Ended { score: Score, hands: [Hand; SEATS] },
}

impl Event {
    /// One line that tells the event. `names` are those of the seats, and may include "You".
    pub fn text(&self, lang: Lang, notation: Notation, names: &[impl AsRef<str>; SEATS]) -> String {
        let name = |seat: usize| names[seat].as_ref();
        match *self {
            Event::Dealt { seat, cards } => {
                let (name, cards) = (name(seat), cards.display(notation));
                tr!(lang, "{name} got {cards}", "{name}拿到 {cards}")
            }
            Event::Bid { seat, bid: 0 } => {
                format!("{}{}", name(seat), lang.pick(" did not bid", "不叫"))
            }
            Event::Bid { seat, bid } => {
                let name = name(seat);
                tr!(lang, "{name} bid {bid}", "{name}叫 {bid} 分")
            }
            Event::Redeal => {
                tr!(lang, "Nobody bid, so the cards were dealt again", "无人叫分，重新发牌")
            }
            Event::Landlord { seat, bid, bottom } => {
                let (name, bottom) = (name(seat), bottom.display(notation));
                tr!(
                    lang,
                    "{name} became the landlord at a bid of {bid}, and took {bottom}",
                    "{name}以 {bid} 分成为地主，底牌是 {bottom}"
                )
            }
            Event::Played { seat, play, left } => {
                let (name, kind) = (name(seat), play.kind().name(lang));
                let cards = play.display(notation);
                tr!(
                    lang,
                    "{name} played {cards} ({kind}), {left} left",
                    "{name}出 {cards}（{kind}），剩 {left} 张"
                )
            }
            Event::Passed { seat } => format!("{}{}", name(seat), lang.pick(" passed", "不出")),
            Event::Ended { score, .. } => score_text(score, lang),
        }
    }
}

fn score_text(score: Score, lang: Lang) -> String {
    let (bid, bombs, stake) = (score.bid(), score.bombs(), score.stake());
    let mut reasons = vec![tr!(lang, "bid {bid}", "叫 {bid} 分")];
    if bombs > 0 {
        let (factor, plural) = (1 << bombs, if bombs == 1 { "" } else { "s" });
        reasons.push(tr!(lang, "×{factor} for {bombs} bomb{plural}", "{bombs} 个炸弹 ×{factor}"));
    }
    if score.is_spring() {
        reasons.push(tr!(lang, "×2 for a spring", "春天 ×2"));
    }
    let reasons = reasons.join(lang.pick(", ", "，"));
    let side = match score.landlord_won() {
        true => lang.pick("The landlord", "地主"),
        false => lang.pick("The peasants", "农民"),
    };
    tr!(
        lang,
        "{side} won, at a stake of {stake} ({reasons})",
        "{side}获胜，每家输赢 {stake} 分（{reasons}）"
    )
}
