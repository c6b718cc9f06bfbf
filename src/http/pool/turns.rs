//! Long work runs on a fixed number of CPUs, in turns.
//!
//! The system's scheduler would share the CPUs too, but with no bound on how many threads run, a container's
//! CPU quota would be used up and everything in it throttled.

use std::sync::Mutex;
use std::thread::{self, Thread};
use std::time::Instant;

use super::load::Load;
use crate::budget::Budget;
use crate::http::lock::lock;

/// Decides which threads with long work may run.
pub struct Turns {
    state: Mutex<TurnsState>,
    most_running: usize,
    most_waiting: usize,
}

#[derive(Default)]
struct TurnsState {
    running: usize,
    waiting: Vec<Waiter>,
}

struct Waiter {
    /// The waiter that is due the earliest gets the next turn.
    due: Instant,
    thread: Thread,
    budget: Budget,
}

impl Turns {
    pub fn new(most_running: usize, most_waiting: usize) -> Self {
        Self { state: Mutex::default(), most_running, most_waiting }
    }

    /// Whether another request may join those that wait.
    pub fn has_room(&self) -> bool {
        lock(&self.state).waiting.len() < self.most_waiting
    }

    pub fn load(&self) -> Load {
        let state = lock(&self.state);
        Load { waiting: state.waiting.len(), running: state.running }
    }

    /// Ends the calling thread's turn if it `has_turn`, and blocks until its next. Returns false if the budget ends
    /// first. Of all that wait, the one that is `due` the earliest goes next.
    pub fn take(&self, due: Instant, has_turn: bool, budget: &Budget) -> bool {
        let thread = thread::current();
        let own_id = thread.id();
        let mut state = lock(&self.state);
        state.waiting.push(Waiter { due, thread, budget: budget.clone() });
        if has_turn {
            state.running -= 1;
        }
        self.grant(&mut state);
        // A waiter learns of its turn by no longer being in the list.
        while let Some(place) = state.waiting.iter().position(|waiter| waiter.thread.id() == own_id) {
            if budget.is_spent(Instant::now()) {
                state.waiting.swap_remove(place);
                return false;
            }
            drop(state);
            thread::park_timeout(budget.remaining());
            state = lock(&self.state);
        }
        true
    }

    /// Ends the calling thread's turn.
    pub fn give_back(&self) {
        let mut state = lock(&self.state);
        state.running -= 1;
        self.grant(&mut state);
    }

    /// Wakes the waiters whose work has been cancelled, so that they leave the list.
    pub fn wake_cancelled(&self) {
        let state = lock(&self.state);
        for waiter in &state.waiting {
            if waiter.budget.is_cancelled() {
                waiter.thread.unpark();
            }
        }
    }

    /// If a CPU is free, gives it to the waiter that is due the earliest.
    fn grant(&self, state: &mut TurnsState) {
        if state.running >= self.most_running {
            return;
        }
        let earliest = (0..state.waiting.len()).min_by_key(|&place| state.waiting[place].due);
        if let Some(place) = earliest {
            state.running += 1;
            let waiter = state.waiting.swap_remove(place);
            waiter.thread.unpark();
        }
    }
}
