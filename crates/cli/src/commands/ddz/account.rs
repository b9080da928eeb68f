//! Reading the account of a game that is played elsewhere, for `hint` and `bot`.

use anyhow::Result;
use deck::Lang;
use doudizhu_ai::{Action, SEATS, View};
use doudizhu_split::{Hand, Notation, Rules};

use super::game::{Game, Typed, is_pass};
use crate::exit::Exit;

/// One seat's cards and the game so far, as they were typed.
pub(super) struct Account<'a> {
    /// The history decides the seat, so this is only checked.
    pub(super) seat: Option<usize>,
    pub(super) hand: Typed<'a>,
    pub(super) bottom: Option<Typed<'a>>,
    pub(super) history: &'a [String],
}

impl Account<'_> {
    /// The seat's view, and the notation to answer in.
    pub(super) fn view(self, game: &Game, rules: Rules, lang: Lang) -> Result<(View, Notation)> {
        let has_bottom = self.bottom.is_some();
        let turns = self.history.iter().enumerate().filter(|(_, text)| !is_pass(text));
        let plays = turns.map(|(index, text)| Typed::turn(index + 1, text));
        let typed: Vec<Typed> = [self.hand].into_iter().chain(self.bottom).chain(plays).collect();
        let (hands, notation) = game.read(&typed, lang)?;

        let (hand, bottom) = (hands[0], has_bottom.then(|| hands[1]));
        let mut plays = hands[1 + usize::from(has_bottom)..].iter().copied();
        let cards = |text: &String| if is_pass(text) { None } else { plays.next() };
        let history: Vec<Hand> =
            self.history.iter().map(cards).map(Option::unwrap_or_default).collect();
        let seat = self.seat.unwrap_or(history.len() % SEATS);
        let view = View::from_history(rules, seat, hand, bottom, &history)
            .map_err(|error| Exit::BadInput.because(error.text(lang, notation)))?;
        Ok((view, notation))
    }
}

/// A play's cards, or `"pass"`, as JSON has them.
pub(super) fn cards_or_pass(action: Action, notation: Notation) -> String {
    action.play().map_or("pass".to_owned(), |play| play.cards().display(notation).to_string())
}
