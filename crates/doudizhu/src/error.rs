//! Why options or an action were refused.

use base::{Lang, Localize, tr};
use doudizhu_split::{ComboError, Hand, Notation, Play};

use crate::{Action, OptionsError};

/// Why options or an action were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Lang::En, Notation::Standard))]
#[non_exhaustive]
pub enum GameError {
    /// There is no such seat.
    NoSuchSeat(usize),
    /// Singles are banned, so a player could be left with nothing to lead.
    SinglesBanned,
    /// The game is over.
    Over,
    /// It is another seat's turn.
    OutOfTurn,
    /// A bid must be 1, 2 or 3, and above the highest so far, which this holds.
    BadBid(u8),
    /// Cards were played during the bidding.
    StillBidding,
    /// A bid, a call, a rob, a double or a showing was made during the play.
    BiddingOver,
    /// The leader passed.
    MustLead,
    /// The hand lacks these cards.
    NotHeld(Hand),
    /// The cards are no play under the rules in use.
    NoCombo(ComboError),
    /// The play does not beat this one.
    DoesNotBeat(Play),
    /// The options of a variant make no game.
    Options(OptionsError),
    /// The seat is being asked whether to do this, and did something else.
    Asked(Action),
    /// The cards cannot stand for what the play declares, with this game's wild rank or lack of one.
    NoSuchReading,
}

impl GameError {
    /// The message, with cards in `notation`. `Display` writes it in English and standard.
    pub fn text(&self, lang: Lang, notation: Notation) -> String {
        match *self {
            Self::NoSuchSeat(seat) => tr!(
                lang,
                "there is no seat {seat}; the seats are 0, 1 and 2",
                "没有 {seat} 号座位；座位是 0、1、2"
            ),
            Self::SinglesBanned => tr!(
                lang,
                "a game needs singles, or a player could have nothing to lead; ban other kinds",
                "整局游戏不能禁用单张，否则可能无牌可出；可以禁用其他牌型",
            ),
            Self::Over => tr!(lang, "the game is over", "本局已经结束"),
            Self::OutOfTurn => tr!(lang, "it is another seat's turn", "现在轮到别的座位"),
            Self::BadBid(0) => tr!(lang, "bid 1, 2 or 3, or pass", "请叫 1、2、3 分，或不叫"),
            Self::BadBid(highest) => tr!(
                lang,
                "the highest bid is {highest}; bid more, up to 3, or pass",
                "已经叫到 {highest} 分；请叫更高的分（最多 3 分），或不叫"
            ),
            Self::StillBidding => tr!(
                lang,
                "no cards are played until the bidding is over; bid or pass",
                "叫分结束后才能出牌；请叫分或不叫",
            ),
            Self::BiddingOver => {
                tr!(lang, "the bidding is over; play cards or pass", "叫分已经结束；请出牌或不出")
            }
            Self::MustLead => {
                tr!(
                    lang,
                    "the leader cannot pass, and may play anything",
                    "领出时必须出牌，牌型不限"
                )
            }
            Self::NotHeld(cards) => {
                let cards = cards.display(notation);
                tr!(lang, "the hand lacks {cards}", "手牌里缺少 {cards}")
            }
            Self::Options(error) => error.localized(lang),
            Self::Asked(Action::Call) => {
                tr!(lang, "nobody has called yet; call, or pass", "还没有人叫地主；请叫地主或不叫")
            }
            Self::Asked(Action::Rob) => {
                tr!(lang, "someone has called; rob, or pass", "已经有人叫地主；请抢地主或不抢")
            }
            Self::Asked(Action::Show) => {
                tr!(lang, "first show your hand, or pass", "请先选择明牌或不明牌")
            }
            Self::Asked(_) => tr!(
                lang,
                "first double by 2 or by 4, or pass",
                "请先选择加倍（×2）、超级加倍（×4）或不加倍"
            ),
            Self::NoSuchReading => tr!(
                lang,
                "in this game the cards cannot stand for that play",
                "本局中这些牌不能当作那手牌打出"
            ),
            Self::NoCombo(error) => error.localized(lang),
            Self::DoesNotBeat(last) => {
                let (kind, last) = (last.name(lang), last.display(notation));
                tr!(
                    lang,
                    "that does not beat {last} ({kind}); it takes a higher play of the same \
                         kind and length, or a bomb or the rocket that outranks it",
                    "压不过 {last}（{kind}）；需要同牌型同张数的更大的牌，或更大的炸弹、火箭"
                )
            }
        }
    }
}

impl Localize for GameError {
    fn chinese(&self) -> String {
        self.text(Lang::Zh, Notation::Standard)
    }
}
