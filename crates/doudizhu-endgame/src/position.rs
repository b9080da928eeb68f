//! A position with every hand open.

use doudizhu_split::{ComboError, Hand, Play, Rules, Wild, WildRules};

use crate::hash::mix;
use crate::{MoveError, PositionError};

/// Two or three open hands, the seat to move, the play that it must beat if any, and the rules.
///
/// Only bans can leave a leader with no play at all. Such a leader's side loses.
///
/// ```
/// use doudizhu_endgame::Position;
/// use doudizhu_split::Rules;
///
/// let rules = Rules::default();
/// let position = Position::new(&["3K".parse()?, "45A".parse()?], 0, rules)?
///     .with_play_to_beat(rules.reading("9".parse()?)?, 1)?;
/// let king = rules.reading("K".parse()?)?;
/// assert_eq!(position.moves(), [Some(king), None]);
/// assert_eq!(position.after(Some(king))?.to_beat(), Some((king, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    hands: [Hand; 3],
    players: u8,
    turn: u8,
    to_beat: Option<(Play, u8)>,
    rules: Rules,
    wild: Option<Wild>,
}

impl Position {
    /// The position in which seat `turn` leads. `hands` are in playing order, the landlord's first.
    ///
    /// # Errors
    /// Unless there are two or three hands of 1 to 20 cards from one deck, and `turn` is a seat.
    #[inline]
    pub fn new(hands: &[Hand], turn: usize, rules: Rules) -> Result<Position, PositionError> {
        let players = hands.len();
        let padded = match *hands {
            [landlord, peasant] => [landlord, peasant, Hand::EMPTY],
            [landlord, first, second] => [landlord, first, second],
            _ => return Err(PositionError::Players(players)),
        };
        for (seat, cards) in hands.iter().map(|hand| hand.len()).enumerate() {
            if !(1..=Hand::MAX_IN_PLAY).contains(&cards) {
                return Err(PositionError::HandSize { seat, cards });
            }
        }
        let lead = Position {
            hands: padded,
            players: players as u8,
            turn: 0,
            to_beat: None,
            rules,
            wild: None,
        };
        lead.check_deck(Hand::EMPTY)?;
        Ok(Position { turn: lead.seat(turn)?, ..lead })
    }

    /// [`Position::new`] under rules that may have a wild rank.
    ///
    /// # Errors
    /// As [`Position::new`].
    pub fn new_wild(
        hands: &[Hand],
        turn: usize,
        rules: WildRules,
    ) -> Result<Position, PositionError> {
        Ok(Position { wild: rules.wild(), ..Position::new(hands, turn, rules.plain())? })
    }

    /// This position in mid-trick: seat `by` made `play`, whose cards are in no hand any more, and
    /// any seat between that one and the seat to move has passed.
    ///
    /// # Errors
    /// If `by` is no seat or is the seat to move, if the rules do not have `play`, or if one deck
    /// does not have both its cards and the hands.
    #[inline]
    pub fn with_play_to_beat(self, play: Play, by: usize) -> Result<Position, PositionError> {
        if self.seat(by)? == self.turn {
            return Err(PositionError::OwnPlay(by));
        }
        let play = self.confirm(play).ok_or(PositionError::NoSuchPlay)?;
        self.check_deck(play.cards())?;
        Ok(Position { to_beat: Some((play, by as u8)), ..self })
    }

    /// The hands in playing order, the landlord's first.
    #[inline]
    pub fn hands(&self) -> &[Hand] {
        &self.hands[..usize::from(self.players)]
    }

    /// The seat to move.
    #[inline]
    pub fn turn(&self) -> usize {
        self.turn.into()
    }

    /// The play to beat and the seat that made it, or `None` if the seat to move leads.
    /// [`View::to_beat`](doudizhu::View::to_beat) gives the two in the other order.
    #[inline]
    pub fn to_beat(&self) -> Option<(Play, usize)> {
        self.to_beat.map(|(play, by)| (play, by.into()))
    }

    /// The rules in use, without any wild rank.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The rules in use, with the wild rank if there is one.
    #[inline]
    pub fn wild_rules(&self) -> WildRules {
        self.rules.with_wild(self.wild)
    }

    /// The seat that has played its last card, if the game is over.
    #[inline]
    pub fn winner(&self) -> Option<usize> {
        self.hands().iter().position(|hand| hand.is_empty())
    }

    /// Whether `seat` wins and loses together with the seat to move.
    #[inline]
    pub fn is_on_moving_side(&self, seat: usize) -> bool {
        (seat == 0) == (self.turn == 0)
    }

    /// Every legal move: the plays in the order of [`Rules::leads`], and then any pass.
    pub fn moves(&self) -> Vec<Option<Play>> {
        let (rules, hand) = (self.wild_rules(), self.hands[self.turn()]);
        match self.to_beat {
            _ if self.winner().is_some() => Vec::new(),
            None => rules.leads(hand).into_iter().map(Some).collect(),
            Some((last, _)) => {
                rules.replies(hand, last).into_iter().map(Some).chain([None]).collect()
            }
        }
    }

