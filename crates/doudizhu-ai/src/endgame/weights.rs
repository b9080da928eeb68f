//! The features of a move, and what each adds to its cost. `tuner.rs` fits the numbers.

use super::Position;

/// The number of sets of weights: leading and replying, for two players and each seat of three.
pub(super) const ROLES: usize = 8;

/// Which set of weights the seat to move uses.
pub(super) fn role(position: &Position) -> usize {
    let seat = if position.hands().len() == 2 { 0 } else { 1 + position.turn() };
    2 * seat + usize::from(position.to_beat().is_some())
}

macro_rules! features {
    ($($name:ident $weights:expr,)*) => {
        /// A small number that describes a move. `features.rs` says how each is counted.
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Feature {
            $($name,)*
        }

        #[cfg(test)]
        pub(super) const FEATURES: &[Feature] = &[$(Feature::$name,)*];

        const WEIGHTS: &[[i32; ROLES]] = &[$($weights,)*];
    };
}

impl Feature {
    #[inline]
    pub(super) fn weight(self, role: usize) -> i32 {
        WEIGHTS[self as usize][role % ROLES]
    }
}

features! {
    LowSingles              [  168,  288,  102,  347,  121,  126,  142,  108],
    LowPairs                [  124,   87,  106,   -6, -141,   13,   46,   21],
    LargeLosers             [ -129,   -7,   20,   -1,  -25,   -3,   25,   -3],
    Singles                 [  139,   71,   82,  -26,  115,   -7,   68,   31],
    Groups                  [   33,   73,  217,   64,   73,  112,  131,   67],
    Carried                 [ -174, -184,  -49, -181,   35,  -85,  -11,  -30],
    WonBack                 [ -233, -134,  -69,  -77, -220,  -67, -193,   32],
    Bombs                   [   24, -132,   -4,  -67,    0,  -85,   -1,  -39],
    TopCards                [  -23, -260,  -77, -215,  -23,  -25,  -38,  -36],
    SafeCards               [ -109,  -62, -168, -105,  -43,  -35, -170,   14],
    NearlySafeGroups        [ -288, -295, -523, -380,  -45,  -82, -214, -105],
    VeryLowSingles          [  241,  304,  150,   60,  195,  179,  157,  298],
    Deficit                 [  240,  130,  179,  238,  108,   79,  194,  168],
    RunsOut                 [  -78,  -13,   82, -200, -118, -101,  -90, -110],
    Pass                    [    0,  135,    0,   97,    0,  148,    0,  132],
    PassWithDeficit         [    0,   53,    0,  146,    0,   73,    0,  -17],
    Cards                   [  -89,  -61, -137,  -81, -176, -123, -136, -125],
    Rank                    [   73,  -56,   19,  -51,   90,   17,   56,   -2],
    KickerRank              [   90,   61,   87,   51,   72,   51,   94,   35],
    Single                  [  377, -223,  313, -185,   40,  -99,  255, -133],
    BreaksGroup             [  106,   -3,  140,  -28,   -7,   18,   58,    1],
    LowerGroups             [   55,   20,  -13,   25,   89,   40,  -39,   44],
    Bomb                    [    0,  137,    0,   73,    0,   85,    0,   57],
    Unbeatable              [ -232,  -99, -148,  -31, -211, -214,    5, -133],
    Replies                 [  264,  -32,  149,  -31,  167,  -26,  367, -118],
    FinishingReply          [    0,    0,  -14,    0,    0,    0,    1,    0],
    KeepsControl            [  -81,  -17,  -25,   24, -123,  -29,  -87,  -24],
    KeepsTie                [  -19,   11,  -38,  -63, -116,  -37, -131, -117],
    KeepsHigher             [ -259, -253, -366, -282,  -53, -103, -283, -151],
    PassToPartner           [    0,    0,    0,    0,    0, -617,    0, -684],
    PassToPartnerWhoRunsOut [    0,    0,    0,    0,    0,  -45,    0,  -63],
    PassToBetterPartner     [    0,    0,    0,    0,    0, -201,    0, -110],
    PartnerFollows          [    0,    0,    0,    0,  -49,  -24, -207,  -63],
    PartnerFollowsNaturally [    0,    0,    0,    0, -134,  -84, -275,  -30],
    PartnerTakes            [    0,    0,    0,    0,  -94,   87,    9,   40],
    PartnerTakesAndRunsOut  [    0,    0,    0,    0,  -43,   -4,  -39,    6],
    BetterPartnerFollows    [    0,    0,    0,    0, -155,   44,  -19,   82],
    PartnerFinishes         [    0,    0,    0,    0,   -4,  -11,  -17,  -11],
}
