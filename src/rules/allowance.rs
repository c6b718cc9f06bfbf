//! The work that compiling one puzzle's rules may take.

use std::cell::Cell;

use crate::budget::Budget;
use crate::error::Error;

/// The size of all that a puzzle's constraints compile to, in transitions of an automaton.
const MOST_TRANSITIONS: usize = 1_000_000;
/// So many transitions, cells or tuples are dealt with between two checks of the budget.
const STRIDE: usize = 1024;

/// Bounds the size of what rules compile to, and checks the request's budget while they do.
pub struct Allowance {
    budget: Budget,
    /// The transitions so far.
    spent: Cell<usize>,
    /// The work since the budget was last checked.
    unchecked: Cell<usize>,
}

impl Allowance {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), spent: Cell::new(0), unchecked: Cell::new(0) }
    }

    /// An allowance without a deadline, for work that is small by its nature.
    pub fn unlimited() -> Self {
        Self::new(&Budget::unlimited())
    }

    /// Counts some more `transitions`, and refuses them if that makes too many in all.
    pub fn spend(&self, transitions: usize) -> Result<(), Error> {
        self.spent.set(self.spent.get() + transitions);
        if self.spent.get() > MOST_TRANSITIONS {
            return Err(Error::rules(format!(
                "this constraint is too large: with those before it, it takes over {MOST_TRANSITIONS} transitions of an automaton"
            )));
        }
        self.check(transitions)
    }

    /// Checks the budget at once, as is due before work that can't check it.
    pub fn check_now(&self) -> Result<(), Error> {
        self.check(STRIDE)
    }

    /// Counts some `work`, and checks the budget once there has been enough.
    pub fn check(&self, work: usize) -> Result<(), Error> {
        self.unchecked.set(self.unchecked.get().saturating_add(work));
        if self.unchecked.get() >= STRIDE {
            self.unchecked.set(0);
            self.budget.check()?;
        }
        Ok(())
    }
}
