//! The puzzle in a named value or a record. In JSON it is rows of cells, rows as strings, a flat list, or text.

use std::borrow::Cow;

use super::assemble::{as_samurai, assemble, uneven_row, wrong_height};
use super::carried::Source;
use super::editors;
use super::input::several_puzzles;
use super::line::{self, fixed_width};
use super::names::puzzle_among;
use super::notation::{MINUS_ONE, Notation, Token};
use super::one::read_one;
use super::overlapping::{Outline, SAMURAI, is_samurai};
use super::puzzle::Puzzle;
use super::raw_json::{Json, Members, nine_by_nine, why_not_json};
use super::record::Record;
use super::value::Value;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::model::{Digits, Extent, Grid, SIZES};
use crate::rules::Rules;

/// Whether text that starts with a brace is meant as JSON, and isn't an array in C.
pub fn starts_as_object(text: &[u8]) -> bool {
    let inside = text.strip_prefix(b"{").map(<[u8]>::trim_ascii_start);
    inside.is_some_and(|inside| !matches!(inside, [b'0'..=b'9' | b'{' | b'-', ..] | [b'\'', _, b'\'', ..]))
}

/// Reads the value called `name` as one puzzle. An error points inside it.
pub fn read_puzzle(value: &Value, name: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    match value {
        Value::Text(text) => read_one(text, notation, budget).map_err(|error| {
            let is_unreadable = error.kind == ErrorKind::InvalidGrid && error != several_puzzles();
            is_unreadable.then(|| why_not_json(text)).flatten().unwrap_or(error)
        }),
        Value::Json(json) if json.source().starts_with(['[', '"']) => read(*json, notation, budget),
        Value::Json(json) if editors::is_document(*json) => {
            editors::read(&Json::parse_object(json.source().as_bytes())?, budget)
        }
        Value::Json(json) if json.number().is_some_and(|number| number > 1e14) => {
            Err(Error::request(format!(
                "`{name}` must be a list or a string, not a number, which spreadsheets and other programs round"
            )))
        }
        Value::Json(json) => Err(Error::request(format!("`{name}` must be a list or a string, not {json}"))),
        Value::Word(word) => match Json::parse(word.as_bytes()) {
            Ok(json) if editors::is_document(json) => read_puzzle(&Value::Json(json), name, notation, budget),
            Ok(json) if json.number().is_none() => read(json, notation, budget),
            _ => read_one(word.as_bytes(), notation, budget),
        },
    }
}

fn read(json: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if let Some(text) = json.text() {
        if let Some(puzzle) = line::plain(&text, notation) {
            return puzzle;
        }
        let error_in_string = |error: Error| match text.trim().contains('\n') {
            true => Error { detail: error.to_string(), line: None, ..error },
            false => Error { line: None, ..error },
        };
        return match text.trim_start().starts_with('[').then(|| Json::parse(text.as_bytes())) {
            // A grid that was serialised twice.
            Some(Ok(inner)) => read(inner, notation, budget).map_err(Error::without_pointer),
            _ => read_one(text.as_bytes(), notation, budget).map_err(error_in_string),
        };
    }
    if let Some(grid) = nine_by_nine(json.source().as_bytes()).filter(|_| notation.allows_classic()) {
        return Ok(Grid::from_classic(&grid).into());
    }
    if let Some(grids) = grids_of_layout(json, notation) {
        return read_grids_of_layout(&grids, notation, budget);
    }
    if is_list_of_grids(json, notation) && !has_candidates(json) {
        return match json.list().as_deref() {
            Some(&[record]) if record.is_object() => {
                let puzzle = read_record(record, notation, budget).map_err(Error::without_pointer)?;
                Ok(puzzle.with_solution_of(Source::Object(record.source())))
            }
            Some(&[first, ..]) if first.is_object() && !has_puzzle(first) => {
                Err(Error::grid("a cell is a digit or a blank, not an object; give each cell's digit alone")
                    .within(0))
            }
            _ => Err(several_puzzles()),
        };
    }
    let Some(items) = json.list() else {
        let found = if json.is_list() { "thousands of entries".into() } else { json.to_string() };
        return Err(Error::grid(format!(
            "a grid is a list of rows, a list of cells or a string, not {found}"
        )));
    };
    if items.iter().filter(|item| is_row(item)).count() * 2 > items.len()
        && !are_cells(&items, items.len().isqrt())
    {
        return read_rows(&items, notation);
    }
    let is_samurai = items.len() == SAMURAI.area()
        && read_cells(&items, 0, SAMURAI, notation).is_ok_and(|tokens| is_samurai(&tokens, notation));
    let extent = if is_samurai { SAMURAI } else { notation.extent_of_flat(items.len())? };
    let tokens = read_cells(&items, 0, extent, notation)?;
    assemble(extent, &tokens, notation).map_err(|(index, error)| error.within(index))
}

