//! Saving a game, and checking one that is read back.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::secrets::Secrets;
use crate::{CardSet, Ending, MAX_PLAYERS, Mode, Role, Sanguosha, Seat, Table};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved<T, S> {
    format: u32,
    table: T,
    secrets: S,
}

impl Serialize for Sanguosha {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { format: FORMAT, table: &self.table, secrets: &self.secrets }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sanguosha {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Sanguosha, D::Error> {
        let Saved { format, table, secrets } = Saved::<Table, Secrets>::deserialize(deserializer)?;
        if format != FORMAT {
            return Err(D::Error::custom(format!("format {format} is not known; {FORMAT} is")));
        }
        let game = Sanguosha { table, secrets };
        game.check()
            .map_err(|fault| D::Error::custom(format!("the saved game is damaged: {fault}")))?;
        Ok(game)
    }
}

fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

impl Sanguosha {
    /// Checks what holds in every game: each card is in exactly one place, the counts and roles
    /// agree, and somebody alive has a legal action unless the game is over.
    ///
    /// # Errors
    /// The first thing that is wrong, in English. No game that the engine reached has one.
    pub fn check(&self) -> Result<(), &'static str> {
        let table = &self.table;
        let count = table.seats.len();
        ensure(count >= 2 && table.seats == crate::SeatSet::below(count), "the seats have gaps")?;
        ensure((table.living - table.seats).is_empty(), "a living player has no seat")?;
        self.check_cards()?;
        self.check_players()?;
        let Some(asked) = table.asked() else {
            return ensure(table.ending.is_some(), "nobody is to decide");
        };
        let over = table.ending.or(Ending::reached(table, &self.secrets.roles));
        ensure(over.is_none(), "the game goes on after its end")?;
        ensure(table.is_alive(asked) && !table.stack.is_empty(), "nothing awaits the decision")?;
        let mut any = false;
        self.each_action(CardSet::ALL, true, &mut |_| any = true);
        ensure(any, "there is no legal action")
    }

    fn check_cards(&self) -> Result<(), &'static str> {
        let table = &self.table;
        let areas = table.players.iter().flat_map(|player| [player.face_up(), player.set_aside]);
        let shared = [self.pile().collect(), table.discards, table.in_play, table.harvest];
        let zones = shared.into_iter().chain(self.secrets.hands).chain(areas);
        let (all, count) =
            zones.fold((CardSet::EMPTY, 0), |(all, count), zone| (all | zone, count + zone.len()));
        ensure(
            count == all.len() && self.secrets.pile.len() == shared[0].len(),
            "a card is in two places",
        )?;
        ensure(all == table.deck.cards(), "a card is missing, or is not of this deck")?;
        ensure(table.pile_size() == self.secrets.pile.len(), "the size of the pile is wrong")?;
        let held = self.secrets.hands.iter().fold(CardSet::EMPTY, |all, &hand| all | hand);
        let is_held = match (table.picker, self.secrets.picked) {
            (Some(seat), Some(card)) => self.hand(seat).contains(card),
            (picker, picked) => picker.is_none() && picked.is_none(),
        };
        ensure(is_held, "a card that was picked in secret is not in its player's hand")?;
        ensure((table.shown - held).is_empty(), "a shown card is in no hand")
    }

    fn check_players(&self) -> Result<(), &'static str> {
        let table = &self.table;
        for seat in (0..MAX_PLAYERS).filter_map(Seat::new) {
            let (player, role) = (table.player(seat), self.role(seat));
            ensure(player.hand_size() == self.hand(seat).len(), "the size of a hand is wrong")?;
            ensure(player.hp <= player.max_hp, "HP is above the maximum")?;
            let forms = || self.secrets.forms_of(seat);
            let shows_its_own = player.form().is_none_or(|shown| forms().any(|form| form == shown));
            ensure(forms().count() == player.form_count() && shows_its_own, "the forms are wrong")?;
            let slots = player.equipment.iter().enumerate();
            let fits = slots.clone().all(|(slot, card)| {
                card.is_none_or(|card| card.kind().category().slot() == Some(slot))
            });
            ensure(fits, "equipment is in the wrong slot")?;
            let listed =
                slots.filter(|(_, card)| card.is_some()).count() + player.delayed().count();
            ensure(listed == player.face_up().len(), "a card is in two places")?;
            if table.seats.contains(seat) {
                let shown = role == Role::Lord
                    || table.mode != Mode::Roles
                    || !table.is_alive(seat)
                    || table.ending.is_some();
                ensure(player.role == shown.then_some(role), "a role is wrongly shown")?;
            } else {
                ensure(*player == crate::Player::default(), "a player has no seat")?;
            }
        }
        let fits_mode = table.mode.seating().is_none_or(|roles| {
            roles.len() == table.seats.len() && self.secrets.roles.starts_with(roles)
        });
        ensure(fits_mode, "the roles are not those of the mode")?;
        let count = |role| table.seats.filter(|seat| self.role(seat) == role).len() as u8;
        ensure(
            Role::ALL.map(count) == table.role_counts && count(Role::Lord) == 1,
            "the roles do not add up",
        )
    }
}
