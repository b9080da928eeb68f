//! What one seat knows.

use deck::Generator;
use doudizhu_split::{Hand, Play, Rules};
use serde::Serialize;

use crate::board::Board;
use crate::{Action, GameError, Phase, SEATS, Score, deal, join, pick_reading};

/// All that one seat knows: its own hand and everything public. It holds no secret.
///
/// It comes from [`arena::Game::view`], or for a game played elsewhere from
/// [`View::from_history`] and [`View::from_bids`].
///
/// Its JSON has a field for each of `seat`, `hand`, `phase`, `turn`, `landlord`, `bids`, `bottom`,
/// `cards_left`, `played`, `unseen`, `to_beat`, `history`, `bombs`, `stake`, `score` and
/// `final_hands`, with what the method of that name returns. A seat with its action is a pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Fields"))]
#[serde(into = "Fields")]
pub struct View {
    pub(crate) board: Board,
    pub(crate) seat: usize,
    pub(crate) hand: Hand,
    pub(crate) final_hands: Option<[Hand; SEATS]>,
}

impl View {
    /// Whose view this is.
    #[inline]
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The seat's own cards.
    #[inline]
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The rules in use.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.board.rules
    }

    /// How far the game has come.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.board.phase
    }

    /// The seat to act, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<usize> {
        self.board.turn()
    }

    /// The landlord's seat, once the bidding is over.
    #[inline]
    pub fn landlord(&self) -> Option<usize> {
        self.board.landlord
    }

    /// The seats that have bid on this deal, in order, each with its bid or its pass.
    pub fn bids(&self) -> impl Iterator<Item = (usize, Action)> + Clone {
        let action = |bid| if bid == 0 { Action::Pass } else { Action::Bid(bid) };
        self.board.bids.iter().map(move |&(seat, bid)| (seat, action(bid)))
    }

    /// The three bottom cards, once they have been shown.
    #[inline]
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
    #[inline]
    pub fn unseen(&self) -> Hand {
        self.board.unplayed() - self.hand
    }

    /// The seat that made the play to beat, and that play, or `None` if the seat to act leads.
    #[inline]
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

    /// The legal action that plays exactly `cards`, or passes if there are none.
    /// [`pick_reading`] decides between several readings.
    ///
    /// # Errors
    /// If this seat cannot do that now.
    pub fn action_for(&self, cards: Hand) -> Result<Action, GameError> {
        self.check_turn()?;
        let to_beat = self.to_beat().map(|(_, play)| play);
        let play = (!cards.is_empty()).then(|| pick_reading(self.rules(), cards, to_beat));
        let action = Action::from(play.transpose().map_err(GameError::NoCombo)?);
        self.board.check(self.hand, action).map(|()| action)
    }
}

/// What the bots need besides.
#[doc(hidden)]
impl View {
    /// The highest bid so far, or 0.
    #[inline]
    pub fn highest_bid(&self) -> u8 {
        self.board.bid
    }

    pub fn highest_bidder(&self) -> Option<usize> {
        self.board.highest_bidder()
    }

    /// The bid of `seat` (0 for a pass) and the highest bid before it. `None` if it has yet to bid.
    pub fn bid_of(&self, seat: usize) -> Option<(u8, u8)> {
        self.board.bid_of(seat)
    }

    /// The cards that all know `seat` to hold: the landlord's unplayed bottom cards.
    pub fn shown(&self, seat: usize) -> Hand {
        self.board.shown(seat)
    }

    /// Every turn from the landlord's first. `None` is a pass.
    #[inline]
    pub fn turns(&self) -> &[Option<Play>] {
        &self.board.history
    }

    #[inline]
    pub fn check_turn(&self) -> Result<(), GameError> {
        match self.turn() {
            None => Err(GameError::Over),
            Some(seat) if seat != self.seat => Err(GameError::OutOfTurn),
            Some(_) => Ok(()),
        }
    }

    /// Deals the unseen cards at random. Gives each seat's hand, and the cards left face down.
    pub fn guess_hands(&self, rng: &mut Generator) -> ([Hand; SEATS], Hand) {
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

/// The JSON of a [`View`].
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Fields {
    seat: usize,
    hand: Hand,
    phase: Phase,
    turn: Option<usize>,
    landlord: Option<usize>,
    bids: Vec<(usize, Action)>,
    bottom: Option<Hand>,
    cards_left: [usize; SEATS],
    played: [Hand; SEATS],
    unseen: Hand,
    to_beat: Option<(usize, Play)>,
    history: Vec<(usize, Action)>,
    bombs: u8,
    stake: i32,
    score: Option<Score>,
    final_hands: Option<[Hand; SEATS]>,
}

impl From<View> for Fields {
    fn from(view: View) -> Fields {
        Fields {
            seat: view.seat(),
            hand: view.hand(),
            phase: view.phase(),
            turn: view.turn(),
            landlord: view.landlord(),
            bids: view.bids().collect(),
            bottom: view.bottom(),
            cards_left: view.cards_left(),
            played: view.played(),
            unseen: view.unseen(),
            to_beat: view.to_beat(),
            history: view.history().collect(),
            bombs: view.bombs(),
            stake: view.stake(),
            score: view.score(),
            final_hands: view.final_hands(),
        }
    }
}
