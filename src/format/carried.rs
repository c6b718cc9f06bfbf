//! The records that puzzles came in, kept as they were written, so that their columns can go out with the results.

use std::borrow::Cow;
use std::sync::Arc;

use super::csv::split_bytes;
use super::names::{is_answer_name, is_givens_name, is_solution_name, puzzle_among};
use super::raw_json::{Json, Members};

/// The columns of a table, or the fields of the first record.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub names: Vec<Vec<u8>>,
    /// What separates the fields in a table's rows.
    pub delimiter: u8,
    /// The index of the puzzle's column.
    pub puzzle: usize,
    /// The index of the solution's column, if there is one.
    pub solution: Option<usize>,
    /// The index of the column of answers to grade, if there is one.
    pub answer: Option<usize>,
}

impl Columns {
    pub fn new(names: Vec<Vec<u8>>, delimiter: u8, puzzle: usize) -> Self {
        let solution = names.iter().position(|name| is_solution_name(&String::from_utf8_lossy(name)));
        let answer = names.iter().position(|name| is_answer_name(&String::from_utf8_lossy(name)));
        Self { names, delimiter, puzzle, solution, answer }
    }

    /// Whether a column other than the puzzle's is named as one that holds a board's givens.
    pub fn has_givens(&self) -> bool {
        let names = || self.names.iter().map(|name| str::from_utf8(name.trim_ascii()).unwrap_or_default());
        let givens = names().position(is_givens_name);
        givens.is_some() && givens != puzzle_among(names())
    }
}

/// What a reader keeps beside the puzzles.
#[derive(Clone, Copy, Default)]
pub struct Keep {
    pub records: Records,
    /// Classic puzzles without a caption are far quicker to read and to solve.
    pub drops_captions: bool,
    /// A table's column of answers is to be graded. It may then hold any text, which says nothing of its puzzle.
    pub grades_answers: bool,
}

/// Which records a reader keeps.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Records {
    #[default]
    None,
    /// Those of an input that has a column of solutions.
    WithSolutions,
    All,
}

/// The record that a puzzle came in: a row of a table with that table's columns, or a JSON object.
#[derive(Clone, Copy)]
pub enum KeptRecord<'a> {
    Row(&'a [u8], &'a Columns),
    Object(&'a str),
}

/// The value of one field of a record.
#[derive(Clone)]
pub enum Carried<'a> {
    Text(Cow<'a, [u8]>),
    Json(Json<'a>),
}

/// The records of a run of puzzles. A puzzle may have none.
#[derive(Default)]
pub struct KeptRecords {
    pub(super) keep: Keep,
    /// The columns of the input's first record.
    columns: Option<Arc<Columns>>,
    /// The length of the columns' names, with a delimiter for each.
    pub(super) header_bytes: usize,
    /// The records are rows of a table, and not JSON objects.
    are_rows: bool,
    /// The records, end to end.
    bytes: Vec<u8>,
    ends: Vec<RecordEnd>,
}

/// Where a record ends among the bytes of all, and whose it is.
struct RecordEnd {
    /// The place of its puzzle.
    place: usize,
    offset: usize,
}

impl KeptRecords {
    /// Takes the columns of a table, which are wanted even if it turns out to have no rows.
    pub(super) fn set_columns(&mut self, columns: &Columns) {
        if self.keep.records == Records::None {
            return;
        }
        self.are_rows = true;
        if self.columns.is_none() {
            self.adopt_columns(columns.clone());
        }
    }

    fn adopt_columns(&mut self, columns: Columns) {
        self.header_bytes = columns.names.iter().map(|name| name.len() + 1).sum();
        self.columns = Some(Arc::new(columns));
    }

    /// Keeps the JSON `object` of the puzzle at `place`, if records are wanted. The first one gives the columns.
    pub(super) fn add_object(&mut self, place: usize, object: &[u8]) {
        if self.keep.records == Records::None {
            return;
        }
        if self.columns.is_none() {
            let members = Json::parse_object(object).unwrap_or_default();
            let names = members.iter().map(|(name, _)| name.as_bytes().into()).collect();
            self.adopt_columns(Columns::new(names, b',', 0));
        }
        self.add(place, object);
    }

    /// Keeps the `record` of the puzzle at `place`, if all are wanted or it has a solution.
    #[inline]
    pub(super) fn add(&mut self, place: usize, record: &[u8]) {
        if self.keep.records == Records::All
            || self.columns.as_ref().is_some_and(|columns| columns.solution.is_some())
        {
            self.bytes.extend(record);
            self.ends.push(RecordEnd { place, offset: self.bytes.len() });
        }
    }

    /// How many records belong to the puzzles before `place`.
    fn count_before(&self, place: usize) -> usize {
        self.ends.partition_point(|end| end.place < place)
    }

    /// Where the record with that `index` starts among the bytes of all.
    fn start_of(&self, index: usize) -> usize {
        if index == 0 { 0 } else { self.ends[index - 1].offset }
    }

    /// Keeps the records of the first `count` puzzles, and returns the rest.
    pub(super) fn split_off(&mut self, count: usize) -> Self {
        let kept_records = self.count_before(count);
        let kept_bytes = self.start_of(kept_records);
        // The rest will grow to about the same length.
        let mut bytes = Vec::with_capacity(self.bytes.len());
        bytes.extend(self.bytes.drain(kept_bytes..));
        let moved_ends = self.ends.drain(kept_records..);
        let ends = moved_ends
            .map(|end| RecordEnd { place: end.place - count, offset: end.offset - kept_bytes })
            .collect();
        self.ends.shrink_to_fit();
        self.bytes.shrink_to(2 * self.bytes.len());
        let columns = match &self.columns {
            // Once results are out without columns, a later record can't bring any.
            None if count > 0 => Some(Arc::default()),
            columns => columns.clone(),
        };
        Self { columns, bytes, ends, ..*self }
    }

    /// How much memory the records take.
    pub(super) fn bytes(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..])
    }

    /// The input's columns, if it has any.
    pub fn columns(&self) -> Option<&Columns> {
        self.columns.as_deref().filter(|columns| !columns.names.is_empty())
    }

    pub fn are_rows(&self) -> bool {
        self.are_rows
    }

    /// The record of each puzzle from the place `first` on, or `None` for one that has none. It never ends.
    pub fn iter(&self, first: usize) -> impl Iterator<Item = Option<KeptRecord<'_>>> {
        let skipped = self.count_before(first);
        let mut start = self.start_of(skipped);
        let mut ends = self.ends[skipped..].iter().peekable();
        (first..).map(move |place| {
            let end = ends.next_if(|end| end.place == place)?;
            let record = &self.bytes[start..end.offset];
            start = end.offset;
            if self.are_rows {
                Some(KeptRecord::Row(record, self.columns()?))
            } else {
                str::from_utf8(record).ok().map(KeptRecord::Object)
            }
        })
    }
}

