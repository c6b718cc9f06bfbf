//! `POST /solve`

use serde_json::json;

use crate::error::Error;
use crate::format::{Outcome, write_rows};
use crate::http::call::{Answer, Call};
use crate::http::endpoint::{EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Handler, example_rows};
use crate::http::negotiate::{TEXT, varying};
use crate::http::spec::Schemas;
use crate::ops::{self, SolveOptions, Solved};
use crate::request::Input;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/solve",
    name: "solve",
    summary: "Solve a puzzle",
    description: "Of several solutions, a classic grid up to 9×9 gets the one that plain backtracking finds first: \
        cells row by row, digits in rising order. Other puzzles get one that is the same on every run of a release.",
    handler: Handler::OneGrid(solve),
    options: Input::each_option::<SolveOptions>,
    answer: Schemas::add::<Solved>,
    as_text: Some("The solution's rows, one a line, with a space between digits."),
    example: || json!({"grid": EXAMPLE}),
    example_answer: || json!({"solution": example_rows(EXAMPLE_SOLUTION), "unique": true, "filled": 30}),
};

fn solve(call: &Call) -> Result<Answer, Error> {
    let request = call.parse::<SolveOptions>()?;
    let puzzle = request.puzzle()?;
    let solved = ops::solve(&puzzle, &request.options, &request.budget);
    match solved.as_ref().map_or_else(Outcome::from, |solved| solved.status.into()) {
        Outcome::Invalid => {}
        outcome => call.app.metrics.puzzles(outcome, 1),
    }
    let (solved, reply) = (solved?, call.incoming.reply);
    let answer = if reply.prefers_text {
        let mut rows = Vec::new();
        write_rows(solved.solution.cells(), puzzle.notation.as_ref().unwrap_or(&request.notation), &mut rows);
        reply.with(TEXT, rows)
    } else {
        reply.json(&solved)
    };
    Ok(varying(answer, "Accept"))
}
