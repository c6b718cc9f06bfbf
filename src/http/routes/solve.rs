//! `POST /solve`

use std::sync::{Arc, LazyLock};

use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::http::App;
use crate::http::body::Incoming;
use crate::http::endpoint::{
    EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Input, RULES, Setting, TIME_LIMIT, example_rows, schemas_of,
};
use crate::http::negotiate::{TEXT, varying};
use crate::http::problem::Problem;
use crate::puzzle::{Grid, Rules};
use crate::solver::{self, Answer, OutOfTime, Status};
use crate::text::Schema;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/solve",
    name: "solve",
    summary: "Solve a puzzle",
    description: "Of several solutions, a classic grid up to 9×9 gets the one that plain backtracking finds first: \
        cells row by row, digits in rising order. Other puzzles get one that is the same on every run of a release.",
    input: Input::OneGrid,
    options: &[
        RULES,
        Setting {
            name: "check_unique",
            description: "Whether to prove that the solution is the only one.",
            schema: || json!({"type": "boolean", "default": true}),
        },
        TIME_LIMIT,
    ],
    example: || json!({"grid": EXAMPLE}),
    example_answer: || json!({"solution": example_rows(EXAMPLE_SOLUTION), "unique": true, "filled": 30}),
    answer: schemas_of::<Solved>,
    as_text: Some("The solution's rows, one a line, with a space between digits."),
    handler: || post(solve),
};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| ENDPOINT.schema());

#[derive(Serialize, ToSchema)]
struct Solved {
    #[schema(value_type = Vec<Vec<u32>>)]
    solution: Grid,
    /// `null` when it wasn't checked, or time ran out after the first solution.
    #[schema(required)]
    unique: Option<bool>,
    /// How many digits were read.
    filled: usize,
}

async fn solve(State(app): State<Arc<App>>, request: Incoming) -> Result<Response, Problem> {
    let document = request.document(&SCHEMA)?;
    let check_unique = document.flag("check_unique")?.unwrap_or(true);
    let budget = app.budget(&document, app.settings.time_limit, request.reply.start)?;
    let notation = document.notation()?;
    let grid = document.grid(&notation)?;
    let rules = document.rules(grid.size())?;

    let filled = grid.filled();
    let pool = if rules.is_classic() { &app.quick } else { &app.long };
    let (status, solution) = pool
        .run(&budget, move |budget| {
            let answer = solver::solve(&grid, &rules, check_unique, budget);
            (answer.status, solution_or_problem(answer, &grid, &rules))
        })
        .await?;
    app.metrics.puzzles(status, 1);

    let solution = solution?;
    let response = if request.reply.prefers_text {
        request.reply.with(TEXT, notation.rows(&solution).into())
    } else {
        let unique = (check_unique && status != Status::Unknown).then_some(status == Status::Unique);
        request.reply.json(&Solved { solution, unique, filled })
    };
    Ok(varying(response, "Accept"))
}

/// The solution, or the error that every route gives for a puzzle without one.
pub fn solution_or_problem(answer: Answer, grid: &Grid, rules: &Rules) -> Result<Grid, Problem> {
    answer.solution.ok_or_else(|| match answer.status {
        Status::Unknown => OutOfTime.into(),
        _ => Problem::unsolvable(rules.conflicts(grid)),
    })
}
