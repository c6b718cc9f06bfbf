//! The send time-out for each stream of HTTP/2, whose client can stop one while its socket stays open.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, BodyDataStream, HttpBody};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use tokio::sync::Semaphore;

use crate::http::memory::guarded_bytes;

/// A client must take this much of an answer within the time-out.
const SLICE: usize = 16 * 1024;

tokio::task_local! {
    /// Since when a slice of this stream's answer has been waiting for the client.
    static UNSENT_SINCE: Cell<Option<Instant>>;
}

/// Runs each stream as a task, and resets it, by dropping that, once its answer has stalled.
#[derive(Clone, Copy)]
pub struct Executor {
    pub send_timeout: Duration,
}

impl<F: Future<Output: Send> + Send + 'static> hyper::rt::Executor<F> for Executor {
    fn execute(&self, stream: F) {
        let timeout = self.send_timeout;
        let task = async move {
            tokio::select! {
                biased;
                _ = stream => {}
                () = until_stalled(timeout) => {}
            }
        };
        tokio::spawn(UNSENT_SINCE.scope(Cell::new(None), task));
    }
}

/// Returns once a slice of the current stream's answer has waited for the client for longer than `timeout`.
async fn until_stalled(timeout: Duration) {
    loop {
        let waited = match UNSENT_SINCE.with(Cell::get) {
            Some(since) => since.elapsed(),
            None => Duration::ZERO,
        };
        if waited > timeout {
            return;
        }
        tokio::time::sleep(timeout - waited).await;
    }
}

/// Tells the current stream's time-out since when a slice has been waiting, or that none is.
fn set_unsent_since(since: Option<Instant>) {
    let _ = UNSENT_SINCE.try_with(|unsent_since| unsent_since.set(since));
}

/// Gives out a body a slice at a time, each once the one before is written.
///
/// hyper would else queue a whole answer, whatever the client's window, and end the task that could time out.
pub fn paced(body: Body) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let slices = Slices {
        chunks: body.into_data_stream(),
        rest_of_chunk: Bytes::new(),
        gate: Arc::new(Semaphore::new(1)),
    };
    Body::from_stream(stream::try_unfold(slices, Slices::next))
}

/// The part of a body that has yet to be given out.
struct Slices {
    chunks: BodyDataStream,
    rest_of_chunk: Bytes,
    /// It has one permit, which each slice holds until it has been written.
    gate: Arc<Semaphore>,
}

impl Slices {
    /// Waits until the last slice has been written. Returns the next one and what remains, or `None` at the end.
    async fn next(mut self) -> Result<Option<(Bytes, Self)>, axum::Error> {
        let permit = self.gate.clone().acquire_owned().await.map_err(axum::Error::new)?;
        set_unsent_since(None);
        while self.rest_of_chunk.is_empty() {
            let Some(chunk) = self.chunks.next().await else { return Ok(None) };
            self.rest_of_chunk = chunk?;
        }
        let length = self.rest_of_chunk.len().min(SLICE);
        let slice = self.rest_of_chunk.split_to(length);
        set_unsent_since(Some(Instant::now()));
        Ok(Some((guarded_bytes(slice, permit), self)))
    }
}
