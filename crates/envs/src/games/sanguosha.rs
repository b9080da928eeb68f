//! Sanguosha as arrays. The seats in an action are counted from the one that takes it.

use deck::{Rank, Suit};
use sanguosha::{
    Ability, Action, Card, CardKind, CardSet, Category, Color, General, Lineup, MAX_PLAYERS, Mode,
    Nature, Options, Pack, Packs, Phase, Question, Role, Sanguosha, Seat, SeatSet, Skill, View,
};

use crate::layout::{Around, UNBOUNDED, Writer};
use crate::turns::Encoded;

const CARDS: usize = CardSet::ALL.len();
const KINDS: usize = CardKind::ALL.len();
const ROLES: usize = Role::ALL.len();
/// What a skill can turn another card into.
const CONVERSIONS: [CardKind; 5] =
    [CardKind::Slash, CardKind::Dodge, CardKind::Peach, CardKind::Dismantle, CardKind::Indulgence];
/// What the skills of the packs add to those.
const MORE_CONVERSIONS: [CardKind; 7] = [
    CardKind::Wine,
    CardKind::Snatch,
    CardKind::Duel,
    CardKind::Nullification,
    CardKind::FireAttack,
    CardKind::IronChain,
    CardKind::SupplyShortage,
];
/// How much of the pile an array holds: as much as 观星 looks at.
const PILE_TOP: usize = 5;
/// The kinds of [`Question`], in a standard game and in any other.
const QUESTIONS: [usize; 2] = [16, 21];

/// What the shapes depend on.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Size {
    players: usize,
    /// Whether the game can have anything beyond the standard pack's role game.
    is_wide: bool,
}

impl Size {
    /// The standard generals come first, so each has one number in both sizes.
    fn generals(self) -> impl Iterator<Item = General> {
        General::all().take_while(move |general| self.is_wide || general.pack() == Pack::Standard)
    }

    fn abilities(self) -> impl Iterator<Item = Ability> {
        let printed = self.generals().map(|general| general.skills().len()).sum();
        let skills = Skill::all().take(if self.is_wide { usize::MAX } else { printed });
        skills.map(Ability::Skill).chain(CardKind::ALL.iter().copied().map(Ability::Card))
    }
}

fn general_number(general: General) -> Option<usize> {
    General::all().position(|known| known == general)
}

fn seats_in_order(around: Around) -> impl ExactSizeIterator<Item = Seat> {
    around.order().map(|seat| Seat::new(seat).unwrap_or_default())
}

/// The cells that `columns` gives for the row of each seat.
fn by_seat<I: IntoIterator<Item = usize>>(
    around: Around,
    columns: impl Fn(Seat) -> I,
) -> impl Iterator<Item = (usize, usize)> {
    let row = move |(row, seat)| columns(seat).into_iter().map(move |column| (row, column));
    seats_in_order(around).enumerate().flat_map(row)
}

fn kinds(cards: CardSet) -> impl Iterator<Item = usize> {
    cards.iter().map(|card| card.kind().index())
}

impl Encoded for Sanguosha {
    type Size = Size;
    type Key = Action;

    fn size(options: &Options) -> Size {
        let is_seated = matches!(&options.lineup, Lineup::Fixed(generals)
            if generals.iter().flatten().any(|general| general.pack() != Pack::Standard));
        let is_wide = is_seated || options.packs != Packs::STANDARD || options.mode != Mode::Roles;
        Size { players: options.players, is_wide }
    }

