//! The send time-out for each stream of HTTP/2, whose client can stop one while its socket stays open.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, HttpBody};
use bytes::Bytes;
use futures_util::{StreamExt, stream};
use tokio::sync::Semaphore;

use crate::http::memory::holding;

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
        let stalled = async move {
            while let Some(left) =
                timeout.checked_sub(UNSENT_SINCE.with(Cell::get).map_or(Duration::ZERO, |at| at.elapsed()))
            {
                tokio::time::sleep(left).await;
            }
        };
        tokio::spawn(UNSENT_SINCE.scope(Cell::new(None), async move {
            tokio::select! {
                biased;
                _ = stream => {}
                () = stalled => {}
            }
        }));
    }
}

/// Gives out a body a slice at a time, each once the one before is written.
///
/// hyper would else queue a whole answer, whatever the client's window, and end the task that could time out.
pub fn paced(body: Body) -> Body {
    if body.is_end_stream() {
        return body;
    }
    let unsent_since = |since| _ = UNSENT_SINCE.try_with(|unsent| unsent.set(since));
    let start = (body.into_data_stream(), Bytes::new(), Arc::new(Semaphore::new(1)));
    Body::from_stream(stream::try_unfold(start, move |(mut chunks, mut chunk, in_flight)| async move {
        let written = in_flight.clone().acquire_owned().await.map_err(axum::Error::new)?;
        unsent_since(None);
        while chunk.is_empty() {
            let Some(next) = chunks.next().await else { return Ok::<_, axum::Error>(None) };
            chunk = next?;
        }
        let slice = chunk.split_to(chunk.len().min(SLICE));
        unsent_since(Some(Instant::now()));
        Ok(Some((holding(slice, written), (chunks, chunk, in_flight))))
    }))
}
