//! The time and the memory that compiling one puzzle's rules may take.

use std::cell::{Cell, RefCell};

use crate::budget::{Budget, Held};
use crate::error::Error;

/// The size of all that a puzzle's constraints compile to, in transitions of an automaton.
const MOST_TRANSITIONS: usize = 1_000_000;
/// So many are made between two looks at the clock, and have their memory set aside at once.
const STRIDE: usize = 16_384;
const BYTES_EACH: usize = 32;

pub struct Allowance {
    budget: Budget,
    spent: Cell<usize>,
    held: RefCell<Vec<Held>>,
}

impl Allowance {
    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), spent: Cell::new(0), held: RefCell::default() }
    }

    /// For work that is small by its nature.
    pub fn unlimited() -> Self {
        Self::new(&Budget::unlimited())
    }

    pub fn spend(&self, transitions: usize) -> Result<(), Error> {
        let (before, after) = (self.spent.get(), self.spent.get() + transitions);
        self.spent.set(after);
        if after > MOST_TRANSITIONS {
            return Err(Error::rules(format!(
                "this constraint is too large: with those before it, it takes over {MOST_TRANSITIONS} transitions of an automaton"
            )));
        }
        if let strides @ 1.. = after / STRIDE - before / STRIDE {
            self.budget.check()?;
            self.held.borrow_mut().extend(self.budget.hold(strides * STRIDE * BYTES_EACH)?);
        }
        Ok(())
    }

    /// Looks at the clock, unless the `work` that is to come is too little for that.
    pub fn check(&self, work: usize) -> Result<(), Error> {
        if work > 256 { Ok(self.budget.check()?) } else { Ok(()) }
    }

    /// The memory, which stays set aside until this is dropped.
    pub fn into_held(self) -> Vec<Held> {
        self.held.into_inner()
    }
}
