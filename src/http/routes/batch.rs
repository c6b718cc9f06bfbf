//! `POST /batch/solve` and `POST /batch/validate`

use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::format::BatchResult;
use crate::http::batch::read;
use crate::http::endpoint::{EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Handler};
use crate::http::spec::Schemas;
use crate::ops::{SolveOptions, ValidateOptions};
use crate::request::Input;

pub const SOLVE: Endpoint = Endpoint {
    path: "/batch/solve",
    name: "batchSolve",
    summary: "Solve many puzzles",
    description: "One result for each puzzle, in order; a bad puzzle costs its own result only. The time limit covers \
        the whole request, and puzzles that it doesn't reach are `unknown`. gzip works in both directions.",
    handler: Handler::ManyGrids(read::<SolveOptions>),
    options: Input::each_option::<SolveOptions>,
    example: || json!({"grids": [EXAMPLE, EXAMPLE.replacen("53.", "531", 1), &EXAMPLE[1..]]}),
    example_answer: || example_results(json!({"status": "unique", "solution": EXAMPLE_SOLUTION})),
    answer: Schemas::add::<BatchResults>,
    as_text: Some("A line for each puzzle: its solution or else the puzzle, a space, and its status."),
};

pub const VALIDATE: Endpoint = Endpoint {
    path: "/batch/validate",
    name: "batchValidate",
    summary: "Check many puzzles",
    description: "As `/batch/solve`, without the solutions.",
    example_answer: || example_results(json!({"status": "unique"})),
    as_text: Some("A line for each puzzle: the puzzle, a space, and its status."),
    handler: Handler::ManyGrids(read::<ValidateOptions>),
    options: Input::each_option::<ValidateOptions>,
    ..SOLVE
};

fn example_results(first: Value) -> Value {
    json!({"results": [first, {"status": "unsolvable"}, {"status": "invalid", "detail": "80 cells; a 9×9 grid has 81"}]})
}

#[derive(ToSchema)]
#[expect(dead_code, reason = "it describes a body that is streamed, not serialised")]
struct BatchResults<'a> {
    /// One for each puzzle, in order.
    results: Vec<BatchResult<'a>>,
}
