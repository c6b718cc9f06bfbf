//! The bound on the bytes that all requests hold together.
//!
//! Nothing here is estimated. A body or an answer is charged by the size of its buffer, and work by what its
//! thread has allocated, which `pool/metering.rs` reads at each check of the budget.

use std::sync::Arc;
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::Relaxed;

use bytes::Bytes;

use crate::allocator::system;

/// The claims of most requests for one grid stay below these two sizes, and so find room when large ones don't.
const TINY_CLAIM: usize = 64 << 10;
const SMALL_CLAIM: usize = 1 << 20;

/// A chunk of a batch's answer is this fraction of the memory, within the two bounds below.
const CHUNKS_IN_MEMORY: usize = 128;
const SMALLEST_CHUNK: usize = 16 << 10;
const LARGEST_CHUNK: usize = 1 << 20;

/// Each time that claims have grown by this much, the process's own size is looked at.
const GROWTH_BETWEEN_TRIMS: isize = 8 << 20;
/// How far batches whose answers have begun may take the memory past its limit.
const OVERDRAFT: usize = 32 << 20;

/// The count of the bytes that all [`Claim`]s hold, and its limit.
pub struct Memory {
    /// It is signed because work may free what another thread was charged for, and so dip below zero.
    used: AtomicIsize,
    limit: usize,
    grown_since_trim: AtomicIsize,
}

/// Why a request can't have the memory that it needs.
#[derive(Clone, Copy, Debug)]
pub enum Shortage {
    /// Other requests hold it.
    Busy,
    /// It needs more than one request's `share`, in bytes, and so would never fit.
    TooLarge { share: usize },
}

/// The memory that a request holds, or a part of its answer. It is given back on drop.
pub struct Claim {
    memory: Arc<Memory>,
    bytes: AtomicIsize,
}

impl Memory {
    pub fn new(limit: usize) -> Arc<Self> {
        Arc::new(Self { used: AtomicIsize::new(0), limit, grown_since_trim: AtomicIsize::new(0) })
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed).try_into().unwrap_or(0)
    }

    /// About how long each chunk of a batch's answer should be.
    pub fn chunk_bytes(&self) -> usize {
        (self.limit / CHUNKS_IN_MEMORY).clamp(SMALLEST_CHUNK, LARGEST_CHUNK)
    }

    /// The most that one request may hold. The rest is kept for small ones.
    fn share(&self) -> usize {
        self.limit / 8 * 7
    }

    /// The most that a batch may keep while its client reads, so that other batches have room meanwhile.
    pub fn share_of_waiting_batch(&self) -> usize {
        self.limit / 8 * 5
    }

    /// Whether there is memory to spare for work that could as well wait.
    pub fn is_plentiful(&self) -> bool {
        self.used() < self.share_of_waiting_batch()
    }

    /// Whether even the batches whose answers have begun must stop growing.
    pub fn is_overdrawn(&self) -> bool {
        self.used() > self.limit + OVERDRAFT
    }

    /// A new claim, which holds nothing yet.
    pub fn claim(self: &Arc<Self>) -> Claim {
        Claim { memory: self.clone(), bytes: AtomicIsize::new(0) }
    }

    /// Counts growth, and now and then has the allocator return free pages if the process is a quarter over the limit.
    /// What one thread has freed may be of no use to another, which then takes fresh pages from the system.
    fn trim_after_growth(&self, bytes: isize) {
        let grown = self.grown_since_trim.fetch_add(bytes, Relaxed) + bytes;
        if grown >= GROWTH_BETWEEN_TRIMS {
            self.grown_since_trim.store(0, Relaxed);
            system::trim_if_over(self.limit + self.limit / 4);
        }
    }
}

impl Claim {
    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed).try_into().unwrap_or(0)
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Records that the claim holds so many `bytes` more or fewer, whether or not there is room.
    pub fn change_by(&self, bytes: isize) {
        self.bytes.fetch_add(bytes, Relaxed);
        self.memory.used.fetch_add(bytes, Relaxed);
    }

    /// Records what work on the pool has allocated or freed. Unlike [`Self::change_by`], it may also return free pages
    /// to the system, for which only the pool's threads have the time.
    pub fn charge_work(&self, bytes: isize) {
        self.change_by(bytes);
        if bytes > 0 {
            self.memory.trim_after_growth(bytes);
        }
    }

    /// Records that the claim holds just these `bytes`, whether or not there is room.
    pub fn set(&self, bytes: usize) {
        self.change_by(bytes as isize - self.bytes.load(Relaxed));
    }

    /// Fails if there is no room for what the claim holds. The smaller it is, the more of the memory may be in use.
    pub fn check_room(&self) -> Result<(), Shortage> {
        let limit = self.memory.limit;
        let share = self.memory.share();
        let held = self.bytes();
        if held > share {
            return Err(Shortage::TooLarge { share });
        }
        let most_in_use = if held < TINY_CLAIM {
            limit
        } else if held < SMALL_CLAIM {
            let kept_for_tiny_claims = limit / 32;
            limit - kept_for_tiny_claims
        } else {
            share
        };
        if self.memory.used() > most_in_use {
            return Err(Shortage::Busy);
        }
        Ok(())
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.set(0);
    }
}

/// Wraps `bytes` so that `guard` is dropped only when the last of them has been written to the socket, or given up.
pub fn guarded_bytes(bytes: impl AsRef<[u8]> + Send + 'static, guard: impl Send + 'static) -> Bytes {
    struct Guarded<B, G> {
        bytes: B,
        _guard: G,
    }

    impl<B: AsRef<[u8]>, G> AsRef<[u8]> for Guarded<B, G> {
        fn as_ref(&self) -> &[u8] {
            self.bytes.as_ref()
        }
    }

    Bytes::from_owner(Guarded { bytes, _guard: guard })
}
