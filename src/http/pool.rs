//! A fixed set of solver threads behind a bounded queue.
//!
//! tokio's own blocking pool has no bound on its queue, and can't stop a task that has started.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;

use super::problem::{Problem, Refusal};
use crate::solver::Budget;

/// A request with a tiny time limit isn't called overloaded for the usual delay of waking a thread.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Quick,
    /// Its threads yield the CPU to all others.
    Long,
}

pub struct Pool {
    shared: Arc<Shared>,
    capacity: usize,
}

struct Shared {
    state: Mutex<State>,
    work_waiting: Condvar,
    aborted: AtomicBool,
}

struct State {
    queue: VecDeque<Job>,
    /// The budget of each thread's job, so that the end of a drain can cancel it.
    running: Vec<Option<Budget>>,
    sleeping: usize,
    /// A thread has been woken, and hasn't looked at the queue yet.
    is_waking: bool,
    closed: bool,
}

struct Job {
    id: u64,
    budget: Budget,
    run: Box<dyn FnOnce(&Budget) + Send>,
}

/// Takes a job out of the queue, or stops it, when its request is dropped.
struct Ticket<'a> {
    shared: &'a Shared,
    id: u64,
    budget: &'a Budget,
}

impl Ticket<'_> {
    /// False if the job has started.
    fn withdraw(&self) -> bool {
        let mut state = self.shared.lock();
        let place = state.queue.iter().position(|job| job.id == self.id);
        place.and_then(|place| state.queue.remove(place)).is_some()
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.budget.cancel();
        self.withdraw();
    }
}

impl Pool {
    pub fn new(priority: Priority, threads: usize, capacity: usize) -> io::Result<Self> {
        let state = State {
            queue: VecDeque::new(),
            running: vec![None; threads],
            sleeping: 0,
            is_waking: false,
            closed: false,
        };
        let shared = Shared {
            state: Mutex::new(state),
            work_waiting: Condvar::new(),
            aborted: AtomicBool::new(false),
        };
        let pool = Self { shared: Arc::new(shared), capacity };
        for index in 0..threads {
            let shared = pool.shared.clone();
            let name = if priority == Priority::Long { "long" } else { "quick" };
            std::thread::Builder::new().name(format!("{name}-{index}")).spawn(move || {
                // Only Linux keeps a priority for each thread. Without it, quick solves just wait a little more.
                #[cfg(target_os = "linux")]
                if priority == Priority::Long {
                    let _ = rustix::process::nice(10);
                }
                shared.work(index);
            })?;
        }
        Ok(pool)
    }

    /// Runs `work` on a solver thread. Dropping the future cancels `budget`.
    pub async fn run<T: Send + 'static>(
        &self,
        budget: &Budget,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        // A job that starts later would most likely fail, and be blamed on its puzzle.
        let patience = (budget.remaining() * 3 / 4).max(SHORTEST_WAIT);
        let result = self.submit(budget, Some(patience), work).await;
        if self.shared.aborted.load(Ordering::Relaxed) { Err(Refusal::Draining.into()) } else { result }
    }

    /// The same for a part of work that was already admitted: it is never refused.
    pub async fn resume<T: Send + 'static>(
        &self,
        budget: &Budget,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.submit(budget, None, work).await
    }

    async fn submit<T: Send + 'static>(
        &self,
        budget: &Budget,
        patience: Option<Duration>,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (sender, mut receiver) = oneshot::channel();
        let run = Box::new(move |budget: &Budget| {
            let _ = sender.send(catch_unwind(AssertUnwindSafe(|| work(budget))));
        });
        let id = fastrand::u64(..);
        {
            let mut state = self.shared.lock();
            if patience.is_some() && state.queue.len() >= self.capacity {
                return Err(Refusal::Queue.into());
            }
            state.queue.push_back(Job { id, budget: budget.clone(), run });
        }
        let ticket = Ticket { shared: &self.shared, id, budget };
        // Waking a thread costs more than a solve. The other requests that are ready get to queue their jobs
        // first, so that one wake-up serves them all.
        tokio::task::yield_now().await;
        self.shared.wake(self.shared.lock());
        let outcome = match tokio::time::timeout(patience.unwrap_or(Duration::MAX), &mut receiver).await {
            Ok(outcome) => outcome,
            Err(_) if ticket.withdraw() => return Err(Refusal::Waited.into()),
            Err(_) => receiver.await,
        };
        std::mem::forget(ticket);
        outcome.map_err(|_| Refusal::Draining)?.map_err(Problem::from_panic)
    }

    /// The jobs that wait, and those that run.
    pub fn load(&self) -> (usize, usize) {
        let state = self.shared.lock();
        (state.queue.len(), state.running.iter().flatten().count())
    }

    /// Stops all work, now and later.
    pub fn abort(&self) {
        self.shared.aborted.store(true, Ordering::Relaxed);
        self.shared.lock().running.iter().flatten().for_each(Budget::cancel);
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.lock().closed = true;
        self.shared.work_waiting.notify_all();
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wakes one thread at a time. If that one leaves jobs in the queue, it wakes the next.
    fn wake(&self, mut state: MutexGuard<'_, State>) {
        if state.sleeping > 0 && !state.is_waking && !state.queue.is_empty() {
            state.is_waking = true;
            drop(state);
            self.work_waiting.notify_one();
        }
    }

    fn work(&self, index: usize) {
        let mut state = self.lock();
        while !state.closed {
            let Some(job) = state.queue.pop_front() else {
                state.sleeping += 1;
                state = self.work_waiting.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.sleeping -= 1;
                state.is_waking = false;
                continue;
            };
            if self.aborted.load(Ordering::Relaxed) {
                job.budget.cancel();
            }
            state.running[index] = Some(job.budget.clone());
            self.wake(state);
            (job.run)(&job.budget);
            state = self.lock();
            state.running[index] = None;
        }
    }
}
