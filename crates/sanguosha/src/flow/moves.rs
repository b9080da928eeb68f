//! Moving cards between zones, and keeping track of who knows where they are.

use deck::{below, shuffle};

use super::Flow;
use crate::hooks::{Call, Passive, Timing};
use crate::{Action, Card, CardKind, CardSet, Category, Ending, Event, Played, Question, Seat};

impl Flow<'_> {
    /// Makes the pile `count` cards deep, or else ends the game and says `false`.
    fn stock(&mut self, count: u8) -> bool {
        if self.table.pile_size >= count {
            return true;
        }
        let (discards, old) = (self.table.discards, self.secrets.pile.len());
        if old + discards.len() < count.into() {
            self.end(Ending::OutOfCards);
            return false;
        }
        let mut rng = self.secrets.chance();
        self.secrets.pile.extend(discards);
        shuffle(&mut self.secrets.pile[old..], &mut rng);
        self.secrets.pile.rotate_left(old);
        self.table.pile_size = self.secrets.pile.len() as u8;
        self.table.discards = CardSet::EMPTY;
        self.table.reshuffled = discards;
        for seat in self.table.seats {
            self.secrets.known[seat] -= discards;
            let player = &mut self.table.players[seat];
            player.held_since_reshuffle = player.hand_size;
        }
        self.emit(Event::Reshuffled { count: discards.len() as u8 });
        true
    }

    /// Takes the top `count` cards off the pile: none if that ends the game.
    pub(crate) fn take_top(&mut self, count: u8) -> CardSet {
        if !self.stock(count) {
            return CardSet::EMPTY;
        }
        self.table.pile_size -= count;
        self.secrets.pile.drain(self.table.pile_size()..).collect()
    }

    pub(crate) fn draw(&mut self, seat: Seat, count: u8) {
        if count > 0 && self.table.is_alive(seat) && self.stock(count) {
            let cards = self.take_top(count);
            self.add_to_hand(seat, cards, count);
            self.emit(Event::Drew { seat, count, cards });
        }
    }

    /// Lets `seat` see the top `count` cards, and says whether there were that many.
    pub(crate) fn look(&mut self, seat: Seat, count: u8) -> bool {
        if !self.stock(count) {
            return false;
        }
        let cards = self.secrets.top(0, count);
        // Whoever else knew these cards is about to lose track of them.
        for other in self.table.seats {
            self.secrets.known[other] -= cards;
        }
        self.secrets.known[seat] |= cards;
        self.emit(Event::Looked { seat, count, cards });
        true
    }

    /// Moves a card within the pile, to under `depth` others, and says whether it was there.
    pub(crate) fn move_in_pile(&mut self, card: Card, depth: usize) -> bool {
        let pile = &mut self.secrets.pile;
        let Some(at) = pile.iter().rposition(|&other| other == card) else { return false };
        pile.remove(at);
        pile.insert(pile.len().saturating_sub(depth), card);
        true
    }

    /// Gives `to` a card from the pile that `from` has looked at.
    pub(crate) fn hand_out(&mut self, from: Seat, to: Seat, card: Card) {
        if self.move_in_pile(card, 0) {
            let cards = self.take_top(1);
            self.add_to_hand(to, cards, 1);
            self.emit(Event::Passed { from, to, card: Some(card), open: false });
        }
    }

    fn add_to_hand(&mut self, seat: Seat, cards: CardSet, count: u8) {
        self.secrets.hands[seat] |= cards;
        self.table.players[seat].grow_hand(count);
    }

    /// Takes a card from the areas of `seat`, face up, and says whether it was there.
    /// What the loss triggers waits for `settle_losses`.
    fn lift(&mut self, seat: Seat, card: Card) -> bool {
        if self.lift_from_hand(seat, card, !self.table.reshuffled.contains(card)) {
            self.table.shown.remove(card);
            return true;
        }
        let player = &mut self.table.players[seat];
        if !player.unequip(card) {
            return player.remove_delayed(card) || player.set_aside.remove(card);
        }
        player.losses.equipment = player.losses.equipment.saturating_add(1);
        if card.kind().category() == Category::Armor {
            player.losses.armor = Some(card.kind());
        }
        self.note_loss(seat);
        true
    }

    fn note_loss(&mut self, seat: Seat) {
        let player = &mut self.table.players[seat];
        player.losses.out_of_turn |=
            player.skills.triggers_at(Timing::CardsLostOutOfTurn) && seat != self.table.turn.seat;
    }

    /// `maybe_old` is whether, for all that others know, the card was held at the last reshuffle.
    fn lift_from_hand(&mut self, seat: Seat, card: Card, maybe_old: bool) -> bool {
        if !self.secrets.hands[seat].remove(card) {
            return false;
        }
        let player = &mut self.table.players[seat];
        player.hand_size = player.hand_size.saturating_sub(1);
        player.losses.last_hand_card |= player.hand_size == 0;
        let held = player.held_since_reshuffle.saturating_sub(maybe_old.into());
        player.held_since_reshuffle = held.min(player.hand_size);
        self.note_loss(seat);
        true
    }

    /// Puts one of the cards of `seat` on the table.
    pub(crate) fn lay_down(&mut self, seat: Seat, card: Card) {
        if self.lift(seat, card) {
            self.table.in_play.insert(card);
        }
    }

    /// Puts a card on the table as `kind`, announcing the skill that converts it.
    pub(super) fn spend(&mut self, seat: Seat, card: Card, kind: CardKind) -> Played {
        if (kind != card.kind() || self.player(seat).set_aside.contains(card))
            && let Some(skill) = self.table.converter(seat, kind)
        {
            self.announce(Call::new(skill, seat, None));
        }
        self.lay_down(seat, card);
        self.played(seat, kind, card)
    }

    /// `card` as `seat` uses or plays it.
    pub(crate) fn played(&self, seat: Seat, kind: CardKind, card: Card) -> Played {
        let blushes = self.player(seat).gives(Passive::SpadesAreHearts);
        Played { blushes, ..Played::new(seat, kind, Some(card)) }
    }

    /// Notes the hand card that `seat` has picked, which stays face down and in the hand.
    pub(crate) fn pick_in_secret(&mut self, seat: Seat, card: Card) {
        (self.table.picker, self.secrets.picked) = (Some(seat), Some(card));
    }

    /// The card that was picked in secret, which is then picked no longer.
    pub(crate) fn take_pick(&mut self) -> Option<Card> {
        self.table.picker = None;
        self.secrets.picked.take()
    }

    /// Puts a card that is in no other place on the general of `seat`.
    pub(crate) fn set_aside(&mut self, seat: Seat, card: Card) {
        self.table.players[seat].set_aside.insert(card);
        self.emit(Event::SetAside { seat, card });
    }

    /// Moves a card of `from` into the empty equipment slot of `to` or, if it is a delayed trick,
    /// into the judgement area.
    pub(crate) fn move_across(&mut self, from: Seat, to: Seat, card: Card) {
        let trick = self.player(from).delayed().find(|trick| trick.card == card);
        match (trick, card.kind().category().slot()) {
            (Some(trick), _) if self.lift(from, card) => {
                self.table.players[to].add_delayed(trick);
                self.emit(Event::Moved { card, to });
            }
            (None, Some(slot)) if self.lift(from, card) => {
                self.table.players[to].equipment[slot] = Some(card);
                self.emit(Event::Fitted { card, to });
            }
            _ => {}
        }
        self.settle_losses(from);
    }

    /// Moves whole hands at once, each `(from, to)`. Whoever knew a card can follow it.
    pub(crate) fn pass_hands<const N: usize>(&mut self, moves: [(Seat, Seat); N]) {
        let hands = moves.map(|(from, _)| self.secrets.hands[from]);
        for ((from, _), hand) in moves.into_iter().zip(hands) {
            hand.iter().for_each(|card| _ = self.lift_from_hand(from, card, true));
            self.secrets.known[from] |= hand;
        }
        for ((from, to), hand) in moves.into_iter().zip(hands) {
            self.add_to_hand(to, hand, hand.len() as u8);
            for card in hand {
                self.emit(Event::Passed { from, to, card: Some(card), open: false });
            }
        }
    }

    /// Discards those of `cards` that are still on the table.
    pub(crate) fn clear(&mut self, cards: CardSet) {
        self.table.discards |= cards & self.table.in_play;
        self.table.in_play -= cards;
    }

    pub(crate) fn discard(&mut self, seat: Seat, card: Card) {
        if self.lift(seat, card) {
            self.table.discards.insert(card);
            self.emit(Event::Discarded { seat, card });
        }
    }

    /// `seat` takes a face-up card that belongs to nobody.
    pub(crate) fn take_up(&mut self, seat: Seat, card: Card) {
        let table = &mut *self.table;
        if table.is_alive(seat)
            && (table.in_play.remove(card)
                || table.harvest.remove(card)
                || table.discards.remove(card))
        {
            table.shown.insert(card);
            self.add_to_hand(seat, card.into(), 1);
            self.emit(Event::Took { seat, card });
        }
    }

    pub(crate) fn show(&mut self, seat: Seat, card: Card) {
        self.table.shown.insert(card);
        self.emit(Event::Shown { seat, card });
    }

    /// Moves a card to the hand of `to` in everybody's sight.
    pub(crate) fn pass_openly(&mut self, from: Seat, to: Seat, card: Card) {
        if self.table.is_alive(to) && self.lift(from, card) {
            self.table.shown.insert(card);
            self.add_to_hand(to, card.into(), 1);
            self.emit(Event::Passed { from, to, card: Some(card), open: true });
        }
    }

    /// Moves a card to the hand of `to`. If it comes from a hand, only the two players see it.
    pub(crate) fn pass(&mut self, from: Seat, to: Seat, card: Card) {
        let hand = self.secrets.hands[from];
        if !self.lift_from_hand(from, card, true) {
            return self.pass_openly(from, to, card);
        }
        // Onlookers cannot tell which card went, unless there was only one.
        if hand != card.into() {
            self.secrets.known[to] |= self.table.shown & hand;
            self.table.shown -= hand;
            for onlooker in self.table.seats.without(to) {
                self.secrets.known[onlooker] -= hand;
            }
        }
        self.secrets.known[from].insert(card);
        if let Some(partner) = self.table.mode.partner(from) {
            self.secrets.known[partner].insert(card);
        }
        self.add_to_hand(to, card.into(), 1);
        self.emit(Event::Passed { from, to, card: Some(card), open: false });
    }

    /// A hand card of `seat`, each as likely as the next.
    pub(crate) fn blind_card(&mut self, seat: Seat) -> Option<Card> {
        let hand = self.secrets.hands[seat];
        hand.iter().nth(below(&mut self.secrets.chance(), hand.len()))
    }

    /// Asks the owner of `then` to choose one of the `visible` cards of its other party or, if
    /// `blind`, a hand card. Where there is nothing to choose, nothing happens.
    pub(crate) fn ask_to_take(&mut self, visible: CardSet, blind: bool, then: Call) {
        let from = then.other();
        let blind = blind && self.player(from).hand_size > 0;
        if blind || !visible.is_empty() {
            self.table.pickable = visible;
            self.ask(then.seat, Question::Take { reason: then.ability, from, blind }, then);
        }
    }

    /// The owner of `call` gets the card that its answer to `ask_to_take` comes to.
    pub(crate) fn take_chosen(&mut self, call: Call, answer: Action) {
        if let Some(card) = answer.card().or_else(|| self.blind_card(call.other())) {
            self.pass(call.other(), call.seat, card);
            self.settle_losses(call.other());
        }
    }

    /// The same, but the card is discarded.
    pub(crate) fn discard_chosen(&mut self, call: Call, answer: Action) {
        if let Some(card) = answer.card().or_else(|| self.blind_card(call.other())) {
            self.discard(call.other(), card);
            self.settle_losses(call.other());
        }
    }
}
