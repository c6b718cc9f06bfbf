//! What one request has had of the threads, and what follows from that at each check of its budget.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::Shared;
use crate::budget::{Budget, Held, Supervisor};
use crate::http::memory::Reservation;
use crate::http::problem::Refusal;

/// Work that takes longer has proved long.
const QUICK_SLICE: Duration = Duration::from_millis(2);
const TURN: Duration = Duration::from_millis(4);
/// The least that a byte of a body costs. A large body is long before its first check, which can be far off.
const NANOS_PER_BYTE: u64 = 4;
/// A request with a tiny time limit isn't called overloaded for the usual delay of waking a thread.
const SHORTEST_WAIT: Duration = Duration::from_millis(50);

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

thread_local! {
    static SHIFT: Cell<Option<Shift>> = const { Cell::new(None) };
}

pub struct Account {
    pool: Arc<Shared>,
    opened_at: Instant,
    used: Nanos,
    waited: Nanos,
    /// It has a place among the long work.
    is_admitted: AtomicBool,
    refusal: OnceLock<Refusal>,
    /// What its searches hold is a sibling of this.
    memory: Reservation,
}

/// A request's hold on its work, which stops when this is dropped.
pub struct Ticket {
    pub(super) account: Arc<Account>,
    pub budget: Budget,
}

impl Ticket {
    pub(super) fn new(pool: Arc<Shared>, bytes: usize, memory: Reservation, budget: Budget) -> Self {
        let account = Arc::new(Account {
            pool,
            opened_at: Instant::now(),
            used: Nanos(AtomicU64::new(bytes as u64 * NANOS_PER_BYTE)),
            waited: Nanos::default(),
            is_admitted: AtomicBool::new(false),
            refusal: OnceLock::new(),
            memory,
        });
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
    pub fn admit(&self) {
        self.is_admitted.store(true, Relaxed);
    }

    pub fn is_admitted(&self) -> bool {
        self.is_admitted.load(Relaxed)
    }

    /// Why its work was stopped, if that was the server's doing and not the puzzle's.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal.get().copied()
    }

    /// Does a job on a quick thread. Returns whether that still is one.
    pub fn run(&self, queued_at: Instant, budget: &Budget, job: impl FnOnce()) -> bool {
        let since = Instant::now();
        self.waited.add(since - queued_at);
        SHIFT.set(Some(Shift::Quick { since }));
        self.checkpoint(budget, since);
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

    fn await_turn(&self, budget: &Budget, has_turn: bool) {
        let start = Instant::now();
        let is_granted = self.pool.turns.take(self.used.get(), has_turn, budget);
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

    fn hold(&self, bytes: usize) -> Option<Held> {
        let mut reservation = self.memory.sibling(true);
        let is_covered =
            reservation.cover(bytes).inspect_err(|&refusal| _ = self.refusal.set(refusal)).is_ok();
        is_covered.then(|| Box::new(reservation) as Held)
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
