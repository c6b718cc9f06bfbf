//! The next steps from where a player stands.

use serde::Serialize;

use super::options::options;
use super::stages::stage;
use super::task::{self, Task};
use super::{Mistake, MistakeKind, Step, wording};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Limits;
use crate::format::Puzzle;
use crate::logic::{Board, Repertoire, reasoner};
use crate::model::{Candidate, Cell, Grid, Topology, order};
use crate::note::Note;
use crate::rules::Rules;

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
    /// A placement, after the steps that it rests on; or the first `max_steps` of these. There are none beside mistakes, nor on a finished board.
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

/// The easiest placement, after the steps that it rests on, for a puzzle with one solution.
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

fn next_steps(task: Task, options: &HintOptions) -> Result<Hint, Error> {
    let Task { puzzle, givens, rules, budget, .. } = task;
    let board = puzzle.grid();
    for (index, mark) in options.eliminated.iter().enumerate() {
        check_mark(mark, rules).map_err(|error| error.within(index).within("eliminated"))?;
    }
    let cell = options.cell.map(|cell| rules.locate(cell)).transpose();
    let cell = cell.map_err(|fault| Error::request(fault).within("cell"))?;
    let mut eliminated = options.eliminated.clone();
    for &(Cell { row, col }, marks) in puzzle.candidates.iter().filter(|_| givens.is_some()) {
        eliminated.extend((rules.all_digits() - marks).iter().map(|digit| Candidate { row, col, digit }));
    }
    let givens = task.original().grid();
    let solution = task.only_solution()?;
    let mistakes = mistakes(board, &eliminated, &solution);
    let board = Board { grid: board, eliminated: &eliminated, solution: &solution };
    let logic = reasoner(rules, Repertoire::Hints, budget)?;
    let steps = match mistakes.is_empty() && cell.is_none_or(|cell| board.grid.cells()[cell] == 0) {
        true => logic.hint(board, givens, cell)?,
        false => Vec::new(),
    };
    let wording = wording(&options.lang, puzzle.notation.as_ref());
    let steps = steps.into_iter().take(options.max_steps.unwrap_or(usize::MAX));
    let mut steps = Step::in_words(steps, wording, budget)?;
    let candidates = match options.stages {
        true => Some(stage(&mut steps, logic.candidates(board), rules, wording, budget)?),
        false => None,
    };
    Ok(Hint { steps, mistakes, candidates, notes: task.notes.into() })
}

fn check_mark(&Candidate { row, col, digit }: &Candidate, topology: &Topology) -> Result<(), Error> {
    let (cell, extent, size) = (Cell { row, col }, topology.extent(), topology.max_digit());
    extent.find(cell).ok_or_else(|| Error::request(format!("{cell} is off the {extent} grid")))?;
    match (1..=size).contains(&digit.into()) {
        true => Ok(()),
        false => {
            Err(Error::request(format!("`digit` must be from 1 to {size}, not {digit}")).within("digit"))
        }
    }
}

fn mistakes(board: &Grid, eliminated: &[Candidate], solution: &Grid) -> Vec<Mistake> {
    let (extent, solution) = (board.extent(), solution.cells());
    // Marks that are left behind in a filled cell no longer matter.
    let is_true = |mark: &Candidate| {
        let cell = extent.index(Cell { row: mark.row, col: mark.col });
        board.cells()[cell] != mark.digit && solution[cell] == mark.digit
    };
    let mut true_marks: Vec<Candidate> = eliminated.iter().copied().filter(is_true).collect();
    order::sort(&mut true_marks);
    true_marks.dedup();
    let wrong_entries = board.entries().filter(|&(cell, digit)| digit != solution[cell]);
    let entries =
        wrong_entries.map(|(cell, digit)| Mistake::new(extent.candidate(cell, digit), MistakeKind::Entry));
    entries.chain(true_marks.into_iter().map(|mark| Mistake::new(mark, MistakeKind::Elimination))).collect()
}
