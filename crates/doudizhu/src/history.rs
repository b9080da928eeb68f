//! Building a view from the account of a game that is played elsewhere.

use base::{Lang, Localize, tr};
use doudizhu_split::{Hand, Kind, Notation, Play, Rank, Rules, WildRules};

use crate::board::Board;
use crate::mode::Mode;
use crate::reading::pick_reading_by;
use crate::{Action, BOTTOM, DEALT, GameError, Phase, SEATS, View, WildRank, join};

/// The real cards of a turn, and what they were played as if that is known.
type Turn = (Hand, Option<Hand>);

/// Why an account of a game cannot be true, or leaves nothing to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Lang::En, Notation::Standard))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum HistoryError {
    /// The seat or the rules make no game.
    Setup(GameError),
    /// The turn at `index`, counted from 0, in which `seat` played `cards` or with none passed.
    #[non_exhaustive]
    Play { index: usize, seat: usize, cards: Hand, problem: PlayProblem },
    /// The bid at `index`, counted from 0, is not legal.
    #[non_exhaustive]
    Bid { index: usize, cause: GameError },
    /// The hand has `found` cards, where the account leaves it `expected`.
    #[non_exhaustive]
    HandSize { found: usize, expected: usize },
    /// There are this many bottom cards.
    BottomSize(usize),
    /// The landlord has not played these bottom cards, and cannot be holding them.
    BottomLost(Hand),
    /// The account is of `seat`, but leaves `turn` to act.
    #[non_exhaustive]
    Turn { seat: usize, turn: usize },
}

/// What is wrong with one play of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayProblem {
    /// It breaks a rule.
    Illegal(GameError),
    /// With the hand and the earlier plays, it needs more of this rank than there are.
    TooMany(Rank),
    /// The seat had only this many cards.
    TooLong(usize),
    /// It ends the game.
    GoesOut,
}

impl View {
    /// The view of `seat`, whose turn it is, in a game whose landlord is seat 0.
    ///
    /// `hand` is what the seat holds now. `history` has the cards of every turn from the
    /// landlord's first, with none for a pass. Cards with several readings take one that fits the
    /// rest of their trick. `bottom` may leave out the cards that the landlord has played, as
    /// DouZero and RLCard do.
    ///
    /// # Errors
    /// If no game could have gone that way, or it is not the turn of `seat`.
    pub fn from_history(
        rules: Rules,
        seat: usize,
        hand: Hand,
        bottom: Option<Hand>,
        history: &[Hand],
    ) -> Result<View, HistoryError> {
        let history = Vec::from_iter(history.iter().map(|&cards| (cards, None)));
        View::from_wild_history(rules.with_wild(None), seat, hand, bottom, &history)
    }

    /// [`from_history`](Self::from_history) for rules that may have a wild rank. A turn is its real
    /// cards and, if it is known, what they were played as.
    ///
    /// # Errors
    /// If no game could have gone that way, or it is not the turn of `seat`.
    pub fn from_wild_history(
        rules: WildRules,
        seat: usize,
        hand: Hand,
        bottom: Option<Hand>,
        history: &[(Hand, Option<Hand>)],
    ) -> Result<View, HistoryError> {
        View::replay(rules, seat, hand, bottom, history, true)
    }

    /// [`from_wild_history`](Self::from_wild_history) on any seat's turn, or after the last. The
    /// view then has no final hands but its own.
    #[doc(hidden)]
    pub fn at_any_turn(
        rules: WildRules,
        seat: usize,
        hand: Hand,
        bottom: Option<Hand>,
        history: &[Turn],
    ) -> Result<View, HistoryError> {
        View::replay(rules, seat, hand, bottom, history, false)
    }

