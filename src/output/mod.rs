//! The formats that results go out in.

mod json;
mod markup;
mod outcome;
mod sieve;
mod tabular;
mod text;
mod writer;

pub use self::markup::escaped;
pub use self::outcome::Outcome;
pub use self::sieve::Sieve;
pub use self::tabular::{Field, Table, without_prefix};
pub use self::text::write_rows;
pub use self::writer::{Format, Framing, MOST_REMARKS, Subject, Writer, Written, framing};
