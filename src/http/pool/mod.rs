//! The threads that requests are worked on.
//!
//! All work starts on one of the *quick* threads, which share a bounded queue. Work that outlasts a short slice
//! has proved *long*: it keeps its thread, which leaves the quick ones for a low priority and is replaced, and
//! from then on takes [`Turns`] with other long work. Both happen wherever the work checks its [`Budget`].
//!
//! tokio's own blocking pool has no bound on its queue, and can't stop or pause a task that has started.

mod account;
mod load;
mod metering;
mod quick;
mod turns;

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use tokio::sync::oneshot;

use self::account::Shared;
pub use self::account::{Account, Ticket};
pub use self::load::Load;
use self::quick::QueueFull;
use self::turns::Turns;
use super::memory::Claim;
use super::problem::{Problem, Refusal};
use super::settings::Settings;
use crate::budget::Budget;

pub struct Pool {
    shared: Arc<Shared>,
    /// A new request is turned away while so many jobs wait for a quick thread.
    max_queue: usize,
}

impl Pool {
    pub fn new(settings: &Settings) -> io::Result<Self> {
        let shared = Arc::new(Shared {
            quick_threads: Arc::default(),
            turns: Turns::new(settings.threads(), settings.max_long_queue),
            is_aborted: AtomicBool::new(false),
        });
        // The pool is made first, so that dropping it ends the threads if a later one can't be started.
        let pool = Self { shared, max_queue: settings.max_queue };
        for _ in 0..settings.threads() {
            pool.shared.quick_threads.add_thread()?;
        }
        Ok(pool)
    }

    /// Opens the account of a request, whose work will be charged to `claim`.
    pub fn ticket(&self, body_bytes: usize, claim: Arc<Claim>, budget: Budget) -> Ticket {
        Ticket::new(self.shared.clone(), body_bytes, claim, budget)
    }

    /// Runs `work` on a thread of the pool and returns its result, unless the request is turned away or panics.
    pub async fn run<T: Send + 'static>(
        &self,
        ticket: &Ticket,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (sender, receiver) = oneshot::channel();
        let job = move |account: &Account| {
            let result_or_panic = account.metered(|| catch_unwind(AssertUnwindSafe(work)));
            let _ = sender.send(result_or_panic);
        };
        self.enqueue(ticket, ticket.budget.clone(), job).map_err(|QueueFull| Refusal::Queue)?;
        // Waking a thread costs more than a solve. The other requests that are ready get to queue their jobs
        // first, so that one wake-up serves them all.
        tokio::task::yield_now().await;
        self.shared.quick_threads.wake();

        let result_or_panic = tokio::select! {
            biased;
            // The sender is dropped unused only when the pool closes.
            received = receiver => received.map_err(|_| Refusal::Draining)?,
            () = ticket.account.until_starved() => return Err(Refusal::Waited.into()),
        };
        let result = result_or_panic.map_err(Problem::from_panic)?;
        match ticket.account.reason_for_stop() {
            Some(problem) => Err(problem),
            None => Ok(result),
        }
    }

    /// Starts more work for a request whose answer has begun, and which is therefore never turned away.
    pub fn spawn(&self, ticket: &Ticket, budget: Budget, work: impl FnOnce() + Send + 'static) {
        ticket.account.promise_answer();
        let job = move |account: &Account| {
            if let Err(panic) = account.metered(|| catch_unwind(AssertUnwindSafe(work))) {
                tracing::error!(cause = Problem::from_panic(panic).cause, "a batch panicked");
            }
        };
        let _ = self.enqueue(ticket, budget, job);
        self.shared.quick_threads.wake();
    }

    /// Queues a job for the quick threads. The queue's bound doesn't hold for a request that is already admitted.
    fn enqueue(
        &self,
        ticket: &Ticket,
        budget: Budget,
        job: impl FnOnce(&Account) + Send + 'static,
    ) -> Result<(), QueueFull> {
        let account = ticket.account.clone();
        let most_waiting = if account.is_admitted() { usize::MAX } else { self.max_queue };
        let queued_at = Instant::now();
        let accounted_job = move || {
            account.begin_job(queued_at, &budget);
            job(&account);
            account.end_job()
        };
        self.shared.quick_threads.enqueue(Box::new(accounted_job), most_waiting)
    }

    pub fn quick_load(&self) -> Load {
        self.shared.quick_threads.load()
    }

    pub fn long_load(&self) -> Load {
        self.shared.turns.load()
    }

    /// Stops all work, now and later.
    pub fn abort(&self) {
        self.shared.is_aborted.store(true, Ordering::Relaxed);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.quick_threads.close();
    }
}