    fn keys(size: Size) -> Vec<Action> {
        let seats = || (0..size.players.min(MAX_PLAYERS)).filter_map(Seat::new);
        let targets = || [None].into_iter().chain(seats().map(Some));
        let mut keys = vec![Action::Pass, Action::Accept, Action::Blind];
        keys.extend(Suit::ALL.map(Action::Suit));
        keys.extend(size.generals().map(Action::General));
        keys.extend(seats().map(Action::Target));
        for ability in size.abilities() {
            keys.extend(targets().map(|target| Action::Invoke { ability, target }));
        }
        keys.extend(CardKind::IronChain.cards().iter().map(Action::Recast));
        for card in CardSet::ALL {
            keys.extend([Action::Pick(card), Action::Top(card), Action::Bottom(card)]);
            keys.extend(seats().map(|to| Action::Give { card, to }));
            for kind in [card.kind()].into_iter().chain(CONVERSIONS) {
                keys.extend(targets().map(|target| Action::Use { card, kind, target }));
            }
        }
        if size.is_wide {
            keys.extend([0, 1].map(Action::Alternative));
            for form in General::all() {
                keys.extend(form.lent_skills().map(|skill| Action::Borrow { form, skill }));
            }
            for &kind in CardKind::ALL
                .iter()
                .filter(|kind| matches!(kind.category(), Category::Basic | Category::Trick))
            {
                keys.extend(targets().map(|target| Action::Claim { kind, target }));
            }
            keys.extend(CardSet::of_suit(Suit::Clubs).iter().map(Action::Recast));
            for (card, kind) in
                CardSet::ALL.iter().flat_map(|card| MORE_CONVERSIONS.map(|kind| (card, kind)))
            {
                keys.extend(targets().map(|target| Action::Use { card, kind, target }));
            }
        }
        keys
    }

    fn key(action: &Action, around: Around) -> Action {
        let turned = |seat: Seat| Seat::new(around.place(seat.index())).unwrap_or(seat);
        let mut key = *action;
        match &mut key {
            Action::Use { target: Some(seat), .. }
            | Action::Invoke { target: Some(seat), .. }
            | Action::Claim { target: Some(seat), .. }
            | Action::Target(seat)
            | Action::Give { to: seat, .. } => *seat = turned(*seat),
            _ => {}
        }
        key
    }

    fn observe(view: &View, size: Size, out: &mut Writer) {
        let around = Around { seat: view.seat().index(), seats: size.players };
        write_cards(view, out);
        write_players(view, around, size, out);
        write_turn(view, around, out);
        write_question(view, around, size, out);
        if size.is_wide {
            write_skills(view, around, out);
        }
    }

    fn expose(&self, around: Around, Size { players: seats, .. }: Size, out: &mut Writer) {
        let hands = by_seat(around, |seat| self.hand(seat).iter().map(Card::index));
        out.tally("hands", [seats, CARDS], 1, hands);
        out.tally("true_roles", [seats, ROLES], 1, by_seat(around, |at| [self.role(at).index()]));
        let top = self.pile().take(PILE_TOP).map(Card::index).enumerate();
        out.tally("true_pile_top", [PILE_TOP, CARDS], 1, top);
    }
}

fn write_cards(view: &View, out: &mut Writer) {
    for (name, cards) in [
        ("hand", view.hand()),
        ("unseen", view.unseen()),
        ("discards", view.discards()),
        ("face_up", view.in_play() | view.harvest() | view.looking_at()),
    ] {
        out.flags(name, CARDS, cards.iter().map(Card::index));
    }
    let top = view.pile().iter().take(PILE_TOP).enumerate();
    let known = top.filter_map(|(depth, &card)| Some((depth, card?.kind().index())));
    out.tally("pile_top", [PILE_TOP, KINDS], 1, known);
    out.numbers("pile_size", UNBOUNDED, [view.pile_size()]);
}

