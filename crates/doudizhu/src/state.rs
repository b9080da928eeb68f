//! The game with its secrets.

use arena::{Game, Outcome};
use deck::{Generator, Seed, below};
use doudizhu_split::{Hand, Kind, Play, Rank, Rules};
use rand::Rng;

use crate::board::Board;
use crate::{Action, BOTTOM, DEALT, Event, GameError, Options, Phase, SEATS, View};
use crate::{deal, join, next};

/// A game of Dou Dizhu, secrets and all. It is played through [`arena::Game`].
///
/// With bidding, the seed picks the first bidder, and any seat may become the landlord.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DouDizhu {
    board: Board,
    hands: [Hand; SEATS],
    /// The bottom cards, until the landlord takes them.
    face_down: Hand,
    /// Where the next deal comes from, should nobody bid.
    rng: Generator,
}

impl DouDizhu {
    /// The cards that each seat holds. Show a player their [`View`], never this.
    pub fn hands(&self) -> [Hand; SEATS] {
        self.hands
    }

    /// The game of a shuffled `pack` of all 54 cards: 17 for each seat in turn, and then the bottom.
    /// Seat 0 is the landlord. It is `None` if the cards are not one deck.
    #[doc(hidden)]
    pub fn from_pack(rules: Rules, pack: &[Rank]) -> Option<DouDizhu> {
        Hand::from_cards(pack.iter().copied()).ok().filter(|&cards| cards == Hand::DECK)?;
        let mut piles = pack.chunks(DEALT).flat_map(|pile| Hand::from_cards(pile.iter().copied()));
        let (hands, face_down) = ([piles.next()?, piles.next()?, piles.next()?], piles.next()?);
        let rng = Seed::default().generator();
        let mut game = DouDizhu { board: Board::new(rules, 0), hands, face_down, rng };
        game.make_landlord(0, &mut |_| {});
        Some(game)
    }

    fn deal(&mut self, events: &mut impl FnMut(Event)) {
        let [first, second, third, bottom] =
            deal(Hand::DECK, [DEALT, DEALT, DEALT, BOTTOM], &mut self.rng);
        (self.hands, self.face_down) = ([first, second, third], bottom);
        for (seat, cards) in self.hands.into_iter().enumerate() {
            events(Event::Dealt { seat, cards });
        }
    }

    fn bid(&mut self, bid: u8, events: &mut impl FnMut(Event)) {
        events(Event::Bid { seat: self.board.turn, bid });
        if !self.board.note_bid(bid) {
            return;
        }
        match self.board.highest_bidder() {
            Some(seat) => self.make_landlord(seat, events),
            None => {
                events(Event::Redeal);
                self.board = Board::new(self.board.rules, next(self.board.turn));
                self.deal(events);
            }
        }
    }

    fn make_landlord(&mut self, seat: usize, events: &mut impl FnMut(Event)) {
        let bottom = std::mem::take(&mut self.face_down);
        self.hands[seat] = join(self.hands[seat], bottom);
        self.board.begin_play(seat, bottom);
        events(Event::Landlord { seat, bid: self.board.bid, bottom });
    }

    #[inline]
    fn take_turn(&mut self, play: Option<Play>, events: &mut impl FnMut(Event)) {
        let seat = self.board.turn;
        self.board.note_turn(play);
        let Some(play) = play else { return events(Event::Passed { seat }) };
        self.hands[seat] -= play.cards();
        events(Event::Played { seat, play, left: self.hands[seat].len() });
        if self.hands[seat].is_empty()
            && let Some(score) = self.board.score()
        {
            events(Event::Ended { score, hands: self.hands });
        }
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
        let mut rng = seed.generator();
        let board = Board::new(options.rules(), below(&mut rng, SEATS));
        let mut game = DouDizhu { board, hands: [Hand::EMPTY; _], face_down: Hand::EMPTY, rng };
        game.deal(events);
        if let Some(seat) = options.landlord() {
            game.make_landlord(seat, events);
        }
        Ok(game)
    }

    fn seats(&self) -> usize {
        SEATS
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
            (Phase::Bidding, Action::Bid(bid)) => self.bid(bid, events),
            (Phase::Bidding, _) => self.bid(0, events),
            (_, action) => self.take_turn(action.play(), events),
        }
        Ok(())
    }

    #[inline]
    fn view(&self, seat: usize) -> View {
        let final_hands = (self.board.phase == Phase::Over).then_some(self.hands);
        View { board: self.board.clone(), seat, hand: self.hands[seat], final_hands }
    }

    fn reveal(event: &Event, seat: usize) -> Option<Event> {
        match *event {
            Event::Dealt { seat: owner, .. } if owner != seat => None,
            event => Some(event),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let points = self.board.score()?.points();
        let winners = (0..SEATS).filter(|&seat| points[seat] > 0);
        Some(Outcome::won_by(SEATS, winners).with_points(points))
    }

    /// DouZero's score: 2, doubled for each bomb and rocket.
    fn margin(&self) -> u32 {
        2 << self.board.bombs
    }

    fn sample(view: &View, rng: &mut Generator) -> DouDizhu {
        let (hands, face_down) = view.guess_hands(rng);
        // A seed below `u64::MAX`, drawn in the same way whatever the width of `usize`.
        let rng = Seed::new(rng.next_u64().saturating_sub(1)).generator();
        DouDizhu { board: view.board.clone(), hands, face_down, rng }
    }

    /// A fixed landlord is one side and both peasants the other. With bidding, each seat is one.
    fn sides(&self) -> Vec<Vec<usize>> {
        match self.board.landlord {
            Some(landlord) => {
                vec![vec![landlord], (0..SEATS).filter(|&seat| seat != landlord).collect()]
            }
            None => (0..SEATS).map(|seat| vec![seat]).collect(),
        }
    }
}
