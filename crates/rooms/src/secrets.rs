//! What nobody may guess: tokens, room ids and the seeds of games.

use std::sync::atomic::{AtomicU64, Ordering};

use deck::Seed;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::refusal::Refusal;

/// Five bits a letter, with none that is easily taken for another.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub fn token() -> Result<String, Refusal> {
    letters::<26>()
}

pub fn room_id() -> Result<String, Refusal> {
    letters::<12>()
}

fn letters<const N: usize>() -> Result<String, Refusal> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| Refusal::internal())?;
    Ok(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}

/// Compares in a time that does not tell how much of a guess was right.
pub fn is_same_token(token: &str, guess: &str) -> bool {
    let differences = token.bytes().zip(guess.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    token.len() == guess.len() && differences == 0
}

/// Where the seeds of games come from.
#[derive(Debug)]
pub struct Seeds {
    fixed: Option<Seed>,
    drawn: AtomicU64,
}

impl Seeds {
    pub fn new(fixed: Option<Seed>) -> Seeds {
        Seeds { fixed, drawn: AtomicU64::new(0) }
    }

    /// Without a fixed seed each is fresh entropy, so no record says anything of a later game.
    pub fn draw(&self) -> Result<Seed, Refusal> {
        match self.fixed {
            Some(seed) => Ok(seed.derive(self.drawn.fetch_add(1, Ordering::Relaxed))),
            None => SysRng.try_next_u64().map(Seed::from_entropy).map_err(|_| Refusal::internal()),
        }
    }
}
