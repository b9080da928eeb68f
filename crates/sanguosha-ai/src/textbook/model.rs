//! The textbook's card values and plan.

use sanguosha::{Action, Card, CardKind, CardSet, Role, Seat, View};

// The textbook counts in the full deck, whichever is in use and whatever has been seen.
const CARDS: f64 = 160.0;
const DODGES: f64 = 24.0;
const SLASHES: f64 = 44.0;
/// What 过河拆桥 and then 杀 are worth, for each point of their sum.
const COMBINATION: f64 = 1.2;
const WUSHENG_A_CARD: f64 = 0.8;

/// The valuation that tutorials teach, of one seat's hand against one enemy.
///
/// It is a baseline, and wrong in known ways. It takes the share of 闪 in the deck for the chance
/// of holding one, confuses distance with attack range, and ignores the discards.
#[derive(Clone, Copy, Debug)]
pub struct Textbook<'a> {
    view: &'a View,
    enemy: Seat,
}

impl<'a> Textbook<'a> {
    /// The model for the seat of `view`. At a table of more than two, a rebel's enemy is the lord,
    /// and anybody else's is the nearest other player.
    pub fn new(view: &'a View) -> Textbook<'a> {
        let (seat, lord) = (view.seat(), view.lord());
        let others = view.others(seat).without(lord).iter();
        let nearest = others.min_by_key(|&other| view.distance(seat, other));
        Textbook { view, enemy: nearest.filter(|_| view.role() != Role::Rebel).unwrap_or(lord) }
    }

    /// The player whom the values are against.
    pub fn enemy(&self) -> Seat {
        self.enemy
    }

    /// The value of a card of `kind` in the hand.
    pub fn value(&self, kind: CardKind) -> f64 {
        let own = self.view.player(self.view.seat());
        match kind {
            _ if kind.is_slash() => self.slash_value(),
            CardKind::Dodge => match own.hp() {
                ..=1 => 8.5,
                2 => 4.5,
                _ => 1.5,
            },
            CardKind::Peach if !own.is_wounded() => 0.5,
            CardKind::Peach => match own.hp() {
                ..=1 => 10.0,
                2 => 4.0,
                _ => 2.0,
            },
            CardKind::Duel => self.duel_value(),
            CardKind::Dismantle => 2.8,
            CardKind::Snatch if self.is_adjacent() => 3.5,
            CardKind::Snatch => 0.2,
            CardKind::ExNihilo => match own.hand_size() {
                ..=2 => 4.0,
                3..=4 => 2.5,
                _ => 1.5,
            },
            _ => 1.0,
        }
    }

    /// What 关羽's 武圣 would be worth with this hand.
    pub fn wusheng_value(&self) -> f64 {
        WUSHENG_A_CARD * ((self.view.hand() & CardSet::RED) - CardSet::SLASHES).len() as f64
    }

    /// The plan, out of the `legal` actions of a play phase: the card of highest value, or
    /// 过河拆桥 and then 杀. Of equal cards it takes the first. It may be empty.
    pub fn plan(&self, legal: &[Action]) -> Vec<Action> {
        let plays: Vec<(Action, Card)> =
            legal.iter().filter_map(|&action| Some((action, self.played_card(action)?))).collect();
        let value = |&(_, card): &(Action, Card)| self.value(card.kind());
        let Some(best) = plays.iter().min_by(|a, b| value(b).total_cmp(&value(a))) else {
            return Vec::new();
        };
        let dismantle = plays.iter().find(|(_, card)| card.kind() == CardKind::Dismantle);
        let slash = plays.iter().find(|(_, card)| card.kind().is_slash());
        match dismantle.zip(slash).filter(|_| self.is_adjacent()) {
            Some((first, then)) if COMBINATION * (value(first) + value(then)) > value(best) => {
                vec![first.0, then.0]
            }
            _ => vec![best.0],
        }
    }

    /// The card of a play that the textbook knows: one used as itself, on nobody but the enemy.
    fn played_card(&self, action: Action) -> Option<Card> {
        let Action::Use { card, kind, target } = action else { return None };
        (card.kind() == kind && target.is_none_or(|target| target == self.enemy)).then_some(card)
    }

    fn is_adjacent(&self) -> bool {
        self.view.distance(self.view.seat(), self.enemy) <= 1
    }

    /// How many of the enemy's cards are guessed, and how many of those are `among` these.
    fn guessed(&self, among: CardSet) -> (f64, f64) {
        let known = self.view.known_hand(self.enemy);
        (known.len() as f64, (known & among).len() as f64)
    }

    fn slash_value(&self) -> f64 {
        if !self.is_adjacent() {
            return 0.1;
        }
        let (guessed, dodges) = self.guessed(CardKind::Dodge.cards());
        let dodge_share = (DODGES - dodges) / (CARDS - guessed);
        let urgency = match self.view.player(self.enemy).hp() {
            ..=1 => 5.0,
            2 => 2.0,
            _ => 0.0,
        };
        (2.0 + urgency) * (1.0 - 0.7 * dodge_share)
    }

    fn duel_value(&self) -> f64 {
        let (guessed, slashes) = self.guessed(CardSet::SLASHES);
        let theirs = guessed * (SLASHES - slashes) / (CARDS - guessed);
        let ours = (self.view.hand() & CardSet::SLASHES).len() as f64;
        if ours > theirs + 1.0 { 3.5 + ours - theirs } else { 1.0 }
    }
}
