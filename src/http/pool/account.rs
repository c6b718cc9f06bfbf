//! What one request has had of the threads and the memory, and what follows from that at each check of its budget.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::metering;
use super::quick::{QuickThreads, ThreadAfterJob};
use super::turns::Turns;
use crate::budget::{Budget, Supervisor};
use crate::http::memory::{Claim, Shortage};
use crate::http::problem::{Problem, Refusal};

/// Work that takes longer than this has proved long, and must leave the quick threads.
const QUICK_SLICE: Duration = Duration::from_millis(2);
/// Long work runs for this long before it lets other long work have the CPU.
const TURN: Duration = Duration::from_millis(4);
/// Work queues as if it had come later by the time that it has used, so shorter work passes it. This bounds
/// the handicap, so that nothing starves.
const MOST_HANDICAP: Duration = Duration::from_millis(250);
/// Parsing a larger body may outlast the quick slice before its first check, and so it starts as long work.
const LARGEST_QUICK_BODY: usize = 32 << 10;
/// A request with a tiny time limit isn't called overloaded for the usual delay of waking a thread.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);

/// How often a request's deadline is looked for, until its body has been read far enough to tell it.
const DEADLINE_POLL: Duration = Duration::from_millis(20);
/// How long after its deadline work that has had too little time may still bring its own answer.
const GRACE: Duration = Duration::from_millis(20);

/// The parts of the pool that all accounts draw on.
pub struct Shared {
    pub quick_threads: Arc<QuickThreads>,
    pub turns: Turns,
    /// The server is stopping, and all work is to end at its next check.
    pub is_aborted: AtomicBool,
}

/// On what terms a thread is doing its job.
#[derive(Clone, Copy)]
enum Shift {
    /// It is one of the quick threads.
    Quick { since: Instant },
    /// It does long work, and it is its turn.
    Turn { since: Instant },
    /// It does long work, but has no turn, because its budget ended while it waited for one.
    OutOfTurn,
}

thread_local! {
    /// The shift of this thread, while it is doing a job.
    static SHIFT: Cell<Option<Shift>> = const { Cell::new(None) };
}

/// The time and memory that one request has used, and whether the server has turned it away.
pub struct Account {
    pool: Arc<Shared>,
    opened_at: Instant,
    /// When the last of the request's budgets ends, once that is known.
    deadline: OnceLock<Instant>,
    time_used: AtomicDuration,
    /// The time that its jobs have spent waiting for a thread or a turn.
    time_waited: AtomicDuration,
    /// It has a place among the long work, so a full queue no longer turns it away.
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
    /// Opens an account, and makes it the supervisor of `budget`.
    pub(super) fn new(pool: Arc<Shared>, body_bytes: usize, claim: Arc<Claim>, budget: Budget) -> Self {
        let account = Arc::new(Account {
            pool,
            opened_at: Instant::now(),
            deadline: OnceLock::new(),
            time_used: AtomicDuration::from_nanos(0),
            time_waited: AtomicDuration::from_nanos(0),
            is_admitted: AtomicBool::new(false),
            refusal: OnceLock::new(),
            shortage: OnceLock::new(),
            claim,
            is_promised: AtomicBool::new(false),
        });
        if body_bytes > LARGEST_QUICK_BODY {
            account.time_used.add(QUICK_SLICE);
        }
        Self { budget: budget.supervised(account.clone()), account }
    }
}

impl Drop for Ticket {
    /// Cancels the work, and wakes it if it may be waiting for a turn, so that it notices.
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

    /// Records that the request's answer has begun, after which it is never turned away.
    pub fn promise_answer(&self) {
        self.admit();
        self.is_promised.store(true, Relaxed);
    }

    pub fn is_admitted(&self) -> bool {
        self.is_admitted.load(Relaxed)
    }

    /// Records the request's deadline. Only the first call counts.
    pub fn set_deadline(&self, deadline: Instant) {
        let _ = self.deadline.set(deadline);
    }

    /// Returns soon after the deadline if the request has mostly waited, and otherwise never. On a server so busy,
    /// even winding its work up may take long, and the caller needn't wait for that.
    pub(super) async fn until_starved(&self) {
        let deadline = loop {
            tokio::time::sleep(DEADLINE_POLL).await;
            if let Some(&deadline) = self.deadline.get() {
                break deadline;
            }
        };
        tokio::time::sleep_until((deadline + GRACE).into()).await;
        let has_had_fair_time = self.time_used.get() > self.opened_at.elapsed() / 4;
        if has_had_fair_time {
            std::future::pending().await
        }
    }

    /// Why the request's work was stopped, if that was the server's doing and not the puzzle's.
    pub fn reason_for_stop(&self) -> Option<Problem> {
        if let Some(&shortage) = self.shortage.get() {
            return Some(shortage.into());
        }
        self.refusal.get().map(|&refusal| refusal.into())
    }

    /// Does `work`, and charges the request for what the calling thread allocates meanwhile.
    pub fn metered<T>(&self, work: impl FnOnce() -> T) -> T {
        metering::metered(&self.claim, work)
    }