fn write_players(view: &View, around: Around, size: Size, out: &mut Writer) {
    let (seats, generals) = (around.seats, size.generals().count());
    let players = || seats_in_order(around).map(|seat| view.player(seat));
    let general = |seat| view.player(seat).general().and_then(general_number);
    out.tally("generals", [seats, generals], 1, by_seat(around, general));
    let offered = view.offered_generals().iter().copied().filter_map(general_number);
    out.flags("offered_generals", generals, offered);
    out.tally("roles", [seats, ROLES], 1, by_seat(around, |at| view.role_of(at).map(Role::index)));
    out.numbers("hidden_roles", MAX_PLAYERS, view.hidden_roles());
    out.numbers("alive", 1, seats_in_order(around).map(|seat| view.is_alive(seat)));
    out.numbers("hp", UNBOUNDED, players().map(|player| player.hp().max(0).unsigned_abs()));
    out.numbers("max_hp", UNBOUNDED, players().map(|player| player.max_hp().unsigned_abs()));
    out.numbers("hand_size", UNBOUNDED, players().map(|player| player.hand_size()));
    out.numbers("chained", 1, players().map(|player| player.is_chained()));
    let distance = |seat| match view.is_alive(view.seat()) && view.is_alive(seat) {
        true => view.distance(view.seat(), seat),
        false => 0,
    };
    out.numbers("distance", MAX_PLAYERS, seats_in_order(around).map(distance));
    let known = by_seat(around, |seat| kinds(view.known_hand(seat)));
    out.tally("known_hands", [seats, KINDS], UNBOUNDED, known);
    let equipment = by_seat(around, |seat| kinds(view.player(seat).equipment()));
    out.tally("equipment", [seats, KINDS], 1, equipment);
    let delayed = by_seat(around, |seat| view.player(seat).delayed().map(|it| it.kind.index()));
    out.tally("delayed", [seats, KINDS], 1, delayed);
    let mut acts = |name, count: &dyn Fn(Seat, Seat) -> u8| {
        let pairs = seats_in_order(around)
            .flat_map(|actor| seats_in_order(around).map(move |target| (actor, target)));
        let cells = out.part(name, &[seats, seats], UNBOUNDED).iter_mut().zip(pairs);
        cells.for_each(|(cell, (by, to))| *cell = i8::try_from(count(by, to)).unwrap_or(i8::MAX));
    };
    acts("hostile_acts", &|actor, target| view.hostile_acts(actor, target));
    acts("friendly_acts", &|actor, target| view.friendly_acts(actor, target));
}

/// What the packs and the modes add.
fn write_skills(view: &View, around: Around, out: &mut Writer) {
    let (seats, skills, generals) = (around.seats, Skill::all().count(), General::all().count());
    let numbers = |test: &dyn Fn(Skill) -> bool| -> Vec<usize> {
        Skill::all().enumerate().filter(|&(_, skill)| test(skill)).map(|(at, _)| at).collect()
    };
    let player = |seat| view.player(seat);
    out.tally(
        "skills",
        [seats, skills],
        1,
        by_seat(around, |at| numbers(&|it| player(at).has(it))),
    );
    out.numbers(
        "spent",
        1,
        seats_in_order(around).map(|at| player(at).skills().any(|it| player(at).has_spent(it))),
    );
    out.numbers("face_down", 1, seats_in_order(around).map(|at| player(at).is_face_down()));
    out.tally(
        "set_aside",
        [seats, CARDS],
        1,
        by_seat(around, |at| player(at).set_aside().iter().map(Card::index)),
    );
    out.tally(
        "shown_forms",
        [seats, generals],
        1,
        by_seat(around, |at| player(at).form().and_then(general_number)),
    );
    out.flags("forms", generals, view.forms().iter().copied().filter_map(general_number));
    out.flags(
        "partner_offer",
        generals,
        view.partner_offer().iter().copied().filter_map(general_number),
    );
    out.flags("picked", CARDS, view.picked().map(Card::index));
    out.flags("claim", KINDS, view.claim().map(CardKind::index));
    let turn = view.current_turn();
    let [won, lost] = [Some(true), Some(false)].map(|won| turn.won_point_duel == won);
    let [red, black] = [Color::Red, Color::Black].map(|color| turn.duelling_color == Some(color));
    out.numbers("turn_marks", 1, [won, lost, red, black]);
}

fn write_seats(
    out: &mut Writer,
    name: &'static str,
    around: Around,
    seats: impl IntoIterator<Item = Seat>,
) {
    out.flags(name, around.seats, seats.into_iter().map(|seat| around.place(seat.index())));
}

