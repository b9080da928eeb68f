//! The public part of a game.

mod pending;
mod player;
mod reach;
mod turn;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize};

pub(crate) use player::Losses;
pub use player::{Delayed, Player};
pub(crate) use reach::named;
pub use turn::{Phase, Turn};

use crate::flow::Effect;
use crate::generals::SkillSet;
use crate::hooks::{Intent, Passive};
use crate::{
    Card, CardKind, CardSet, Deck, Ending, Kingdom, MAX_PLAYERS, Mode, Options, Packs, Played,
    Question, Role, Seat, SeatSet, is_default,
};

/// The most effects that can be pending. Play with different generals stays well under it.
const MAX_PENDING: usize = 40;

/// All that every player can see, including the stack of pending effects.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub(crate) deck: Deck,
    pub(crate) seats: SeatSet,
    pub(crate) living: SeatSet,
    #[serde(deserialize_with = "with_skills")]
    pub(crate) players: [Player; MAX_PLAYERS],
    pub(crate) role_counts: [u8; 4],
    /// The steps between the two players of a duel, where a position states its distance.
    pub(crate) gap: Option<u8>,
    pub(crate) turn: Turn,
    pub(crate) turn_limit: u16,
    pub(crate) ending: Option<Ending>,

    pub(crate) pile_size: u8,
    pub(crate) discards: CardSet,
    pub(crate) in_play: CardSet,
    pub(crate) harvest: CardSet,
    pub(crate) reshuffled: CardSet,
    /// The hand cards that everybody can place.
    pub(crate) shown: CardSet,
    hostile: [[u8; MAX_PLAYERS]; MAX_PLAYERS],
    friendly: [[u8; MAX_PLAYERS]; MAX_PLAYERS],

    pub(crate) asked: Option<(Seat, Question)>,
    /// The cards that a `Pick` may name, among those in the zone that the question is about.
    pub(crate) pickable: CardSet,
    pub(crate) stack: ArrayVec<Effect, MAX_PENDING>,
    /// What the last demand came up with.
    pub(crate) supplied: Option<Played>,
    /// How many cards the last payment took.
    pub(crate) paid: u8,
    /// The card of the last judgement.
    pub(crate) judged: Option<Card>,

    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) packs: Packs,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) mode: Mode,
    /// Who has picked a hand card that is still face down, for a point duel, 蛊惑 or 乱击.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) picker: Option<Seat>,
    /// The cards of the last point duel, the starter's first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pointed: Option<[Card; 2]>,
    /// Who has a turn as soon as this one is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) extra_turn: Option<Seat>,
    /// The seat after which play goes on, where that is not the turn's owner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) resumes_after: Option<Seat>,
}

/// Reads the players. One whose skills are not listed has the general's.
fn with_skills<'de, D: Deserializer<'de>>(from: D) -> Result<[Player; MAX_PLAYERS], D::Error> {
    let mut players = <[Player; MAX_PLAYERS]>::deserialize(from)?;
    for player in players.iter_mut().filter(|player| player.skills == SkillSet::unlisted()) {
        player.skills = player.first_skills(Mode::Roles);
    }
    Ok(players)
}

impl Table {
    /// A table with everybody alive, and nothing dealt.
    pub(crate) fn new(options: &Options, role_counts: [u8; 4]) -> Table {
        let (seats, deck) = (SeatSet::below(options.players), options.deck);
        let (turn_limit, reshuffled) = (options.turn_limit, deck.cards());
        Table {
            deck,
            seats,
            living: seats,
            role_counts,
            turn_limit,
            reshuffled,
            packs: options.packs,
            mode: options.mode,
            ..Table::default()
        }
    }

    /// The same as `clone_from`, but quicker: it leaves out the empty seats and the stack's spare room.
    #[inline]
    pub(crate) fn copy_from(&mut self, source: &Table) {
        macro_rules! copy {
            ($($field:ident)+) => {
                let Table { players: _, stack: _, $($field),+ } = *source;
                $(self.$field = $field;)+
            };
        }
        let seated = (self.seats | source.seats).len();
        self.players[..seated].copy_from_slice(&source.players[..seated]);
        self.stack.clear();
        self.stack.try_extend_from_slice(&source.stack).expect("both stacks have the same room");
        copy!(deck seats living role_counts gap turn turn_limit ending pile_size discards in_play
            harvest reshuffled shown hostile friendly asked pickable supplied paid judged packs mode
            picker pointed extra_turn resumes_after);
    }

    /// The deck in use.
    #[inline]
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The packs whose generals are in use.
    #[inline]
    pub fn packs(&self) -> Packs {
        self.packs
    }

    /// The mode.
    #[inline]
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How many hand cards `seat` keeps through the discard phase.
    #[inline]
    pub fn hand_limit(&self, seat: Seat) -> usize {
        let player = &self.players[seat];
        let followers = match player.gives(Passive::RoomForQun) {
            true => self.countrymen(seat, Kingdom::Qun).len(),
            false => 0,
        };
        usize::from(player.hp.max(0).unsigned_abs()) + 2 * followers
    }

