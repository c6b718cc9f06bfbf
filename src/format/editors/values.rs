//! The plain values of an editor's JSON.

use super::recovery::Colour;
use crate::error::{Error, ErrorKind};
use crate::format::cells::member;
use crate::format::raw_json::{Json, Members};

/// The members of a value that must be an object.
pub fn object(json: Json<'_>) -> Result<Members<'_>, Error> {
    if !json.is_object() {
        return Err(Error::rules(format!("an object belongs here, not {json}")));
    }
    Json::parse_object(json.source().as_bytes())
}

/// A member that isn't `null`.
pub fn field<'a>(members: &Members<'a>, name: &str) -> Option<Json<'a>> {
    member(members, name).filter(|value| !value.is_null())
}

pub fn required<'a>(members: &Members<'a>, name: &str) -> Result<Json<'a>, Error> {
    field(members, name).ok_or_else(|| Error::rules(format!("the field `{name}` is missing")))
}

/// The items of a list that may be left out.
pub fn list<'a, T>(
    members: &Members<'a>,
    name: &str,
    read: impl Fn(Json<'a>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let Some(list) = field(members, name) else { return Ok(Vec::new()) };
    list.items(name, read).map_err(|error| error.within(name))
}

/// A member that is true or false, and may be left out.
pub fn flag(members: &Members, name: &str) -> Result<Option<bool>, Error> {
    field(members, name).map(|value| boolean(name, value)).transpose()
}

/// The value of the member `name`, which must be true or false.
pub fn boolean(name: &str, value: Json) -> Result<bool, Error> {
    value
        .boolean()
        .ok_or_else(|| Error::rules(format!("`{name}` must be true or false, not {value}")).within(name))
}

/// Makes an error one about the grid. The readers of plain values take all errors to be about rules.
pub fn as_grid_error(error: Error) -> Error {
    Error { kind: ErrorKind::InvalidGrid, ..error }
}

/// A number, which f-puzzles often keeps as text.
pub fn number(json: Json) -> Option<usize> {
    json.whole_number().or_else(|| json.text()?.trim().parse().ok())
}

pub fn digit(json: Json) -> Result<u8, Error> {
    let digit = number(json).and_then(|digit| digit.try_into().ok());
    digit.ok_or_else(|| Error::rules(format!("{json} isn't a digit")))
}

/// A number that need not be whole, and may be kept as text.
pub fn decimal(json: Json) -> Option<f64> {
    json.number().or_else(|| json.text()?.trim().parse().ok()).filter(|number: &f64| number.is_finite())
}

/// The text or the number that a value is, without the white space around it. It is empty for any other value.
pub fn text_in(json: Json) -> String {
    match json.text() {
        Some(text) => text.trim().into(),
        None if json.number().is_some() => json.source().into(),
        None => String::new(),
    }
}

/// [The text in](text_in) a member that may be left out.
pub fn written(members: &Members, name: &str) -> String {
    field(members, name).map(text_in).unwrap_or_default()
}

/// The colour in a member, if it has one that can be seen.
pub fn colour(members: &Members, name: &str) -> Option<Colour> {
    Colour::parse(&written(members, name))
}
