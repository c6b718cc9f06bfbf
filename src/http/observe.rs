//! The outermost layer: it gives each request an id, writes its error if it has one, and counts and logs it.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Version, header};
use axum::response::{IntoResponse, Response};
use futures_util::TryFutureExt;
use tower::Service;

use super::app::App;
use super::logging::Access;
use super::negotiate::header_text;
use super::problem::Problem;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
const HEX_DIGITS: &[u8; 16] = b"0123456789abcdef";
const LONGEST_REQUEST_ID: usize = 128;
const LONGEST_LOGGED_METHOD: usize = 32;
const LONGEST_LOGGED_PATH: usize = 200;
/// nginx's status for a client that left before its answer.
const CLIENT_LEFT: u16 = 499;

/// Counts and logs a request when it is dropped, so that one whose client leaves is seen too.
struct RequestRecord {
    app: Arc<App>,
    start: Instant,
    method: axum::http::Method,
    uri: axum::http::Uri,
    route: Option<MatchedPath>,
    id: HeaderValue,
    trace_id: Option<String>,
    status: u16,
    code: Option<&'static str>,
}

impl Drop for RequestRecord {
    fn drop(&mut self) {
        let elapsed = self.start.elapsed();
        self.app.metrics.count_request(self.route.take(), self.status, elapsed);
        if self.app.settings.access_log {
            let line = Access {
                method: first_characters(self.method.as_str(), LONGEST_LOGGED_METHOD),
                path: first_characters(self.uri.path(), LONGEST_LOGGED_PATH),
                status: self.status,
                code: self.code,
                duration_ms: elapsed.as_micros() as f64 / 1000.0,
                request_id: self.id_as_text(),
                trace_id: self.trace_id.as_deref(),
            };
            line.log();
        }
    }
}

fn first_characters(text: &str, count: usize) -> &str {
    match text.char_indices().nth(count) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// Wraps the `inner` service. It is written by hand, since `axum::middleware::from_fn` copies and boxes all inner
/// layers for each request.
#[derive(Clone)]
pub struct Observe<S> {
    pub app: Arc<App>,
    pub inner: S,
}

impl<S, B> Service<Request> for Observe<S>
where
    S: Service<Request, Response = Response<B>, Future: Send + 'static>,
    Response<B>: IntoResponse,
{
    type Response = Response;
    type Error = S::Error;
    type Future = Pin<Box<dyn Future<Output = Result<Response, S::Error>> + Send>>;

    fn poll_ready(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(cx)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let version = request.version();
        let record = RequestRecord {
            app: self.app.clone(),
            start: Instant::now(),
            method: request.method().clone(),
            uri: request.uri().clone(),
            route: request.extensions().get().cloned(),
            id: request_id(request.headers()),
            trace_id: trace_id(request.headers()),
            status: CLIENT_LEFT,
            code: None,
        };
        let response = self.inner.call(request);
        Box::pin(response.map_ok(move |response| record.finish(response.into_response(), version)))
    }
}

impl RequestRecord {
    /// Completes a response with the request's id, and with the body of its problem if it is an error.
    fn finish(mut self, mut response: Response, version: Version) -> Response {
        if let Some(problem) = response.extensions_mut().remove::<Problem>() {
            problem.write(self.id_as_text(), &mut response, self.app.memory.claim());
            self.note_problem(&problem);
            if problem.ends_connection && version < Version::HTTP_2 {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
        }
        self.status = response.status().as_u16();
        response.headers_mut().insert(REQUEST_ID, self.id.clone());
        response
    }

    /// Counts an error, keeps its code for the access log, and logs the cause of a panic.
    fn note_problem(&mut self, problem: &Problem) {
        self.code = Some(problem.code());
        self.app.metrics.count_error(problem.code());
        if let Some(cause) = &problem.cause {
            tracing::error!(request_id = self.id_as_text(), cause, "a request panicked");
        }
        if let Some(refusal) = problem.refusal {
            self.app.metrics.count_refusal(refusal);
        }
    }

    fn id_as_text(&self) -> &str {
        self.id.to_str().unwrap_or_default()
    }
}

/// The caller's id if it is short and printable, else a new one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    if let Some(id) = headers.get(REQUEST_ID) {
        let has_fit_length = (1..=LONGEST_REQUEST_ID).contains(&id.len());
        if has_fit_length && id.as_bytes().iter().all(|byte| matches!(byte, b' '..=b'~')) {
            return id.clone();
        }
    }
    random_request_id()
}

/// Makes an id of 32 random hex digits.
fn random_request_id() -> HeaderValue {
    let mut bits = fastrand::u128(..);
    let mut id = [0; 32];
    for digit in &mut id {
        *digit = HEX_DIGITS[(bits % 16) as usize];
        bits /= 16;
    }
    HeaderValue::from_bytes(&id).expect("hex digits make a header value")
}

/// The trace id of a well-formed W3C `traceparent` header, which is `version-trace-parent-flags` in hex.
fn trace_id(headers: &HeaderMap) -> Option<String> {
    let mut fields = header_text(headers, &TRACEPARENT).split('-');
    let version = fields.next()?;
    let trace = fields.next()?;
    let parent = fields.next()?;
    let flags = fields.next()?;
    let has_more_fields = fields.next().is_some();

    let is_well_formed = is_hex(version, 2) && is_hex(trace, 32) && is_hex(parent, 16) && is_hex(flags, 2);
    // The standard forbids version ff, and allows more fields only in versions after 00.
    let breaks_version = version == "ff" || (version == "00" && has_more_fields);
    if !is_well_formed || breaks_version || is_all_zeros(trace) || is_all_zeros(parent) {
        return None;
    }
    Some(trace.into())
}

/// Whether `text` is exactly `length` lower-case hex digits.
fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

fn is_all_zeros(text: &str) -> bool {
    text.bytes().all(|byte| byte == b'0')
}
