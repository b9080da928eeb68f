//! What a game is played for, and who pays whom.

use base::{Lang, tr};
use serde::Serialize;

use crate::board::Board;
use crate::{Phase, SEATS};

/// No account goes above this, so that the landlord's two fit in an `i32`.
const MAX_ACCOUNT: u32 = 1_000_000_000;

/// What the stake has been multiplied by. A factor of 1 means that the thing did not happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuFactors"))]
#[non_exhaustive]
pub struct Factors {
    /// The highest bid, or 1 for a call. It is 0 until someone has bid or called.
    pub bid: u32,
    /// For showing a hand: the largest of those who showed.
    pub show: u32,
    /// For the robs.
    pub rob: u32,
    /// For all the bombs and rockets played.
    pub bombs: u32,
    /// For a spring.
    pub spring: u32,
}

impl Factors {
    #[inline]
    fn product(self) -> u64 {
        u64::from(self.bid * self.show * self.rob * self.spring) * u64::from(self.bombs)
    }
}

/// Who won a finished game, and for how much.
///
/// Each peasant has an account with the landlord: the stake, times the doubling of those two, up
/// to the cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Fields"))]
#[serde(into = "Fields")]
pub struct Score {
    seats: u8,
    landlord_won: bool,
    bombs: u8,
    robs: Option<u8>,
    factors: Factors,
    doubles: [u8; SEATS],
    capped_at: Option<u32>,
    stake: i32,
    points: [i32; SEATS],
}

impl Board {
    #[inline]
    pub(crate) fn factors(&self) -> Factors {
        Factors {
            bid: self.bids.highest.into(),
            show: self.shows.into_iter().max().map_or(1, u32::from),
            rob: 1 << self.robs().unwrap_or(0),
            bombs: self.bomb_factor,
            spring: 1 + u32::from(self.is_spring()),
        }
    }

    #[inline]
    fn is_spring(&self) -> bool {
        let Some(landlord) = self.landlord.filter(|_| self.phase == Phase::Over) else {
            return false;
        };
        match self.turn == landlord {
            true => (0..SEATS).all(|seat| seat == landlord || self.played[seat].is_empty()),
            false => self.history.iter().step_by(self.mode.seats).skip(1).all(Option::is_none),
        }
    }

    #[inline]
    fn cap(&self) -> u32 {
        self.mode.cap.unwrap_or(MAX_ACCOUNT).min(MAX_ACCOUNT)
    }

    pub(crate) fn stake(&self) -> i32 {
        self.factors().product().min(self.cap().into()) as i32
    }

    #[inline]
    pub(crate) fn score(&self) -> Option<Score> {
        let landlord = self.landlord.filter(|_| self.phase == Phase::Over)?;
        let (landlord_won, factors, cap) = (self.turn == landlord, self.factors(), self.cap());
        let (mut points, mut capped_at) = ([0; SEATS], None);
        for peasant in (0..self.mode.seats).filter(|&seat| seat != landlord) {
            let owed =
                factors.product() * u64::from(self.doubles[landlord] * self.doubles[peasant]);
            capped_at = capped_at.or((owed > cap.into()).then_some(cap));
            let paid = owed.min(cap.into()) as i32 * if landlord_won { 1 } else { -1 };
            points[peasant] = -paid;
            points[landlord] += paid;
        }
        Some(Score {
            seats: self.mode.seats as u8,
            landlord_won,
            bombs: self.bombs,
            robs: self.robs(),
            factors,
            doubles: self.doubles,
            capped_at,
            stake: factors.product().min(cap.into()) as i32,
            points,
        })
    }
}

impl Score {
    /// Whether the landlord went out first.
    pub fn landlord_won(&self) -> bool {
        self.landlord_won
    }

    /// The landlord's bid, or 1 for a call.
    pub fn bid(&self) -> u8 {
        self.factors.bid as u8
    }

    /// How many bombs and rockets were played.
    pub fn bombs(&self) -> u8 {
        self.bombs
    }

    /// Whether it was a spring (春天): no peasant played, or the landlord lost after one play.
    pub fn is_spring(&self) -> bool {
        self.factors.spring > 1
    }

