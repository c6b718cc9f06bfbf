//! Errors as RFC 9457 problem details. Domain errors become these here, once, at the edge.

use std::any::Any;

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::memory::{Claim, Shortage, guarded_bytes};
use crate::error::{Error, ErrorKind};
use crate::request::problem::{Description, ProblemBody, describe};

/// What went wrong in an operation, or else in HTTP.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Operation(ErrorKind),
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    UnsupportedMediaType,
    UnsupportedEncoding,
    Internal,
    Overloaded,
}

impl Code {
    /// The HTTP status, the code and the title.
    fn describe(self) -> Description {
        match self {
            Self::Operation(kind) => describe(kind),
            Self::NotFound => Description::new(404, "not_found", "Not found"),
            Self::MethodNotAllowed => Description::new(405, "method_not_allowed", "Method not allowed"),
            Self::RequestTimeout => Description::new(408, "request_timeout", "Request timeout"),
            Self::UnsupportedMediaType | Self::UnsupportedEncoding => {
                Description::new(415, "unsupported_media_type", "Unsupported media type")
            }
            Self::Internal => Description::new(500, "internal", "Internal error"),
            Self::Overloaded => Description::new(503, "overloaded", "Overloaded"),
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

    /// The value of the label `reason` in the metrics.
    pub fn label(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Waited => "waited",
            Self::Batches => "batches",
            Self::Memory => "memory",
            Self::Connections => "connections",
            Self::Draining => "draining",
        }
    }

    fn message(self) -> &'static str {
        match self {
            Self::Queue => "too many requests are waiting for a solver",
            Self::Waited => "the time limit went in waiting for a solver",
            Self::Batches => "too many batches are under way",
            Self::Memory => "too many large bodies, searches and answers are under way",
            Self::Connections => "too many connections are open",
            Self::Draining => "the server is shutting down",
        }
    }
}

/// An error on its way out. It is written once the request's id is at hand.
#[derive(Clone, Debug)]
pub struct Problem {
    code: Code,
    detail: String,
    error: Option<Box<Error>>,
    pub refusal: Option<Refusal>,
    /// The message of a panic, which goes to the log and never to the client.
    pub cause: Option<String>,
    /// The request's body wasn't read to its end, so an HTTP/1 connection can't be used again.
    pub ends_connection: bool,
}

impl Problem {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        let detail = detail.into();
        Self { code, detail, error: None, refusal: None, cause: None, ends_connection: false }
    }

    /// The 500 for a panic, whose message it keeps for the log.
    pub fn from_panic(panic: Box<dyn Any + Send>) -> Self {
        let message = if let Some(message) = panic.downcast_ref::<&str>() {
            message
        } else if let Some(message) = panic.downcast_ref::<String>() {
            message.as_str()
        } else {
            "a panic without a message"
        };
        let problem = Self::new(Code::Internal, "something went wrong in the server; its log has the cause");
        Self { cause: Some(message.into()), ..problem }
    }

    /// Marks the problem as having come before the request's body was read to its end.
    pub fn ending_connection(self) -> Self {
        Self { ends_connection: true, ..self }
    }

    pub fn code(&self) -> &'static str {
        self.code.describe().code
    }

    /// Fills in the response that [`IntoResponse`] began.
    pub fn write(&self, request_id: &str, response: &mut Response, claim: Claim) {
        let body = ProblemBody::new(self.code.describe(), &self.detail, self.error.as_deref(), request_id);
        let mut bytes = serde_json::to_vec(&body).expect("a problem has string keys");
        bytes.push(b'\n');
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        headers.insert(header::CONTENT_LENGTH, bytes.len().into());
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        if self.code == Code::Overloaded {
            headers.insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if self.code == Code::UnsupportedEncoding {
            headers.insert(header::ACCEPT_ENCODING, HeaderValue::from_static("gzip"));
        }
        // An error goes out whether or not there is room for it.
        claim.set(bytes.capacity());
        *response.body_mut() = Body::from(guarded_bytes(bytes, claim));
    }
}

impl IntoResponse for Problem {
    /// Makes a response with no body yet, which carries the problem to the outermost layer. That knows the request's
    /// id, and calls [`Problem::write`].
    fn into_response(self) -> Response {
        let status = self.code.describe().status;
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, axum::Extension(self)).into_response()
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let problem = Self::new(Code::Operation(error.kind), error.to_string());
        Self { error: Some(error.into()), ..problem }
    }
}

impl From<Shortage> for Problem {
    fn from(shortage: Shortage) -> Self {
        match shortage {
            Shortage::Busy => Refusal::Memory.into(),
            Shortage::TooLarge { share } => {
                let detail =
                    format!("the request needs more than the {share} bytes of memory that one may have");
                Error::new(ErrorKind::TooLarge, detail).into()
            }
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        let detail = format!("{}; try again shortly", refusal.message());
        Self { refusal: Some(refusal), ..Self::new(Code::Overloaded, detail) }
    }
}
