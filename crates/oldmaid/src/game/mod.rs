//! The rules.

mod sample;
mod table;

use arena::{Game, Outcome};
use arrayvec::ArrayVec;
use deck::{Card, Generator, Seed, shuffle};

pub(crate) use self::table::Table;
use crate::action::{Action, Phase};
use crate::error::Error;
use crate::event::Event;
use crate::options::{MAX_HAND, MAX_PLAYERS, Options, Variant};
use crate::view::View;

pub(crate) type Hand = ArrayVec<Card, MAX_HAND>;

/// A game of Old Maid, secrets and all. Play it through [`arena::Game`].
///
/// Seat 0 is dealt to first and draws first. Each player draws from the one before. The game ends
/// when only ghosts are left, and whoever holds one loses; if everyone does, it is a draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OldMaid {
    table: Table,
    hands: [Hand; MAX_PLAYERS],
    drawn: Option<Card>,
    removed: Option<Card>,
    /// The holder's moves and mixes in this turn, which are their secret.
    rearrangements: usize,
    rng: Generator,
}

impl OldMaid {
    /// The most moves and mixes in one turn. It is enough to put any hand in any order.
    pub const MAX_REARRANGEMENTS: usize = 20;

    /// The seats that have gone out, in the order in which they did.
    pub fn out(&self) -> &[usize] {
        &self.table.out
    }

    /// The card that the hidden variant removed before the deal.
    pub fn removed(&self) -> Option<Card> {
        self.removed
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    fn deal(&mut self, seat: usize, cards: impl Iterator<Item = Card>) -> Event {
        let mut pairs = Vec::new();
        for card in cards {
            match self.partner(seat, card) {
                Some(position) => pairs.push(self.discard(seat, card, position)),
                None => self.hands[seat].push(card),
            }
        }
        // The last of three of a rank is the one kept, which would leave a trace in the order.
        shuffle(&mut self.hands[seat], &mut self.rng);
        let hand = self.hands[seat].to_vec();
        self.table.counts[seat] = hand.len();
        Event::Dealt { seat, pairs, count: hand.len(), hand: Some(hand) }
    }

    /// The position of the card in a hand that pairs with `card`.
    fn partner(&self, seat: usize, card: Card) -> Option<usize> {
        self.hands[seat].iter().position(|&held| self.table.options.variant.is_pair(held, card))
    }

    fn discard(&mut self, seat: usize, card: Card, position: usize) -> [Card; 2] {
        let pair = [card, self.hands[seat].remove(position)];
        self.table.discards = self.table.discards | pair.into_iter().collect();
        pair
    }

    /// Counts a hand that has changed, and lets its seat out if it is empty.
    fn recount(&mut self, seat: usize, events: &mut impl FnMut(Event)) {
        self.table.counts[seat] = self.hands[seat].len();
        if self.hands[seat].is_empty() {
            self.table.out.push(seat);
            events(Event::Out { seat, place: self.table.out.len() });
        }
    }

    fn next_turn(&mut self, events: &mut impl FnMut(Event)) {
        if self.table.has_only_ghosts() {
            self.table.phase = Phase::Over;
            let losers = (0..self.seats()).filter(|&seat| self.table.counts[seat] > 0).collect();
            let ghost = self.hands.iter().flatten().next().copied().unwrap_or(Card::BIG_JOKER);
            return events(Event::Ended { losers, ghost, removed: self.removed });
        }
        self.table.pass_turn();
        self.table.phase = Phase::Arrange;
        let seat = self.table.holder;
        if self.hands[seat].len() == 1 {
            self.offer(events);
        } else if self.table.is_stalled() {
            events(Event::Stalled { seat });
            self.mix(events);
            self.offer(events);
        }
    }

    fn mix(&mut self, events: &mut impl FnMut(Event)) {
        let seat = self.table.holder;
        shuffle(&mut self.hands[seat], &mut self.rng);
        self.rearrangements += 1;
        events(Event::Mixed { seat, hand: self.hands[seat].to_vec() });
    }

    fn shift(&mut self, from: usize, to: usize, events: &mut impl FnMut(Event)) {
        let seat = self.table.holder;
        let card = self.hands[seat].remove(from);
        self.hands[seat].insert(to, card);
        self.rearrangements += 1;
        events(Event::Moved { seat, from, to });
    }

    fn offer(&mut self, events: &mut impl FnMut(Event)) {
        let mixed = std::mem::take(&mut self.rearrangements) > 0;
        self.table.phase = Phase::Draw;
        events(Event::Offered { seat: self.table.holder, to: self.table.drawer, mixed });
    }

    fn draw(&mut self, position: usize, events: &mut impl FnMut(Event)) {
        let (seat, from) = (self.table.drawer, self.table.holder);
        let card = self.hands[from].remove(position);
        self.table.draws += 1;
        events(Event::Drew { seat, from, position, card: Some(card) });
        self.recount(from, events);
        if let Some(position) = self.partner(seat, card) {
            let cards = self.discard(seat, card, position);
            self.table.draws_since_pair = 0;
            events(Event::Paired { seat, cards, position });
            self.recount(seat, events);
            self.next_turn(events);
        } else {
            self.table.draws_since_pair += 1;
            self.table.phase = Phase::Place;
            self.drawn = Some(card);
        }
    }

    fn place(&mut self, position: usize, events: &mut impl FnMut(Event)) {
        let seat = self.table.drawer;
        if let Some(card) = self.drawn.take() {
            self.hands[seat].insert(position, card);
        }
        events(Event::Placed { seat, position });
        self.recount(seat, events);
        self.next_turn(events);
    }

    fn can_rearrange(&self) -> bool {
        self.rearrangements < OldMaid::MAX_REARRANGEMENTS
    }

    fn check(&self, action: Action) -> Result<(), Error> {
        let within = |position, positions| match position < positions {
            true => Ok(()),
            false => Err(Error::Position { position, positions }),
        };
        let Table { phase, holder, drawer, ref counts, .. } = self.table;
        match (phase, action) {
            (Phase::Draw, Action::Draw(position)) => within(position, counts[holder]),
            (Phase::Place, Action::Place(position)) => within(position, counts[drawer] + 1),
            (Phase::Arrange, Action::Mix | Action::Move { .. }) if !self.can_rearrange() => {
                Err(Error::NoMovesLeft)
            }
            (Phase::Arrange, Action::Move { from, to }) => {
                within(from, counts[holder])?;
                within(to, counts[holder])?;
                if from == to { Err(Error::SamePosition) } else { Ok(()) }
            }
            (Phase::Arrange, Action::Mix | Action::Offer) => Ok(()),
            _ => Err(Error::OutOfPhase(phase)),
        }
    }
}

impl Game for OldMaid {
    const NAME: &'static str = "oldmaid";

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Error = Error;

