//! The records that puzzles came in, kept as they were written, so that their columns can go out with the results.

use std::borrow::Cow;
use std::sync::Arc;

use super::csv::split_bytes;
use super::names::{is_givens_name, is_solution_name, puzzle_among};
use super::raw_json::{Json, Members};

/// The columns of a table, or the fields of the first record.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub names: Vec<Vec<u8>>,
    /// For a table's rows.
    pub delimiter: u8,
    pub puzzle: usize,
    pub solution: Option<usize>,
}

impl Columns {
    pub fn new(names: Vec<Vec<u8>>, delimiter: u8, puzzle: usize) -> Self {
        let solution = names.iter().position(|name| is_solution_name(&String::from_utf8_lossy(name)));
        Self { names, delimiter, puzzle, solution }
    }

    /// Whether one has the givens of another.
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
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Records {
    #[default]
    None,
    WithSolutions,
    All,
}

/// A puzzle's record.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Row(&'a [u8], &'a Columns),
    Object(&'a str),
}

/// The value of one of its columns.
#[derive(Clone)]
pub enum Carried<'a> {
    Text(Cow<'a, [u8]>),
    Json(Json<'a>),
}

#[derive(Default)]
pub struct Sources {
    pub(super) keep: Keep,
    /// Those of the input's first record.
    columns: Option<Arc<Columns>>,
    /// The length of their names.
    pub(super) header_bytes: usize,
    are_rows: bool,
    /// The records end to end; and for each, the place of its puzzle and where it ends.
    bytes: Vec<u8>,
    ends: Vec<(usize, usize)>,
}

impl Sources {
    /// Those of a table, which may have no rows.
    pub(super) fn set_columns(&mut self, columns: &Columns) {
        if self.keep.records != Records::None {
            self.are_rows = true;
            self.columns_or(|| columns.clone());
        }
    }

    fn columns_or(&mut self, first: impl FnOnce() -> Columns) -> &Columns {
        self.columns.get_or_insert_with(|| {
            let columns = first();
            self.header_bytes = columns.names.iter().map(|name| name.len() + 1).sum();
            columns.into()
        })
    }

    pub(super) fn add_object(&mut self, place: usize, object: &[u8]) {
        if self.keep.records != Records::None {
            let first = || {
                let members = Json::parse_object(object).unwrap_or_default();
                Columns::new(members.iter().map(|(name, _)| name.as_bytes().into()).collect(), b',', 0)
            };
            self.columns_or(first);
            self.add(place, object);
        }
    }

    #[inline]
    pub(super) fn add(&mut self, place: usize, record: &[u8]) {
        if self.keep.records == Records::All
            || self.columns.as_ref().is_some_and(|columns| columns.solution.is_some())
        {
            self.bytes.extend(record);
            self.ends.push((place, self.bytes.len()));
        }
    }

    /// Leaves those of the first `count` puzzles, and returns the rest.
    pub(super) fn split_off(&mut self, count: usize) -> Self {
        let kept = self.ends.partition_point(|&(place, _)| place < count);
        let start = kept.checked_sub(1).map_or(0, |last| self.ends[last].1);
        let mut bytes = Vec::with_capacity(self.bytes.len());
        bytes.extend(self.bytes.drain(start..));
        // Once results are out without columns, a later record can't bring any.
        let columns = self.columns.clone().or_else(|| (count > 0).then(Arc::default));
        let ends = self.ends.drain(kept..).map(|(place, end)| (place - count, end - start)).collect();
        self.ends.shrink_to_fit();
        self.bytes.shrink_to_fit();
        Self { columns, bytes, ends, ..*self }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..])
    }

    /// `None` where the input has none.
    pub fn columns(&self) -> Option<&Columns> {
        self.columns.as_deref().filter(|columns| !columns.names.is_empty())
    }

    pub fn are_rows(&self) -> bool {
        self.are_rows
    }

