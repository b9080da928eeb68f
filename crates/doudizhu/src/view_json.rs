//! The JSON of a [`View`].

use doudizhu_split::{Hand, Play, Wild};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::board::{Board, EARLY_SHOW, LATE_SHOW};
use crate::mode::Mode;
use crate::{Action, BOTTOM, Options, Phase, SEATS, Score, View, WildRank};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Fields {
    seat: usize,
    hand: Hand,
    phase: Phase,
    turn: Option<usize>,
    landlord: Option<usize>,
    bids: Vec<(usize, Action)>,
    bottom: Option<Hand>,
    cards_left: Vec<usize>,
    played: Vec<Hand>,
    unseen: Hand,
    to_beat: Option<(usize, Play)>,
    history: Vec<(usize, Action)>,
    bombs: u8,
    stake: i32,
    score: Option<Score>,
    final_hands: Option<Vec<Hand>>,
    #[serde(flatten)]
    variant: Option<VariantFields>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct VariantFields {
    options: Options,
    first: usize,
    shows: Vec<u8>,
    open_hands: Vec<Option<Hand>>,
    doubling: Vec<u8>,
    spare: Vec<usize>,
    wild: Option<Wild>,
}

impl From<View> for Fields {
    fn from(view: View) -> Fields {
        fn seated<T: Clone>(view: &View, values: [T; SEATS]) -> Vec<T> {
            values[..view.seats()].to_vec()
        }
        let variant = || VariantFields {
            options: view.options(),
            first: view.first(),
            shows: seated(&view, view.shows()),
            open_hands: (0..view.seats()).map(|seat| view.open_hand(seat)).collect(),
            doubling: seated(&view, view.doubling()),
            spare: seated(&view, view.spare()),
            wild: view.wild(),
        };
        Fields {
            seat: view.seat(),
            hand: view.hand(),
            phase: view.phase(),
            turn: view.turn(),
            landlord: view.landlord(),
            bids: view.bids().collect(),
            bottom: view.bottom(),
            cards_left: seated(&view, view.cards_left()),
            played: seated(&view, view.played()),
            unseen: view.unseen(),
            to_beat: view.to_beat(),
            history: view.history().collect(),
            bombs: view.bombs(),
            stake: view.stake(),
            score: view.score(),
            final_hands: view.final_hands().map(|hands| seated(&view, hands)),
            variant: (!view.board.mode.has_classic_moves()).then(variant),
        }
    }
}

/// The fields that the others follow from.
#[derive(Deserialize)]
struct Told {
    options: Options,
    seat: usize,
    hand: Hand,
    phase: Phase,
    first: usize,
    shows: Vec<u8>,
    open_hands: Vec<Option<Hand>>,
    bids: Vec<(usize, Action)>,
    bottom: Option<Hand>,
    wild: Option<Wild>,
    doubling: Vec<u8>,
    history: Vec<(usize, Action)>,
}

impl View {
    /// Reads the JSON of a variant's view at its seat's turn, as a match sends it to a bot.
    #[doc(hidden)]
    pub fn read_at_turn<'de, D: Deserializer<'de>>(json: D) -> Result<View, D::Error> {
        let told = Told::deserialize(json)?;
        told.options.check().map_err(Error::custom)?;
        told.view().ok_or_else(|| Error::custom("no game gives this view at its seat's turn"))
    }
}

impl Told {
    fn view(&self) -> Option<View> {
        let (board, mut hands) = (self.board()?, [Hand::EMPTY; SEATS]);
        let mut hidden = board.unplayed();
        for (seat, hand) in hands[..board.mode.seats].iter_mut().enumerate() {
            let open = self.open_hands.get(seat).copied().flatten().filter(|_| board.is_open(seat));
            let is_known = seat == self.seat || board.is_open(seat);
            *hand = if seat == self.seat { self.hand } else { open.unwrap_or_default() };
            let (held, left) = (board.bottom_held(seat), board.cards_left(seat));
            let fits = match is_known {
                true => hand.len() == left && hand.contains(held),
                false => held.len() <= left,
            };
            hidden = hidden.checked_sub(if is_known { *hand } else { held }).filter(|_| fits)?;
        }
        let own_double = board.doubles[self.seat];
        Some(View { board, seat: self.seat, hands, own_double })
    }

    /// The board after every public action, each of which is checked.
    fn board(&self) -> Option<Board> {
        let mode = Mode::of(&self.options);
        let ensure = |holds: bool| holds.then_some(());
        ensure(self.seat < mode.seats && self.first < mode.seats)?;
        let mut board = Board::new(mode, self.first);
        for seat in 0..mode.seats {
            board.shows[seat] = self
                .shows
                .get(seat)
                .copied()
                .filter(|by| [1, LATE_SHOW, EARLY_SHOW].contains(by))?;
            board.doubles[seat] =
                self.doubling.get(seat).copied().filter(|by| [1, 2, 4].contains(by))?;
        }
        if self.phase != Phase::Showing || self.bottom.is_some() {
            board.begin_auction();
            let mut is_settled = mode.landlord.is_some();
            for &(seat, action) in &self.bids {
                ensure(
                    !is_settled && seat == board.turn && board.check(Hand::EMPTY, action).is_ok(),
                )?;
                is_settled = board.note_bid(action);
            }
            if is_settled {
                let landlord = mode.landlord.map(usize::from).or(board.landlord_so_far())?;
                board.seat_landlord(landlord, self.bottom.filter(|cards| cards.len() == BOTTOM)?);
                if mode.wild == Some(WildRank::Random) {
                    board.wild = Some(self.wild?);
                }
                board.phase = Some(self.phase).filter(|&phase| phase != Phase::Bidding)?;
            }
        }
        for &(seat, action) in &self.history {
            let is_in_turn = board.phase == Phase::Playing && seat == board.turn;
            let is_held = action.cards().len() <= board.cards_left(board.turn);
            ensure(is_in_turn && is_held && board.check(board.unplayed(), action).is_ok())?;
            board.note_turn(action.play());
        }
        if board.is_before_deal() || board.phase == Phase::Doubling {
            board.turn = self.seat;
        }
        ensure(board.turn() == Some(self.seat) && board.phase == self.phase).map(|()| board)
    }
}
