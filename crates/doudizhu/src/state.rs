//! The game with its secrets.

use arena::{Game, Outcome};
use deck::{Generator, Seed, below};
use doudizhu_split::{Hand, Kind, Play, Rank, Rules};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::board::{Board, DOUBLES, EARLY_SHOW, LATE_SHOW};
use crate::dealer::{Dealer, Piles};
use crate::mode::Mode;
use crate::saved::Saved;
use crate::{
    Action, Auction, DEALT, Event, GameError, Options, Phase, SEATS, Shuffle, Stack, View,
};
use crate::{WildRank, join};

/// A game of Dou Dizhu, secrets and all. It is played through [`arena::Game`].
///
/// It serialises at any point, as its options, its hands and the actions since their deal. Reading
/// it back plays those again, so a state that no game could reach is refused.
///
/// ```
/// use arena::Game;
/// use doudizhu::{Action, DouDizhu, Options};
///
/// let mut game = DouDizhu::start(&Options::default(), deck::Seed::new(7), &mut |_| {})?;
/// game.play(&Action::Bid(2), &mut |_| {})?;
/// let saved = serde_json::to_string(&game)?;
/// assert_eq!(serde_json::from_str::<DouDizhu>(&saved)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct DouDizhu {
    pub(crate) board: Board,
    /// Before the deal, the cards that each seat is about to get.
    pub(crate) hands: [Hand; SEATS],
    /// The bottom cards, until the landlord takes them.
    pub(crate) face_down: Hand,
    /// What each seat has chosen to double by, or 1.
    pub(crate) doubles: [u8; SEATS],
    pub(crate) dealer: Dealer,
}

impl DouDizhu {
    /// The cards that each seat holds. Show a player their [`View`], never this.
    #[inline]
    pub fn hands(&self) -> [Hand; SEATS] {
        if self.board.is_before_deal() { [Hand::EMPTY; SEATS] } else { self.hands }
    }

    /// The game of a shuffled `pack` of all 54 cards: 17 for each seat in turn, and then the bottom.
    /// Seat 0 is the landlord. It is `None` if the cards are not one deck.
    #[doc(hidden)]
    pub fn from_pack(rules: Rules, pack: &[Rank]) -> Option<DouDizhu> {
        Hand::from_cards(pack.iter().copied()).ok().filter(|&cards| cards == Hand::DECK)?;
        let mut piles = pack.chunks(DEALT).flat_map(|pile| Hand::from_cards(pile.iter().copied()));
        let (hands, bottom) = ([piles.next()?, piles.next()?, piles.next()?], piles.next()?);
        let mode = Mode { landlord: Some(0), ..Mode::classic(rules) };
        let dealer = Dealer::new(Seed::default(), mode).0;
        Some(DouDizhu::open(mode, 0, Piles { hands, bottom }, dealer, &mut |_| {}))
    }

    /// The game of `piles`, run up to its first decision.
    #[inline]
    pub(crate) fn open(
        mode: Mode,
        first: usize,
        Piles { hands, bottom }: Piles,
        dealer: Dealer,
        events: &mut impl FnMut(Event),
    ) -> DouDizhu {
        let board = Board::new(mode, mode.landlord.map_or(first, usize::from));
        let mut game = DouDizhu { board, hands, face_down: bottom, doubles: [1; SEATS], dealer };
        if !mode.show {
            game.hand_out(events);
        }
        game
    }

    #[inline]
    fn hand_out(&mut self, events: &mut impl FnMut(Event)) {
        let seats = 0..self.board.mode.seats;
        self.board.begin_auction();
        for seat in seats.clone() {
            events(Event::Dealt { seat, cards: self.hands[seat] });
        }
        for seat in seats.filter(|&seat| self.board.is_open(seat)) {
            events(Event::FaceUp { seat, cards: self.hands[seat] });
        }
        if let Some(seat) = self.board.mode.landlord {
            self.make_landlord(seat.into(), events);
        }
    }

