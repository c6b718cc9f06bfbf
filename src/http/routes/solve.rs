//! `POST /solve`

use serde_json::{Value, json};

use crate::error::Error;
use crate::format::{Notation, Puzzle};
use crate::http::call::{Call, WholeResponse};
use crate::http::endpoint::{
    EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Handler, JsonAnswer, SOLVING_ERRORS, TextAnswer, example_rows,
};
use crate::http::negotiate::TEXT;
use crate::http::reply::{add_vary, set_notes};
use crate::http::schemas::Schemas;
use crate::ops::{self, SolveOptions, Solved};
use crate::output::{Outcome, write_rows};
use crate::request::RequestKind;
use crate::rules::Rules;
use crate::solver::Status;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/solve",
    name: "solve",
    summary: "Solve a puzzle",
    description: "Of several solutions, a classic grid up to 9×9 gets the one that plain backtracking finds first: \
        cells row by row, digits in rising order. Other puzzles get one that is the same on every run of a release.",
    errors: SOLVING_ERRORS,
    handler: Handler::OneGrid(solve, Some(solve_at_a_glance)),
    options: RequestKind::each_option::<SolveOptions>,
    texts: &[TextAnswer {
        media_type: TEXT,
        description: "The solution's rows, one a line, with a space between digits.",
    }],
    example: || json!({"grid": EXAMPLE}),
    json: Some(JsonAnswer { schema: Schemas::add::<Solved>, example: example_answer }),
};

fn example_answer() -> Value {
    json!({"solution": example_rows(EXAMPLE_SOLUTION), "unique": true, "filled": 30})
}

fn solve(call: &Call) -> Result<WholeResponse, Error> {
    let request = call.parse::<SolveOptions>()?;
    let puzzle = request.puzzle()?;
    let solved = ops::solve(&puzzle, &request.options, &request.budget);
    let outcome = match &solved {
        Ok(solved) => Outcome::from(solved.status),
        Err(error) => Outcome::from(error),
    };
    if outcome != Outcome::Invalid {
        call.app.metrics.count_puzzles(outcome, 1);
    }
    write_answer(call, &solved?, &puzzle, &request.notation)
}

/// Answers for a classic 9×9 puzzle that a few guesses prove to have one solution, as most do. Anything else, an
/// error included, is left to [`solve`].
fn solve_at_a_glance(call: &Call) -> Option<WholeResponse> {
    let request = call.parse::<SolveOptions>().ok()?;
    if request.options.rules != Rules::default() {
        return None;
    }
    let puzzle = request.puzzle().ok()?;
    if puzzle.grid.size() != 9 || puzzle.has_own_rules() {
        return None;
    }
    let solved = ops::solve(&puzzle, &request.options, &request.budget).ok()?;
    if solved.status != Status::Unique {
        return None;
    }
    call.app.metrics.count_puzzles(solved.status.into(), 1);
    write_answer(call, &solved, &puzzle, &request.notation).ok()
}

/// Writes a solution as JSON, or as rows of text in the puzzle's own notation if it has one, and else the request's.
fn write_answer(
    call: &Call,
    solved: &Solved,
    puzzle: &Puzzle,
    request_notation: &Notation,
) -> Result<WholeResponse, Error> {
    let reply = call.incoming.reply;
    let mut answer = if reply.accepted.prefers_text {
        let notation = puzzle.notation.as_ref().unwrap_or(request_notation);
        let mut rows = Vec::new();
        write_rows(solved.solution.cells(), solved.solution.width(), notation, &mut rows);
        let mut text = reply.respond(TEXT, rows);
        set_notes(&mut text, &solved.notes);
        text
    } else {
        call.json(solved)?
    };
    add_vary(&mut answer, "Accept");
    Ok(answer)
}
