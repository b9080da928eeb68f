//! Dealing roles, generals and the first hands.

use arrayvec::ArrayVec;
use deck::{Generator, shuffle};

use super::{Effect, Flow};
use crate::hooks::Timing;
use crate::secrets::Offer;
use crate::{
    Action, Event, General, Lineup, MAX_PLAYERS, Mode, Packs, Phase, Question, Role, Seat, SeatSet,
    Table,
};

const FIRST_HAND: u8 = 4;

/// The generals of `packs` that pass `test`, in random order.
fn shuffled(
    packs: Packs,
    test: impl Fn(General) -> bool,
    rng: &mut Generator,
) -> ArrayVec<General, 256> {
    let mut generals: ArrayVec<_, 256> =
        packs.generals().filter(|&general| test(general)).collect();
    shuffle(&mut generals, rng);
    generals
}

/// What the lord chooses from: those with a lord skill, and two others.
pub(crate) fn lord_offer(packs: Packs, rng: &mut Generator) -> Offer {
    let rules = |general: General| general.skills().iter().any(|skill| skill.is_lord_skill());
    let others = shuffled(packs, |general| !rules(general), rng);
    let rulers = packs.generals().filter(|&general| rules(general));
    rulers.take(Offer::new().capacity() - 2).chain(others.into_iter().take(2)).collect()
}

/// Deals each of `seats` generals to choose from, none of which is `taken`.
pub(crate) fn deal_offers(
    offers: &mut [Offer; MAX_PLAYERS],
    seats: SeatSet,
    table: &Table,
    taken: impl Fn(General) -> bool,
    rng: &mut Generator,
) {
    let mut generals = shuffled(table.packs, |general| !taken(general), rng).into_iter();
    // Small packs give everybody fewer to choose from.
    let (all, players) = (table.packs.generals().count(), table.seats.len());
    for seat in seats {
        let each = match table.mode {
            Mode::Roles => {
                ((all - 1) / (players - 1)).min(if players == MAX_PLAYERS { 2 } else { 3 })
            }
            Mode::Landlord => {
                ((all - 2) / players).min(3) + if seat == table.lord() { 2 } else { 0 }
            }
            Mode::TwoVsTwo => (all / players).min(5),
        };
        offers[seat] = generals.by_ref().take(each).collect();
    }
}

impl Flow<'_> {
    pub(crate) fn set_up(&mut self, lineup: &Lineup) {
        let (seats, mut rng) = (self.table.seats, self.secrets.chance());
        let mut roles: ArrayVec<_, MAX_PLAYERS> = Role::repeated(self.table.role_counts).collect();
        let (packs, open) = (self.table.packs, self.table.mode.seating());
        shuffle(&mut roles[1..], &mut rng);
        for (seat, &role) in seats.iter().zip(open.unwrap_or(&roles)) {
            self.secrets.roles[seat] = role;
            self.table.players[seat].role = (role == Role::Lord || open.is_some()).then_some(role);
            self.emit(if open.is_some() {
                Event::Seated { seat, role }
            } else {
                Event::RoleDealt { seat, role }
            });
        }
        self.secrets.pile.extend(self.table.deck.cards());
        shuffle(&mut self.secrets.pile, &mut rng);
        self.table.pile_size = self.secrets.pile.len() as u8;

        let fixed = match lineup {
            Lineup::Choose => {
                let lord = self.table.lord();
                match open {
                    Some(_) => deal_offers(
                        &mut self.secrets.offers,
                        seats,
                        self.table,
                        |_| false,
                        &mut rng,
                    ),
                    None => self.secrets.offers[lord] = lord_offer(packs, &mut rng),
                }
                return self.push(Effect::Choose(lord));
            }
            Lineup::Plain => {
                seats.iter().for_each(|seat| self.show_general(seat, None));
                return self.begin_game();
            }
            Lineup::Random => &[][..],
            Lineup::Fixed(generals) => generals,
        };
        let mut spare = shuffled(packs, |general| !fixed.contains(&Some(general)), &mut rng);
        for seat in seats {
            let general = fixed.get(seat.index()).copied().flatten().or_else(|| spare.pop());
            self.show_general(seat, general);
        }
        self.begin_game();
    }

    pub(super) fn choose_general(&mut self, seat: Seat, answer: Option<Action>) {
        let Some(Action::General(general)) = answer else {
            return self.ask(seat, Question::ChooseGeneral, Effect::Choose(seat));
        };
        let (lord, seats) = (self.table.lord(), self.table.seats);
        self.secrets.offers[seat].retain(|offered| *offered == general);
        let in_secret = if self.table.mode == Mode::Roles { seats.without(lord) } else { seats };
        if !in_secret.contains(seat) {
            self.show_general(lord, Some(general));
            let (mut rng, offers) = (self.secrets.chance(), &mut self.secrets.offers);
            deal_offers(offers, in_secret, self.table, |g| g == general, &mut rng);
        }
        let next = self.table.next_after(seat);
        if next != lord {
            return self.push(Effect::Choose(next));
        }
        for seat in in_secret {
            self.show_general(seat, self.secrets.offers[seat].first().copied());
        }
        self.begin_game();
    }

    fn show_general(&mut self, seat: Seat, general: Option<General>) {
        self.secrets.offers[seat].clear();
        self.table.players[seat].seat_general(general, self.table.seats.len(), self.table.mode);
        if let Some(general) = general {
            self.emit(Event::GeneralShown { seat, general });
        }
    }

    fn begin_game(&mut self) {
        self.push(Effect::Deal);
        self.trigger_all(Timing::GameStart, None);
    }

    pub(super) fn deal(&mut self) {
        // In 2v2, the last player has a card more, and the first draws a card fewer.
        let (first, is_2v2) = (self.table.lord(), self.table.mode == Mode::TwoVsTwo);
        for seat in self.table.seats {
            self.draw(seat, FIRST_HAND + u8::from(self.table.mode.partner(first) == Some(seat)));
        }
        self.begin_turn(first, 1, Phase::Start);
        self.table.turn.draws = self.table.turn.draws.saturating_sub(is_2v2.into());
    }
}
