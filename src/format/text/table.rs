//! CSV and its like: a puzzle a record, among other columns.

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
    Found, Kind, LONGEST_LINE, Line, RawLine, SEVERAL, after_line_end, classic, clean, commented,
    holds_puzzle, read_line, read_small, read_whole, rounding, slip_in,
};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::record::{Record, is_a_finding, is_about_puzzle};
use crate::format::value::Value;
use crate::model::ClassicGrid;

pub struct Table {
    pub header: Header,
    has_begun: bool,
    /// Whether a column's name bears on the puzzle; and for each column, whether its values can't.
    has_rules: bool,
    are_findings: Vec<bool>,
    has_captions: bool,
    /// Words that were plainly nothing. Columns of words tend to have few.
    plain_words: Vec<Vec<u8>>,
}

impl Table {
    pub fn new(header: Header) -> Self {
        let has_rules = header.names.iter().any(|name| is_about_puzzle(name));
        let are_findings = header.names.iter().map(|name| is_a_finding(name)).collect();
        let has_captions = header.names.iter().any(|name| Caption::has_part(name));
        Self {
            has_begun: header.line.is_some(),
            has_rules,
            has_captions,
            are_findings,
            plain_words: Vec::new(),
            header,
        }
    }

    /// Takes up to `most` records from `rest` that have 81 cells and plainly nothing else, and returns how many.
    pub fn read_plain(&mut self, rest: &mut &[u8], most: usize, cx: &mut Context) -> usize {
        let mut count = 0;
        while count < most
            && self.has_begun
            && !self.has_rules
            && (!self.has_captions || cx.out.sources.keep.drops_captions)
            && let Some(end) = memchr::memchr2(b'\n', b'\r', rest).filter(|&end| end <= LONGEST_LINE)
            && let Some(after) = after_line_end(&rest[end..])
            && let Some(grid) = self.plain_puzzle(&rest[..end])
        {
            cx.out.push_classic(grid);
            cx.out.carry_row(&rest[..end]);
            (*rest, count, cx.prose.is_under_puzzle) = (after, count + 1, true);
        }
        count
    }

    #[inline]
    fn plain_puzzle(&mut self, line: &[u8]) -> Option<ClassicGrid> {
        let columns = &self.header.columns;
        let ends = || memchr::memchr_iter(columns.delimiter, line).chain([line.len()]);
        let fields = || ends().scan(0, |start, end| Some(&line[std::mem::replace(start, end + 1)..end]));
        let (mut puzzle, mut has_doubtful_field) = (None, false);
        let is_doubtful = |place: usize, field: &[u8]| {
            self.are_findings.get(place) != Some(&true)
                && (field.len() > 16 || field.iter().any(u8::is_ascii_alphabetic))
        };
        for (place, field) in fields().enumerate() {
            match unquoted(field)? {
                field if place == columns.puzzle => puzzle = Some(field),
                field => has_doubtful_field |= is_doubtful(place, field),
            }
        }
        let (grid, start) = (classic(puzzle?)?, puzzle?.as_ptr().addr() - line.as_ptr().addr());
        let known = &mut self.plain_words;
        let mut is_plain = |field: &[u8]| {
            let is_known = known.iter().any(|words| words == field);
            let is_new = !is_known && unquoted(field).is_some_and(|field| is_plainly_nothing(field, &grid));
            if is_new && known.len() < 16 && field.len() < 64 {
                known.push(field.into());
            }
            is_known || is_new
        };
        let is_rest_plain = match columns.delimiter {
            _ if !has_doubtful_field => true,
            b' ' => is_plain(&line[..start]) && is_plain(&line[start + grid.len()..]),
            _ => fields().enumerate().all(|(place, field)| {
                place == columns.puzzle || !is_doubtful(place, field) || is_plain(field)
            }),
        };
        // A spreadsheet's rounding leaves only blanks at the end, a full grid may be a solution, and a label a total's.
        let is_puzzle = grid[17..].iter().any(|&digit| digit != 0)
            && grid.contains(&0)
            && !leftover::may_be_regions(&grid);
        let is_record = match line[0] {
            b'#' => self.header.has_hashes,
            b'0'..=b'9' | b'.' => true,
            _ => !line.windows(4).take(12).any(|word| word.eq_ignore_ascii_case(b"otal")),
        };
        (is_puzzle && is_record && is_rest_plain).then_some(grid)
    }

