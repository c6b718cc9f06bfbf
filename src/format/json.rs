//! The puzzle in a named value or a record. In JSON it is rows of cells, rows as strings, a flat list, or text.

use std::borrow::Cow;

use super::assemble::assemble;
use super::carried::KeptRecord;
use super::input::several_puzzles;
use super::json_grid::{read_flat, read_rows};
use super::json_shape::{SMALLEST_SIZE, are_rows, grids_of_layout, has_candidates, is_list_of_grids};
use super::names::puzzle_among;
use super::notation::{Notation, Token};
use super::one::read_one;
use super::overlapping::Outline;
use super::puzzle::Puzzle;
use super::raw_json::{Json, Members, nine_by_nine, why_not_json};
use super::record::Record;
use super::value::Value;
use super::{editors, line};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::model::{Extent, Grid};
use crate::rules::Rules;

/// A number above this is probably a grid's digits, written without their quotes.
const LARGEST_ORDINARY_NUMBER: f64 = 1e14;
/// The smallest grid has this many cells, so no puzzle is written in fewer bytes.
const SHORTEST_PUZZLE: usize = SMALLEST_SIZE * SMALLEST_SIZE;

/// A field of a record or a form, with its name.
pub type RecordField<'a> = (Cow<'a, str>, Value<'a>);

/// Reads the value called `name` as one puzzle. An error points inside it.
pub fn read_puzzle(value: &Value, name: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    match value {
        Value::Text(text) => read_one(text, notation, budget).map_err(|error| blame_broken_json(error, text)),
        Value::Json(json) => read_named_json(*json, name, notation, budget),
        Value::Word(word) => match Json::parse(word.as_bytes()) {
            Ok(json) if editors::is_document(json) => read_named_json(json, name, notation, budget),
            Ok(json) if json.number().is_none() => read_grid(json, notation, budget),
            _ => read_one(word.as_bytes(), notation, budget),
        },
    }
}

/// Where a `text` that is no grid starts like JSON, replaces the `error` by what is wrong with that JSON.
fn blame_broken_json(error: Error, text: &[u8]) -> Error {
    let is_unreadable = error.kind == ErrorKind::InvalidGrid && error != several_puzzles();
    if is_unreadable { why_not_json(text).unwrap_or(error) } else { error }
}

/// Reads the JSON value called `name`, which must be a list, a string or an editor's document.
fn read_named_json(json: Json, name: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if json.source().starts_with(['[', '"']) {
        return read_grid(json, notation, budget);
    }
    if editors::is_document(json) {
        return editors::read(&Json::parse_object(json.source().as_bytes())?, budget);
    }
    if json.number().is_some_and(|number| number > LARGEST_ORDINARY_NUMBER) {
        return Err(Error::request(format!(
            "`{name}` must be a list or a string, not a number, which spreadsheets and other programs round"
        )));
    }
    Err(Error::request(format!("`{name}` must be a list or a string, not {json}")))
}

/// Reads a string or a list that should be one puzzle, in whichever form it has.
fn read_grid(json: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if let Some(text) = json.text() {
        return read_string(&text, notation, budget);
    }
    if notation.allows_classic()
        && let Some(grid) = nine_by_nine(json.source().as_bytes())
    {
        return Ok(Grid::from_classic(&grid).into());
    }
    if let Some(grids) = grids_of_layout(json, notation) {
        return read_grids_of_layout(&grids, notation, budget);
    }
    if is_list_of_grids(json, notation) && !has_candidates(json) {
        return read_only_record(json, notation, budget);
    }
    let Some(items) = json.list() else {
        let found = if json.is_list() { "thousands of entries".into() } else { json.to_string() };
        return Err(Error::grid(format!(
            "a grid is a list of rows, a list of cells or a string, not {found}"
        )));
    };
    if are_rows(&items) { read_rows(&items, notation) } else { read_flat(&items, notation) }
}

/// Reads the content of a JSON string as one puzzle.
fn read_string(text: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if let Some(puzzle) = line::plain(text, notation) {
        return puzzle;
    }
    // The grid may have been serialised twice.
    if text.trim_start().starts_with('[')
        && let Ok(inner) = Json::parse(text.as_bytes())
    {
        return read_grid(inner, notation, budget).map_err(Error::without_pointer);
    }
    // An error's line is one of the string and not of the input, so it may only appear in the detail.
    read_one(text.as_bytes(), notation, budget).map_err(|error| {
        if text.trim().contains('\n') {
            Error { detail: error.to_string(), line: None, ..error }
        } else {
            Error { line: None, ..error }
        }
    })
}

/// Reads a list of puzzles that stands where one is wanted. That is an error unless it is a single record.
fn read_only_record(list: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    match list.list().as_deref() {
        Some(&[record]) if record.is_object() => {
            let puzzle = read_record(record, notation, budget).map_err(Error::without_pointer)?;
            Ok(puzzle.with_solution_of(KeptRecord::Object(record.source())))
        }
        Some(&[first, ..]) if first.is_object() && !has_puzzle(first) => {
            Err(Error::grid("a cell is a digit or a blank, not an object; give each cell's digit alone")
                .within(0))
        }
        _ => Err(several_puzzles()),
    }
}

/// Whether an object has a field for a grid or for rules.
fn has_puzzle(record: Json) -> bool {
    let members = Json::parse_object(record.source().as_bytes()).unwrap_or_default();
    let names = || members.iter().map(|(name, _)| name.as_ref());
    puzzle_among(names()).is_some() || names().any(|name| name == "rules")
}