    fn start(
        options: &Options,
        seed: Seed,
        events: &mut impl FnMut(Event),
    ) -> Result<OldMaid, Error> {
        options.check()?;
        let mut rng = seed.generator();
        let mut cards = options.deck();
        shuffle(&mut cards, &mut rng);
        let mut game = OldMaid {
            table: Table::new(*options),
            hands: Default::default(),
            drawn: None,
            removed: cards.pop_if(|_| options.variant == Variant::Hidden),
            rearrangements: 0,
            rng,
        };
        events(Event::Began { options: *options });
        for seat in 0..options.players {
            events(game.deal(seat, cards.iter().copied().skip(seat).step_by(options.players)));
        }
        for seat in 0..options.players {
            game.recount(seat, events);
        }
        game.next_turn(events);
        Ok(game)
    }

    fn seats(&self) -> usize {
        self.table.options.players
    }

    fn turn(&self) -> Option<usize> {
        self.table.turn()
    }

    fn legal_actions(&self, actions: &mut Vec<Action>) {
        actions.clear();
        let offered = self.table.counts[self.table.holder];
        match self.table.phase {
            Phase::Draw => actions.extend((0..offered).map(Action::Draw)),
            Phase::Place => {
                actions.extend((0..=self.table.counts[self.table.drawer]).map(Action::Place));
            }
            Phase::Arrange if self.can_rearrange() => {
                actions.extend([Action::Offer, Action::Mix]);
                for from in 0..offered {
                    let elsewhere = (0..offered).filter(|&to| to != from);
                    actions.extend(elsewhere.map(|to| Action::Move { from, to }));
                }
            }
            Phase::Arrange => actions.push(Action::Offer),
            Phase::Over => {}
        }
    }

    fn play(&mut self, action: &Action, events: &mut impl FnMut(Event)) -> Result<(), Error> {
        self.check(*action)?;
        match *action {
            Action::Draw(position) => self.draw(position, events),
            Action::Place(position) => self.place(position, events),
            Action::Move { from, to } => self.shift(from, to, events),
            Action::Mix => self.mix(events),
            Action::Offer => self.offer(events),
        }
        Ok(())
    }

    fn view(&self, seat: usize) -> View {
        let is_deciding = self.turn() == Some(seat);
        View {
            seat,
            table: self.table.clone(),
            hand: self.hands.get(seat).cloned().unwrap_or_default(),
            drawn: self.drawn.filter(|_| is_deciding),
            rearrangements: if is_deciding { self.rearrangements } else { 0 },
        }
    }

    fn reveal(event: &Event, seat: usize) -> Option<Event> {
        event.seen_by(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.table.phase == Phase::Over;
        is_over.then(|| Outcome::won_by(self.seats(), self.table.out.iter().copied()))
    }

    fn sample(view: &View, rng: &mut Generator) -> OldMaid {
        sample::sample(view, rng)
    }
}
