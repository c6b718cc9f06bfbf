//! Cuts bytes into lines, in bounded memory, whatever their line ends and encoding.

use crate::error::Error;
use crate::format::input::too_long;

/// A longer line is reported and skipped. The longest that makes sense, 625 spelt-out cells, is far shorter.
pub const LONGEST_LINE: usize = 64 * 1024;
/// A line that hasn't ended by now most likely never will.
const ENDLESS: usize = 64 << 20;

#[derive(Clone, Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// As it was written, with its comment and in its own encoding; and the byte that ended it.
    pub raw: Vec<u8>,
    pub end: u8,
    /// It has no `text` then.
    pub is_too_long: bool,
}

#[derive(Default)]
pub struct Splitter {
    count: usize,
    /// The start of a line whose end hasn't come yet, and its whole length.
    partial: Vec<u8>,
    length: usize,
    after_carriage_return: bool,
}

impl Splitter {
    /// Whether `rest` starts a line, once the second half of a line end is taken from it.
    pub fn is_at_line_start(&mut self, rest: &mut &[u8]) -> bool {
        if !rest.is_empty() && std::mem::take(&mut self.after_carriage_return) {
            *rest = rest.strip_prefix(b"\n").unwrap_or(rest);
        }
        self.length == 0
    }

    /// Counts lines that were read elsewhere.
    pub fn skip(&mut self, lines: usize) {
        self.count += lines;
    }

    /// Takes the next line from `rest`, or all of it if it has no line end.
    pub fn next(&mut self, rest: &mut &[u8]) -> Result<Option<Line>, Error> {
        self.is_at_line_start(rest);
        let end = memchr::memchr2(b'\n', b'\r', rest);
        let (start, after) = rest.split_at(end.unwrap_or(rest.len()));
        self.length += start.len();
        if self.length <= LONGEST_LINE {
            self.partial.extend(start);
        }
        self.after_carriage_return |= after.starts_with(b"\r");
        *rest = after.get(1..).unwrap_or_default();
        match end {
            Some(_) => Ok(Some(Line { end: after[0], ..self.last() })),
            None if self.length > ENDLESS => Err(too_long("a line", ENDLESS).on_line(self.count + 1)),
            None => Ok(None),
        }
    }

    /// Ends the line that is under way.
    pub fn last(&mut self) -> Line {
        self.count += 1;
        let is_too_long = std::mem::take(&mut self.length) > LONGEST_LINE;
        let bytes = std::mem::take(&mut self.partial);
        Line {
            number: self.count,
            raw: if is_too_long { Vec::new() } else { bytes.clone() },
            end: b'\n',
            text: if is_too_long { String::new() } else { decode(bytes) },
            is_too_long,
        }
    }
}

/// What isn't UTF-8 is taken for Latin-1, so that a legacy title does no harm.
pub fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let chunks = error.as_bytes().utf8_chunks();
        chunks
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(|&byte| byte.into())))
            .collect()
    })
}
