//! The things that can be said for or against a move, and their words.

use base::{Lang, tr};
use doudizhu_split::{Kind, Play, Rank};

/// The player who is meant, as the seat to move would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rival {
    Landlord,
    Peasant,
}

/// What a play that stands does for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lead {
    Kept,
    Won,
}

/// One fact about a play or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Point {
    GoesOut,
    /// No opponent can beat it, and one play is left after it.
    WinsNextTurn,
    /// A lead that is too long for an opponent who has this many cards.
    TooLongFor(Rival, usize),
    /// The highest single, against an opponent with one card.
    GuardsAgainst(Rival),
    FeedsPartner,
    Unbeatable(Lead),
    OnlyBombsBeat(Lead),
    /// A high card from the peasant who plays just before the landlord (顶牌).
    HoldsLandlord,
    /// A higher play of the same kind is left, which only a bomb can beat.
    WinsBackWith(Play),
    /// It beats an opponent who has this many cards.
    Stops(Rival, usize),
    /// A low single or pair that is in no larger group.
    DumpsLoose(Kind),
    Sheds(usize),
    /// It breaks nothing, and this many plays are left.
    Leaves(usize),
    CannotBeat,
    LetsPartnerLead,
    /// A pass, where the cheapest reply would break this.
    KeepsWhole(Play),
    KeepsBomb,
    KeepsHighCards,

    /// An opponent with as many cards as the play has could go out over it.
    MayLetOut(Rival, usize),
    Breaks(Play),
    OvertakesPartner,
    SpendsBomb,
    SpendsRocket,
    SpendsWild,
    SpendsHighCard(Rank),
    /// A pass, to an opponent who has this many cards.
    LeavesLeadTo(Rival, usize),
    /// A pass, where this reply would have broken nothing.
    MissesChance(Play),
}

impl Point {
    pub(super) fn is_drawback(self) -> bool {
        use Point::*;
        matches!(
            self,
            MayLetOut(..)
                | Breaks(_)
                | OvertakesPartner
                | SpendsBomb
                | SpendsWild
                | SpendsRocket
                | SpendsHighCard(_)
                | LeavesLeadTo(..)
                | MissesChance(_)
        )
    }

    /// A clause, in lower case and with no full stop.
    pub(super) fn text(self, lang: Lang) -> String {
        let cards = |play: Play| spaced(&spelt(play, lang), lang);
        match self {
            Point::GoesOut => tr!(lang, "it wins the game", "出完就赢了"),
            Point::WinsNextTurn => tr!(
                lang,
                "no opponent can beat it, and your next play goes out",
                "对手压不住，下一手就能出完"
            ),
            Point::TooLongFor(rival, left) => {
                let holds = rival.holds(left, lang);
                tr!(lang, "{holds} and cannot follow it", "{holds}，跟不上这手牌")
            }
            Point::GuardsAgainst(rival) => {
                let holds = rival.holds(1, lang);
                tr!(lang, "{holds} and this is your highest", "{holds}，要用最大的牌顶住")
            }
            Point::FeedsPartner => tr!(
                lang,
                "your partner has one card and may go out over it",
                "队友只剩一张，送小牌让队友走"
            ),
            Point::Unbeatable(lead) => {
                let leads = lead.text(lang);
                tr!(lang, "no opponent can beat it, so it {leads}", "对手压不住，能{leads}")
            }
            Point::OnlyBombsBeat(lead) => {
                let leads = lead.text(lang);
                tr!(lang, "it {leads} unless it is bombed", "不挨炸就能{leads}")
            }
            Point::HoldsLandlord => tr!(
                lang,
                "it stops the landlord from shedding a low card",
                "顶住地主，不让地主过小牌"
            ),
            Point::WinsBackWith(play) => {
                let cards = cards(play);
                tr!(lang, "you can win the lead back with {cards}", "之后能用{cards}收回出牌权")
            }
            Point::Stops(rival, left) => {
                let holds = rival.holds(left, lang);
                tr!(lang, "{holds} and must not lead again", "{holds}，不能再让他先出")
            }
            Point::DumpsLoose(Kind::Pair) => {
                tr!(lang, "it gets rid of a low pair", "顺走一个小对子")
            }
            Point::DumpsLoose(_) => tr!(lang, "it gets rid of a loose low card", "顺走一张小单牌"),
            Point::Sheds(count) => tr!(lang, "it sheds {count} cards", "一次走掉 {count} 张"),
            Point::Leaves(1) => tr!(lang, "it leaves just one play", "出完只剩一手牌"),
            Point::Leaves(plays) => tr!(lang, "it leaves {plays} plays", "出完还剩 {plays} 手牌"),
            Point::CannotBeat => tr!(lang, "nothing in your hand beats it", "要不起"),
            Point::LetsPartnerLead => {
                tr!(lang, "it lets your partner's play stand", "让队友的牌过去")
            }
            Point::KeepsWhole(group) => {
                let group = group_name(group, lang);
                tr!(lang, "it keeps {group} whole", "不用拆{group}")
            }
            Point::KeepsBomb => tr!(lang, "it saves your bomb for later", "把炸弹留到后面"),
            Point::KeepsHighCards => {
                tr!(lang, "it saves your high cards for later", "把大牌留到后面")
            }
            Point::MayLetOut(rival, left) => {
                let holds = rival.holds(left, lang);
                tr!(lang, "{holds} and may go out over it", "{holds}，可能直接走掉")
            }
            Point::Breaks(group) => {
                let group = group_name(group, lang);
                tr!(lang, "it breaks {group}", "拆了{group}")
            }
            Point::OvertakesPartner => tr!(lang, "it overtakes your partner", "压了队友的牌"),
            Point::SpendsBomb => tr!(lang, "it spends a bomb", "用掉了炸弹"),
            Point::SpendsWild => tr!(lang, "it spends a wild", "用掉了癞子"),
            Point::SpendsRocket => tr!(lang, "it spends the rocket", "用掉了火箭"),
            Point::SpendsHighCard(Rank::Two) => tr!(lang, "it spends a 2", "用掉了 2"),
            Point::SpendsHighCard(joker) => {
                let joker = joker.name(lang);
                tr!(lang, "it spends the {joker}", "用掉了{joker}")
            }
            Point::LeavesLeadTo(rival, left) => {
                let holds = rival.holds(left, lang);
                tr!(lang, "{holds} and may keep the lead", "{holds}，还可能继续先出")
            }
            Point::MissesChance(play) => {
                let cards = cards(play);
                tr!(lang, "it misses a chance to play {cards}", "错过了出{cards}的机会")
            }
        }
    }
}

