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

use super::App;
use super::logging::Access;
use super::negotiate::header_text;
use super::problem::Problem;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
const LONGEST_REQUEST_ID: usize = 128;
const LONGEST_LOGGED_METHOD: usize = 32;
const LONGEST_LOGGED_PATH: usize = 200;
/// nginx's status for a client that left before its answer.
const CLIENT_LEFT: u16 = 499;

/// Counts and logs a request when it is dropped, so that one whose client leaves is seen too.
struct Record {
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

impl Drop for Record {
    fn drop(&mut self) {
        let elapsed = self.start.elapsed();
        self.app.metrics.request(self.route.take(), self.status, elapsed);
        if self.app.settings.access_log {
            let line = Access {
                method: cut(self.method.as_str(), LONGEST_LOGGED_METHOD),
                path: cut(self.uri.path(), LONGEST_LOGGED_PATH),
                status: self.status,
                code: self.code,
                duration_ms: elapsed.as_micros() as f64 / 1000.0,
                request_id: self.id.to_str().unwrap_or_default(),
                trace_id: self.trace_id.as_deref(),
            };
            line.log();
        }
    }
}

fn cut(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| &text[..end])
}

/// A service of its own, since `axum::middleware::from_fn` copies and boxes all inner layers for each request.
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
        let record = Record {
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
        Box::pin(
            self.inner.call(request).map_ok(move |response| record.finish(response.into_response(), version)),
        )
    }
}

impl Record {
    fn finish(mut self, mut response: Response, version: Version) -> Response {
        if let Some(problem) = response.extensions_mut().remove::<Problem>() {
            let request_id = self.id.to_str().unwrap_or_default();
            problem.write(request_id, &mut response, self.app.memory.claim());
            self.code = Some(problem.code());
            self.app.metrics.error(problem.code());
            if let Some(cause) = &problem.cause {
                tracing::error!(request_id, cause, "a request panicked");
            }
            if let Some(refusal) = problem.refusal {
                self.app.metrics.refusal(refusal);
            }
            if problem.ends_connection && version < Version::HTTP_2 {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
        }
        self.status = response.status().as_u16();
        response.headers_mut().insert(REQUEST_ID, self.id.clone());
        response
    }
}

/// The caller's id if it is short and printable, else a new one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_printable = |byte: &u8| matches!(byte, b' '..=b'~');
    let is_fit = |id: &&HeaderValue| {
        (1..=LONGEST_REQUEST_ID).contains(&id.len()) && id.as_bytes().iter().all(is_printable)
    };
    headers.get(REQUEST_ID).filter(is_fit).cloned().unwrap_or_else(|| {
        let bits = fastrand::u128(..);
        let id: [u8; 32] = std::array::from_fn(|i| b"0123456789abcdef"[(bits >> (4 * i)) as usize % 16]);
        HeaderValue::from_bytes(&id).expect("hex digits make a header value")
    })
}

/// The trace id of a well-formed W3C `traceparent`.
fn trace_id(headers: &HeaderMap) -> Option<String> {
    let mut parts = header_text(headers, &TRACEPARENT).split('-');
    let mut hex = |length| {
        parts.next().filter(|part| {
            part.len() == length && part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
        })
    };
    let (version, trace, parent, _flags) = (hex(2)?, hex(32)?, hex(16)?, hex(2)?);
    let is_set = |id: &str| id.bytes().any(|byte| byte != b'0');
    // Only later versions may have more fields.
    let is_known = version != "ff" && (version != "00" || parts.next().is_none());
    (is_known && is_set(trace) && is_set(parent)).then(|| trace.into())
}
