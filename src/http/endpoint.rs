//! The description of an API route, from which its router entry and its spec are both made.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{MethodFilter, MethodRouter, on};
use serde_json::{Value, json};

use super::spec::{Schemas, Typed};
use super::{App, batch, call};
use crate::error::ErrorKind::{self, *};
use crate::request::{EachOption, Input};

/// The puzzle of the examples.
pub const EXAMPLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub const EXAMPLE_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A one-line 9×9 grid as an answer shows it.
pub fn example_rows(line: &str) -> Value {
    let digits: Vec<u32> = line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect();
    json!(digits.chunks(9).collect::<Vec<_>>())
}

/// The refusals of routes that read one puzzle, that also need a solution of it, and that need its only one.
pub const OF_READING: &[ErrorKind] = OF_REASONING.split_at(4).0;
pub const OF_SOLVING: &[ErrorKind] = OF_REASONING.split_at(6).0;
pub const OF_REASONING: &[ErrorKind] = &[
    InvalidGrid,
    InvalidRules,
    Unsupported,
    TimeLimitExceeded,
    ConflictingGivens,
    NoSolution,
    MultipleSolutions,
];

pub struct Endpoint {
    pub path: &'static str,
    /// The operation's id, and the start of its request schema's name.
    pub name: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub handler: Handler,
    /// [`Input::each_option`] for the operation's options.
    pub options: fn(Input, EachOption),
    /// Its answer as JSON, if it has that form.
    pub json: Option<JsonAnswer>,
    /// The media types of its other forms, and what each is.
    pub texts: &'static [(&'static str, &'static str)],
    /// Why it may answer 422.
    pub refusals: &'static [ErrorKind],
    /// A request that works. A test sends it.
    pub example: fn() -> Value,
}

pub struct JsonAnswer {
    /// [`Schemas::add`] for its type.
    pub schema: fn(&mut Schemas) -> Typed,
    /// What the example gets.
    pub example: fn() -> Value,
}

#[derive(Clone, Copy)]
pub enum Handler {
    OneGrid(call::Handler, Option<call::Glance>),
    ManyGrids(batch::Handler),
    /// A POST, with options alone.
    Options(call::Handler),
    /// A GET, with parameters alone.
    Query(call::Handler),
    /// The same, with many results.
    ManyByQuery(batch::Handler),
}

impl Endpoint {
    pub fn input(&self) -> Input {
        match self.handler {
            Handler::OneGrid(..) => Input::OneGrid,
            Handler::ManyGrids(_) => Input::ManyGrids,
            Handler::Options(_) => Input::Options,
            Handler::Query(_) | Handler::ManyByQuery(_) => Input::Query,
        }
    }

    pub fn method_router(&self) -> MethodRouter<Arc<App>> {
        let input = self.input();
        let method = if input == Input::Query { MethodFilter::GET } else { MethodFilter::POST };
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
