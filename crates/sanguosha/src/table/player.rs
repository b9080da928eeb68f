//! What everybody can see of one player.

use deck::Suit;
use serde::{Deserialize, Serialize};

use crate::generals::SkillSet;
use crate::hooks::Passive;
use crate::{
    Ability, Card, CardKind, CardSet, Category, Gender, General, Kingdom, Mode, Role, Skill,
    is_default,
};

/// A delayed trick in a judgement area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Delayed {
    /// What it counts as, which 国色 can make differ from the card.
    pub kind: CardKind,
    /// The physical card.
    pub card: Card,
}

/// Losses whose triggers wait until a whole cost has been paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Losses {
    pub(crate) last_hand_card: bool,
    pub(crate) equipment: u8,
    pub(crate) armor: Option<CardKind>,
    /// It is noted only for a player with a skill that heeds it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) out_of_turn: bool,
}

/// One player's public state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub(crate) general: Option<General>,
    pub(crate) role: Option<Role>,
    pub(crate) hp: i8,
    pub(crate) max_hp: i8,
    pub(crate) hand_size: u8,
    pub(crate) equipment: [Option<Card>; 4],
    /// Oldest first, with no gaps.
    pub(crate) delayed: [Option<Delayed>; 3],
    pub(crate) chained: bool,
    /// A bit for each of the first kinds, which include all that answer a demand.
    declined: u16,
    pub(crate) held_since_reshuffle: u8,
    pub(crate) losses: Losses,
    #[serde(default = "SkillSet::unlisted")]
    pub(crate) skills: SkillSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) face_down: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) set_aside: CardSet,
    /// The limited and awakening skills that have been used.
    #[serde(default, skip_serializing_if = "is_default")]
    spent: [Option<Skill>; 2],
    /// Whether 不屈 was invoked when the HP last fell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) endures: bool,
    /// Whether 断肠 has struck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) silenced: bool,
    /// The form on show, and the skill that is borrowed from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) form: Option<(General, Skill)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) form_count: u8,
}

impl Player {
    const HP_WITHOUT_A_GENERAL: i8 = 4;

    /// Gives the player a general, at full HP, with its skills and those of the mode.
    pub(crate) fn seat_general(&mut self, general: Option<General>, players: usize, mode: Mode) {
        let is_lord = self.role == Some(Role::Lord);
        let bonus = is_lord && (players >= 5 || mode == Mode::Landlord);
        self.general = general;
        self.max_hp = general.map_or(Player::HP_WITHOUT_A_GENERAL, General::hp) + i8::from(bonus);
        self.hp = self.max_hp;
        self.skills = self.first_skills(mode);
    }

    /// The skills that the player begins a game with.
    pub(crate) fn first_skills(&self, mode: Mode) -> SkillSet {
        let rules = self.role == Some(Role::Lord) && mode == Mode::Roles;
        let printed = self.general.map_or(&[][..], General::skills).iter();
        let in_force = printed.filter(|skill| rules || !skill.is_lord_skill());
        in_force.chain(mode.skills(self.role)).copied().collect()
    }

    /// The general, unless there is none or it has not been shown yet.
    #[inline]
    pub fn general(&self) -> Option<General> {
        self.general
    }

    /// The HP, which is 0 or less for the dying, the dead, and one who lives by 不屈.
    #[inline]
    pub fn hp(&self) -> i8 {
        self.hp
    }

    /// The maximum HP.
    #[inline]
    pub fn max_hp(&self) -> i8 {
        self.max_hp
    }

    /// The number of hand cards.
    #[inline]
    pub fn hand_size(&self) -> usize {
        self.hand_size.into()
    }

    /// How many hand cards, at the least, are not of [`Table::reshuffled`](crate::Table::reshuffled).
    #[inline]
    pub fn held_since_reshuffle(&self) -> usize {
        self.held_since_reshuffle.into()
    }

    /// The role if it is face up: the lord's, a dead player's, or anybody's once the game is over.
    #[inline]
    pub fn shown_role(&self) -> Option<Role> {
        self.role
    }

    /// The gender of the general, or of the form on show. A player with no general has none.
    #[inline]
    pub fn gender(&self) -> Option<Gender> {
        self.form().or(self.general).map(General::gender)
    }

