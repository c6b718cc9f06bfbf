//! How an operation that is called by its name gets its arguments.

use serde::Serialize;

use super::options::Options;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::Puzzle;

/// The arguments of a call, which can be read once the operation tells the type of its options.
pub trait CallArguments {
    /// Reads a puzzle and options, and runs the `operation` on them.
    fn run_on_puzzle<O: Options, A>(
        &self,
        operation: fn(&Puzzle, &O, &Budget) -> Result<A, Error>,
    ) -> Result<A, Error>;

    /// Reads options alone, and runs the `operation` on them.
    fn run_on_options<O: Options, A>(
        &self,
        operation: fn(&O, &Budget) -> Result<A, Error>,
    ) -> Result<A, Error>;
}

/// An answer as JSON.
pub fn to_json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("answers have string keys")
}
