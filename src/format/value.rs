//! A named value of a request or a record, in whichever form it came.

use std::borrow::Cow;
use std::io::Read;

use super::raw_json::Json;
use super::reader::read_one;
use super::{Notation, Puzzle, Reader, fpuzzles, json, several_puzzles, why_not_json};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, quote};

pub const GRID_NAMES: [&str; 3] = ["grid", "board", "puzzle"];

pub enum Value<'a> {
    Json(Json<'a>),
    /// From a query string, a form or a flag.
    Word(Cow<'a, str>),
    /// A whole body of text.
    Text(&'a [u8]),
}

impl<'a> Value<'a> {
    /// A file with the JSON value of the option `name`, or an object with just that field.
    pub fn of_file(file: &'a [u8], name: &str) -> Result<Self, Error> {
        let json = Json::parse(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file))?;
        let inner = json.object(name, &[name]).ok().and_then(|mut members| members.pop());
        Ok(Self::Json(inner.map_or(json, |(_, value)| value)))
    }

    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Json(json) => json.boolean(),
            _ => self.text()?.to_ascii_lowercase().parse().ok(),
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Json(json) => json.number(),
            _ => self.text()?.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        }
    }

    /// `5` and `5.0` alike.
    pub fn whole_number(&self) -> Option<usize> {
        self.number().and_then(super::raw_json::whole)
    }

    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Json(json) => json.text(),
            Self::Word(word) => Some(word.as_ref().into()),
            Self::Text(..) => None,
        }
    }

    /// A structured value. A form carries it as JSON text.
    pub fn json(&self) -> Result<Json<'_>, Error> {
        match self {
            Self::Json(json) => Ok(*json),
            Self::Word(word) => Json::parse(word.as_bytes()),
            Self::Text(_) => Err(Error::request("text isn't JSON")),
        }
    }

    /// The error for a value called `name` that isn't what was `expected`.
    pub fn refuse(&self, name: &str, expected: &str) -> Error {
        let refuse = |found| Error::request(format!("`{name}` must be {expected}, not {found}"));
        match self {
            Self::Json(json) => refuse(json.to_string()).within(name),
            _ => refuse(quote(&self.text().unwrap_or_default())),
        }
    }

    /// Reads the value called `name` as one puzzle. An error points inside it.
    pub fn puzzle(&self, name: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
        match self {
            Self::Text(text) => read_one(text, notation, budget).map_err(|error| {
                let is_unreadable = error.kind == ErrorKind::InvalidGrid && error != several_puzzles();
                is_unreadable.then(|| why_not_json(text)).flatten().unwrap_or(error)
            }),
            Self::Json(json) if json.source().starts_with(['[', '"']) => json::read(*json, notation, budget),
            Self::Json(json) if fpuzzles::is_its_puzzle(*json) => {
                fpuzzles::read(&Json::parse_object(json.source().as_bytes())?)
            }
            Self::Json(json) if json.number().is_some_and(|number| number > 1e14) => {
                Err(Error::request(format!(
                    "`{name}` must be a list or a string, not a number, which spreadsheets and other programs round"
                )))
            }
            Self::Json(json) => {
                Err(Error::request(format!("`{name}` must be a list or a string, not {json}")))
            }
            Self::Word(word) => match Json::parse(word.as_bytes()) {
                Ok(json) if fpuzzles::is_its_puzzle(json) => Value::Json(json).puzzle(name, notation, budget),
                Ok(json) if json.number().is_none() => json::read(json, notation, budget),
                _ => read_one(word.as_bytes(), notation, budget),
            },
        }
    }

    /// Has `reader` read the value of `grids`, or a body that stands for it.
    pub fn puzzles<E: From<Error>>(&self, is_bare: bool, reader: Reader<E>) -> Result<(), E> {
        match (self, self.json()) {
            (Self::Text(text), _) => reader.read_body(text),
            (_, Ok(json)) if json.is_list() => reader.read_list(json.source()),
            (Self::Word(text), _) => reader.read_body(text.as_bytes()),
            _ => match self.text().filter(|_| is_bare) {
                Some(text) => reader.read_body(text.as_bytes()),
                None => Err(self.refuse("grids", "a list").into()),
            },
        }
    }
}

/// Turns UTF-16 into UTF-8. Other bytes come back as they are.
pub fn transcode(body: &[u8]) -> Cow<'_, [u8]> {
    if !matches!(body, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Cow::Borrowed(body);
    }
    let mut text = Vec::new();
    // Reading from memory can't fail, and broken characters are replaced.
    let _ = encoding_rs_io::DecodeReaderBytes::new(body).read_to_end(&mut text);
    Cow::Owned(text)
}
