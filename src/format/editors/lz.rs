//! Unpacks lz-string's Base64 form. The library for it has no bound on what a short text may expand to.

use std::ops::Range;

use crate::error::Error;
use crate::format::input::{LONGEST_VALUE, too_long};

/// The codes below the first entry of the dictionary.
const BYTE: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

/// The value of a character. Links use `-` for `/`, and forms turn `+` into a space.
fn sextet(symbol: u8) -> Option<u8> {
    match symbol {
        b'A'..=b'Z' => Some(symbol - b'A'),
        b'a'..=b'z' => Some(symbol - b'a' + 26),
        b'0'..=b'9' => Some(symbol - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// Reads up to the end mark, and passes over whatever follows.
pub fn unpack(packed: &[u8]) -> Result<String, Error> {
    let damaged = || Error::grid("the link is cut off or damaged");
    let sextets = packed.iter().map_while(|&symbol| sextet(symbol));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| usize::from(sextet >> bit & 1)));
    let mut number =
        |width: u32| (0..width).try_fold(0, |number, place| Some(number | bits.next()? << place));
    let mut text: Vec<u16> = Vec::new();
    // Each entry is a stretch of the text. The last may reach one unit beyond it.
    let mut dictionary: Vec<Range<usize>> = vec![0..0; END + 1];
    loop {
        let start = text.len();
        let width = usize::BITS - (dictionary.len() - 1).leading_zeros();
        match number(width).ok_or_else(damaged)? {
            code @ (BYTE | WIDE) => {
                text.push(number(if code == BYTE { 8 } else { 16 }).ok_or_else(damaged)? as u16);
                // It takes its place before the entry that it completes.
                dictionary.insert(dictionary.len() - usize::from(start > 0), start..start + 1);
            }
            END => return Ok(String::from_utf16_lossy(&text)),
            code => dictionary.get(code).ok_or_else(damaged)?.clone().for_each(|at| text.push(text[at])),
        }
        if text.len() > LONGEST_VALUE {
            return Err(too_long("what the link unpacks to", LONGEST_VALUE));
        }
        dictionary.push(start..text.len() + 1);
    }
}
