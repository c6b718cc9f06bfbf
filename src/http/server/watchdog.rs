//! Notices when a connection has stalled or been idle for too long.
//!
//! hyper's own header time-out can't tell a stalled header from an idle connection, so it would have to be
//! as long as a gateway keeps connections. The watchdog tells them apart, at no cost to each request.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use crate::http::settings::Settings;

/// The watchdog looks so many times within the shortest time-out.
const TICKS_PER_TIMEOUT: u32 = 8;
const SHORTEST_TICK: Duration = Duration::from_millis(1);

/// What is going on on a connection. Its socket and its requests write this, and the watchdog reads it.
#[derive(Default)]
pub struct Activity {
    pub requests_under_way: AtomicUsize,
    /// Bytes have come since the last request ended.
    pub has_read: AtomicBool,
    /// A request has ended, or a blocked write has gone on, since the watchdog last looked.
    pub has_progressed: AtomicBool,
    /// The last write found the client's buffer full.
    pub is_blocked: AtomicBool,
    /// An HTTP/1 request has come, and its answer hasn't begun.
    pub owes_answer: AtomicBool,
    pub is_http2: AtomicBool,
    /// The server is ending the connection between requests.
    pub is_closing: AtomicBool,
}

/// Why a connection should end.
#[derive(PartialEq, Eq)]
pub enum CloseReason {
    /// It has had no request for too long.
    Idle,
    /// The client has stopped in the middle of a header, or no longer reads its answer.
    Stalled,
}

/// Looks at a connection at regular ticks, and returns once it has passed one of its time-outs.
pub async fn watch_over(activity: &Activity, settings: &Settings) -> CloseReason {
    let shortest_timeout = settings.header_timeout.min(settings.send_timeout).min(settings.idle_timeout);
    let tick = (shortest_timeout / TICKS_PER_TIMEOUT).max(SHORTEST_TICK);
    // Each of these is how long its state has lasted without a break.
    let mut time_idle = Duration::ZERO;
    let mut time_in_header = Duration::ZERO;
    let mut time_blocked = Duration::ZERO;
    loop {
        tokio::time::sleep(tick).await;
        let has_progressed = activity.has_progressed.swap(false, Relaxed);
        let is_idle = !has_progressed && activity.requests_under_way.load(Relaxed) == 0;
        // On HTTP/2, bytes between requests may be pings and the like, and needn't start a header.
        let is_in_header = is_idle && activity.has_read.load(Relaxed) && !activity.is_http2.load(Relaxed);
        let is_blocked = !has_progressed && activity.is_blocked.load(Relaxed);

        time_idle = if is_idle { time_idle + tick } else { Duration::ZERO };
        time_in_header = if is_in_header { time_in_header + tick } else { Duration::ZERO };
        time_blocked = if is_blocked { time_blocked + tick } else { Duration::ZERO };
        if time_in_header >= settings.header_timeout || time_blocked >= settings.send_timeout {
            return CloseReason::Stalled;
        }
        if time_idle >= settings.idle_timeout {
            return CloseReason::Idle;
        }
    }
}
