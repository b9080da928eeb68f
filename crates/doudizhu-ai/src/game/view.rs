//! What one seat knows.

use deck::Generator;
use doudizhu_split::{Hand, Play, Rules};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::board::Board;
use super::{Action, GameError, Phase, SEATS, Score, deal, join};

/// All that one seat knows: its own hand and everything public. It holds no secret.
///
/// It comes from [`arena::Game::view`], or for a game played elsewhere from
/// [`View::from_history`] and [`View::from_bids`].
///
/// Its JSON has a field for each of `seat`, `hand`, `phase`, `turn`, `landlord`, `bids`, `bottom`,
/// `cards_left`, `played`, `unseen`, `to_beat`, `history`, `bombs`, `stake`, `score` and
/// `final_hands`, with what the method of that name returns. A seat with its action is a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) board: Board,
    pub(super) seat: usize,
    pub(super) hand: Hand,
    pub(super) final_hands: Option<[Hand; SEATS]>,
}

impl View {
    /// Whose view this is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The seat's own cards.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The rules in use.
    pub fn rules(&self) -> Rules {
        self.board.rules
    }

    /// How far the game has come.
    pub fn phase(&self) -> Phase {
        self.board.phase
    }

    /// The seat to act, or `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.board.turn()
    }

    /// The landlord's seat, once the bidding is over.
    pub fn landlord(&self) -> Option<usize> {
        self.board.landlord
    }

    /// The seats that have bid on this deal, in order, each with its bid or its pass.
    pub fn bids(&self) -> impl Iterator<Item = (usize, Action)> + Clone {
        let action = |bid| if bid == 0 { Action::Pass } else { Action::Bid(bid) };
        self.board.bids.iter().map(move |&(seat, bid)| (seat, action(bid)))
    }

    /// The three bottom cards, once they have been shown.
    pub fn bottom(&self) -> Option<Hand> {
        Some(self.board.bottom).filter(|bottom| !bottom.is_empty())
    }

    /// How many cards each seat holds.
    pub fn cards_left(&self) -> [usize; SEATS] {
        std::array::from_fn(|seat| self.board.cards_left(seat))
    }

    /// The cards that each seat has played.
    pub fn played(&self) -> [Hand; SEATS] {
        self.board.played
    }

    /// The card counter (记牌器): the cards that are neither played nor in this seat's hand.
    pub fn unseen(&self) -> Hand {
        self.board.unplayed() - self.hand
    }

    /// The seat that made the play to beat, and that play, or `None` if the seat to act leads.
    pub fn to_beat(&self) -> Option<(usize, Play)> {
        self.board.to_beat
    }

    /// Every play and pass since the bidding, in order, each with its seat.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (usize, Action)> + Clone {
        let landlord = self.board.landlord.unwrap_or(0);
        let turns = self.board.history.iter().enumerate();
        turns.map(move |(turn, &play)| ((landlord + turn) % SEATS, play.into()))
    }

    /// How many bombs and rockets have been played.
    pub fn bombs(&self) -> u8 {
        self.board.bombs
    }

    /// The stake so far: the highest bid, doubled for each bomb, and at the end for a spring.
    pub fn stake(&self) -> i32 {
        self.score().map_or(i32::from(self.board.bid) << self.board.bombs, |score| score.stake())
    }

    /// The result, once the game is over.
    pub fn score(&self) -> Option<Score> {
        self.board.score()
    }

    /// The cards left in every hand, which are shown once the game is over.
    pub fn final_hands(&self) -> Option<[Hand; SEATS]> {
        self.final_hands
    }

    /// What this seat may do. There is nothing unless it is its turn.
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.check_turn().is_ok() {
            self.board.legal_actions(self.hand, &mut actions);
        }
        actions
    }

    /// The legal action that plays exactly `cards`, or passes if there are none. Of several
    /// readings it takes the [usual one](Rules::reading), or else the highest that is legal.
    ///
    /// # Errors
    /// If this seat cannot do that now.
    pub fn action_for(&self, cards: Hand) -> Result<Action, GameError> {
        self.check_turn()?;
        let check = |action| self.board.check(self.hand, action).map(|()| action);
        if cards.is_empty() {
            return check(Action::Pass);
        }
        let rules = self.rules();
        check(Action::Play(rules.reading(cards).map_err(GameError::NoCombo)?)).or_else(|error| {
            let legal = rules.readings(cards).filter(|&play| check(Action::Play(play)).is_ok());
            legal.max_by_key(|play| play.rank()).map(Action::Play).ok_or(error)
        })
    }

    pub(crate) fn check_turn(&self) -> Result<(), GameError> {
        match self.turn() {
            None => Err(GameError::Over),
            Some(seat) if seat != self.seat => Err(GameError::OutOfTurn),
            Some(_) => Ok(()),
        }
    }

    /// Deals the unseen cards at random. Gives each seat's hand, and the cards left face down.
    pub(crate) fn guess_hands(&self, rng: &mut Generator) -> ([Hand; SEATS], Hand) {
        if let Some(hands) = self.final_hands {
            return (hands, Hand::EMPTY);
        }
        let known: [Hand; SEATS] = std::array::from_fn(|seat| match seat == self.seat {
            true => self.hand,
            false => self.board.shown(seat),
        });
        let hidden = known.iter().fold(self.board.unplayed(), |cards, &known| cards - known);
        let sizes = std::array::from_fn(|seat| self.board.cards_left(seat) - known[seat].len());
        let dealt: [Hand; SEATS] = deal(hidden, sizes, rng);
        let face_down = dealt.iter().fold(hidden, |cards, &dealt| cards - dealt);
        (std::array::from_fn(|seat| join(known[seat], dealt[seat])), face_down)
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("View", 16)?;
        fields.serialize_field("seat", &self.seat)?;
        fields.serialize_field("hand", &self.hand)?;
        fields.serialize_field("phase", &self.phase())?;
        fields.serialize_field("turn", &self.turn())?;
        fields.serialize_field("landlord", &self.landlord())?;
        fields.serialize_field("bids", &self.bids().collect::<Vec<_>>())?;
        fields.serialize_field("bottom", &self.bottom())?;
        fields.serialize_field("cards_left", &self.cards_left())?;
        fields.serialize_field("played", &self.played())?;
        fields.serialize_field("unseen", &self.unseen())?;
        fields.serialize_field("to_beat", &self.to_beat())?;
        fields.serialize_field("history", &self.history().collect::<Vec<_>>())?;
        fields.serialize_field("bombs", &self.bombs())?;
        fields.serialize_field("stake", &self.stake())?;
        fields.serialize_field("score", &self.score())?;
        fields.serialize_field("final_hands", &self.final_hands)?;
        fields.end()
    }
}
