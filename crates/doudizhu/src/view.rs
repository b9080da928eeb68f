//! What one seat knows.

use deck::Generator;
use doudizhu_split::{Hand, Play, Rules, Wild, WildRules};
use serde::Serialize;

use crate::board::Board;
use crate::stack::deal_in_clumps;
use crate::view_json::Fields;
use crate::{
    Action, Auction, BOTTOM, DEALT, Factors, GameError, Options, Phase, SEATS, Score, Shuffle,
    Stack,
};
use crate::{deal, join, pick_reading};

/// All that one seat knows: its own hand and everything public. It holds no secret.
///
/// It comes from [`arena::Game::view`], or for a game played elsewhere from
/// [`View::from_history`] and [`View::from_bids`].
///
/// Its JSON has a field for each of `seat`, `hand`, `phase`, `turn`, `landlord`, `bids`, `bottom`,
/// `cards_left`, `played`, `unseen`, `to_beat`, `history`, `bombs`, `stake`, `score` and
/// `final_hands`, with what the method of that name returns. A seat with its action is a pair.
/// Unless the game [has only classic moves](Options::has_classic_moves), there are also `options`,
/// `first`, `shows`, `open_hands`, `doubling`, `spare` and `wild`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "Fields"))]
#[serde(into = "Fields")]
pub struct View {
    pub(crate) board: Board,
    pub(crate) seat: usize,
    /// The seat's own hand and those that are face up. The others are empty.
    pub(crate) hands: [Hand; SEATS],
    /// What the seat has chosen to double by, or 1.
    pub(crate) own_double: u8,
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
        self.hands[self.seat]
    }

    /// The rules in use, wild cards aside.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.board.mode.rules
    }

    /// The rules in use, with the wild rank if one is known.
    #[inline]
    pub fn wild_rules(&self) -> WildRules {
        self.board.rules()
    }

    /// The wild rank, once it is known.
    #[inline]
    pub fn wild(&self) -> Option<Wild> {
        self.board.wild
    }

    /// The game's options, less those that decided its cards and its first seat.
    pub fn options(&self) -> Options {
        self.board.mode.options()
    }

    /// The number of players.
    #[inline]
    pub fn seats(&self) -> usize {
        self.board.mode.seats
    }

    /// How the landlord is chosen.
    #[inline]
    pub fn auction(&self) -> Auction {
        self.board.mode.auction
    }

    /// How the pack was mixed.
    pub fn shuffle(&self) -> Shuffle {
        self.board.mode.shuffle
    }

    /// The seat that spoke first on this deal.
    pub fn first(&self) -> usize {
        self.board.first
    }

    /// What each seat's showing multiplies the stake by: 5, 2, or 1 if it has not shown.
    pub fn shows(&self) -> [u8; SEATS] {
        self.board.shows
    }

    /// The hand of `seat`, if it lies face up.
    #[inline]
    pub fn open_hand(&self, seat: usize) -> Option<Hand> {
        (seat < self.seats() && self.board.is_open(seat)).then(|| self.hands[seat])
    }

    /// What each seat has doubled by. Until all have chosen, it is 1 for the other seats.
    pub fn doubling(&self) -> [u8; SEATS] {
        let mut doubles = self.board.doubles;
        doubles[self.seat] = self.own_double;
        doubles
    }

    /// How many cards each seat may still hold when it wins (让牌).
    #[inline]
    pub fn spare(&self) -> [usize; SEATS] {
        self.board.spare.map(usize::from)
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

    /// The seats that have spoken in the auction, in order, each with its bid, call, rob or pass.
    pub fn bids(&self) -> impl Iterator<Item = (usize, Action)> + Clone {
        self.board.bids.actions(self.auction())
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
        self.board.unplayed() - self.hand()
    }

    /// The seat that made the play to beat, and that play, or `None` if the seat to act leads.
    #[inline]
    pub fn to_beat(&self) -> Option<(usize, Play)> {
        self.board.to_beat
    }

    /// Every play and pass since the bidding, in order, each with its seat.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (usize, Action)> + Clone {
        let (landlord, seats) = (self.board.landlord.unwrap_or(0), self.seats());
        let turns = self.board.history.iter().enumerate();
        turns.map(move |(turn, &play)| ((landlord + turn) % seats, play.into()))
    }

    /// How many bombs and rockets have been played.
    pub fn bombs(&self) -> u8 {
        self.board.bombs
    }

    /// What the stake has been multiplied by so far.
    pub fn factors(&self) -> Factors {
        self.board.factors()
    }

    /// The stake so far, before any doubling: the product of the factors, up to the cap.
    pub fn stake(&self) -> i32 {
        self.board.stake()
    }

    /// The result, once the game is over.
    pub fn score(&self) -> Option<Score> {
        self.board.score()
    }

    /// The cards left in every hand, which are shown once the game is over.
    pub fn final_hands(&self) -> Option<[Hand; SEATS]> {
        (self.phase() == Phase::Over).then_some(self.hands)
    }

    /// The cards as they are gathered up once the game is over, for [`Options::with_stack`].
    pub fn stack(&self) -> Option<Stack> {
        self.final_hands().map(|hands| Stack::gathered(&self.board, hands))
    }

    /// What this seat may do. There is nothing unless it is its turn.
    pub fn legal_actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.check_turn().is_ok() {
            self.board.legal_actions(self.hand(), &mut actions);
        }
        actions
    }

    /// The legal action that plays exactly `cards`, or passes if there are none.
    /// [`pick_reading`] decides between several readings, or with a wild rank
    /// [`WildRules::reading`].
    ///
    /// # Errors
    /// If this seat cannot do that now.
    pub fn action_for(&self, cards: Hand) -> Result<Action, GameError> {
        self.check_turn()?;
        let to_beat = self.to_beat().map(|(_, play)| play);
        let play = (!cards.is_empty()).then(|| match self.wild() {
            None => pick_reading(self.rules(), cards, to_beat),
            Some(_) => self.wild_rules().reading(cards, to_beat),
        });
        let action = Action::from(play.transpose().map_err(GameError::NoCombo)?);
        self.board.check(self.hand(), action).map(|()| action)
    }

    /// Each reading under which this seat may play exactly `cards` now. The first is that of
    /// [`action_for`](Self::action_for).
    ///
    /// # Errors
    /// If there is none.
    pub fn readings(&self, cards: Hand) -> Result<Vec<Play>, GameError> {
        let usual = self.action_for(cards)?.play();
        let mut plays = self.wild_rules().readings(cards);
        plays.retain(|&play| self.board.check(self.hand(), Action::Play(play)).is_ok());
        plays.sort_by_key(|&play| Some(play) != usual);
        Ok(plays)
    }

    /// The sensible plays, best first and with no cards twice: what a hint button cycles through.
    /// It takes no search. There are none unless this seat is to play and can.
    pub fn hints(&self) -> Vec<Play> {
        if self.check_turn().is_err() || self.phase() != Phase::Playing {
            return Vec::new();
        }
        let mut plays = self.wild_rules().hints(self.hand(), self.to_beat().map(|(_, play)| play));
        // With 让牌, a play can win without emptying the hand, and even by spoiling it.
        let spare = self.spare()[self.seat];
        let wins = |play: &Play| self.hand().len() <= play.cards().len() + spare;
        if spare > 0 && !plays.iter().any(wins) {
            plays.extend(self.legal_actions().into_iter().filter_map(Action::play).find(wins));
        }
        plays.sort_by_key(|play| !wins(play));
        plays
    }

    /// The hand in the groups that a good player would hold it in (理牌), strongest first.
    pub fn groups(&self) -> Vec<Play> {
        self.wild_rules().arrange(self.hand()).unwrap_or_default()
    }
}

