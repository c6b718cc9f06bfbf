//! Disguising puzzles, and with them the columns of their records.

use serde::Serialize;

use super::each_puzzle::EachPuzzle;
use super::options::options;
use super::solution_column::puzzle_in;
use super::task::{self, Task};
use crate::budget::Budget;
use crate::canon::Disguise;
use crate::error::{Error, quote};
use crate::fields::Limits;
use crate::format::{
    Carried, Json, KeptField, KeptRecord, Notation, Puzzle, Puzzles, is_solution_name, names_cells,
};
use crate::generate::{Random, random_seed};
use crate::model::Grid;
use crate::note::Note;
use crate::output::{Change, Format, Writer, without_prefix};
use crate::rules::Rules;

options! {
    /// The options of [`shuffle`].
    pub struct ShuffleOptions {
        /// How many to make of each puzzle.
        [limits(Limits::Between(1..=100_000))]
        count: usize = 1,
        /// Any text. Without one, each run gives others.
        [taking_digits()]
        seed: Option<String>,
    }
}

/// Puzzles that are the same in disguise, for one that has no rule but its boxes.
pub fn shuffle(puzzle: &Puzzle, options: &ShuffleOptions) -> Result<Vec<Grid>, Error> {
    answer_by_name(puzzle, options, &Budget::unlimited()).map(|shuffled| shuffled.grids)
}

/// The disguises of a puzzle.
#[derive(Serialize)]
pub struct Shuffled {
    grids: Vec<Grid>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
}

/// Does what [`shuffle`] does within a `budget`, for a call by name.
pub fn answer_by_name(puzzle: &Puzzle, options: &ShuffleOptions, budget: &Budget) -> Result<Shuffled, Error> {
    task::run(puzzle, None, &Rules::default(), budget, |task| {
        let mut grids = Vec::new();
        for disguise in options.disguises(task)? {
            budget.check()?;
            grids.push(disguise.apply(puzzle.grid()));
        }
        Ok(Shuffled { grids, notes: task.notes.into() })
    })
}

impl ShuffleOptions {
    /// Draws `count` disguises for a task's puzzle. They depend on the seed and the grid alone.
    fn disguises(&self, task: Task) -> Result<impl Iterator<Item = Disguise> + use<>, Error> {
        let shape = match task.compiled.box_shape() {
            Some(shape) if task.compiled.is_plain() => shape,
            _ => return Err(Error::unsupported("only puzzles with no rule but their boxes can be shuffled")),
        };
        task.check_is_whole()?;
        let seed = self.seed.clone().unwrap_or_else(random_seed);
        let mut random = Random::new(&[seed.as_bytes(), task.puzzle.grid().cells()].concat());
        Ok((0..self.count).map(move |_| Disguise::random(shape, &mut random)))
    }

    /// Writes each disguise of a puzzle, with its record changed to match.
    fn write(&self, task: Task, out: &mut Writer) -> Result<(), Error> {
        let disguises = self.disguises(task)?;
        let columns = match out.subject.source {
            Some(source) => changing_columns(source, task, out)?,
            None => Vec::new(),
        };
        for disguise in disguises {
            let texts = Vec::from_iter(columns.iter().map(|column| column.text(&disguise, out.notation)));
            let changes =
                Vec::from_iter(columns.iter().zip(&texts).map(|(column, text)| column.change(text)));
            out.write_variation(disguise.apply(task.puzzle.grid()).cells(), &changes);
        }
        Ok(())
    }
}

impl EachPuzzle for ShuffleOptions {
    const STALE: &[&str] = &[
        "steps",
        "practice",
        "mistakes",
        "redundant",
        "clash",
        "repairs",
        "rule_repairs",
        "ambiguous_cells",
        "suggestions",
        "stalled",
        "link",
    ];

    fn columns(&self) -> &'static [&'static str] {
        &[]
    }

    fn results_each(&self) -> usize {
        self.count
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        Ok(asked)
    }

    fn format_like(puzzles: &Puzzles) -> Format {
        match puzzles.sources.columns() {
            Some(_) if puzzles.sources.are_rows() => Format::Csv,
            Some(_) => Format::Jsonl,
            None => Format::Line,
        }
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        if let Err(error) = self.write(task, out) {
            out.write_invalid(&error);
        }
    }
}

/// A column of a record that would be untrue beside a disguised puzzle.
struct ChangingColumn {
    /// Its place among the record's fields.
    place: usize,
    content: Content,
}

/// What a column becomes: a grid that is disguised and written in the way that it came, or nothing.
enum Content {
    /// A JSON list of rows.
    Rows(Grid),
    /// A line of cells with 0 for a blank.
    LineWithZeros(Grid),
    /// A line of cells with a dot for a blank.
    Line(Grid),
    Emptied,
}

impl Content {
    /// A grid that is to be written in the way that the `old` value was.
    fn like(old: &Carried, grid: Grid, notation: &Notation) -> Self {
        match old {
            Carried::Json(json) if json.is_list() => Self::Rows(grid),
            _ if old.text().contains(&b'0') && !notation.has_symbols() => Self::LineWithZeros(grid),
            _ => Self::Line(grid),
        }
    }
}

