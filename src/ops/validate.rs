//! Checking a grid.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::clue_set::ClueSet;
use super::geometry::Geometry;
use super::mistakes::{Mistake, mistakes};
use super::options::options;
use super::presentation::{candidates_by_row, caption_of};
use super::repairs::{RuleRepair, rule_repairs};
use super::solution_column::{is_solution, puzzle_in};
use super::task::{self, Task};
use crate::budget::{Budget, Instant, OutOfTime};
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, Carried, LONGEST_CAPTION, Puzzle};
use crate::model::{BoxShape, Candidate, Cell, Conflict, Digits, Grid};
use crate::note::Note;
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Answer, PuzzleClues, Status};

/// The values that `max_solutions` may have. It takes two solutions to show that there are several.
const SOLUTION_COUNTS: RangeInclusive<usize> = 2..=1_000_000;

options! {
    /// The options of [`validate`].
    pub struct ValidateOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        [for_one_grid()]
        givens: Option<Puzzle>,
        /// An answer to check. `solution_matches` then tells whether it solves the puzzle.
        [for_one_grid()]
        solution: Option<Puzzle>,
        /// Where the count of solutions stops.
        [for_one_grid().limits(Limits::Between(SOLUTION_COUNTS))]
        max_solutions: usize = 2,
        /// Whether to give the `clash`, `repairs` and `rule_repairs` of a grid with no solution, and the
        /// `ambiguous_cells` of one with several.
        diagnose: bool,
        /// Whether to list the `redundant` clues of a grid with one solution.
        redundant: bool,
        /// Whether to list the `candidates` of each cell.
        [for_one_grid()]
        candidates: bool,
        /// Whether to give the board's `geometry`.
        [for_one_grid()]
        geometry: bool,
        /// `false` checks the rules only, as a page does while the player types. It never waits for long
        /// work, and gives no `mistakes` or diagnosis.
        [for_one_grid()]
        search: bool = true,
        /// What the puzzle is called, in place of its link's or its record's title.
        [for_one_grid().limits(Limits::Between(0..=LONGEST_CAPTION))]
        title: Option<String>,
        /// Who set it, in place of its link's or its record's author.
        [for_one_grid().limits(Limits::Between(0..=LONGEST_CAPTION))]
        author: Option<String>,
    }
}

/// What is known about a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Validation {
    /// How many solutions there are, or why that isn't known.
    pub status: Status,
    /// No filled cells break a rule. A game is won when `valid` and `complete` are both true.
    pub valid: bool,
    /// No cell is blank.
    pub complete: bool,
    /// How many digits were read.
    pub filled: usize,
    /// The solutions found, at most `max_solutions`.
    pub solution_count: u64,
    /// Whether the search ended below `max_solutions`, and in time.
    pub count_is_exact: bool,
    /// With `solution`, or a solution column: whether that is full, and keeps the digits of `grid` and every rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution_matches: Option<bool>,
    /// The grid as it was read.
    pub grid: Grid,
    /// Absent for a jigsaw.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub box_shape: Option<BoxShape>,
    /// The rules as they were understood, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// With `geometry`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub geometry: Option<Geometry>,
    /// That of the option, the link or the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The same for who set the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Every rule that the filled cells break.
    pub conflicts: Vec<Conflict>,
    /// With `givens`: the entries that are in no solution of theirs, and true digits that marks leave out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<Mistake>>,
    /// With `diagnose`, on `conflict` or `unsolvable`: every change of one filled cell that leaves one
    /// solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repairs: Option<Vec<Candidate>>,
    /// The same for one changed sum or `value`, if the rules have any and there was time to try them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_repairs: Option<Vec<RuleRepair>>,
    /// With `diagnose`, on `conflict` or `unsolvable`: clues that have no solution together, and have one without
    /// any single one of them. Absent if time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clash: Option<ClueSet>,
    /// With `redundant`, on `unique`: the clues that could each go on its own and leave one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<ClueSet>,
    /// With `candidates`, row by row: the digits that each cell has in some solution; or without a `search`,
    /// those that no filled cell rules out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "router", schema(value_type = Option<Vec<Vec<Vec<u32>>>>))]
    pub candidates: Option<Vec<Vec<Vec<u8>>>>,
    /// With `diagnose`, on `multiple`: the cells that differ between solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ambiguous_cells: Option<Vec<Cell>>,
    /// What was assumed or left aside in reading the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// Names the rules that a grid breaks, and counts its solutions. A broken rule is an answer, not an error.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, Cage, Cell, Status, ops};
