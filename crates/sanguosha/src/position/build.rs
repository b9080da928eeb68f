//! Checking a position, and making a game of it.

use std::str::FromStr;

use base::excerpt;
use deck::{Generator, Lang, Seed, Suit, shuffle};

use super::{PlayerSetup, Position, PositionError, skills};
use crate::secrets::Secrets;
use crate::text::{normalized, split_cards};
use crate::{
    Card, CardKind, CardPattern, CardSet, Category, Delayed, Ending, Event, Mode, NameError,
    Options, Pack, Packs, Phase, Player, Role, Sanguosha, Seat, SeatSet, Table,
};

pub(super) type Checked<T = ()> = Result<T, PositionError>;

const MAX_HP: i32 = 99;
const MAX_DISTANCE: u8 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zone {
    Hand(usize),
    Equipment(usize),
    Delayed(usize),
    SetAside(usize),
    Pile,
    Discards,
}

impl Zone {
    fn field(self) -> String {
        match self {
            Zone::Hand(seat) => format!("players[{seat}].hand"),
            Zone::Equipment(seat) => format!("players[{seat}].equipment"),
            Zone::Delayed(seat) => format!("players[{seat}].delayed"),
            Zone::SetAside(seat) => format!("players[{seat}].set_aside"),
            Zone::Pile => "pile".to_owned(),
            Zone::Discards => "discards".to_owned(),
        }
    }
}

pub(super) fn read<T: FromStr<Err = NameError>>(
    name: &str,
    field: impl FnOnce() -> String,
) -> Checked<T> {
    name.parse().map_err(|error| PositionError::Name { field: field(), error })
}

/// The physical card for each that a position names, in the order written.
pub(super) struct Cards(Vec<(Zone, Card)>);

impl Cards {
    pub(super) fn find(position: &Position) -> Checked<Cards> {
        let areas = position.players.iter().enumerate().flat_map(|(seat, player)| {
            [
                (Zone::Hand(seat), &player.hand),
                (Zone::Equipment(seat), &player.equipment),
                (Zone::Delayed(seat), &player.delayed),
                (Zone::SetAside(seat), &player.set_aside),
            ]
        });
        let zones =
            areas.chain([(Zone::Pile, &position.pile), (Zone::Discards, &position.discards)]);
        let deck = position.deck.unwrap_or_default().cards();
        let mut wanted = Vec::new();
        // One more than the deck holds is enough to find the fault.
        for (zone, name) in zones
            .flat_map(|(zone, names)| {
                names.iter().flat_map(|list| split_cards(list)).map(move |name| (zone, name))
            })
            .take(deck.len() + 1)
        {
            let copies = read::<CardPattern>(&name, || zone.field())?.cards() & deck;
            wanted.push((wanted.len(), zone, name, copies));
        }
        // Patterns with the fewest matches pick first, so that `杀` does not take the only `杀:♠7`.
        wanted.sort_by_key(|(.., copies)| copies.len());
        let (mut free, mut found) = (deck, Vec::new());
        for (order, zone, name, copies) in wanted {
            let too_many = || PositionError::TooMany {
                field: zone.field(),
                card: excerpt(&name),
                copies: copies.len(),
            };
            let card = (copies & free).first().ok_or_else(too_many)?;
            free.remove(card);
            found.push((order, zone, card));
        }
        found.sort_by_key(|&(order, ..)| order);
        Ok(Cards(found.into_iter().map(|(_, zone, card)| (zone, card)).collect()))
    }

    pub(super) fn of(&self, zone: Zone) -> impl DoubleEndedIterator<Item = Card> {
        self.0.iter().filter(move |(place, _)| *place == zone).map(|&(_, card)| card)
    }
}

