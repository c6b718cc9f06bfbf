//! The layout of CSV and its like, in which each record has a puzzle among other columns.

use super::context::Context;
use super::header::{Header, is_classic_puzzle};
use super::{list, rows};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::assemble::flat;
use crate::format::caption::Caption;
use crate::format::csv::split;
use crate::format::leftover::{self, is_plainly_nothing};
use crate::format::line::{
    Cleaned, LONGEST_LINE, Line, LineContent, ROUNDED_DIGITS, RawLine, SEVERAL, WholePuzzle, after_line_end,
    classic, clean, commented, holds_puzzle, read_line, read_small, read_whole, rounding, slip_in,
};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::record::{Record, is_a_finding, is_about_puzzle};
use crate::format::value::Value;
use crate::model::ClassicGrid;

/// A field without letters that is no longer than this is an id or a rating, and can't be a rule.
const LONGEST_NUMBER: usize = 16;
/// Bounds on the fields that are remembered as harmless.
const MOST_REMEMBERED: usize = 16;
const LONGEST_REMEMBERED: usize = 63;

pub struct TableParser {
    pub header: Header,
    /// Whether the header or a first record has come.
    has_begun: bool,
    /// Whether the name of some column bears on the puzzle.
    has_rules: bool,
    /// For each column, whether it is a finding about the puzzle, whose values can't bear on it.
    are_findings: Vec<bool>,
    has_captions: bool,
    harmless: HarmlessFields,
}

/// Remembers fields that say nothing about a puzzle, since a column of words tends to have few different ones.
#[derive(Default)]
struct HarmlessFields {
    known: Vec<Vec<u8>>,
}

impl HarmlessFields {
    /// Whether a field beside that `grid` plainly says nothing about it.
    #[inline]
    fn admit(&mut self, field: &[u8], grid: &ClassicGrid) -> bool {
        if self.known.iter().any(|known| known == field) {
            return true;
        }
        let is_harmless = unquoted(field).is_some_and(|field| is_plainly_nothing(field, grid));
        if is_harmless && self.known.len() < MOST_REMEMBERED && field.len() <= LONGEST_REMEMBERED {
            self.known.push(field.into());
        }
        is_harmless
    }
}

impl TableParser {
    pub fn new(header: Header) -> Self {
        Self {
            has_begun: header.line.is_some(),
            has_rules: header.names.iter().any(|name| is_about_puzzle(name)),
            are_findings: header.names.iter().map(|name| is_a_finding(name)).collect(),
            has_captions: header.names.iter().any(|name| Caption::has_part(name)),
            harmless: HarmlessFields::default(),
            header,
        }
    }

    /// The inner loop. Takes up to `most` records from `rest` that have 81 cells and plainly nothing else, and
    /// returns how many.
    pub fn read_plain(&mut self, rest: &mut &[u8], most: usize, cx: &mut Context) -> usize {
        let needs_captions = self.has_captions && !cx.out.sources.keep.drops_captions;
        if !self.has_begun || self.has_rules || needs_captions {
            return 0;
        }
        let mut count = 0;
        while count < most
            && let Some(end) = memchr::memchr2(b'\n', b'\r', rest)
            && end <= LONGEST_LINE
            && let Some(after) = after_line_end(&rest[end..])
            && let Some(grid) = self.plain_puzzle(&rest[..end])
        {
            cx.out.push_classic(grid);
            cx.out.carry_row(&rest[..end]);
            cx.prose.is_under_puzzle = true;
            *rest = after;
            count += 1;
        }
        count
    }

    /// The 9×9 puzzle in a record, if the full parser would surely read just that.
    #[inline]
    fn plain_puzzle(&mut self, line: &[u8]) -> Option<ClassicGrid> {
        let columns = &self.header.columns;
        let mut puzzle_field = None;
        let mut has_doubtful_field = false;
        for (column, field) in raw_fields(line, columns.delimiter).enumerate() {
            let field = unquoted(field)?;
            if column == columns.puzzle {
                puzzle_field = Some(field);
            } else {
                has_doubtful_field |= self.is_doubtful(column, field);
            }
        }
        let puzzle_field = puzzle_field?;
        let grid = classic(puzzle_field)?;
        let puzzle_start = puzzle_field.as_ptr().addr() - line.as_ptr().addr();
        if has_doubtful_field && !self.are_other_fields_harmless(line, puzzle_start, &grid) {
            return None;
        }
        (is_surely_puzzle(&grid) && self.is_surely_record(line)).then_some(grid)
    }

