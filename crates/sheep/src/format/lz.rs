//! Unpacks the UTF-16 form of LZ-string, which is LZW with 15 bits in each character.
//!
//! Packed text can grow with the square of its length, and the `lz-str` crate cannot be stopped
//! on the way. So this has a limit, and the tests compare it with that crate.

use std::ops::Range;

use super::ReplyError;

/// The most UTF-16 units that a text may unpack to. The largest level takes about 200,000.
pub(super) const MAX_UNPACKED: usize = 2_000_000;

const BITS_A_CHARACTER: u32 = 15;
const FIRST_CHARACTER: u32 = 32;
/// The codes 0 and 1 bring a new unit of 8 or 16 bits, and this one ends the text.
const END: usize = 2;

pub(super) fn unpack(packed: &str) -> Result<String, ReplyError> {
    let values = packed.chars().map_while(|character| {
        u32::from(character).checked_sub(FIRST_CHARACTER).filter(|it| it >> BITS_A_CHARACTER == 0)
    });
    let mut bits =
        values.flat_map(|value| (0..BITS_A_CHARACTER).rev().map(move |i| value >> i & 1));
    let mut read = |width: u32| {
        let number = (0..width).try_fold(0, |number, i| Some(number | bits.next()? << i));
        number.map(|number| number as usize).ok_or(ReplyError::DamagedMatchData)
    };

    let mut text: Vec<u16> = Vec::new();
    // Each code stands for a phrase, which is a part of the text so far.
    let mut phrases: Vec<Range<usize>> = vec![0..0; END + 1];
    let mut last: Option<Range<usize>> = None;
    loop {
        let (code, start) = (read(phrases.len().ilog2() + 1)?, text.len());
        // The next code to be defined: the last phrase, and the first unit of this one.
        let longer = last.map(|last| last.start..last.end + 1);
        match code {
            END => return String::from_utf16(&text).map_err(|_| ReplyError::DamagedMatchData),
            ..END => {
                text.push(read(u8::BITS << code)? as u16);
                phrases.push(start..start + 1);
                phrases.extend(longer);
            }
            _ => {
                phrases.extend(longer);
                let phrase = phrases.get(code).cloned().ok_or(ReplyError::DamagedMatchData)?;
                phrase.for_each(|unit| text.push(text[unit]));
            }
        }
        if text.len() > MAX_UNPACKED {
            return Err(ReplyError::MatchDataTooLarge);
        }
        last = Some(start..text.len());
    }
}

#[cfg(test)]
mod tests {
    use deck::{Seed, below};

    use super::*;

    #[test]
    fn unpacks_what_the_crate_packs_and_notices_a_missing_end() {
        let letters: Vec<char> = "a{\"b:1,é羊🐑".chars().collect();
        for case in 0..300 {
            let rng = &mut Seed::new(case).generator();
            let (length, kinds) = (below(rng, 3_000), 1 + below(rng, letters.len()));
            let text: String = (0..length).map(|_| letters[below(rng, kinds)]).collect();
            let packed = lz_str::compress_to_utf16(text.as_str());
            assert_eq!(unpack(&packed), Ok(text), "case {case}");
            let half: String = packed.chars().take(packed.chars().count() / 2 - 1).collect();
            assert_eq!(unpack(&half), Err(ReplyError::DamagedMatchData), "case {case}");
        }
    }

    #[test]
    fn stops_at_the_limit() {
        // Each code but the first repeats the last phrase and adds a unit, so they make 200 million.
        let first = [(0, 2), (usize::from(b'a'), 8)];
        let codes = first.into_iter().chain((4..20_000_usize).map(|code| (code, code.ilog2() + 1)));
        let bits: Vec<usize> =
            codes.flat_map(|(code, width)| (0..width).map(move |i| code >> i & 1)).collect();
        let character = |bits: &[usize]| {
            char::from_u32(32 + bits.iter().fold(0, |value, &bit| value << 1 | bit as u32))
        };
        let packed: String = bits.chunks(15).filter_map(character).collect();
        assert_eq!(unpack(&packed), Err(ReplyError::MatchDataTooLarge));
    }
}