    /// The play that `cards` mean here, by the rule of [`doudizhu::pick_reading`], or with a wild
    /// rank by that of [`WildRules::reading`].
    ///
    /// # Errors
    /// If they are no combo.
    pub fn reading(&self, cards: Hand) -> Result<Play, ComboError> {
        let last = self.to_beat.map(|(play, _)| play);
        match self.wild {
            None => doudizhu::pick_reading(self.rules, cards, last),
            Some(_) => self.wild_rules().reading(cards, last),
        }
    }

    /// The position after the seat to move makes `play`, or passes if that is `None`.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn after(&self, play: Option<Play>) -> Result<Position, MoveError> {
        match (play, self.to_beat) {
            _ if self.winner().is_some() => Err(MoveError::Over),
            (None, None) => Err(MoveError::MustLead),
            (Some(play), _) if !self.hands[self.turn()].contains(play.cards()) => {
                Err(MoveError::NotHeld)
            }
            (Some(play), last) => {
                let play = self.confirm(play).ok_or(MoveError::NoSuchPlay)?;
                let is_high = last.is_none_or(|(last, _)| self.wild_rules().beats(play, last));
                if is_high { Ok(self.after_legal(Some(play))) } else { Err(MoveError::TooLow) }
            }
            (None, Some(_)) => Ok(self.after_legal(None)),
        }
    }

    /// [`Position::after`] for a move that is known to be legal.
    #[inline]
    pub(crate) fn after_legal(&self, play: Option<Play>) -> Position {
        let mut next = Position { turn: self.seat_after(self.turn()) as u8, ..*self };
        match play {
            Some(play) => {
                next.hands[self.turn()] -= play.cards();
                next.to_beat = Some((play, self.turn));
            }
            None => next.to_beat = self.to_beat.filter(|&(_, by)| by != next.turn),
        }
        next
    }

    #[inline]
    pub(crate) fn seat_after(&self, seat: usize) -> usize {
        if seat + 1 == usize::from(self.players) { 0 } else { seat + 1 }
    }

    /// Whether a hand or the table has one of the rare plays of DouZero or Botzone. Those break the
    /// usual comparison of plays, which every shortcut of the search assumes. A position that is
    /// not odd never leads to one that is.
    #[inline]
    pub(crate) fn is_odd(&self) -> bool {
        let has_odd_plays = |cards| self.rules.has_odd_plays(cards);
        has_odd_plays(Hand::DECK)
            && (self.hands.into_iter().any(has_odd_plays)
                || self.to_beat.is_some_and(|(play, _)| has_odd_plays(play.cards())))
    }

    /// The number of cards in all the hands.
    #[inline]
    pub(crate) fn cards(&self) -> usize {
        self.hands.iter().map(|hand| hand.len()).sum()
    }

    /// A number for the seat to move together with the kind, length and seat of any play to beat.
    #[inline]
    pub(crate) fn trick(&self) -> u64 {
        let to_beat =
            self.to_beat.map_or([0; 3], |(play, by)| [play.kind() as u8, play.length() as u8, by]);
        u32::from_le_bytes([to_beat[0], to_beat[1], to_beat[2], self.turn]).into()
    }

    /// A hash for uses in which a collision does no harm.
    #[inline]
    pub(crate) fn fingerprint(&self) -> u64 {
        let rank = self.to_beat.map_or(0, |(play, _)| play.rank().index() as u64);
        self.hands.iter().map(|hand| hand.to_bits()).fold(mix(rank, self.trick()), mix)
    }

    /// The hands of the side to move.
    #[inline]
    pub(crate) fn movers(&self) -> &[Hand] {
        if self.turn == 0 { &self.hands[..1] } else { &self.hands()[1..] }
    }

    /// The hands of the other side.
    #[inline]
    pub(crate) fn opponents(&self) -> &[Hand] {
        if self.turn == 0 { &self.hands()[1..] } else { &self.hands[..1] }
    }

    /// The other peasant, if the seat to move is one of two.
    #[inline]
    pub(crate) fn partner(&self) -> Option<usize> {
        (self.players == 3 && self.turn != 0).then(|| 3 - self.turn())
    }

    fn seat(&self, seat: usize) -> Result<u8, PositionError> {
        let players = self.hands().len();
        if seat < players { Ok(seat as u8) } else { Err(PositionError::Seat { seat, players }) }
    }

    /// The same position in the plain game, if it is a lead and no hand has a wild. The rare plays
    /// of DouZero compare otherwise there, so no hand may have one of those either.
    pub(crate) fn as_plain(&self) -> Option<Position> {
        let has_wilds = |hand| self.wild.is_some_and(|wild| !wild.cards_in(hand).is_empty());
        (self.to_beat.is_none() && !self.hands.into_iter().any(has_wilds) && !self.is_odd())
            .then_some(Position { wild: None, ..*self })
    }

    /// `play` as the rules in use have it, if they do.
    fn confirm(&self, play: Play) -> Option<Play> {
        if self.wild.is_some() || play.has_wild_rules() || play.kind().has_kickers() {
            return self.wild_rules().confirm(play);
        }
        self.rules.allows(play.kind()).then_some(play)
    }

    fn check_deck(&self, played: Hand) -> Result<(), PositionError> {
        let all = self.hands.into_iter().try_fold(played, Hand::try_add);
        all.map(drop).map_err(PositionError::Copies)
    }
}
