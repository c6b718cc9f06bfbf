//! The room that propagators work in.

use crate::model::Digits;

/// Buffers that a board lends to its propagators, so that pruning allocates nothing once they have grown to size.
/// What they hold means nothing from one call to the next.
#[derive(Clone, Default)]
pub struct Workspace {
    /// For each layer of an automaton, a bit for each node that the candidates lead to.
    pub(super) reached: Vec<u64>,
    /// For each node of an automaton, the digits that every way from it to the end has.
    pub(super) unavoidable: Vec<Digits>,
    pub(super) trial: Option<Box<Trial>>,
}

/// The parts of a second board, on which a choice of rules tries its alternatives.
#[derive(Clone, Default)]
pub(super) struct Trial {
    pub digits: Vec<Digits>,
    pub changed: Vec<usize>,
    /// The second board has its own, as choices may be nested.
    pub workspace: Workspace,
    pub narrowed_by_all: Vec<NarrowedCell>,
}

/// A cell that every alternative so far has narrowed.
#[derive(Clone)]
pub(super) struct NarrowedCell {
    pub cell: usize,
    /// The digits that at least one of those alternatives left it.
    pub digits: Digits,
}
