//! Writing hands, plays and splits.

use std::fmt;

use arrayvec::ArrayString;

use crate::{Hand, Notation, Play, Rules, Split};

/// Text on the stack, with room for a whole deck, or for a split and its punctuation.
type Text = ArrayString<{ Hand::DECK.len() }>;

fn append(text: &mut Text, cards: Hand, notation: Notation) {
    cards.cards().for_each(|rank| text.push(notation.symbol(rank)));
}

fn append_play(text: &mut Text, play: Play, notation: Notation) {
    append(text, play.body(), notation);
    append(text, play.kickers(), notation);
}

impl Hand {
    /// The cards in ascending order, in `notation`. A hand's own `Display` is in standard.
    pub fn display(self, notation: Notation) -> impl fmt::Display {
        let mut text = Text::new();
        append(&mut text, self, notation);
        text
    }
}

impl Play {
    /// The body and then the kickers, in `notation`. A play's own `Display` is in standard.
    ///
    /// If a wild stands for another rank, the real cards come first, as in `34577=34567`.
    pub fn display(self, notation: Notation) -> impl fmt::Display {
        let mut text = Text::new();
        if self.as_cards() != self.cards() {
            self.faces().for_each(|(real, _)| text.push(notation.symbol(real)));
            text.push('=');
        }
        append_play(&mut text, self, notation);
        text
    }
}

impl Split {
    /// The combos in order, as in `[33,34567,8,9,X]`. Each has the body of its
    /// [usual reading](Rules::reading) under `rules` before its kickers.
    pub fn display(&self, rules: Rules, notation: Notation) -> impl fmt::Display + use<> {
        let mut text = Text::new();
        text.push('[');
        for (index, combo) in self.sorted_combos().enumerate() {
            if index > 0 {
                text.push(',');
            }
            // Cards of one rank have no kickers, and most combos are such.
            match (combo.lowest() != combo.highest()).then(|| rules.reading(combo)) {
                Some(Ok(play)) => append_play(&mut text, play, notation),
                _ => append(&mut text, combo, notation),
            }
        }
        text.push(']');
        text
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Notation::Standard).fmt(f)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Notation::Standard).fmt(f)
    }
}

impl fmt::Display for Split {
    /// Writes the split under the default rules, in standard notation.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Rules::default(), Notation::Standard).fmt(f)
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Play({} {self})", self.kind())
    }
}

impl fmt::Debug for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Split{self}")
    }
}