/// One field of a kept record.
pub struct KeptField<'a> {
    /// The fields of a row beyond its header have no name.
    pub name: Option<Cow<'a, [u8]>>,
    pub value: Carried<'a>,
}

impl<'a> KeptRecord<'a> {
    fn members(object: &'a str) -> Members<'a> {
        Json::parse_object(object.as_bytes()).unwrap_or_default()
    }

    /// The record's fields, in their order.
    pub fn fields(self) -> Vec<KeptField<'a>> {
        match self {
            Self::Row(row, columns) => {
                let name_at = |index: usize| columns.names.get(index).map(Cow::from);
                let fields = fields_of_row(row, columns.delimiter).into_iter().enumerate();
                fields
                    .map(|(index, field)| KeptField { name: name_at(index), value: Carried::Text(field) })
                    .collect()
            }
            Self::Object(object) => {
                let members = Self::members(object).into_iter();
                members
                    .map(|(name, value)| KeptField {
                        name: Some(into_bytes(name)),
                        value: Carried::Json(value),
                    })
                    .collect()
            }
        }
    }

    /// The index of the puzzle among the record's fields.
    pub fn place_of_puzzle(self) -> Option<usize> {
        match self {
            Self::Row(_, columns) => Some(columns.puzzle),
            Self::Object(object) => puzzle_among(Self::members(object).iter().map(|(name, _)| &**name)),
        }
    }

    /// The record's answer to grade, which may be empty. `None` if it has no such field.
    pub fn answer(self) -> Option<Carried<'a>> {
        match self {
            Self::Row(row, columns) => {
                Some(Carried::Text(field_of_row(row, columns.delimiter, columns.answer?)?))
            }
            Self::Object(object) => {
                let (_, value) = Self::members(object).into_iter().find(|(name, _)| is_answer_name(name))?;
                Some(Carried::Json(value))
            }
        }
    }

    /// The record's solution, unless it has none or that field is empty.
    #[inline]
    pub fn solution(self) -> Option<Carried<'a>> {
        let solution = match self {
            Self::Row(row, columns) => {
                Carried::Text(field_of_row(row, columns.delimiter, columns.solution?)?)
            }
            Self::Object(object) => {
                let (_, value) =
                    Self::members(object).into_iter().find(|(name, _)| is_solution_name(name))?;
                Carried::Json(value)
            }
        };
        if solution.text().trim_ascii().is_empty() { None } else { Some(solution) }
    }
}

impl Carried<'_> {
    /// The value as a column of a table shows it.
    pub fn text(&self) -> Cow<'_, [u8]> {
        match self {
            Self::Text(text) => text.as_ref().into(),
            Self::Json(json) if json.is_null() => b"".into(),
            Self::Json(json) => match json.text() {
                Some(text) => into_bytes(text),
                None => on_one_line(json.source()),
            },
        }
    }
}

/// The fields of a row. If a quote in it is never closed, its quotes are taken for ordinary characters.
fn fields_of_row(row: &[u8], delimiter: u8) -> Vec<Cow<'_, [u8]>> {
    split_bytes(row, delimiter)
        .unwrap_or_else(|| row.split(|&byte| byte == delimiter).map(Cow::from).collect())
}

/// The field of a row at `index`. In a row without quotes, it is found without allocating.
#[inline]
fn field_of_row(row: &[u8], delimiter: u8, index: usize) -> Option<Cow<'_, [u8]>> {
    if memchr::memchr(b'"', row).is_some() {
        return fields_of_row(row, delimiter).into_iter().nth(index);
    }
    let mut delimiters = memchr::memchr_iter(delimiter, row);
    let start = if index == 0 { 0 } else { delimiters.nth(index - 1)? + 1 };
    let end = delimiters.next().unwrap_or(row.len());
    Some(row[start..end].into())
}

fn into_bytes(text: Cow<'_, str>) -> Cow<'_, [u8]> {
    match text {
        Cow::Borrowed(text) => text.as_bytes().into(),
        Cow::Owned(text) => text.into_bytes().into(),
    }
}

/// JSON without its line ends and indents. That changes none of its strings, as they can't span lines.
pub fn on_one_line(json: &str) -> Cow<'_, [u8]> {
    if memchr::memchr2(b'\n', b'\r', json.as_bytes()).is_none() {
        return json.as_bytes().into();
    }
    json.split(['\n', '\r']).flat_map(|line| line.trim_matches([' ', '\t']).bytes()).collect()
}