fn has_puzzle(record: Json) -> bool {
    let members = Json::parse_object(record.source().as_bytes()).unwrap_or_default();
    let names = || members.iter().map(|(name, _)| name.as_ref());
    puzzle_among(names()).is_some() || names().any(|name| name == "rules")
}

/// The items of a list that has a 9×9 grid for each grid of the layout, in place of the board's rows.
fn grids_of_layout<'a>(json: Json<'a>, notation: &Notation) -> Option<Vec<Json<'a>>> {
    let (layout, _) = notation.layout()?;
    let items = json.list().filter(|items| items.len() == layout.grids().len())?;
    let cell_count = |grid: &Json| match (grid.text(), grid.list()) {
        (Some(text), _) => line::tokens(&text, notation).len(),
        (_, Some(rows)) if rows.iter().all(is_row) => rows.len() * rows.len(),
        (_, cells) => cells.map_or(0, |cells| cells.len()),
    };
    (cell_count(items.first()?) == Extent::CLASSIC.area()).then_some(items)
}

fn read_grids_of_layout(grids: &[Json], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let of_one_grid = notation.like(Extent::CLASSIC, &Rules::default());
    let mut all = Vec::new();
    for (index, &grid) in grids.iter().enumerate() {
        let puzzle = read(grid, &of_one_grid, budget).map_err(|error| error.within(index))?;
        if puzzle.has_own_rules() || puzzle.grid.extent() != Extent::CLASSIC {
            return Err(
                Error::grid("a grid of a layout is 81 digits or blanks, and nothing more").within(index)
            );
        }
        all.push(puzzle.grid.cells().iter().map(|&digit| Token::Number(digit.into())).collect());
    }
    let outline = Outline::stated(notation).ok_or_else(several_puzzles)?;
    let tokens = outline.join(&all).map_err(|(index, error)| error.within(index))?;
    assemble(outline.extent, &tokens, notation).map_err(|(_, error)| error)
}

/// An item of a batch: a grid, or a record.
pub(super) fn read_item(item: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if item.is_object() { read_record(item, notation, budget) } else { read(item, notation, budget) }
}

fn read_record(object: Json, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    read_fields(&fields(Json::parse_object(object.source().as_bytes())?), notation, budget)
}

/// Reads the puzzle of `fields`, none of which is null or empty.
pub fn read_fields(
    fields: &[(impl AsRef<str>, Value)],
    notation: &Notation,
    budget: &Budget,
) -> Result<Puzzle, Error> {
    let names = || fields.iter().map(|(name, _)| name.as_ref());
    let Some(place) = puzzle_among(names()) else {
        return read_rules_alone(fields, notation, budget);
    };
    let (name, value) = (fields[place].0.as_ref(), &fields[place].1);
    if matches!(value, Value::Json(json) if editors::is_of_editor(name, *json)) {
        let members = fields.iter().map(|(name, value)| Ok((name.as_ref().into(), value.json()?)));
        return editors::read(&members.collect::<Result<_, Error>>()?, budget);
    }
    if names().filter(|other| other.eq_ignore_ascii_case(name)).count() > 1 {
        return Err(Error::request(format!("the field `{name}` is given twice")));
    }
    let others = || fields.iter().map(|(name, value)| (name.as_ref(), value)).filter(|other| other.0 != name);
    let record = Record::of(others(), notation, budget)?;
    let read = |name: &str, value: &Value, notation: &Notation| read_puzzle(value, name, notation, budget);
    let puzzle = record.read_others(read(name, value, &record.notation)?, others(), &read);
    Ok(record.apply(puzzle))
}

/// A record without a grid, which is a blank one if it has rules and a size.
fn read_rules_alone(
    fields: &[(impl AsRef<str>, Value)],
    notation: &Notation,
    budget: &Budget,
) -> Result<Puzzle, Error> {
    let all = || fields.iter().map(|(name, value)| (name.as_ref(), value));
    let record = Record::of(all(), notation, budget)?;
    let blank = match record.notation.blank_grid() {
        Some(blank) if record.has_rules() => blank,
        _ => return Err(Error::request("the record has no puzzle; call its field `puzzle` or `grid`")),
    };
    let read = |name: &str, value: &Value, notation: &Notation| read_puzzle(value, name, notation, budget);
    let puzzle = record.read_others(blank.into(), all(), &read);
    Ok(record.apply(puzzle))
}