///
/// let mut options = ops::ValidateOptions::default();
/// let cells = vec![Cell { row: 0, col: 0 }, Cell { row: 0, col: 1 }];
/// options.rules.cages.push(Cage { cells, sum: Some(3) });
/// let found = ops::validate(&"13..............".parse()?, &options, &Budget::new(Duration::from_secs(5)))?;
/// assert_eq!((found.status, found.conflicts[0].rule), (Status::Conflict, "cage_sum"));
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn validate(puzzle: &Puzzle, options: &ValidateOptions, budget: &Budget) -> Result<Validation, Error> {
    if !SOLUTION_COUNTS.contains(&options.max_solutions) {
        let detail = format!(
            "`max_solutions` must be {}, not {}",
            Limits::Between(SOLUTION_COUNTS),
            options.max_solutions
        );
        return Err(Error::request(detail).within("max_solutions"));
    }
    let givens = puzzle.givens_or(&options.givens);
    let Caption { title, author, .. } =
        caption_of(puzzle, givens).overridden(&options.title, &options.author)?;
    let validation = task::run(puzzle, givens, &options.rules, budget, |task| check(task, options))?;
    Ok(Validation { title, author, ..validation })
}

/// Finds all that the options ask about a grid, but for its title and author.
pub(super) fn check(task: Task, options: &ValidateOptions) -> Result<Validation, Error> {
    let Task { puzzle, givens, compiled, budget, .. } = task;
    let grid = puzzle.grid();
    if let Some(givens) = givens {
        let conflicts = compiled.conflicts(givens.grid(), budget)?;
        if !conflicts.is_empty() {
            return Err(Error::unsolvable(conflicts));
        }
    }
    let mut validation = Validation::before_search(task, options)?;
    if let Some(solution) = &options.solution {
        validation.solution_matches = Some(is_solution(solution.grid(), grid.cells(), compiled, budget)?);
    } else if let Some(text) = &puzzle.solution_column {
        let notation = puzzle.notation.clone().unwrap_or_default().for_board(grid.extent(), task.stated);
        let column = Carried::Text(text.as_bytes().into());
        validation.solution_matches = Some(match puzzle_in(&column, grid.extent(), &notation, budget) {
            Some(solution) => is_solution(solution.grid(), grid.cells(), compiled, budget)?,
            None => false,
        });
    }
    if options.search {
        if givens.is_some() {
            validation.mistakes = Some(mistakes(task)?);
        }
        let answer = validation.search(options, compiled, budget)?;
        validation.notes.extend(note_on_lost_rule(task, &answer));
    } else {
        if options.candidates {
            validation.candidates = Some(candidates_by_row(&compiled.open_digits(grid, budget)?, compiled));
        }
        validation.notes.extend(task.note_on_lost_rule());
    }
    Ok(validation)
}

/// The note on a rule that the puzzle may have lost, after a search of its grid gave this `answer`. If the grid is a
/// player's board, that answer says nothing of the puzzle, and its givens get a search of their own.
pub(super) fn note_on_lost_rule(task: Task, answer: &Answer) -> Option<Note> {
    match task.givens {
        Some(_) => task.note_on_lost_rule(),
        None => task.note_after_search(answer),
    }
}

impl Validation {
    /// What can be told of a grid by checking its filled cells against the rules.
    fn before_search(task: Task, options: &ValidateOptions) -> Result<Self, OutOfTime> {
        let Task { puzzle, stated, compiled, budget, .. } = task;
        let grid = puzzle.grid();
        let conflicts = compiled.conflicts(grid, budget)?;
        let valid = conflicts.is_empty();
        Ok(Self {
            status: if valid { Status::Unknown } else { Status::Conflict },
            valid,
            complete: compiled.blanks(grid).next().is_none(),
            filled: grid.filled(),
            solution_count: 0,
            count_is_exact: !valid,
            solution_matches: None,
            grid: grid.clone(),
            box_shape: compiled.box_shape(),
            geometry: options.geometry.then(|| Geometry::new(stated, compiled)),
            rules: (*stated != Rules::default()).then(|| stated.clone().on(grid)),
            title: None,
            author: None,
            conflicts,
            mistakes: None,
            repairs: None,
            rule_repairs: None,
            clash: None,
            redundant: None,
            candidates: None,
            ambiguous_cells: None,
            notes: task.notes.into(),
        })
    }

