//! A puzzle a line. After the first, every line that isn't blank or a comment gets a result.

use super::context::Context;
use crate::error::{Error, quote};
use crate::format::assemble::flat;
use crate::format::line::{Kind, Line, RawLine, after_line_end, classic};
use crate::format::raw_json::Json;
use crate::format::{foreign, leftover};
use crate::note::Note;

/// Mail programs wrap lines at about 72 characters. A long link then takes dozens.
const WRAPPING_WIDTHS: std::ops::RangeInclusive<usize> = 28..=120;
const MOST_WRAPPED: usize = 200;

#[derive(Default)]
pub struct List {
    has_begun: bool,
    /// Whether lines are wrapped, once a puzzle has shown it.
    pub is_wrapped: Option<bool>,
    /// A bad puzzle, and the lines after it that may be its rest.
    wrapped: Vec<Line>,
}

impl List {
    /// Takes up to `most` lines of 81 cells from `rest`, and returns how many.
    pub fn read_plain(&self, rest: &mut &[u8], most: usize, cx: &mut Context) -> usize {
        let mut count = 0;
        while count < most
            && self.is_wrapped == Some(false)
            && self.wrapped.is_empty()
            && let Some((line, end)) = rest.split_at_checked(81)
            && let Some(after) = after_line_end(end)
            && let Some(grid) = classic(line)
            && !leftover::may_be_regions(&grid)
        {
            cx.out.push_classic(grid);
            (*rest, count, cx.prose.is_under_puzzle) = (after, count + 1, true);
        }
        count
    }

    pub fn take(&mut self, line: Line, cx: &mut Context) {
        let (length, width) = (line.text.len(), self.wrapped.first().map_or(0, |first| first.text.len()));
        let is_whole = matches!(&line.kind, Kind::Puzzle(Ok(puzzle)) if puzzle.grid.size() >= 9);
        if width > 0 && (1..=width + 2).contains(&length) && !is_whole && self.wrapped.len() < MOST_WRAPPED {
            self.wrapped.push(line);
            // A shorter line is the last. Among the first few, any may be.
            if length + 3 < width {
                self.finish(cx);
            } else if self.wrapped.len() <= 4 {
                self.join(cx);
            }
            return;
        }
        self.finish(cx);
        self.is_wrapped = self.is_wrapped.or(is_whole.then_some(false));
        match line.kind {
            Kind::Puzzle(Err(_)) if WRAPPING_WIDTHS.contains(&length) && self.is_wrapped != Some(false) => {
                self.wrapped.push(line)
            }
            _ => self.give(line, cx),
        }
    }

    pub fn finish(&mut self, cx: &mut Context) {
        if !self.join(cx) {
            std::mem::take(&mut self.wrapped).into_iter().for_each(|line| self.give(line, cx));
        }
    }

    /// Reads the lines that wait as one, if they make a puzzle that starts in the first.
    fn join(&mut self, cx: &mut Context) -> bool {
        let [first, .., last] = &self.wrapped[..] else { return false };
        let lines = [first.raw.number, last.raw.number];
        // A number under a puzzle with dots is no part of it.
        if first.text.contains("..") && !first.text.contains('0') && last.text.contains('0') {
            return false;
        }
        let read = |lines: &[Line], between: &str| {
            // Mail marks a break inside a word with `=`.
            let parts: Vec<&str> = lines.iter().map(|line| line.text.trim().trim_end_matches('=')).collect();
            let raw = RawLine { bytes: parts.join(between).into(), ..first.raw.clone() };
            let Kind::Puzzle(Ok(puzzle)) = Line::new(raw, cx.notation, cx.budget).kind else { return None };
            // Damaged 9×9 puzzles may add up to the length of another size.
            let has_high_digit = puzzle.grid.cells().iter().any(|&digit| digit > 9);
            (puzzle.grid.size() == 9 || has_high_digit || first.text.contains("N4I")).then_some(puzzle)
        };
        let joined =
            |between| read(&self.wrapped, between).filter(|_| read(&self.wrapped[1..], between).is_none());
        let Some(puzzle) = joined("").or_else(|| joined(" ")) else { return false };
        let note = Note::new("lines_joined", format!("lines {} to {} were read as one", lines[0], lines[1]));
        (self.has_begun, self.is_wrapped, self.wrapped) = (true, Some(true), Vec::new());
        cx.push_line(Ok(puzzle.noting([note])), lines[0]);
        true
    }

    fn give(&mut self, line: Line, cx: &mut Context) {
        give(line, &mut self.has_begun, cx, |raw, cx| {
            // JSON Lines come this way after a comment or a title.
            if raw.bytes.starts_with(b"{") && Json::parse_object(&raw.bytes).is_ok() {
                cx.out.carry_object(raw.bytes.trim_ascii_end());
            }
        });
    }
}

/// Gives a line its result, unless it is blank or a title. `carry` keeps the line of one that has a result.
pub fn give(line: Line, has_begun: &mut bool, cx: &mut Context, carry: impl FnOnce(&RawLine, &mut Context)) {
    let (number, is_title) = (line.raw.number, !*has_begun || cx.wants_one);
    let is_spare = line.text.chars().all(|c| ",;\" \t".contains(c));
    if cx.takes_line(&line, false, |_| {}) {
        return;
    }
    let puzzle = match &line.kind {
        Kind::Puzzle(puzzle) if !is_spare || line.text.is_empty() => puzzle.clone(),
        _ if is_spare => return cx.blank(&line),
        Kind::Frame if is_title => return,
        Kind::Cells(row) if is_title && row.is_filler() => return,
        Kind::Cells(row) if !is_title || row.tokens.len() == 16 || !row.could_be_title(&[], 9) => {
            if row.could_be_title(&[], 9) {
                cx.out.amend(|puzzle| Ok(puzzle.noting(leftover::note_on_codes(&line.text, number))));
            }
            flat(&row.tokens, cx.notation)
        }
        _ if is_title => return cx.title(&line),
        _ => {
            let note = leftover::note_on_words(&line.text, format_args!("line {number}"))
                .or_else(|| leftover::note_on_codes(&line.text, number));
            let advice = if note.is_some() { "; rules go in `rules`, as JSON" } else { "" };
            cx.out.amend(|puzzle| Ok(puzzle.noting(note)));
            Err(foreign::title(&line.in_full()).unwrap_or_else(|| {
                Error::grid(format!("{} isn't a puzzle{advice}", quote(line.text.trim())))
            }))
        }
    };
    *has_begun = true;
    if cx.push_line(puzzle, number) {
        carry(&line.raw, cx);
    }
}
