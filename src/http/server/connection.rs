//! One connection, HTTP/1.1 or cleartext HTTP/2, under a watchdog.
//!
//! hyper's own header time-out can't tell a stalled header from an idle connection, so it would have to be
//! as long as a gateway keeps connections. The watchdog tells them apart, at no cost to each request.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use axum::http::{Request, Version};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use hyper_util::server::conn::auto::Builder;
use tokio::net::TcpStream;
use tokio::sync::{Notify, watch};
use tower::Service;

use super::http2::{Executor, paced};
use super::socket::{Activity, Socket};
use crate::http::Settings;

/// Bounds each connection's buffers, and with them the head of an HTTP/1 request.
const BUFFER_BYTES: usize = 64 * 1024;
const HTTP2_HEAD_BYTES: u32 = 16 * 1024;
const STREAMS_PER_CONNECTION: u32 = 128;

/// Marks a request as under way until its answer's body is dropped.
struct UnderWay(Arc<Activity>);

impl Drop for UnderWay {
    fn drop(&mut self) {
        self.0.has_read.store(false, Relaxed);
        self.0.has_progressed.store(true, Relaxed);
        self.0.requests.fetch_sub(1, Relaxed);
    }
}

pub async fn serve(
    stream: TcpStream,
    router: Router,
    keep_alive: bool,
    settings: &Settings,
    mut is_closing: watch::Receiver<bool>,
) {
    let _ = stream.set_nodelay(true);
    let activity = Arc::new(Activity::default());
    // A new connection owes a request.
    activity.has_read.store(true, Relaxed);
    let wants_goaway = Notify::new();
    let service = service_fn(|request: Request<Incoming>| {
        activity.requests.fetch_add(1, Relaxed);
        let is_http2 = request.version() == Version::HTTP_2;
        activity.is_http2.store(is_http2, Relaxed);
        activity.owes_answer.store(!is_http2, Relaxed);
        if is_http2 && !keep_alive {
            wants_goaway.notify_one();
        }
        let under_way = UnderWay(activity.clone());
        let response = router.clone().call(request);
        async move {
            let response = response.await?;
            under_way.0.owes_answer.store(false, Relaxed);
            let keep_with_body = move |error| {
                let _ = &under_way;
                error
            };
            Ok::<_, Infallible>(
                response.map(|body| if is_http2 { paced(body) } else { body }.map_err(keep_with_body)),
            )
        }
    });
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
    let socket = TokioIo::new(Socket::new(stream, activity.clone()));
    let mut connection = pin!(builder.serve_connection(socket, service));
    let mut watchdog = pin!(watch_over(&activity, settings));
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        verdict = watchdog.as_mut() => if verdict == Verdict::Stalled { return },
        _ = is_closing.wait_for(|&closing| closing) => {}
        () = wants_goaway.notified() => {}
    }
    activity.is_closing.store(true, Relaxed);
    connection.as_mut().graceful_shutdown();
    tokio::select! {
        _ = connection => {}
        _ = watch_over(&activity, settings) => {}
    }
}

#[derive(PartialEq, Eq)]
enum Verdict {
    Idle,
    /// In the middle of a header, or no longer reading.
    Stalled,
}

/// Returns when the connection should end.
async fn watch_over(activity: &Activity, settings: &Settings) -> Verdict {
    let tick = settings.header_timeout.min(settings.send_timeout).min(settings.idle_timeout) / 8;
    let tick = tick.max(Duration::from_millis(1));
    let (mut idle, mut in_header, mut blocked) = (Duration::ZERO, Duration::ZERO, Duration::ZERO);
    loop {
        tokio::time::sleep(tick).await;
        let is_still = !activity.has_progressed.swap(false, Relaxed);
        let is_idle = is_still && activity.requests.load(Relaxed) == 0;
        // HTTP/2 reads pings and the like between requests.
        let owes_header = activity.has_read.load(Relaxed) && !activity.is_http2.load(Relaxed);
        let counted = |so_far: Duration, goes_on: bool| if goes_on { so_far + tick } else { Duration::ZERO };
        idle = counted(idle, is_idle);
        in_header = counted(in_header, is_idle && owes_header);
        blocked = counted(blocked, is_still && activity.is_blocked.load(Relaxed));
        if in_header >= settings.header_timeout || blocked >= settings.send_timeout {
            return Verdict::Stalled;
        }
        if idle >= settings.idle_timeout {
            return Verdict::Idle;
        }
    }
}
