//! A named value of a request or a record, in whichever form it came.

use std::borrow::Cow;

use super::raw_json::Json;
use crate::error::{Error, quote};

pub enum Value<'a> {
    Json(Json<'a>),
    /// From a query string, a form or a flag.
    Word(Cow<'a, str>),
    /// A whole body of text.
    Text(&'a [u8]),
}

impl<'a> Value<'a> {
    /// Reads a file with the JSON value of the option `name`, or with an object that has just that field.
    pub fn of_file(file: &'a [u8], name: &str) -> Result<Self, Error> {
        let byte_order_mark = "\u{feff}".as_bytes();
        let json = Json::parse(file.strip_prefix(byte_order_mark).unwrap_or(file))?;
        match json.object(name, &[name]).as_deref() {
            Ok(&[(_, inner)]) => Ok(Self::Json(inner)),
            _ => Ok(Self::Json(json)),
        }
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

    /// The value as a whole number of 0 or more, whether it is written as `5` or as `5.0`.
    pub fn whole_number(&self) -> Option<usize> {
        self.number().and_then(super::raw_json::whole)
    }

    /// A whole number as it was written, however long it is.
    pub fn digits(&self) -> Option<&str> {
        let source = self.source();
        let (whole, fraction) = source.split_once('.').unwrap_or((source, ""));
        let is_whole =
            whole.bytes().all(|byte| byte.is_ascii_digit()) && fraction.bytes().all(|byte| byte == b'0');
        is_whole.then_some(whole)
    }

    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Json(json) => json.text(),
            Self::Word(word) => Some(word.as_ref().into()),
            Self::Text(..) => None,
        }
    }

    /// The value as it was written. For a whole body, this is empty.
    pub fn source(&self) -> &str {
        match self {
            Self::Json(json) => json.source(),
            Self::Word(word) => word,
            Self::Text(_) => "",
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
}
