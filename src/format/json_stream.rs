//! JSON of any length: a list of grids or records, `{"grids": […]}`, or one value after another.
//!
//! Only the outermost brackets and commas are followed here. Each value inside goes to serde whole.
//!
//! Most functions that read are given the `rest` of the bytes that have come. They return how many of those they have
//! dealt with, or `None` if they need more.

use memchr::memmem;
use serde_json::value::RawValue;

use super::input::{LONGEST_VALUE, Supply};
use super::json::{self, RecordField};
use super::json_position::InputPosition;
use super::json_shape::{has_candidates, is_list_of_grids, is_whole_grid, starts_as_list_of_objects};
use super::names::puzzle_among;
use super::notation::Notation;
use super::puzzles::Puzzles;
use super::raw_json::{Json, Members, Object, first};
use super::record::Record;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};

/// In JSON Lines, this stands between two records.
const NEXT_RECORD: &[u8] = b"\n{";
/// An item that is written in more bytes than this is no single cell.
const LONGEST_CELL: usize = 16;

/// What a step reads with, and where its puzzles go.
pub struct StreamContext<'a> {
    pub supply: Supply,
    pub notation: &'a Notation,
    pub budget: &'a Budget,
    pub out: &'a mut Puzzles,
}

#[derive(Default)]
pub struct JsonStream {
    buffer: Vec<u8>,
    /// How many bytes of the buffer have been read.
    consumed: usize,
    /// Where in the whole input the unread bytes start.
    position: InputPosition,
    list: Option<OpenList>,
    /// A record was broken, and the next line that starts an object is being looked for.
    is_skipping: bool,
    /// Once a record has been broken, none is read past a line that starts an object, which keeps the reading linear.
    is_line_by_line: bool,
}

/// A list whose items are being read.
struct OpenList {
    next: Next,
    after: After,
    /// What the object around it says of its puzzles.
    record: Option<Record>,
}

/// What may come next in a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    ItemOrEnd,
    Item,
    CommaOrEnd,
    /// The list is over, and the object around it must end too.
    Brace,
}

/// What follows a list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Nothing,
    /// The end of an object that was too long to be read first.
    Brace,
    /// This many bytes of an object that has been read already.
    Skip(usize),
}

/// The start of a list of puzzles.
struct ListOpening {
    /// The number of bytes up to and including the `[`.
    length: usize,
    after: After,
}

impl JsonStream {
    /// A stream that starts after the `[` of a list, whose items are puzzles whatever they look like.
    pub fn inside_list() -> Self {
        let mut stream = Self::default();
        stream.enter_list(After::Skip(0), None);
        stream
    }

