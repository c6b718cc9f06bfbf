//! The engine for long searches on boards of up to nine digits. It works on 512 nodes of one search at once, each in one
//! bit of every vector.
//!
//! A *round* takes boards from the top of a stack, applies every rule to all of them, and chooses where each should
//! branch. A board that broke a rule is dropped, one that is still changing goes back on the stack, and any other
//! pushes a board for each branch.

mod attempt;
mod automata;
mod blame;
mod choose;
mod circuit;
mod compiler;
mod groups;
mod layout;
mod machine;
mod numbers;
mod pair;
mod program;
mod search;
mod sheet;
mod stack;
mod sums;
mod survey;
mod sweep;
#[cfg(test)]
mod tests;

pub use self::circuit::TooLarge;
pub use self::machine::Machine;
pub use self::program::Program;
pub use self::search::LaneSearch;
