//! A TCP stream that reports its activity, and closes gently.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

use super::departure::Departure;
use super::watchdog::Activity;

/// How long a closing connection waits for more of a refused body. The watchdog bounds the whole.
const LINGER: Duration = Duration::from_secs(2);
/// The bytes of a refused body are read and dropped so many at a time.
const DISCARD_BYTES: usize = 16 * 1024;

pub struct Socket {
    stream: TcpStream,
    activity: Arc<Activity>,
    departure: Departure,
    /// It is set once the sending half is closed, and runs out when the client has been silent for [`LINGER`].
    linger: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub fn new(stream: TcpStream, activity: Arc<Activity>) -> Self {
        Self { stream, activity, departure: Departure::default(), linger: None }
    }

    /// Tells the watchdog whether a write had to wait for the client. One that goes on after waiting is progress.
    fn note_write(&self, is_blocked: bool) {
        let was_blocked = self.activity.is_blocked.swap(is_blocked, Relaxed);
        if was_blocked && !is_blocked {
            self.activity.has_progressed.store(true, Relaxed);
        }
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.activity.has_read.store(true, Relaxed);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if self.departure.sent_ahead > 0 {
            // The answer's first bytes have gone out already, so they are only reported as written. They all lie in
            // the first slice, which holds the whole head.
            let already_sent = std::mem::take(&mut self.departure.sent_ahead);
            return Poll::Ready(Ok(already_sent));
        }
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.note_write(written.is_pending());
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper calls this whenever it is polled and has nothing left to write, which makes it the place to look for a
    /// client that has left.
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { stream, activity, departure, .. } = self.get_mut();
        if activity.owes_answer.load(Relaxed) {
            departure.check(stream, cx)?;
        }
        Pin::new(stream).poll_flush(cx)
    }

    /// Closing with unread bytes resets the connection, and a client that is still sending a refused body
    /// would never see its 413 or 503. So those bytes are read and dropped first.
    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let Self { stream, activity, linger, .. } = self.get_mut();
        if linger.is_none() {
            ready!(Pin::new(&mut *stream).poll_shutdown(cx))?;
        }
        if activity.is_closing.load(Relaxed) {
            return Poll::Ready(Ok(()));
        }
        let linger = linger.get_or_insert_with(|| Box::pin(sleep(LINGER)));
        let mut scratch = [0; DISCARD_BYTES];
        loop {
            let mut buffer = ReadBuf::new(&mut scratch);
            let Poll::Ready(read) = Pin::new(&mut *stream).poll_read(cx, &mut buffer) else {
                // The client is silent, and is given until the timer runs out.
                return linger.as_mut().poll(cx).map(Ok);
            };
            let has_input_ended = read.is_err() || buffer.filled().is_empty();
            if has_input_ended {
                return Poll::Ready(Ok(()));
            }
            activity.has_read.store(true, Relaxed);
            linger.as_mut().reset(Instant::now() + LINGER);
        }
    }
}