    /// Drops the bytes that have been read, and adds new ones.
    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.drain(..self.consumed);
        self.consumed = 0;
        self.buffer.extend(bytes);
    }

    /// Reads one value or punctuation mark. Returns false if that takes more bytes.
    pub fn step(&mut self, cx: &mut StreamContext) -> Result<bool, Error> {
        // The buffer is moved out of `self` for a moment, as values borrow from it while `self` changes.
        let buffer = std::mem::take(&mut self.buffer);
        if !self.is_skipping {
            let unread = &buffer[self.consumed..];
            self.advance(&buffer, unread.len() - unread.trim_ascii_start().len());
        }
        let taken = self.read_next(&buffer[self.consumed..], cx);
        if let Ok(Some(length)) = taken {
            self.advance(&buffer, length);
        }
        self.buffer = buffer;
        Ok(taken?.is_some())
    }

    /// Marks the next `length` bytes of the buffer as read.
    fn advance(&mut self, buffer: &[u8], length: usize) {
        self.position.pass(&buffer[self.consumed..][..length]);
        self.consumed += length;
    }

    /// Reads whatever the state of the stream calls for.
    fn read_next(&mut self, rest: &[u8], cx: &mut StreamContext) -> Result<Option<usize>, Error> {
        if self.is_skipping {
            return Ok(self.skip_to_next_record(rest));
        }
        if let Some(OpenList { next, after, .. }) = self.list {
            return self.read_in_list(next, after, rest, cx);
        }
        if rest.is_empty() {
            return Ok(None);
        }
        if self.is_line_by_line
            && let Some(end) = memmem::find(rest, NEXT_RECORD)
        {
            let mut up_to_next_record = StreamContext { supply: Supply::Ended, out: cx.out, ..*cx };
            return self.read_at_top(&rest[..end], &mut up_to_next_record);
        }
        self.read_at_top(rest, cx)
    }

    /// Passes over what is left of a broken record.
    fn skip_to_next_record(&mut self, rest: &[u8]) -> Option<usize> {
        if let Some(length) = memmem::find(rest, NEXT_RECORD) {
            self.is_skipping = false;
            return Some(length);
        }
        // The last byte stays, as it may be the line end before the next record.
        if rest.len() > 1 { Some(rest.len() - 1) } else { None }
    }

    fn enter_list(&mut self, after: After, record: Option<Record>) {
        self.list = Some(OpenList { next: Next::ItemOrEnd, after, record });
    }

    /// Reads a value that is in no list, or the opening of a list of puzzles.
    fn read_at_top(&mut self, rest: &[u8], cx: &mut StreamContext) -> Result<Option<usize>, Error> {
        let cannot_wait = cx.supply != Supply::Flowing || rest.len() > LONGEST_VALUE;
        if cannot_wait
            && let Some(opening) = opening_of_list(rest, cx.notation)
            && !self.starts_with_whole_value(rest, cx.supply)
        {
            self.enter_list(opening.after, None);
            return Ok(Some(opening.length));
        }
        if starts_as_list_of_objects(rest) {
            self.enter_list(After::Nothing, None);
            return Ok(Some(1));
        }
        let error = match self.read_whole_value(rest, cx) {
            Ok(taken) => return Ok(taken),
            Err(error) => error,
        };
        // In JSON Lines, a broken record costs its own result only.
        let has_other_records = cx.out.total() > 0 || memmem::find(rest, NEXT_RECORD).is_some();
        if error.kind != ErrorKind::MalformedBody || !has_other_records {
            return Err(error);
        }
        cx.out.push_error(error.on_line(self.position.line()));
        self.is_skipping = true;
        self.is_line_by_line = true;
        Ok(Some(1))
    }

    fn starts_with_whole_value(&self, rest: &[u8], supply: Supply) -> bool {
        matches!(self.position.parse::<&RawValue>(rest, supply), Ok(Some(_)))
    }

    /// Reads a value that is in no list, once all of it has come.
    fn read_whole_value(&mut self, rest: &[u8], cx: &mut StreamContext) -> Result<Option<usize>, Error> {
        if rest[0] == b'{' {
            let Some((Object(members), length)) = self.position.parse(rest, cx.supply)? else {
                return Ok(None);
            };
            return Ok(Some(self.read_object(members, &rest[..length], cx)));
        }
        if rest[0] == b'[' && rest.len() > LONGEST_VALUE && cx.out.total() == 0 {
            return Err(self.position.value_too_long());
        }
        let Some((value, length)) = self.position.parse::<&RawValue>(rest, cx.supply)? else {
            return Ok(None);
        };
        Ok(Some(self.read_bare(value.into(), length, cx)))
    }

    /// Reads a grid of `length` bytes, or enters a list of grids. Returns how many bytes have been dealt with.
    fn read_bare(&mut self, value: Json, length: usize, cx: &mut StreamContext) -> usize {
        let Some(puzzle) = json::read_unless_several(value, cx.notation, cx.budget) else {
            self.enter_list(After::Nothing, None);
            return 1;
        };
        cx.out.note_shape(value.source().contains('\n'));
        cx.out.push(puzzle);
        length
    }

    /// Reads a record, or enters an object's list of puzzles. Returns how many bytes have been dealt with.
    fn read_object(&mut self, members: Members, source: &[u8], cx: &mut StreamContext) -> usize {
        let fields = json::fields(members);
        let place_of_grids = fields.iter().position(|(name, _)| name == "grids");
        let place = place_of_grids.or_else(|| puzzle_among(fields.iter().map(|(name, _)| name.as_ref())));
        let main_value = place.and_then(|place| fields[place].1.json().ok());
        if let Some(list) = main_value
            && list.is_list()
            && (place_of_grids.is_some() || has_several_puzzles(list, &fields, cx))
        {
            return self.enter_list_in_object(list.source(), &fields, source, cx);
        }
        let is_in_rows = cx.out.total() == 0 && main_value.is_some_and(|grid| grid.source().contains('\n'));
        cx.out.note_shape(is_in_rows);
        let puzzle = json::read_fields(&fields, cx.notation, cx.budget);
        cx.out.push(puzzle.map_err(|error| error.on_line(self.position.line())));
        cx.out.carry_object(source);
        source.len()
    }

    /// Enters the `list` that is a slice of the text of an `object`, whose other `fields` apply to all its puzzles.
    /// Returns how many bytes have been dealt with.
    fn enter_list_in_object(
        &mut self,
        list: &str,
        fields: &[RecordField],
        object: &[u8],
        cx: &mut StreamContext,
    ) -> usize {
        match record_around_list(list, fields, cx) {
            Ok(record) => {
                let bytes_before = list.as_ptr().addr() - object.as_ptr().addr();
                let bytes_after = object.len() - bytes_before - list.len();
                self.enter_list(After::Skip(bytes_after), Some(record));
                bytes_before + 1
            }
            Err(error) => {
                cx.out.push_error(error.on_line(self.position.line()));
                object.len()
            }
        }
    }

    /// Reads one item or punctuation mark of the current list, whose state is `next` and `after`.
    fn read_in_list(
        &mut self,
        next: Next,
        after: After,
        rest: &[u8],
        cx: &mut StreamContext,
    ) -> Result<Option<usize>, Error> {
        let Some(&byte) = rest.first() else {
            if cx.supply == Supply::Ended {
                return Err(self.position.broken("EOF while parsing a list", 1, 0));
            }
            return Ok(None);
        };
        match (next, byte) {
            (Next::ItemOrEnd | Next::CommaOrEnd, b']') => Ok(Some(self.leave_list(after))),
            (Next::CommaOrEnd, b',') => {
                self.expect(Next::Item);
                Ok(Some(1))
            }
            (Next::CommaOrEnd, _) => Err(self.position.broken("expected `,` or `]`", 1, 1)),
            (Next::Brace, b'}') => {
                self.list = None;
                Ok(Some(1))
            }
            (Next::Brace, _) => {
                let detail =
                    "a long list of `grids` must be its object's only field; give the others as flags";
                Err(Error::request(detail).on_line(self.position.line()))
            }
            (Next::ItemOrEnd | Next::Item, _) => {
                let Some((item, length)) = self.position.parse::<&RawValue>(rest, cx.supply)? else {
                    return Ok(None);
                };
                self.read_item(item.into(), after, cx);
                self.expect(Next::CommaOrEnd);
                Ok(Some(length))
            }
        }
    }

    fn expect(&mut self, next: Next) {
        if let Some(list) = &mut self.list {
            list.next = next;
        }
    }

    /// Deals with the `]` of the current list and what comes `after` it. Returns how many bytes that took.
    fn leave_list(&mut self, after: After) -> usize {
        match after {
            After::Brace => {
                self.expect(Next::Brace);
                1
            }
            After::Skip(length) => {
                self.list = None;
                1 + length
            }
            After::Nothing => {
                self.list = None;
                1
            }
        }
    }

    /// Reads an item of the current list as a puzzle, under what the object around the list says.
    fn read_item(&self, item: Json, after: After, cx: &mut StreamContext) {
        let puzzle = match self.list.as_ref().and_then(|list| list.record.clone()) {
            Some(record) => {
                json::read_item(item, &record.notation, cx.budget).map(|puzzle| record.apply(puzzle))
            }
            None => json::read_item(item, cx.notation, cx.budget),
        };
        let is_first_of_named_list = cx.out.total() == 0 && after != After::Nothing;
        cx.out.note_shape(is_first_of_named_list && item.is_list() && item.source().contains('\n'));
        cx.out.push(puzzle);
        if item.is_object() {
            cx.out.carry_object(item.source().as_bytes());
        }
    }
}

