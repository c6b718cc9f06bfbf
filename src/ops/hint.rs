//! The next steps from where a player stands.

use serde::Serialize;

use super::options::options;
use super::{Mistake, MistakeKind, Step, check_givens, classic, notes_of_plain, only_solution};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{Note, Puzzle};
use crate::logic::Steps;
use crate::model::{Candidate, Cell, ClassicGrid};

options! {
    /// The options of [`hint`].
    pub struct HintOptions {
        /// The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        [for_one_grid()]
        givens: Option<Puzzle>,
        /// Candidates that are already ruled out, in the shape of a step's `eliminations`.
        [for_one_grid()]
        eliminated: Vec<Candidate>,
    }
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Hint {
    /// Up to and including the next placement. There are none beside mistakes, nor on a finished board.
    pub steps: Vec<Step>,
    /// Wrong entries, and true digits that were ruled out.
    pub mistakes: Vec<Mistake>,
    /// What was assumed or left aside in reading the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// The easiest steps up to and including the next placement, for a classic 9×9 puzzle with one solution.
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
    let (board, notes) = (classic(puzzle.grid())?, notes_of_plain(puzzle)?);
    let givens = options.givens.as_ref().unwrap_or(puzzle).grid();
    check_givens(givens, puzzle.grid())?;
    for (index, mark) in options.eliminated.iter().enumerate() {
        check_mark(mark).map_err(|error| error.within(index).within("eliminated"))?;
    }
    let solution = only_solution(givens, budget)?;
    let mistakes = mistakes(board, &options.eliminated, &solution);
    let steps = match mistakes.is_empty() {
        true => Steps::new(board, &options.eliminated, &solution, budget).hint()?,
        false => Vec::new(),
    };
    Ok(Hint { steps: steps.iter().map(Step::new).collect(), mistakes, notes })
}

fn check_mark(&Candidate { row, col, digit }: &Candidate) -> Result<(), Error> {
    let cell = Cell { row, col };
    cell.index(9).ok_or_else(|| Error::request(format!("{cell} is off the 9×9 grid")))?;
    match digit {
        1..=9 => Ok(()),
        _ => Err(Error::request(format!("`digit` must be from 1 to 9, not {digit}")).within("digit")),
    }
}

fn mistakes(board: &ClassicGrid, eliminated: &[Candidate], solution: &ClassicGrid) -> Vec<Mistake> {
    // Marks that are left behind in a filled cell no longer matter.
    let is_true = |mark: &Candidate| {
        let cell = mark.row * 9 + mark.col;
        board[cell] != mark.digit && solution[cell] == mark.digit
    };
    let mut true_marks: Vec<Candidate> = eliminated.iter().copied().filter(is_true).collect();
    true_marks.sort_unstable();
    true_marks.dedup();
    let wrong_entries = (0..81).filter(|&cell| board[cell] != 0 && board[cell] != solution[cell]);
    let entries =
        wrong_entries.map(|cell| Mistake::new(Candidate::at(cell, 9, board[cell]), MistakeKind::Entry));
    entries.chain(true_marks.into_iter().map(|mark| Mistake::new(mark, MistakeKind::Elimination))).collect()
}
