//! Mending JSON that was typed with a Chinese input method.

#[derive(Clone, Copy)]
enum Place {
    Outside,
    /// In a text, after so many opening curly quotes of its own that are not closed yet.
    Text {
        open_quotes: usize,
    },
    /// In a text that a full-width quote began, and that any quote ends.
    WideText,
}

/// `text` with ordinary quotes around its texts, and between them ordinary punctuation, digits and
/// spaces, and words such as `null` in lower case. Every line stays where it was.
///
/// It mends JSON that was typed with a Chinese input method. Try it on what does not parse as it is.
///
/// ```
/// assert_eq!(base::tidy_json("｛“名”：【１，True】｝"), r#"{"名":[1,true]}"#);
/// ```
pub fn tidy_json(text: &str) -> String {
    let (mut tidied, mut place, mut is_escaped) = (String::new(), Place::Outside, false);
    for found in text.chars() {
        let written;
        (written, place) = if is_escaped { (found, place) } else { read(found, place) };
        is_escaped = found == '\\' && !is_escaped;
        tidied.push(written);
    }
    tidied
}

/// What to write for `found`, and the place after it.
fn read(found: char, place: Place) -> (char, Place) {
    use Place::{Outside, Text, WideText};
    match (place, found) {
        (Outside, '"') => ('"', Text { open_quotes: 0 }),
        (Outside, '“' | '”' | '＂') => ('"', WideText),
        (Outside, '、') => (',', Outside),
        (Outside, '【') => ('[', Outside),
        (Outside, '】') => (']', Outside),
        (Outside, '\u{feff}' | '\u{200b}') => (' ', Outside),
        (Outside, _) => (plain(found), Outside),
        (WideText, '"' | '“' | '”' | '＂')
        | (Text { .. }, '"')
        | (Text { open_quotes: 0 }, '”') => ('"', Outside),
        (Text { open_quotes }, '“') => (found, Text { open_quotes: open_quotes + 1 }),
        (Text { open_quotes }, '”') => (found, Text { open_quotes: open_quotes - 1 }),
        (Text { .. } | WideText, _) => (found, place),
    }
}

/// `found` in lower case and ordinary width. Unicode's folding would not do: it is slow on a whole
/// file, and turns some characters into many.
fn plain(found: char) -> char {
    match found {
        '！'..='～' => char::from(b'!' + (found as u32 - '！' as u32) as u8),
        '\u{a0}' | '\u{3000}' => ' ',
        _ => found,
    }
    .to_ascii_lowercase()
}
