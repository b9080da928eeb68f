//! A table that is described by hand.

mod build;
mod error;
mod skills;
mod story;

use arena::Game;
use deck::Seed;
use serde::{Deserialize, Serialize};

pub use error::PositionError;

use crate::{Card, Deck, Event, Mode, Phase, Sanguosha, View, is_default};

/// A position as people write it, not yet checked. Names may be in either language, and a card is
/// a [`CardPattern`](crate::CardPattern). One entry of a list may hold several cards, parted by
/// commas or spaces. What is left unsaid is dealt at random.
///
/// ```
/// use sanguosha::{PlayerSetup, Position, Question};
///
/// let me = PlayerSetup::default().with_general("关羽").with_hp(3).with_hand(["杀:黑桃7", "闪"]);
/// let enemy = PlayerSetup::default().with_hp(2).with_hand_size(4);
/// let view = Position::new([me, enemy]).view()?;
/// assert_eq!((view.question(), view.unseen().len()), (Some(Question::Play), 158));
/// # Ok::<(), sanguosha::PositionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// The deck. The default is the full one.
    pub deck: Option<Deck>,
    /// The players, by seat.
    pub players: Vec<PlayerSetup>,
    /// Whose turn it is.
    pub turn: usize,
    /// The phase that is about to begin. The default is the play phase.
    pub phase: Option<Phase>,
    /// The seat that knows every card and role written here. Others know only their own.
    pub viewer: Option<usize>,
    /// With two players alive, the distance from the turn's owner to the other, horses included.
    pub distance: Option<u8>,
    /// The top of the draw pile, top card first.
    pub pile: Vec<String>,
    /// The discard pile.
    pub discards: Vec<String>,
    /// How many 杀 the turn's owner has used in this phase.
    pub slashes: u8,
    /// Whether the turn's owner has used 酒, and its bonus is waiting.
    pub drunk: bool,
    /// The once-a-phase skills that have been used.
    pub used: Vec<String>,
    /// The mode. One with open sides fixes the number of players, and their roles.
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
}

/// One player of a [`Position`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerSetup {
    /// The general. Without one the player has 4 HP and no skill, gender or kingdom.
    pub general: Option<String>,
    /// The role. Unless a lord is named, the first living player with no role is the lord.
    pub role: Option<String>,
    /// The HP. The default is the maximum.
    pub hp: Option<i32>,
    /// The maximum HP, at most 99. The default is the general's, with a lord's bonus.
    pub max_hp: Option<i32>,
    /// The hand cards, or some of them.
    pub hand: Vec<String>,
    /// The number of hand cards, if `hand` does not list them all.
    pub hand_size: Option<usize>,
    /// The players whom this one has attacked, by seat or general, once for each time.
    #[serde(deserialize_with = "story::players", skip_serializing_if = "Vec::is_empty")]
    pub attacked: Vec<String>,
    /// The players whom this one has helped, likewise.
    #[serde(deserialize_with = "story::players", skip_serializing_if = "Vec::is_empty")]
    pub helped: Vec<String>,
    /// The role that the viewer suspects this player of having.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suspect: Option<String>,
    /// The equipment.
    pub equipment: Vec<String>,
    /// The judgement area, oldest first. A ♦ card that is not a delayed trick is a 乐不思蜀.
    pub delayed: Vec<String>,
    /// Whether the player is chained.
    pub chained: bool,
    /// Whether the player is dead. The role must then be given.
    pub dead: bool,
    /// Whether the general is face down.
    #[serde(skip_serializing_if = "is_default")]
    pub face_down: bool,
    /// The cards of 屯田 or 不屈. With 不屈, the HP may be as low as they allow.
    #[serde(skip_serializing_if = "is_default")]
    pub set_aside: Vec<String>,
    /// The skills, where some have been gained, lost or borrowed. The default is the general's.
    #[serde(skip_serializing_if = "is_default")]
    pub skills: Option<Vec<String>>,
    /// The limited and awakening skills that have been used.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: Vec<String>,
    /// The forms of 化身. The first is on show if `skills` has one of its skills.
    #[serde(skip_serializing_if = "is_default")]
    pub forms: Vec<String>,
}

