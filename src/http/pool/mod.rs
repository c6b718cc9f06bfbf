//! The threads that requests are worked on.
//!
//! All work starts on one of the *quick* threads, which share a bounded queue. Work that outlasts a short slice
//! has proved *long*: it keeps its thread, which leaves the quick ones for a low priority and is replaced, and
//! from then on takes [`Turns`] with other long work. Both happen wherever the work checks its [`Budget`].
//!
//! tokio's own blocking pool has no bound on its queue, and can't stop or pause a task that has started.

mod account;
mod turns;

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::oneshot;

pub use self::account::{Account, Ticket};
use self::turns::Turns;
use super::Settings;
use super::memory::Claim;
use super::problem::{Problem, Refusal};
use crate::budget::Budget;

pub struct Pool(Arc<Shared>);

struct Shared {
    state: Mutex<State>,
    work_waiting: Condvar,
    capacity: usize,
    turns: Turns,
    aborted: AtomicBool,
}

#[derive(Default)]
struct State {
    queue: VecDeque<Job>,
    busy: usize,
    sleeping: usize,
    /// A thread has been woken, and hasn't looked at the queue yet.
    is_waking: bool,
    closed: bool,
}

struct Job {
    account: Arc<Account>,
    budget: Budget,
    queued_at: Instant,
    run: Box<dyn FnOnce() + Send>,
}

/// The jobs that wait, and those that run.
pub struct Load {
    pub waiting: usize,
    pub running: usize,
}

impl Pool {
    pub fn new(settings: &Settings) -> io::Result<Self> {
        let pool = Self(Arc::new(Shared {
            state: Mutex::default(),
            work_waiting: Condvar::new(),
            capacity: settings.max_queue,
            turns: Turns::new(settings.threads(), settings.max_long_queue),
            aborted: AtomicBool::new(false),
        }));
        (0..settings.threads()).try_for_each(|_| pool.0.add_thread())?;
        Ok(pool)
    }

    /// Opens the account of a request whose body has `bytes` bytes.
    pub fn ticket(&self, bytes: usize, claim: Arc<Claim>, budget: Budget) -> Ticket {
        Ticket::new(self.0.clone(), bytes, claim, budget)
    }

    /// Runs `work` on a thread of the pool, unless the request is turned away.
    pub async fn run<T: Send + 'static>(
        &self,
        ticket: &Ticket,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (sender, receiver) = oneshot::channel();
        let account = ticket.account.clone();
        let run = move || {
            let outcome = account.metered(|| catch_unwind(AssertUnwindSafe(work)));
            let _ = sender.send(outcome);
        };
        self.submit(ticket, ticket.budget.clone(), Box::new(run))?;
        // Waking a thread costs more than a solve. The other requests that are ready get to queue their jobs
        // first, so that one wake-up serves them all.
        tokio::task::yield_now().await;
        self.0.wake(self.0.lock());
        let outcome = tokio::select! {
            biased;
            outcome = receiver => outcome.map_err(|_| Refusal::Draining)?.map_err(Problem::from_panic)?,
            () = ticket.account.starved() => return Err(Refusal::Waited.into()),
        };
        ticket.account.refusal().map_or(Ok(outcome), Err)
    }

    /// Starts more work for a request that has been promised its answer, and so is never turned away.
    pub fn spawn(&self, ticket: &Ticket, budget: Budget, work: impl FnOnce() + Send + 'static) {
        ticket.account.promise_answer();
        let account = ticket.account.clone();
        let run = move || {
            if let Err(panic) = account.metered(|| catch_unwind(AssertUnwindSafe(work))) {
                tracing::error!(cause = Problem::from_panic(panic).cause, "a batch panicked");
            }
        };
        let _ = self.submit(ticket, budget, Box::new(run));
        self.0.wake(self.0.lock());
    }

    fn submit(&self, ticket: &Ticket, budget: Budget, run: Box<dyn FnOnce() + Send>) -> Result<(), Refusal> {
        let job = Job { account: ticket.account.clone(), budget, queued_at: Instant::now(), run };
        let mut state = self.0.lock();
        if state.queue.len() >= self.0.capacity && !ticket.account.is_admitted() {
            return Err(Refusal::Queue);
        }
        state.queue.push_back(job);
        Ok(())
    }

    /// Of quick work, and of long work.
    pub fn load(&self) -> [Load; 2] {
        let long = self.0.turns.load();
        let state = self.0.lock();
        [Load { waiting: state.queue.len(), running: state.busy }, long]
    }

    /// Stops all work, now and later.
    pub fn abort(&self) {
        self.0.aborted.store(true, Ordering::Relaxed);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.0.work_waiting.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add_thread(self: &Arc<Self>) -> io::Result<()> {
        let shared = self.clone();
        std::thread::Builder::new().name("solver".into()).spawn(move || shared.work()).map(drop)
    }

    /// Puts a new quick thread in the place of the calling one, which then yields the CPU to all others.
    fn step_aside(self: &Arc<Self>) -> io::Result<()> {
        self.add_thread()?;
        self.lock().busy -= 1;
        // Only Linux keeps a priority for each thread. Without it, quick work just waits a little more.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(19);
        Ok(())
    }

    /// Wakes one thread at a time. If that one leaves jobs in the queue, it wakes the next.
    fn wake(&self, mut state: MutexGuard<'_, State>) {
        if state.sleeping > 0 && !state.is_waking && !state.queue.is_empty() {
            state.is_waking = true;
            drop(state);
            self.work_waiting.notify_one();
        }
    }

    /// Ends with the first job that proves long, as a thread can't get its priority back.
    fn work(&self) {
        let mut state = self.lock();
        while !state.closed {
            let Some(job) = state.queue.pop_front() else {
                state.sleeping += 1;
                state = self.work_waiting.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.sleeping -= 1;
                state.is_waking = false;
                continue;
            };
            state.busy += 1;
            self.wake(state);
            if !job.account.run(job.queued_at, &job.budget, job.run) {
                return;
            }
            state = self.lock();
            state.busy -= 1;
        }
    }
}
