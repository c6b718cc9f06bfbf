//! Reading and writing grids, as text and as JSON, with one error type.

mod blocks;
mod cells;
mod document;
mod error;
mod json;
mod json_grid;
mod notation;
mod one_line;
mod puzzles;
mod reader;
mod row;
mod rules;
mod stream;

pub use cells::read_candidates;
pub use document::{Document, Schema};
pub use error::{ErrorKind, ReadError, quote};
pub use notation::Notation;
pub use puzzles::{Entry, Puzzles};
pub use rules::parse_rules;
pub use stream::{Piece, read_stream};