    fn replay(
        rules: WildRules,
        seat: usize,
        hand: Hand,
        bottom: Option<Hand>,
        history: &[Turn],
        must_act: bool,
    ) -> Result<View, HistoryError> {
        let mut board = new_board(rules)?;
        if seat >= SEATS {
            return Err(HistoryError::Setup(GameError::NoSuchSeat(seat)));
        }
        if let Some(bottom) = bottom.filter(|bottom| bottom.len() > BOTTOM) {
            return Err(HistoryError::BottomSize(bottom.len()));
        }
        let is_listed = bottom.is_some();
        let played = history.iter().step_by(SEATS).map(|&(cards, _)| cards);
        let mut bottom = bottom.unwrap_or_default();
        if is_listed
            && bottom.len() + played.clone().map(|cards| cards.len()).sum::<usize>() < BOTTOM
        {
            return Err(HistoryError::BottomSize(bottom.len()));
        }
        if bottom.len() < BOTTOM {
            // The board takes the landlord's plays off the bottom, and this list has had them taken
            // off already. So put back the played cards of each rank that is still listed.
            for rank in played.flat_map(|cards| cards.cards()) {
                let copy = Hand::from_cards([rank]).unwrap_or_default();
                bottom =
                    bottom.try_add(copy).ok().filter(|_| bottom.count(rank) > 0).unwrap_or(bottom);
            }
        }
        board.mode.landlord = Some(0);
        board.seat_landlord(0, bottom);
        for (index, &(cards, _)) in history.iter().enumerate() {
            let seat = board.turn;
            match replay_turn(&mut board, hand, &history[index..]) {
                Err(PlayProblem::GoesOut) if !must_act && index + 1 == history.len() => {}
                Err(problem) => return Err(HistoryError::Play { index, seat, cards, problem }),
                Ok(()) => {}
            }
        }
        if must_act && board.turn != seat {
            return Err(HistoryError::Turn { seat, turn: board.turn });
        }
        check_size(hand, board.cards_left(seat))?;

        let shown = board.bottom_held(0);
        let lost = shown - if seat == 0 { hand } else { board.unplayed() - hand };
        match (lost.is_empty(), shown.len() <= board.cards_left(0)) {
            (true, true) => Ok(view_of(board, seat, hand)),
            (true, false) => Err(HistoryError::BottomLost(shown)),
            (false, _) => Err(HistoryError::BottomLost(lost)),
        }
    }

    /// The view of a player who holds a fresh `hand` and must bid after `bids`, where 0 is a
    /// pass. Seat 0 bid first.
    ///
    /// # Errors
    /// If the hand does not have 17 cards, or the bids are not legal or end the bidding.
    pub fn from_bids(rules: Rules, hand: Hand, bids: &[u8]) -> Result<View, HistoryError> {
        View::from_wild_bids(rules.with_wild(None), hand, bids)
    }

    /// [`from_bids`](Self::from_bids) for rules that may have a wild rank, which is known already.
    ///
    /// # Errors
    /// If the hand does not have 17 cards, or the bids are not legal or end the bidding.
    pub fn from_wild_bids(rules: WildRules, hand: Hand, bids: &[u8]) -> Result<View, HistoryError> {
        let mut board = new_board(rules)?;
        check_size(hand, DEALT)?;
        for (index, &bid) in bids.iter().enumerate() {
            let refuse = |cause| HistoryError::Bid { index, cause };
            let action = if bid == 0 { Action::Pass } else { Action::Bid(bid) };
            board.check(hand, action).map_err(refuse)?;
            if board.note_bid(action) {
                return Err(refuse(GameError::BiddingOver));
            }
        }
        let seat = board.turn;
        Ok(view_of(board, seat, hand))
    }
}

fn new_board(rules: WildRules) -> Result<Board, HistoryError> {
    if !rules.plain().allows(Kind::Single) {
        return Err(HistoryError::Setup(GameError::SinglesBanned));
    }
    let mode = Mode { wild: rules.wild().map(WildRank::Fixed), ..Mode::classic(rules.plain()) };
    let mut board = Board::new(mode, 0);
    board.begin_auction();
    Ok(board)
}

fn view_of(board: Board, seat: usize, hand: Hand) -> View {
    let hands = std::array::from_fn(|owner| if owner == seat { hand } else { Hand::EMPTY });
    View { board, seat, hands, own_double: 1 }
}

fn check_size(hand: Hand, expected: usize) -> Result<(), HistoryError> {
    let found = hand.len();
    if found == expected { Ok(()) } else { Err(HistoryError::HandSize { found, expected }) }
}

/// Checks and notes the first of `turns`. The cards of `hand` are still to be played.
fn replay_turn(board: &mut Board, hand: Hand, turns: &[Turn]) -> Result<(), PlayProblem> {
    let (cards, left) = (turns[0].0, board.cards_left(board.turn));
    if let Some(rank) = (cards - (board.unplayed() - hand)).lowest() {
        return Err(PlayProblem::TooMany(rank));
    }
    if cards.len() > left {
        return Err(PlayProblem::TooLong(left));
    }
    let play = (!cards.is_empty()).then(|| reading(board, turns[0], &turns[1..])).transpose()?;
    board.check(join(cards, hand), play.into()).map_err(PlayProblem::Illegal)?;
    board.note_turn(play);
    if board.phase == Phase::Over { Err(PlayProblem::GoesOut) } else { Ok(()) }
}

/// The readings that a turn may have had.
fn readings(rules: WildRules, (cards, played_as): Turn) -> impl Iterator<Item = Play> {
    played_as
        .map_or_else(|| rules.readings(cards), |meant| rules.readings_as(cards, meant))
        .into_iter()
}

