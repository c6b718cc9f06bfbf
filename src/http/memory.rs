//! The bound on the bytes that all requests hold together.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::problem::Refusal;

pub struct Memory {
    used: AtomicUsize,
    limit: usize,
}

/// One request's part, given back on drop.
pub struct Reservation {
    memory: Arc<Memory>,
    bytes: usize,
    /// How full this request may make the whole.
    ceiling: usize,
}

impl Memory {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { used: AtomicUsize::new(0), limit })
    }

    pub fn used(&self) -> usize {
        self.used.load(Ordering::Relaxed)
    }

    /// Batches leave a sixteenth free, so that they can't starve single puzzles.
    pub fn reservation(self: &Arc<Self>, is_batch: bool) -> Reservation {
        let ceiling = if is_batch { self.limit - self.limit / 16 } else { self.limit };
        Reservation { memory: self.clone(), bytes: 0, ceiling }
    }
}

impl Reservation {
    /// Grows to at least `bytes`. A request that needs more than there is gets it all, once it is alone.
    pub fn cover(&mut self, bytes: usize) -> Result<(), Refusal> {
        let more = bytes.min(self.ceiling).saturating_sub(self.bytes);
        if more > 0 {
            let grown = |used: usize| Some(used + more).filter(|&total| total <= self.ceiling);
            self.memory
                .used
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, grown)
                .map_err(|_| Refusal::Memory)?;
            self.bytes += more;
        }
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.memory.used.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