/// The members that aren't `null`.
pub(super) fn fields(members: Members<'_>) -> Vec<(Cow<'_, str>, Value<'_>)> {
    members
        .into_iter()
        .filter(|(_, value)| !value.is_null())
        .map(|(name, value)| (name, Value::Json(value)))
        .collect()
}

/// The puzzle that a bare value is. `None` if it is a list whose items are better taken one by one.
pub(super) fn read_unless_several(
    json: Json,
    notation: &Notation,
    budget: &Budget,
) -> Option<Result<Puzzle, Error>> {
    let puzzle = (!is_list_of_grids(json, notation)).then(|| read(json, notation, budget))?;
    if puzzle.is_ok() || !json.is_list() {
        return Some(puzzle);
    }
    // Small puzzles, or bad ones, look like the rows of a damaged grid.
    let items = json.list()?;
    let are_rows = items.len() >= 4 && items.iter().all(|item| item.is_list() || item.source().len() < 16);
    (are_rows && items.iter().all(|&item| read_item(item, notation, budget).is_err())).then_some(puzzle)
}

/// Whether a bare value can't be the first row of a text.
pub(super) fn is_whole_input(json: Json, notation: &Notation) -> bool {
    is_whole_grid(json, notation) || is_list_of_grids(json, notation)
}

/// Whether the first item of a list is a whole puzzle, and not a row or a cell.
pub(super) fn is_list_of_grids(list: Json, notation: &Notation) -> bool {
    let mut first = None;
    list.for_each(|item| first.replace(item).is_some());
    first.is_some_and(|first| is_whole_grid(first, notation)) && grids_of_layout(list, notation).is_none()
}

pub(super) fn is_whole_grid(json: Json, notation: &Notation) -> bool {
    let longest_row = notation.layout().map_or(35, |(_, extent)| extent.cols.max(35));
    match (json.text(), json.list()) {
        (Some(text), _) => {
            text.len() > 2000
                || (text.len() == 81 && longest_row < 41)
                || line::tokens(&text, &Notation::default()).len() > longest_row
        }
        (_, Some(inner)) => inner.len() > longest_row || (inner.len() >= 4 && inner.iter().all(is_row)),
        _ => json.is_object(),
    }
}

fn is_row(item: &Json) -> bool {
    item.is_list() || item.text().is_some_and(|text| text.len() >= 4 && !text.eq_ignore_ascii_case("null"))
}

fn read_rows(items: &[Json], notation: &Notation) -> Result<Puzzle, Error> {
    let in_fixed_width = |item: &Json| item.text().is_some_and(|text| text.len() == items.len());
    let spaces_are_blanks =
        !notation.has_symbols() && notation.layout().is_none() && items.iter().all(in_fixed_width);
    let text_tokens = |row: &str| {
        let cells = fixed_width(row, items.len()).filter(|_| spaces_are_blanks);
        // Far more than any row has, and few enough to keep.
        let row = row.get(..4096).unwrap_or(row).split('#').next().unwrap_or_default();
        cells.unwrap_or_else(|| line::tokens(&line::normalize(row, notation), notation))
    };
    let length = |item: &Json| {
        item.list().map(|cells| cells.len()).or(item.text().map(|text| text_tokens(&text).len()))
    };
    let lengths: Vec<Option<usize>> = items.iter().take(64).map(length).collect();
    let is_commonest =
        |&length: &usize| lengths.iter().filter(|&&other| other == Some(length)).count() * 2 > lengths.len();
    let commonest = lengths.iter().flatten().copied().find(is_commonest);
    // A Samurai's strings may have spaces in its gaps.
    let is_ragged_samurai = |outline: &Outline| {
        let fits =
            |(row, length): (usize, &Option<usize>)| length.is_some_and(|length| outline.fits(row, length));
        commonest != Some(SAMURAI.cols) && lengths.iter().enumerate().all(fits)
    };
    let guess =
        (items.len() == SAMURAI.rows && notation.is_open()).then(Outline::samurai).filter(is_ragged_samurai);
    let (is_guess, outline) = (guess.is_some(), guess.or_else(|| Outline::stated(notation)));
    let uneven = commonest.map(|cols| Extent { rows: items.len(), cols });
    let extent = match (&outline, uneven.filter(|&extent| notation.allows_rectangle(extent))) {
        (Some(outline), _) if items.len() > lengths.len() => {
            return Err(wrong_height(items.len(), outline.extent.cols));
        }
        (Some(outline), _) => outline.extent,
        (None, Some(extent)) => extent,
        (None, None) => {
            match notation.size().or(commonest.filter(|_| items.len() != 9)).unwrap_or(items.len()) {
                size if items.len() == size && SIZES.contains(&size) => Extent::square(size),
                size => return Err(wrong_height(items.len(), size)),
            }
        }
    };
    let cols = extent.cols;
    let row = |(index, (item, length)): (usize, (&Json, Option<usize>))| {
        let row = match (length, item.list()) {
            (None, _) => Err(Error::grid(format!("row {} is {item}, not a row of {cols} cells", index + 1))),
            (Some(length), _) if length != cols && outline.is_none() => {
                Err(uneven_row(index, length, extent))
            }
            (_, Some(cells)) => read_cells(&cells, index * cols, extent, notation),
            (_, None) => Ok(text_tokens(&item.text().unwrap_or_default())),
        };
        row.map_err(|error| error.within(index))
    };
    let rows = items.iter().zip(lengths).enumerate().map(row).collect::<Result<Vec<_>, _>>()?;
    let tokens = match outline {
        Some(outline) => outline
            .join(&rows)
            .map_err(|(row, error)| if rows.len() == extent.rows { error.within(row) } else { error })?,
        None => rows.concat(),
    };
    if is_guess { as_samurai(&tokens) } else { assemble(extent, &tokens, notation) }.map_err(
        |(index, error)| {
            let is_whole_row = items[index / cols].is_list() && rows[index / cols].len() == cols;
            if is_whole_row { error.within(index % cols) } else { error }.within(index / cols)
        },
    )
}

