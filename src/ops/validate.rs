//! Checking a grid.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::batch::{EachPuzzle, Task};
use super::clue_set::ClueSet;
use super::mistakes::{Mistake, mistakes};
use super::options::options;
use super::repairs::{RuleRepair, rule_repairs};
use super::stages::listed;
use super::{Geometry, caption_of, under_rules};
use crate::budget::{Budget, Instant, OutOfTime};
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Caption, LONGEST_CAPTION, Puzzle};
use crate::model::{BoxShape, Candidate, Cell, ClassicGrid, Conflict, Digits, Grid};
use crate::note::Note;
use crate::output::{Field, Format, Outcome, Writer};
use crate::rules::{CompiledRules, Rules};
use crate::solver::{self, Answers, Clues, Status};

const SOLUTION_COUNTS: RangeInclusive<usize> = 2..=1_000_000;

options! {
    /// The options of [`validate`].
    pub struct ValidateOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// The original puzzle. `grid` is then the player's board, and its wrong entries are listed.
        [for_one_grid()]
        givens: Option<Puzzle>,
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
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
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
    #[cfg_attr(feature = "server", schema(value_type = Option<Vec<Vec<Vec<u32>>>>))]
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
    under_rules(puzzle, givens, &options.rules, |rules, _| check(puzzle, givens, rules, options, budget))
        .map(|(validation, notes)| Validation { title, author, notes, ..validation })
}

fn check(
    puzzle: &Puzzle,
    givens: Option<&Puzzle>,
    stated: Cow<Rules>,
    options: &ValidateOptions,
    budget: &Budget,
) -> Result<Validation, Error> {
    let grid = puzzle.grid();
    let rules = stated.compile_for(grid, budget)?;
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
        grid: grid.clone(),
        box_shape: rules.box_shape(),
        geometry: options.geometry.then(|| Geometry::new(&stated, &rules)),
        rules: (*stated != Rules::default()).then(|| stated.into_owned().on(grid)),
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
        notes: Vec::new(),
    };
    if options.search {
        let mistakes = givens.map(|givens| mistakes(puzzle, givens.grid(), &rules, budget));
        validation.mistakes = mistakes.transpose()?;
        validation.search(options, &rules, budget)?;
    } else if options.candidates {
        validation.candidates = Some(listed(&rules.open_digits(grid, budget)?, &rules));
    }
    Ok(validation)
}

impl Validation {
    fn search(
        &mut self,
        options: &ValidateOptions,
        rules: &CompiledRules,
        budget: &Budget,
    ) -> Result<(), OutOfTime> {
        let (grid, limit) = (&self.grid, options.max_solutions as u64);
        let mut candidates = vec![Digits::NONE; grid.cells().len()];
        if self.valid {
            // A long count may use up the time and still be an answer, so the lists go before it.
            let has_lists = options.diagnose || options.candidates;
            let mut found = solver::count(grid, rules, if has_lists { 2 } else { limit }, budget);
            self.status = found.status();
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
        Ok(())
    }
}

impl EachPuzzle for ValidateOptions {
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

    fn answer(&self, Task { puzzle, stated, rules, budget }: Task, out: &mut Writer) {
        fn field(list: &Option<impl Serialize>) -> Field<'static> {
            list.as_ref().map_or(Field::Absent, Field::json)
        }
        let (grid, cells) = (puzzle.grid(), puzzle.grid().cells());
        if !self.has_lists() {
            return out.status(solver::solve(grid, rules, true, budget).status.into(), cells, None);
        }
        match check(puzzle, None, Cow::Borrowed(stated), self, budget) {
            Ok(found) => {
                let mut fields = [
                    ("redundant", field(&found.redundant)),
                    ("clash", field(&found.clash)),
                    ("repairs", field(&found.repairs)),
                    ("rule_repairs", field(&found.rule_repairs)),
                    ("ambiguous_cells", field(&found.ambiguous_cells)),
                ];
                out.fields(Some(found.status.into()), Some(cells), &[], &mut fields);
            }
            Err(error) => out.refuse(Outcome::from(&error), Some(cells), error),
        }
    }
}

impl ValidateOptions {
    fn has_lists(&self) -> bool {
        self.diagnose || self.redundant
    }
}
