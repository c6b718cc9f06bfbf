//! JSON that is known to be well-formed, and is parsed no deeper than it is asked for.
//!
//! No tree is built, so a hostile document costs no more memory than its own bytes.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::input::LONGEST_VALUE;
use crate::error::{Error, ErrorKind, quote};
use crate::model::ClassicGrid;

/// The most items that a list may have. Only a batch's list of grids has a use for more, and it is streamed.
const MOST_ENTRIES: usize = 2000;
/// The most members of an object that are kept. No record within the limit of length has room for more.
const MOST_MEMBERS: usize = LONGEST_VALUE / r#""":0,"#.len();
/// An error's JSON pointer repeats no more characters of an unknown name than this.
const LONGEST_NAME_IN_POINTER: usize = 64;

/// The text of one well-formed JSON value.
#[derive(Clone, Copy)]
pub struct Json<'a>(&'a str);

/// The names and values of an object, in the order in which they were written.
pub type Members<'a> = Vec<(Cow<'a, str>, Json<'a>)>;

/// A string that is borrowed unless it has escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

pub fn malformed(error: &serde_json::Error) -> Error {
    Error::new(ErrorKind::MalformedBody, format!("broken JSON: {error}"))
}

impl<'a> From<&'a RawValue> for Json<'a> {
    fn from(raw: &'a RawValue) -> Self {
        Self(raw.get())
    }
}

impl<'a> Json<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        serde_json::from_slice::<&RawValue>(bytes).map(Self::from).map_err(|error| malformed(&error))
    }

    /// Parses an object in one pass.
    pub fn parse_object(bytes: &'a [u8]) -> Result<Members<'a>, Error> {
        serde_json::from_slice(bytes).map(|Object(members)| members).map_err(|error| malformed(&error))
    }

    pub fn source(self) -> &'a str {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn boolean(self) -> Option<bool> {
        self.0.parse().ok()
    }

    pub fn number(self) -> Option<f64> {
        self.0.parse().ok()
    }

    /// The value as a whole number of 0 or more, whether it is written as `5` or as `5.0`.
    pub fn whole_number(self) -> Option<usize> {
        self.number().and_then(whole)
    }

    /// The content of a string, which is borrowed unless it has escapes.
    pub fn text(self) -> Option<Cow<'a, str>> {
        let after_quote = self.0.strip_prefix('"')?;
        if !after_quote.contains('\\') {
            return after_quote.strip_suffix('"').map(Cow::Borrowed);
        }
        let Text(text) = serde_json::from_str(self.0).ok()?;
        Some(text)
    }

    /// The items of a list. `None` if this is no list, or has more than [`MOST_ENTRIES`] items.
    pub fn list(self) -> Option<Vec<Self>> {
        let mut items = Vec::new();
        let has_all = self.for_each(|item| {
            items.push(item);
            items.len() <= MOST_ENTRIES
        });
        has_all.then_some(items)
    }

    /// The first item of a list of any length.
    pub fn first_item(self) -> Option<Self> {
        let mut first = None;
        self.for_each(|item| {
            first = Some(item);
            false
        });
        first
    }

    /// Reads each item of the list called `name`. An error points to its item.
    pub fn items<T>(
        self,
        name: &str,
        mut read: impl FnMut(Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let Some(items) = self.list() else {
            let found = if self.is_list() { "a longer one".into() } else { self.to_string() };
            return Err(Error::request(format!(
                "`{name}` must be a list of up to {MOST_ENTRIES} items, not {found}"
            )));
        };
        items
            .into_iter()
            .enumerate()
            .map(|(index, item)| read(item).map_err(|error| error.within(index)))
            .collect()
    }

    /// Visits a list's items while `visit` returns true. Returns false if it stopped, or if this is no list.
    pub fn for_each(self, visit: impl FnMut(Self) -> bool) -> bool {
        self.is_list()
            && serde_json::Deserializer::from_str(self.0).deserialize_seq(ItemsVisitor { visit }).is_ok()
    }

    /// An object's members other than `null` ones, if each has one of the `known` names and none repeats.
    pub fn object(self, what: &str, known: &[&str]) -> Result<Members<'a>, Error> {
        if !self.is_object() {
            return Err(Error::request(format!("{what} must be an object, not {self}")));
        }
        let mut members = Self::parse_object(self.0.as_bytes())?;
        check_names(members.iter().map(|(name, _)| name.as_ref()), "field", known)?;
        members.retain(|(_, value)| !value.is_null());
        Ok(members)
    }
}

/// The value that `bytes` start with, and its length. `None` if they end before it does.
pub fn first<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<serde_json::Result<(T, usize)>> {
    let mut values = serde_json::Deserializer::from_slice(bytes).into_iter();
    match values.next()? {
        Ok(value) => Some(Ok((value, values.byte_offset()))),
        Err(error) if error.is_eof() || ends_in_unfinished_number(bytes) => None,
        Err(error) => Some(Err(error)),
    }
}

