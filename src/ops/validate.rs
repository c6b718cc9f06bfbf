//! Checking a grid.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::batch::EachPuzzle;
use super::clue_set::ClueSet;
use super::mistakes::{Mistake, mistakes};
use super::options::options;
use super::repairs::{RuleRepair, rule_repairs};
use super::solution_column::{is_solution, puzzle_in};
use super::stages::listed;
use super::task::{self, Task};
use super::{Geometry, caption_of};
use crate::budget::{Budget, Instant, OutOfTime};
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, Carried, LONGEST_CAPTION, Puzzle};
use crate::model::{BoxShape, Candidate, Cell, ClassicGrid, Conflict, Digits, Grid};
use crate::note::Note;
use crate::output::{Field, Format, Writer};
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Answer, Answers, Clues, Status};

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

fn check(task: Task, options: &ValidateOptions) -> Result<Validation, Error> {
    let Task { puzzle, givens, stated, rules, budget, .. } = task;
    let grid = puzzle.grid();
    let clashing_givens = givens.map(|givens| rules.conflicts(givens.grid(), budget)).transpose()?;
    if let Some(conflicts) = clashing_givens.filter(|conflicts| !conflicts.is_empty()) {
        return Err(Error::unsolvable(conflicts));
    }
    let conflicts = rules.conflicts(grid, budget)?;
    let valid = conflicts.is_empty();
    let mut validation = Validation {
        status: if valid { Status::Unknown } else { Status::Conflict },
        valid,
        complete: rules.blanks(grid).next().is_none(),
        filled: grid.filled(),
        solution_count: 0,
        count_is_exact: !valid,
        solution_matches: None,
        grid: grid.clone(),
        box_shape: rules.box_shape(),
        geometry: options.geometry.then(|| Geometry::new(stated, rules)),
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
    };
    if let Some(solution) = &options.solution {
        validation.solution_matches = Some(is_solution(solution.grid(), grid.cells(), rules, budget)?);
    } else if let Some(text) = &puzzle.solution_column {
        let notation = puzzle.notation.clone().unwrap_or_default().like(grid.extent(), stated);
        let column = Carried::Text(text.as_bytes().into());
        validation.solution_matches = Some(match puzzle_in(&column, grid.extent(), &notation, budget) {
            Some(solution) => is_solution(solution.grid(), grid.cells(), rules, budget)?,
            None => false,
        });
    }
    if options.search {
        if givens.is_some() {
            validation.mistakes = Some(mistakes(task)?);
        }
        let answer = validation.search(options, rules, budget)?;
        validation.notes.extend(note_on_lost_rule(task, &answer));
    } else {
        if options.candidates {
            validation.candidates = Some(listed(&rules.open_digits(grid, budget)?, rules));
        }
        validation.notes.extend(task.note_on_lost_rule());
    }
    Ok(validation)
}

/// The `answer` is that for the grid, which says nothing of the puzzle's rules if a player has added to it.
fn note_on_lost_rule(task: Task, answer: &Answer) -> Option<Note> {
    match task.givens {
        Some(_) => task.note_on_lost_rule(),
        None => task.note_after_search(answer),
    }
}

