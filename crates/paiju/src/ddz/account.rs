//! Reading the account of a game that is played elsewhere, for `ddz.hint` and `ddz.bot`.

use base::Text;
use doudizhu_ai::{SEATS, View};
use doudizhu_split::{Hand, Notation};

use super::Conventions;
use super::typed::{Place, Typed, is_pass};
use crate::{Code, Context, Result};

/// One seat's cards and the game so far, as they were typed.
pub(super) struct Account<'a> {
    /// The history decides the seat, so this is only checked.
    pub(super) seat: Option<usize>,
    pub(super) hand: &'a str,
    pub(super) bottom: Option<&'a str>,
    pub(super) history: Vec<&'a str>,
}

impl Account<'_> {
    /// The seat's view, and the notation to answer in.
    pub(super) fn view(
        &self,
        conventions: &Conventions,
        context: &Context,
    ) -> Result<(View, Notation)> {
        let rules = conventions.options()?.rules();
        let mut typed = vec![Typed::field("hand", self.hand)];
        typed.extend(self.bottom.map(|cards| Typed::field("bottom", cards)));
        let plays = (1..).zip(&self.history).filter(|(_, text)| !is_pass(text));
        typed.extend(plays.map(|(number, text)| Place::Turn(number).holds(text)));
        let (cards, notation) = conventions.read(&typed, context)?;

        let mut cards = cards.into_iter();
        let (hand, bottom) =
            (cards.next().unwrap_or_default(), self.bottom.and_then(|_| cards.next()));
        let turns = self.history.iter().map(|text| if is_pass(text) { None } else { cards.next() });
        let history: Vec<Hand> = turns.map(Option::unwrap_or_default).collect();
        let seat = self.seat.unwrap_or(history.len() % SEATS);
        let view = View::from_history(rules, seat, hand, bottom, &history).map_err(|error| {
            Code::BadInput.because(Text::each(|lang| error.text(lang, notation)))
        })?;
        Ok((view, notation))
    }
}
