//! What is agreed before the deal.

use serde::{Deserialize, Serialize};

use crate::{CardSet, General, Mode, Packs, is_default};

/// Which cards are in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsDeck"))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Deck {
    /// The 108 cards of the standard edition, with its four EX cards.
    Standard,
    /// All 160: the standard cards and 军争.
    #[default]
    Full,
}

impl Deck {
    /// The cards in this deck.
    pub const fn cards(self) -> CardSet {
        match self {
            Deck::Standard => CardSet::STANDARD,
            Deck::Full => CardSet::ALL,
        }
    }
}

/// How players come by their generals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsLineup"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lineup {
    /// As in the rules: the lord chooses openly, then the others in secret.
    #[default]
    Choose,
    /// Everyone is dealt a general.
    Random,
    /// No generals: everyone has 4 HP and no skill.
    Plain,
    /// These generals, seat by seat. A seat that is left out or `None` is dealt one.
    Fixed(Vec<Option<General>>),
}

/// The options of a game. The default is a duel with the full deck, in which generals are chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SgsOptions", !from))]
#[serde(default, deny_unknown_fields, from = "Written")]
#[non_exhaustive]
pub struct Options {
    /// The number of players, from 2 to 10. The lord has seat 0.
    pub players: usize,
    /// The cards.
    pub deck: Deck,
    /// How generals are given out.
    pub lineup: Lineup,
    /// The game is a draw after this many turns, counting every player's. The default is 1,000.
    pub turn_limit: u16,
    /// The packs whose generals are dealt. A fixed lineup may name any general.
    #[serde(skip_serializing_if = "is_default")]
    pub packs: Packs,
    /// Who plays against whom. The number of players must be the mode's, and in JSON defaults to it.
    #[serde(skip_serializing_if = "is_default")]
    pub mode: Mode,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            players: 2,
            deck: Deck::Full,
            lineup: Lineup::Choose,
            turn_limit: 1000,
            packs: Packs::STANDARD,
            mode: Mode::Roles,
        }
    }
}

/// Options as JSON has them, where the default number of players depends on the mode.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "struct Options")]
struct Written {
    players: Option<usize>,
    deck: Deck,
    lineup: Lineup,
    turn_limit: Option<u16>,
    packs: Packs,
    mode: Mode,
}

impl From<Written> for Options {
    fn from(Written { players, deck, lineup, turn_limit, packs, mode }: Written) -> Options {
        let usual = Options::default().with_mode(mode);
        let (players, turn_limit) =
            (players.unwrap_or(usual.players), turn_limit.unwrap_or(usual.turn_limit));
        Options { players, deck, lineup, turn_limit, packs, mode }
    }
}

impl Options {
    /// Sets the number of players.
    #[must_use]
    pub fn with_players(self, players: usize) -> Options {
        Options { players, ..self }
    }

    /// Sets the deck.
    #[must_use]
    pub fn with_deck(self, deck: Deck) -> Options {
        Options { deck, ..self }
    }

    /// Sets how generals are given out.
    #[must_use]
    pub fn with_lineup(self, lineup: Lineup) -> Options {
        Options { lineup, ..self }
    }

    /// Sets the number of turns after which the game is a draw.
    #[must_use]
    pub fn with_turn_limit(self, turn_limit: u16) -> Options {
        Options { turn_limit, ..self }
    }

    /// Sets the packs whose generals are dealt.
    #[must_use]
    pub fn with_packs(self, packs: Packs) -> Options {
        Options { packs, ..self }
    }

    /// Sets the mode and, if it fixes one, the number of players.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Options {
        Options { mode, players: mode.players().unwrap_or(self.players), ..self }
    }
}
