//! The parts of an entry under one of f-puzzles' keys: its places, its lines, its direction, and what it is drawn for.

use crate::error::Error;
use crate::fields::Named;
use crate::format::cells::member;
use crate::format::editors::draft::{Direction, Place};
use crate::format::editors::values::{field, list, required};
use crate::format::raw_json::{Json, Members};
use crate::format::rule_words;
use crate::rules::ConstraintKind as Kind;
use crate::rules::editors::{Entry, key_for};

/// What the editor's extensions put on the drawings that they add for their own rules.
const DRAWN_FOR_RULE: [&str; 3] = ["fromConstraint", "fromRangskSolver", "isNewConstraint"];

/// What the entries under a key are.
#[derive(Clone, Copy)]
pub enum Form {
    Constraint(Kind, Entry),
    KillerCage,
    Drawing,
}

impl Form {
    /// The form of the entries under a key, if the key is known.
    pub fn of(key: &str) -> Option<Self> {
        if key == "killercage" {
            return Some(Self::KillerCage);
        }
        if ["cage", "line", "circle", "rectangle", "text"].contains(&key) {
            return Some(Self::Drawing);
        }
        for &kind in Kind::ALL {
            for &(name, form) in kind.definition().fpuzzles {
                if key_for(name) == key {
                    return Some(Self::Constraint(kind, form));
                }
            }
        }
        None
    }
}

/// The rule that a drawing says it is for.
pub struct DrawnRule {
    pub key: String,
    pub kind: Kind,
    pub form: Entry,
}

impl DrawnRule {
    /// `None` if the drawing names no rule, or one that isn't known.
    pub fn of(drawing: &Members) -> Option<Self> {
        let key = key_for(&member(drawing, "fromConstraint")?.text()?);
        let Form::Constraint(kind, form) = Form::of(&key)? else { return None };
        Some(Self { key, kind, form })
    }
}

/// Whether a drawing is marked as one that was added to show a rule.
pub fn is_drawn_for_rule(drawing: &Members) -> bool {
    DRAWN_FOR_RULE.iter().filter_map(|mark| field(drawing, mark)).any(|mark| mark.boolean() != Some(false))
}

/// Whether a key of SudokuPad's metadata changes the rules.
pub fn is_rule_switch(key: &str) -> bool {
    key == "norowcol" || rule_words::named_by_field(key).is_some()
}

/// Whether a cage is SudokuPad's way to light fog, or to carry a title or the like, and so is never drawn.
pub fn is_hidden_cage(entry: &Members) -> bool {
    let value = member(entry, "value").and_then(Json::text).unwrap_or_default();
    if matches!(&*value, "FOW" | "FOGLIGHT") {
        return true;
    }
    let Some((key, _)) = value.split_once(": ") else { return false };
    key.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_rule_switch(key)
}

/// Whether a key's value is null, false or an empty list.
pub fn says_nothing(value: Json) -> bool {
    value.is_null() || value.boolean() == Some(false) || value.list().is_some_and(|items| items.is_empty())
}

/// Reads a place such as `R1C5`.
pub fn place(json: Json) -> Result<Place, Error> {
    let text = json.text().unwrap_or_default();
    if let Some(numbers) = text.strip_prefix(['R', 'r'])
        && let Some((row, col)) = numbers.split_once(['C', 'c'])
        && let (Ok(row), Ok(col)) = (row.parse(), col.parse())
    {
        return Ok(Place { row, col });
    }
    Err(Error::rules(format!("{json} isn't a cell like \"R1C5\"")))
}

/// The places in an entry's `cells`, or else its one `cell`.
pub fn own_places(entry: &Members) -> Result<Vec<Place>, Error> {
    if field(entry, "cells").is_some() {
        return list(entry, "cells", place);
    }
    let only = place(required(entry, "cell")?).map_err(|error| error.within("cell"))?;
    Ok(vec![only])
}

/// The places of each of an entry's `lines`, which it must have.
pub fn lines(entry: &Members) -> Result<Vec<Vec<Place>>, Error> {
    required(entry, "lines")?;
    list(entry, "lines", |line| line.items("a line", place))
}

/// The diagonal `direction` in which a clue in the margin points.
pub fn direction(entry: &Members) -> Result<Direction, Error> {
    match required(entry, "direction")?.text().as_deref() {
        Some("UL") => Ok(Direction { down: -1, right: -1 }),
        Some("UR") => Ok(Direction { down: -1, right: 1 }),
        Some("DL") => Ok(Direction { down: 1, right: -1 }),
        Some("DR") => Ok(Direction { down: 1, right: 1 }),
        _ => Err(Error::rules("`direction` must be UL, UR, DL or DR").within("direction")),
    }
}
