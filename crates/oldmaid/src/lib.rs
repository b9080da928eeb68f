//! Old Maid rules, inference, bots and exact odds.
