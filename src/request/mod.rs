//! From a body and a query string to an operation's typed options.

mod document;
mod from_text;
mod grids;
mod input;
mod limits;
mod local;
mod options;
mod parse;
pub mod problem;

pub use self::grids::Grids;
pub use self::input::{EachOption, RequestKind};
pub use self::limits::{LARGEST_BODY, LEAST_READING_TIME, TIME_LIMIT};
pub use self::local::{answer, answer_within};
pub use self::options::{Timing, Writing, set};
pub use self::parse::Request;
