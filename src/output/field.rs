//! The values that a result has in its columns.

use std::borrow::Cow;

use serde::Serialize;

/// What a result has in one of its columns.
#[derive(Clone, Default)]
pub enum ResultField<'a> {
    #[default]
    Absent,
    /// Any text.
    Word(Cow<'a, str>),
    /// A grid, as one line.
    Digits(&'a [u8]),
    /// A number, a flag, a list or an object, as JSON.
    Json(Cow<'a, str>),
}

/// The name of a column, and what a result has in it.
pub type NamedField<'a> = (&'static str, ResultField<'a>);

impl<'a> ResultField<'a> {
    pub fn word(word: &'a str) -> Self {
        Self::Word(word.into())
    }

    pub fn json(value: &impl Serialize) -> Self {
        match serde_json::to_string(value) {
            Ok(json) => Self::Json(json.into()),
            Err(_) => Self::Absent,
        }
    }

    /// The field is absent if there is no value, where [`ResultField::json`] would give `null`.
    pub fn optional_json(value: &Option<impl Serialize>) -> Self {
        value.as_ref().map_or(Self::Absent, Self::json)
    }

    pub fn flag(flag: bool) -> Self {
        Self::Json(if flag { "true" } else { "false" }.into())
    }

    #[inline]
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }
}
