//! Knowing when to stop. Acting on a habit makes the bot predictable, so it keeps count of what that
//! has won, in games, and plays at random once it has lost more than a small loan.

/// What the bot may lose before it stops.
const LOAN: f64 = 0.6;
/// Winnings beyond this are put away, so that a player who turns the tables gets little back.
const FULL: f64 = 3.0;
/// What acting would have had to win, while the bot did not, for a second loan.
const FIRST_PROOF: f64 = 1.0;
/// Each further loan takes this much more proof, so a false habit cannot be shown again and again.
const PROOF_GROWTH: f64 = 3.0;

#[derive(Clone, Debug)]
pub(super) struct Purse {
    balance: f64,
    /// What acting would have won, since that was last nothing.
    forgone: f64,
    proof: f64,
}

impl Default for Purse {
    fn default() -> Purse {
        Purse { balance: LOAN, forgone: 0.0, proof: FIRST_PROOF }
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
                (self.balance, self.proof) = (FULL, FIRST_PROOF);
            }
            return;
        }
        self.forgone = (self.forgone + gain).max(0.0);
        if self.forgone > self.proof {
            *self = Purse { balance: LOAN, forgone: 0.0, proof: self.proof * PROOF_GROWTH };
        }
    }
}