    fn show(&mut self, shows: bool, events: &mut impl FnMut(Event)) {
        let (seat, is_early) = (self.board.turn, self.board.is_before_deal());
        let factor = if !shows {
            1
        } else if is_early {
            EARLY_SHOW
        } else {
            LATE_SHOW
        };
        self.board.shows[seat] = factor;
        events(Event::Showed { seat, factor });
        if is_early {
            self.board.turn = self.board.mode.next(seat);
            if self.board.turn == self.board.first {
                self.hand_out(events);
            }
        } else {
            self.board.phase = Phase::Playing;
            if shows {
                events(Event::FaceUp { seat, cards: self.hands[seat] });
            }
        }
    }

    fn bid(&mut self, action: Action, events: &mut impl FnMut(Event)) {
        let (seat, claims) = (self.board.turn, action != Action::Pass);
        events(match (self.board.mode.auction, action) {
            (Auction::Bids, Action::Bid(bid)) => Event::Bid { seat, bid },
            (Auction::Bids, _) => Event::Bid { seat, bid: 0 },
            _ if self.board.bids.claim() == Action::Call => Event::Called { seat, called: claims },
            _ => Event::Robbed { seat, robbed: claims },
        });
        if self.board.note_bid(action) {
            match self.board.landlord_so_far() {
                Some(seat) => self.make_landlord(seat, events),
                None => self.deal_again(events),
            }
        }
    }

    fn deal_again(&mut self, events: &mut impl FnMut(Event)) {
        let mode = self.board.mode;
        let mut piles = self.dealer.shuffled(mode);
        if mode.shuffle == Shuffle::Stacked {
            piles = Stack::gathered(&self.board, self.hands).deal(mode, &mut self.dealer.cutter());
        }
        events(Event::Redeal);
        self.board = Board::new(mode, mode.next(self.board.first));
        (self.hands, self.face_down) = (piles.hands, piles.bottom);
        self.hand_out(events);
    }

    fn make_landlord(&mut self, seat: usize, events: &mut impl FnMut(Event)) {
        let (bottom, board) = (std::mem::take(&mut self.face_down), &mut self.board);
        self.hands[seat] = join(self.hands[seat], bottom);
        board.seat_landlord(seat, bottom);
        events(Event::Landlord { seat, bid: board.bids.highest, robs: board.robs(), bottom });
        if board.mode.seats == 2 {
            events(Event::Spared { seat: 1 - seat, cards: board.spare[1 - seat].into() });
        }
        if board.mode.wild == Some(WildRank::Random) {
            board.wild = Some(self.dealer.wild(board.mode));
        }
        if let Some(rank) = board.wild {
            events(Event::Wild { rank });
        }
    }

    /// The players choose one after another, but in secret, which is as good as all at once.
    fn double(&mut self, factor: u8, events: &mut impl FnMut(Event)) {
        let board = &mut self.board;
        self.doubles[board.turn] = factor;
        board.turn = board.mode.next(board.turn);
        if board.landlord == Some(board.turn) {
            board.doubles = self.doubles;
            for seat in board.mode.seats_from(board.turn) {
                events(Event::Doubled { seat, factor: self.doubles[seat] });
            }
            board.end_doubling();
        }
    }

    #[inline]
    fn take_turn(&mut self, play: Option<Play>, events: &mut impl FnMut(Event)) {
        let seat = self.board.turn;
        self.board.note_turn(play);
        let Some(play) = play else { return events(Event::Passed { seat }) };
        self.hands[seat] -= play.cards();
        events(Event::Played { seat, play, left: self.board.cards_left(seat) });
        if self.board.phase == Phase::Over
            && let Some(score) = self.board.score()
        {
            events(Event::Ended { score, hands: self.hands });
        }
    }

    /// The seats that have chosen whether to double.
    pub(crate) fn doublers(&self) -> impl Iterator<Item = usize> + use<> {
        let Board { mode, phase, turn, landlord, .. } = self.board;
        let seats = landlord.filter(|_| mode.doubling).map(|landlord| mode.seats_from(landlord));
        seats
            .into_iter()
            .flatten()
            .take_while(move |&seat| phase != Phase::Doubling || seat != turn)
    }

