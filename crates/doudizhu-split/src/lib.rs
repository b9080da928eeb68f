//! Dou Dizhu hands, plays, move generation and an exhaustive split enumerator.
