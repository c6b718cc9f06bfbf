//! The next steps from where a player stands.

use serde::Serialize;

use super::footing::Footing;
use super::mistakes::{Mistake, MistakeKind};
use super::options::options;
use super::presentation::wording;
use super::stages::add_stages;
use super::step::Step;
use super::task::{self, Task};
use crate::budget::{Budget, OutOfTime};
use crate::error::Error;
use crate::fields::Limits;
use crate::format::Puzzle;
use crate::logic::{Board, Repertoire, Solutions, reasoner};
use crate::model::{Candidate, Cell, Digits, Grid, Topology, order};
use crate::note::Note;
use crate::rules::Rules;
use crate::solver;

options! {
    /// The options of [`hint`].
    pub struct HintOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        [for_one_grid()]
        givens: Option<Puzzle>,
        /// Candidates that are already ruled out, in the shape of a step's `eliminations`.
        [for_one_grid()]
        eliminated: Vec<Candidate>,
        /// The most `steps` to give.
        [for_one_grid().limits(Limits::Between(1..=usize::MAX))]
        max_steps: Option<usize>,
        /// The cell to explain. The steps are then those that its digit rests on, other placements among them.
        [for_one_grid()]
        cell: Option<Cell>,
        /// Whether the puzzle may have several solutions. It then gets only steps that hold in all of them.
        draft: bool,
        /// Whether to add what a page needs to show the steps: their `stages`, and the `candidates`.
        stages: bool,
        /// The language of the steps: `en`, `de`, `es` or `ko`. Any other gets English.
        lang: Option<String>,
    }
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Hint {
    /// A placement, after the steps that it rests on; or the first `max_steps` of these. There are none beside mistakes, on a finished board, or where no more digits of a `draft` can be placed.
    pub steps: Vec<Step>,
    /// Wrong entries, and true digits that were ruled out.
    pub mistakes: Vec<Mistake>,
    /// With `stages`, row by row: the candidates that the first step reasons from. Each next one starts without those
    /// that were ruled out or `cleared`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "router", schema(value_type = Option<Vec<Vec<Vec<u32>>>>))]
    pub candidates: Option<Vec<Vec<Vec<u8>>>>,
    /// What was assumed or left aside in reading the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// The easiest placement, after the steps that it rests on, for a puzzle with one solution or a `draft`.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, ops};
///
/// let board = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let hint = ops::hint(&board, &Default::default(), &Budget::new(Duration::from_secs(5)))?;
/// assert_eq!(hint.steps[0].description, "In box 2, only one cell can hold 8, so r1c6 is 8.");
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, options: &HintOptions, budget: &Budget) -> Result<Hint, Error> {
    let givens = puzzle.givens_or(&options.givens);
    task::run(puzzle, givens, &options.rules, budget, |task| next_steps(task, options))
}

/// Finds the player's mistakes, or if there are none, the steps to the next placement.
fn next_steps(task: Task, options: &HintOptions) -> Result<Hint, Error> {
    let Task { puzzle, compiled, budget, .. } = task;
    let grid = puzzle.grid();
    let eliminated = eliminated_candidates(task, options)?;
    let asked_cell = match options.cell {
        Some(cell) => Some(compiled.locate(cell).map_err(|fault| Error::request(fault).within("cell"))?),
        None => None,
    };
    let mut footing = Footing::of(task, options.draft)?;
    if footing.solutions == Solutions::MaybeSeveral {
        footing.solution = players_solution(task, &eliminated, footing.solution)?;
    }
    let mistakes = mistakes(grid, &eliminated, &footing.solution);

    let board = Board { eliminated: &eliminated, ..footing.board(grid) };
    let logic = reasoner(compiled, Repertoire::Hints, budget)?;
    let asks_for_filled_cell = asked_cell.is_some_and(|cell| grid.cells()[cell] != 0);
    let mut explanations = Vec::new();
    if mistakes.is_empty() && !asks_for_filled_cell {
        explanations = logic.hint(board, task.original().grid(), asked_cell)?;
    }
    if let Some(max_steps) = options.max_steps {
        explanations.truncate(max_steps);
    }

    let wording = wording(&options.lang, puzzle.notation.as_ref());
    let mut steps = Step::in_words(explanations, wording, budget)?;
    let mut candidates = None;
    if options.stages {
        candidates = Some(add_stages(&mut steps, logic.candidates(board), compiled, wording, budget)?);
    }
    Ok(Hint { steps, mistakes, candidates, notes: footing.notes })
}