/// The reading of `turn` that beats the last play and lets most of the `later` turns follow it.
fn reading(board: &Board, turn: Turn, later: &[Turn]) -> Result<Play, PlayProblem> {
    let (rules, to_beat) = (board.rules(), board.to_beat.map(|(_, play)| play));
    let (fit, no_combo) = (
        |play| followers(rules, play, later),
        |error| PlayProblem::Illegal(GameError::NoCombo(error)),
    );
    if rules.wild().is_none() && turn.1.is_none() {
        return pick_reading_by(rules.plain(), turn.0, to_beat, fit).map_err(no_combo);
    }
    let usual = rules.reading(turn.0, to_beat).map_err(no_combo)?;
    let is_legal = |play| to_beat.is_none_or(|last| rules.beats(play, last));
    let best = readings(rules, turn).max_by_key(|&play| (is_legal(play), fit(play), play == usual));
    best.ok_or(PlayProblem::Illegal(GameError::NoSuchReading))
}

/// How many of the `later` plays of this trick are legal if it continues from `play`.
fn followers(rules: WildRules, play: Play, later: &[Turn]) -> usize {
    let Some(place) = later.iter().take(SEATS - 1).position(|(cards, _)| !cards.is_empty()) else {
        return 0;
    };
    let replies = readings(rules, later[place]).filter(|&reply| rules.beats(reply, play));
    // The lowest reading is the easiest to beat, so no other needs trying.
    let lowest = replies.min_by_key(|reply| (reply.bomb(), reply.rank()));
    lowest.map_or(0, |reply| 1 + followers(rules, reply, &later[place + 1..]))
}

impl HistoryError {
    /// The message, with cards in `notation`. `Display` writes it in English and standard.
    pub fn text(&self, lang: Lang, notation: Notation) -> String {
        match *self {
            Self::Setup(cause) => cause.text(lang, notation),
            Self::Play { index, seat, cards, problem } => {
                let (number, problem) = (index + 1, problem.text(lang, notation));
                let cards = match cards.is_empty() {
                    true => Action::Pass.text(lang, notation),
                    false => cards.display(notation).to_string(),
                };
                tr!(
                    lang,
                    "play {number} of the history ({cards}, by seat {seat}): {problem}",
                    "出牌记录第 {number} 手（{seat} 号座位，{cards}）：{problem}"
                )
            }
            Self::Bid { index, cause } => {
                let number = index + 1;
                let cause = match cause {
                    GameError::BiddingOver => {
                        tr!(lang, "it ends the bidding; give only earlier bids", "叫分到此已经结束")
                    }
                    cause => cause.text(lang, notation),
                };
                tr!(lang, "bid {number}: {cause}", "第 {number} 次叫分：{cause}")
            }
            Self::HandSize { found, expected } => tr!(
                lang,
                "the hand has {found} cards, but at this point it must have {expected}",
                "手牌有 {found} 张，但此时应有 {expected} 张"
            ),
            Self::BottomSize(found) => tr!(
                lang,
                "the bottom must have 3 cards, and this has {found}; leave out only those that the \
                 landlord has played",
                "底牌应有 3 张，这里有 {found} 张；只能省去地主已经出过的"
            ),
            Self::BottomLost(cards) => {
                let cards = cards.display(notation);
                tr!(
                    lang,
                    "the landlord took {cards} from the bottom, but has not played that and \
                         cannot be holding it; check the bottom, the hand and the history",
                    "底牌中的 {cards} 地主既没有出过，也不可能还拿着；请核对底牌、手牌和出牌记录"
                )
            }
            Self::Turn { seat, turn } => tr!(
                lang,
                "after this history it is the turn of seat {turn}, not of seat {seat}; \
                     list every turn from the landlord's first, passes too",
                "按出牌记录现在轮到 {turn} 号座位，而不是 {seat} 号；\
                     请从地主的第一手起列出每一手，包括不出"
            ),
        }
    }
}

impl PlayProblem {
    fn text(self, lang: Lang, notation: Notation) -> String {
        match self {
            Self::Illegal(cause) => cause.text(lang, notation),
            Self::TooMany(rank) => {
                let (name, copies) = (rank.name(lang), rank.copies());
                tr!(
                    lang,
                    "with the hand and the earlier plays it needs more of the {name} than \
                         the deck's {copies}",
                    "加上手牌和之前出的牌，“{name}”超过了一副牌的 {copies} 张"
                )
            }
            Self::TooLong(left) => {
                tr!(lang, "that seat had only {left} left", "该座位当时只剩 {left} 张牌")
            }
            Self::GoesOut => {
                tr!(lang, "it empties that hand, so the game is over", "这手牌出完后本局已经结束")
            }
        }
    }
}

impl Localize for HistoryError {
    fn chinese(&self) -> String {
        self.text(Lang::Zh, Notation::Standard)
    }
}
