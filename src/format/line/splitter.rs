//! Cuts bytes into lines, in bounded memory, whatever their line ends.

use crate::error::Error;
use crate::format::input::too_long;

/// A longer line is reported and skipped. The longest that makes sense, 625 spelt-out cells, is far shorter.
pub const LONGEST_LINE: usize = 64 * 1024;
/// A line that hasn't ended by now most likely never will.
const ENDLESS: usize = 64 << 20;

/// A line as it was written, in its own encoding.
#[derive(Clone, Default)]
pub struct RawLine {
    /// Counted from 1.
    pub number: usize,
    pub bytes: Vec<u8>,
    /// A carriage return hardly ever comes alone, and so stands for both bytes.
    pub end: &'static [u8],
    /// It has no `bytes` then.
    pub is_too_long: bool,
}

#[derive(Default)]
pub struct Splitter {
    /// The lines so far, with those that were read elsewhere.
    pub count: usize,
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

    /// Takes the next line from `rest`, or all of it if it has no line end.
    pub fn next(&mut self, rest: &mut &[u8]) -> Result<Option<RawLine>, Error> {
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
            Some(_) => {
                Ok(Some(RawLine { end: if after[0] == b'\r' { b"\r\n" } else { b"\n" }, ..self.last() }))
            }
            None if self.length > ENDLESS => Err(too_long("a line", ENDLESS).on_line(self.count + 1)),
            None => Ok(None),
        }
    }

    /// Ends the line that is under way.
    pub fn last(&mut self) -> RawLine {
        self.count += 1;
        let is_too_long = std::mem::take(&mut self.length) > LONGEST_LINE;
        let bytes = Some(std::mem::take(&mut self.partial)).filter(|_| !is_too_long).unwrap_or_default();
        RawLine { number: self.count, bytes, end: b"", is_too_long }
    }
}

/// What follows a line end at the start of `bytes`.
#[inline]
pub fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    bytes.strip_prefix(b"\n").or_else(|| bytes.strip_prefix(b"\r\n"))
}
