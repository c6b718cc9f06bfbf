//! The routes for one puzzle, answered without a server.

use std::time::Duration;

use serde::Serialize;

use super::problem::{ProblemBody, describe};
use super::{Input, LARGEST_BODY, LEAST_READING_TIME, Request, TIME_LIMIT};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, quote};
use crate::format::Puzzle;
use crate::ops::{self, options::Options};

/// What `POST /{route}` answers to `body`, or else its problem as JSON, with an empty `request_id`.
///
/// The routes are `solve`, `validate`, `hint`, `rate`, `generate`, `offers`, `render` and `convert`. This is for bindings to other
/// languages; Rust has [`ops`]. A request may ask for any time, as nobody else waits for it.
///
/// ```
/// assert!(sudokud::answer("solve", r#"{"grid": "......2421......"}"#).is_ok_and(|json| json.contains("solution")));
/// assert!(sudokud::answer("solve", "123").is_err_and(|problem| problem.contains("invalid_grid")));
/// ```
pub fn answer(route: &str, body: &str) -> Result<String, String> {
    let answered = match route {
        _ if body.len() > LARGEST_BODY => {
            Err(Error::new(ErrorKind::TooLarge, format!("the body is over {LARGEST_BODY} bytes")))
        }
        "solve" => about_a_grid(body, ops::solve).map(json),
        "validate" => about_a_grid(body, ops::validate).map(json),
        "hint" => about_a_grid(body, ops::hint).map(json),
        "rate" => about_a_grid(body, ops::rate).map(json),
        "render" => about_a_grid(body, ops::render),
        "convert" => about_a_grid(body, ops::convert).map(json),
        "offers" => Ok(json(ops::offers())),
        "generate" => parse(Input::Options, body)
            .and_then(|(request, budget)| ops::generate(&request.options, &budget))
            .map(json),
        _ => Err(Error::request(format!("there is no route {}", quote(route)))),
    };
    answered
        .map_err(|error| json(ProblemBody::new(describe(error.kind), &error.to_string(), Some(&error), "")))
}

fn parse<O: Options>(input: Input, body: &str) -> Result<(Request<'_, O>, Budget), Error> {
    let reading = |asked: Option<Duration>| Budget::new(asked.unwrap_or(TIME_LIMIT).max(LEAST_READING_TIME));
    let request = Request::parse(input, body.as_bytes(), "", reading)?;
    let budget = Budget::new(request.time_limit.unwrap_or(TIME_LIMIT));
    Ok((request, budget))
}

fn about_a_grid<O: Options, A>(
    body: &str,
    operation: fn(&Puzzle, &O, &Budget) -> Result<A, Error>,
) -> Result<A, Error> {
    let (request, budget) = parse(Input::OneGrid, body)?;
    let puzzle = request.grids.one(&request.notation, &request.reading)?.written_in(&request.notation);
    operation(&puzzle, &request.options, &budget)
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("answers have string keys")
}
