//! Joins the lines of a CSV record whose quoted field has line ends.

use super::line::holds_puzzle;
use super::splitter::{LONGEST_LINE, Line};
use crate::format::csv::{self, DELIMITERS};

#[derive(Default)]
pub struct Quotes {
    /// From the line that opened a quote on.
    held: Vec<Line>,
    bytes: usize,
    /// Whether those lines have an odd number of quotes.
    is_open: bool,
}

impl Quotes {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// The records that are complete with `line`. `delimiter` is the table's, if one is known.
    pub fn join(&mut self, line: Line, delimiter: Option<u8>) -> Vec<Line> {
        self.is_open ^= line.text.matches('"').count() % 2 == 1;
        if self.held.is_empty() {
            let ends_in_quotes = |&sign: &u8| {
                delimiter.is_none_or(|known| known == sign) && csv::split(&line.text, sign).is_none()
            };
            let may_open = std::mem::take(&mut self.is_open) && !line.text.starts_with('#');
            self.is_open = may_open && DELIMITERS.iter().any(ends_in_quotes);
            if !self.is_open {
                return vec![line];
            }
        }
        self.bytes += line.text.len() + 16;
        self.held.push(line);
        let is_endless = self.bytes > LONGEST_LINE || self.held.last().is_some_and(|line| line.is_too_long);
        if self.is_open && !is_endless {
            return Vec::new();
        }
        let lines = self.release();
        let text = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
        // A stray quote must swallow no puzzle. Without a header, the delimiter is only a guess.
        let swallows = |sign| {
            csv::split(&text, sign)
                .is_none_or(|fields| fields.iter().any(|field| field.contains('\n') && holds_puzzle(field)))
        };
        let is_record = match delimiter {
            Some(sign) => !swallows(sign),
            None => holds_puzzle(&text) && !DELIMITERS.into_iter().all(swallows),
        };
        if is_record && !is_endless {
            // A carriage return hardly ever comes alone.
            let with_end =
                |line: &Line| [&line.raw[..], if line.end == b'\r' { b"\r\n" } else { b"\n" }].concat();
            let mut raw: Vec<u8> = lines[..lines.len() - 1].iter().flat_map(with_end).collect();
            raw.extend(&lines[lines.len() - 1].raw);
            vec![Line { text, raw, ..lines[0].clone() }]
        } else {
            lines
        }
    }

    /// Gives up on a closing quote.
    pub fn release(&mut self) -> Vec<Line> {
        std::mem::take(self).held
    }
}
