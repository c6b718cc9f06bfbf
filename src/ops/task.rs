//! A puzzle with all its rules, as every operation gets it.

use std::borrow::Cow;
use std::sync::Arc;

use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::format::Puzzle;
use crate::model::Grid;
use crate::note::Note;
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Answer, Status};

/// What an operation works on, for one request or for one puzzle of a batch.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub puzzle: &'a Puzzle,
    /// The original puzzle, where `puzzle` is a player's board.
    pub givens: Option<&'a Puzzle>,
    /// The puzzle's own rules, on top of those that were asked for.
    pub stated: &'a Rules,
    /// The `stated` rules, compiled for the puzzle's board.
    pub compiled: &'a Arc<CompiledRules>,
    /// What was assumed or left aside in reading it.
    pub notes: &'a [Note],
    pub budget: &'a Budget,
}

impl<'a> Task<'a> {
    /// The puzzle as it was set, without a player's entries.
    pub fn original(self) -> &'a Puzzle {
        self.givens.unwrap_or(self.puzzle)
    }

    /// Solves the original puzzle. One that may have lost a rule gets its proved solution or an error.
    pub fn solve(self, check_unique: bool) -> Result<Answer, Error> {
        let check_unique = check_unique || self.may_have_lost_rule();
        let answer = solver::solve(self.original().grid(), self.compiled, check_unique, self.budget);
        self.check_answer_stands(&answer)?;
        Ok(answer)
    }

    /// The solution that a search of the original found, or the error that every operation gives without one.
    pub fn solution_in(self, answer: Answer) -> Result<Grid, Error> {
        match answer.solution {
            Some(solution) => Ok(solution),
            None if answer.status == Status::Unknown => Err(OutOfTime.into()),
            None => {
                let conflicts = self.compiled.conflicts(self.original().grid(), self.budget);
                Err(Error::unsolvable(conflicts.unwrap_or_default()))
            }
        }
    }

    /// The solution of the original puzzle, or an error unless it is proved to have exactly one.
    pub fn only_solution(self) -> Result<Grid, Error> {
        let answer = self.solve(true)?;
        match answer.status {
            Status::Unknown => Err(OutOfTime.into()),
            Status::Multiple => Err(Error::new(
                ErrorKind::MultipleSolutions,
                "the puzzle has several solutions; /validate with `diagnose` shows where they differ",
            )),
            _ => self.solution_in(answer),
        }
    }
}

/// Makes a puzzle's task, and runs an operation on it. Any error gets the notes on the reading.
pub fn run<T>(
    puzzle: &Puzzle,
    givens: Option<&Puzzle>,
    asked: &Rules,
    budget: &Budget,
    operation: impl FnOnce(Task) -> Result<T, Error>,
) -> Result<T, Error> {
    let (stated, notes) = rules_of(puzzle, givens, asked);
    let compile_and_run = || {
        if let Some(givens) = givens {
            check_givens(givens.grid(), puzzle.grid())?;
        }
        let compiled = stated.compile_for(puzzle.grid(), budget)?;
        operation(Task { puzzle, givens, stated: &stated, compiled: &compiled, notes: &notes, budget })
    };
    compile_and_run().map_err(|error| error.noting(notes))
}

/// The rules that were `asked` for, with those of the puzzle and of its `givens` on top; and the notes of both.
pub fn rules_of<'a>(
    puzzle: &Puzzle,
    givens: Option<&Puzzle>,
    asked: &'a Rules,
) -> (Cow<'a, Rules>, Vec<Note>) {
    let Some(givens) = givens else { return puzzle.under(asked) };
    let (rules, mut notes) = puzzle.as_board_under(Cow::Borrowed(asked));
    let (rules, notes_of_givens) = givens.under(&rules);
    for note in notes_of_givens {
        if !notes.contains(&note) {
            notes.push(note);
        }
    }
    (Cow::Owned(rules.into_owned()), notes)
}

/// A player's `board` must keep every digit of its puzzle.
pub fn check_givens(givens: &Grid, board: &Grid) -> Result<(), Error> {
    if givens.extent() != board.extent() {
        let detail = format!("`givens` is {}, but `grid` is {}", givens.extent(), board.extent());
        return Err(Error::grid(detail).within("givens"));
    }
    for (index, given) in givens.entries() {
        let found = match board.cells()[index] {
            digit if digit == given => continue,
            0 => "blank".into(),
            digit => digit.to_string(),
        };
        let detail = format!("{} is {given} in `givens`, but {found} in `grid`", board.cell(index));
        return Err(Error::grid(detail).within("grid"));
    }
    Ok(())
}
