//! The rules of a puzzle: plain data, declared in one table, that compile to a few primitives.

mod allowance;
mod board;
mod cages;
mod compiled;
mod compiler;
mod condition;
mod constraints;
mod declare;
mod extra_groups;
mod flag_words;
mod layout;
mod neighbours;
mod network;
mod primitives;
mod regions;
mod slot;
mod table;

pub use self::allowance::Allowance;
pub use self::board::in_no_grid;
pub use self::cages::Cage;
pub use self::compiled::CompiledRules;
pub use self::constraints::{
    ClueReader, Constraint, ConstraintKind, MOST_CELLS_IN_ALL, MOST_LEVELS, MOST_TUPLES, Proposal, Tuples,
    drawn, editors, look,
};
pub use self::layout::Layout;
pub use self::network::Network;
#[cfg(test)]
pub use self::primitives::samples;
pub use self::primitives::sums::{Clique, Remainder, innies_and_outies, sets_with_sum};
pub use self::primitives::{
    Automaton, Candidates, Contradiction, Primitive, Propagator, Relation, Sum, Surroundings, Workspace,
    sweep,
};
pub use self::regions::Regions;
pub use self::slot::RuleSlot;
pub use self::table::Rules;
