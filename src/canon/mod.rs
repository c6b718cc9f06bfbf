//! The same puzzle in disguise: other names for its digits, and another order of its rows and columns.

mod minimal;
mod shuffle;

pub use self::minimal::minimal;
pub use self::shuffle::Disguise;
