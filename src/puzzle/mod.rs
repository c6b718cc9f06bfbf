//! What a puzzle is: grids, cells, digits and the rules that bind them.

mod grid;
pub mod rules;
mod sets;

pub use grid::{Candidate, Cell, Grid, Line, SIZES};
pub use rules::{Conflict, RuleSet, Rules};
pub use sets::{Cells, Digits, PEERS};
