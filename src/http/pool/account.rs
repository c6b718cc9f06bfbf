//! What one request has had of the threads and the memory, and what follows from that at each check of its budget.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::Shared;
use crate::allocator::Meter;
use crate::budget::{Budget, Supervisor};
use crate::http::memory::{Claim, Shortage};
use crate::http::problem::{Problem, Refusal};

/// Work that takes longer has proved long.
const QUICK_SLICE: Duration = Duration::from_millis(2);
const TURN: Duration = Duration::from_millis(4);
/// Work queues as if it had come later by the time that it has used, so shorter work passes it. This bounds
/// the handicap, so that nothing starves.
const MOST_HANDICAP: Duration = Duration::from_millis(250);
/// Parsing a larger body may outlast the quick slice before its first check, and so it starts as long work.
const LARGEST_QUICK_BODY: usize = 32 << 10;
/// A request with a tiny time limit isn't called overloaded for the usual delay of waking a thread.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);

/// How often a request's deadline is looked for, until its body has been read far enough to tell it.
const POLL: Duration = Duration::from_millis(20);
/// How long after its deadline work that has had too little time may still bring its own answer.
const GRACE: Duration = Duration::from_millis(20);

/// Smaller changes of a job's memory aren't worth a write that all threads share.
const LEAST_CHARGE: isize = 16 << 10;
/// What a job of a batch may take however full the memory is. Its ordinary puzzles need less.
const ALLOWED_TO_BATCH_JOB: isize = 4 << 20;

/// What the calling thread is doing.
#[derive(Clone, Copy)]
enum Shift {
    Quick {
        since: Instant,
    },
    Turn {
        since: Instant,
    },
    /// It has left the quick threads, and has no turn. Work whose budget is spent winds up so.
    Aside,
}

/// The memory of the job that the calling thread is doing.
#[derive(Clone, Copy)]
struct Metering {
    since_start: Meter,
    since_charge: Meter,
}

thread_local! {
    static METERING: Cell<Option<Metering>> = const { Cell::new(None) };
    static SHIFT: Cell<Option<Shift>> = const { Cell::new(None) };
}

pub struct Account {
    pool: Arc<Shared>,
    opened_at: Instant,
    /// The latest of its budgets, once that is known.
    deadline: OnceLock<Instant>,
    used: Nanos,
    waited: Nanos,
    /// It has a place among the long work.
    is_admitted: AtomicBool,
    refusal: OnceLock<Refusal>,
    shortage: OnceLock<Shortage>,
    claim: Arc<Claim>,
    /// It is a batch whose answer has begun, and so can't be turned away any more.
    is_promised: AtomicBool,
}

/// A request's hold on its work, which stops when this is dropped.
pub struct Ticket {
    pub account: Arc<Account>,
    pub budget: Budget,
}

impl Ticket {
    pub(super) fn new(pool: Arc<Shared>, bytes: usize, claim: Arc<Claim>, budget: Budget) -> Self {
        let account = Arc::new(Account {
            pool,
            opened_at: Instant::now(),
            deadline: OnceLock::new(),
            used: Nanos::default(),
            waited: Nanos::default(),
            is_admitted: AtomicBool::new(false),
            refusal: OnceLock::new(),
            shortage: OnceLock::new(),
            claim,
            is_promised: AtomicBool::new(false),
        });
        if bytes > LARGEST_QUICK_BODY {
            account.used.add(QUICK_SLICE);
        }
        Self { budget: budget.supervised(account.clone()), account }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.budget.cancel();
        if self.account.is_admitted() {
            self.account.pool.turns.wake_cancelled();
        }
    }
}

impl Account {
    fn admit(&self) {
        self.is_admitted.store(true, Relaxed);
    }

    pub fn promise_answer(&self) {
        self.admit();
        self.is_promised.store(true, Relaxed);
    }

    pub fn is_admitted(&self) -> bool {
        self.is_admitted.load(Relaxed)
    }

    pub fn set_deadline(&self, deadline: Instant) {
        let _ = self.deadline.set(deadline);
    }

    /// Ends soon after the deadline, if the request has mostly waited. On a server so busy, even winding its work
    /// up may take long, and the caller needn't wait for that.
    pub(super) async fn starved(&self) {
        let deadline = loop {
            tokio::time::sleep(POLL).await;
            if let Some(&deadline) = self.deadline.get() {
                break deadline;
            }
        };
        tokio::time::sleep_until((deadline + GRACE).into()).await;
        if self.used.get() > self.opened_at.elapsed() / 4 {
            std::future::pending().await
        }
    }

