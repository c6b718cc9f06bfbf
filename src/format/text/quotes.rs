//! Joins the lines of a CSV record whose quoted field has line ends.

use crate::format::csv::{DELIMITERS, split};
use crate::format::line::{LONGEST_LINE, RawLine, holds_puzzle};

#[derive(Default)]
pub struct Quotes {
    /// From the line that opened a quote on, and their length.
    pub held: Vec<RawLine>,
    bytes: usize,
}

impl Quotes {
    /// Adds the records that are complete with `raw` to `whole`. Without a table, the `delimiter` may be any.
    pub fn join(&mut self, raw: RawLine, delimiter: Option<u8>, whole: &mut Vec<RawLine>) {
        let is_odd = memchr::memchr_iter(b'"', &raw.bytes).count() % 2 == 1;
        let splits = |bytes: &[u8], test: fn(Option<Vec<String>>) -> bool| {
            let mut signs =
                DELIMITERS.into_iter().filter(|&sign| delimiter.is_none_or(|known| known == sign));
            signs.any(|sign| test(split(&String::from_utf8_lossy(bytes), sign)))
        };
        if self.held.is_empty() && !(is_odd && splits(&raw.bytes, |fields| fields.is_none())) {
            return whole.push(raw);
        }
        self.bytes += raw.bytes.len() + 16;
        if self.held.is_empty() || (!is_odd && self.bytes <= LONGEST_LINE && !raw.is_too_long) {
            return self.held.push(raw);
        }
        let held = std::mem::take(self).held;
        let bytes = held
            .iter()
            .flat_map(|line| [&line.bytes, line.end])
            .chain([&*raw.bytes])
            .collect::<Vec<_>>()
            .concat();
        // A stray quote must swallow no puzzle.
        let is_sound = |fields: Option<Vec<String>>| {
            fields
                .is_some_and(|fields| !fields.iter().any(|field| field.contains('\n') && holds_puzzle(field)))
        };
        let is_record = delimiter.is_some() || holds_puzzle(&String::from_utf8_lossy(&bytes));
        if is_odd && is_record && splits(&bytes, is_sound) {
            return whole.push(RawLine { number: held[0].number, bytes, ..raw });
        }
        whole.extend(held);
        self.join(raw, delimiter, whole);
    }
}
