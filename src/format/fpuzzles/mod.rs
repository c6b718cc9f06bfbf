//! The format of f-puzzles, which setters exchange: JSON, or the same compressed in a link.

mod clues;
mod lz;
mod values;

use std::borrow::Cow;
use std::collections::BTreeSet;

use self::clues::{Clues, is_rule_switch};
use self::values::{number, object};
use super::cells::member;
use super::leftover;
use super::puzzle::Puzzle;
use super::raw_json::{Json, Members};
use crate::error::{Error, ErrorKind, quote};
use crate::model::{BoxShape, Cell, Digits, Grid, SIZES};
use crate::note::Note;
use crate::rules::{Constraint, ConstraintKind, Regions};

/// What a link has just before its puzzle.
const MARKERS: [&str; 3] = ["f-puzzles.com/?load=", "fpuzzles", "fpuz"];

/// Keys that are no rule: words for people, and the editor's own settings.
const LEFT_ASIDE: [&str; 14] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "fogofwar",
    "foglight",
    "triggereffect",
    "metadata",
];
/// Keys of a cell: those that are read, then colours, the player's marks, and the editor's own.
const OF_CELL: [&str; 12] = [
    "value",
    "given",
    "givenPencilMarks",
    "region",
    "c",
    "cArray",
    "highlight",
    "highlightArray",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "parity",
];

/// Whether the `grid` of an object is rows of objects.
pub fn is_its_grid(grid: Json) -> bool {
    let mut signs = grid.source().bytes().filter(|byte| !byte.is_ascii_whitespace());
    b"[[{".iter().all(|&sign| signs.next() == Some(sign))
}

pub fn is_its_puzzle(json: Json) -> bool {
    object(json).is_ok_and(|members| member(&members, "grid").is_some_and(is_its_grid))
}

/// The packed puzzle in a line of text, and all after it.
fn packed_in(text: &str) -> Option<&str> {
    // Every one starts so, as it packs `{"`.
    let mut starts = text
        .match_indices('N')
        .map(|(start, _)| text.split_at(start))
        .filter(|(_, packed)| packed.starts_with("N4I"));
    starts.find_map(|(before, packed)| {
        let is_bare = || {
            let length =
                packed.bytes().take_while(|byte| byte.is_ascii_graphic() && !b",;\"".contains(byte)).count();
            (before.is_empty() || before.ends_with([' ', '\t', ',', ';', '"', '`'])) && length >= 40
        };
        (MARKERS.iter().any(|marker| before.ends_with(marker)) || is_bare()).then_some(packed)
    })
}

pub fn read_link(text: &str) -> Option<Result<Puzzle, Error>> {
    let packed = packed_in(text)?;
    if packed_in(&packed[1..]).is_some() {
        return Some(Err(Error::grid("several links on one line; give each its own line")));
    }
    let unescaped =
        form_urlencoded::parse(packed.as_bytes()).next().map(|(first, _)| first).unwrap_or_default();
    let read = |json: String| {
        let members = Json::parse_object(json.as_bytes());
        read(&members.map_err(|error| Error::grid(format!("the f-puzzles link is damaged: {error}")))?)
    };
    // One link that is too large is no reason to give up on the lines after it.
    let of_grid = |error: Error| match error.kind {
        ErrorKind::TooLarge => Error { kind: ErrorKind::InvalidGrid, ..error },
        _ => error.without_pointer(),
    };
    Some(lz::unpack(unescaped.as_bytes()).and_then(read).map_err(of_grid))
}

pub fn read(members: &Members) -> Result<Puzzle, Error> {
    let grid = member(members, "grid").ok_or_else(|| Error::grid("the f-puzzles puzzle has no `grid`"))?;
    let mut puzzle = read_grid(grid).map_err(|error| error.within("grid"))?;
    let size = puzzle.grid.size();
    if let Some(stated) = member(members, "size").filter(|stated| stated.whole_number() != Some(size)) {
        return Err(Error::grid(format!("`size` is {stated}, but `grid` has {size} rows")).within("size"));
    }
    let mut clues = Clues::new(size, std::mem::take(&mut puzzle.rules));
    let says_nothing = |value: &Json| {
        value.is_null()
            || value.boolean() == Some(false)
            || value.list().is_some_and(|items| items.is_empty())
    };
    for (key, value) in
        members.iter().filter(|(key, value)| !LEFT_ASIDE.contains(&&**key) && !says_nothing(value))
    {
        clues.read(key, *value)?;
    }
    let (rules, notes) = clues.finish()?;
    let metadata = member(members, "metadata").and_then(|metadata| object(metadata).ok()).unwrap_or_default();
    let puzzle = Puzzle { rules, ..puzzle }.noting(notes).noting(note_on_switches(&metadata));
    // Beside real rules, words only describe them.
    let of_words =
        members.iter().chain(&metadata).filter(|_| !puzzle.has_own_rules()).find_map(|(key, value)| {
            let words = value.text().filter(|_| ["title", "ruleset", "rules"].contains(&&**key))?;
            leftover::note_on_words(&words, format_args!("`{key}`"))
        });
    Ok(puzzle.noting(of_words))
}

