//! JSON that is known to be well-formed, and is parsed no deeper than it is asked for.
//!
//! No tree is built, so a hostile document costs no more memory than its own bytes.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::input::LONGEST_VALUE;
use crate::error::{Error, ErrorKind, quote};
use crate::model::ClassicGrid;

/// No list but that of a batch's grids has a use for more entries.
const MOST_ENTRIES: usize = 2000;
/// No record within the limit of length has room for more.
const MOST_MEMBERS: usize = LONGEST_VALUE / r#""":0,"#.len();

#[derive(Clone, Copy)]
pub struct Json<'a>(&'a str);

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

    /// `5` and `5.0` alike.
    pub fn whole_number(self) -> Option<usize> {
        self.number().and_then(whole)
    }

    pub fn text(self) -> Option<Cow<'a, str>> {
        if let Some(plain) = self.0.strip_prefix('"').filter(|inside| !inside.contains('\\')) {
            return plain.strip_suffix('"').map(Cow::Borrowed);
        }
        self.0.starts_with('"').then(|| serde_json::from_str::<Text>(self.0).ok())?.map(|text| text.0)
    }

    /// `None` for anything but a list of a sensible length.
    pub fn list(self) -> Option<Vec<Self>> {
        let mut items = Vec::new();
        self.for_each(|item| {
            items.push(item);
            items.len() <= MOST_ENTRIES
        })
        .then_some(items)
    }

    /// Reads each item of the list called `name`. An error points to its item.
    pub fn items<T>(
        self,
        name: &str,
        mut read: impl FnMut(Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let refuse = || {
            let found = if self.is_list() { "a longer one".into() } else { self.to_string() };
            Error::request(format!("`{name}` must be a list of up to {MOST_ENTRIES} items, not {found}"))
        };
        let items = self.list().ok_or_else(refuse)?.into_iter().enumerate();
        items.map(|(index, item)| read(item).map_err(|error| error.within(index))).collect()
    }

    /// Visits a list's items while `visit` returns true. False if it stopped, or this is no list.
    pub fn for_each(self, mut visit: impl FnMut(Self) -> bool) -> bool {
        let items = EachItem::new(|raw: &'a RawValue| visit(raw.into()));
        self.is_list() && items.deserialize(&mut serde_json::Deserializer::from_str(self.0)).is_ok()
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
        Err(error) if error.is_eof() => None,
        // A number that is cut after its point or a sign is called invalid, and not unfinished.
        Err(_) if bytes.last().is_some_and(|last| b".eE+-".contains(last)) && is_unfinished(bytes) => None,
        value => Some(value.map(|value| (value, values.byte_offset()))),
    }
}

fn is_unfinished(bytes: &[u8]) -> bool {
    serde_json::from_slice::<&RawValue>(&[bytes, b"1"].concat()).is_err_and(|error| error.is_eof())
}

/// Why text that starts like JSON isn't. A quoted field that others follow is plainly CSV.
pub fn why_not_json(text: &[u8]) -> Option<Error> {
    let is_like_json = match text.trim_ascii_start().first() {
        Some(b'[') => true,
        Some(b'"') => !matches!(first::<&RawValue>(text), Some(Ok(_))),
        _ => false,
    };
    is_like_json.then(|| serde_json::from_slice::<&RawValue>(text).err()).flatten().as_ref().map(malformed)
}

pub fn whole(number: f64) -> Option<usize> {
    (number.fract() == 0.0 && number >= 0.0).then_some(number as usize)
}

/// The usual form, nine lists of nine digits, without the cost of the general reader.
pub fn nine_by_nine(source: &[u8]) -> Option<ClassicGrid> {
    let mut bytes = source.iter().copied().filter(|byte| !matches!(byte, b' ' | b'\n' | b'\r' | b'\t'));
    let mut cells = [0; 81];
    for (index, row) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        (bytes.next()? == if index == 0 { b'[' } else { b',' } && bytes.next()? == b'[').then_some(())?;
        for (col, cell) in row.iter_mut().enumerate() {
            *cell = bytes.next()?.wrapping_sub(b'0');
            (*cell <= 9 && bytes.next()? == if col == 8 { b']' } else { b',' }).then_some(())?;
        }
    }
    (bytes.next()? == b']' && bytes.next().is_none()).then_some(cells)
}

/// Refuses a name that is unknown or repeated, since a misspelt rule would give a wrong answer in silence.
pub fn check_names<'n>(
    names: impl Iterator<Item = &'n str>,
    noun: &str,
    known: &[&str],
) -> Result<(), Error> {
    let mut seen = 0_u64;
    for name in names {
        let Some(index) = known.iter().position(|&known| known == name) else {
            let advice = match name {
                "grids" => ". Send several puzzles to /batch/solve or /batch/validate",
                _ => "",
            };
            let detail =
                format!("unknown {noun} {}; the known ones are {}{advice}", quote(name), known.join(", "));
            let step: String = name.chars().take(64).collect();
            return Err(Error::request(detail).within(step.replace('~', "~0").replace('/', "~1")));
        };
        if seen & 1 << index != 0 {
            return Err(Error::request(format!("the {noun} `{name}` is given twice")).within(name));
        }
        seen |= 1 << index;
    }
    Ok(())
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
struct EachItem<T, F>(F, PhantomData<T>);

impl<T, F> EachItem<T, F> {
    pub fn new(visit: F) -> Self {
        Self(visit, PhantomData)
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> bool> DeserializeSeed<'de> for EachItem<T, F> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>, F: FnMut(T) -> bool> Visitor<'de> for EachItem<T, F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of grids")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            if !(self.0)(item) {
                return Err(serde::de::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
