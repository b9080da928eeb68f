//! What one seat knows.

use std::ops::Deref;

use arrayvec::ArrayVec;

use crate::card::DECK_SIZE;
use crate::secrets::{MAX_FORMS, Offer, Secrets};
use crate::{Card, CardSet, General, MAX_PLAYERS, Question, Role, Seat, Table};

/// All that one seat may know. It holds no secret, and dereferences to the public [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) table: Table,
    pub(crate) seat: Seat,
    pub(crate) role: Role,
    pub(crate) roles: [Option<Role>; MAX_PLAYERS],
    pub(crate) hands: [CardSet; MAX_PLAYERS],
    pub(crate) suspected: [Option<Role>; MAX_PLAYERS],
    pub(crate) unseen: CardSet,
    /// The known cards of the pile, from the top.
    pub(crate) pile: [Option<Card>; DECK_SIZE],
    pub(crate) offer: Offer,
    pub(crate) partner_offer: Offer,
    pub(crate) picked: Option<Card>,
    pub(crate) forms: ArrayVec<General, MAX_FORMS>,
}

impl View {
    pub(crate) fn new(table: &Table, secrets: &Secrets, seat: Seat) -> View {
        let partner = table.mode.partner(seat);
        let known = secrets.known[seat]
            | table.shown
            | secrets.hands[seat]
            | secrets.hands[partner.unwrap_or(seat)];
        let (mut hands, mut roles) = ([CardSet::EMPTY; MAX_PLAYERS], [None; MAX_PLAYERS]);
        let (mut held, told) = (CardSet::EMPTY, secrets.told[seat].with(seat));
        let mut face_down = table.deck.cards() - table.discards - table.in_play - table.harvest;
        for other in table.seats {
            let player = table.player(other);
            hands[other] = secrets.hands[other] & known;
            held |= hands[other];
            face_down -= player.set_aside;
            player.for_each_face_up(|card| _ = face_down.remove(card));
            roles[other] = player.role.or(told.contains(other).then_some(secrets.roles[other]));
        }
        let mut pile = [None; DECK_SIZE];
        if !((face_down & known) - held).is_empty() {
            for (place, &card) in pile.iter_mut().zip(secrets.pile.iter().rev()) {
                *place = known.contains(card).then_some(card);
            }
        }
        let (role, offer) = (secrets.roles[seat], secrets.offers[seat].clone());
        View {
            table: table.clone(),
            seat,
            role,
            roles,
            hands,
            suspected: [None; MAX_PLAYERS],
            unseen: face_down - known,
            pile,
            offer,
            partner_offer: partner.map(|seat| secrets.offers[seat].clone()).unwrap_or_default(),
            picked: secrets.picked.filter(|_| table.picker == Some(seat)),
            forms: secrets.forms_of(seat).collect(),
        }
    }

    /// Whose view this is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The seat's own role.
    #[inline]
    pub fn role(&self) -> Role {
        self.role
    }

    /// The cards that the seat cannot place: they are in the pile or in others' hands.
    #[inline]
    pub fn unseen(&self) -> CardSet {
        self.unseen
    }

    /// What everybody can see.
    #[inline]
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The seat's own hand.
    #[inline]
    pub fn hand(&self) -> CardSet {
        self.hands[self.seat]
    }

    /// A player's role, if the seat has seen it. See also [`View::hidden_roles`].
    #[inline]
    pub fn role_of(&self, seat: Seat) -> Option<Role> {
        self.roles[seat]
    }

    /// How many players whose role the seat has not seen have each role, by [`Role::index`].
    #[inline]
    pub fn hidden_roles(&self) -> [u8; 4] {
        let mut counts = self.table.role_counts;
        for role in self.roles.iter().flatten() {
            counts[role.index()] = counts[role.index()].saturating_sub(1);
        }
        counts
    }

    /// The cards that the seat knows for certain to be in a player's hand.
    #[inline]
    pub fn known_hand(&self, seat: Seat) -> CardSet {
        self.hands[seat]
    }

    /// How many cards of a player's hand the seat does not know.
    #[inline]
    pub fn unknown_in_hand(&self, seat: Seat) -> usize {
        self.player(seat).hand_size().saturating_sub(self.hands[seat].len())
    }

    /// The draw pile from the top down, with the cards that the seat knows.
    #[inline]
    pub fn pile(&self) -> &[Option<Card>] {
        &self.pile[..self.pile_size().min(DECK_SIZE)]
    }

    /// The cards that the seat is now arranging for 观星, or handing out for 遗计.
    #[inline]
    pub fn looking_at(&self) -> CardSet {
        let (skip, count) = self.question().map_or((0, 0), Question::cards_of_pile);
        self.pile.iter().skip(skip.into()).take(count.into()).flatten().copied().collect()
    }

    /// The generals that the seat may choose from, or the one that it has chosen in secret.
    #[inline]
    pub fn offered_generals(&self) -> &[General] {
        &self.offer
    }

    /// The same for the seat's partner, in 2v2.
    #[inline]
    pub fn partner_offer(&self) -> &[General] {
        &self.partner_offer
    }

    /// The hand card that the seat has picked and not yet shown, for a point duel, 蛊惑 or 乱击.
    #[inline]
    pub fn picked(&self) -> Option<Card> {
        self.picked
    }

    /// The seat's own forms, for 化身.
    #[inline]
    pub fn forms(&self) -> &[General] {
        &self.forms
    }
}

impl Deref for View {
    type Target = Table;

    #[inline]
    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Question {
    /// The part of the pile that the question is about: how many cards down, and how many cards.
    #[inline]
    pub(crate) fn cards_of_pile(self) -> (u8, u8) {
        match self {
            Question::Stargaze { placed, left } => (placed, left),
            Question::Bequeath { left } => (0, left),
            _ => (0, 0),
        }
    }
}
