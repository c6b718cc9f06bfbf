//! The layout in which each line is a puzzle. After the first puzzle, every line that isn't blank or a comment gets a result.

use super::context::Context;
use super::grids::SMALL_PUZZLE_CELLS;
use crate::error::{Error, quote};
use crate::format::assemble::flat;
use crate::format::line::{Line, LineContent, RawLine, after_line_end, classic};
use crate::format::puzzle::Puzzle;
use crate::format::raw_json::Json;
use crate::format::{foreign, leftover};
use crate::note::Note;

/// Mail programs wrap lines at about 72 characters. A long link then takes dozens.
const WRAPPING_WIDTHS: std::ops::RangeInclusive<usize> = 28..=120;
const MOST_WRAPPED: usize = 200;
/// A wrapped puzzle of up to this many lines may end with a line as long as its first.
const FEW_LINES: usize = 4;

/// Whether the text wraps its puzzles over several lines.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Wrapping {
    /// No puzzle has shown it yet.
    #[default]
    Unknown,
    Wrapped,
    Unwrapped,
}

#[derive(Default)]
pub struct ListParser {
    /// Whether some line has had a result. Until then, prose is a title.
    has_begun: bool,
    wrapping: Wrapping,
    /// A bad puzzle, and the lines after it that may be its rest.
    pieces: Vec<Line>,
}

impl ListParser {
    pub fn is_known_to_wrap(&self) -> bool {
        self.wrapping == Wrapping::Wrapped
    }

    /// The inner loop. Takes up to `most` lines of 81 cells from `rest`, and returns how many.
    pub fn read_plain(&self, rest: &mut &[u8], most: usize, cx: &mut Context) -> usize {
        if self.wrapping != Wrapping::Unwrapped || !self.pieces.is_empty() {
            return 0;
        }
        let mut count = 0;
        while count < most
            && let Some((line, end)) = rest.split_at_checked(81)
            && let Some(after) = after_line_end(end)
            && let Some(grid) = classic(line)
            && !leftover::may_be_regions(&grid)
        {
            cx.out.push_classic(grid);
            cx.prose.is_under_puzzle = true;
            *rest = after;
            count += 1;
        }
        count
    }

    /// Takes the next line. A bad puzzle waits, as it may be the start of a wrapped one.
    pub fn take(&mut self, line: Line, cx: &mut Context) {
        let is_whole = matches!(&line.kind, LineContent::Puzzle(Ok(puzzle)) if puzzle.grid.size() >= 9);
        if !is_whole && self.could_be_next_piece(&line) {
            self.add_piece(line, cx);
            return;
        }
        self.finish(cx);
        if is_whole && self.wrapping == Wrapping::Unknown {
            self.wrapping = Wrapping::Unwrapped;
        }
        let could_be_first_piece = matches!(line.kind, LineContent::Puzzle(Err(_)))
            && WRAPPING_WIDTHS.contains(&line.text.len())
            && self.wrapping != Wrapping::Unwrapped;
        if could_be_first_piece {
            self.pieces.push(line);
        } else {
            self.give(line, cx);
        }
    }

    /// Whether a wrapped puzzle is under way, and this line isn't much longer than its first.
    fn could_be_next_piece(&self, line: &Line) -> bool {
        let Some(first) = self.pieces.first() else { return false };
        (1..=first.text.len() + 2).contains(&line.text.len()) && self.pieces.len() < MOST_WRAPPED
    }

    fn add_piece(&mut self, line: Line, cx: &mut Context) {
        // A line that is clearly shorter than the first is the last.
        let is_last = line.text.len() + 3 < self.pieces[0].text.len();
        self.pieces.push(line);
        if is_last {
            self.finish(cx);
        } else if self.pieces.len() <= FEW_LINES {
            self.join_pieces(cx);
        }
    }

    /// Reads the lines that wait: as one puzzle if they make one, or else each by itself.
    pub fn finish(&mut self, cx: &mut Context) {
        self.join_pieces(cx);
        for line in std::mem::take(&mut self.pieces) {
            self.give(line, cx);
        }
    }

