//! A game from elsewhere, typed in from its deal on, for `ddz.companion` and `ddz.review`.

use std::borrow::Cow;

use base::{Text, tr};
use doudizhu_ai::{Action, DEALT, SEATS, View};
use doudizhu_split::{Hand, Notation, WildRules};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::account::{Turn, read_wild, read_with_turns};
use super::typed::{Place, Typed};
use super::{Conventions, Seat, Turns};
use crate::{Code, Context, Result};

/// A game for three that is played elsewhere.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Elsewhere {
    /// The cards that you were dealt. The landlord's include the bottom, unless that is given.
    pub hand: Option<String>,
    /// Your seat: 0 is the landlord, 1 plays next, and 2 last.
    pub seat: Option<Seat>,
    /// The three cards that the landlord picked up.
    pub bottom: Option<String>,
    /// Every turn so far from the landlord's first, parted by commas or spaces: 33,66,pass.
    pub history: Option<Turns>,
    /// The wild rank, if there is one. A turn may then say what its cards stand for: 6657=6665.
    pub wild: Option<String>,
    /// The rules and the notation.
    #[serde(flatten)]
    pub conventions: Conventions,
}

/// What was typed, as cards. The landlord is seat 0.
pub(super) struct Transcript {
    rules: WildRules,
    /// Each hand that is known, as it was at the first lead.
    pub(super) hands: [Option<Hand>; SEATS],
    bottom: Option<Hand>,
    pub(super) turns: Vec<Turn>,
    texts: Vec<String>,
    pub(super) notation: Notation,
}

impl Elsewhere {
    /// The game, with the hand of one seat, or with those of `deal`: three, and perhaps the bottom.
    pub(super) fn read(&self, deal: &[&str], context: &Context) -> Result<Transcript> {
        let rules = self.conventions.options()?.rules().with_wild(read_wild(self.wild.as_deref())?);
        let mut typed = Vec::from_iter(deal.iter().map(|cards| Typed::field("deal", cards)));
        typed.extend(self.hand.as_deref().map(|cards| Typed::field("hand", cards)));
        typed.extend(self.bottom.as_deref().map(|cards| Typed::field("bottom", cards)));
        let texts = self.history.as_ref().map_or(Ok(Vec::new()), Turns::texts)?;
        let (cards, turns, notation) = read_with_turns(&typed, &texts, &self.conventions, context)?;

        let given = if deal.is_empty() { 1 } else { SEATS };
        let bottom = cards.get(given).copied();
        if let Some(count) = bottom.map(Hand::len).filter(|&count| count != 3) {
            let fault =
                tr!("the bottom has 3 cards, not {count}", "底牌应有 3 张，而不是 {count} 张");
            return Err(typed[given].refuse(fault));
        }
        let first = if deal.is_empty() { self.own_seat(cards[0])? } else { 0 };
        let mut hands = [None; SEATS];
        for (seat, (&hand, typed)) in (first..).zip(cards.iter().zip(&typed).take(given)) {
            hands[seat] = Some(at_first_lead(seat, hand, bottom).map_err(|it| typed.refuse(it))?);
        }
        let together = hands.into_iter().flatten().try_fold(Hand::EMPTY, Hand::try_add);
        together.map_err(|error| Code::BadInput.because(error).at("deal"))?;
        let texts = texts.into_iter().map(Cow::into_owned).collect();
        Ok(Transcript { rules, hands, bottom, turns, texts, notation })
    }

    fn own_seat(&self, hand: Hand) -> Result<usize> {
        let fault = match self.seat.as_ref().map(Seat::number).transpose()? {
            Some(seat) if seat < SEATS => return Ok(seat),
            None if hand.len() == Hand::MAX_IN_PLAY => return Ok(0),
            _ => tr!(
                "give your seat: 0 for the landlord, 1 for the next to play, or 2",
                "请给出你的座位：地主是 0，地主下家是 1，地主上家是 2"
            ),
        };
        Err(Code::BadRequest.because(fault).at("seat"))
    }
}

fn at_first_lead(seat: usize, hand: Hand, bottom: Option<Hand>) -> Result<Hand, Text> {
    match (seat, hand.len(), bottom) {
        (0, DEALT, Some(bottom)) => hand.try_add(bottom).map_err(|error| Text::of(&error)),
        (0, Hand::MAX_IN_PLAY, _) | (1.., DEALT, _) => Ok(hand),
        (0, count, _) => Err(tr!(
            "the landlord starts with 20 cards, or with 17 and the bottom, and this is {count}",
            "地主的起手牌应是 20 张，或 17 张加底牌，这里有 {count} 张"
        )),
        (_, count, _) => Err(tr!(
            "a peasant starts with 17 cards, and this is {count}",
            "农民的起手牌应是 17 张，这里有 {count} 张"
        )),
    }
}

impl Transcript {
    /// The seats whose hands are known.
    pub(super) fn seats(&self) -> impl Iterator<Item = usize> {
        (0..SEATS).filter(|&seat| self.hands[seat].is_some())
    }

    /// What `seat` holds after this many `turns`, if its hand is known.
    pub(super) fn hand(&self, seat: usize, turns: usize) -> Option<Hand> {
        let own = self.turns[..turns].iter().skip(seat).step_by(SEATS);
        self.hands[seat].map(|hand| own.fold(hand, |hand, &(cards, _)| hand - cards))
    }

    /// What `seat`, whose hand is known, sees before each turn and after the last. Each turn is
    /// checked as it comes, so that a refusal names the first that cannot be true.
    pub(super) fn views(&self, seat: usize) -> Result<Vec<View>> {
        let view = |turns: usize| {
            if let Some(last) = turns.checked_sub(1) {
                self.check_held(last)?;
            }
            let (hand, history) =
                (self.hand(seat, turns).unwrap_or_default(), &self.turns[..turns]);
            View::at_any_turn(self.rules, seat, hand, self.bottom, history).map_err(|error| {
                Code::BadInput.because(Text::each(|lang| error.text(lang, self.notation)))
            })
        };
        (0..=self.turns.len()).map(view).collect()
    }

    fn check_held(&self, turn: usize) -> Result<()> {
        let (cards, _) = self.turns[turn];
        let missing = self.hand(turn % SEATS, turn).map_or(Hand::EMPTY, |hand| cards - hand);
        if missing.is_empty() {
            return Ok(());
        }
        let (seat, missing) = (turn % SEATS, missing.display(self.notation));
        Err(Place::Turn(turn + 1).holds(&self.texts[turn]).refuse(tr!(
            "it is the turn of seat {seat}, whose hand has no {missing}",
            "这时轮到 {seat} 号座位，其手里没有 {missing}"
        )))
    }
}

/// The move of `turn` as the seat of `view` could make it, in the reading that `later` shows.
pub(super) fn move_made(view: &View, later: &View, turn: usize) -> Action {
    let shown = later.history().nth(turn).map_or(Action::Pass, |(_, action)| action);
    let is_legal = view.legal_actions().contains(&shown);
    if is_legal { shown } else { view.action_for(shown.cards()).unwrap_or(shown) }
}