pub(super) fn start(
    position: &Position,
    seed: Seed,
    events: &mut dyn FnMut(Event),
) -> Checked<Sanguosha> {
    let count = position.players.len();
    let mode = position.mode;
    let dealt = mode.role_counts(count).ok_or(match mode {
        Mode::Roles => PositionError::Players(count),
        _ => PositionError::Mode(mode, count),
    })?;
    let options = Options::default()
        .with_players(count)
        .with_mode(mode)
        .with_deck(position.deck.unwrap_or_default());
    let mut game = Sanguosha { table: Table::new(&options, dealt), secrets: Secrets::new(seed) };
    let (cards, mut rng) = (Cards::find(position)?, game.secrets.chance());

    let stated = give_roles(&mut game, position, &mut rng)?;
    for (seat, setup) in game.table.seats.iter().zip(&position.players) {
        let player = &mut game.table.players[seat];
        let general =
            setup.general.as_deref().map(|name| read(name, || format!("players[{seat}].general")));
        player.seat_general(general.transpose()?, count, mode);
        player.set_aside = cards.of(Zone::SetAside(seat.index())).collect();
        skills::give_skills(player, setup, seat.index())?;
        set_up(player, setup, seat.index())?;
        lay_out(player, &cards, seat.index())?;
        if player.general.is_some_and(|general| general.pack() != Pack::Standard) {
            game.table.packs = Packs::ALL;
        }
    }
    skills::give_forms(&mut game, position, &mut rng)?;
    let named = deal(&mut game, position, &cards, &mut rng)?;
    super::story::tell(&mut game.table, position)?;
    let among = |seats: SeatSet, field, seat| {
        Seat::new(seat)
            .filter(|&seat| seats.contains(seat))
            .ok_or(PositionError::Seat { field, seat })
    };
    let turn = among(game.table.living, "turn", position.turn)?;
    if let Some(viewer) = position.viewer {
        let viewer = among(game.table.seats, "viewer", viewer)?;
        game.secrets.known[viewer] = named;
        game.secrets.told[viewer] = stated;
    }
    if let Some(distance) = position.distance {
        set_distance(&mut game.table, turn, distance)?;
    }
    let used = position
        .used
        .iter()
        .map(|skill| read(skill, || "used".to_owned()))
        .collect::<Checked<Vec<_>>>()?;

    let mut flow = game.flow(events);
    flow.begin_turn(turn, 1, position.phase.unwrap_or(Phase::Play));
    let turn = &mut flow.table.turn;
    (turn.slashes, turn.slashed) = (position.slashes, position.slashes > 0);
    (turn.drunk, turn.wine_used) = (position.drunk, position.drunk);
    used.into_iter().for_each(|skill| turn.mark_used(skill));
    flow.run();
    Ok(game)
}

/// Settles who lives and who has which role, and returns the seats whose role was not left to chance.
fn give_roles(game: &mut Sanguosha, position: &Position, rng: &mut Generator) -> Checked<SeatSet> {
    let table = &mut game.table;
    let mut roles: Vec<Option<Role>> = Vec::new();
    for (seat, setup) in table.seats.iter().zip(&position.players) {
        let stated = setup.role.as_deref().map(|name| {
            let of_mode = table.mode.seating().map(|roles| roles[seat.index()]);
            let is_called = |role: &Role| {
                [Lang::En, Lang::Zh]
                    .iter()
                    .any(|&lang| normalized(table.mode.role_name(*role, lang)) == normalized(name))
            };
            match of_mode {
                Some(role) if is_called(&role) || name.parse() == Ok(role) => Ok(role),
                Some(_) => Err(PositionError::Unfitting { seat: seat.index(), field: "role" }),
                None => read(name, || format!("players[{seat}].role")),
            }
        });
        let role = stated.transpose()?.or(table.mode.seating().map(|roles| roles[seat.index()]));
        roles.push(role);
        if setup.dead {
            let cards = setup.hand.len()
                + setup.equipment.len()
                + setup.delayed.len()
                + setup.set_aside.len();
            if role.is_none() || cards > 0 || setup.hand_size.is_some_and(|size| size > 0) {
                return Err(PositionError::Dead { seat: seat.index() });
            }
            table.living = table.living.without(seat);
        }
    }
    if !roles.contains(&Some(Role::Lord)) {
        *roles.iter_mut().find(|role| role.is_none()).ok_or(PositionError::Over)? =
            Some(Role::Lord);
    }
    let stated =
        Role::ALL.map(|role| roles.iter().filter(|&&other| other == Some(role)).count() as u8);
    if !roles.contains(&None) {
        // With every role given, the table need not be the usual one.
        table.role_counts = stated;
        table.role_counts[Role::Lord.index()] = 1;
    }
    let mut left = table.role_counts;
    for role in Role::ALL {
        let too_many = PositionError::Roles { role, most: table.role_count(role) };
        left[role.index()] =
            left[role.index()].checked_sub(stated[role.index()]).ok_or(too_many)?;
    }
    let mut spare: Vec<_> = Role::repeated(left).collect();
    shuffle(&mut spare, rng);
    for seat in table.seats {
        let role = roles[seat.index()].or_else(|| spare.pop()).ok_or(PositionError::Over)?;
        game.secrets.roles[seat] = role;
        table.players[seat].role =
            (role == Role::Lord || table.mode != Mode::Roles || !table.is_alive(seat))
                .then_some(role);
    }
    match Ending::reached(table, &game.secrets.roles) {
        Some(_) => Err(PositionError::Over),
        None => Ok(table.seats.filter(|seat| roles[seat.index()].is_some())),
    }
}