    /// The face-up card that 巧变 is moving, while it asks where to.
    #[doc(hidden)]
    pub fn card_being_moved(&self) -> Option<Card> {
        let Some(Question::Target { other: Some(from), .. }) = self.question() else { return None };
        let card = self.pickable.first().filter(|_| self.pickable.len() == 1);
        card.filter(|&card| self.players[from].face_up().contains(card))
    }

    /// Every seat, living or dead.
    #[inline]
    pub fn seats(&self) -> SeatSet {
        self.seats
    }

    /// The living players, who include anybody dying.
    #[inline]
    pub fn living(&self) -> SeatSet {
        self.living
    }

    /// Why the game is over, if it is.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The number of cards in the draw pile.
    #[inline]
    pub fn pile_size(&self) -> usize {
        self.pile_size.into()
    }

    /// The discard pile.
    #[inline]
    pub fn discards(&self) -> CardSet {
        self.discards
    }

    /// The cards that are resolving, in the 处理区, apart from those of [`Table::harvest`].
    #[inline]
    pub fn in_play(&self) -> CardSet {
        self.in_play
    }

    /// The cards that 五谷丰登 turned up and nobody has taken yet.
    #[inline]
    pub fn harvest(&self) -> CardSet {
        self.harvest
    }

    /// The cards that went into the last shuffle: the whole deck, until the pile first runs out.
    /// Any other unseen card was in a hand by then, or among the last few of the old pile.
    #[inline]
    pub fn reshuffled(&self) -> CardSet {
        self.reshuffled
    }

    /// Whether `seat` is alive.
    #[inline]
    pub fn is_alive(&self, seat: Seat) -> bool {
        self.living.contains(seat)
    }

    /// The living players but `seat`.
    #[inline]
    pub fn others(&self, seat: Seat) -> SeatSet {
        self.living.without(seat)
    }

    /// The next living player after `seat`.
    #[inline]
    pub fn next_after(&self, seat: Seat) -> Seat {
        self.others(seat).first_from(seat).unwrap_or(seat)
    }

    /// A player's public state. A seat that is not at the table has an empty one.
    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    /// The lord's seat or, where the sides are open, the first player's.
    #[inline]
    pub fn lord(&self) -> Seat {
        let is_lord = |&seat: &Seat| self.players[seat].role == Some(Role::Lord);
        self.seats.iter().find(is_lord).unwrap_or_default()
    }

    /// How many players, living or dead, have `role`.
    #[inline]
    pub fn role_count(&self, role: Role) -> usize {
        self.role_counts[role.index()].into()
    }

    /// How many living players have `role`, which anybody can work out from the roles of the dead.
    #[inline]
    pub fn living_with_role(&self, role: Role) -> usize {
        let dead = (self.seats - self.living).filter(|seat| self.players[seat].role == Some(role));
        self.role_count(role).saturating_sub(dead.len())
    }

    /// The turn in progress.
    #[inline]
    pub fn current_turn(&self) -> &Turn {
        &self.turn
    }

    /// Who must decide, unless the game is over.
    #[inline]
    pub fn asked(&self) -> Option<Seat> {
        self.asked.map(|(seat, _)| seat)
    }

    /// What must be decided, unless the game is over.
    #[inline]
    pub fn question(&self) -> Option<Question> {
        self.asked.map(|(_, question)| question)
    }

    /// How often `actor` has chosen to harm `target`: attacks, harmful tricks and skills aimed at
    /// them, and 无懈可击 to their cost. Forced acts, and cards that hit everybody, do not count.
    #[inline]
    pub fn hostile_acts(&self, actor: Seat, target: Seat) -> u8 {
        self.hostile[actor][target]
    }

    /// How often `actor` has chosen to help `target`: rescues, healing, gifts, 无懈可击 for their
    /// good, removing their delayed tricks, and answering 护驾 or 激将.
    #[inline]
    pub fn friendly_acts(&self, actor: Seat, target: Seat) -> u8 {
        self.friendly[actor][target]
    }

    /// What a card means for `target`. Taking a delayed trick away would be a favour.
    #[inline]
    pub(crate) fn intent(&self, kind: CardKind, target: Seat) -> Intent {
        let takes = matches!(kind, CardKind::Dismantle | CardKind::Snatch);
        if takes && self.players[target].delayed[0].is_some() {
            Intent::Unclear
        } else {
            kind.rule().intent
        }
    }

    #[inline]
    pub(crate) fn tally(&mut self, actor: Seat, target: Seat, intent: Intent) {
        let acts = match intent {
            Intent::Hostile => &mut self.hostile[actor][target],
            Intent::Friendly => &mut self.friendly[actor][target],
            Intent::Unclear => return,
        };
        *acts = acts.saturating_add((actor != target).into());
    }

    /// The first living one of `seats` in action order.
    #[inline]
    pub(crate) fn first_to_act(&self, seats: SeatSet) -> Option<Seat> {
        (seats & self.living).first_from(self.turn.seat)
    }

    /// The living players of `kingdom`, apart from `seat`.
    #[inline]
    pub(crate) fn countrymen(&self, seat: Seat, kingdom: Kingdom) -> SeatSet {
        self.living_where(|player| player.kingdom() == Some(kingdom)).without(seat)
    }

    #[inline]
    pub(crate) fn living_where(&self, test: impl Fn(&Player) -> bool) -> SeatSet {
        self.living.filter(|seat| test(&self.players[seat]))
    }
}