    /// For each puzzle from a place on, without end.
    pub fn iter(&self, first: usize) -> impl Iterator<Item = Option<Source<'_>>> {
        let (earlier, ends) = self.ends.split_at(self.ends.partition_point(|&(place, _)| place < first));
        let (mut ends, mut start) = (ends.iter().peekable(), earlier.last().map_or(0, |last| last.1));
        (first..).map(move |place| {
            let &(_, end) = ends.next_if(|record| record.0 == place)?;
            let record = &self.bytes[std::mem::replace(&mut start, end)..end];
            match self.are_rows {
                true => Some(Source::Row(record, self.columns()?)),
                false => str::from_utf8(record).ok().map(Source::Object),
            }
        })
    }
}

impl<'a> Source<'a> {
    fn members(object: &'a str) -> Members<'a> {
        Json::parse_object(object.as_bytes()).unwrap_or_default()
    }

    /// With their names. The fields of a row beyond its header have none.
    pub fn fields(self) -> Vec<(Option<Cow<'a, [u8]>>, Carried<'a>)> {
        match self {
            Self::Row(row, columns) => {
                let fields = split_bytes(row, columns.delimiter)
                    .unwrap_or_else(|| row.split(|&byte| byte == columns.delimiter).map(Cow::from).collect());
                let names = columns.names.iter().map(|name| Some(name.into())).chain(std::iter::repeat(None));
                names.zip(fields.into_iter().map(Carried::Text)).collect()
            }
            Self::Object(object) => {
                let bytes = |name| match name {
                    Cow::Borrowed(name) => Cow::from(str::as_bytes(name)),
                    Cow::Owned(name) => Cow::from(String::into_bytes(name)),
                };
                Self::members(object)
                    .into_iter()
                    .map(|(name, value)| (Some(bytes(name)), Carried::Json(value)))
                    .collect()
            }
        }
    }

    /// Among its fields.
    pub fn place_of_puzzle(self) -> Option<usize> {
        match self {
            Self::Row(_, columns) => Some(columns.puzzle),
            Self::Object(object) => puzzle_among(Self::members(object).iter().map(|(name, _)| &**name)),
        }
    }

    /// Its solution column, unless that is empty.
    #[inline]
    pub fn solution(self) -> Option<Carried<'a>> {
        let found = match self {
            Self::Row(_, Columns { solution: None, .. }) => return None,
            Self::Row(row, columns) if memchr::memchr(b'"', row).is_none() => {
                let ends = memchr::memchr_iter(columns.delimiter, row).chain([row.len()]);
                let mut fields =
                    ends.scan(0, |start, end| Some(&row[std::mem::replace(start, end + 1)..end]));
                Carried::Text(fields.nth(columns.solution?)?.into())
            }
            Self::Row(_, columns) => self.fields().into_iter().nth(columns.solution?)?.1,
            Self::Object(object) => {
                Carried::Json(Self::members(object).into_iter().find(|(name, _)| is_solution_name(name))?.1)
            }
        };
        (!found.text().trim_ascii().is_empty()).then_some(found)
    }
}

impl Carried<'_> {
    /// As a column of a table has it.
    pub fn text(&self) -> Cow<'_, [u8]> {
        match self {
            Self::Text(text) => text.as_ref().into(),
            Self::Json(json) if json.is_null() => b"".into(),
            Self::Json(json) => match json.text() {
                Some(Cow::Borrowed(text)) => text.as_bytes().into(),
                Some(Cow::Owned(text)) => text.into_bytes().into(),
                None => on_one_line(json.source()),
            },
        }
    }
}

/// JSON without its line ends and indents. Its strings can't have any.
pub fn on_one_line(json: &str) -> Cow<'_, [u8]> {
    match memchr::memchr2(b'\n', b'\r', json.as_bytes()) {
        None => json.as_bytes().into(),
        Some(_) => json.split(['\n', '\r']).flat_map(|line| line.trim_matches([' ', '\t']).bytes()).collect(),
    }
}
