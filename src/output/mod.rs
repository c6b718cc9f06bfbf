//! The formats that results go out in.

mod added;
mod csv;
mod field;
mod format;
mod json;
mod json_lines;
mod markup;
mod outcome;
mod sieve;
mod table;
mod text;
mod writer;
mod written;

pub use self::field::ResultField;
pub use self::format::{Format, Framing, framing};
pub use self::markup::{escaped, printable};
pub use self::outcome::Outcome;
pub use self::sieve::Sieve;
pub use self::table::{Change, Table, without_prefix};
pub use self::text::write_rows;
pub use self::writer::{Subject, Writer};
pub use self::written::{BatchProgress, MOST_REMARKS, PuzzleNote, Written};