    /// The kingdom of the general, or of the form on show. A player with no general has none.
    #[inline]
    pub fn kingdom(&self) -> Option<Kingdom> {
        self.form().or(self.general).map(General::kingdom)
    }

    /// Whether the HP is below the maximum.
    #[inline]
    pub fn is_wounded(&self) -> bool {
        self.hp < self.max_hp
    }

    /// The maximum HP less the HP, with a negative HP read as 0.
    #[inline]
    pub fn missing_hp(&self) -> u8 {
        self.max_hp.saturating_sub(self.hp.max(0)).max(0).unsigned_abs()
    }

    /// Whether the general is face down, and so will miss a turn.
    #[inline]
    pub fn is_face_down(&self) -> bool {
        self.face_down
    }

    /// The face-up cards that 屯田 or 不屈 has set aside on the general.
    #[inline]
    pub fn set_aside(&self) -> CardSet {
        self.set_aside
    }

    /// Whether this limited or awakening skill has been used.
    #[inline]
    pub fn has_spent(&self, skill: Skill) -> bool {
        self.spent.contains(&Some(skill))
    }

    pub(crate) fn spent(&self) -> impl Iterator<Item = Skill> {
        self.spent.into_iter().flatten()
    }

    pub(crate) fn spend(&mut self, skill: Skill) {
        self.spent = [Some(skill), self.spent[0]];
    }

    /// The form that 化身 has on show.
    #[inline]
    pub fn form(&self) -> Option<General> {
        self.form.map(|(form, _)| form)
    }

    /// How many forms the player holds, counting the one on show.
    #[inline]
    pub fn form_count(&self) -> usize {
        self.form_count.into()
    }

    /// Whether the player would die unless rescued: at 0 HP or less, and not held up by 不屈.
    #[doc(hidden)]
    pub fn is_in_peril(&self) -> bool {
        let ranks =
            || self.set_aside.iter().fold(0_u16, |ranks, card| ranks | 1 << card.rank().number());
        self.hp <= 0 && !(self.endures && ranks().count_ones() as usize == self.set_aside.len())
    }

    /// The suit that `card` has for this player, which 红颜 changes.
    #[inline]
    pub fn suit_of(&self, card: Card) -> Suit {
        card.suit_if(self.gives(Passive::SpadesAreHearts))
    }

    /// The cards that have `suit` for this player.
    pub fn of_suit(&self, suit: Suit) -> CardSet {
        match (suit, self.gives(Passive::SpadesAreHearts)) {
            (Suit::Spades, true) => CardSet::EMPTY,
            (Suit::Hearts, true) => CardSet::of_suit(suit) | CardSet::of_suit(Suit::Spades),
            _ => CardSet::of_suit(suit),
        }
    }

    /// The number of hand and equipment cards.
    #[inline]
    pub fn card_count(&self) -> usize {
        self.hand_size() + self.equipment.iter().flatten().count()
    }

    /// The equipment.
    #[inline]
    pub fn equipment(&self) -> CardSet {
        self.equipment.iter().fold(CardSet::EMPTY, |worn, &card| worn | CardSet::of(card))
    }

    /// The card in the equipment slot for `category`.
    #[inline]
    pub fn equipped(&self, category: Category) -> Option<Card> {
        self.equipment[category.slot()?]
    }

    /// The kind of the weapon.
    #[inline]
    pub fn weapon(&self) -> Option<CardKind> {
        self.equipped(Category::Weapon).map(Card::kind)
    }

    /// The kind of the armor.
    #[inline]
    pub fn armor(&self) -> Option<CardKind> {
        self.equipped(Category::Armor).map(Card::kind)
    }

    /// The armor that the player counts as wearing, which 八阵 makes 八卦阵 where there is none.
    #[inline]
    pub fn armor_in_force(&self) -> Option<CardKind> {
        self.armor().or(self.gives(Passive::BareTrigrams).then_some(CardKind::EightTrigrams))
    }

    /// The weapon's range, or 1 without one.
    #[inline]
    pub fn attack_range(&self) -> u8 {
        self.weapon().and_then(CardKind::range).unwrap_or(1)
    }

    /// The judgement area, oldest first. The last is judged first.
    #[inline]
    pub fn delayed(&self) -> impl DoubleEndedIterator<Item = Delayed> + use<> {
        self.delayed.into_iter().flatten()
    }