/// Reads each 9×9 grid of a layout, and lays them on one board.
fn read_grids_of_layout(grids: &[Json], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let classic_notation = notation.for_board(Extent::CLASSIC, &Rules::default());
    let mut tokens_by_grid = Vec::new();
    for (index, &grid) in grids.iter().enumerate() {
        let puzzle = read_grid(grid, &classic_notation, budget).map_err(|error| error.within(index))?;
        if puzzle.has_own_rules() || puzzle.grid.extent() != Extent::CLASSIC {
            return Err(
                Error::grid("a grid of a layout is 81 digits or blanks, and nothing more").within(index)
            );
        }
        tokens_by_grid.push(puzzle.grid.cells().iter().map(|&digit| Token::Number(digit.into())).collect());
    }
    let outline = Outline::stated(notation).ok_or_else(several_puzzles)?;
    let tokens = outline.join(&tokens_by_grid).map_err(|(index, error)| error.within(index))?;
    assemble(outline.extent, &tokens, notation).map_err(|(_, error)| error)
}

/// Reads an item of a batch, which is a grid or a record.
pub(super) fn read_item(item: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if item.is_object() { read_record(item, notation, budget) } else { read_grid(item, notation, budget) }
}

fn read_record(object: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let members = Json::parse_object(object.source().as_bytes())?;
    read_fields(&fields(members), notation, budget)
}

/// Reads the puzzle of a record, with all that its other `fields` say of it. None of them is null or empty.
pub fn read_fields(fields: &[RecordField], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let names = || fields.iter().map(|(name, _)| name.as_ref());
    // SudokuPad's `cells` is no name for a puzzle in any other record.
    let Some(place) = puzzle_among(names()).or_else(|| fields.iter().position(is_editors_field)) else {
        return read_rules_alone(fields, notation, budget);
    };
    if is_editors_field(&fields[place]) {
        return read_editor_fields(fields, budget);
    }
    let (name, value) = &fields[place];
    if names().filter(|other| other.eq_ignore_ascii_case(name)).count() > 1 {
        return Err(Error::request(format!("the field `{name}` is given twice")));
    }
    let others = || borrowed(fields).filter(|(other, _)| other != name);
    let record = Record::of(others(), notation, budget)?;
    let puzzle = read_puzzle(value, name, &record.notation, budget)?;
    Ok(complete(puzzle, record, others(), budget))
}

fn is_editors_field((name, value): &RecordField) -> bool {
    matches!(value, Value::Json(json) if editors::is_of_editor(name, *json))
}

/// Reads fields that together are an editor's document.
fn read_editor_fields(fields: &[RecordField], budget: &Budget) -> Result<Puzzle, Error> {
    let mut members = Members::new();
    for (name, value) in borrowed(fields) {
        members.push((name.into(), value.json()?));
    }
    editors::read(&members, budget)
}

/// Reads a record without a grid. Its grid is a blank one, provided that it has rules and a size.
fn read_rules_alone(fields: &[RecordField], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let record = Record::of(borrowed(fields), notation, budget)?;
    match record.notation.blank_grid() {
        Some(blank) if record.has_rules() => Ok(complete(blank.into(), record, borrowed(fields), budget)),
        _ => Err(Error::request("the record has no puzzle; call its field `puzzle` or `grid`")),
    }
}

/// Gives a puzzle the rules of its `record`, and the caption and grids among the record's `other_fields`.
fn complete<'a>(
    puzzle: Puzzle,
    record: Record,
    other_fields: impl Iterator<Item = (&'a str, &'a Value<'a>)>,
    budget: &Budget,
) -> Puzzle {
    let read = |name: &str, value: &Value, notation: &Notation| read_puzzle(value, name, notation, budget);
    let puzzle = record.read_others(puzzle, other_fields, &read);
    record.apply(puzzle)
}

/// The fields of an object, which are its members that aren't `null`.
pub(super) fn fields(members: Members<'_>) -> Vec<RecordField<'_>> {
    members
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .map(|(name, value)| (name, Value::Json(value)))
        .collect()
}

/// The name and the value of each field, in the form that [`Record`] takes.
pub(super) fn borrowed<'a>(fields: &'a [RecordField<'a>]) -> impl Iterator<Item = (&'a str, &'a Value<'a>)> {
    fields.iter().map(|(name, value)| (name.as_ref(), value))
}

/// Reads a value that is no object as one puzzle. `None` if it is a list whose items are better taken one by one.
pub(super) fn read_unless_several(
    json: Json,
    notation: &Notation,
    budget: &Budget,
) -> Option<Result<Puzzle, Error>> {
    if is_list_of_grids(json, notation) {
        return None;
    }
    let puzzle = read_grid(json, notation, budget);
    if puzzle.is_ok() || !json.is_list() {
        return Some(puzzle);
    }
    // Small puzzles, or bad ones, look like the rows of a damaged grid.
    let items = json.list()?;
    let may_be_row = |item: &Json| item.is_list() || item.source().len() < SHORTEST_PUZZLE;
    let is_one_damaged_grid = items.len() >= SMALLEST_SIZE
        && items.iter().all(may_be_row)
        && items.iter().all(|&item| read_item(item, notation, budget).is_err());
    is_one_damaged_grid.then_some(puzzle)
}
