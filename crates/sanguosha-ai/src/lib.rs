//! Sanguosha valuation, odds, advice and bots.
