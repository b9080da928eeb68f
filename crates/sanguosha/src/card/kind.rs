//! The 43 names that a card can have, and where each is printed.

use deck::Lang;

use crate::CardSet;

/// The families of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Category {
    /// 基本牌.
    Basic,
    /// An instant trick, 非延时锦囊.
    Trick,
    /// 延时锦囊.
    DelayedTrick,
    /// 武器.
    Weapon,
    /// 防具.
    Armor,
    /// A horse that keeps others further off.
    PlusHorse,
    /// A horse that brings others nearer.
    MinusHorse,
}

impl Category {
    /// Whether such a card is worn.
    #[inline]
    pub const fn is_equipment(self) -> bool {
        self.slot().is_some()
    }

    #[inline]
    pub(crate) const fn slot(self) -> Option<usize> {
        (self as usize).checked_sub(Category::Weapon as usize)
    }
}

pub(super) struct Printing {
    chinese: &'static str,
    english: &'static str,
    category: Category,
    range: u8,
    /// Each suit's letter followed by its ranks. The copies after a `+` come with 军争.
    pub(super) copies: &'static str,
}

macro_rules! kinds {
    ($($kind:ident($chinese:literal, $english:literal, $category:ident, $range:literal, $copies:literal))+) => {
        /// A card's name, such as 杀. It serialises as the Chinese, and parses from either language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum CardKind {
            $(#[doc = $chinese] $kind,)+
        }

        impl CardKind {
            /// Every kind: basic cards, then tricks, then equipment.
            pub const ALL: &[CardKind] = &[$(CardKind::$kind,)+];
        }

        pub(super) static PRINTINGS: [Printing; CardKind::ALL.len()] = [$(Printing {
            chinese: $chinese,
            english: $english,
            category: Category::$category,
            range: $range,
            copies: $copies,
        },)+];
    };
}

kinds! {
    Slash("杀", "Slash", Basic, 0, "s78899TT hTTJ c2345678899TTJJ d6789TK")
    FireSlash("火杀", "Fire Slash", Basic, 0, "+ h47T d45")
    ThunderSlash("雷杀", "Thunder Slash", Basic, 0, "+ s45678 c5678")
    Dodge("闪", "Dodge", Basic, 0, "h22K d223456789TJJ + h89JQ d678TJ")
    Peach("桃", "Peach", Basic, 0, "h346789Q dQ + h56 d23")
    Wine("酒", "Wine", Basic, 0, "+ s39 c39 d9")
    Dismantle("过河拆桥", "Dismantle", Trick, 0, "s34Q hQ c34")
    Snatch("顺手牵羊", "Snatch", Trick, 0, "s34J d34")
    ExNihilo("无中生有", "Ex Nihilo", Trick, 0, "h789J")
    Duel("决斗", "Duel", Trick, 0, "sA cA dA")
    BorrowedSword("借刀杀人", "Borrowed Sword", Trick, 0, "cQK")
    BarbarianInvasion("南蛮入侵", "Barbarian Invasion", Trick, 0, "s7K c7")
    ArrowBarrage("万箭齐发", "Arrow Barrage", Trick, 0, "hA")
    PeachGarden("桃园结义", "Peach Garden", Trick, 0, "hA")
    Harvest("五谷丰登", "Harvest", Trick, 0, "h34")
    Nullification("无懈可击", "Nullification", Trick, 0, "sJ cQK dQ + sK hAK")
    FireAttack("火攻", "Fire Attack", Trick, 0, "+ h23 dQ")
    IronChain("铁索连环", "Iron Chain", Trick, 0, "+ sJQ cTJQK")
    Indulgence("乐不思蜀", "Indulgence", DelayedTrick, 0, "s6 h6 c6")
    SupplyShortage("兵粮寸断", "Supply Shortage", DelayedTrick, 0, "+ sT c4")
    Lightning("闪电", "Lightning", DelayedTrick, 0, "sA hQ")
    Crossbow("诸葛连弩", "Crossbow", Weapon, 1, "cA dA")
    QinggangSword("青釭剑", "Qinggang Sword", Weapon, 2, "s6")
    DoubleSwords("雌雄双股剑", "Double Swords", Weapon, 2, "s2")
    IceSword("寒冰剑", "Ice Sword", Weapon, 2, "s2")
    GudingBlade("古锭刀", "Guding Blade", Weapon, 2, "+ sA")
    GreenDragonBlade("青龙偃月刀", "Green Dragon Blade", Weapon, 3, "s5")
    SerpentSpear("丈八蛇矛", "Serpent Spear", Weapon, 3, "sQ")
    Axe("贯石斧", "Axe", Weapon, 3, "d5")
    Halberd("方天画戟", "Halberd", Weapon, 4, "dQ")
    VermilionFan("朱雀羽扇", "Vermilion Fan", Weapon, 4, "+ dA")
    KylinBow("麒麟弓", "Kylin Bow", Weapon, 5, "h5")
    EightTrigrams("八卦阵", "Eight Trigrams", Armor, 0, "s2 c2")
    RenwangShield("仁王盾", "Renwang Shield", Armor, 0, "c2")
    VineArmor("藤甲", "Vine Armor", Armor, 0, "+ s2 c2")
    SilverLion("白银狮子", "Silver Lion", Armor, 0, "+ cA")
    Jueying("绝影", "Jueying", PlusHorse, 0, "s5")
    Dilu("的卢", "Dilu", PlusHorse, 0, "c5")
    ZhuahuangFeidian("爪黄飞电", "Zhuahuang Feidian", PlusHorse, 0, "hK")
    Hualiu("骅骝", "Hualiu", PlusHorse, 0, "+ dK")
    Chitu("赤兔", "Chitu", MinusHorse, 0, "h5")
    Dayuan("大宛", "Dayuan", MinusHorse, 0, "sK")
    Zixing("紫骍", "Zixing", MinusHorse, 0, "dK")
}

impl CardKind {
    /// The kind's place in [`CardKind::ALL`], for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name, such as `Slash` or `杀`.
    pub fn name(self, lang: Lang) -> &'static str {
        let printing = &PRINTINGS[self.index()];
        lang.pick(printing.english, printing.chinese)
    }

    /// The family that it belongs to.
    #[inline]
    pub const fn category(self) -> Category {
        PRINTINGS[self.index()].category
    }

    /// The attack range, if this is a weapon.
    #[inline]
    pub const fn range(self) -> Option<u8> {
        match PRINTINGS[self.index()].range {
            0 => None,
            range => Some(range),
        }
    }

    /// Whether this is a 杀 of any nature.
    #[inline]
    pub const fn is_slash(self) -> bool {
        matches!(self, CardKind::Slash | CardKind::FireSlash | CardKind::ThunderSlash)
    }

    /// Every copy in the full deck. For all three natures of 杀, see [`CardSet::SLASHES`].
    #[inline]
    pub const fn cards(self) -> CardSet {
        super::COPIES[self.index()]
    }
}
