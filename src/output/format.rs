//! The formats that a batch's results can be asked for in.

use super::json;

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Each solution as rows of digits, with a blank line between puzzles
    Rows,
    /// A line for each puzzle
    Line,
    /// Sentences, where the results have any, as the steps of `rate --explain` do. Otherwise the same as line
    Text,
    /// One JSON document, as the batch routes give it
    Json,
    /// The columns of the input, and then those of the result
    Csv,
    /// The same, as a JSON object on each line
    Jsonl,
    #[cfg_attr(feature = "cli", value(skip))]
    Html,
}

impl Format {
    /// Whether it carries the columns of the input.
    pub fn is_tabular(self) -> bool {
        matches!(self, Self::Csv | Self::Jsonl)
    }
}

/// What stands around the results of a batch.
#[derive(Default)]
pub struct Framing {
    /// What goes before the first result.
    pub opening: Vec<u8>,
    /// What goes after the last result.
    pub closing: Vec<u8>,
}

/// Only a JSON document has anything around its results.
pub fn framing(format: Format) -> Framing {
    if format == Format::Json {
        Framing { opening: json::OPENING.into(), closing: json::CLOSING.into() }
    } else {
        Framing::default()
    }
}
