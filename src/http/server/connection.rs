//! One connection, HTTP/1.1 or cleartext HTTP/2, under a watchdog.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::http::{Request, Response, Version};
use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use hyper_util::server::conn::auto::Builder;
use tokio::net::TcpStream;
use tokio::sync::{Notify, watch};
use tower::Service;

use super::http2::{Executor, paced};
use super::socket::Socket;
use super::watchdog::{Activity, CloseReason, watch_over};
use crate::http::settings::Settings;

/// Bounds each connection's buffers, and with them the head of an HTTP/1 request.
const BUFFER_BYTES: usize = 64 * 1024;
const HTTP2_HEAD_BYTES: u32 = 16 * 1024;
const STREAMS_PER_CONNECTION: u32 = 128;

/// Serves a connection until it ends by itself, the watchdog ends it, or the server is closing. Without `keep_alive`
/// it ends after its first request.
pub async fn serve(
    stream: TcpStream,
    router: Router,
    keep_alive: bool,
    settings: &Settings,
    mut is_server_closing: watch::Receiver<bool>,
) {
    let _ = stream.set_nodelay(true);
    let activity = Arc::new(Activity::default());
    // A new connection owes a request, so the time-out for a header runs from now.
    activity.has_read.store(true, Relaxed);

    // HTTP/2 has no switch for keep-alive, and is ended by a graceful shutdown instead.
    let http2_should_end = Notify::new();
    let service = service_fn(|request: Request<Incoming>| {
        let is_http2 = request.version() == Version::HTTP_2;
        let under_way = RequestUnderWay::begin(activity.clone(), is_http2);
        if is_http2 && !keep_alive {
            http2_should_end.notify_one();
        }
        let response = router.clone().call(request);
        async move { Ok::<_, Infallible>(under_way.attach_to(response.await?)) }
    });
    let builder = connection_builder(settings, keep_alive);
    let socket = TokioIo::new(Socket::new(stream, activity.clone()));
    let mut connection = pin!(builder.serve_connection(socket, service));

    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        verdict = watch_over(&activity, settings) => if verdict == CloseReason::Stalled { return },
        _ = is_server_closing.wait_for(|&is_closing| is_closing) => {}
        () = http2_should_end.notified() => {}
    }
    // The requests under way may finish, unless they stall.
    activity.is_closing.store(true, Relaxed);
    connection.as_mut().graceful_shutdown();
    tokio::select! {
        _ = connection => {}
        _ = watch_over(&activity, settings) => {}
    }
}

/// hyper's settings for both versions of HTTP. Its header time-out is off, as the watchdog does that job.
fn connection_builder(settings: &Settings, keep_alive: bool) -> Builder<Executor> {
    let mut builder = Builder::new(Executor { send_timeout: settings.send_timeout });
    builder
        .http1()
        .header_read_timeout(None)
        .max_buf_size(BUFFER_BYTES)
        .keep_alive(keep_alive)
        .half_close(true);
    builder
        .http2()
        .max_concurrent_streams(STREAMS_PER_CONNECTION)
        .max_send_buf_size(BUFFER_BYTES)
        .max_header_list_size(HTTP2_HEAD_BYTES);
    builder
}

/// Tells the watchdog that a request is under way, for as long as this lives.
struct RequestUnderWay {
    activity: Arc<Activity>,
    is_http2: bool,
}

impl RequestUnderWay {
    fn begin(activity: Arc<Activity>, is_http2: bool) -> Self {
        activity.requests_under_way.fetch_add(1, Relaxed);
        activity.is_http2.store(is_http2, Relaxed);
        activity.owes_answer.store(!is_http2, Relaxed);
        Self { activity, is_http2 }
    }

    /// Readies the request's response for sending. The request stays under way until that response's body is dropped.
    fn attach_to(
        self,
        response: Response<Body>,
    ) -> Response<impl HttpBody<Data = Bytes, Error = axum::Error>> {
        self.activity.owes_answer.store(false, Relaxed);
        let response = if self.is_http2 { response.map(paced) } else { response };
        // This closure changes no error. It is only there to own `self`, and the body owns the closure.
        let owner = move |error| {
            let _owned = &self;
            error
        };
        response.map(|body| body.map_err(owner))
    }
}

impl Drop for RequestUnderWay {
    fn drop(&mut self) {
        self.activity.has_read.store(false, Relaxed);
        self.activity.has_progressed.store(true, Relaxed);
        self.activity.requests_under_way.fetch_sub(1, Relaxed);
    }
}
