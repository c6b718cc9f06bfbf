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
use super::suggestions::{Suggestion, check_sources, suggestions};
use super::task::{self, Task};
use crate::budget::{Budget, Instant, OutOfTime};
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, Carried, LONGEST_CAPTION, Puzzle};
use crate::generate::suggest::ClueSource;
use crate::model::{BoxShape, Candidate, Cell, Conflict, Digits, Grid};
use crate::note::Note;
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Answer, Listing, PuzzleClues, Status};

/// The values that `max_solutions` may have. It takes two solutions to show that there are several.
const SOLUTION_COUNTS: RangeInclusive<usize> = 2..=1_000_000;
/// The values that `solutions` may have.
const LIST_LENGTHS: RangeInclusive<usize> = 1..=1000;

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
        /// Where the count of solutions stops, unless more `solutions` are asked for.
        [limits(Limits::Between(SOLUTION_COUNTS))]
        max_solutions: usize = 2,
        /// How many different `solutions` to list.
        [limits(Limits::Between(LIST_LENGTHS))]
        solutions: Option<usize>,
        /// Whether to give the `counts` of each digit in each cell. They need a `max_solutions` above the number
        /// of solutions.
        counts: bool,
        /// The kinds of clues to give `suggestions` of: `given`, and variants that draw clues. They have commas
        /// between them, or in JSON may be a list.
        suggest: Vec<ClueSource>,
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
    /// The solutions found, at most `max_solutions`, or `solutions` if that is more.
    pub solution_count: u64,
    /// Whether the search ended below that number, and in time.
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
    /// With `solutions`: so many of them, or all if there are fewer. They all differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Grid>>,
    /// With `counts`, row by row: for each cell, how many solutions have each digit from 1 up. Absent unless
    /// `count_is_exact`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<Vec<Vec<Vec<u64>>>>,
    /// With `suggest`: up to ten single clues that leave fewer solutions. Those that leave one come first, the
    /// easiest first, and then those that leave fewest. There are none unless the status is `multiple`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Vec<Suggestion>>,
    /// With `suggest`: false if a better clue may have been missed, as there were too many solutions to list or too
    /// many clues to rate, or time ran short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions_are_best: Option<bool>,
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
    check_range("max_solutions", options.max_solutions, SOLUTION_COUNTS)?;
    if let Some(length) = options.solutions {
        check_range("solutions", length, LIST_LENGTHS)?;
    }
    check_sources(&options.suggest)?;
    let givens = puzzle.givens_or(&options.givens);
    let Caption { title, author, .. } =
        caption_of(puzzle, givens).overridden(&options.title, &options.author)?;
    let validation = task::run(puzzle, givens, &options.rules, budget, |task| check(task, options))?;
    Ok(Validation { title, author, ..validation })
}

/// Refuses an option's `number` that is out of its `range`. A caller in Rust has passed no parser that would.
fn check_range(name: &'static str, number: usize, range: RangeInclusive<usize>) -> Result<(), Error> {
    if range.contains(&number) {
        return Ok(());
    }
    Err(Error::request(format!("`{name}` must be {}, not {number}", Limits::Between(range))).within(name))
}

impl ValidateOptions {
    /// Whether they ask for more than an `unknown` status can answer.
    fn need_status(&self) -> bool {
        self.candidates || self.redundant || !self.suggest.is_empty()
    }

    /// An empty listing that keeps what they ask of the solutions.
    fn listing(&self, rules: &CompiledRules) -> Listing {
        let mut listing = Listing::of_first(self.solutions.unwrap_or(0));
        if self.counts {
            listing.count_digits(rules);
        }
        listing
    }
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
        let answer = validation.search(task, options)?;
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
            solutions: None,
            counts: None,
            suggestions: None,
            suggestions_are_best: None,
            notes: task.notes.into(),
        })
    }

    /// Fills in all that needs a search, and returns the status with the first solution.
    fn search(&mut self, task: Task, options: &ValidateOptions) -> Result<Answer, Error> {
        let Task { compiled: rules, budget, .. } = task;
        // A grid has nothing to suggest unless it turns out to have several solutions.
        if !options.suggest.is_empty() {
            self.suggestions = Some(Vec::new());
            self.suggestions_are_best = Some(true);
        }
        let mut listing = options.listing(rules);
        let solution = if self.valid { self.count_solutions(task, options, &mut listing)? } else { None };
        self.show_listing(&listing, options)?;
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
        task: Task,
        options: &ValidateOptions,
        listing: &mut Listing,
    ) -> Result<Option<Grid>, Error> {
        let Task { compiled: rules, budget, .. } = task;
        let limit = options.max_solutions.max(options.solutions.unwrap_or(0)) as u64;
        // A long count may use up the time and still be an answer. So if solutions are to be compared, the count
        // stops at two, and is finished after the comparison.
        let compares_solutions = options.diagnose || options.candidates || !options.suggest.is_empty();
        let first_limit = if compares_solutions { 2 } else { limit };
        let mut found = solver::list(&self.grid, rules, first_limit, listing, budget);
        self.status = found.status();
        if self.status == Status::Unknown && options.need_status() {
            return Err(OutOfTime.into());
        }
        let first_solution = found.first.take();
        if self.status == Status::Multiple
            && compares_solutions
            && let Some(solution) = &first_solution
        {
            self.compare_solutions(solution, task, options)?;
            if limit > first_limit {
                found = solver::list(&self.grid, rules, limit, listing, budget);
                // Time may have run out before it found the first two again.
                found.count = found.count.max(first_limit);
            }
        }
        self.solution_count = found.count;
        self.count_is_exact = found.count < limit && !found.out_of_time;
        Ok(first_solution)
    }

    /// Fills in the `solutions` and the `counts` from the `listing` of the count, as far as the options ask for them.
    fn show_listing(&mut self, listing: &Listing, options: &ValidateOptions) -> Result<(), OutOfTime> {
        if let Some(wanted) = options.solutions {
            // A short list would pass for all the solutions that there are.
            if listing.solutions().len() < wanted && !self.count_is_exact {
                return Err(OutOfTime);
            }
            self.solutions = Some(listing.solutions().into());
        }
        if options.counts && self.count_is_exact {
            self.counts = Some(listing.digit_counts().chunks(self.grid.width()).map(Vec::from).collect());
        }
        Ok(())
    }

    /// Fills in the `candidates`, the `ambiguous_cells` and the `suggestions` of a grid that has this `solution` and
    /// others, as far as the options ask for them.
    fn compare_solutions(
        &mut self,
        solution: &Grid,
        task: Task,
        options: &ValidateOptions,
    ) -> Result<(), Error> {
        let Task { compiled: rules, budget, .. } = task;
        if options.candidates {
            let candidates = solver::candidates(&self.grid, solution, rules, budget)?;
            self.candidates = Some(candidates_by_row(&candidates, rules));
        }
        if options.diagnose {
            self.ambiguous_cells = Some(solver::ambiguous_cells(&self.grid, solution, rules, budget)?);
        }
        if !options.suggest.is_empty() {
            let found = suggestions(task, &options.suggest)?;
            self.suggestions = Some(found.list);
            self.suggestions_are_best = Some(found.are_best);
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
