//! The format of f-puzzles, which SudokuPad reads too.

mod clues;

use std::borrow::Cow;

use self::clues::{Clues, is_rule_switch};
use super::draft::{Draft, usual_regions};
use super::values::{field, list, number, object};
use crate::error::{Error, ErrorKind, quote};
use crate::format::cells::member;
use crate::format::leftover;
use crate::format::puzzle::Puzzle;
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Digits, Grid, SIZES};
use crate::note::Note;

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

/// Its `grid` is rows of objects.
pub fn is_its_own(name: &str, value: Json) -> bool {
    let mut signs = value.source().bytes().filter(|byte| !byte.is_ascii_whitespace());
    name == "grid" && b"[[{".iter().all(|&sign| signs.next() == Some(sign))
}

pub fn read(members: &Members) -> Result<Puzzle, Error> {
    let grid = member(members, "grid").ok_or_else(|| Error::grid("the f-puzzles puzzle has no `grid`"))?;
    let (puzzle, regions) = read_grid(grid).map_err(|error| error.within("grid"))?;
    let size = puzzle.grid.size();
    if let Some(stated) = member(members, "size").filter(|stated| stated.whole_number() != Some(size)) {
        return Err(Error::grid(format!("`size` is {stated}, but `grid` has {size} rows")).within("size"));
    }
    let mut clues = Clues::new(
        Draft::new(puzzle.grid.extent(), size, regions),
        puzzle.candidates.iter().map(|listed| listed.0),
    );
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
    // SudokuPad also takes them from a cage that says `title: …`.
    let cages = list(members, "cage", object).unwrap_or_default();
    let in_cages = Vec::from_iter(cages.iter().filter_map(|cage| field(cage, "value")?.text()));
    let in_cages = in_cages.iter().filter_map(|words| words.split_once(": "));
    let puzzle = in_cages.fold(puzzle, |puzzle, (key, text)| puzzle.captioned(key, || Some(text.into())));
    let puzzle = metadata
        .iter()
        .chain(members)
        .fold(puzzle, |puzzle, (key, value)| puzzle.captioned(key, || value.text()));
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

/// With the region of each cell.
fn read_grid(grid: Json) -> Result<(Puzzle, Vec<Option<usize>>), Error> {
    let as_bad_grid = |error: Error| Error { kind: ErrorKind::InvalidGrid, ..error };
    let rows = grid.list().unwrap_or_default();
    let size = rows.len();
    if !SIZES.contains(&size) {
        return Err(Error::grid(format!("`grid` must have 4 to 25 rows, not {size}")));
    }
    let mut puzzle = Puzzle::from(Grid::new(size, vec![0; size * size]));
    let mut regions = Vec::from_iter(usual_regions(size).map(Some));
    for (row, cells) in rows.iter().enumerate() {
        let Some(cells) = cells.list().filter(|cells| cells.len() == size) else {
            return Err(Error::grid(format!("row {} isn't a list of {size} cells", row + 1)).within(row));
        };
        for (col, cell) in cells.into_iter().enumerate() {
            let inside = |error: Error| as_bad_grid(error).within(col).within(row);
            let fields = object(cell).map_err(inside)?;
            puzzle = read_cell(&fields, Cell { row, col }, puzzle).map_err(inside)?;
            if let Some(own) = member(&fields, "region") {
                regions[row * size + col] = number(own);
            }
        }
    }
    Ok((puzzle, regions))
}

fn read_cell(fields: &Members, cell: Cell, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
    let size = puzzle.grid.size();
    let digit = |json: Json| {
        let digit = number(json).filter(|digit| (1..=size).contains(digit)).map(|digit| digit as u8);
        digit.ok_or_else(|| {
            Error::grid(format!("{cell} has {json}, which is no digit of a {size}×{size} grid"))
        })
    };
    let field = |name: &str| field(fields, name);
    let is_blank =
        |value: &Json| number(*value) == Some(0) || value.text().is_some_and(|text| text.is_empty());
    let mut notes = Vec::new();
    match field("value").filter(|value| !is_blank(value)) {
        Some(value) if field("given").and_then(Json::boolean) == Some(true) => {
            puzzle.grid.set(cell.row * size + cell.col, digit(value)?);
        }
        Some(_) => notes.push(Note::entries_ignored()),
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