/// The solution of a draft that the player is heading for. It has all their entries and none of the candidates that they
/// have `eliminated`, but for those that no solution allows beside the earlier ones.
fn players_solution(task: Task, eliminated: &[Candidate], any_solution: Grid) -> Result<Grid, OutOfTime> {
    let Task { puzzle, compiled, budget, .. } = task;
    let board = puzzle.grid();
    let mut claims = Vec::from_iter(board.entries().map(|(cell, digit)| (cell, Digits::only(digit))));
    // A candidate that is listed many times must not get as many searches.
    let mut ruled_out = vec![Digits::NONE; compiled.cell_count()];
    for &Candidate { row, col, digit } in eliminated {
        ruled_out[board.extent().index(Cell { row, col })] |= Digits::only(digit);
    }
    for cell in compiled.blanks(board) {
        claims
            .extend(ruled_out[cell].iter().map(|digit| (cell, compiled.all_digits() - Digits::only(digit))));
    }
    solver::solution_bearing_out(claims.into_iter(), task.original().grid(), any_solution, compiled, budget)
}

/// The candidates that the player has ruled out: by the option `eliminated`, or on a board that has `givens`, by
/// leaving them out of a cell's marks.
fn eliminated_candidates(task: Task, options: &HintOptions) -> Result<Vec<Candidate>, Error> {
    for (index, mark) in options.eliminated.iter().enumerate() {
        check_mark(mark, task.compiled).map_err(|error| error.within(index).within("eliminated"))?;
    }
    let mut eliminated = options.eliminated.clone();
    if task.givens.is_some() {
        for &(Cell { row, col }, marks) in &task.puzzle.candidates {
            let unmarked = task.compiled.all_digits() - marks;
            eliminated.extend(unmarked.iter().map(|digit| Candidate { row, col, digit }));
        }
    }
    Ok(eliminated)
}

/// Refuses a candidate whose cell or digit the board doesn't have.
fn check_mark(&Candidate { row, col, digit }: &Candidate, topology: &Topology) -> Result<(), Error> {
    let cell = Cell { row, col };
    let extent = topology.extent();
    if extent.find(cell).is_none() {
        return Err(Error::request(format!("{cell} is off the {extent} grid")));
    }
    let max_digit = topology.max_digit();
    if !(1..=max_digit).contains(&digit.into()) {
        let detail = format!("`digit` must be from 1 to {max_digit}, not {digit}");
        return Err(Error::request(detail).within("digit"));
    }
    Ok(())
}

/// The entries that differ from the `solution`, and then the digits of the solution that were `eliminated`.
fn mistakes(board: &Grid, eliminated: &[Candidate], solution: &Grid) -> Vec<Mistake> {
    let extent = board.extent();
    let mut mistakes = Vec::new();
    for (cell, digit) in board.entries() {
        if digit != solution.cells()[cell] {
            mistakes.push(Mistake::new(extent.candidate(cell, digit), MistakeKind::Entry));
        }
    }

    let mut wrongly_eliminated = Vec::new();
    for &candidate in eliminated {
        let cell = extent.index(Cell { row: candidate.row, col: candidate.col });
        // Once the player has entered the digit, it no longer matters that it was ruled out.
        let is_entered = board.cells()[cell] == candidate.digit;
        if solution.cells()[cell] == candidate.digit && !is_entered {
            wrongly_eliminated.push(candidate);
        }
    }
    order::sort(&mut wrongly_eliminated);
    wrongly_eliminated.dedup();
    for candidate in wrongly_eliminated {
        mistakes.push(Mistake::new(candidate, MistakeKind::Elimination));
    }
    mistakes
}