/// Whether the `list` in the puzzle's field of a record holds several puzzles, and not the rows of one.
fn has_several_puzzles(list: Json, fields: &[RecordField], cx: &StreamContext) -> bool {
    if !is_list_of_grids(list, cx.notation) || has_candidates(list) {
        return false;
    }
    // The rows of the record's own layout may be as long as a small puzzle.
    let fields_about_board = json::borrowed(fields).filter(|(name, _)| matches!(*name, "rules" | "layout"));
    match Record::of(fields_about_board, cx.notation, cx.budget) {
        Ok(record) => is_list_of_grids(list, &record.notation),
        Err(_) => true,
    }
}

/// What the `fields` of an object, other than the one whose text is `list`, say of all the puzzles in that list.
fn record_around_list(list: &str, fields: &[RecordField], cx: &StreamContext) -> Result<Record, Error> {
    let others = || json::borrowed(fields).filter(|(_, value)| !std::ptr::eq(value.source(), list));
    if others().any(|(name, _)| name == "givens") {
        return Err(Error::request("`givens` would be ignored beside a list; it belongs in each record"));
    }
    Record::of(others(), cx.notation, cx.budget)
}

/// Whether `bytes` start with the opening of a list of puzzles, which need not be complete.
pub(super) fn starts_list_of_puzzles(bytes: &[u8], notation: &Notation) -> bool {
    opening_of_list(bytes, notation).is_some()
}

/// Finds `{"grids": [` at the start of `bytes`, or a `[` whose first item is a whole puzzle.
fn opening_of_list(bytes: &[u8], notation: &Notation) -> Option<ListOpening> {
    if let Some(items) = bytes.strip_prefix(b"[") {
        let (item, _) = first::<&RawValue>(items)?.ok()?;
        let is_too_long_for_one_grid = bytes.len() > LONGEST_VALUE && item.get().len() > LONGEST_CELL;
        let has_puzzles = is_whole_grid(item.into(), notation) || is_too_long_for_one_grid;
        return has_puzzles.then_some(ListOpening { length: 1, after: After::Nothing });
    }
    let mut rest = bytes;
    for part in ["{", "\"grids\"", ":", "["] {
        rest = rest.trim_ascii_start().strip_prefix(part.as_bytes())?;
    }
    Some(ListOpening { length: bytes.len() - rest.len(), after: After::Brace })
}
