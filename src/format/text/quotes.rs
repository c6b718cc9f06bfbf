//! Joins the lines of a CSV record whose quoted field has line ends.

use crate::format::csv::{DELIMITERS, split};
use crate::format::line::{LONGEST_LINE, RawLine, holds_puzzle};

/// What each held line counts for beyond its bytes, so that the number of empty lines is bounded too.
const LINE_OVERHEAD: usize = 16;

/// What is known of the table that a line belongs to. Before any header, nothing is.
#[derive(Clone, Copy, Default)]
pub struct KnownColumns {
    pub delimiter: Option<u8>,
    /// The column of answers to grade, whose fields may have any lines.
    pub answer: Option<usize>,
}

#[derive(Default)]
pub struct Quotes {
    /// The line that opened a quote, and those after it.
    pub held: Vec<RawLine>,
    held_bytes: usize,
}

impl Quotes {
    /// Takes a line, and adds the records that it completes to `records`.
    pub fn join(&mut self, line: RawLine, columns: KnownColumns, records: &mut Vec<RawLine>) {
        let has_unpaired_quote = memchr::memchr_iter(b'"', &line.bytes).count() % 2 == 1;
        if self.held.is_empty() {
            if has_unpaired_quote && ends_inside_quotes(&line.bytes, columns.delimiter) {
                self.held_bytes += line.bytes.len() + LINE_OVERHEAD;
                self.held.push(line);
            } else {
                records.push(line);
            }
            return;
        }
        self.held_bytes += line.bytes.len() + LINE_OVERHEAD;
        if !has_unpaired_quote && self.held_bytes <= LONGEST_LINE && !line.is_too_long {
            self.held.push(line);
            return;
        }
        let held = std::mem::take(self).held;
        let bytes = concatenate(&held, &line);
        if has_unpaired_quote && is_one_record(&bytes, columns) {
            records.push(RawLine { number: held[0].number, bytes, ..line });
            return;
        }
        // The quote was a stray one, so the held lines stand by themselves. This line may open another.
        records.extend(held);
        self.join(line, columns, records);
    }
}

/// The bytes of some lines with their line ends, and those of a `last` line without its end.
fn concatenate(lines: &[RawLine], last: &RawLine) -> Vec<u8> {
    let mut bytes = Vec::new();
    for line in lines {
        bytes.extend_from_slice(&line.bytes);
        bytes.extend_from_slice(line.end);
    }
    bytes.extend_from_slice(&last.bytes);
    bytes
}

/// The delimiter that is `known`, or else all of them.
fn possible_delimiters(known: Option<u8>) -> impl Iterator<Item = u8> {
    DELIMITERS.into_iter().filter(move |&sign| known.is_none_or(|known| known == sign))
}

fn ends_inside_quotes(line: &[u8], delimiter: Option<u8>) -> bool {
    let text = String::from_utf8_lossy(line);
    possible_delimiters(delimiter).any(|sign| split(&text, sign).is_none())
}

/// Whether some joined lines are one record. Two stray quotes must not swallow the puzzles between them.
fn is_one_record(joined: &[u8], KnownColumns { delimiter, answer }: KnownColumns) -> bool {
    let text = String::from_utf8_lossy(joined);
    if delimiter.is_none() && !holds_puzzle(&text) {
        return false;
    }
    let swallows_puzzle = |(column, field): (usize, &String)| {
        Some(column) != answer && field.contains('\n') && holds_puzzle(field)
    };
    possible_delimiters(delimiter)
        .filter_map(|sign| split(&text, sign))
        .any(|fields| !fields.iter().enumerate().any(swallows_puzzle))
}
