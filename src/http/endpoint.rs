//! The description of an API route, from which its router entry and its spec are both made.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{MethodFilter, MethodRouter, on};
use serde_json::{Value, json};

use super::app::App;
use super::batch::{self, plan::PlanFn};
use super::call::{self, AnswerFn, GlanceFn};
use super::schemas::{SchemaOrRef, Schemas};
use crate::error::ErrorKind::{self, *};
use crate::request::{EachOption, RequestKind};

/// The puzzle of the examples.
pub const EXAMPLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub const EXAMPLE_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A one-line 9×9 grid as an answer shows it.
pub fn example_rows(line: &str) -> Value {
    let digits: Vec<u32> = line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect();
    json!(digits.chunks(9).collect::<Vec<_>>())
}

/// The errors with status 422 of a route that reads puzzles.
pub const READING_ERRORS: &[ErrorKind] = &[InvalidGrid, InvalidRules, Unsupported, TimeLimitExceeded];
/// The errors with status 422 of a route that needs a solution of its puzzle.
pub const SOLVING_ERRORS: &[ErrorKind] =
    &[InvalidGrid, InvalidRules, Unsupported, TimeLimitExceeded, ConflictingGivens, NoSolution];
/// The errors with status 422 of a route that needs its puzzle to have exactly one solution.
pub const REASONING_ERRORS: &[ErrorKind] = &[
    InvalidGrid,
    InvalidRules,
    Unsupported,
    TimeLimitExceeded,
    ConflictingGivens,
    NoSolution,
    MultipleSolutions,
];

/// One route of the API.
pub struct Endpoint {
    pub path: &'static str,
    /// The operation's id, and the start of its request schema's name.
    pub name: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub handler: Handler,
    /// Visits each option of the operation. It is usually [`RequestKind::each_option`].
    pub options: fn(RequestKind, EachOption),
    /// Its answer as JSON, if it has that form.
    pub json: Option<JsonAnswer>,
    /// The other forms that its answer can have.
    pub texts: &'static [TextAnswer],
    /// Why it may answer 422.
    pub errors: &'static [ErrorKind],
    /// A request that works. A test sends it.
    pub example: fn() -> Value,
}

/// A form of a route's answer other than JSON.
pub struct TextAnswer {
    pub media_type: &'static str,
    pub description: &'static str,
}

/// A route's answer as JSON.
pub struct JsonAnswer {
    /// Adds the answer's schema to the spec. It is [`Schemas::add`] for the answer's type.
    pub schema: fn(&mut Schemas) -> SchemaOrRef,
    /// The answer to the endpoint's example.
    pub example: fn() -> Value,
}

/// What a route takes, and the function that answers it.
#[derive(Clone, Copy)]
pub enum Handler {
    /// A POST with one puzzle, which the second function may answer without the pool.
    OneGrid(AnswerFn, Option<GlanceFn>),
    /// A POST with a batch of puzzles.
    ManyGrids(PlanFn),
    /// A POST with options alone.
    Options(AnswerFn),
    /// A GET with one result.
    Query(AnswerFn),
    /// A GET with a batch of results.
    ManyByQuery(PlanFn),
}

impl Endpoint {
    pub fn input(&self) -> RequestKind {
        match self.handler {
            Handler::OneGrid(..) => RequestKind::OneGrid,
            Handler::ManyGrids(_) => RequestKind::ManyGrids,
            Handler::Options(_) => RequestKind::Options,
            Handler::Query(_) | Handler::ManyByQuery(_) => RequestKind::Query,
        }
    }

    /// The route as axum serves it.
    pub fn method_router(&self) -> MethodRouter<Arc<App>> {
        let input = self.input();
        let method = if input == RequestKind::Query { MethodFilter::GET } else { MethodFilter::POST };
        match self.handler {
            Handler::OneGrid(handler, glance) => {
                on(method, move |State(app), request| call::serve(app, request, input, handler, glance))
            }
            Handler::Options(handler) | Handler::Query(handler) => {
                on(method, move |State(app), request| call::serve(app, request, input, handler, None))
            }
            Handler::ManyGrids(handler) | Handler::ManyByQuery(handler) => {
                on(method, move |State(app), request| batch::serve(app, request, input, handler))
            }
        }
    }
}