    /// Begins a job of this request on the calling quick thread. If the request has already proved long, this waits
    /// for a turn.
    pub(super) fn begin_job(&self, queued_at: Instant, budget: &Budget) {
        let now = Instant::now();
        self.time_waited.add(now - queued_at);
        SHIFT.set(Some(Shift::Quick { since: now }));
        self.checkpoint(budget, now);
        let is_out_of_turn = matches!(SHIFT.get(), Some(Shift::OutOfTurn));
        if is_out_of_turn && self.is_promised.load(Relaxed) {
            self.await_turn_to_finish(budget);
        }
    }

    /// Ends the calling thread's job, and gives back its turn if it has one.
    pub(super) fn end_job(&self) -> ThreadAfterJob {
        match SHIFT.take() {
            Some(Shift::Quick { .. }) => ThreadAfterJob::StillQuick,
            Some(Shift::Turn { since }) => {
                self.time_used.add(since.elapsed());
                self.pool.turns.give_back();
                ThreadAfterJob::Replaced
            }
            Some(Shift::OutOfTurn) | None => ThreadAfterJob::Replaced,
        }
    }

    /// Turns the request away, and stops its work.
    fn refuse(&self, refusal: Refusal, budget: &Budget) {
        let _ = self.refusal.set(refusal);
        budget.cancel();
    }

    /// Moves the calling thread from the quick ones to long work. Fails if too much long work is waiting, or if no
    /// thread can be started in its place.
    fn leave_quick_threads(&self) -> Result<(), Refusal> {
        let has_room = self.is_admitted() || self.pool.turns.has_room();
        if !has_room {
            return Err(Refusal::Queue);
        }
        self.pool.quick_threads.replace_current_thread().map_err(|_| Refusal::Queue)?;
        self.admit();
        Ok(())
    }

    /// Waits for a turn with no deadline, for a batch whose time is up but which still has results to write. They
    /// are quickly made and overdue, and so go first.
    fn await_turn_to_finish(&self, budget: &Budget) {
        let without_deadline = budget.since(Instant::now(), Duration::MAX);
        let has_turn = false;
        if self.pool.turns.take(self.opened_at, has_turn, &without_deadline) {
            SHIFT.set(Some(Shift::Turn { since: Instant::now() }));
        }
    }

    /// Gives up the calling thread's turn if it has one, and blocks until its next, or until the budget ends.
    fn await_turn(&self, budget: &Budget) {
        let has_turn = matches!(SHIFT.get(), Some(Shift::Turn { .. }));
        let wait_began_at = Instant::now();
        let handicap = self.time_used.get().min(MOST_HANDICAP);
        let is_granted = self.pool.turns.take(wait_began_at + handicap, has_turn, budget);
        let now = Instant::now();
        self.time_waited.add(now - wait_began_at);
        let shift = if is_granted { Shift::Turn { since: now } } else { Shift::OutOfTurn };
        SHIFT.set(Some(shift));
    }

    /// If the calling thread has used up its time slice, waits here for its next.
    fn share_cpu(&self, budget: &Budget, now: Instant) -> Result<(), Refusal> {
        match SHIFT.get() {
            Some(Shift::Quick { since }) if self.time_used.get() + (now - since) >= QUICK_SLICE => {
                self.leave_quick_threads()?;
                self.time_used.add(now - since);
                self.await_turn(budget);
            }
            Some(Shift::Turn { since }) if now - since >= TURN => {
                self.time_used.add(now - since);
                self.await_turn(budget);
            }
            Some(Shift::OutOfTurn) if !budget.is_spent(now) => self.await_turn(budget),
            _ => {}
        }
        Ok(())
    }

    /// Whether over three quarters of the request's time have gone in waiting.
    fn has_mostly_waited(&self, now: Instant) -> bool {
        let waited = self.time_waited.get();
        waited > SHORTEST_WAIT && waited > (now - self.opened_at) * 3 / 4
    }
}

impl Supervisor for Account {
    /// Runs at each check of the request's budget: charges its memory, and makes it share the CPU.
    fn checkpoint(&self, budget: &Budget, now: Instant) {
        if self.pool.is_aborted.load(Relaxed) {
            self.refuse(Refusal::Draining, budget);
        }
        // This comes before any wait for a turn, so that no job waits with memory that nobody has counted.
        if let Err(shortage) = metering::charge_current_job(&self.claim, self.is_promised.load(Relaxed)) {
            let _ = self.shortage.set(shortage);
            budget.end_for_memory();
        }
        if let Err(refusal) = self.share_cpu(budget, now) {
            self.refuse(refusal, budget);
            return;
        }
        // Without this refusal, the puzzle would be blamed for time that went in waiting.
        if budget.is_spent(now) && self.has_mostly_waited(now) {
            let _ = self.refusal.set(Refusal::Waited);
        }
    }
}

/// A duration that several threads add to.
struct AtomicDuration {
    nanos: AtomicU64,
}

impl AtomicDuration {
    fn from_nanos(nanos: u64) -> Self {
        Self { nanos: AtomicU64::new(nanos) }
    }

    fn add(&self, time: Duration) {
        self.nanos.fetch_add(time.as_nanos() as u64, Relaxed);
    }

    fn get(&self) -> Duration {
        Duration::from_nanos(self.nanos.load(Relaxed))
    }
}
