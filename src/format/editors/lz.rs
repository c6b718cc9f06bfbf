//! Unpacks lz-string's Base64 form. The library for it has no bound on what a short text may expand to.

use std::ops::Range;

use crate::error::Error;
use crate::format::input::{LONGEST_VALUE, too_long};

/// The codes below the first entry of the dictionary. The first two announce a new character of 8 or 16 bits.
const NEW_BYTE: usize = 0;
const NEW_WIDE: usize = 1;
const END: usize = 2;

/// The six bits that a character stands for. Links use `-` for `/`, and forms turn `+` into a space.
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

fn damaged() -> Error {
    Error::grid("the link is cut off or damaged")
}

/// The bits of a Base64 text. Each character gives its highest bit first.
struct Bits<'a> {
    rest: &'a [u8],
    current: u8,
    /// How many bits of `current` haven't been read.
    unread: u32,
}

impl Bits<'_> {
    fn next_bit(&mut self) -> Option<usize> {
        if self.unread == 0 {
            let (&symbol, rest) = self.rest.split_first()?;
            self.current = sextet(symbol)?;
            self.rest = rest;
            self.unread = 6;
        }
        self.unread -= 1;
        Some(usize::from((self.current >> self.unread) & 1))
    }

    /// Reads a number of `width` bits, which has its lowest bit first.
    fn number(&mut self, width: u32) -> Result<usize, Error> {
        let mut number = 0;
        for place in 0..width {
            number |= self.next_bit().ok_or_else(damaged)? << place;
        }
        Ok(number)
    }
}

/// Unpacks a text up to its end mark, and passes over whatever follows.
///
/// The packing is a form of LZW over UTF-16. Each code is a new character or an entry of the dictionary, and adds an
/// entry: the text that it gave, together with the character that comes next.
pub fn unpack(packed: &[u8]) -> Result<String, Error> {
    let mut bits = Bits { rest: packed, current: 0, unread: 0 };
    let mut text: Vec<u16> = Vec::new();
    // Each entry is a stretch of the text. The last may reach one character beyond it.
    let mut dictionary: Vec<Range<usize>> = vec![0..0; END + 1];
    loop {
        let start = text.len();
        let highest_code = dictionary.len() - 1;
        match bits.number(highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NEW_BYTE | NEW_WIDE) => {
                let width = if code == NEW_BYTE { 8 } else { 16 };
                text.push(bits.number(width)? as u16);
                // A new character gets its entry before the entry that it completes, if there is one.
                let place = if start == 0 { dictionary.len() } else { highest_code };
                dictionary.insert(place, start..start + 1);
            }
            code => {
                // The copy goes one character at a time, as the entry may end with the first one that is added.
                for index in dictionary.get(code).ok_or_else(damaged)?.clone() {
                    text.push(text[index]);
                }
            }
        }
        if text.len() > LONGEST_VALUE {
            return Err(too_long("what the link unpacks to", LONGEST_VALUE));
        }
        dictionary.push(start..text.len() + 1);
    }
}
