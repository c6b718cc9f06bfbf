//! The format of f-puzzles, which SudokuPad reads too.

mod clues;
mod drawings;
mod entries;
mod own_rules;
mod words;

use self::clues::{Gathered, RuleGatherer};
use self::entries::says_nothing;
pub use self::own_rules::embed_own_rules;
use self::own_rules::{OwnField, OwnRules};
use super::draft::{ImportedPuzzle, usual_regions};
use super::recovery::recover;
use super::values::{as_grid_error, field, number, object};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::cells::member;
use crate::format::puzzle::Puzzle;
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Digits, Extent, Grid, SIZES};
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
    match own_rules::read(members, budget)? {
        OwnField::Absent => read_by_keys(grid, members, budget),
        OwnField::Valid(own) => read_with_own_rules(grid, *own, members),
        OwnField::Stale => {
            let note = Note::text_ignored(
                "the link was changed after sudokud wrote it, so the `rules` in its `metadata` were left aside",
            );
            match read_by_keys(grid, members, budget) {
                Ok(puzzle) => Ok(puzzle.noting([note])),
                Err(error) => Err(error.noting([note])),
            }
        }
    }
}

/// Reads a document that we wrote. Its keys, drawings, pencil marks and words only repeat its `own` rules.
fn read_with_own_rules(grid: Json, own: OwnRules, members: &Members) -> Result<Puzzle, Error> {
    let OwnRules { rules, is_incomplete } = own;
    let rows = grid.list().unwrap_or_default();
    let first_row = rows.first().and_then(|row| row.list()).unwrap_or_default();
    let extent = Extent { rows: rows.len(), cols: first_row.len() };
    let is_board = match rules.extent() {
        Some(stated) if rules.layout.is_some() => stated == extent,
        _ => (extent.is_square() && extent.is_of_grid()) || rules.allow_rectangle(extent),
    };
    if !is_board {
        return Err(Error::grid(format!("the rules in `metadata` aren't for a {extent} grid")).within("grid"));
    }
    let content =
        read_rows(&rows, extent, rules.max_digit_of(extent)).map_err(|error| error.within("grid"))?;
    let puzzle =
        Puzzle { rules, candidates: Vec::new(), is_from_whole_link: !is_incomplete, ..content.puzzle };
    Ok(words::add_to_own(puzzle, members, is_incomplete))
}

/// Reads a document whose rules are in its keys.
fn read_by_keys(grid: Json, members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    let GridContent { puzzle, regions } = read_grid(grid).map_err(|error| error.within("grid"))?;
    check_size(member(members, "size"), &puzzle)?;

    let draft = ImportedPuzzle::new(puzzle.grid.extent(), puzzle.grid.size(), regions, budget);
    let mut clues = RuleGatherer::new(draft, puzzle.candidates.iter().map(|&(cell, _)| cell));
    for (key, value) in members {
        if !LEFT_ASIDE.contains(&&**key) && !says_nothing(*value) {
            clues.read(key, *value)?;
        }
    }
    let Gathered { rules, notes, drawings } = clues.finish()?;
    let puzzle = words::add_to(Puzzle { rules, ..puzzle }.noting(notes), members);
    Ok(words::note_unread_rules(recover(puzzle, &drawings, budget)?, members))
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

/// What the key `grid` holds.
struct GridContent {
    puzzle: Puzzle,
    /// The region of each cell, if it has one.
    regions: Vec<Option<usize>>,
}

/// Reads the one kind of grid that f-puzzles has: a square with as many digits as rows.
fn read_grid(grid: Json) -> Result<GridContent, Error> {
    let rows = grid.list().unwrap_or_default();
    let size = rows.len();
    if !SIZES.contains(&size) {
        return Err(Error::grid(format!("`grid` must have 4 to 25 rows, not {size}")));
    }
    let mut content = read_rows(&rows, Extent::square(size), size)?;
    // Setters do away with the boxes by making the whole grid one region, which SudokuPad takes for no rule.
    if content.regions.iter().all(|&region| region == content.regions[0]) {
        content.regions.fill(None);
    }
    Ok(content)
}

/// Reads the `rows` of a board with that `extent`. A cell that names no region has the one that f-puzzles assumes.
fn read_rows(rows: &[Json], extent: Extent, max_digit: usize) -> Result<GridContent, Error> {
    let mut puzzle = Puzzle::from(Grid::new(extent.cols, vec![0; extent.area()]));
    let mut regions = Vec::from_iter(usual_regions(extent.cols).map(Some));
    regions.resize(extent.area(), None);
    for (row, cells) in rows.iter().enumerate() {
        let Some(cells) = cells.list().filter(|cells| cells.len() == extent.cols) else {
            let detail = format!("row {} isn't a list of {} cells", row + 1, extent.cols);
            return Err(Error::grid(detail).within(row));
        };
        for (col, json) in cells.into_iter().enumerate() {
            let cell = Cell { row, col };
            let in_cell = |error: Error| as_grid_error(error).within(col).within(row);
            let fields = object(json).map_err(in_cell)?;
            puzzle = read_cell(&fields, cell, max_digit, puzzle).map_err(in_cell)?;
            if let Some(region) = member(&fields, "region") {
                regions[extent.index(cell)] = number(region);
            }
        }
    }
    Ok(GridContent { puzzle, regions })
}

/// Gives a puzzle the given digit and the given pencil marks of one cell, with notes on what is left aside.
fn read_cell(fields: &Members, cell: Cell, max_digit: usize, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
    let extent = puzzle.grid.extent();
    let digit = |json: Json| match number(json) {
        Some(digit) if (1..=max_digit).contains(&digit) => Ok(digit as u8),
        _ => Err(Error::grid(format!("{cell} has {json}, which is no digit of a {extent} grid"))),
    };
    let is_blank = |value: Json| number(value) == Some(0) || value.text().is_some_and(|text| text.is_empty());
    if let Some(value) = field(fields, "value")
        && !is_blank(value)
    {
        if field(fields, "given").and_then(Json::boolean) == Some(true) {
            puzzle.grid.set(extent.index(cell), digit(value)?);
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
