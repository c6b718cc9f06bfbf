//! Long work runs on a fixed number of CPUs, in turns.
//!
//! The system's scheduler would share the CPUs too, but with no bound on how many threads run, a container's
//! CPU quota would be used up and everything in it throttled.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};
use std::time::Instant;

use super::Load;
use crate::budget::Budget;

pub struct Turns {
    state: Mutex<State>,
    at_once: usize,
    capacity: usize,
}

#[derive(Default)]
struct State {
    running: usize,
    waiting: Vec<Waiter>,
}

struct Waiter {
    due: Instant,
    thread: Thread,
    budget: Budget,
}

impl Turns {
    pub fn new(at_once: usize, capacity: usize) -> Self {
        Self { state: Mutex::default(), at_once, capacity }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_room(&self) -> bool {
        self.lock().waiting.len() < self.capacity
    }

    pub fn load(&self) -> Load {
        let state = self.lock();
        Load { waiting: state.waiting.len(), running: state.running }
    }

    /// Blocks until it is the calling thread's turn, ending the one that it has. False if the budget ends
    /// first. Of all that wait, the one that is `due` the earliest goes next.
    pub fn take(&self, due: Instant, has_turn: bool, budget: &Budget) -> bool {
        let thread = thread::current();
        let me = thread.id();
        let mut state = self.lock();
        state.waiting.push(Waiter { due, thread, budget: budget.clone() });
        state.running -= usize::from(has_turn);
        self.grant(&mut state);
        while let Some(place) = state.waiting.iter().position(|waiter| waiter.thread.id() == me) {
            if budget.is_spent(Instant::now()) {
                state.waiting.swap_remove(place);
                return false;
            }
            drop(state);
            thread::park_timeout(budget.remaining());
            state = self.lock();
        }
        true
    }

    pub fn give_back(&self) {
        let mut state = self.lock();
        state.running -= 1;
        self.grant(&mut state);
    }

    pub fn wake_cancelled(&self) {
        let state = self.lock();
        state
            .waiting
            .iter()
            .filter(|waiter| waiter.budget.is_cancelled())
            .for_each(|waiter| waiter.thread.unpark());
    }

    /// A waiter learns of its turn by no longer being in the list.
    fn grant(&self, state: &mut State) {
        let next = (0..state.waiting.len()).min_by_key(|&place| state.waiting[place].due);
        if let Some(place) = next.filter(|_| state.running < self.at_once) {
            state.running += 1;
            state.waiting.swap_remove(place).thread.unpark();
        }
    }
}
