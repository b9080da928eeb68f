//! Audits a shuffle that looks fair, beside one that is.

#![allow(clippy::print_stdout, reason = "the verdicts are the result")]

use deck::{AuditError, Budget, Card, Generator, Seed, audit, below, shuffle};

/// Swaps each card with any card. Its 52⁵² runs cannot fall evenly on 52! orders.
fn swap_with_any(cards: &mut [Card], rng: &mut Generator) {
    for position in 0..cards.len() {
        cards.swap(position, below(rng, cards.len()));
    }
}

fn main() -> Result<(), AuditError> {
    let mut rng = Seed::new(1).generator();
    let naive = audit(20_000, &Budget::new(), |cards| swap_with_any(cards, &mut rng))?;
    let uniform = audit(20_000, &Budget::new(), |cards| shuffle(cards, &mut rng))?;
    for (name, found) in [("swap with any card", naive), ("deck::shuffle", uniform)] {
        let verdict = if found.is_fair() { "no bias shows" } else { "biased" };
        println!("{name}: {verdict} (p = {:.4})", found.p_value());
    }
    Ok(())
}
