//! The format of f-puzzles, which SudokuPad reads too.

mod clues;
mod entries;
mod words;

use self::clues::RuleGatherer;
use super::draft::{ImportedPuzzle, usual_regions};
use super::values::{as_grid_error, field, number, object};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::cells::member;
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
const CELL_KEYS: [&str; 12] = [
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

/// Whether a member shows that its object is f-puzzles', whose `grid` is rows of objects.
pub fn is_its_own(name: &str, value: Json) -> bool {
    let signs = value.source().bytes().filter(|byte| !byte.is_ascii_whitespace());
    name == "grid" && signs.take(3).eq(*b"[[{")
}

/// Reads a puzzle with its rules, its caption and its notes.
pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    let grid = member(members, "grid").ok_or_else(|| Error::grid("the f-puzzles puzzle has no `grid`"))?;
    let GridContent { puzzle, regions } = read_grid(grid).map_err(|error| error.within("grid"))?;
    check_size(member(members, "size"), &puzzle)?;

    let draft = ImportedPuzzle::new(puzzle.grid.extent(), puzzle.grid.size(), regions, budget);
    let mut clues = RuleGatherer::new(draft, puzzle.candidates.iter().map(|&(cell, _)| cell));
    for (key, value) in members {
        if !LEFT_ASIDE.contains(&&**key) && !says_nothing(*value) {
            clues.read(key, *value)?;
        }
    }
    let (rules, notes) = clues.finish()?;
    Ok(words::add_to(Puzzle { rules, ..puzzle }.noting(notes), members))
}

/// Checks the `stated` size against the grid. Without one, the grid must be recognisable as f-puzzles'.
fn check_size(stated: Option<Json>, puzzle: &Puzzle) -> Result<(), Error> {
    let size = puzzle.grid.size();
    match stated {
        Some(stated) if stated.whole_number() != Some(size) => {
            Err(Error::grid(format!("`size` is {stated}, but `grid` has {size} rows")).within("size"))
        }
        // Other programs have cells with a `value` too. Were theirs left aside as a player's, no digit would remain.
        None if puzzle.grid.filled() == 0 && puzzle.notes.contains(&Note::entries_ignored()) => {
            let detail = "a cell is a digit or a blank, not an object, unless it is f-puzzles' own and marked as `given`";
            Err(Error::grid(detail).within("grid"))
        }
        _ => Ok(()),
    }
}

/// Whether a key's value is null, false or an empty list.
fn says_nothing(value: Json) -> bool {
    value.is_null() || value.boolean() == Some(false) || value.list().is_some_and(|items| items.is_empty())
}

/// What the key `grid` holds.
struct GridContent {
    puzzle: Puzzle,
    /// The region of each cell, if it has one.
    regions: Vec<Option<usize>>,
}

fn read_grid(grid: Json) -> Result<GridContent, Error> {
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
            let in_cell = |error: Error| as_grid_error(error).within(col).within(row);
            let fields = object(cell).map_err(in_cell)?;
            puzzle = read_cell(&fields, Cell { row, col }, puzzle).map_err(in_cell)?;
            if let Some(region) = member(&fields, "region") {
                regions[row * size + col] = number(region);
            }
        }
    }
    Ok(GridContent { puzzle, regions })
}

/// Gives a puzzle the given digit and the given pencil marks of one cell, with notes on what is left aside.
fn read_cell(fields: &Members, cell: Cell, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
    let size = puzzle.grid.size();
    let digit = |json: Json| match number(json) {
        Some(digit) if (1..=size).contains(&digit) => Ok(digit as u8),
        _ => Err(Error::grid(format!("{cell} has {json}, which is no digit of a {size}×{size} grid"))),
    };
    let is_blank = |value: Json| number(value) == Some(0) || value.text().is_some_and(|text| text.is_empty());
    if let Some(value) = field(fields, "value")
        && !is_blank(value)
    {
        if field(fields, "given").and_then(Json::boolean) == Some(true) {
            puzzle.grid.set(cell.row * size + cell.col, digit(value)?);
        } else {
            puzzle = puzzle.noting([Note::entries_ignored()]);
        }
    }
    if let Some(marks) = field(fields, "givenPencilMarks") {
        let digits: Digits = marks.items("givenPencilMarks", digit)?.into_iter().collect();
        if !digits.is_empty() {
            puzzle.candidates.push((cell, digits));
        }
    }
    if let Some((key, _)) = fields.iter().find(|(key, _)| !CELL_KEYS.contains(&&**key)) {
        puzzle = puzzle.noting([Note::rules_ignored(format!("the cells' {} was left aside", quote(key)))]);
    }
    Ok(puzzle)
}
