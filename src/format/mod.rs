//! The formats that puzzles come in and go out in. Each is a file that recognises, reads and writes itself.
//!
//! [`Reader`] tells JSON, XML, a form and text apart; `text/` has the formats that are told line by line.
//! Every line that could hold cells ends up in a grid, in an error, or as plainly no grid.

mod assemble;
mod carried;
mod cells;
mod form;
mod fpuzzles;
mod json;
mod json_stream;
mod notation;
mod puzzle;
mod puzzles;
mod raw_json;
mod reader;
mod record;
mod rules;
mod text;
mod value;
mod xml;

pub use self::carried::{Carried, Columns, Keep, Source, on_one_line};
pub use self::cells::read_candidates;
pub use self::form::is_form;
pub use self::fpuzzles::is_its_grid as is_grid_of_fpuzzles;
pub use self::json::starts_as_object;
pub use self::json_stream::holds_records;
pub use self::notation::Notation;
pub use self::puzzle::Puzzle;
pub use self::puzzles::{Entry, Puzzles};
pub use self::raw_json::{Json, Members, check_names, nine_by_nine};
pub use self::reader::{Reader, why_not_json};
pub use self::rules::read_rules;
pub use self::text::decode;
pub use self::value::{GRID_NAMES, Value, transcode};
use crate::budget::OutOfTime;
use crate::error::{Error, ErrorKind};
use crate::note::Note;

/// The most bytes of one JSON value or XML tag. The largest that makes sense is a small part of this.
pub const LONGEST_VALUE: usize = 1 << 20;

/// The advice for what `curl -d @file` does to a file.
const LOST_LINE_ENDS: &str = "If its line ends were lost, send the file with curl --data-binary, not -d";

pub fn several_puzzles() -> Error {
    Error::grid("there are several puzzles here; send them to /batch/solve or /batch/validate")
}

pub fn out_of_reading_time(_: OutOfTime) -> Error {
    Error::new(
        ErrorKind::TimeLimitExceeded,
        "time ran out while reading the puzzles; `time_limit_ms` can give it more",
    )
}

fn too_long(what: &str, limit: usize) -> Error {
    Error::new(ErrorKind::TooLarge, format!("{what} is over the limit of {limit} bytes"))
}
