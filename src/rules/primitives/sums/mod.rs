//! The primitive that holds some cells, each times a weight, to a total.

mod derived;
mod distinct;
mod equation;
mod joined;
mod sum;

pub use self::derived::{Remainder, derive, innies_and_outies};
pub use self::distinct::{narrow_distinct, narrow_run, sets_with_sum};
pub use self::equation::Equation;
pub use self::sum::Sum;
