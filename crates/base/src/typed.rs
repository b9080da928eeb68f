//! Short texts as people type them.

use unicode_normalization::UnicodeNormalization;

/// How much of a wrong value a message quotes.
const EXCERPT_CHARS: usize = 40;
/// No name or list is this long, and folding can make a text many times longer.
const MAX_FOLDED_BYTES: usize = 1 << 16;

/// `text` trimmed, with ordinary characters for full-width ones. A text of over 64 KiB is only
/// trimmed.
pub fn narrow(text: &str) -> String {
    match text.trim() {
        text if text.is_ascii() || text.len() > MAX_FOLDED_BYTES => text.to_owned(),
        text => text.nfkc().collect::<String>().trim().to_owned(),
    }
}

/// `text` made [`narrow`], in lower case.
pub fn fold(text: &str) -> String {
    narrow(text).to_lowercase()
}

/// The start of a user's text, with control characters spelled out so that a terminal shows them
/// and does not obey them.
pub fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars().take(EXCERPT_CHARS) {
        match character.is_control() {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    if text.chars().nth(EXCERPT_CHARS).is_some() {
        shown.push('…');
    }
    shown
}
