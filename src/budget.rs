//! How long work may go on.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub(crate) use std::time::Instant;

#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
pub(crate) use web_time::Instant;

/// `Instant` panics on overflow, so time limits are cut to this. Nobody waits for a year.
const LONGEST_LIMIT: Duration = Duration::from_secs(365 * 24 * 3600);

/// How long an operation may take: a deadline, and a flag that ends it sooner. Clones share the flag.
#[derive(Clone)]
pub struct Budget {
    deadline: Instant,
    cancelled: Arc<AtomicBool>,
    supervision: Option<Arc<Supervision>>,
}

/// A budget's supervisor, and whether that has ended the budget for lack of memory.
struct Supervision {
    supervisor: Arc<dyn Supervisor>,
    /// It stays set, since work that has seen one check fail relies on the next to fail too.
    is_short_of_memory: AtomicBool,
}

/// The deadline passed, or the work was cancelled, or it ran short of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfTime;

/// Shares threads and memory between budgets.
pub(crate) trait Supervisor: Send + Sync {
    /// Called at each check. It may block while others have their turn, and may end the budget.
    fn checkpoint(&self, budget: &Budget, now: Instant);
}

/// Cancels a budget when its function returns true.
struct Interruption<F>(F);

impl<F: Fn() -> bool + Send + Sync> Supervisor for Interruption<F> {
    fn checkpoint(&self, budget: &Budget, _now: Instant) {
        let Self(is_interrupted) = self;
        if is_interrupted() {
            budget.cancel();
        }
    }
}

impl Budget {
    /// The time counts from now.
    pub fn new(limit: Duration) -> Self {
        Self { deadline: deadline(Instant::now(), limit), cancelled: Arc::default(), supervision: None }
    }

    /// Ends the operation, from any thread, as if its time were up.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// A copy that ends `limit` from now, unless this one ends sooner. Cancelling either cancels both.
    pub fn within(&self, limit: Duration) -> Self {
        Self { deadline: self.deadline.min(deadline(Instant::now(), limit)), ..self.clone() }
    }

    /// Has the operation ask `is_interrupted` on its own thread, every millisecond or oftener, and cancels the budget
    /// when that returns true. It is for a caller that has no other thread to cancel from.
    pub fn interrupted_by(self, is_interrupted: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.supervised(Arc::new(Interruption(is_interrupted)))
    }

    pub(crate) fn unlimited() -> Self {
        Self::new(Duration::MAX)
    }

    /// Puts the budget under a supervisor, which each check then calls.
    pub(crate) fn supervised(self, supervisor: Arc<dyn Supervisor>) -> Self {
        let supervision = Supervision { supervisor, is_short_of_memory: AtomicBool::new(false) };
        Self { supervision: Some(Arc::new(supervision)), ..self }
    }

    /// A copy for one puzzle of a batch, which may run short of memory without ending the others.
    pub(crate) fn for_one_puzzle(&self) -> Self {
        match &self.supervision {
            Some(supervision) => self.clone().supervised(supervision.supervisor.clone()),
            None => self.clone(),
        }
    }

    /// Makes all later checks fail. A supervisor calls it for work that holds more memory than it may.
    pub(crate) fn end_for_memory(&self) {
        if let Some(supervision) = &self.supervision {
            supervision.is_short_of_memory.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn is_short_of_memory(&self) -> bool {
        self.supervision
            .as_ref()
            .is_some_and(|supervision| supervision.is_short_of_memory.load(Ordering::Relaxed))
    }

    /// A copy that ends `limit` after `start`. It shares the flag and the supervisor.
    pub(crate) fn since(&self, start: Instant, limit: Duration) -> Self {
        Self { deadline: deadline(start, limit), ..self.clone() }
    }

    /// A copy whose deadline is later by this `time`.
    pub(crate) fn extended(&self, time: Duration) -> Self {
        self.since(self.deadline, time)
    }

    pub(crate) fn deadline(&self) -> Instant {
        self.deadline
    }

    pub(crate) fn remaining(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub(crate) fn is_spent(&self, now: Instant) -> bool {
        self.is_cancelled() || self.is_short_of_memory() || now >= self.deadline
    }

    /// Fails if the work must end. This is also where work gives way to others and has its memory measured, so no
    /// lock may be held across it.
    ///
    /// Call it at least every millisecond or so, but at most every few microseconds, as it reads the clock.
    pub(crate) fn check(&self) -> Result<(), OutOfTime> {
        let now = Instant::now();
        if let Some(supervision) = &self.supervision {
            supervision.supervisor.checkpoint(self, now);
        }
        if self.is_spent(now) { Err(OutOfTime) } else { Ok(()) }
    }
}

fn deadline(start: Instant, limit: Duration) -> Instant {
    start + limit.min(LONGEST_LIMIT)
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}