    /// What each peasant pays or is paid before any doubling: the product of the
    /// [`factors`](Self::factors), up to the cap.
    pub fn stake(&self) -> i32 {
        self.stake
    }

    /// How the stake was multiplied.
    pub fn factors(&self) -> Factors {
        self.factors
    }

    /// What each seat doubled by: 1, 2 or 4.
    pub fn doubling(&self) -> [u8; SEATS] {
        self.doubles
    }

    /// The cap, if it cut an account.
    pub fn capped_at(&self) -> Option<u32> {
        self.capped_at
    }

    /// The points that each seat gained or lost. They add up to zero. With two players, the
    /// third is 0.
    pub fn points(&self) -> [i32; SEATS] {
        self.points
    }

    /// The winner and the stake, with how it was multiplied. `name` gives the name of a seat.
    pub(crate) fn text<'a>(&self, lang: Lang, name: impl Fn(usize) -> &'a str) -> String {
        let Factors { bid, show, rob, bombs: factor, spring } = self.factors;
        let (bombs, robs, stake) = (self.bombs, self.robs.unwrap_or(0), self.stake);
        let (bomb_s, rob_s) = [bombs, robs].map(|count| if count == 1 { "" } else { "s" }).into();
        let mut reasons = vec![match self.robs {
            None => tr!(lang, "bid {bid}", "叫 {bid} 分"),
            Some(_) => tr!(lang, "base {bid}", "底分 {bid}"),
        }];
        let multipliers = [
            (show, tr!(lang, "×{show} for showing", "明牌 ×{show}")),
            (rob, tr!(lang, "×{rob} for {robs} rob{rob_s}", "抢地主 {robs} 次 ×{rob}")),
            (factor, tr!(lang, "×{factor} for {bombs} bomb{bomb_s}", "{bombs} 个炸弹 ×{factor}")),
            (spring, tr!(lang, "×2 for a spring", "春天 ×2")),
        ];
        reasons.extend(multipliers.into_iter().filter(|(by, _)| *by > 1).map(|(_, words)| words));
        let reasons = reasons.join(lang.pick(", ", "，"));
        let side = match (self.landlord_won, self.seats) {
            (true, _) => lang.pick("The landlord", "地主"),
            (false, 2) => lang.pick("The peasant", "农民"),
            (false, _) => lang.pick("The peasants", "农民"),
        };
        let doublers = (0..).zip(self.doubles).filter(|&(_, by)| by > 1);
        let doublers = Vec::from_iter(doublers.map(|(seat, by)| format!("{} ×{by}", name(seat))));
        let mut text = match doublers.join(lang.pick(", ", "、")) {
            nobody if nobody.is_empty() => tr!(
                lang,
                "{side} won, at a stake of {stake} ({reasons})",
                "{side}获胜，每家输赢 {stake} 分（{reasons}）"
            ),
            doublers => tr!(
                lang,
                "{side} won, at a stake of {stake} ({reasons}), doubled by {doublers}",
                "{side}获胜，加倍前 {stake} 分（{reasons}），加倍：{doublers}"
            ),
        };
        if let Some(cap) = self.capped_at {
            text += &tr!(lang, "; an account is capped at {cap}", "；每家 {cap} 分封顶");
        }
        text
    }
}

/// Who won a finished game, and for how much.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "DouDizhuScore"))]
struct Fields {
    landlord_won: bool,
    bid: u8,
    bombs: u8,
    spring: bool,
    /// The product of the factors, up to the cap.
    stake: i32,
    factors: Factors,
    /// What each seat doubled by.
    doubling: Vec<u8>,
    /// The cap, if it cut an account.
    capped_at: Option<u32>,
    points: Vec<i32>,
}

impl From<Score> for Fields {
    fn from(score: Score) -> Fields {
        Fields {
            landlord_won: score.landlord_won,
            bid: score.bid(),
            bombs: score.bombs,
            spring: score.is_spring(),
            stake: score.stake,
            factors: score.factors,
            doubling: score.doubles[..score.seats.into()].to_vec(),
            capped_at: score.capped_at,
            points: score.points[..score.seats.into()].to_vec(),
        }
    }
}
