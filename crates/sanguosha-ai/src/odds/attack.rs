//! Whether a 杀 lands, and who wins a 决斗.

use sanguosha::{Card, CardKind, CardSet, Seat, Skill};

use super::Odds;
use super::count::Count;

/// What stands between a 杀 and its target.
#[derive(Clone, Copy)]
struct Defence {
    target: Seat,
    /// The 闪 that are still to be found.
    needed: usize,
    /// How many more times 八卦阵 can be tried.
    tries: usize,
}

impl Odds<'_> {
    /// The chance that `card`, used as a 杀 by this seat, hits a `target` who dodges whenever they
    /// can. It allows for armor, 青釭剑, 朱雀羽扇, 铁骑, 烈弓, 无双, 肉林, 倾国 and 龙胆, but not for
    /// what else may be added: 流离, 享乐, 蛊惑, 护驾, 鬼才, a weapon's follow-up, or a card drawn on the way.
    pub fn slash_lands(&self, card: Card, target: Seat) -> f64 {
        let user = self.view.player(self.view.seat());
        let is_void = match self.armor_of(target) {
            Some(CardKind::RenwangShield) => !user.suit_of(card).is_red(),
            Some(CardKind::VineArmor) => {
                !matches!(card.kind(), CardKind::FireSlash | CardKind::ThunderSlash)
                    && user.weapon() != Some(CardKind::VermilionFan)
            }
            _ => false,
        };
        match () {
            () if is_void => 0.0,
            () if self.view.can_bar_dodges(self.view.seat(), target) => 1.0,
            () => self.undodged(target, user.has(Skill::TIEQI)),
        }
    }

    /// The chance that this seat wins a 决斗 with `target`, if nobody nullifies it and both play a 杀
    /// whenever they can. It allows for 无双, 武圣, 龙胆 and 丈八蛇矛. `card` is the 决斗 itself.
    pub fn duel_won(&self, card: Card, target: Seat) -> f64 {
        let (seat, hand) = (self.view.seat(), self.view.hand() - card.into());
        let serving = |seat| self.view.serving_as(seat, CardKind::Slash);
        let ours = self.rounds(seat, (hand & serving(seat)).len(), hand.len(), target);
        let size = self.view.player(target).hand_size();
        let holding = self.holding(target, serving(target));
        // The target plays first, and so loses a tie.
        let is_won = |&(held, _): &(usize, &f64)| self.rounds(target, held, size, seat) <= ours;
        holding.distribution().iter().enumerate().filter(is_won).map(|(_, chance)| chance).sum()
    }

    /// How many demands of a 决斗 `seat` can meet, with `slashes` among `hand_size` cards.
    fn rounds(&self, seat: Seat, slashes: usize, hand_size: usize, opponent: Seat) -> usize {
        let player = self.view.player(seat);
        let worn = (player.equipment() & self.view.serving_as(seat, CardKind::Slash)).len();
        let has_spear = player.weapon() == Some(CardKind::SerpentSpear);
        let speared = if has_spear { hand_size.saturating_sub(slashes) / 2 } else { 0 };
        (slashes + worn + speared) / self.responses_to(opponent)
    }

    fn responses_to(&self, attacker: Seat) -> usize {
        1 + usize::from(self.view.player(attacker).has(Skill::WUSHUANG))
    }

    /// The armor that this seat's 杀 has to reckon with.
    fn armor_of(&self, target: Seat) -> Option<CardKind> {
        let weapon = self.view.player(self.view.seat()).weapon();
        self.view
            .player(target)
            .armor_in_force()
            .filter(|_| weapon != Some(CardKind::QinggangSword))
    }

    /// The chance that `target` cannot dodge this seat's 杀.
    pub(super) fn undodged(&self, target: Seat, with_tieqi: bool) -> f64 {
        let needed = self.view.dodges_needed(self.view.seat(), target).into();
        let has_trigrams = self.armor_of(target) == Some(CardKind::EightTrigrams);
        let defence = Defence { target, needed, tries: if has_trigrams { needed } else { 0 } };
        let count = Count::new(self.view);
        let helpless = Defence { needed: usize::MAX, tries: 0, target };
        let failing = match with_tieqi {
            true => self.judged(&count, helpless, defence),
            false => self.failing(&count, defence),
        };
        failing / self.failing(&count, helpless).max(f64::MIN_POSITIVE)
    }

    /// The weight of the deals in which the defence fails.
    fn failing(&self, count: &Count, defence: Defence) -> f64 {
        let Defence { target, needed, tries } = defence;
        if tries > 0 {
            let on_black = Defence { tries: tries - 1, ..defence };
            return self.judged(count, Defence { needed: needed - 1, ..on_black }, on_black);
        }
        let dodges = self.view.serving_as(target, CardKind::Dodge);
        self.weights(count, target, dodges).iter().take(needed).sum()
    }

    /// The same, after a judgement. Its card is one that the target cannot be holding.
    fn judged(&self, count: &Count, on_red: Defence, on_black: Defence) -> f64 {
        let mut sorts = vec![CardSet::RED, self.view.serving_as(on_red.target, CardKind::Dodge)];
        sorts.extend(self.refused(on_red.target));
        let defence = |card: Card| if card.is_red() { on_red } else { on_black };
        let draws = count.draws(&sorts);
        draws.iter().map(|draw| draw.chance * self.failing(&draw.after, defence(draw.card))).sum()
    }
}
