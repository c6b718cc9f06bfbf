//! The primitive that holds some cells, each times a weight, to a total.

mod derived;
mod distinct;
mod equation;
mod joined;
mod mirror;
mod sum;
mod term;

pub use self::derived::{Remainder, derive, innies_and_outies};
pub use self::distinct::{narrow_distinct, narrow_run, sets_with_sum, union_of};
pub use self::equation::Equation;
pub use self::sum::{Clique, Sum};
