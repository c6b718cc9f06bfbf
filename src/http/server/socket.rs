//! A TCP stream that reports its activity, and closes gently.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep};

use super::departure::Departure;

/// How long a closing connection waits for more of a refused body. The watchdog bounds the whole.
const LINGER: Duration = Duration::from_secs(2);

/// What the watchdog sees of a connection.
#[derive(Default)]
pub struct Activity {
    pub requests: AtomicUsize,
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

pub struct Socket {
    stream: TcpStream,
    activity: Arc<Activity>,
    departure: Departure,
    linger: Option<Pin<Box<Sleep>>>,
}

impl Socket {
    pub fn new(stream: TcpStream, activity: Arc<Activity>) -> Self {
        Self { stream, activity, departure: Departure::default(), linger: None }
    }

    fn note_write(&self, written: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if self.activity.is_blocked.swap(written.is_pending(), Relaxed) && written.is_ready() {
            self.activity.has_progressed.store(true, Relaxed);
        }
        written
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
            // The head of an answer is always one slice.
            return Poll::Ready(Ok(std::mem::take(&mut self.departure.sent_ahead)));
        }
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.note_write(written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// hyper calls this whenever it is polled, once it has nothing left to write.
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
        let mut scratch = [0; 16 * 1024];
        loop {
            let mut buffer = ReadBuf::new(&mut scratch);
            match Pin::new(&mut *stream).poll_read(cx, &mut buffer) {
                Poll::Ready(Ok(())) if !buffer.filled().is_empty() => {
                    activity.has_read.store(true, Relaxed);
                    linger.as_mut().reset(Instant::now() + LINGER);
                }
                Poll::Ready(_) => return Poll::Ready(Ok(())),
                Poll::Pending => return linger.as_mut().poll(cx).map(Ok),
            }
        }
    }
}
