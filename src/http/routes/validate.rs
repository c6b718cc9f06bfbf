//! `POST /validate`

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::solve::solution_or_problem;
use crate::http::App;
use crate::http::body::Incoming;
use crate::http::endpoint::{
    EXAMPLE, Endpoint, Input, RULES, Setting, TIME_LIMIT, example_rows, reference, schemas_of,
};
use crate::http::problem::Problem;
use crate::puzzle::rules::BoxShape;
use crate::puzzle::{Candidate, Cell, Conflict, Grid, Rules};
use crate::solver::{self, Budget, Status};
use crate::text::Schema;

const MOST_SOLUTIONS: usize = 1_000_000;
/// Counting further than this is long work.
const QUICK_COUNT: u64 = 1000;

pub const GIVENS: Setting = Setting {
    name: "givens",
    description: "The original puzzle. `grid` is then the player's board, and its wrong entries are listed.",
    schema: || reference("GridInput"),
};

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/validate",
    name: "validate",
    summary: "Check a grid",
    description: "Names the rules that a grid breaks and counts its solutions. A broken rule is the answer here, \
        not an error.",
    input: Input::OneGrid,
    options: &[
        RULES,
        GIVENS,
        Setting {
            name: "max_solutions",
            description: "Where the count of solutions stops.",
            schema: || json!({"type": "integer", "minimum": 2, "maximum": MOST_SOLUTIONS, "default": 2}),
        },
        Setting {
            name: "diagnose",
            description: "Whether to list `repairs` for a grid with no solution, \
                and `ambiguous_cells` for one with several.",
            schema: || json!({"type": "boolean", "default": false}),
        },
        Setting {
            name: "search",
            description: "`false` checks the rules only, as a page does while the player types. It never queues, and \
                gives no `mistakes` or diagnosis.",
            schema: || json!({"type": "boolean", "default": true}),
        },
        TIME_LIMIT,
    ],
    example: || json!({"grid": EXAMPLE.replacen("53.", "535", 1), "diagnose": true}),
    example_answer: || {
        let cells = json!([{"row": 0, "col": 0}, {"row": 0, "col": 2}]);
        json!({
            "status": "conflict", "valid": false, "complete": false, "filled": 31, "solution_count": 0,
            "count_is_exact": true, "grid": example_rows(&EXAMPLE.replacen("53.", "535", 1)),
            "box": {"rows": 3, "cols": 3},
            "conflicts": [{"rule": "row", "digit": 5, "cells": cells}, {"rule": "box", "digit": 5, "cells": cells}],
            "repairs": [{"row": 0, "col": 2, "digit": 4}],
        })
    },
    answer: schemas_of::<Validation>,
    as_text: None,
    handler: || post(validate),
};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| ENDPOINT.schema());

#[derive(Serialize, ToSchema)]
struct Validation {
    status: Status,
    /// No filled cells break a rule. A game is won when `valid` and `complete` are both true.
    valid: bool,
    complete: bool,
    filled: usize,
    /// The solutions found, at most `max_solutions`.
    solution_count: u64,
    /// Whether the search ended below `max_solutions`, and in time.
    count_is_exact: bool,
    /// The grid as it was read.
    #[schema(value_type = Vec<Vec<u32>>)]
    grid: Grid,
    /// Absent for a jigsaw.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    box_shape: Option<BoxShape>,
    conflicts: Vec<Conflict>,
    /// With `givens`: the entries that are in no solution of theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mistakes: Option<Vec<Mistake>>,
    /// With `diagnose`, on `conflict` or `unsolvable`: every change of one filled cell that leaves one solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    repairs: Option<Vec<Candidate>>,
    /// With `diagnose`, on `multiple`: the cells that differ between solutions.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    ambiguous_cells: Option<Vec<Cell>>,
}

/// Something that the player did and that is in no solution.
#[derive(Serialize, ToSchema)]
pub struct Mistake {
    row: usize,
    col: usize,
    digit: u8,
    kind: MistakeKind,
}

/// A wrong digit in a cell, or a true digit ruled out.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    Entry,
    Elimination,
}

impl Mistake {
    pub fn new(Candidate { row, col, digit }: Candidate, kind: MistakeKind) -> Self {
        Self { row, col, digit, kind }
    }
}

async fn validate(State(app): State<Arc<App>>, request: Incoming) -> Result<Response, Problem> {
    let document = request.document(&SCHEMA)?;
    let limit = document.integer("max_solutions", 2..=MOST_SOLUTIONS)?.unwrap_or(2) as u64;
    let diagnose = document.flag("diagnose")?.unwrap_or(false);
    let search = document.flag("search")?.unwrap_or(true);
    let budget = app.budget(&document, app.settings.time_limit, request.reply.start)?;
    let notation = document.notation()?;
    let grid = document.grid(&notation)?;
    let givens = document.givens(&grid, &notation)?;
    let rules = document.rules(grid.size())?;
    if let Some(conflicts) =
        givens.as_ref().map(|givens| rules.conflicts(givens)).filter(|all| !all.is_empty())
    {
        return Err(Problem::unsolvable(conflicts));
    }

    let mut validation = Validation::of_rules(grid, &rules);
    if search {
        let pool =
            if rules.is_classic() && limit <= QUICK_COUNT && !diagnose { &app.quick } else { &app.long };
        let work =
            move |budget: &Budget| validation.searched(givens.as_ref(), &rules, limit, diagnose, budget);
        validation = pool.run(&budget, work).await??;
        app.metrics.puzzles(validation.status, 1);
    }
    Ok(request.reply.json(&validation))
}

impl Validation {
    fn of_rules(grid: Grid, rules: &Rules) -> Self {
        let conflicts = rules.conflicts(&grid);
        let valid = conflicts.is_empty();
        Self {
            status: if valid { Status::Unknown } else { Status::Conflict },
            valid,
            complete: grid.filled() == grid.cells().len(),
            filled: grid.filled(),
            solution_count: 0,
            count_is_exact: !valid,
            grid,
            box_shape: rules.box_shape(),
            conflicts,
            mistakes: None,
            repairs: None,
            ambiguous_cells: None,
        }
    }

    fn searched(
        mut self,
        givens: Option<&Grid>,
        rules: &Rules,
        limit: u64,
        diagnose: bool,
        budget: &Budget,
    ) -> Result<Self, Problem> {
        let grid = &self.grid;
        if let Some(givens) = givens {
            let solution = solution_or_problem(solver::solve(givens, rules, false, budget), givens, rules)?;
            let wrong = solver::mistakes(grid, givens, &solution, rules, budget)?;
            self.mistakes =
                Some(wrong.into_iter().map(|entry| Mistake::new(entry, MistakeKind::Entry)).collect());
        }
        if self.valid {
            // A long count may use up the time and still be an answer, so the diagnosis goes before it.
            let mut found = solver::count(grid, rules, if diagnose { 2 } else { limit }, budget);
            self.status = found.status();
            if let Some(solution) =
                found.first.as_ref().filter(|_| diagnose && self.status == Status::Multiple)
            {
                self.ambiguous_cells = Some(solver::ambiguous_cells(grid, solution, rules, budget)?);
                if limit > 2 {
                    found = solver::count(grid, rules, limit, budget);
                    found.count = found.count.max(2);
                }
            }
            (self.solution_count, self.count_is_exact) =
                (found.count, found.count < limit && !found.out_of_time);
        }
        if diagnose && matches!(self.status, Status::Conflict | Status::Unsolvable) {
            self.repairs = Some(solver::repairs(grid, rules, budget)?);
        }
        Ok(self)
    }
}
