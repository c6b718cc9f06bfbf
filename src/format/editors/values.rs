//! The plain values of an editor's JSON.

use crate::error::Error;
use crate::format::cells::member;
use crate::format::raw_json::{Json, Members};

pub fn object(json: Json<'_>) -> Result<Members<'_>, Error> {
    match json.is_object() {
        true => Json::parse_object(json.source().as_bytes()),
        false => Err(Error::rules(format!("an object belongs here, not {json}"))),
    }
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
    field(members, name)
        .map_or(Ok(Vec::new()), |list| list.items(name, read))
        .map_err(|error| error.within(name))
}

pub fn flag(members: &Members, name: &str) -> Result<Option<bool>, Error> {
    let refuse = |value| Error::rules(format!("`{name}` must be true or false, not {value}")).within(name);
    field(members, name).map(|value| value.boolean().ok_or_else(|| refuse(value))).transpose()
}

/// A number, which f-puzzles often keeps as text.
pub fn number(json: Json) -> Option<usize> {
    json.whole_number().or_else(|| json.text()?.trim().parse().ok())
}

pub fn digit(json: Json) -> Result<u8, Error> {
    let digit = number(json).and_then(|digit| digit.try_into().ok());
    digit.ok_or_else(|| Error::rules(format!("{json} isn't a digit")))
}