    /// Whether a field beside the puzzle needs a closer look, as it might state a rule.
    #[inline]
    fn is_doubtful(&self, column: usize, field: &[u8]) -> bool {
        let is_finding = self.are_findings.get(column) == Some(&true);
        !is_finding && (field.len() > LONGEST_NUMBER || field.iter().any(u8::is_ascii_alphabetic))
    }

    /// Whether nothing in a record bears on its `grid`, whose cells start at the byte `puzzle_start`.
    #[inline]
    fn are_other_fields_harmless(&mut self, line: &[u8], puzzle_start: usize, grid: &ClassicGrid) -> bool {
        let delimiter = self.header.columns.delimiter;
        // Where spaces part the columns, words mean something only together.
        if delimiter == b' ' {
            let before = &line[..puzzle_start];
            let after = &line[puzzle_start + grid.len()..];
            return self.harmless.admit(before, grid) && self.harmless.admit(after, grid);
        }
        for (column, field) in raw_fields(line, delimiter).enumerate() {
            let needs_a_look = column != self.header.columns.puzzle && self.is_doubtful(column, field);
            if needs_a_look && !self.harmless.admit(field, grid) {
                return false;
            }
        }
        true
    }

    /// Whether a line is neither a comment nor a row of totals, whose label has `total` near its start.
    #[inline]
    fn is_surely_record(&self, line: &[u8]) -> bool {
        match line[0] {
            b'#' => self.header.has_hashes,
            b'0'..=b'9' | b'.' => true,
            _ => !line.windows(4).take(12).any(|word| word.eq_ignore_ascii_case(b"otal")),
        }
    }

    /// Takes the next line, whatever it is, and gives it its result.
    pub fn take(&mut self, raw: RawLine, cx: &mut Context) {
        let line = self.class(raw, cx);
        if list::give_result(&line, &mut self.has_begun, cx) {
            cx.out.carry_row(&line.raw.bytes);
        }
    }

    /// Classes a line as a record of this table, or else as any line is classed.
    fn class(&self, raw: RawLine, cx: &Context) -> Line {
        let Context { notation, budget, .. } = *cx;
        let whole = String::from_utf8_lossy(&raw.bytes).into_owned();
        let is_commented_out =
            !self.header.has_hashes && whole.trim_start().starts_with('#') && !whole.contains('\n');
        let record = if is_commented_out { None } else { self.header.record(&whole) };
        // In a record, `#` is part of a field and starts no comment.
        let has_no_comment = record.is_some() || (self.header.has_hashes && holds_puzzle(&whole));
        let Cleaned { mut text, comment } = if has_no_comment {
            Cleaned { text: whole, comment: String::new() }
        } else {
            clean(&whole, notation)
        };
        let mut fields = record.or_else(|| split(&text, self.header.columns.delimiter)).unwrap_or_default();
        // An answer is never the puzzle, nor a rule of it. The grader reads it from the kept record.
        if let Some(column) = self.header.graded_column(cx.out.sources.keep)
            && let Some(answer) = fields.get_mut(column)
        {
            answer.clear();
            text = fields.join(&char::from(self.header.columns.delimiter).to_string());
        }
        match self.read_record(&text, &fields, notation, budget) {
            Some(puzzle) => {
                Line { raw, text, kind: LineContent::Puzzle(commented(puzzle, &comment)), comment }
            }
            None if text.trim_start().starts_with('#') => {
                Line { raw, text, comment, kind: LineContent::Prose }
            }
            None => Line::new(raw, notation, budget),
        }
    }

    /// The puzzle of a record, with all that its other fields say about it.
    fn read_record(
        &self,
        text: &str,
        fields: &[String],
        notation: &Notation,
        budget: &Budget,
    ) -> WholePuzzle {
        let has_rules_column = self.header.names.iter().any(|name| name == "rules");
        if !has_rules_column && let Some(error) = leftover::stated_rule(text) {
            return Some(Err(error));
        }
        let other_fields = self.other_fields(text, fields);
        let others = || other_fields.iter().map(|(name, value)| (*name, value));
        let record = Record::of(others(), notation, budget);
        let notation = record.as_ref().map_or(notation, |record| &record.notation);
        let puzzle = self.read_puzzle(text, fields, notation, budget)?;
        let read_other_grid = |_: &str, value: &Value, notation: &Notation| {
            read_field(value.source(), notation, budget).unwrap_or_else(|| Err(Error::grid("no grid")))
        };
        Some(record.and_then(|record| {
            let puzzle = record.read_others(puzzle?, others(), &read_other_grid);
            Ok(record.apply(puzzle))
        }))
    }