    /// The world behind `view` with the cards of [`View::guess_hands`].
    #[doc(hidden)]
    pub fn behind(
        view: &View,
        (hands, face_down): ([Hand; SEATS], Hand),
        rng: &mut Generator,
    ) -> DouDizhu {
        // A seed below `u64::MAX`, drawn in the same way whatever the width of `usize`.
        let dealer = Dealer::new(Seed::new(rng.next_u64().saturating_sub(1)), view.board.mode).0;
        let (board, doubles) = (view.board, view.board.doubles);
        let mut game = DouDizhu { board, hands, face_down, doubles, dealer };
        if game.board.phase == Phase::Doubling {
            for seat in game.doublers() {
                game.doubles[seat] = [1, DOUBLES[0], DOUBLES[1]][below(rng, 3)];
            }
            game.doubles[view.seat] = view.own_double;
        }
        game
    }
}

impl Game for DouDizhu {
    const NAME: &'static str = "doudizhu";

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Error = GameError;

    fn start(
        options: &Options,
        seed: Seed,
        events: &mut impl FnMut(Event),
    ) -> Result<DouDizhu, GameError> {
        options.check()?;
        let mode = Mode::of(options);
        let (mut dealer, first) = Dealer::new(seed, mode);
        let mut piles = dealer.shuffled(mode);
        if let Some(given) = options.deal() {
            piles = Piles::from_list(given);
        } else if mode.shuffle == Shuffle::Stacked {
            let rng = &mut dealer.cutter();
            let stack = options.stack().cloned();
            piles = stack.unwrap_or_else(|| Stack::warmed_up(mode, piles, rng)).deal(mode, rng);
        }
        Ok(DouDizhu::open(mode, options.first().unwrap_or(first), piles, dealer, events))
    }

    fn seats(&self) -> usize {
        self.board.mode.seats
    }

    #[inline]
    fn turn(&self) -> Option<usize> {
        self.board.turn()
    }

    #[inline]
    fn legal_actions(&self, actions: &mut Vec<Action>) {
        self.board.legal_actions(self.hands[self.board.turn], actions);
    }

    #[inline]
    fn play(&mut self, action: &Action, events: &mut impl FnMut(Event)) -> Result<(), GameError> {
        match (self.board.check(self.hands[self.board.turn], *action), action) {
            // Version 0.1.0 compared DouZero's planes as classic does, and its records must replay.
            (Err(GameError::DoesNotBeat(last)), Action::Play(play))
                if play.kind() == Kind::PlaneSingles && play.beats(last) => {}
            (checked, _) => checked?,
        }
        match (self.board.phase, *action) {
            (Phase::Playing | Phase::Over, action) => self.take_turn(action.play(), events),
            (Phase::Bidding, action) => self.bid(action, events),
            (Phase::Showing, action) => self.show(action == Action::Show, events),
            (Phase::Doubling, Action::Double(factor)) => self.double(factor, events),
            (Phase::Doubling, _) => self.double(1, events),
        }
        Ok(())
    }

    #[inline]
    fn view(&self, seat: usize) -> View {
        let all = self.hands();
        let hands = std::array::from_fn(|owner| match owner == seat || self.board.is_open(owner) {
            true => all[owner],
            false => Hand::EMPTY,
        });
        View { board: self.board, seat, hands, own_double: self.doubles[seat] }
    }

    fn reveal(event: &Event, seat: usize) -> Option<Event> {
        match *event {
            Event::Dealt { seat: owner, .. } if owner != seat => None,
            event => Some(event),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let (points, seats) = (self.board.score()?.points(), self.seats());
        let winners = (0..seats).filter(|&seat| points[seat] > 0);
        Some(Outcome::won_by(seats, winners).with_points(points))
    }

    /// DouZero's score: 2, doubled for each bomb and rocket.
    fn margin(&self) -> u32 {
        2 << self.board.bombs
    }

    fn sample(view: &View, rng: &mut Generator) -> DouDizhu {
        DouDizhu::behind(view, view.guess_hands(rng), rng)
    }

    /// A fixed landlord is one side and the peasants the other. With an auction, each seat is one.
    fn sides(&self) -> Vec<Vec<usize>> {
        let seats = 0..self.seats();
        match self.board.landlord.or(self.board.mode.landlord.map(usize::from)) {
            Some(landlord) => {
                vec![vec![landlord], seats.filter(|&seat| seat != landlord).collect()]
            }
            None => seats.map(|seat| vec![seat]).collect(),
        }
    }
}