impl Validation {
    /// Fills in all that needs a search, and returns the status with the first solution.
    fn search(
        &mut self,
        options: &ValidateOptions,
        rules: &CompiledRules,
        budget: &Budget,
    ) -> Result<Answer, OutOfTime> {
        let (grid, limit) = (&self.grid, options.max_solutions as u64);
        let mut candidates = vec![Digits::NONE; grid.cells().len()];
        let mut solution = None;
        if self.valid {
            // A long count may use up the time and still be an answer, so the lists go before it.
            let has_lists = options.diagnose || options.candidates;
            let mut found = solver::count(grid, rules, if has_lists { 2 } else { limit }, budget);
            self.status = found.status();
            solution = found.first.clone();
            match (self.status, &found.first) {
                (Status::Unknown, _) if options.candidates || options.redundant => return Err(OutOfTime),
                (Status::Multiple, Some(solution)) if has_lists => {
                    if options.candidates {
                        candidates = solver::candidates(grid, solution, rules, budget)?;
                    }
                    if options.diagnose {
                        self.ambiguous_cells = Some(solver::ambiguous_cells(grid, solution, rules, budget)?);
                    }
                    if limit > 2 {
                        found = solver::count(grid, rules, limit, budget);
                        found.count = found.count.max(2);
                    }
                }
                (_, Some(solution)) => candidates = rules.candidates(solution),
                (_, None) => {}
            }
            (self.solution_count, self.count_is_exact) =
                (found.count, found.count < limit && !found.out_of_time);
        }
        let usual = Rules::default();
        let clues = Clues { grid, rules: self.rules.as_ref().unwrap_or(&usual), compiled: rules, budget };
        if options.redundant && self.status == Status::Unique {
            self.redundant = Some(ClueSet::redundant(&clues)?);
        }
        if options.diagnose && matches!(self.status, Status::Conflict | Status::Unsolvable) {
            self.repairs = Some(solver::repairs(grid, rules, budget)?);
            // It leaves time for the repairs of rules, which it also makes quicker.
            let half = &budget.since(Instant::now(), budget.remaining() / 2);
            self.clash = ClueSet::clash(&Clues { budget: half, ..clues }, self.conflicts.first()).ok();
            let suspects = self.clash.as_ref().filter(|_| clues.rules.is_monotonic());
            self.rule_repairs = rule_repairs(&clues, &self.conflicts, suspects).ok().flatten();
        }
        if options.candidates {
            self.candidates = Some(listed(&candidates, rules));
        }
        Ok(Answer { status: self.status, solution })
    }
}

impl EachPuzzle for ValidateOptions {
    const CHECKS_SOLUTIONS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        const ALL: [&str; 10] = [
            "status",
            "solution_matches",
            "detail",
            "notes",
            "mistakes",
            "redundant",
            "clash",
            "repairs",
            "rule_repairs",
            "ambiguous_cells",
        ];
        &ALL[..if self.has_lists() { ALL.len() } else { 5 }]
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        match (asked, self.has_lists()) {
            (Some(Format::Line), true) => {
                Err(Error::unsupported("plain lines have no room for lists of clues; ask for JSON Lines"))
            }
            (_, has_lists) => Ok(asked.or(Some(if has_lists { Format::Jsonl } else { Format::Line }))),
        }
    }

    fn answer_together(&self, grids: &[ClassicGrid], budget: &Budget) -> Option<Answers> {
        (!self.has_lists()).then(|| solver::solve_classics(grids, false, budget))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        fn field(list: &Option<impl Serialize>) -> Field<'static> {
            list.as_ref().map_or(Field::Absent, Field::json)
        }
        let grid = task.puzzle.grid();
        let cells = grid.cells();
        if !self.has_lists() {
            let answer = solver::solve(grid, task.rules, true, task.budget);
            out.subject.notes.extend(note_on_lost_rule(task, &answer));
            return out.status(answer.status.into(), cells, None);
        }
        // The batch has found the mistakes already.
        match check(Task { givens: None, ..task }, self) {
            Ok(found) => {
                out.subject.notes.extend_from_slice(&found.notes[task.notes.len()..]);
                let mut fields = [
                    ("redundant", field(&found.redundant)),
                    ("clash", field(&found.clash)),
                    ("repairs", field(&found.repairs)),
                    ("rule_repairs", field(&found.rule_repairs)),
                    ("ambiguous_cells", field(&found.ambiguous_cells)),
                ];
                out.fields(Some(found.status.into()), Some(cells), &[], &mut fields);
            }
            Err(error) => out.refuse_for(cells, &error),
        }
    }
}

impl ValidateOptions {
    fn has_lists(&self) -> bool {
        self.diagnose || self.redundant
    }
}