/// Whether `bytes` end after a number's point, exponent mark or sign. Serde calls that invalid, and not unfinished,
/// so it is asked again with one more digit.
fn ends_in_unfinished_number(bytes: &[u8]) -> bool {
    if !bytes.last().is_some_and(|last| b".eE+-".contains(last)) {
        return false;
    }
    let with_digit = [bytes, b"1"].concat();
    serde_json::from_slice::<&RawValue>(&with_digit).is_err_and(|error| error.is_eof())
}

/// The syntax error of text that starts like JSON. `None` if it doesn't start so, or is well-formed.
pub fn why_not_json(text: &[u8]) -> Option<Error> {
    let is_like_json = match text.trim_ascii_start().first() {
        Some(b'[') => true,
        // A whole quoted field that others follow is plainly CSV.
        Some(b'"') => !matches!(first::<&RawValue>(text), Some(Ok(_))),
        _ => false,
    };
    if is_like_json { Json::parse(text).err() } else { None }
}

/// Converts a number that is 0 or more and has no fraction.
pub fn whole(number: f64) -> Option<usize> {
    (number.fract() == 0.0 && number >= 0.0).then_some(number as usize)
}

/// Reads the usual form, nine lists of nine digits, without the cost of the general reader.
pub fn nine_by_nine(source: &[u8]) -> Option<ClassicGrid> {
    let mut bytes = source.iter().copied().filter(|byte| !matches!(byte, b' ' | b'\n' | b'\r' | b'\t'));
    let mut cells = [0; 81];
    let (rows, _) = cells.as_chunks_mut::<9>();
    for (index, row) in rows.iter_mut().enumerate() {
        let before_row = if index == 0 { b'[' } else { b',' };
        if bytes.next()? != before_row || bytes.next()? != b'[' {
            return None;
        }
        for (col, cell) in row.iter_mut().enumerate() {
            let after_cell = if col == 8 { b']' } else { b',' };
            *cell = bytes.next()?.wrapping_sub(b'0');
            if *cell > 9 || bytes.next()? != after_cell {
                return None;
            }
        }
    }
    let ends_here = bytes.next()? == b']' && bytes.next().is_none();
    ends_here.then_some(cells)
}

/// Refuses a name that is unknown or repeated, since a misspelt rule would give a wrong answer in silence.
pub fn check_names<'n>(
    names: impl Iterator<Item = &'n str>,
    noun: &str,
    known: &[&str],
) -> Result<(), Error> {
    // This has a bit for each of the known names.
    let mut seen = 0_u64;
    for name in names {
        let Some(index) = known.iter().position(|&known| known == name) else {
            return Err(unknown_name(name, noun, known));
        };
        let bit = 1 << index;
        if seen & bit != 0 {
            return Err(Error::request(format!("the {noun} `{name}` is given twice")).within(name));
        }
        seen |= bit;
    }
    Ok(())
}

/// The error for a `name` that is none of the `known` ones.
fn unknown_name(name: &str, noun: &str, known: &[&str]) -> Error {
    let advice =
        if name == "grids" { ". Send several puzzles to /batch/solve or /batch/validate" } else { "" };
    let detail = format!("unknown {noun} {}; the known ones are {}{advice}", quote(name), known.join(", "));
    let shortened: String = name.chars().take(LONGEST_NAME_IN_POINTER).collect();
    let escaped_for_pointer = shortened.replace('~', "~0").replace('/', "~1");
    Error::request(detail).within(escaped_for_pointer)
}

/// Describes the value for a message.
impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_bytes()[0] {
            b'[' => f.write_str("a list"),
            b'{' => f.write_str("an object"),
            b'"' => f.write_str(&quote(&self.text().unwrap_or_default())),
            _ => write!(f, "{:.24}", self.0),
        }
    }
}

/// Collects the members of an object, and leaves their values unparsed.
struct MembersVisitor;

impl<'a> Visitor<'a> for MembersVisitor {
    type Value = Members<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Members<'a>, A::Error> {
        let mut members = Vec::new();
        while let Some((Text(name), value)) = map.next_entry::<_, &RawValue>()? {
            // An object with more is refused, for its length or for an unknown field, without the rest.
            if members.len() < MOST_MEMBERS {
                members.push((name, value.into()));
            }
        }
        Ok(members)
    }
}

/// An object, parsed one level deep.
pub struct Object<'a>(pub Members<'a>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MembersVisitor).map(Self)
    }
}

/// Hands each item of a list to a function, and fails once that returns false.
struct ItemsVisitor<F> {
    visit: F,
}

impl<'de, F: FnMut(Json<'de>) -> bool> Visitor<'de> for ItemsVisitor<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of grids")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            if !(self.visit)(item.into()) {
                return Err(serde::de::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
