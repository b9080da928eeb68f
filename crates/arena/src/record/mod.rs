//! Records: a game as its options, seed and actions, which replay exactly.

mod error;
mod lines;
mod read;
mod seated;

use deck::Seed;
use serde::{Deserialize, Serialize};

pub use self::error::RecordError;
use self::lines::{Checksum, FORMAT, Header, MoveLine};
pub use self::read::recorded_game;
pub use self::seated::Seated;
use crate::game::Game;

/// Who sits in a seat of a recorded game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Player {
    /// The name to show.
    pub name: String,
    /// The kind of bot, or `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

impl Player {
    /// A person.
    pub fn person(name: impl Into<String>) -> Player {
        Player { name: name.into(), bot: None }
    }

    /// A bot of some kind, such as `"hard"`.
    pub fn bot(name: impl Into<String>, kind: impl Into<String>) -> Player {
        Player { name: name.into(), bot: Some(kind.into()) }
    }
}

/// A game together with its history. It holds every secret, so it is for a referee, not a player.
///
/// As text it is JSON Lines: a header, and then a line a move. To keep a file up to date, write
/// [`to_text`](Self::to_text) once, and append [`last_line`](Self::last_line) after each move.
///
/// ```
/// use arena::{Game, HighCard, Player, Record};
///
/// let players = [Player::person("Ann"), Player::bot("Bot", "random")];
/// let mut record = Record::<HighCard>::new((), deck::Seed::new(7), players)?;
/// let mut file = record.to_text();
///
/// let card = record.game().view(0).hand[0];
/// record.play(card)?;
/// file += record.last_line();
///
/// assert_eq!(Record::<HighCard>::from_text(&file)?.game(), record.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    options: G::Options,
    seed: Seed,
    players: Vec<Player>,
    game: G,
    moves: Vec<(usize, G::Action)>,
    events: Vec<G::Event>,
    text: String,
    last_line_start: usize,
    checksum: Checksum,
    torn_line: Option<usize>,
}

impl<G: Game> Record<G> {
    /// Deals a game, with one player a seat.
    ///
    /// # Errors
    /// If the game refuses `options`, or the players do not fill the seats.
    pub fn new(
        options: G::Options,
        seed: Seed,
        players: impl IntoIterator<Item = Player>,
    ) -> Result<Record<G>, RecordError> {
        let mut events = Vec::new();
        let game = G::start(&options, seed, &mut |event| events.push(event))
            .map_err(|cause| RecordError::bad_options(&cause))?;
        let players: Vec<Player> = players.into_iter().collect();
        if players.len() != game.seats() {
            return Err(RecordError::wrong_players(players.len(), game.seats()));
        }
        let header = Header {
            format: FORMAT,
            game: G::NAME.to_owned(),
            seed,
            options: lines::to_value(&options),
            players: players.clone(),
        };
        Ok(Record {
            options,
            seed,
            players,
            game,
            moves: Vec::new(),
            events,
            text: lines::to_line(&header),
            last_line_start: 0,
            checksum: Checksum::of_header(&header),
            torn_line: None,
        })
    }

    /// Reads a record and replays it. A last line that was cut off in the writing is left out:
    /// see [`torn_line`](Self::torn_line).
    ///
    /// # Errors
    /// If the text is no record of this game, or is damaged. The error names the move.
    pub fn from_text(text: &str) -> Result<Record<G>, RecordError> {
        read::read(text)
    }

    /// The whole record as text.
    pub fn to_text(&self) -> String {
        self.text.clone()
    }

    /// The latest line of the text, with its line break.
    pub fn last_line(&self) -> &str {
        &self.text[self.last_line_start..]
    }

    /// Takes an action for the seat to decide, and returns what happened.
    ///
    /// # Errors
    /// If the action is not legal. Then nothing has changed.
    pub fn play(&mut self, action: G::Action) -> Result<&[G::Event], G::Error> {
        let (seat, known) = (self.game.turn().unwrap_or_default(), self.events.len());
        self.game.play(&action, &mut |event| self.events.push(event))?;

        let written = lines::to_value(&action);
        self.checksum = self.checksum.with(&written);
        self.moves.push((seat, action));
        self.last_line_start = self.text.len();
        self.text += &lines::to_line(&MoveLine {
            number: Some(self.moves.len()),
            seat: Some(seat),
            action: written,
            check: Some(self.checksum.to_string()),
            outcome: self.game.outcome().as_ref().map(lines::to_value),
        });
        Ok(&self.events[known..])
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The options of the deal.
    pub fn options(&self) -> &G::Options {
        &self.options
    }

    /// The seed of the deal.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The players, seat by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Each action so far, with the seat that took it.
    pub fn moves(&self) -> &[(usize, G::Action)] {
        &self.moves
    }

    /// All that has happened, secrets included. Show a seat only what [`Game::reveal`] gives.
    pub fn events(&self) -> &[G::Event] {
        &self.events
    }

    /// The number of the unfinished last line that [`from_text`](Self::from_text) left out.
    pub fn torn_line(&self) -> Option<usize> {
        self.torn_line
    }
}
