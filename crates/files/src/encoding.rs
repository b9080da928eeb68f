//! Turning a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE};

/// Decodes UTF-8, UTF-16 or GBK. The error is the number of the first line that is no text.
///
/// A write that was cut short may end with zero bytes, which are dropped, or inside a character,
/// which becomes U+FFFD. The reader of the text then sees an unfinished last line.
pub fn decode(bytes: &[u8]) -> Result<String, usize> {
    let written = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let encoding = encoding_of(&bytes[..written]);
    // The last character of UTF-16 may end with a zero byte of its own.
    let is_wide = encoding == UTF_16LE || encoding == UTF_16BE;
    let end = if is_wide { written.next_multiple_of(2).min(bytes.len()) } else { written };

    let mut decoder = encoding.new_decoder_with_bom_removal();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(end + 4).unwrap_or(0));
    let (.., is_damaged) = decoder.decode_to_string(&bytes[..end], &mut text, false);
    if let Some(fault) = text.find(|c| c == '\0' || is_damaged && c == char::REPLACEMENT_CHARACTER)
    {
        // One bad byte makes UTF-8 look like GBK, which then fails on an earlier, sound line.
        let as_utf_8 = bytes.utf8_chunks().next().filter(|_| encoding == GBK);
        let sound = [&text[..fault], as_utf_8.map_or("", |start| start.valid())];
        return Err(1 + sound.map(|it| it.matches('\n').count()).into_iter().fold(0, usize::max));
    }
    let _ = decoder.decode_to_string(&[], &mut text, true);
    Ok(text)
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    // No detector knows UTF-16 without a mark. Only it has zero bytes, mostly as the high halves of
    // ASCII. Those beside a `0` do not count, since in the other order they are a full-width space.
    if bytes.contains(&0) {
        let zeros_at = |half: usize| {
            bytes.chunks_exact(2).filter(|unit| unit[half] == 0 && unit[1 - half] != b'0').count()
        };
        return if zeros_at(0) > zeros_at(1) { UTF_16BE } else { UTF_16LE };
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // Any bytes at all pass for a single-byte encoding, so such a guess would hide damage.
    Some(detector.guess(Some(b"cn"), Utf8Detection::Allow))
        .filter(|it| !it.is_single_byte())
        .unwrap_or(GBK)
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
            assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:x?}");
        }
    }

    #[test]
    fn a_character_with_a_zero_byte_does_not_turn_utf_16_round() {
        let text = "一３\u{3000}３\u{3000}\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&little).as_deref(), Ok(text));
    }

    #[test]
    fn even_one_word_of_gbk_is_read_as_gbk() {
        let words = "小王 大王 王炸 大小王 双王 小鬼 大鬼 ３ Ｊ ， 、 “ 你 下家 杀 闪 桃 关羽 黑桃 移出 复活 洗牌 撤回 第一关 张三 #手牌";
        for first in words.split(' ').chain([""]) {
            for second in words.split(' ') {
                for text in [format!("33{first}{second}\n"), format!("\"{first}\":\"{second}\"")] {
                    let bytes = GBK.encode(&text).0;
                    // A few pairs of bytes are UTF-8 as well, and no reader can tell.
                    if str::from_utf8(&bytes).is_err() {
                        assert_eq!(decode(&bytes), Ok(text.clone()));
                    }
                }
            }
        }
    }

    #[test]
    fn a_character_that_is_cut_off_is_not_dropped_in_silence() {
        assert_eq!(decode(&"小王 33 小".as_bytes()[..12]).as_deref(), Ok("小王 33 \u{fffd}"));
        assert_eq!(decode("小王\n\0\0\0".as_bytes()).as_deref(), Ok("小王\n"));
    }

    #[test]
    fn names_the_line_that_is_no_text() {
        assert_eq!(decode(b"\xd0\xa1\xcd\xf5\n33\n\x81\x20\xff"), Err(3));
        assert_eq!(decode(&["小\n33\n".as_bytes(), b"\xff"].concat()), Err(3));
        assert_eq!(decode(b"\xff\xfe\0\x003\0\0\0"), Err(1), "UTF-32");
    }
}
