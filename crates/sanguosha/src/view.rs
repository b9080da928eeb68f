//! What one seat knows.

use std::ops::Deref;

use arrayvec::ArrayVec;

use crate::card::DECK_SIZE;
use crate::secrets::{MAX_FORMS, Offer, Secrets};
use crate::{Card, CardSet, General, MAX_PLAYERS, Question, Role, Sanguosha, Seat, Table};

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
        let mut view = View {
            table: table.clone(),
            seat,
            role: Role::Lord,
            roles: [None; MAX_PLAYERS],
            hands: [CardSet::EMPTY; MAX_PLAYERS],
            suspected: [None; MAX_PLAYERS],
            unseen: CardSet::EMPTY,
            pile: [None; DECK_SIZE],
            offer: Offer::new(),
            partner_offer: Offer::new(),
            picked: None,
            forms: ArrayVec::new(),
        };
        view.learn(secrets, seat);
        view
    }

    /// Becomes the view of `seat` in `game`. It is quicker than making a new one, for playouts.
    #[doc(hidden)]
    pub fn renew(&mut self, game: &Sanguosha, seat: Seat) {
        if self.table.seats != game.table.seats {
            (self.roles, self.hands) = Default::default();
        }
        self.table.copy_from(&game.table);
        (self.suspected, self.pile) = ([None; MAX_PLAYERS], [None; DECK_SIZE]);
        self.learn(&game.secrets, seat);
    }

    /// Adds to the table what `seat` knows of the secrets.
    fn learn(&mut self, secrets: &Secrets, seat: Seat) {
        let (table, partner) = (&self.table, self.table.mode.partner(seat));
        let known = secrets.known[seat]
            | table.shown
            | secrets.hands[seat]
            | secrets.hands[partner.unwrap_or(seat)];
        let (mut held, told) = (CardSet::EMPTY, secrets.told[seat].with(seat));
        let mut face_up = table.discards | table.in_play | table.harvest;
        for other in table.seats {
            let player = table.player(other);
            self.hands[other] = secrets.hands[other] & known;
            held |= secrets.hands[other];
            face_up |= player.set_aside | player.face_up();
            self.roles[other] =
                player.role.or(told.contains(other).then_some(secrets.roles[other]));
        }
        let face_down = table.deck.cards() - face_up;
        if !((face_down & known) - held).is_empty() {
            for (place, &card) in self.pile.iter_mut().zip(secrets.pile.iter().rev()) {
                *place = known.contains(card).then_some(card);
            }
        }
        (self.seat, self.role, self.unseen) = (seat, secrets.roles[seat], face_down - known);
        self.offer.clone_from(&secrets.offers[seat]);
        self.partner_offer.clear();
        if let Some(partner) = partner {
            self.partner_offer.clone_from(&secrets.offers[partner]);
        }
        self.picked = secrets.picked.filter(|_| table.picker == Some(seat));
        self.forms.clear();
        self.forms.extend(secrets.forms_of(seat));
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
