//! What happens in a game, and how to tell it.

use base::{Lang, tr};
use doudizhu_split::{Hand, Notation, Play, Wild};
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
    /// `seat` was asked whether to call.
    #[non_exhaustive]
    Called { seat: usize, called: bool },
    /// `seat` was asked whether to rob.
    #[non_exhaustive]
    Robbed { seat: usize, robbed: bool },
    /// `seat` chose to show its hand for this `factor`, or with 1 not to.
    #[non_exhaustive]
    Showed { seat: usize, factor: u8 },
    /// `seat` laid its `cards` face up.
    #[non_exhaustive]
    FaceUp { seat: usize, cards: Hand },
    /// `seat` doubled by `factor`, or with 1 did not. These come together, once all have chosen.
    #[non_exhaustive]
    Doubled { seat: usize, factor: u8 },
    /// The cards of `rank` are wild.
    #[non_exhaustive]
    Wild { rank: Wild },
    /// The peasant in `seat` wins with this many `cards` left (让牌).
    #[non_exhaustive]
    Spared { seat: usize, cards: usize },
    /// Nobody bid or called, so the cards are dealt again.
    Redeal,
    /// `seat` became the landlord at `bid`, or after a call and `robs`, and took the `bottom` cards.
    #[non_exhaustive]
    Landlord {
        seat: usize,
        bid: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        robs: Option<u8>,
        bottom: Hand,
    },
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
    pub fn text(&self, lang: Lang, notation: Notation, names: &[impl AsRef<str>]) -> String {
        let name = |seat: usize| names.get(seat).map_or("?", AsRef::as_ref);
        let did = |seat, english, chinese| format!("{}{}", name(seat), lang.pick(english, chinese));
        match *self {
            Event::Dealt { seat, cards } => {
                let (name, cards) = (name(seat), cards.display(notation));
                tr!(lang, "{name} got {cards}", "{name}拿到 {cards}")
            }
            Event::Bid { seat, bid: 0 } => did(seat, " did not bid", "不叫"),
            Event::Bid { seat, bid } => {
                let name = name(seat);
                tr!(lang, "{name} bid {bid}", "{name}叫 {bid} 分")
            }
            Event::Called { seat, called: true } => did(seat, " called", "叫地主"),
            Event::Called { seat, .. } => did(seat, " did not call", "不叫"),
            Event::Robbed { seat, robbed: true } => did(seat, " robbed (×2)", "抢地主（×2）"),
            Event::Robbed { seat, .. } => did(seat, " did not rob", "不抢"),
            Event::Showed { seat, factor: 1 } => did(seat, " did not show", "不明牌"),
            Event::Showed { seat, factor } => {
                let name = name(seat);
                tr!(lang, "{name} chose to show (×{factor})", "{name}明牌（×{factor}）")
            }
            Event::FaceUp { seat, cards } => {
                let (name, cards) = (name(seat), cards.display(notation));
                tr!(lang, "{name} laid {cards} face up", "{name}亮出 {cards}")
            }
            Event::Doubled { seat, factor: 1 } => did(seat, " did not double", "不加倍"),
            Event::Doubled { seat, factor: 2 } => did(seat, " doubled (×2)", "加倍（×2）"),
            Event::Doubled { seat, .. } => did(seat, " super-doubled (×4)", "超级加倍（×4）"),
            Event::Wild { rank } => {
                let rank = rank.rank().name(lang);
                tr!(lang, "The wild rank is {rank}", "本局的癞子是 {rank}")
            }
            Event::Spared { seat, cards } => {
                let name = name(seat);
                tr!(
                    lang,
                    "{name} will win with {cards} or fewer left",
                    "地主让 {cards} 张：{name}剩 {cards} 张或更少即获胜"
                )
            }
            Event::Landlord { seat, robs: Some(_), bottom, .. } => {
                let (name, bottom) = (name(seat), bottom.display(notation));
                tr!(
                    lang,
                    "{name} became the landlord, and took {bottom}",
                    "{name}成为地主，底牌是 {bottom}"
                )
            }
            Event::Redeal => {
                tr!(lang, "Nobody bid, so the cards were dealt again", "无人叫分，重新发牌")
            }
            Event::Landlord { seat, bid, bottom, .. } => {
                let (name, bottom) = (name(seat), bottom.display(notation));
                tr!(
                    lang,
                    "{name} became the landlord at a bid of {bid}, and took {bottom}",
                    "{name}以 {bid} 分成为地主，底牌是 {bottom}"
                )
            }
            Event::Played { seat, play, left } => {
                let (name, kind) = (name(seat), play.name(lang));
                let cards = play.display(notation);
                tr!(
                    lang,
                    "{name} played {cards} ({kind}), {left} left",
                    "{name}出 {cards}（{kind}），剩 {left} 张"
                )
            }
            Event::Passed { seat } => did(seat, " passed", "不出"),
            Event::Ended { score, .. } => score.text(lang, name),
        }
    }
}
