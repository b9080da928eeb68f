//! A game at the start of a play phase, as the inputs of a network.

use std::sync::LazyLock;

use deck::Lang;
use sanguosha::{CardKind, CardSet, General, Mode, Sanguosha, Seat};

/// Greater values count as these.
const MOST_HP: usize = 6;
const MOST_CARDS: usize = 10;
const MOST_COPIES: usize = 3;

const FLAGS: [&str; 20] = [
    "alive",
    "wounded",
    "chained",
    "to-play",
    "plays-next",
    "reaches-next",
    "has-slash",
    "has-dodge",
    "has-harmed-lord",
    "has-helped-lord",
    "reaches-lord",
    "face-down",
    "spent",
    "skill-less",
    "set-aside>=1",
    "set-aside>=2",
    "set-aside>=3",
    "set-aside>=4",
    "landlord",
    "in-2v2",
];
const HP: usize = FLAGS.len();
const HAND_SIZE: usize = HP + MOST_HP;
const IN_HAND: usize = HAND_SIZE + MOST_CARDS;
const FACE_UP: usize = IN_HAND + CardKind::ALL.len();
const GENERAL: usize = FACE_UP + CardKind::ALL.len();

static GENERALS: LazyLock<Vec<General>> = LazyLock::new(|| General::all().collect());

/// The names of one player's features, in the order of their numbers. Weights are stored by name,
/// so a new card or general leaves the others' weights as they are.
pub(super) fn names() -> Vec<String> {
    let kinds =
        |zone| CardKind::ALL.iter().map(move |kind| format!("{zone}:{}", kind.name(Lang::Zh)));
    (FLAGS.into_iter().map(str::to_owned))
        .chain((1..=MOST_HP).map(|hp| format!("hp>={hp}")))
        .chain((1..=MOST_CARDS).map(|cards| format!("cards>={cards}")))
        .chain(kinds("hand"))
        .chain(kinds("face-up"))
        .chain(General::all().map(|general| format!("general:{}", general.name(Lang::Zh))))
        .collect()
}

/// Calls `visit` with the number of each feature that a living player has, once for each copy.
pub(super) fn of_player(game: &Sanguosha, seat: Seat, mut visit: impl FnMut(usize)) {
    let (table, hand) = (game.table(), game.hand(seat));
    let (player, mover, lord) = (table.player(seat), table.current_turn().seat, table.lord());
    let holds = |kind| hand & table.serving_as(seat, kind) != CardSet::EMPTY;
    let is_crowd = table.living().len() > 2 && seat != lord && table.mode() == Mode::Roles;
    let set_aside = player.set_aside().len();
    let flags: [bool; FLAGS.len()] = [
        true,
        player.is_wounded(),
        player.is_chained(),
        seat == mover,
        seat == table.next_after(mover),
        table.in_range(seat, table.next_after(seat)),
        holds(CardKind::Slash),
        holds(CardKind::Dodge),
        is_crowd && table.hostile_acts(seat, lord) > table.friendly_acts(seat, lord),
        is_crowd && table.hostile_acts(seat, lord) < table.friendly_acts(seat, lord),
        is_crowd && table.in_range(seat, lord),
        player.is_face_down(),
        player.skills().any(|skill| player.has_spent(skill)),
        player.general().is_some_and(|general| !player.has(general.skills()[0])),
        set_aside >= 1,
        set_aside >= 2,
        set_aside >= 3,
        set_aside >= 4,
        table.mode() == Mode::Landlord && seat == lord,
        table.mode() == Mode::TwoVsTwo,
    ];
    (0..FLAGS.len()).filter(|&flag| flags[flag]).for_each(&mut visit);
    (HP..HAND_SIZE).take(player.hp().max(0) as usize).for_each(&mut visit);
    (HAND_SIZE..IN_HAND).take(hand.len()).for_each(&mut visit);

    let mut copies = [0; CardKind::ALL.len()];
    for kind in hand.iter().map(|card| card.kind().index()) {
        copies[kind] += 1;
        if copies[kind] <= MOST_COPIES {
            visit(IN_HAND + kind);
        }
    }
    let worn = player.equipment().iter().map(|card| card.kind());
    worn.chain(player.delayed().map(|delayed| delayed.kind))
        .for_each(|kind| visit(FACE_UP + kind.index()));
    if let Some(place) = player.general().and_then(|general| GENERALS.binary_search(&general).ok())
    {
        visit(GENERAL + place);
    }
}
