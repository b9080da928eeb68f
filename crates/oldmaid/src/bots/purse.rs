//! Knowing when to stop. Acting on a habit makes the bot predictable, so it keeps count of what that
//! has won, in games, and plays at random once it has lost more than a small loan.

/// What the bot may lose before it stops.
const LOAN: f64 = 0.5;
/// Winnings beyond this are put away, so that a player who turns the tables gets little back.
const FULL: f64 = 3.0;
/// What acting would have had to win, while the bot did not act, for the first loan.
const FIRST_PROOF: f64 = 0.25;
/// The choices to watch before the first loan. Fewer may be luck, or bait for a bot that will not
/// live long enough to win the loan back.
const FIRST_WATCH: u32 = 12;
/// Each further loan takes this much more proof, so a false habit cannot be shown again and again.
const PROOF_GROWTH: f64 = 4.0;
/// The share of the proof that lapses with each choice, so that luck alone seldom adds up to it.
const LAPSE: f64 = 0.01;
/// What is left of a raised proof after each choice, so that a bot which lives long tries again.
const FORGIVING: f64 = 0.9995;

#[derive(Clone, Debug)]
pub(super) struct Purse {
    balance: f64,
    /// What acting would have won, since that was last nothing.
    forgone: f64,
    proof: f64,
    /// The choices still to watch before any loan.
    to_watch: u32,
}

impl Default for Purse {
    fn default() -> Purse {
        Purse { balance: 0.0, forgone: 0.0, proof: FIRST_PROOF, to_watch: FIRST_WATCH }
    }
}

impl Purse {
    /// Whether to act on what has been learnt.
    pub(super) fn is_open(&self) -> bool {
        self.balance > 0.0
    }

    /// Enters what acting won over random play or, if the purse is shut, would have won.
    pub(super) fn enter(&mut self, gain: f64) {
        if self.is_open() {
            self.balance += gain;
            if self.balance > FULL {
                (self.balance, self.proof) = (FULL, FIRST_PROOF * PROOF_GROWTH);
            }
            return;
        }
        self.proof = (self.proof * FORGIVING).max(FIRST_PROOF);
        self.forgone = (self.forgone + gain - LAPSE * self.proof).max(0.0);
        self.to_watch = self.to_watch.saturating_sub(1);
        if self.to_watch == 0 && self.forgone > self.proof {
            (self.balance, self.forgone, self.proof) = (LOAN, 0.0, self.proof * PROOF_GROWTH);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clearest_habit_is_watched_for_a_dozen_choices_first() {
        let mut purse = Purse::default();
        let opening = (1..100).find(|_| {
            purse.enter(0.5);
            purse.is_open()
        });
        assert_eq!(opening, Some(12));
    }

    #[test]
    fn a_player_who_baits_and_flips_wins_back_next_to_nothing() {
        let (mut purse, mut lost) = (Purse::default(), 0.0);
        for _ in 0..100_000 {
            let is_acting = purse.is_open();
            lost += if is_acting { 0.25 } else { 0.0 };
            purse.enter(if is_acting { -0.25 } else { 0.5 });
        }
        assert!(lost > 0.0 && lost < 25.0, "{lost} games in 100,000 choices");
    }
}