/// `first` is the index in the grid of the first of `cells`.
fn read_cells(
    cells: &[Json],
    first: usize,
    extent: Extent,
    notation: &Notation,
) -> Result<Vec<Token>, Error> {
    let size = notation.max_digit(extent);
    let read = |(i, cell): (usize, &Json)| {
        let token = match cell.whole_number() {
            Some(digit) => (digit <= size).then_some(Token::Number(digit as u32)),
            None if cell.number() == Some(-1.0) => Some(MINUS_ONE),
            None if cell.is_list() => {
                return listed(*cell, size, notation).map(Token::Listed).ok_or_else(|| {
                    let at = extent.cell(first + i);
                    Error::grid(format!("the candidates of {at} must be a list of digits from 1 to {size}"))
                        .within(i)
                });
            }
            None if cell.is_null() => Some(Token::Blank(' ')),
            None => cell.text().and_then(|text| notation.cell(text.trim())),
        };
        token.ok_or_else(|| notation.bad_cell(first + i, &cell.to_string(), extent).within(i))
    };
    cells.iter().enumerate().map(read).collect()
}

/// The digits of a cell that is a list of its candidates.
fn listed(cell: Json, size: usize, notation: &Notation) -> Option<Digits> {
    let digit = |item: Json| {
        let digit = item.whole_number().or_else(|| notation.cell(item.text()?.trim())?.value());
        digit.filter(|digit| (1..=size).contains(digit)).map(|digit| digit as u8)
    };
    cell.list().filter(|items| items.len() <= size)?.into_iter().map(digit).collect()
}

/// Whether `items` are all the cells of a grid of that `size`. The rows of a puzzle have blanks, and so aren't.
fn are_cells(items: &[Json], size: usize) -> bool {
    let is_cell = |&item: &Json| !is_row(&item) || listed(item, size, &Notation::default()).is_some();
    SIZES.contains(&size) && items.len() == size * size && items.iter().all(is_cell)
}

/// Whether what looks like a list of grids is one grid, whose cells are lists of candidates.
pub(super) fn has_candidates(json: Json) -> bool {
    let rows = json.list().filter(|rows| SIZES.contains(&rows.len())).unwrap_or_default();
    let whole_rows = rows.iter().map_while(|row| row.list().filter(|cells| cells.len() == rows.len()));
    let cells: Vec<Json> = whole_rows.flatten().collect();
    // One bad cell is better named than taken for a sign of several grids.
    let is_odd = |cell: &&Json| is_row(cell) && listed(**cell, rows.len(), &Notation::default()).is_none();
    !cells.is_empty() && cells.len() == rows.len().pow(2) && cells.iter().filter(is_odd).count() < rows.len()
}