    /// Reads the lines that wait as one, if they make a puzzle that starts in the first. Otherwise they go on waiting.
    fn join_pieces(&mut self, cx: &mut Context) {
        let [first, .., last] = &self.pieces[..] else { return };
        // A number under a puzzle with dots for blanks is no part of it.
        if first.text.contains("..") && !first.text.contains('0') && last.text.contains('0') {
            return;
        }
        let first_line = first.raw.number;
        let last_line = last.raw.number;
        for separator in ["", " "] {
            let Some(puzzle) = read_joined(&self.pieces, separator, first, cx) else { continue };
            let needs_first_line = read_joined(&self.pieces[1..], separator, first, cx).is_none();
            if needs_first_line {
                let note =
                    Note::new("lines_joined", format!("lines {first_line} to {last_line} were read as one"));
                self.has_begun = true;
                self.wrapping = Wrapping::Wrapped;
                self.pieces.clear();
                cx.push_line(Ok(puzzle.noting([note])), first_line);
                return;
            }
        }
    }

    /// Gives a line its result, and keeps its text if it is a JSON object.
    fn give(&mut self, line: Line, cx: &mut Context) {
        let has_result = give_result(&line, &mut self.has_begun, cx);
        // JSON Lines come this way after a comment or a title.
        let bytes = &line.raw.bytes;
        if has_result && bytes.starts_with(b"{") && Json::parse_object(bytes).is_ok() {
            cx.out.carry_object(bytes.trim_ascii_end());
        }
    }
}

/// The puzzle that some `pieces` make when they are joined, and read in the place of the line `first`.
fn read_joined(pieces: &[Line], separator: &str, first: &Line, cx: &Context) -> Option<Puzzle> {
    // Mail marks a break inside a word with `=`.
    let parts: Vec<&str> = pieces.iter().map(|line| line.text.trim().trim_end_matches('=')).collect();
    let raw = RawLine { bytes: parts.join(separator).into(), ..first.raw.clone() };
    let LineContent::Puzzle(Ok(puzzle)) = Line::new(raw, cx.notation, cx.budget).kind else { return None };
    // Damaged 9×9 puzzles may add up to the length of another size, so another size needs evidence.
    let has_high_digit = puzzle.grid.cells().iter().any(|&digit| digit > 9);
    let is_editors_link = first.text.contains("N4I");
    (puzzle.grid.size() == 9 || has_high_digit || is_editors_link).then_some(puzzle)
}

/// Gives a line of a list or a table its result, unless it is blank, an annotation or a title. Returns whether the
/// results have grown by one. `has_begun` tells whether an earlier line had a result, and is kept up to date.
pub fn give_result(line: &Line, has_begun: &mut bool, cx: &mut Context) -> bool {
    if let Some(annotation) = cx.annotation_in(line, false) {
        cx.annotate(annotation);
        return false;
    }
    let may_be_title = !*has_begun || cx.wants_one;
    let Some(puzzle) = result_of(line, may_be_title, cx) else { return false };
    *has_begun = true;
    cx.push_line(puzzle, line.raw.number)
}

/// The puzzle or the error that a line is. A line that is neither is passed over here.
fn result_of(line: &Line, may_be_title: bool, cx: &mut Context) -> Option<Result<Puzzle, Error>> {
    let has_only_separators = line.text.chars().all(|c| ",;\" \t".contains(c));
    match &line.kind {
        // A line that was too long to keep is an error without any text.
        LineContent::Puzzle(puzzle) if !has_only_separators || line.text.is_empty() => Some(puzzle.clone()),
        _ if has_only_separators => {
            cx.take_blank(line);
            None
        }
        LineContent::Frame if may_be_title => None,
        LineContent::Cells(row) if may_be_title && row.is_filler() => None,
        LineContent::Cells(row) => {
            if row.could_be_title(&[], 9) {
                if may_be_title && row.tokens.len() != SMALL_PUZZLE_CELLS {
                    cx.take_title(line);
                    return None;
                }
                cx.out
                    .amend(|puzzle| Ok(puzzle.noting(leftover::note_on_codes(&line.text, line.raw.number))));
            }
            Some(flat(&row.tokens, cx.notation))
        }
        _ if may_be_title => {
            cx.take_title(line);
            None
        }
        _ => Some(Err(refuse_prose(line, cx))),
    }
}

/// The error for prose among the puzzles. If it may be a rule, the puzzle before it gets a note too.
fn refuse_prose(line: &Line, cx: &mut Context) -> Error {
    let number = line.raw.number;
    let note = leftover::note_on_words(&line.text, format_args!("line {number}"))
        .or_else(|| leftover::note_on_codes(&line.text, number));
    let advice = if note.is_some() { "; rules go in `rules`, as JSON" } else { "" };
    cx.out.amend(|puzzle| Ok(puzzle.noting(note)));
    foreign::title(&line.in_full())
        .unwrap_or_else(|| Error::grid(format!("{} isn't a puzzle{advice}", quote(line.text.trim()))))
}
