//! An error as callers get it, from the service and from the local engine alike.

use serde::Serialize;

use crate::error::{Error, ErrorKind};
use crate::model::Conflict;
use crate::note::Note;

/// What all problems of one kind have in common.
pub struct Description {
    /// The HTTP status.
    pub status: u16,
    /// The name for programs.
    pub code: &'static str,
    /// The code in words.
    pub title: &'static str,
}

impl Description {
    pub fn new(status: u16, code: &'static str, title: &'static str) -> Self {
        Self { status, code, title }
    }
}

pub fn describe(kind: ErrorKind) -> Description {
    match kind {
        ErrorKind::MalformedBody => Description::new(400, "malformed_body", "Malformed body"),
        ErrorKind::InvalidRequest => Description::new(400, "invalid_request", "Invalid request"),
        ErrorKind::TooLarge => Description::new(413, "body_too_large", "Body too large"),
        ErrorKind::InvalidGrid => Description::new(422, "invalid_grid", "Invalid grid"),
        ErrorKind::InvalidRules => Description::new(422, "invalid_rules", "Invalid rules"),
        ErrorKind::ConflictingGivens => Description::new(422, "conflicting_givens", "Conflicting givens"),
        ErrorKind::NoSolution => Description::new(422, "no_solution", "No solution"),
        ErrorKind::MultipleSolutions => Description::new(422, "multiple_solutions", "Multiple solutions"),
        ErrorKind::Unsupported => Description::new(422, "unsupported", "Unsupported"),
        // A 4xx, so that a gateway neither retries it nor ejects the replica.
        ErrorKind::TimeLimitExceeded => Description::new(422, "time_limit_exceeded", "Time limit exceeded"),
    }
}

/// An error, as RFC 9457 problem details.
#[derive(Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema), schema(as = Problem))]
pub struct ProblemBody<'a> {
    /// `urn:sudokud:problem:` and the code.
    r#type: String,
    /// The code in words.
    title: &'a str,
    /// The response's HTTP status, such as 422.
    status: u16,
    /// What to branch on. Each response lists its codes; later releases may add values.
    code: &'a str,
    /// The place and the cause, for a person to read.
    detail: &'a str,
    /// What to look for in the server's log.
    request_id: &'a str,
    /// The values at fault, where the body is JSON.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "router", schema(required = false))]
    errors: Vec<FieldError<'a>>,
    /// With `conflicting_givens`: the first hundred rules that the givens break.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "router", schema(required = false))]
    conflicts: &'a [Conflict],
    /// What was assumed or left aside in reading the puzzle, which may be the very cause.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(feature = "router", schema(required = false))]
    notes: &'a [Note],
}

/// A value of the request that is at fault.
#[derive(Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
struct FieldError<'a> {
    /// A JSON pointer into the body.
    pointer: &'a str,
    /// What is wrong with that value.
    detail: &'a str,
}

impl<'a> ProblemBody<'a> {
    /// `cause` is the operation's error, if it is one.
    pub fn new(
        Description { status, code, title }: Description,
        detail: &'a str,
        cause: Option<&'a Error>,
        request_id: &'a str,
    ) -> Self {
        let errors = match cause.and_then(Error::pointer) {
            Some(pointer) => vec![FieldError { pointer, detail }],
            None => Vec::new(),
        };
        Self {
            r#type: format!("urn:sudokud:problem:{code}"),
            title,
            status,
            code,
            detail,
            request_id,
            errors,
            conflicts: cause.map_or(&[], Error::conflicts),
            notes: cause.map_or(&[], Error::notes),
        }
    }
}
