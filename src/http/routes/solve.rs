//! `POST /solve`

use serde_json::{Value, json};

use crate::error::Error;
use crate::format::{Notation, Puzzle};
use crate::http::call::{Answer, Call};
use crate::http::endpoint::{
    EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Handler, JsonAnswer, OF_SOLVING, example_rows,
};
use crate::http::negotiate::{TEXT, noted, varying};
use crate::http::spec::Schemas;
use crate::ops::{self, SolveOptions, Solved};
use crate::output::{Outcome, write_rows};
use crate::request::Input;
use crate::rules::Rules;
use crate::solver::Status;

pub const ENDPOINT: Endpoint = Endpoint {
    path: "/solve",
    name: "solve",
    summary: "Solve a puzzle",
    description: "Of several solutions, a classic grid up to 9×9 gets the one that plain backtracking finds first: \
        cells row by row, digits in rising order. Other puzzles get one that is the same on every run of a release.",
    refusals: OF_SOLVING,
    handler: Handler::OneGrid(solve, Some(solve_at_a_glance)),
    options: Input::each_option::<SolveOptions>,
    texts: &[(TEXT, "The solution's rows, one a line, with a space between digits.")],
    example: || json!({"grid": EXAMPLE}),
    json: Some(JsonAnswer { schema: Schemas::add::<Solved>, example: example_answer }),
};

fn example_answer() -> Value {
    json!({"solution": example_rows(EXAMPLE_SOLUTION), "unique": true, "filled": 30})
}

fn solve(call: &Call) -> Result<Answer, Error> {
    let request = call.parse::<SolveOptions>()?;
    let puzzle = request.puzzle()?;
    let solved = ops::solve(&puzzle, &request.options, &request.budget);
    match solved.as_ref().map_or_else(Outcome::from, |solved| solved.status.into()) {
        Outcome::Invalid => {}
        outcome => call.app.metrics.puzzles(outcome, 1),
    }
    write(call, &solved?, &puzzle, &request.notation)
}

/// Most classic puzzles need only a few guesses.
fn solve_at_a_glance(call: &Call) -> Option<Answer> {
    let request =
        call.parse::<SolveOptions>().ok().filter(|request| request.options.rules == Rules::default())?;
    let puzzle = request.puzzle().ok().filter(|puzzle| puzzle.grid.size() == 9 && !puzzle.has_own_rules())?;
    let solved = ops::solve(&puzzle, &request.options, &request.budget)
        .ok()
        .filter(|solved| solved.status == Status::Unique)?;
    call.app.metrics.puzzles(solved.status, 1);
    write(call, &solved, &puzzle, &request.notation).ok()
}

fn write(call: &Call, solved: &Solved, puzzle: &Puzzle, notation: &Notation) -> Result<Answer, Error> {
    let reply = call.incoming.reply;
    let answer = if reply.prefers_text {
        let mut rows = Vec::new();
        write_rows(
            solved.solution.cells(),
            solved.solution.width(),
            puzzle.notation.as_ref().unwrap_or(notation),
            &mut rows,
        );
        noted(reply.with(TEXT, rows), &solved.notes)
    } else {
        call.json(solved)?
    };
    Ok(varying(answer, "Accept"))
}