    /// Fills in all that needs a search, and returns the status with the first solution.
    fn search(
        &mut self,
        options: &ValidateOptions,
        rules: &CompiledRules,
        budget: &Budget,
    ) -> Result<Answer, OutOfTime> {
        let solution = if self.valid { self.count_solutions(options, rules, budget)? } else { None };
        self.examine_clues(options, rules, budget)?;
        // The candidates of a grid with several solutions have been listed while counting.
        if options.candidates && self.candidates.is_none() {
            let candidates = match &solution {
                Some(solution) => rules.candidates(solution),
                None => vec![Digits::NONE; self.grid.cells().len()],
            };
            self.candidates = Some(candidates_by_row(&candidates, rules));
        }
        Ok(Answer { status: self.status, solution })
    }

    /// Fills in the status and the count, and where there are several solutions, how they differ. Returns the first
    /// solution.
    fn count_solutions(
        &mut self,
        options: &ValidateOptions,
        rules: &CompiledRules,
        budget: &Budget,
    ) -> Result<Option<Grid>, OutOfTime> {
        let limit = options.max_solutions as u64;
        // A long count may use up the time and still be an answer. So if solutions are to be compared, the count
        // stops at two, and is finished after the comparison.
        let compares_solutions = options.diagnose || options.candidates;
        let first_limit = if compares_solutions { 2 } else { limit };
        let mut found = solver::count(&self.grid, rules, first_limit, budget);
        self.status = found.status();
        if self.status == Status::Unknown && (options.candidates || options.redundant) {
            return Err(OutOfTime);
        }
        let first_solution = found.first.take();
        if self.status == Status::Multiple
            && compares_solutions
            && let Some(solution) = &first_solution
        {
            self.compare_solutions(solution, options, rules, budget)?;
            if limit > first_limit {
                found = solver::count(&self.grid, rules, limit, budget);
                // Time may have run out before it found the first two again.
                found.count = found.count.max(first_limit);
            }
        }
        self.solution_count = found.count;
        self.count_is_exact = found.count < limit && !found.out_of_time;
        Ok(first_solution)
    }

    /// Fills in the `candidates` and the `ambiguous_cells` of a grid that has this `solution` and others, as far as
    /// the options ask for them.
    fn compare_solutions(
        &mut self,
        solution: &Grid,
        options: &ValidateOptions,
        rules: &CompiledRules,
        budget: &Budget,
    ) -> Result<(), OutOfTime> {
        if options.candidates {
            let candidates = solver::candidates(&self.grid, solution, rules, budget)?;
            self.candidates = Some(candidates_by_row(&candidates, rules));
        }
        if options.diagnose {
            self.ambiguous_cells = Some(solver::ambiguous_cells(&self.grid, solution, rules, budget)?);
        }
        Ok(())
    }

    /// Fills in the redundant clues of a grid with one solution, or the clash and the repairs of one with none, as
    /// far as the options ask for them.
    fn examine_clues(
        &mut self,
        options: &ValidateOptions,
        rules: &CompiledRules,
        budget: &Budget,
    ) -> Result<(), OutOfTime> {
        let no_rules = Rules::default();
        let stated = self.rules.as_ref().unwrap_or(&no_rules);
        let clues = PuzzleClues { grid: &self.grid, rules: stated, compiled: rules, budget };
        if options.redundant && self.status == Status::Unique {
            self.redundant = Some(ClueSet::redundant(&clues)?);
        }
        if options.diagnose && matches!(self.status, Status::Conflict | Status::Unsolvable) {
            self.repairs = Some(solver::repairs(&self.grid, rules, budget)?);
            // The clash gets half of the time that is left. The rest is for the repairs of rules.
            let half = budget.since(Instant::now(), budget.remaining() / 2);
            self.clash = ClueSet::clash(&PuzzleClues { budget: &half, ..clues }, self.conflicts.first()).ok();
            // Only a change within the clash can mend the puzzle, unless taking a clue away can lose solutions.
            let suspects = if stated.is_monotonic() { self.clash.as_ref() } else { None };
            self.rule_repairs = rule_repairs(&clues, &self.conflicts, suspects).unwrap_or(None);
        }
        Ok(())
    }
}
