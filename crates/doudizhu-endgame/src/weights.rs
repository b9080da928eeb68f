//! The features of a move, and what each adds to its cost. `tuner.rs` fits the numbers.

use crate::Position;

/// The number of sets of weights: leading and replying, for two players and each seat of three.
pub(crate) const ROLES: usize = 8;

/// Which set of weights the seat to move uses.
pub(crate) fn role(position: &Position) -> usize {
    let seat = if position.hands().len() == 2 { 0 } else { 1 + position.turn() };
    2 * seat + usize::from(position.to_beat().is_some())
}

macro_rules! features {
    ($($name:ident $weights:expr,)*) => {
        /// A small number that describes a move. `features.rs` says how each is counted.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Feature {
            $($name,)*
        }

        pub(crate) const FEATURES: &[Feature] = &[$(Feature::$name,)*];

        const WEIGHTS: &[[i32; ROLES]] = &[$($weights,)*];
    };
}

impl Feature {
    #[inline]
    pub(crate) fn weight(self, role: usize) -> i32 {
        WEIGHTS[self as usize][role % ROLES]
    }
}

features! {
    LowSingles              [  216,  283,  116,  270,  127,  135,  162,  128],
    LowPairs                [  104,  153,   64,   -1, -188,  -25,   53,    5],
    LargeLosers             [  -62,  -28,   26,   -2,   31,   -5,   -1,  -23],
    Singles                 [  202,   44,   89,   42,  121,  -25,   90,   19],
    Groups                  [   52,   75,  195,   65,   61,  115,  101,   86],
    Carried                 [ -100, -161,   26, -143,   50,  -57,  -48,  -38],
    WonBack                 [ -184, -104,  -52, -111, -129,  -67, -190,   22],
    Bombs                   [   -6, -150,   -4, -186,    0,  -62,  -11,  -53],
    TopCards                [  -31, -246,  -49, -197,  -14,  -49,  -43,  -32],
    SafeCards               [  -86, -107, -214, -122,  -25,   -7, -196,   33],
    NearlySafeGroups        [ -273, -264, -470, -267,  -75,  -56, -320,  -94],
    VeryLowSingles          [  154,  307,  228,   49,  179,  178,  123,  265],
    Deficit                 [  202,  123,  127,  239,   60,   87,  160,  159],
    RunsOut                 [    2,  -12,   74,  -37,  -15,  -77,  -17,  -60],
    Pass                    [    0,  164,    0,  120,    0,  137,    0,  128],
    PassWithDeficit         [    0,   60,    0,  105,    0,   83,    0,   -5],
    Cards                   [  -80,  -70, -173,   25, -191, -131, -152, -117],
    Rank                    [   95,  -47,   22,  -34,   94,   15,   70,   -4],
    KickerRank              [   87,   76,   84,   45,   91,   34,   95,   34],
    Single                  [  431, -200,  362, -224,   34, -120,  252, -144],
    BreaksGroup             [  150,   43,   52,  -38,  -29,   -5,   69,  -23],
    LowerGroups             [   84,   15,    2,  -16,  140,   45,  -54,   57],
    Bomb                    [    0,  135,    0,  139,    0,   78,    1,   96],
    Unbeatable              [ -156, -131,  -55,  -70, -191, -220,   45, -126],
    Replies                 [  300,  -85,  142, -137,  169,  -74,  406, -145],
    FinishingReply          [    0,    0,    2,    0,    0,    0,    0,    0],
    KeepsControl            [  -23,   -7,    4,   13, -109,  -47,  -20,  -44],
    KeepsTie                [   21,  -13,   28,  -36,  -48,  -19,  -38,  -65],
    KeepsHigher             [ -223, -254, -313, -241,  -81, -100, -282, -147],
    PassToPartner           [    0,    0,    0,    0,    0, -634,    0, -723],
    PassToPartnerWhoRunsOut [    0,    0,    0,    0,    0,  -49,    0,  -76],
    PassToBetterPartner     [    0,    0,    0,    0,    0, -169,    0, -101],
    PartnerFollows          [    0,    0,    0,    0,  -14,    3, -219,  -38],
    PartnerFollowsNaturally [    0,    0,    0,    0,  -86,  -31, -239,  -42],
    PartnerTakes            [    0,    0,    0,    0, -156,   77,   13,  -26],
    PartnerTakesAndRunsOut  [    0,    0,    0,    0,  -36,   -5,  -23,    5],
    BetterPartnerFollows    [    0,    0,    0,    0, -160,  106,   20,   90],
    PartnerFinishes         [    0,    0,    0,    0,   -6,  -18,  -20,  -13],
}
