//! Why the options of a variant make no game.

use base::{Lang, Localize, tr};
use doudizhu_split::CopiesError;

/// Why the options of a variant make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum OptionsError {
    /// There are this many players.
    Players(usize),
    /// The `option` names a `seat` that a game of so many `players` lacks.
    #[non_exhaustive]
    Seat { option: &'static str, seat: usize, players: usize },
    /// The landlord is fixed, but there is an auction or a first seat too.
    AuctionSkipped,
    /// Two players were to bid 1 to 3.
    TwoDoNotBid,
    /// The cap is 0.
    ZeroCap,
    /// The wild rank is not in the pack for two.
    WildTakenOut,
    /// A given card is not in the pack for two.
    CardTakenOut,
    /// There is a stack, but the shuffle is fair.
    StackUnused,
    /// The stack is not the game's pack, which has this many cards.
    Stack(usize),
    /// The deal is both given and stacked.
    DealStacked,
    /// A given deal for so many `players` has `found` piles.
    #[non_exhaustive]
    Piles { found: usize, players: usize },
    /// The given hand of `seat`, or with `None` the bottom, has `found` cards.
    #[non_exhaustive]
    PileSize { seat: Option<usize>, found: usize },
    /// A given deal has more cards of a rank than the deck.
    Copies(CopiesError),
}

impl OptionsError {
    /// The name of the option to change.
    pub fn option(&self) -> &'static str {
        match self {
            Self::Players(_) => "players",
            Self::Seat { option, .. } => option,
            Self::AuctionSkipped => "landlord",
            Self::TwoDoNotBid => "auction",
            Self::ZeroCap => "cap",
            Self::WildTakenOut => "wild",
            Self::StackUnused | Self::Stack(_) => "stack",
            _ => "deal",
        }
    }

    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Players(found) => tr!(
                lang,
                "a game has 2 or 3 players, not {found}",
                "一局应有 2 人或 3 人，而不是 {found} 人"
            ),
            Self::Seat { seat, players, .. } => {
                let last = players - 1;
                tr!(
                    lang,
                    "there is no seat {seat}; with {players} players the seats are 0 to {last}",
                    "没有 {seat} 号座位；{players} 人局的座位是 0 至 {last}"
                )
            }
            Self::AuctionSkipped => tr!(
                lang,
                "a fixed landlord skips the auction, so its kind and its first seat cannot be chosen",
                "指定地主后不再叫牌，因此不能再指定叫牌方式或先叫的座位"
            ),
            Self::TwoDoNotBid => tr!(
                lang,
                "two players call and rob, since that decides the peasant's spare cards (让牌); they cannot bid 1 to 3",
                "二人斗地主要靠叫地主、抢地主决定让牌张数，不能叫分"
            ),
            Self::ZeroCap => tr!(lang, "a cap must be at least 1", "封顶至少是 1 分"),
            Self::WildTakenOut => tr!(
                lang,
                "two players have no threes or fours, so neither can be wild",
                "二人斗地主没有 3 和 4，它们不能当癞子"
            ),
            Self::CardTakenOut => tr!(
                lang,
                "two players have no threes or fours, but the deal has some",
                "二人斗地主没有 3 和 4，但给定的牌里有"
            ),
            Self::StackUnused => tr!(
                lang,
                "the last game's cards are only for a stacked shuffle",
                "上一局的牌序只用于不洗牌（stacked）"
            ),
            Self::Stack(cards) => tr!(
                lang,
                "the last game's cards must be the whole pack of {cards}",
                "上一局的牌序应是完整的 {cards} 张牌"
            ),
            Self::DealStacked => tr!(
                lang,
                "a given deal is not dealt from a pack, so it cannot also be stacked",
                "给定了手牌就不用发牌，因此不能同时选择不洗牌"
            ),
            Self::Piles { found, players } => {
                let wanted = players + 1;
                tr!(
                    lang,
                    "a deal for {players} players has {wanted} parts, their hands and then the bottom; this has {found}",
                    "{players} 人局应给出 {wanted} 份牌：各家的手牌，再加底牌；这里有 {found} 份"
                )
            }
            Self::PileSize { seat: Some(seat), found } => tr!(
                lang,
                "the hand of seat {seat} has {found} cards, and must have 17",
                "{seat} 号座位的手牌有 {found} 张，应为 17 张"
            ),
            Self::PileSize { seat: None, found } => tr!(
                lang,
                "the bottom has {found} cards, and must have 3",
                "底牌有 {found} 张，应为 3 张"
            ),
            Self::Copies(error) => error.localized(lang),
        }
    }
}

impl Localize for OptionsError {
    fn chinese(&self) -> String {
        self.text(Lang::Zh)
    }
}
