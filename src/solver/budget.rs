//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A deadline, and a flag that ends the search before it. Clones share the flag.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Instant,
    cancelled: Arc<AtomicBool>,
}

/// The deadline passed, or the search was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

impl Budget {
    pub fn new(limit: Duration) -> Self {
        Self::since(Instant::now(), limit)
    }

    pub fn since(start: Instant, limit: Duration) -> Self {
        // `Instant` panics on overflow, and nobody waits for a year.
        let limit = limit.min(Duration::from_secs(365 * 24 * 3600));
        Self { deadline: start + limit, cancelled: Arc::default() }
    }

    pub fn remaining(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Reads the clock, so searches call it every few microseconds at most.
    pub fn check(&self) -> Result<(), OutOfTime> {
        let spent = self.cancelled.load(Ordering::Relaxed) || Instant::now() >= self.deadline;
        if spent { Err(OutOfTime) } else { Ok(()) }
    }
}