fn set_up(player: &mut Player, setup: &PlayerSetup, seat: usize) -> Checked {
    let max_hp = setup.max_hp.unwrap_or(player.max_hp.into());
    let hp = setup.hp.unwrap_or(max_hp);
    if !(1..=MAX_HP).contains(&max_hp) {
        return Err(PositionError::MaxHp { seat, max_hp });
    }
    player.endures = player.has(crate::Skill::BUQU) && !player.set_aside.is_empty();
    let lowest = if player.endures { 1 - player.set_aside.len() as i32 } else { 1 };
    if !setup.dead && !(lowest..=max_hp).contains(&hp) {
        return Err(PositionError::Hp { seat, hp, max_hp });
    }
    player.max_hp = max_hp as i8;
    player.hp = if setup.dead { 0 } else { hp as i8 };
    player.chained = setup.chained && !setup.dead;
    player.face_down = setup.face_down && !setup.dead;
    if player.endures && (hp != lowest || player.is_in_peril()) {
        return Err(PositionError::Unfitting { seat, field: "set_aside" });
    }
    Ok(())
}

/// Puts down the equipment and the delayed tricks.
fn lay_out(player: &mut Player, cards: &Cards, seat: usize) -> Checked {
    for card in cards.of(Zone::Equipment(seat)) {
        let free = card.kind().category().slot().filter(|&slot| player.equipment[slot].is_none());
        player.equipment[free.ok_or(PositionError::Equipment { seat, card })?] = Some(card);
    }
    for card in cards.of(Zone::Delayed(seat)) {
        let kind = match card.kind().category() {
            Category::DelayedTrick => Some(card.kind()),
            _ => (card.suit() == Suit::Diamonds).then_some(CardKind::Indulgence),
        };
        let kind = kind
            .filter(|&kind| !player.has_delayed(kind))
            .ok_or(PositionError::Delayed { seat, card })?;
        player.add_delayed(Delayed { kind, card });
    }
    Ok(())
}

/// Fills the hands and the piles, and returns the cards that the position named.
fn deal(
    game: &mut Sanguosha,
    position: &Position,
    cards: &Cards,
    rng: &mut Generator,
) -> Checked<CardSet> {
    let Sanguosha { table, secrets } = game;
    let named: CardSet = cards.0.iter().map(|&(_, card)| card).collect();
    secrets.pile.extend(table.deck.cards() - named);
    shuffle(&mut secrets.pile, rng);
    for (seat, setup) in table.seats.iter().zip(&position.players) {
        let listed = cards.of(Zone::Hand(seat.index())).count();
        let too_few = PositionError::HandSize { seat: seat.index(), listed };
        let unknown = setup.hand_size.unwrap_or(listed).checked_sub(listed).ok_or(too_few)?;
        let left = secrets.pile.len().checked_sub(unknown).ok_or(PositionError::Hands)?;
        secrets.hands[seat] =
            cards.of(Zone::Hand(seat.index())).chain(secrets.pile.drain(left..)).collect();
        table.players[seat].hand_size = secrets.hands[seat].len() as u8;
    }
    secrets.pile.extend(cards.of(Zone::Pile).rev());
    table.pile_size = secrets.pile.len() as u8;
    table.discards = cards.of(Zone::Discards).collect();
    Ok(named)
}

/// Moves the two players apart until the distance from `seat` is as stated.
fn set_distance(table: &mut Table, seat: Seat, distance: u8) -> Checked {
    if table.living.len() == 2 && distance <= MAX_DISTANCE {
        for gap in 1..=MAX_DISTANCE + 2 {
            table.gap = Some(gap);
            if table.distance(seat, table.next_after(seat)) == distance {
                return Ok(());
            }
        }
    }
    Err(PositionError::Distance)
}