/// SudokuPad keeps words for people in `metadata`, and switches, some of which are rules.
fn note_on_switches(members: &Members) -> Option<Note> {
    let (key, _) =
        members.iter().find(|(key, value)| is_rule_switch(key) && value.boolean() != Some(false))?;
    Some(Note::rules_ignored(format!("{} in `metadata` was left aside", quote(key))))
}

fn read_grid(grid: Json) -> Result<Puzzle, Error> {
    let as_bad_grid = |error: Error| Error { kind: ErrorKind::InvalidGrid, ..error };
    let rows = grid.list().unwrap_or_default();
    let size = rows.len();
    if !SIZES.contains(&size) {
        return Err(Error::grid(format!("`grid` must have 4 to 25 rows, not {size}")));
    }
    // As the editor does, a prime size has its rows for boxes.
    let shape = BoxShape::squarest(size).unwrap_or(BoxShape { rows: 1, cols: size });
    let usual = |cell: usize| cell / size / shape.rows * shape.rows + cell % size / shape.cols;
    let (mut puzzle, mut regions) = (Puzzle::from(Grid::new(size, vec![0; size * size])), Vec::new());
    for (row, cells) in rows.iter().enumerate() {
        let Some(cells) = cells.list().filter(|cells| cells.len() == size) else {
            return Err(Error::grid(format!("row {} isn't a list of {size} cells", row + 1)).within(row));
        };
        for (col, cell) in cells.into_iter().enumerate() {
            let inside = |error: Error| as_bad_grid(error).within(col).within(row);
            let fields = object(cell).map_err(inside)?;
            puzzle = read_cell(&fields, Cell { row, col }, puzzle).map_err(inside)?;
            regions.push(member(&fields, "region").map_or(Some(usual(row * size + col)), number));
        }
    }
    let Some(labels) = regions.iter().copied().collect::<Option<Vec<usize>>>() else {
        // A cell without a region is in no box, so the regions that are left are only groups.
        puzzle.rules.latin = true;
        for label in regions.iter().flatten().collect::<BTreeSet<_>>() {
            let members = (0..size * size).filter(|&cell| regions[cell] == Some(*label));
            let cells: Vec<Cell> = members.map(|cell| Cell::at(cell, size)).collect();
            puzzle.rules.constraints.push(Constraint::new(ConstraintKind::Group, cells));
        }
        return Ok(puzzle);
    };
    match labels.iter().copied().eq((0..size * size).map(usual)) {
        true => puzzle.rules.latin = shape.rows == 1,
        false => puzzle.rules.regions = Some(Regions(labels)),
    }
    Ok(puzzle)
}

fn read_cell(fields: &Members, cell: Cell, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
    let size = puzzle.grid.size();
    let digit = |json: Json| {
        let digit = number(json).filter(|digit| (1..=size).contains(digit)).map(|digit| digit as u8);
        digit.ok_or_else(|| {
            Error::grid(format!("{cell} has {json}, which is no digit of a {size}×{size} grid"))
        })
    };
    let field = |name: &str| member(fields, name).filter(|value| !value.is_null());
    let is_blank =
        |value: &Json| number(*value) == Some(0) || value.text().is_some_and(|text| text.is_empty());
    let mut notes = Vec::new();
    match field("value").filter(|value| !is_blank(value)) {
        Some(value) if field("given").and_then(Json::boolean) == Some(true) => {
            puzzle.grid.set(cell.row * size + cell.col, digit(value)?);
        }
        Some(_) => notes.push(Note::text_ignored("digits that aren't `given` were left aside")),
        None => {}
    }
    if let Some(marks) = field("givenPencilMarks") {
        let digits: Digits = marks.items("givenPencilMarks", digit)?.into_iter().collect();
        puzzle.candidates.extend((!digits.is_empty()).then_some((cell, digits)));
    }
    let unknown = fields.iter().map(|(key, _): &(Cow<str>, _)| key).find(|key| !OF_CELL.contains(&&***key));
    notes.extend(unknown.map(|key| Note::rules_ignored(format!("the cells' {} was left aside", quote(key)))));
    Ok(puzzle.noting(notes))
}
