//! Errors as RFC 9457 problem details. Domain errors become these here, once, at the edge.

use std::any::Any;

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::memory::{Reservation, holding};
use crate::error::{Error, ErrorKind};
use crate::model::Conflict;

/// What went wrong in an operation, or else in HTTP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Of(ErrorKind),
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    UnsupportedMediaType,
    Internal,
    Overloaded,
}

impl Code {
    /// The status, the code and the title.
    fn describe(self) -> (u16, &'static str, &'static str) {
        match self {
            Self::Of(ErrorKind::MalformedBody) => (400, "malformed_body", "Malformed body"),
            Self::Of(ErrorKind::InvalidRequest) => (400, "invalid_request", "Invalid request"),
            Self::NotFound => (404, "not_found", "Not found"),
            Self::MethodNotAllowed => (405, "method_not_allowed", "Method not allowed"),
            Self::RequestTimeout => (408, "request_timeout", "Request timeout"),
            Self::Of(ErrorKind::TooLarge) => (413, "body_too_large", "Body too large"),
            Self::UnsupportedMediaType => (415, "unsupported_media_type", "Unsupported media type"),
            Self::Of(ErrorKind::InvalidGrid) => (422, "invalid_grid", "Invalid grid"),
            Self::Of(ErrorKind::InvalidRules) => (422, "invalid_rules", "Invalid rules"),
            Self::Of(ErrorKind::ConflictingGivens) => (422, "conflicting_givens", "Conflicting givens"),
            Self::Of(ErrorKind::NoSolution) => (422, "no_solution", "No solution"),
            Self::Of(ErrorKind::MultipleSolutions) => (422, "multiple_solutions", "Multiple solutions"),
            Self::Of(ErrorKind::Unsupported) => (422, "unsupported", "Unsupported"),
            // A 4xx, so that a gateway neither retries it nor ejects the replica.
            Self::Of(ErrorKind::TimeLimitExceeded) => (422, "time_limit_exceeded", "Time limit exceeded"),
            Self::Internal => (500, "internal", "Internal error"),
            Self::Overloaded => (503, "overloaded", "Overloaded"),
        }
    }
}

/// Why the server turned a request away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Queue,
    Waited,
    Batches,
    Memory,
    Connections,
    Draining,
}

impl Refusal {
    pub const ALL: [Self; 6] =
        [Self::Queue, Self::Waited, Self::Batches, Self::Memory, Self::Connections, Self::Draining];

    /// The label in the metrics, and the message.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Queue => ("queue", "too many requests are waiting for a solver"),
            Self::Waited => ("waited", "the time limit went in waiting for a solver"),
            Self::Batches => ("batches", "too many batches are under way"),
            Self::Memory => ("memory", "too many large bodies, searches and answers are under way"),
            Self::Connections => ("connections", "too many connections are open"),
            Self::Draining => ("draining", "the server is shutting down"),
        }
    }
}

/// An error on its way out. It is written once the request's id is at hand.
#[derive(Clone, Debug)]
pub struct Problem {
    code: Code,
    detail: String,
    pointer: Option<String>,
    conflicts: Vec<Conflict>,
    pub refusal: Option<Refusal>,
    /// For the log alone.
    pub cause: Option<String>,
    /// The request's body wasn't read to its end, so an HTTP/1 connection can't be used again.
    pub ends_connection: bool,
}

/// An error, as RFC 9457 problem details.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub struct ProblemBody<'a> {
    /// `urn:sudokud:problem:` and the code.
    r#type: String,
    /// The code in words.
    title: &'a str,
    /// That of the response.
    status: u16,
    /// What to branch on. Each response lists its codes; later releases may add values.
    code: &'a str,
    /// The place and the cause, for a person to read.
    detail: &'a str,
    /// What to look for in the server's log.
    request_id: &'a str,
    /// The values at fault, where the body is JSON.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    errors: Vec<FieldError<'a>>,
    /// With `conflicting_givens`: the first hundred rules that the givens break.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schema(required = false)]
    conflicts: &'a [Conflict],
}

#[derive(Serialize, ToSchema)]
struct FieldError<'a> {
    /// A JSON pointer into the body.
    pointer: &'a str,
    /// What is wrong with that value.
    detail: &'a str,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let detail = detail.into();
        Self {
            code,
            detail,
            pointer: None,
            conflicts: Vec::new(),
            refusal: None,
            cause: None,
            ends_connection: false,
        }
    }

    pub fn from_panic(panic: Box<dyn Any + Send>) -> Self {
        let cause =
            panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        let problem = Self::new(Code::Internal, "something went wrong in the server; its log has the cause");
        Self { cause: Some(cause.unwrap_or("a panic without a message").into()), ..problem }
    }

    pub fn ending_connection(self) -> Self {
        Self { ends_connection: true, ..self }
    }

    pub fn code(&self) -> &'static str {
        self.code.describe().1
    }

    /// Fills in the response that [`IntoResponse`] began.
    pub fn write(&self, request_id: &str, response: &mut Response, mut memory: Reservation) {
        let (status, code, title) = self.code.describe();
        let body = ProblemBody {
            r#type: format!("urn:sudokud:problem:{code}"),
            title,
            status,
            code,
            detail: &self.detail,
            request_id,
            errors: self.pointer.iter().map(|pointer| FieldError { pointer, detail: &self.detail }).collect(),
            conflicts: &self.conflicts,
        };
        let bytes = super::negotiate::json_line(&body);
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        headers.insert(header::CONTENT_LENGTH, bytes.len().into());
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        if self.code == Code::Overloaded {
            headers.insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        // An error goes out whether or not there is room for it.
        let _ = memory.cover(bytes.len());
        *response.body_mut() = Body::from(holding(bytes, memory));
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status =
            StatusCode::from_u16(self.code.describe().0).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, axum::Extension(self)).into_response()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let problem = Self::new(Code::Of(error.kind), error.to_string());
        Self { pointer: error.pointer, conflicts: error.conflicts, ..problem }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let detail = format!("{}; try again shortly", refusal.describe().1);
        Self { refusal: Some(refusal), ..Self::new(Code::Overloaded, detail) }
    }
}
