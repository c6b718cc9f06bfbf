//! The format of f-puzzles, which SudokuPad reads too.

mod clues;

use std::borrow::Cow;

use self::clues::{Clues, is_rule_switch};
use super::draft::{Draft, usual_regions};
use super::values::{field, list, number, object};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, quote};
use crate::format::cells::member;
use crate::format::leftover;
use crate::format::puzzle::{Published, Puzzle};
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

pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    let grid = member(members, "grid").ok_or_else(|| Error::grid("the f-puzzles puzzle has no `grid`"))?;
    let (puzzle, regions) = read_grid(grid).map_err(|error| error.within("grid"))?;
    let size = puzzle.grid.size();
    if let Some(stated) = member(members, "size").filter(|stated| stated.whole_number() != Some(size)) {
        return Err(Error::grid(format!("`size` is {stated}, but `grid` has {size} rows")).within("size"));
    }
    // Other programs have cells with a `value` too. Were theirs left aside as a player's, no digit would remain.
    if member(members, "size").is_none()
        && puzzle.grid.filled() == 0
        && puzzle.notes.contains(&Note::entries_ignored())
    {
        let detail =
            "a cell is a digit or a blank, not an object, unless it is f-puzzles' own and marked as `given`";
        return Err(Error::grid(detail).within("grid"));
    }
    let mut clues = Clues::new(
        Draft::new(puzzle.grid.extent(), size, regions, budget),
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
    let in_cages = Vec::from_iter(in_cages.iter().filter_map(|words| words.split_once(": ")));
    let puzzle =
        in_cages.iter().fold(puzzle, |puzzle, &(key, text)| puzzle.captioned(key, || Some(text.into())));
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
    let published = read_published(&[members, &metadata], &in_cages, &puzzle.grid);
    Ok(Puzzle { published, ..puzzle }.noting(of_words))
}

/// The rules in words and the setter's solution, from any of the places where SudokuPad looks for them.
fn read_published(objects: &[&Members], in_cages: &[(&str, &str)], givens: &Grid) -> Option<Box<Published>> {
    let mut words = Vec::new();
    let mut solutions = Vec::new();
    for (key, value) in objects.iter().copied().flatten() {
        match (&**key, value.text()) {
            ("ruleset" | "rules", Some(text)) => words.push(text),
            ("solution", Some(text)) => solutions.push(digits_in_text(&text)),
            ("solution", None) => solutions.push(digits_in_list(*value)),
            _ => {}
        }
    }
    for &(key, text) in in_cages {
        match key {
            "ruleset" | "rules" => words.push(text.into()),
            "solution" => solutions.push(digits_in_text(text)),
            _ => {}
        }
    }
    // The editor may save the board as it stands, which tells nothing unless it has more than the givens.
    let tells_more = |digits: &Vec<u8>| {
        let is_new = |(&digit, &given): (&u8, &u8)| digit != 0 && digit != given;
        digits.len() == givens.cells().len() && digits.iter().zip(givens.cells()).any(is_new)
    };
    Published::new(Some(&words.join("\n")), solutions.into_iter().find(tells_more))
}

/// A character for each cell, with 0 for any that is no digit.
fn digits_in_text(text: &str) -> Vec<u8> {
    text.trim().chars().map(|sign| sign.to_digit(26).unwrap_or(0) as u8).collect()
}

/// The same for a list of cells, or of rows.
fn digits_in_list(list: Json) -> Vec<u8> {
    let items = list.list().unwrap_or_default();
    let cells = items.into_iter().flat_map(|item| item.list().unwrap_or_else(|| vec![item]));
    let digit = |cell: Json| match (number(cell), cell.text()) {
        (Some(number), _) => u8::try_from(number).unwrap_or(u8::MAX),
        (None, Some(sign)) => digits_in_text(&sign).first().copied().unwrap_or(0),
        (None, None) => 0,
    };
    cells.map(digit).collect()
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
