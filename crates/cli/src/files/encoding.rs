//! Working out the encoding of a text file.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes by the byte-order mark if there is one, and else by what the bytes can be. The error
/// is the number of the first line that is no text.
pub(super) fn decode(bytes: Vec<u8>) -> Result<String, usize> {
    if let Some((encoding, mark)) = Encoding::for_bom(&bytes) {
        return strictly(encoding, &bytes[mark..]);
    }
    // Only UTF-16 has zero bytes in text.
    if bytes.contains(&0) {
        return strictly(byte_order(&bytes), &bytes);
    }
    String::from_utf8(bytes).or_else(|error| {
        // The encoding that gets further is the one that was meant.
        let bytes = error.as_bytes();
        strictly(GB18030, bytes).or_else(|line| strictly(UTF_8, bytes).map_err(|it| it.max(line)))
    })
}

/// Most zero bytes are the high halves of ASCII characters. A `0` does not count, since in the
/// other order it is a full-width space.
fn byte_order(utf_16: &[u8]) -> &'static Encoding {
    let zeros_at = |half: usize| {
        utf_16.chunks_exact(2).filter(|unit| unit[half] == 0 && unit[1 - half] != b'0').count()
    };
    if zeros_at(0) > zeros_at(1) { UTF_16BE } else { UTF_16LE }
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, usize> {
    let (text, is_damaged) = encoding.decode_without_bom_handling(bytes);
    match text.find(|c| c == '\0' || is_damaged && c == char::REPLACEMENT_CHARACTER) {
        Some(fault) => Err(1 + text[..fault].matches('\n').count()),
        None => Ok(text.into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_what_notepad_saves() {
        let text = "33 小王\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
            b"33 \xd0\xa1\xcd\xf5\r\n".to_vec(),
        ] {
            assert_eq!(decode(bytes.clone()).as_deref(), Ok(text), "{bytes:x?}");
        }
    }

    #[test]
    fn a_character_with_a_zero_byte_does_not_turn_utf_16_round() {
        let text = "一３\u{3000}３\u{3000}\r\n";
        let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(little).as_deref(), Ok(text));
    }

    #[test]
    fn names_the_line_that_is_no_text() {
        assert_eq!(decode(b"\xd0\xa1\xcd\xf5\n33\n\x81\x20\xff".to_vec()), Err(3));
        assert_eq!(decode(["小\n33\n".as_bytes(), b"\xff"].concat()), Err(3));
        assert_eq!(decode(b"\xff\xfe\0\x003\0\0\0".to_vec()), Err(1), "UTF-32");
    }
}