impl Lead {
    fn text(self, lang: Lang) -> &'static str {
        match self {
            Lead::Kept => lang.pick("keeps the lead", "保住出牌权"),
            Lead::Won => lang.pick("wins the lead", "拿到出牌权"),
        }
    }
}

impl Rival {
    fn holds(self, cards: usize, lang: Lang) -> String {
        let who = match self {
            Rival::Landlord => lang.pick("the landlord", "地主"),
            Rival::Peasant => lang.pick("a peasant", "有个农民"),
        };
        match cards {
            1 => tr!(lang, "{who} has one card", "{who}只剩一张"),
            _ => tr!(lang, "{who} has {cards} cards", "{who}只剩 {cards} 张"),
        }
    }
}

/// A play as people say it, which is the same in every notation.
pub(super) fn spelt(play: Play, lang: Lang) -> String {
    let cards = Vec::from_iter(play.faces().map(|(real, _)| real.name(lang))).join(" ");
    let is_plain = play.faces().all(|(real, face)| real == face);
    let kickers = (play.cards() - play.body()).cards().map(|rank| rank.name(lang));
    let kickers = Vec::from_iter(kickers).join(" ");
    match play.kind() {
        Kind::Single => tr!(lang, "the {cards}", "{cards}"),
        _ if is_plain && kickers.is_empty() => group_name(play, lang),
        _ if is_plain && play.body().count(play.rank()) == 3 => {
            let (body, kickers) = (group_name(play, lang), spaced(&kickers, lang));
            tr!(lang, "{body} with {kickers}", "{body} 带{kickers}").trim_end().to_owned()
        }
        _ => cards,
    }
}

/// `text` between Chinese words: with a space where it starts or ends with a digit or a letter.
pub(super) fn spaced(text: &str, lang: Lang) -> String {
    let gap = |end: Option<char>| match end.is_some_and(|end| end.is_ascii()) {
        true => lang.pick("", " "),
        false => "",
    };
    [gap(text.chars().next()), text, gap(text.chars().next_back())].concat()
}

fn group_name(group: Play, lang: Lang) -> String {
    let ranks = [group.body().lowest(), group.body().highest()];
    let [low, high] = ranks.map(|rank| rank.unwrap_or(group.rank()).name(lang));
    match group.kind() {
        Kind::Rocket => lang.pick("the rocket", "火箭").to_owned(),
        Kind::Bomb => tr!(lang, "the bomb of {low}s", "四个 {low}"),
        Kind::Pair => tr!(lang, "the pair of {low}s", "对 {low}"),
        Kind::Straight => tr!(lang, "the straight from {low} to {high}", "顺子 {low} 到 {high}"),
        Kind::PairStraight => {
            tr!(lang, "the pair straight from {low} to {high}", "连对 {low} 到 {high}")
        }
        _ if low == high => tr!(lang, "the trio of {low}s", "三个 {low}"),
        _ => tr!(lang, "the plane from {low} to {high}", "飞机 {low} 到 {high}"),
    }
}
