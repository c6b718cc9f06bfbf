//! The operations, as the routes and the commands call them.
//!
//! Each takes its options and a [`Budget`], and gives an answer that serialises to its
//! route's JSON, or an [`Error`]. Start options from their `default()`, as later releases add more.

pub(crate) mod batch;
pub(crate) mod book;
mod canonical;
mod clue_set;
mod convert;
mod generate;
mod geometry;
mod hint;
mod mistakes;
pub(crate) mod options;
mod rate;
mod render;
mod repairs;
pub(crate) mod series;
mod solve;
mod stages;
mod step;
mod validate;

use std::borrow::Cow;

pub(crate) use self::canonical::CanonicalOptions;
pub use self::canonical::{ShuffleOptions, canonical, shuffle};
pub use self::clue_set::ClueSet;
pub use self::convert::{ConvertOptions, Converted, Target, convert};
pub use self::generate::{GenerateOptions, Generated, NamedTechnique, Offers, generate, offers};
pub use self::geometry::{CellGroup, Geometry};
pub use self::hint::{Hint, HintOptions, hint};
pub use self::mistakes::{Mistake, MistakeKind};
pub use self::rate::{RateOptions, Rated, rate};
pub use self::render::{RenderOptions, render};
pub use self::repairs::RuleRepair;
pub use self::solve::{SolveOptions, Solved, solve};
pub use self::stages::Stage;
pub use self::step::{Link, PatternMark, Step};
pub use self::validate::{ValidateOptions, Validation, validate};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::format::{Caption, Notation, Puzzle};
use crate::model::Grid;
use crate::note::Note;
pub use crate::render::page::Paper;
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Answer, Status};
use crate::words::{Language, Wording};

/// For the option `lang`, and the symbols that a puzzle is written in.
fn wording<'a>(lang: &Option<String>, notation: Option<&'a Notation>) -> Wording<'a> {
    Wording {
        language: Language::or_english(lang.as_deref()),
        symbols: notation.map_or(&[], Notation::symbols),
    }
}

/// The solution, or the error that every operation gives for a puzzle without one.
fn solution_of(answer: Answer, grid: &Grid, rules: &CompiledRules, budget: &Budget) -> Result<Grid, Error> {
    answer.solution.ok_or_else(|| match answer.status {
        Status::Unknown => OutOfTime.into(),
        _ => Error::unsolvable(rules.conflicts(grid, budget).unwrap_or_default()),
    })
}

fn only_solution(grid: &Grid, rules: &CompiledRules, budget: &Budget) -> Result<Grid, Error> {
    let answer = solver::solve(grid, rules, true, budget);
    match answer.status {
        Status::Unknown => Err(OutOfTime.into()),
        Status::Multiple => Err(Error::new(
            ErrorKind::MultipleSolutions,
            "the puzzle has several solutions; /validate with `diagnose` shows where they differ",
        )),
        _ => solution_of(answer, grid, rules, budget),
    }
}

/// Runs an operation under the [`rules_of`] a puzzle. Its answer or else its error gets the notes.
fn under_rules<T>(
    puzzle: &Puzzle,
    givens: Option<&Puzzle>,
    asked: &Rules,
    operation: impl FnOnce(Cow<Rules>, &[Note]) -> Result<T, Error>,
) -> Result<(T, Vec<Note>), Error> {
    let (rules, notes) = rules_of(puzzle, givens, asked);
    match givens
        .map_or(Ok(()), |givens| check_givens(givens.grid(), puzzle.grid()))
        .and_then(|()| operation(rules, &notes))
    {
        Ok(answer) => Ok((answer, notes)),
        Err(error) => Err(error.noting(notes)),
    }
}

/// The rules of a puzzle, or of its `givens` if it is a player's board; and the notes of both.
fn rules_of<'a>(puzzle: &Puzzle, givens: Option<&Puzzle>, asked: &'a Rules) -> (Cow<'a, Rules>, Vec<Note>) {
    let Some(givens) = givens else { return puzzle.under(asked) };
    let (rules, mut notes) = puzzle.as_board_under(Cow::Borrowed(asked));
    let (rules, of_givens) = givens.under(&rules);
    notes.extend(of_givens.into_iter().filter(|note| !notes.contains(note)).collect::<Vec<_>>());
    (Cow::Owned(rules.into_owned()), notes)
}

/// That of a puzzle, or of its `givens` if it is a player's board without one.
fn caption_of<'a>(puzzle: &'a Puzzle, givens: Option<&'a Puzzle>) -> &'a Caption {
    &givens.filter(|_| puzzle.caption == Caption::default()).unwrap_or(puzzle).caption
}

/// A player's `board` must keep every digit of its puzzle.
fn check_givens(givens: &Grid, board: &Grid) -> Result<(), Error> {
    if givens.extent() != board.extent() {
        let detail = format!("`givens` is {}, but `grid` is {}", givens.extent(), board.extent());
        return Err(Error::grid(detail).within("givens"));
    }
    let Some((index, given)) = givens.entries().find(|&(index, given)| board.cells()[index] != given) else {
        return Ok(());
    };
    let found =
        Some(board.cells()[index]).filter(|&digit| digit != 0).map_or("blank".into(), |d| d.to_string());
    Err(Error::grid(format!("{} is {given} in `givens`, but {found} in `grid`", board.cell(index)))
        .within("grid"))
}
