//! The odds of the skills and cards that turn on the pile.

use deck::Lang;
use sanguosha::{Ability, CardKind, CardSet, Seat, Skill};

use super::Odds;
use super::count::Count;

const CARDS_DRAWN: usize = 2;
const LIGHTNING_DAMAGE: f64 = 3.0;

/// How often a skill or card takes effect, and what that comes to. See [`Odds::trigger`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trigger {
    /// The chance that it takes effect.
    pub chance: f64,
    /// Its expected effect, each time that it is tried.
    pub gain: f64,
    /// What `gain` counts, in English and in Chinese.
    unit: [&'static str; 2],
}

impl Trigger {
    /// The abilities that [`Odds::trigger`] has odds for.
    pub const ABILITIES: &[Ability] = &[
        Ability::Skill(Skill::WUSHENG),
        Ability::Card(CardKind::EightTrigrams),
        Ability::Skill(Skill::TIEQI),
        Ability::Skill(Skill::GANGLIE),
        Ability::Skill(Skill::LUOSHEN),
        Ability::Card(CardKind::Indulgence),
        Ability::Card(CardKind::SupplyShortage),
        Ability::Card(CardKind::Lightning),
    ];

    /// What [`gain`](Self::gain) counts, such as `cards taken`.
    pub fn unit(&self, lang: Lang) -> &'static str {
        lang.pick(self.unit[0], self.unit[1])
    }
}

impl<'a> Odds<'a> {
    /// The odds of `ability` if it were tried now, with nobody changing the judgement. `target` is
    /// whom 铁骑 or 闪电 would strike. Any ability but those below gives `None`.
    ///
    /// | Ability | `chance` | `gain` |
    /// |---|---|---|
    /// | 武圣 | a red card that is no 杀, after drawing two | turns with a 杀 that would have had none |
    /// | 八卦阵 | red | 闪 supplied |
    /// | 铁骑 | red | hits that would have been dodged |
    /// | 刚烈 | not ♥ | reprisals, each a point of damage or two cards |
    /// | 洛神 | black | cards taken |
    /// | 乐不思蜀 | not ♥ | play phases skipped |
    /// | 兵粮寸断 | not ♣ | cards not drawn |
    /// | 闪电 | ♠2 to ♠9 | damage |
    pub fn trigger(&self, ability: Ability, target: Seat) -> Option<Trigger> {
        let chance = self.next_card(ability.judgement_hits());
        let (gain, unit) = match ability {
            Ability::Skill(Skill::WUSHENG) => return Some(self.wusheng()),
            Ability::Card(CardKind::EightTrigrams) => (chance, ["Dodges supplied", "张闪"]),
            Ability::Skill(Skill::TIEQI) => {
                let hits = self.undodged(target, true) - self.undodged(target, false);
                (hits, ["hits that would have been dodged", "次本会被闪避的命中"])
            }
            Ability::Skill(Skill::GANGLIE) => (chance, ["reprisals", "次反击"]),
            Ability::Skill(Skill::LUOSHEN) => {
                (self.runs(CardSet::BLACK).sum(), ["cards taken", "张牌"])
            }
            Ability::Card(CardKind::Indulgence) => {
                (chance, ["play phases skipped", "个出牌阶段被跳过"])
            }
            Ability::Card(CardKind::SupplyShortage) => {
                (chance * CARDS_DRAWN as f64, ["cards not drawn", "张牌摸不到"])
            }
            Ability::Card(CardKind::Lightning) => {
                let is_capped = self.view.player(target).armor() == Some(CardKind::SilverLion);
                (chance * if is_capped { 1.0 } else { LIGHTNING_DAMAGE }, ["damage", "点伤害"])
            }
            _ => return None,
        };
        Some(Trigger { chance, gain, unit })
    }

    fn wusheng(&self) -> Trigger {
        let held = self.view.hand() | self.view.player(self.view.seat()).equipment();
        let without = |cards: CardSet| match (held & cards).is_empty() {
            true => self.runs(CardSet::ALL - cards).nth(CARDS_DRAWN - 1).unwrap_or(0.0),
            false => 0.0,
        };
        Trigger {
            chance: 1.0 - without(CardSet::RED - CardSet::SLASHES),
            gain: without(CardSet::SLASHES) - without(CardSet::SLASHES | CardSet::RED),
            unit: ["Slashes in a turn that had none", "次原本无杀可出的杀"],
        }
    }

    /// The chances that the top card of the pile is of `cards`, that the top two are, and so on.
    fn runs(&self, cards: CardSet) -> impl Iterator<Item = f64> {
        let extend = move |&(chance, count): &(f64, Count<'a>)| {
            let draw = count.draws(&[cards]).into_iter().find(|draw| cards.contains(draw.card))?;
            Some((chance * draw.chance, draw.after))
        };
        std::iter::successors(Some((1.0, Count::new(self.view))), extend).skip(1).map(|run| run.0)
    }
}