/// The turn, and what is resolving in it.
fn write_turn(view: &View, around: Around, out: &mut Writer) {
    let (turn, card, damage) = (view.current_turn(), view.card_in_use(), view.damage());
    write_seats(out, "turn_owner", around, [turn.seat]);
    out.flags("phase", Phase::End as usize + 1, [turn.phase as usize]);
    out.numbers("turn_counts", UNBOUNDED, [turn.round, turn.slashes.into(), turn.given.into()]);
    out.numbers("turn_flags", 1, [turn.slashed, turn.wine_used, turn.drunk, turn.bared]);
    out.flags("card_in_use", KINDS, card.map(|card| card.kind.index()));
    write_seats(out, "card_user", around, card.map(|card| card.user));
    write_seats(out, "targets_left", around, view.targets_left());
    write_seats(out, "damage_source", around, damage.and_then(|damage| damage.source));
    write_seats(out, "damage_victim", around, damage.map(|damage| damage.victim));
    let amount = |nature| damage.filter(|it| it.nature == nature).map_or(0, |it| it.amount);
    out.numbers("damage", UNBOUNDED, [Nature::Normal, Nature::Fire, Nature::Thunder].map(amount));
    let judged = view.judgement().map(|judgement| judgement.card);
    let face = |card: Card| {
        [card.suit() as usize, Suit::ALL.len() + usize::from(card.rank().number()) - 1]
    };
    out.flags("judgement", Suit::ALL.len() + Rank::ALL.len(), judged.into_iter().flat_map(face));
}

/// A question, in the terms that all its kinds share.
#[derive(Default)]
struct Asked {
    kind: Option<usize>,
    /// The skill or card that asks, or the card that is wanted.
    reason: Option<Ability>,
    /// The other player whom it concerns.
    about: Option<Seat>,
    among: SeatSet,
    /// How many cards are left to choose, or 1 if a trick stands.
    number: u8,
}

impl Asked {
    fn new(question: Question) -> Asked {
        let asked = |kind, reason, about, number| Asked {
            kind: Some(kind),
            reason,
            about,
            among: SeatSet::EMPTY,
            number,
        };
        match question {
            Question::ChooseGeneral => asked(0, None, None, 0),
            Question::Play => asked(1, None, None, 0),
            Question::Discard { left } => asked(2, None, None, left),
            Question::Respond(demand) => {
                asked(3, Some(demand.kind.into()), demand.lord.or(demand.target), demand.needed)
            }
            Question::Nullify { trick, target, stands } => {
                asked(4, Some(trick.kind.into()), Some(target), stands.into())
            }
            Question::Rescue { dying } => asked(5, None, Some(dying), 0),
            Question::Invoke { ability, target } => asked(6, Some(ability), target, 0),
            Question::Target { reason, among, other, .. } => {
                Asked { among, ..asked(7, Some(reason), other, 0) }
            }
            Question::Pick { reason, target, left, .. } => asked(8, Some(reason), target, left),
            Question::Take { reason, from, .. } => asked(9, Some(reason), Some(from), 0),
            Question::Show { to } => asked(10, None, Some(to), 0),
            Question::Harvest => asked(11, None, None, 0),
            Question::Retrial(judged) => asked(12, Some(judged.reason), Some(judged.seat), 0),
            Question::Stargaze { left, .. } => asked(13, None, None, left),
            Question::Bequeath { left } => asked(14, None, None, left),
            Question::NameSuit { from } => asked(15, None, Some(from), 0),
            Question::PointDuel { reason, starter, .. } => {
                asked(16, Some(reason), Some(starter), 0)
            }
            Question::Either { reason, target } => asked(17, Some(reason), target, 0),
            Question::Challenge { kind, target, .. } => asked(18, Some(kind.into()), target, 0),
            Question::Transform { .. } => asked(19, None, None, 0),
            Question::Order => asked(20, None, None, 0),
            _ => Asked::default(),
        }
    }
}

fn write_question(view: &View, around: Around, size: Size, out: &mut Writer) {
    let asked = view.question().map(Asked::new).unwrap_or_default();
    write_seats(out, "asked", around, view.asked());
    out.flags("question", QUESTIONS[usize::from(size.is_wide)], asked.kind);
    let reason = asked.reason.and_then(|reason| size.abilities().position(|known| known == reason));
    out.flags("question_reason", size.abilities().count(), reason);
    write_seats(out, "question_about", around, asked.about);
    write_seats(out, "question_among", around, asked.among);
    out.numbers("question_number", UNBOUNDED, [asked.number]);
}