    /// The names and values of the fields beside the puzzle that aren't empty.
    fn other_fields<'a>(&'a self, text: &'a str, fields: &'a [String]) -> Vec<(&'a str, Value<'a>)> {
        let Header { columns, names, .. } = &self.header;
        // Where spaces part the columns, words mean something only together.
        if columns.delimiter == b' ' {
            return vec![("", Value::Word(text.into()))];
        }
        let mut others = Vec::new();
        for (column, field) in fields.iter().enumerate() {
            if column != columns.puzzle && !field.trim().is_empty() {
                let name = names.get(column).map_or("", String::as_str);
                others.push((name, Value::Word(field.into())));
            }
        }
        others
    }

    /// The puzzle in a record's column of puzzles, or else anywhere on its line.
    fn read_puzzle(
        &self,
        text: &str,
        fields: &[String],
        notation: &Notation,
        budget: &Budget,
    ) -> WholePuzzle {
        let Header { line: header_line, columns, names, .. } = &self.header;
        let field = match fields.get(columns.puzzle) {
            Some(field) => field.as_str(),
            // Without a header, a line of one field is a puzzle by itself.
            None if header_line.is_none() && fields.len() == 1 => return read_line(text, notation, budget),
            None => "",
        };
        match read_field(field, notation, budget) {
            Some(Ok(puzzle)) => Some(self.check_against_record(puzzle, text, fields)),
            Some(Err(error)) => Some(Err(slip_in(text).unwrap_or(error))),
            None => match read_line(text, notation, budget)? {
                // Where the column of puzzles is damaged, the solution beside it must not be read in its place.
                Ok(puzzle) if puzzle.is_full() && names.len() > 1 => {
                    Some(Err(Error::grid(format!("the puzzle column has {}", quote(field)))))
                }
                found => Some(found),
            },
        }
    }

    /// Refuses a puzzle if the rest of its record shows that it can't be trusted.
    fn check_against_record(&self, puzzle: Puzzle, text: &str, fields: &[String]) -> Result<Puzzle, Error> {
        let column_count = self.header.names.len();
        let field_count = fields.len();
        if fields.iter().skip(column_count).any(|field| is_classic_puzzle(field)) {
            return Err(Error::grid(SEVERAL));
        }
        // Where the columns have shifted, a full grid may be the solution.
        let has_shifted =
            self.header.line.is_some() && column_count > 1 && field_count != 1 && field_count != column_count;
        if has_shifted && puzzle.is_full() {
            return Err(Error::grid(format!(
                "the line has {field_count} columns, and its header {column_count}"
            )));
        }
        match rounding(text, Some(&puzzle)) {
            Some(error) => Err(error),
            None => Ok(puzzle),
        }
    }
}

/// Reads the puzzle that has a field to itself, on one line or in rows.
pub fn read_field(field: &str, notation: &Notation, budget: &Budget) -> WholePuzzle {
    if field.trim().contains('\n') {
        return Some(rows::read_one(field, notation, budget));
    }
    let Cleaned { text, comment } = clean(field, notation);
    let found = read_whole(&text, notation, budget)
        .or_else(|| read_on_stated_board(&text, notation))
        .or_else(|| read_small(&text, notation))?;
    Some(commented(found, &comment))
}

/// Reads a small Latin square or a rectangle, which is shorter than what passes for a puzzle among other words.
fn read_on_stated_board(text: &str, notation: &Notation) -> WholePuzzle {
    if !notation.has_board() {
        return None;
    }
    let puzzle = flat(&notation.tokens(text.trim()), notation).ok()?;
    Some(Ok(puzzle))
}

/// Whether a grid can't be a number that a spreadsheet has rounded, a solution, or a jigsaw's regions.
#[inline]
fn is_surely_puzzle(grid: &ClassicGrid) -> bool {
    grid[ROUNDED_DIGITS..].iter().any(|&digit| digit != 0)
        && grid.contains(&0)
        && !leftover::may_be_regions(grid)
}

/// Splits a line at every delimiter, with no regard for quotes. `memchr` makes this quicker than `split`.
#[inline]
fn raw_fields(line: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let ends = memchr::memchr_iter(delimiter, line).chain([line.len()]);
    let mut start = 0;
    ends.map(move |end| {
        let field = &line[start..end];
        start = end + 1;
        field
    })
}

/// A field without the quotes around it. `None` where a quote may hide a delimiter or a line end.
#[inline]
fn unquoted(field: &[u8]) -> Option<&[u8]> {
    let inside = if let [b'"', inside @ .., b'"'] = field { inside } else { field };
    if inside.starts_with(b"\"") || inside.ends_with(b"\"") { None } else { Some(inside) }
}
