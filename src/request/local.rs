//! The routes for one puzzle, answered without a server.

use std::time::Duration;

use super::input::RequestKind;
use super::limits::{LARGEST_BODY, LEAST_READING_TIME, TIME_LIMIT};
use super::parse::Request;
use super::problem::{ProblemBody, describe};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::format::Puzzle;
use crate::ops;
use crate::ops::arguments::{CallArguments, to_json};
use crate::ops::options::Options;

/// What `POST /{route}` answers to `body`, or else its problem as JSON, with an empty `request_id`.
///
/// The routes are `solve`, `validate`, `hint`, `rate`, `grade`, `generate`, `offers`, `render` and `convert`. Except in
/// WebAssembly, it also answers `canonical` and `shuffle` for one puzzle. This is for bindings to other languages; Rust
/// has [`ops`]. A request may ask for any time, as nobody else waits for it.
///
/// ```
/// assert!(sudokud::answer("solve", r#"{"grid": "......2421......"}"#).is_ok_and(|json| json.contains("solution")));
/// assert!(sudokud::answer("solve", "123").is_err_and(|problem| problem.contains("invalid_grid")));
/// ```
pub fn answer(route: &str, body: &str) -> Result<String, String> {
    answer_within(route, body, &Budget::unlimited())
}

/// Does what [`answer`] does, but no longer than a `budget` allows, by which the caller can also cancel it.
pub fn answer_within(route: &str, body: &str, budget: &Budget) -> Result<String, String> {
    let answered = if body.len() > LARGEST_BODY {
        Err(Error::new(ErrorKind::TooLarge, format!("the body is over {LARGEST_BODY} bytes")))
    } else {
        ops::run_by_name(route, &Body { text: body, outer_budget: budget })
    };
    answered.map_err(|error| {
        let detail = error.to_string();
        to_json(ProblemBody::new(describe(error.kind), &detail, Some(&error), ""))
    })
}

/// The body of a request that came through no server.
struct Body<'a> {
    text: &'a str,
    /// The request's own time limit lies within this.
    outer_budget: &'a Budget,
}

impl Body<'_> {
    /// Reads the options, and starts the budget for the operation.
    fn parse<O: Options>(&self, input: RequestKind) -> Result<(Request<'_, O>, Budget), Error> {
        let budget_for_reading = |time_limit: Option<Duration>| {
            self.outer_budget.within(time_limit.unwrap_or(TIME_LIMIT).max(LEAST_READING_TIME))
        };
        let request = Request::parse(input, self.text.as_bytes(), "", budget_for_reading)?;
        let budget = self.outer_budget.within(request.time_limit.unwrap_or(TIME_LIMIT));
        Ok((request, budget))
    }
}

impl CallArguments for Body<'_> {
    fn run_on_puzzle<O: Options, A>(
        &self,
        operation: fn(&Puzzle, &O, &Budget) -> Result<A, Error>,
    ) -> Result<A, Error> {
        let (request, budget) = self.parse(RequestKind::OneGrid)?;
        let puzzle = request.grids.one(&request.notation, &request.reading)?.written_in(&request.notation);
        operation(&puzzle, &request.options, &budget)
    }

    fn run_on_options<O: Options, A>(
        &self,
        operation: fn(&O, &Budget) -> Result<A, Error>,
    ) -> Result<A, Error> {
        let (request, budget) = self.parse(RequestKind::Options)?;
        operation(&request.options, &budget)
    }
}