/// What the bots need besides.
#[doc(hidden)]
impl View {
    /// The highest bid so far, or 0.
    #[inline]
    pub fn highest_bid(&self) -> u8 {
        self.board.bids.highest
    }

    pub fn highest_bidder(&self) -> Option<usize> {
        self.board.bids.leader()
    }

    /// The cards that this view knows `seat` to hold: a whole hand, or unplayed bottom cards.
    pub fn shown(&self, seat: usize) -> Hand {
        self.open_hand(seat).unwrap_or(self.board.bottom_held(seat))
    }

    /// Every turn from the landlord's first. `None` is a pass.
    #[inline]
    pub fn turns(&self) -> &[Option<Play>] {
        &self.board.history
    }

    /// All the cards of the game.
    #[inline]
    pub fn pack(&self) -> Hand {
        self.board.mode.pack()
    }

    #[inline]
    pub fn check_turn(&self) -> Result<(), GameError> {
        match self.turn() {
            None => Err(GameError::Over),
            Some(seat) if seat != self.seat => Err(GameError::OutOfTurn),
            Some(_) => Ok(()),
        }
    }

    /// Deals the unseen cards at random. Gives each seat's hand, and the bottom if it is face down.
    pub fn guess_hands(&self, rng: &mut Generator) -> ([Hand; SEATS], Hand) {
        let board = &self.board;
        let known: [Hand; SEATS] = std::array::from_fn(|seat| match seat == self.seat {
            true => self.hand(),
            false => self.shown(seat),
        });
        let hidden = known.iter().fold(board.unplayed(), |cards, &known| cards - known);
        let [a, b, c] = std::array::from_fn(|seat| match board.is_before_deal() {
            true if seat < self.seats() => DEALT,
            _ => board.cards_left(seat) - known[seat].len(),
        });
        let sizes = [a, b, c, if board.landlord.is_none() { BOTTOM } else { 0 }];
        let dealt = match board.mode.shuffle {
            Shuffle::Fair => deal(hidden, sizes, rng),
            Shuffle::Stacked => deal_in_clumps(hidden, sizes, rng),
        };
        (std::array::from_fn(|seat| join(known[seat], dealt[seat])), dealt[SEATS])
    }
}
