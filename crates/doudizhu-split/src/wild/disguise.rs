//! What a play knows about its wilds.

use base::Lang;

use crate::{Hand, Kind, Play, Rank, Wild, packed};

/// The classes of bomb, weakest first. Within a class, the higher rank wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum BombClass {
    /// 软炸弹: one to three cards of a rank, made up to four with wilds.
    Soft,
    /// 硬炸弹: four of a rank, none of them wild.
    Hard,
    /// 纯癞子炸弹: the four wilds.
    Pure,
    /// 火箭: both jokers.
    Rocket,
}

impl BombClass {
    /// What it multiplies the stake by in a game with wild cards.
    pub const fn factor(self) -> u32 {
        if matches!(self, BombClass::Soft) { 2 } else { 4 }
    }
}

/// What the wilds of a play stand for. It takes half a word of a [`Play`].
///
/// | Bits | Hold |
/// |---|---|
/// | 0 to 15 | for each wild that stands for another rank, that rank's index plus one |
/// | 16 to 19 | the index of the wild rank, if there is such a wild |
/// | 20 | whether the rules have a wild rank |
/// | 24 to 31 | the [grade](Disguise::grade) |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Disguise(pub(crate) u32);

impl Disguise {
    /// A play of the game without wild cards.
    pub(crate) const PLAIN: Disguise = Disguise(0);
    /// A play of a game with wild cards, in which no card changes.
    pub(crate) const NONE: Disguise = Disguise(1 << 20);
    pub(crate) const SOFT_BOMB: Disguise = Disguise(Disguise::NONE.0 | 0xff << 24);
    pub(crate) const PURE_BOMB: Disguise = Disguise(Disguise::NONE.0 | 1 << 24);

    /// The start for a play of `kind` whose body has this many wilds.
    #[inline]
    pub(crate) fn of(kind: Kind, wilds: u8) -> Disguise {
        match (kind, wilds) {
            (Kind::Bomb, 1..=3) => Disguise::SOFT_BOMB,
            (Kind::Bomb, 4) => Disguise::PURE_BOMB,
            _ => Disguise::NONE,
        }
    }

    /// Adds wilds that stand for `cards`. Those of the body are added before the kickers', so that
    /// equal plays have equal bits.
    #[inline]
    pub(crate) fn plus(self, wild: Wild, cards: u64) -> Disguise {
        packed::units(packed::clear(cards, wild.unit())).fold(self, |Disguise(bits), unit| {
            let stand_ins = (bits << 4 & 0xffff) + unit.trailing_zeros() / 4 + 1;
            Disguise(bits & !0xffff | (wild.rank() as u32) << 16 | stand_ins)
        })
    }

    /// -1 for a soft bomb, 1 for the pure one, and 0 for all other plays.
    #[inline]
    pub(crate) const fn grade(self) -> i8 {
        (self.0 >> 24) as i8
    }

    /// The cards that wilds stand for, but for those of the wild rank itself.
    #[inline]
    const fn stand_ins(self) -> u64 {
        let (mut cards, mut ranks) = (0, self.0 & 0xffff);
        while ranks != 0 {
            cards += 1 << (((ranks & 0xf) - 1) * packed::BITS_PER_RANK);
            ranks >>= 4;
        }
        cards
    }

    #[inline]
    const fn wild_rank(self) -> Rank {
        Rank::ALL[(self.0 >> 16 & 0xf) as usize]
    }
}

impl Play {
    /// The cards with each wild replaced by what it stands for. A wild kicker keeps its own rank
    /// if the rules let it, and else takes the lowest that they do.
    #[inline]
    pub const fn as_cards(self) -> Hand {
        let stand_ins = self.disguise().stand_ins();
        if stand_ins == 0 {
            return self.cards;
        }
        let wilds = (packed::total(stand_ins) as u64) << self.disguise().wild_rank().shift();
        Hand(self.cards.0 - wilds + stand_ins)
    }

    /// Each real card with the rank that it stands for: those of the body, and then the kickers.
    pub fn faces(self) -> impl Iterator<Item = (Rank, Rank)> + Clone {
        let faces = self.body().cards().chain(self.kickers().cards());
        faces.scan(self.cards, move |left, face| {
            let real = if left.count(face) > 0 { face } else { self.disguise().wild_rank() };
            *left -= real.into();
            Some((real, face))
        })
    }

    /// The class of this bomb or rocket. Without wild cards every bomb is hard.
    #[inline]
    pub const fn bomb(self) -> Option<BombClass> {
        match (self.kind(), self.disguise().grade()) {
            (Kind::Rocket, _) => Some(BombClass::Rocket),
            (Kind::Bomb, ..0) => Some(BombClass::Soft),
            (Kind::Bomb, 0) => Some(BombClass::Hard),
            (Kind::Bomb, _) => Some(BombClass::Pure),
            _ => None,
        }
    }

    /// Whether this play is of a game with wild cards, whether or not it holds any.
    #[inline]
    #[doc(hidden)]
    pub const fn has_wild_rules(self) -> bool {
        self.disguise().0 != Disguise::PLAIN.0
    }

    /// The name of its kind to show to people. With wild cards, that of a bomb tells its class.
    pub fn name(self, lang: Lang) -> &'static str {
        match self.bomb().filter(|_| self.has_wild_rules()) {
            Some(BombClass::Soft) => lang.pick("soft bomb", "软炸弹"),
            Some(BombClass::Hard) => lang.pick("hard bomb", "硬炸弹"),
            Some(BombClass::Pure) => lang.pick("pure bomb", "纯癞子炸弹"),
            _ => self.kind().name(lang),
        }
    }
}
