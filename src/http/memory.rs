//! The bound on the bytes that all requests hold together.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytes::Bytes;

use super::problem::Refusal;

/// A request for one grid rarely needs more, and may then use the last of the memory.
const SMALL: usize = 16 * 1024;

/// About how long the parts of a batch's answer are.
const CHUNK: usize = 1 << 20;

pub struct Memory {
    used: AtomicUsize,
    limit: usize,
    /// The part of it that large answers may take. They are many blocks of a size that the allocator never
    /// gives back to the system, so what they have once taken stays with the process.
    for_answers: Option<Arc<Memory>>,
}

/// Some of a request's memory, given back on drop.
pub struct Reservation {
    memory: Arc<Memory>,
    /// What it holds together with its siblings.
    of_request: Arc<AtomicUsize>,
    bytes: usize,
    is_bulk: bool,
}

impl Memory {
    pub fn new(limit: usize) -> Arc<Self> {
        let for_answers = Arc::new(Self { used: AtomicUsize::new(0), limit: limit / 4, for_answers: None });
        Arc::new(Self { used: AtomicUsize::new(0), limit, for_answers: Some(for_answers) })
    }

    pub fn used(&self) -> usize {
        self.used.load(Ordering::Relaxed)
    }

    pub fn chunk(&self) -> usize {
        (self.limit / 128).clamp(SMALL, CHUNK)
    }

    /// Whether some can go to work that could as well wait.
    pub fn is_plentiful(&self) -> bool {
        self.used() < self.limit / 8 * 5
    }

    /// The first of a request. Batches and searches are bulk.
    pub fn reservation(self: &Arc<Self>, is_bulk: bool) -> Reservation {
        Reservation { memory: self.clone(), of_request: Arc::default(), bytes: 0, is_bulk }
    }
}

impl Reservation {
    /// Another of the same request.
    pub fn sibling(&self, is_bulk: bool) -> Self {
        Self { memory: self.memory.clone(), of_request: self.of_request.clone(), bytes: 0, is_bulk }
    }

    /// Grows to at least `bytes`. A request that needs more than there is gets it all once it is alone, so only
    /// others can be the cause of a refusal.
    ///
    /// Bulk leaves a sixteenth free and other large requests half that, so that neither starves small ones.
    pub fn cover(&mut self, bytes: usize) -> Result<(), Refusal> {
        let limit = self.memory.limit;
        let ceiling = match bytes {
            _ if self.is_bulk => limit - limit / 16,
            ..=SMALL => limit,
            _ => limit - limit / 32,
        };
        let room = ceiling.saturating_sub(self.of_request.load(Ordering::Relaxed));
        let more = bytes.saturating_sub(self.bytes).min(room);
        if more > 0 {
            let grown = |used: usize| Some(used + more).filter(|&total| total <= ceiling);
            self.memory
                .used
                .fetch_update(Ordering::Relaxed, Ordering::Relaxed, grown)
                .map_err(|_| Refusal::Memory)?;
            self.of_request.fetch_add(more, Ordering::Relaxed);
            self.bytes += more;
        }
        Ok(())
    }

    /// Becomes `bytes`, room or not. This is for the few parts of an answer that has begun.
    pub fn charge(&mut self, bytes: usize) {
        let before = std::mem::replace(&mut self.bytes, bytes);
        for total in [&self.memory.used, &*self.of_request] {
            total.fetch_add(bytes.wrapping_sub(before), Ordering::Relaxed);
        }
    }

    /// Gives back all but `bytes`.
    pub fn shrink_to(&mut self, bytes: usize) {
        self.charge(self.bytes.min(bytes));
    }

    /// Becomes the reservation of an answer.
    pub fn hand_over(mut self, mut answer: Vec<u8>) -> Result<Bytes, Refusal> {
        if answer.capacity() - answer.len() > 1024 {
            // A copy, as shrinking in place would leave a hole beside each answer that waits.
            answer = answer.clone();
        }
        self.cover(answer.len())?;
        self.shrink_to(answer.len());
        let mut share = self
            .memory
            .for_answers
            .as_ref()
            .filter(|_| answer.len() > SMALL)
            .map(|part| part.reservation(false));
        share.iter_mut().try_for_each(|share| share.cover(answer.len()))?;
        Ok(holding(answer, (self, share)))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

/// Bytes that keep `guard` until the last of them has been written to the socket, or given up.
pub fn holding(bytes: impl AsRef<[u8]> + Send + 'static, guard: impl Send + 'static) -> Bytes {
    struct Guarded<B, G>(B, G);

    impl<B: AsRef<[u8]>, G> AsRef<[u8]> for Guarded<B, G> {
        fn as_ref(&self) -> &[u8] {
            self.0.as_ref()
        }
    }

    Bytes::from_owner(Guarded(bytes, guard))
}
