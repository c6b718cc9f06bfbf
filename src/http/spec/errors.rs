//! The error responses, as the spec describes them.

use utoipa::openapi::{Content, Header, Response, ResponseBuilder};

use crate::error::ErrorKind;
use crate::http::schemas::SchemaOrRef;
use crate::http::schemas::build::integer;

/// The spec's response for all errors that share a status.
pub struct ErrorResponse {
    pub status: &'static str,
    /// The name by which routes refer to it.
    pub name: &'static str,
    description: &'static str,
}

pub const ERROR_RESPONSES: [ErrorResponse; 7] = [
    ErrorResponse {
        status: "400",
        name: "BadRequest",
        description: "- `malformed_body`: the body is empty, or is broken JSON, XML or gzip.\n\
            - `invalid_request`: a field is missing, unknown, repeated, ill-typed or out of range.",
    },
    ErrorResponse {
        status: "408",
        name: "Timeout",
        description: "`request_timeout`: the body came too slowly.",
    },
    ErrorResponse {
        status: "413",
        name: "TooLarge",
        description: "`body_too_large`: too many bytes or puzzles, or more memory than one request may have.",
    },
    ErrorResponse {
        status: "415",
        name: "UnsupportedMediaType",
        description: "`unsupported_media_type`: multipart, or an encoding other than gzip, for which `Accept-Encoding` names ours.",
    },
    ErrorResponse {
        status: "422",
        name: "Unprocessable",
        description: "The request is well-formed, but has no answer. Each route lists its codes.",
    },
    ErrorResponse {
        status: "500",
        name: "Internal",
        description: "`internal`: the cause is in the server's log, under the request's id.",
    },
    ErrorResponse {
        status: "503",
        name: "Overloaded",
        description: "`overloaded`: try again after `Retry-After` seconds.",
    },
];

impl ErrorResponse {
    /// Whether only a request with a body can get it.
    pub fn needs_body(&self) -> bool {
        matches!(self.status, "408" | "413" | "415")
    }

    /// Its entry among the spec's components, given the schema of a `problem`.
    pub fn component(&self, problem: SchemaOrRef) -> Response {
        let mut response = ResponseBuilder::new()
            .description(self.description)
            .content("application/problem+json", Content::new(Some(problem)));
        if self.status == "503" {
            let mut seconds = Header::new(integer());
            seconds.description = Some("How many seconds to wait before trying again.".into());
            seconds.extensions.get_or_insert_default().insert("required".into(), true.into());
            response = response.header("Retry-After", seconds);
        }
        response.build()
    }
}

/// A Markdown list of some codes of status 422, with their meanings.
pub fn list_codes(kinds: &[ErrorKind]) -> String {
    let items: Vec<String> = kinds.iter().map(|&kind| format!("- {}", code_and_meaning(kind))).collect();
    items.join("\n")
}

/// A code of status 422, and its meaning.
fn code_and_meaning(kind: ErrorKind) -> &'static str {
    match kind {
        ErrorKind::InvalidGrid => "`invalid_grid`: the grid has a wrong shape or value.",
        ErrorKind::InvalidRules => "`invalid_rules`: the rules make no sense, or don't fit the grid.",
        ErrorKind::ConflictingGivens => {
            "`conflicting_givens`: filled cells break a rule, and `conflicts` lists them."
        }
        ErrorKind::NoSolution => {
            "`no_solution`: the givens break no rule, but are proved to have no solution."
        }
        ErrorKind::MultipleSolutions => "`multiple_solutions`: the request needs a puzzle with one solution.",
        ErrorKind::Unsupported => {
            "`unsupported`: the parts of the request aren't offered together, or the puzzle may have a rule that wasn't read."
        }
        _ => "`time_limit_exceeded`: reading or the search gave up. A larger `time_limit_ms` may help.",
    }
}