    pub fn take(&mut self, raw: RawLine, cx: &mut Context) {
        let whole = String::from_utf8_lossy(&raw.bytes).into_owned();
        // In a line that has the header's columns, `#` is a field's own, unless it comments the line out.
        let record = self.header.record(&whole).filter(|_| {
            self.header.has_hashes || !whole.trim_start().starts_with('#') || whole.contains('\n')
        });
        let is_whole = record.is_some() || (self.header.has_hashes && holds_puzzle(&whole));
        let (text, comment) = if is_whole { (whole, String::new()) } else { clean(&whole, cx.notation) };
        let fields = record.or_else(|| split(&text, self.header.columns.delimiter)).unwrap_or_default();
        let line = match self.read(&text, &fields, cx.notation, cx.budget) {
            Some(puzzle) => Line { raw, text, kind: Kind::Puzzle(commented(puzzle, &comment)), comment },
            None if text.trim_start().starts_with('#') => Line { raw, text, comment, kind: Kind::Prose },
            None => Line::new(raw, cx.notation, cx.budget),
        };
        list::give(line, &mut self.has_begun, cx, |raw, cx| cx.out.carry_row(&raw.bytes));
    }

    fn read(&self, text: &str, fields: &[String], notation: &Notation, budget: &Budget) -> Found {
        let Header { line: header, columns, names, .. } = &self.header;
        let named = names.iter().map(String::as_str).chain(std::iter::repeat("")).zip(fields).enumerate();
        let others =
            named.filter(|(column, (_, field))| *column != columns.puzzle && !field.trim().is_empty());
        // Where spaces part the columns, words mean something only together.
        let others: Vec<_> = match columns.delimiter {
            b' ' => vec![("", Value::Word(text.into()))],
            _ => others.map(|(_, (name, field))| (name, Value::Word(field.into()))).collect(),
        };
        let others = || others.iter().map(|(name, value)| (*name, value));
        if let Some(error) = leftover::stated_rule(text).filter(|_| !names.iter().any(|name| name == "rules"))
        {
            return Some(Err(error));
        }
        let record = Record::of(others(), notation, budget);
        let notation = record.as_ref().map_or(notation, |record| &record.notation);
        // Without a header, a line of one field is a puzzle by itself.
        let field = fields
            .get(columns.puzzle)
            .map(String::as_str)
            .or((header.is_some() || fields.len() != 1).then_some(""));
        let puzzle = match (field.and_then(|field| read_field(field, notation, budget)), field) {
            (Some(Ok(_)), _) if fields.iter().skip(names.len()).any(|field| is_classic_puzzle(field)) => {
                Err(Error::grid(SEVERAL))
            }
            // Where columns have shifted, this may be the solution's.
            (Some(Ok(puzzle)), _)
                if puzzle.is_full()
                    && header.is_some()
                    && names.len() > 1
                    && ![1, names.len()].contains(&fields.len()) =>
            {
                Err(Error::grid(format!(
                    "the line has {} columns, and its header {}",
                    fields.len(),
                    names.len()
                )))
            }
            (Some(Ok(puzzle)), _) => rounding(text, Some(&puzzle)).map_or(Ok(puzzle), Err),
            (Some(Err(error)), _) => Err(slip_in(text).unwrap_or(error)),
            // Where the column of puzzles is damaged, the solution beside it must not be read in its place.
            (None, field) => read_line(text, notation, budget)?.and_then(|puzzle| match field {
                Some(field) if puzzle.is_full() && names.len() > 1 => {
                    Err(Error::grid(format!("the puzzle column has {}", quote(field))))
                }
                _ => Ok(puzzle),
            }),
        };
        let read = |_: &str, value: &Value, notation: &Notation| {
            read_field(value.source(), notation, budget).unwrap_or_else(|| Err(Error::grid("no grid")))
        };
        Some(record.and_then(|record| {
            let puzzle: Puzzle = record.read_others(puzzle?, others(), &read);
            Ok(record.apply(puzzle))
        }))
    }
}

pub fn read_field(field: &str, notation: &Notation, budget: &Budget) -> Found {
    if field.trim().contains('\n') {
        return Some(rows::read_one(field, notation, budget));
    }
    let (text, comment) = clean(field, notation);
    // A small Latin square or a rectangle is shorter than what passes for a puzzle among other words.
    let on_board =
        || notation.has_board().then(|| flat(&notation.tokens(text.trim()), notation)).filter(Result::is_ok);
    read_whole(&text, notation, budget)
        .or_else(on_board)
        .or_else(|| read_small(&text, notation))
        .map(|found| commented(found, &comment))
}

/// `None` where a quote may hide a delimiter or a line end.
#[inline]
fn unquoted(field: &[u8]) -> Option<&[u8]> {
    let inside = if let [b'"', inside @ .., b'"'] = field { inside } else { field };
    Some(inside).filter(|inside| !inside.starts_with(b"\"") && !inside.ends_with(b"\""))
}
