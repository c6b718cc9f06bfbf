//! JSON of any length: a list of grids or records, `{"grids": […]}`, or one value after another.
//!
//! Only the outermost brackets and commas are followed here. Each value inside goes to serde whole.

use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::input::{LONGEST_VALUE, Supply, too_long};
use super::json;
use super::names::puzzle_among;
use super::notation::Notation;
use super::puzzles::Puzzles;
use super::raw_json::{Json, Members, Object, first};
use super::record::Record;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};

/// What a step reads with, and where its puzzles go.
pub struct Context<'a> {
    pub supply: Supply,
    pub notation: &'a Notation,
    pub budget: &'a Budget,
    pub out: &'a mut Puzzles,
}

#[derive(Default)]
pub struct JsonStream {
    buffer: Vec<u8>,
    /// How much of it has been read.
    at: usize,
    /// The line ends before `at`, and the bytes since the last.
    lines: usize,
    column: usize,
    list: Option<List>,
    /// A record was broken, and the next line that starts an object is being looked for.
    is_skipping: bool,
    /// Since then, no record is read past such a line, which keeps the reading linear.
    is_line_by_line: bool,
}

/// A list whose items are being read.
struct List {
    next: Next,
    after: After,
    /// What the object around it says of its puzzles.
    record: Option<Record>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    ItemOrEnd,
    Item,
    CommaOrEnd,
    /// The list is over.
    Brace,
}

/// What follows a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum After {
    Nothing,
    /// The end of an object that was too long to be read first.
    Brace,
    /// This many bytes of an object that has been read already.
    Skip(usize),
}

/// Whether a body that starts as an object is one of records, and not a request.
pub fn holds_records(body: &[u8]) -> bool {
    match first::<Object>(body) {
        Some(Ok((Object(members), _))) if members.iter().any(|(name, _)| name == "grids") => false,
        Some(Ok((Object(members), length))) => {
            puzzle_among(members.iter().map(|(name, _)| name.as_ref())).is_some()
                || body[length..].trim_ascii().starts_with(b"{")
        }
        _ => memmem::find(body, b"\n{").is_some() && memmem::find(body, b"\"grids\"").is_none(),
    }
}

