//! Telling that two puzzles are the same in disguise.

use serde::Serialize;

use super::each_puzzle::EachPuzzle;
use super::options::options;
use super::task::{self, Task};
use crate::budget::Budget;
use crate::canon::minimal;
use crate::error::Error;
use crate::format::Puzzle;
use crate::model::Grid;
use crate::note::Note;
use crate::output::Writer;
use crate::rules::Rules;

options! {
    pub struct CanonicalOptions {
        /// Whether to give only the first of the puzzles that have the same form.
        [for_many_grids()]
        distinct: bool,
    }
}

/// The smallest form of a classic 9×9 puzzle, over all names of its digits and all rearrangements that keep the
/// boxes. Blanks sort first. Two puzzles are the same in disguise exactly if their forms are equal.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, ops};
///
/// let budget = Budget::new(Duration::from_secs(5));
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let disguised = ops::shuffle(&puzzle, &Default::default())?.remove(0).into();
/// assert_eq!(ops::canonical(&disguised, &budget)?, ops::canonical(&puzzle, &budget)?);
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn canonical(puzzle: &Puzzle, budget: &Budget) -> Result<Grid, Error> {
    task::run(puzzle, None, &Rules::default(), budget, form_of)
}

/// A puzzle's form, as a batch gives it.
#[derive(Serialize)]
pub struct CanonicalForm {
    canonical: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
}

/// Does what [`canonical`] does, for a call by name.
pub fn answer_by_name(
    puzzle: &Puzzle,
    _: &CanonicalOptions,
    budget: &Budget,
) -> Result<CanonicalForm, Error> {
    task::run(puzzle, None, &Rules::default(), budget, |task| {
        Ok(CanonicalForm { canonical: form_of(task)?.to_string(), notes: task.notes.into() })
    })
}

/// The smallest form of a task's puzzle, which must be a classic one.
fn form_of(task: Task) -> Result<Grid, Error> {
    let classic = match task.puzzle.grid().as_classic() {
        Some(classic) if task.compiled.is_classic() => classic,
        _ => return Err(Error::unsupported("canonical forms are for classic 9×9 puzzles")),
    };
    task.check_is_whole()?;
    Ok(Grid::from_classic(&minimal(classic, task.budget)?))
}

impl EachPuzzle for CanonicalOptions {
    const PIECE: usize = 512;

    fn columns(&self) -> &'static [&'static str] {
        &["canonical", "status", "detail", "notes"]
    }

    fn is_distinct(&self) -> bool {
        self.distinct
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        let cells = task.puzzle.grid().cells();
        match form_of(task) {
            Ok(form) => {
                // The form is written in digits, whatever the puzzle's symbols.
                out.write_word(cells, "canonical", &form.to_string());
                if self.distinct {
                    out.key_last_result(packed(&form));
                }
            }
            Err(error) => out.refuse_for(cells, &error),
        }
    }
}

/// A form with two cells in each byte, to halve the memory of a batch that remembers them all.
fn packed(form: &Grid) -> Box<[u8]> {
    let pack = |pair: &[u8]| pair.iter().fold(0, |byte, digit| byte << 4 | digit);
    form.cells().chunks(2).map(pack).collect()
}
