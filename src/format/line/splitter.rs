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
    /// The line's number, counted from 1.
    pub number: usize,
    pub bytes: Vec<u8>,
    /// The line end, which is empty at the end of the text. A lone carriage return is so rare that it counts as `\r\n`.
    pub end: &'static [u8],
    /// Whether the line was too long to keep, in which case `bytes` is empty.
    pub is_too_long: bool,
}

#[derive(Default)]
pub struct Splitter {
    /// The number of lines so far, including those that an inner loop has read.
    pub count: usize,
    /// The start of a line whose end hasn't come yet.
    partial: Vec<u8>,
    /// The length of that line so far, including what was too much to keep.
    length: usize,
    after_carriage_return: bool,
}

impl Splitter {
    /// Takes the second half of a `\r\n` from `rest`, if the last line ended with the first half.
    pub fn skip_line_feed(&mut self, rest: &mut &[u8]) {
        if self.after_carriage_return && !rest.is_empty() {
            self.after_carriage_return = false;
            *rest = rest.strip_prefix(b"\n").unwrap_or(rest);
        }
    }

    /// Whether no line is under way.
    pub fn is_at_line_start(&self) -> bool {
        self.length == 0
    }

    /// Takes the next line from `rest`. If there is no line end, takes all of it and keeps it for the next call.
    pub fn next(&mut self, rest: &mut &[u8]) -> Result<Option<RawLine>, Error> {
        self.skip_line_feed(rest);
        let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else {
            self.append(std::mem::take(rest));
            if self.length > ENDLESS {
                return Err(too_long("a line", ENDLESS).on_line(self.count + 1));
            }
            return Ok(None);
        };
        self.append(&rest[..end]);
        self.after_carriage_return = rest[end] == b'\r';
        *rest = &rest[end + 1..];
        let mut line = self.end_line();
        line.end = if self.after_carriage_return { b"\r\n" } else { b"\n" };
        Ok(Some(line))
    }

    /// Adds to the line that is under way. Once that is too long, its bytes are only counted.
    fn append(&mut self, bytes: &[u8]) {
        self.length += bytes.len();
        if self.length <= LONGEST_LINE {
            self.partial.extend(bytes);
        }
    }

    /// Ends the line that is under way, and returns it without a line end.
    pub fn end_line(&mut self) -> RawLine {
        self.count += 1;
        let is_too_long = std::mem::take(&mut self.length) > LONGEST_LINE;
        let partial = std::mem::take(&mut self.partial);
        let bytes = if is_too_long { Vec::new() } else { partial };
        RawLine { number: self.count, bytes, end: b"", is_too_long }
    }
}

/// What follows a line end at the start of `bytes`.
#[inline]
pub fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    bytes.strip_prefix(b"\n").or_else(|| bytes.strip_prefix(b"\r\n"))
}