pub(crate) fn strings(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl PlayerSetup {
    /// Sets the general, by name or as a [`General`](crate::General).
    #[must_use]
    pub fn with_general(self, general: impl ToString) -> PlayerSetup {
        PlayerSetup { general: Some(general.to_string()), ..self }
    }

    /// Sets the role, by name or as a [`Role`](crate::Role).
    #[must_use]
    pub fn with_role(self, role: impl ToString) -> PlayerSetup {
        PlayerSetup { role: Some(role.to_string()), ..self }
    }

    /// Sets the HP.
    #[must_use]
    pub fn with_hp(self, hp: i32) -> PlayerSetup {
        PlayerSetup { hp: Some(hp), ..self }
    }

    /// Sets the maximum HP.
    #[must_use]
    pub fn with_max_hp(self, max_hp: i32) -> PlayerSetup {
        PlayerSetup { max_hp: Some(max_hp), ..self }
    }

    /// Sets the number of hand cards, known or not.
    #[must_use]
    pub fn with_hand_size(self, hand_size: usize) -> PlayerSetup {
        PlayerSetup { hand_size: Some(hand_size), ..self }
    }

    /// Sets whether the player is chained.
    #[must_use]
    pub fn with_chained(self, chained: bool) -> PlayerSetup {
        PlayerSetup { chained, ..self }
    }

    /// Sets whether the player is dead.
    #[must_use]
    pub fn with_dead(self, dead: bool) -> PlayerSetup {
        PlayerSetup { dead, ..self }
    }

    /// Sets the known hand cards.
    #[must_use]
    pub fn with_hand(self, cards: impl IntoIterator<Item = impl ToString>) -> PlayerSetup {
        PlayerSetup { hand: strings(cards), ..self }
    }

    /// Sets the equipment.
    #[must_use]
    pub fn with_equipment(self, cards: impl IntoIterator<Item = impl ToString>) -> PlayerSetup {
        PlayerSetup { equipment: strings(cards), ..self }
    }

    /// Sets the judgement area, oldest first.
    #[must_use]
    pub fn with_delayed(self, cards: impl IntoIterator<Item = impl ToString>) -> PlayerSetup {
        PlayerSetup { delayed: strings(cards), ..self }
    }
}

impl Position {
    /// A position with these players, in the play phase of seat 0.
    pub fn new(players: impl IntoIterator<Item = PlayerSetup>) -> Position {
        Position { players: players.into_iter().collect(), ..Position::default() }
    }

    /// Reads a position's JSON. Its names and cards are checked when it is started.
    ///
    /// # Errors
    /// If the text is not JSON, or has a field that is unknown or of the wrong type.
    pub fn from_json(text: &str) -> Result<Position, PositionError> {
        crate::text::read_json(text, PositionError::Habit, PositionError::Json)
    }

    /// Sets the deck.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Position {
        Position { deck: Some(deck), ..self }
    }

    /// Sets whose turn it is.
    #[must_use]
    pub fn with_turn(self, turn: usize) -> Position {
        Position { turn, ..self }
    }

    /// Sets the phase that is about to begin.
    #[must_use]
    pub fn with_phase(self, phase: Phase) -> Position {
        Position { phase: Some(phase), ..self }
    }

    /// Sets the seat that knows all that the position says.
    #[must_use]
    pub fn with_viewer(self, viewer: usize) -> Position {
        Position { viewer: Some(viewer), ..self }
    }

    /// Sets the distance between the two players of a duel.
    #[must_use]
    pub fn with_distance(self, distance: u8) -> Position {
        Position { distance: Some(distance), ..self }
    }

    /// Sets how many 杀 have been used in this phase.
    #[must_use]
    pub fn with_slashes(self, slashes: u8) -> Position {
        Position { slashes, ..self }
    }

    /// Sets the top of the draw pile, top card first.
    #[must_use]
    pub fn with_pile(self, cards: impl IntoIterator<Item = impl ToString>) -> Position {
        Position { pile: strings(cards), ..self }
    }

    /// Sets the discard pile.
    #[must_use]
    pub fn with_discards(self, cards: impl IntoIterator<Item = impl ToString>) -> Position {
        Position { discards: strings(cards), ..self }
    }

    /// Checks the position, deals what it leaves open, and runs it up to the first decision.
    ///
    /// # Errors
    /// If no game could be in this position.
    pub fn start(
        &self,
        seed: Seed,
        events: &mut impl FnMut(Event),
    ) -> Result<Sanguosha, PositionError> {
        build::start(self, seed, events)
    }

    /// The same as [`Position::start`], for a caller with no use for the events.
    ///
    /// # Errors
    /// If no game could be in this position.
    pub fn game(&self, seed: Seed) -> Result<Sanguosha, PositionError> {
        self.start(seed, &mut |_| {})
    }

    /// What the viewer, by default the turn's owner, knows at the first decision. Anything that is
    /// dealt to the viewer by then, such as a role that was left out, comes from seed 0.
    ///
    /// # Errors
    /// If no game could be in this position.
    pub fn view(&self) -> Result<View, PositionError> {
        let viewer = self.viewer.unwrap_or(self.turn);
        let mut view = self.clone().with_viewer(viewer).game(Seed::new(0))?.view(viewer);
        story::suspect(&mut view, self)?;
        Ok(view)
    }

    /// The physical cards that a seat's `hand` stands for, in the order written.
    ///
    /// # Errors
    /// If the position's cards cannot all be found in the deck.
    pub fn hand(&self, seat: usize) -> Result<Vec<Card>, PositionError> {
        Ok(build::Cards::find(self)?.of(build::Zone::Hand(seat)).collect())
    }
}