    /// Whether a delayed trick of this kind is waiting.
    #[inline]
    pub fn has_delayed(&self, kind: CardKind) -> bool {
        self.delayed.iter().flatten().any(|trick| trick.kind == kind)
    }

    /// Whether the player is chained by 铁索连环.
    #[inline]
    pub fn is_chained(&self) -> bool {
        self.chained
    }

    /// The skills in force: the general's, with any that were gained, borrowed or given by the
    /// mode, and without any that were lost. A lord's skill is in force only for the lord.
    #[inline]
    pub fn skills(&self) -> impl DoubleEndedIterator<Item = Skill> + use<> {
        self.skills.iter()
    }

    /// Whether a skill gives the player `passive`.
    #[inline]
    pub(crate) fn gives(&self, passive: Passive) -> bool {
        self.skills.gives(passive)
    }

    /// Whether this skill is in force.
    #[inline]
    pub fn has(&self, skill: Skill) -> bool {
        self.skills.has(skill)
    }

    /// Whether the player has, since their hand last grew, gone without a `Slash`, `Dodge`, `Peach`
    /// or `Nullification` that would have been in their own defence. It proves nothing.
    #[inline]
    pub fn has_declined(&self, kind: CardKind) -> bool {
        self.declined & declined_bit(kind) != 0
    }

    #[inline]
    pub(crate) fn decline(&mut self, kind: CardKind) {
        self.declined |= declined_bit(kind);
    }

    #[inline]
    pub(crate) fn grow_hand(&mut self, count: u8) {
        self.hand_size = self.hand_size.saturating_add(count);
        self.declined = 0;
    }

    /// Visits what the player can start, or call on for a card: skills, the weapon, the armor.
    #[inline]
    pub(crate) fn for_each_invocable(&self, mut visit: impl FnMut(Ability)) {
        self.skills.invocable().for_each(|skill| visit(skill.into()));
        for kind in [self.weapon(), self.armor_in_force()] {
            if let Some(kind) = kind.filter(|kind| kind.rule().supplies.is_some()) {
                visit(kind.into());
            }
        }
    }

    /// The skill or weapon that gives the player `passive`.
    #[inline]
    pub(crate) fn source_of(&self, passive: Passive) -> Option<Ability> {
        let gives = |ability: &Ability| ability.rule().passive == Some(passive);
        if self.skills.gives(passive) {
            return self.skills().map(Ability::Skill).find(gives);
        }
        self.weapon().map(Ability::Card).filter(gives)
    }

    /// Whether a skill bars choosing the player as a target of `kind`.
    #[inline]
    pub(crate) fn forbids(&self, kind: CardKind) -> bool {
        self.skills.forbids
            && self.skills().any(|skill| skill.rule().forbids.is_some_and(|bars| bars(self, kind)))
    }

    /// What is in the equipment slot for `category`, once `spent` is gone.
    #[inline]
    pub(crate) fn kept(&self, category: Category, spent: Option<Card>) -> Option<CardKind> {
        self.equipped(category).filter(|&card| Some(card) != spent).map(Card::kind)
    }

    /// Takes `card` out of the equipment, and says whether it was there.
    #[inline]
    pub(crate) fn unequip(&mut self, card: Card) -> bool {
        let slot = card.kind().category().slot();
        slot.and_then(|slot| self.equipment[slot].take_if(|worn| *worn == card)).is_some()
    }

    /// Takes `card` out of the judgement area, and says whether it was there.
    #[inline]
    pub(crate) fn remove_delayed(&mut self, card: Card) -> bool {
        let Some(at) = self.delayed().position(|trick| trick.card == card) else { return false };
        self.delayed[at] = None;
        self.delayed[at..].rotate_left(1);
        true
    }

    #[inline]
    pub(crate) fn add_delayed(&mut self, trick: Delayed) {
        if let Some(free) = self.delayed.iter_mut().find(|place| place.is_none()) {
            *free = Some(trick);
        }
    }

    /// The equipment and the judgement area.
    #[inline]
    pub(crate) fn face_up(&self) -> CardSet {
        let tricks = self.delayed.iter().map(|trick| CardSet::of(trick.map(|trick| trick.card)));
        tricks.fold(self.equipment(), |cards, trick| cards | trick)
    }
}

fn declined_bit(kind: CardKind) -> u16 {
    1_u16.checked_shl(kind.index() as u32).unwrap_or(0)
}
