//! The statements that chains are made of.

/// That a cell holds a digit, or that it doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub cell: usize,
    pub digit: u8,
    pub holds: bool,
}

impl Statement {
    pub(super) fn is(cell: usize, digit: u8) -> Self {
        Self { cell, digit, holds: true }
    }

    pub(super) fn is_not(cell: usize, digit: u8) -> Self {
        Self { cell, digit, holds: false }
    }

    pub(super) fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}