    /// Why its work was stopped, if that was the server's doing and not the puzzle's.
    pub fn refusal(&self) -> Option<Problem> {
        match self.shortage.get() {
            Some(&shortage) => Some(shortage.into()),
            None => self.refusal.get().map(|&refusal| refusal.into()),
        }
    }

    /// Does `work`, and charges the request for what the calling thread allocates meanwhile.
    pub fn metered<T>(&self, work: impl FnOnce() -> T) -> T {
        METERING.set(Some(Metering { since_start: Meter::start(), since_charge: Meter::start() }));
        let result = work();
        if let Some(metering) = METERING.take() {
            self.claim.charge_work(metering.since_charge.growth());
        }
        result
    }

    /// Charges what the job has allocated or freed since the last time, and fails if it has outgrown its room.
    fn charge_memory(&self) -> Result<(), Shortage> {
        let Some(metering) = METERING.get() else { return Ok(()) };
        let growth = metering.since_charge.growth();
        if growth.abs() < LEAST_CHARGE {
            return Ok(());
        }
        METERING.set(Some(Metering { since_charge: Meter::start(), ..metering }));
        self.claim.charge_work(growth);
        let is_ordinary_batch_job = self.is_promised.load(Relaxed)
            && metering.since_start.growth() < ALLOWED_TO_BATCH_JOB
            && !self.claim.memory().is_overdrawn();
        if growth < 0 || is_ordinary_batch_job { Ok(()) } else { self.claim.check_room() }
    }

    /// Does a job on a quick thread. Returns whether that still is one.
    pub fn run(&self, queued_at: Instant, budget: &Budget, job: impl FnOnce()) -> bool {
        let since = Instant::now();
        self.waited.add(since - queued_at);
        SHIFT.set(Some(Shift::Quick { since }));
        self.checkpoint(budget, since);
        if self.is_promised.load(Relaxed) && matches!(SHIFT.get(), Some(Shift::Aside)) {
            self.await_turn_to_finish(budget);
        }
        job();
        match SHIFT.take() {
            Some(Shift::Turn { since }) => {
                self.used.add(since.elapsed());
                self.pool.turns.give_back();
                false
            }
            shift => matches!(shift, Some(Shift::Quick { .. })),
        }
    }

    fn refuse(&self, refusal: Refusal, budget: &Budget) {
        let _ = self.refusal.set(refusal);
        budget.cancel();
    }

    /// A batch whose time is up still has results to write. They are quickly made and overdue, and so go first.
    fn await_turn_to_finish(&self, budget: &Budget) {
        if self.pool.turns.take(self.opened_at, false, &budget.since(Instant::now(), Duration::MAX)) {
            SHIFT.set(Some(Shift::Turn { since: Instant::now() }));
        }
    }

    fn await_turn(&self, budget: &Budget, has_turn: bool) {
        let start = Instant::now();
        let is_granted = self.pool.turns.take(start + self.used.get().min(MOST_HANDICAP), has_turn, budget);
        let since = Instant::now();
        self.waited.add(since - start);
        SHIFT.set(Some(if is_granted { Shift::Turn { since } } else { Shift::Aside }));
    }
}

impl Supervisor for Account {
    fn checkpoint(&self, budget: &Budget, now: Instant) {
        if self.pool.aborted.load(Relaxed) {
            self.refuse(Refusal::Draining, budget);
        }
        // This comes before any wait for a turn, so that no job waits with memory that nobody has counted.
        if let Err(shortage) = self.charge_memory() {
            let _ = self.shortage.set(shortage);
            budget.end_for_memory();
        }
        match SHIFT.get() {
            Some(Shift::Quick { since }) if self.used.get() + (now - since) >= QUICK_SLICE => {
                let has_room = self.is_admitted() || self.pool.turns.has_room();
                if !has_room || self.pool.step_aside().is_err() {
                    return self.refuse(Refusal::Queue, budget);
                }
                self.admit();
                self.used.add(now - since);
                self.await_turn(budget, false);
            }
            Some(Shift::Turn { since }) if now - since >= TURN => {
                self.used.add(now - since);
                self.await_turn(budget, true);
            }
            Some(Shift::Aside) if !budget.is_spent(now) => self.await_turn(budget, false),
            _ => {}
        }
        // Running out of time would be blamed on the puzzle.
        if budget.is_spent(now) && self.waited.get() > SHORTEST_WAIT.max((now - self.opened_at) * 3 / 4) {
            let _ = self.refusal.set(Refusal::Waited);
        }
    }
}

/// A duration that several threads add to.
#[derive(Default)]
struct Nanos(AtomicU64);

impl Nanos {
    fn add(&self, time: Duration) {
        self.0.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    fn get(&self) -> Duration {
        Duration::from_nanos(self.0.load(Relaxed))
    }
}
