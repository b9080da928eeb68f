//! Dealing roles, generals and the first hands.

use arrayvec::ArrayVec;
use deck::{Generator, shuffle};

use super::{Effect, Flow};
use crate::secrets::Offer;
use crate::{Action, Event, General, Lineup, MAX_PLAYERS, Phase, Question, Role, Seat, SeatSet};

const FIRST_HAND: u8 = 4;

/// The generals that pass `test`, in random order.
fn shuffled(test: impl Fn(General) -> bool, rng: &mut Generator) -> ArrayVec<General, 256> {
    let mut generals: ArrayVec<_, 256> =
        General::standard().filter(|&general| test(general)).collect();
    shuffle(&mut generals, rng);
    generals
}

/// What the lord chooses from: the three who ruled, and two others.
pub(crate) fn lord_offer(rng: &mut Generator) -> Offer {
    let rulers = [General::CAO_CAO, General::LIU_BEI, General::SUN_QUAN];
    let others = shuffled(|general| !rulers.contains(&general), rng);
    rulers.into_iter().chain(others.into_iter().take(2)).collect()
}

/// Deals each of `seats` generals to choose from, none of which is `taken`.
pub(crate) fn deal_offers(
    offers: &mut [Offer; MAX_PLAYERS],
    seats: SeatSet,
    players: usize,
    taken: impl Fn(General) -> bool,
    rng: &mut Generator,
) {
    let mut generals = shuffled(|general| !taken(general), rng).into_iter();
    let each = if players == MAX_PLAYERS { 2 } else { 3 };
    for seat in seats {
        offers[seat] = generals.by_ref().take(each).collect();
    }
}

impl Flow<'_> {
    pub(crate) fn set_up(&mut self, lineup: &Lineup) {
        let (seats, mut rng) = (self.table.seats, self.secrets.chance());
        let mut roles: ArrayVec<_, MAX_PLAYERS> = Role::repeated(self.table.role_counts).collect();
        shuffle(&mut roles[1..], &mut rng);
        for (seat, role) in seats.iter().zip(roles) {
            self.secrets.roles[seat] = role;
            self.table.players[seat].role = (role == Role::Lord).then_some(role);
            self.emit(Event::RoleDealt { seat, role });
        }
        self.secrets.pile.extend(self.table.deck.cards());
        shuffle(&mut self.secrets.pile, &mut rng);
        self.table.pile_size = self.secrets.pile.len() as u8;

        let fixed = match lineup {
            Lineup::Choose => {
                let lord = self.table.lord();
                self.secrets.offers[lord] = lord_offer(&mut rng);
                return self.push(Effect::Choose(lord));
            }
            Lineup::Plain => {
                seats.iter().for_each(|seat| self.show_general(seat, None));
                return self.deal();
            }
            Lineup::Random => &[][..],
            Lineup::Fixed(generals) => generals,
        };
        let mut spare = shuffled(|general| !fixed.contains(&Some(general)), &mut rng);
        for seat in seats {
            let general = fixed.get(seat.index()).copied().flatten().or_else(|| spare.pop());
            self.show_general(seat, general);
        }
        self.deal();
    }

    pub(super) fn choose_general(&mut self, seat: Seat, answer: Option<Action>) {
        let Some(Action::General(general)) = answer else {
            return self.ask(seat, Question::ChooseGeneral, Effect::Choose(seat));
        };
        let (lord, seats) = (self.table.lord(), self.table.seats);
        self.secrets.offers[seat].retain(|offered| *offered == general);
        if seat == lord {
            self.show_general(lord, Some(general));
            let (mut rng, offers) = (self.secrets.chance(), &mut self.secrets.offers);
            deal_offers(offers, seats.without(lord), seats.len(), |g| g == general, &mut rng);
        }
        let next = self.table.next_after(seat);
        if next != lord {
            return self.push(Effect::Choose(next));
        }
        for seat in seats.without(lord) {
            self.show_general(seat, self.secrets.offers[seat].first().copied());
        }
        self.deal();
    }

    fn show_general(&mut self, seat: Seat, general: Option<General>) {
        self.secrets.offers[seat].clear();
        self.table.players[seat].seat_general(general, self.table.seats.len());
        if let Some(general) = general {
            self.emit(Event::GeneralShown { seat, general });
        }
    }

    fn deal(&mut self) {
        for seat in self.table.seats {
            self.draw(seat, FIRST_HAND);
        }
        self.begin_turn(self.table.lord(), 1, Phase::Start);
    }
}
