//! Disguising puzzles, and with them the columns of their records.

use super::batch::EachPuzzle;
use super::options::options;
use super::solution_column::puzzle_in;
use super::task::{self, Task};
use crate::budget::Budget;
use crate::canon::Disguise;
use crate::error::{Error, quote};
use crate::fields::Limits;
use crate::format::{Carried, Json, Notation, Puzzle, Puzzles, Source, is_solution_name, names_cells};
use crate::generate::{Random, random_seed};
use crate::model::Grid;
use crate::output::{Format, Writer, without_prefix};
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
    task::run(puzzle, None, &Rules::default(), &Budget::unlimited(), |task| {
        Ok(options.disguises(task)?.map(|disguise| disguise.apply(puzzle.grid())).collect())
    })
}

impl ShuffleOptions {
    /// They depend on the seed and the grid alone.
    fn disguises(&self, task: Task) -> Result<impl Iterator<Item = Disguise> + use<>, Error> {
        let shape = match task.rules.box_shape() {
            Some(shape) if task.rules.is_plain() => shape,
            _ => return Err(Error::unsupported("only puzzles with no rule but their boxes can be shuffled")),
        };
        task.check_is_whole()?;
        let seed = self.seed.clone().unwrap_or_else(random_seed);
        let mut random = Random::new(&[seed.as_bytes(), task.puzzle.grid().cells()].concat());
        Ok((0..self.count).map(move |_| Disguise::random(shape, &mut random)))
    }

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
            out.variation(disguise.apply(task.puzzle.grid()).cells(), &changes);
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
            out.invalid(&error);
        }
    }
}

/// A column of a record that would be untrue beside a disguised puzzle.
struct Column {
    /// Among the record's fields.
    place: usize,
    content: Content,
}

/// What a column becomes. A grid is written as it came.
enum Content {
    Rows(Grid),
    LineWithZeros(Grid),
    Line(Grid),
    Emptied,
}

impl Content {
    fn like(old: &Carried, grid: Grid, notation: &Notation) -> Self {
        match old {
            Carried::Json(json) if json.is_list() => Self::Rows(grid),
            _ if old.text().contains(&b'0') && !notation.has_symbols() => Self::LineWithZeros(grid),
            _ => Self::Line(grid),
        }
    }
}

impl Column {
    fn text(&self, disguise: &Disguise, notation: &Notation) -> String {
        match &self.content {
            Content::Rows(grid) => serde_json::to_string(&disguise.apply(grid)).unwrap_or_default(),
            Content::LineWithZeros(grid) => disguise.apply(grid).to_string().replace('.', "0"),
            Content::Line(grid) => notation.line(disguise.apply(grid).cells()),
            Content::Emptied => "null".into(),
        }
    }

    fn change<'a>(&self, text: &'a str) -> (usize, Carried<'a>) {
        let is_json = matches!(self.content, Content::Rows(_) | Content::Emptied);
        let json = if is_json { Json::parse(text.as_bytes()).ok() } else { None };
        (self.place, json.map_or(Carried::Text(text.as_bytes().into()), Carried::Json))
    }
}

/// The columns that change with the puzzle. Tells `out` of those that can't be carried over.
fn changing_columns(source: Source, task: Task, out: &mut Writer) -> Result<Vec<Column>, Error> {
    let puzzle = task.puzzle;
    let notation = out.notation.like(puzzle.grid().extent(), &Rules::default());
    let place_of_puzzle = source.place_of_puzzle();
    let mut columns = Vec::new();
    for (place, (name, value)) in source.fields().into_iter().enumerate() {
        let name = String::from_utf8_lossy(name.as_deref().unwrap_or_default());
        let meaning = without_prefix(&name);
        let text = value.text();
        let text = String::from_utf8_lossy(&text);
        if ShuffleOptions::STALE.contains(&meaning) {
            out.remark(format!("the column {} was dropped, as it is about the old grid", quote(&name)));
            continue;
        }
        // All disguises of a puzzle have the same canonical form.
        if meaning == "canonical" || text.trim().is_empty() {
            continue;
        }
        let may_be_grid = text.len() >= puzzle.grid().cells().len();
        let read = if may_be_grid {
            puzzle_in(&value, puzzle.grid().extent(), &notation, task.budget)
        } else {
            None
        };
        let is_link = text.contains("://") || text.starts_with("/#");
        let content = match read {
            Some(read) if is_solution_name(meaning) || (!is_link && is_same_game(&read, puzzle)) => {
                Content::like(&value, read.grid, out.notation)
            }
            _ if Some(place) == place_of_puzzle => Content::like(&value, puzzle.grid().clone(), out.notation),
            None if is_solution_name(meaning) => {
                return Err(Error::grid(
                    "its solution column isn't a grid, and so can't be changed to match",
                ));
            }
            None if !names_cells(&name) && !names_cells(&text) && !holds_grid(&text, puzzle) => continue,
            _ => {
                out.remark(format!("the column {} was emptied where it is about the old grid", quote(&name)));
                Content::Emptied
            }
        };
        columns.push(Column { place, content });
    }
    Ok(columns)
}

/// Whether a grid of the puzzle's size is a part of some text, as of an object in JSON.
fn holds_grid(text: &str, puzzle: &Puzzle) -> bool {
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && c != '.');
    runs.any(|run| run.len() == puzzle.grid().cells().len())
}

/// Whether a grid is the `puzzle` at an earlier or a later stage. In any other, such as a mask of ones, the digits
/// may mean something else, and renaming them would be wrong.
fn is_same_game(other: &Puzzle, puzzle: &Puzzle) -> bool {
    other.candidates.is_empty() && (other.extends(puzzle) || puzzle.extends(other))
}
