//! Parses one value from the middle of a stream of JSON, with errors that give their place in the whole input.

use serde::Deserialize;

use super::input::{LONGEST_VALUE, Supply, too_long};
use super::raw_json::first;
use crate::error::{Error, ErrorKind};

/// How far an input has been read.
#[derive(Default)]
pub struct InputPosition {
    /// The number of line ends that have been passed.
    line_ends: usize,
    /// The number of bytes since the last line end.
    column: usize,
}

impl InputPosition {
    /// The number of the current line, counted from 1.
    pub fn line(&self) -> usize {
        self.line_ends + 1
    }

    /// Moves past the next `bytes` of the input.
    pub fn pass(&mut self, bytes: &[u8]) {
        match memchr::memrchr(b'\n', bytes) {
            Some(last_line_end) => {
                self.line_ends += memchr::memchr_iter(b'\n', bytes).count();
                self.column = bytes.len() - last_line_end - 1;
            }
            None => self.column += bytes.len(),
        }
    }

    /// Parses the value at the start of the `rest` of the input, and gives its length. `None` if more of it may come.
    pub fn parse<'a, T: Deserialize<'a>>(
        &self,
        rest: &'a [u8],
        supply: Supply,
    ) -> Result<Option<(T, usize)>, Error> {
        let has_ended = supply == Supply::Ended;
        match first::<T>(rest) {
            Some(Ok((value, length))) => {
                if length > LONGEST_VALUE {
                    return Err(self.value_too_long());
                }
                let number_may_go_on =
                    !has_ended && length == rest.len() && rest[length - 1].is_ascii_digit();
                Ok(if number_may_go_on { None } else { Some((value, length)) })
            }
            Some(Err(error)) => Err(self.syntax_error(&error)),
            None => {
                // If the value is cut off for good, parsing it again gives serde's words for that.
                if has_ended && let Err(error) = serde_json::from_slice::<T>(rest) {
                    return Err(self.syntax_error(&error));
                }
                if rest.len() > LONGEST_VALUE { Err(self.value_too_long()) } else { Ok(None) }
            }
        }
    }

    pub fn value_too_long(&self) -> Error {
        too_long("a JSON value", LONGEST_VALUE).on_line(self.line())
    }

    /// Rewords an error of serde, which counts its lines and columns from this position.
    fn syntax_error(&self, error: &serde_json::Error) -> Error {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        self.broken(cause, error.line(), error.column())
    }

    /// The error for broken syntax at a `line` and `column` that are counted from this position, which is on line 1.
    pub fn broken(&self, cause: &str, line: usize, column: usize) -> Error {
        let column = if line == 1 { self.column + column } else { column };
        let line = self.line_ends + line;
        Error::new(ErrorKind::MalformedBody, format!("broken JSON: {cause} at line {line} column {column}"))
    }
}