impl ChangingColumn {
    /// The column's new value, under a disguise.
    fn text(&self, disguise: &Disguise, notation: &Notation) -> String {
        match &self.content {
            Content::Rows(grid) => serde_json::to_string(&disguise.apply(grid)).unwrap_or_default(),
            Content::LineWithZeros(grid) => disguise.apply(grid).to_string().replace('.', "0"),
            Content::Line(grid) => notation.line(disguise.apply(grid).cells()),
            Content::Emptied => "null".into(),
        }
    }

    /// The change that puts `text`, as [`Self::text`] gave it, into the record.
    fn change<'a>(&self, text: &'a str) -> Change<'a> {
        let is_json = matches!(self.content, Content::Rows(_) | Content::Emptied);
        let value = if is_json && let Ok(json) = Json::parse(text.as_bytes()) {
            Carried::Json(json)
        } else {
            Carried::Text(text.as_bytes().into())
        };
        Change { place: self.place, value }
    }
}

/// The columns of a record that change with its puzzle. Tells `out` of those that can't be carried over.
fn changing_columns(source: KeptRecord, task: Task, out: &mut Writer) -> Result<Vec<ChangingColumn>, Error> {
    let reading_notation = out.notation.for_board(task.puzzle.grid().extent(), &Rules::default());
    let place_of_puzzle = source.place_of_puzzle();
    let mut columns = Vec::new();
    for (place, KeptField { name, value }) in source.fields().into_iter().enumerate() {
        let name = String::from_utf8_lossy(name.as_deref().unwrap_or_default());
        let bare_name = without_prefix(&name);
        if ShuffleOptions::STALE.contains(&bare_name) {
            out.remark(format!("the column {} was dropped, as it is about the old grid", quote(&name)));
            continue;
        }
        // All disguises of a puzzle have the same canonical form.
        if bare_name == "canonical" {
            continue;
        }
        let is_puzzle = Some(place) == place_of_puzzle;
        let content = match meaning_of(bare_name, &value, is_puzzle, task, &reading_notation)? {
            FieldMeaning::Unrelated => continue,
            FieldMeaning::Grid(grid) => Content::like(&value, grid, out.notation),
            FieldMeaning::AboutGrid => {
                out.remark(format!("the column {} was emptied where it is about the old grid", quote(&name)));
                Content::Emptied
            }
        };
        columns.push(ChangingColumn { place, content });
    }
    Ok(columns)
}

/// What a field of a record has to do with the record's puzzle.
enum FieldMeaning {
    /// It stays true under any disguise.
    Unrelated,
    /// It is the puzzle, its solution or a stage between them, and takes the same disguise.
    Grid(Grid),
    /// It depends on the grid in a way that can't be disguised, as a link or a text that names cells does.
    AboutGrid,
}

/// Tells what a field means, by its `name` and its `value`. `is_puzzle` says whether the puzzle was read from it.
fn meaning_of(
    name: &str,
    value: &Carried,
    is_puzzle: bool,
    task: Task,
    notation: &Notation,
) -> Result<FieldMeaning, Error> {
    let grid = task.puzzle.grid();
    let bytes = value.text();
    let text = String::from_utf8_lossy(&bytes);
    if text.trim().is_empty() {
        return Ok(FieldMeaning::Unrelated);
    }
    let may_be_grid = text.len() >= grid.cells().len();
    let read = if may_be_grid { puzzle_in(value, grid.extent(), notation, task.budget) } else { None };
    let is_link = text.contains("://") || text.starts_with("/#");
    match read {
        Some(read) if is_solution_name(name) => Ok(FieldMeaning::Grid(read.grid)),
        Some(read) if !is_link && is_same_game(&read, task.puzzle) => Ok(FieldMeaning::Grid(read.grid)),
        _ if is_puzzle => Ok(FieldMeaning::Grid(grid.clone())),
        Some(_) => Ok(FieldMeaning::AboutGrid),
        None if is_solution_name(name) => {
            Err(Error::grid("its solution column isn't a grid, and so can't be changed to match"))
        }
        None if names_cells(name) || names_cells(&text) || holds_grid(&text, task.puzzle) => {
            Ok(FieldMeaning::AboutGrid)
        }
        None => Ok(FieldMeaning::Unrelated),
    }
}

/// Whether a grid of the puzzle's size may be a part of some text: as a line, or as the numbers of nested JSON.
fn holds_grid(text: &str, puzzle: &Puzzle) -> bool {
    let cell_count = puzzle.grid().cells().len();
    let runs =
        Vec::from_iter(text.split(|c: char| !c.is_ascii_digit() && c != '.').filter(|run| !run.is_empty()));
    let has_line = runs.iter().any(|run| run.len() == cell_count);
    let has_list = text.starts_with(['{', '[']) && runs.len() >= cell_count;
    has_line || has_list
}

/// Whether a grid is the `puzzle` at an earlier or a later stage. In any other, such as a mask of ones, the digits
/// may mean something else, and renaming them would be wrong.
fn is_same_game(other: &Puzzle, puzzle: &Puzzle) -> bool {
    other.candidates.is_empty() && (other.extends(puzzle) || puzzle.extends(other))
}