impl JsonStream {
    /// For the source of a list, whose items are puzzles whatever they look like.
    pub fn inside_list() -> Self {
        Self {
            list: Some(List { next: Next::ItemOrEnd, after: After::Skip(0), record: None }),
            ..Self::default()
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.drain(..std::mem::take(&mut self.at));
        self.buffer.extend(bytes);
    }

    /// Reads one value or sign. False if that takes more bytes.
    pub fn step(&mut self, cx: &mut Context) -> Result<bool, Error> {
        // Out of `self`, as values borrow from it.
        let buffer = std::mem::take(&mut self.buffer);
        let spaces = buffer.len() - self.at - buffer[self.at..].trim_ascii_start().len();
        self.advance(&buffer, if self.is_skipping { 0 } else { spaces });
        let rest = &buffer[self.at..];
        let taken = match self.list {
            _ if self.is_skipping => Ok(self.skip(rest)),
            Some(_) => self.in_list(rest, cx),
            None if rest.is_empty() => Ok(None),
            None => match self.is_line_by_line.then(|| memmem::find(rest, b"\n{")).flatten() {
                Some(end) => {
                    self.at_top(&rest[..end], &mut Context { supply: Supply::Ended, out: cx.out, ..*cx })
                }
                None => self.at_top(rest, cx),
            },
        };
        taken.iter().flatten().for_each(|&length| self.advance(&buffer, length));
        self.buffer = buffer;
        Ok(taken?.is_some())
    }

    fn advance(&mut self, buffer: &[u8], length: usize) {
        let passed = &buffer[self.at..][..length];
        self.column = memchr::memrchr(b'\n', passed).map_or(self.column + length, |end| {
            self.lines += memchr::memchr_iter(b'\n', passed).count();
            length - end - 1
        });
        self.at += length;
    }

    fn skip(&mut self, rest: &[u8]) -> Option<usize> {
        let next = memmem::find(rest, b"\n{");
        self.is_skipping = next.is_none();
        next.or(rest.len().checked_sub(1).filter(|&length| length > 0))
    }

    fn broken(&self, cause: &str, line: usize, column: usize) -> Error {
        let (line, column) = (self.lines + line, if line == 1 { self.column + column } else { column });
        Error::new(ErrorKind::MalformedBody, format!("broken JSON: {cause} at line {line} column {column}"))
    }

    /// The next value and its length, unless more of it may come.
    fn value<'a, T: Deserialize<'a>>(
        &self,
        rest: &'a [u8],
        supply: Supply,
    ) -> Result<Option<(T, usize)>, Error> {
        let error = match first::<T>(rest) {
            // A number may go on.
            Some(Ok((_, length)))
                if length == rest.len() && supply != Supply::Ended && rest[length - 1].is_ascii_digit() =>
            {
                None
            }
            Some(Ok((_, length))) if length > LONGEST_VALUE => None,
            Some(Ok(value)) => return Ok(Some(value)),
            Some(Err(error)) => Some(error),
            None => serde_json::from_slice::<T>(rest).err().filter(|_| supply == Supply::Ended),
        };
        match error {
            Some(error) => {
                let message = error.to_string();
                let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
                Err(self.broken(cause, error.line(), error.column()))
            }
            None if rest.len() > LONGEST_VALUE => {
                Err(too_long("a JSON value", LONGEST_VALUE).on_line(self.lines + 1))
            }
            None => Ok(None),
        }
    }

    fn at_top(&mut self, rest: &[u8], cx: &mut Context) -> Result<Option<usize>, Error> {
        let must_stream = cx.supply != Supply::Flowing || rest.len() > LONGEST_VALUE;
        if let Some((length, after)) = start_of_list(rest, cx.notation)
            .filter(|_| must_stream && !matches!(self.value::<&RawValue>(rest, cx.supply), Ok(Some(_))))
        {
            self.list = Some(List { next: Next::ItemOrEnd, after, record: None });
            return Ok(Some(length));
        }
        let read = match rest[0] {
            b'[' if json::starts_as_object(rest[1..].trim_ascii_start()) => {
                self.list = Some(List { next: Next::ItemOrEnd, after: After::Nothing, record: None });
                return Ok(Some(1));
            }
            b'{' => self.value(rest, cx.supply).map(|object| {
                object.map(|(Object(members), length)| self.object(members, &rest[..length], cx))
            }),
            _ if rest.len() <= LONGEST_VALUE || cx.out.total() > 0 || rest[0] != b'[' => self
                .value::<&RawValue>(rest, cx.supply)
                .map(|value| value.map(|(value, length)| self.bare(value.into(), length, cx))),
            _ => Err(too_long("a JSON value", LONGEST_VALUE).on_line(self.lines + 1)),
        };
        match read {
            // In JSON Lines, a broken record costs its own result only.
            Err(error)
                if error.kind == ErrorKind::MalformedBody
                    && (cx.out.total() > 0 || memmem::find(rest, b"\n{").is_some()) =>
            {
                cx.out.push_error(error.on_line(self.lines + 1));
                (self.is_skipping, self.is_line_by_line) = (true, true);
                Ok(Some(1))
            }
            read => read,
        }
    }

    /// A grid, or a list of them. Returns how many bytes have been dealt with.
    fn bare(&mut self, value: Json, length: usize, cx: &mut Context) -> usize {
        match json::read_unless_several(value, cx.notation, cx.budget) {
            Some(puzzle) => {
                cx.out.note_shape(value.source().contains('\n'));
                cx.out.push(puzzle);
                length
            }
            None => {
                self.list = Some(List { next: Next::ItemOrEnd, after: After::Nothing, record: None });
                1
            }
        }
    }

    /// A record, or an object with a list of puzzles. Returns how many bytes have been dealt with.
    fn object(&mut self, members: Members, source: &[u8], cx: &mut Context) -> usize {
        let fields = json::fields(members);
        let place = fields.iter().position(|(name, _)| name == "grids");
        let main = place.or_else(|| puzzle_among(fields.iter().map(|(name, _)| name.as_ref())));
        let main = main.and_then(|place| fields[place].1.json().ok());
        // The rows of the record's own layout may be as long as a small puzzle.
        let own = || {
            Record::of(
                fields
                    .iter()
                    .map(|(name, value)| (name.as_ref(), value))
                    .filter(|(name, _)| matches!(*name, "rules" | "layout")),
                cx.notation,
                cx.budget,
            )
        };
        let is_several = |main: Json| {
            json::is_list_of_grids(main, cx.notation)
                && !json::has_candidates(main)
                && own().ok().is_none_or(|record| json::is_list_of_grids(main, &record.notation))
        };
        let list = main.filter(|main| main.is_list() && (place.is_some() || is_several(*main)));
        let Some(list) = list.map(Json::source) else {
            cx.out.note_shape(cx.out.total() == 0 && main.is_some_and(|grid| grid.source().contains('\n')));
            cx.out.push(
                json::read_fields(&fields, cx.notation, cx.budget)
                    .map_err(|error| error.on_line(self.lines + 1)),
            );
            cx.out.carry_object(source);
            return source.len();
        };
        let others = || {
            fields
                .iter()
                .map(|(name, value)| (name.as_ref(), value))
                .filter(|other| !std::ptr::eq(other.1.source(), list))
        };
        let misplaced = others()
            .find(|other| other.0 == "givens")
            .map(|_| Error::request("`givens` would be ignored beside a list; it belongs in each record"));
        match misplaced.map_or_else(|| Record::of(others(), cx.notation, cx.budget), Err) {
            Ok(record) => {
                let start = list.as_ptr().addr() - source.as_ptr().addr();
                let after = After::Skip(source.len() - start - list.len());
                self.list = Some(List { next: Next::ItemOrEnd, after, record: Some(record) });
                start + 1
            }
            Err(error) => {
                cx.out.push_error(error.on_line(self.lines + 1));
                source.len()
            }
        }
    }

    fn in_list(&mut self, rest: &[u8], cx: &mut Context) -> Result<Option<usize>, Error> {
        let Some(List { next, after, .. }) = self.list else { return Ok(None) };
        let (next, length) = match (next, rest.first()) {
            (_, None) if cx.supply == Supply::Ended => {
                return Err(self.broken("EOF while parsing a list", 1, 0));
            }
            (_, None) => return Ok(None),
            (Next::ItemOrEnd | Next::CommaOrEnd, Some(b']')) => match after {
                After::Brace => (Some(Next::Brace), 1),
                After::Skip(length) => (None, 1 + length),
                After::Nothing => (None, 1),
            },
            (Next::CommaOrEnd, Some(b',')) => (Some(Next::Item), 1),
            (Next::CommaOrEnd, _) => return Err(self.broken("expected `,` or `]`", 1, 1)),
            (Next::Brace, Some(b'}')) => (None, 1),
            (Next::Brace, _) => {
                let detail =
                    "a long list of `grids` must be its object's only field; give the others as flags";
                return Err(Error::request(detail).on_line(self.lines + 1));
            }
            (Next::ItemOrEnd | Next::Item, _) => {
                let Some((item, length)) = self.value::<&RawValue>(rest, cx.supply)? else { return Ok(None) };
                let record = self.list.as_ref().and_then(|list| list.record.clone());
                let puzzle = json::read_item(
                    item.into(),
                    record.as_ref().map_or(cx.notation, |record| &record.notation),
                    cx.budget,
                );
                cx.out.note_shape(
                    cx.out.total() == 0
                        && after != After::Nothing
                        && item.get().starts_with('[')
                        && item.get().contains('\n'),
                );
                cx.out
                    .push(puzzle.map(|puzzle| {
                        record.into_iter().fold(puzzle, |puzzle, record| record.apply(puzzle))
                    }));
                if item.get().starts_with('{') {
                    cx.out.carry_object(item.get().as_bytes());
                }
                (Some(Next::CommaOrEnd), length)
            }
        };
        self.list = self.list.take().zip(next).map(|(list, next)| List { next, ..list });
        Ok(Some(length))
    }
}

/// The length of `{"grids": [`, or of a `[` whose first item is a whole puzzle.
pub(super) fn start_of_list(bytes: &[u8], notation: &Notation) -> Option<(usize, After)> {
    if let Some(items) = bytes.strip_prefix(b"[") {
        let (item, _) = first::<&RawValue>(items)?.ok()?;
        return (json::is_whole_grid(item.into(), notation)
            || bytes.len() > LONGEST_VALUE && item.get().len() > 16)
            .then_some((1, After::Nothing));
    }
    let signs: [&[u8]; 4] = [b"{", b"\"grids\"", b":", b"["];
    let rest = signs.into_iter().try_fold(bytes, |rest, sign| rest.trim_ascii_start().strip_prefix(sign))?;
    Some((bytes.len() - rest.len(), After::Brace))
}
