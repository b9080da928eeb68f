//! What each card does, by family.

mod armor;
mod basic;
mod delayed;
mod tricks;
mod weapons;

use crate::CardKind;
use crate::hooks::Rule;

impl CardKind {
    pub(crate) fn rule(self) -> &'static Rule {
        use CardKind::*;
        match self {
            Slash | FireSlash | ThunderSlash => &basic::SLASH,
            Peach => &basic::PEACH,
            Wine => &basic::WINE,
            Dismantle => &tricks::DISMANTLE,
            Snatch => &tricks::SNATCH,
            ExNihilo => &tricks::EX_NIHILO,
            Duel => &tricks::DUEL,
            BorrowedSword => &tricks::BORROWED_SWORD,
            BarbarianInvasion => &tricks::BARBARIAN_INVASION,
            ArrowBarrage => &tricks::ARROW_BARRAGE,
            PeachGarden => &tricks::PEACH_GARDEN,
            Harvest => &tricks::HARVEST,
            FireAttack => &tricks::FIRE_ATTACK,
            IronChain => &tricks::IRON_CHAIN,
            Indulgence => &delayed::INDULGENCE,
            SupplyShortage => &delayed::SUPPLY_SHORTAGE,
            Lightning => &delayed::LIGHTNING,
            Crossbow => &weapons::CROSSBOW,
            QinggangSword => &weapons::QINGGANG_SWORD,
            DoubleSwords => &weapons::DOUBLE_SWORDS,
            IceSword => &weapons::ICE_SWORD,
            GudingBlade => &weapons::GUDING_BLADE,
            GreenDragonBlade => &weapons::GREEN_DRAGON_BLADE,
            SerpentSpear => &weapons::SERPENT_SPEAR,
            Axe => &weapons::AXE,
            Halberd => &weapons::HALBERD,
            VermilionFan => &weapons::VERMILION_FAN,
            KylinBow => &weapons::KYLIN_BOW,
            EightTrigrams => &armor::EIGHT_TRIGRAMS,
            RenwangShield => &armor::RENWANG_SHIELD,
            VineArmor => &armor::VINE_ARMOR,
            SilverLion => &armor::SILVER_LION,
            // The engine asks for the responses, and counts the horses into distances.
            Dodge | Nullification => &Rule::INERT,
            Jueying | Dilu | ZhuahuangFeidian | Hualiu | Chitu | Dayuan | Zixing => &Rule::INERT,
        }
    }
}
