//! The operations, as the routes and the commands call them.
//!
//! Each takes its options and a [`Budget`], and gives an answer that serialises to its
//! route's JSON, or an [`Error`]. Start options from their `default()`, as later releases add more.

pub(crate) mod batch;
pub(crate) mod book;
mod canonical;
mod clue_set;
mod convert;
mod generate;
mod geometry;
mod hint;
mod lost_rules;
mod mistakes;
pub(crate) mod options;
mod rate;
mod render;
mod repairs;
pub(crate) mod series;
mod shuffle;
mod solution_column;
mod solve;
mod stages;
mod step;
mod task;
mod validate;

pub(crate) use self::canonical::CanonicalOptions;
pub use self::canonical::canonical;
pub use self::clue_set::ClueSet;
pub use self::convert::{ConvertOptions, Converted, Target, convert};
pub use self::generate::{GenerateOptions, Generated, NamedTechnique, Offers, generate, offers};
pub use self::geometry::{CellGroup, Geometry};
pub use self::hint::{Hint, HintOptions, hint};
pub use self::mistakes::{Mistake, MistakeKind};
pub use self::rate::{RateOptions, Rated, rate};
pub(crate) use self::render::draw;
pub use self::render::{RenderOptions, render};
pub use self::repairs::RuleRepair;
pub use self::shuffle::{ShuffleOptions, shuffle};
pub use self::solve::{SolveOptions, Solved, solve};
pub use self::stages::Stage;
pub use self::step::{Link, PatternMark, Step};
pub use self::validate::{ValidateOptions, Validation, validate};
use crate::format::{Caption, Notation, Puzzle};
pub use crate::render::page::Paper;
use crate::words::{Language, Wording};

/// For the option `lang`, and the symbols that a puzzle is written in.
fn wording<'a>(lang: &Option<String>, notation: Option<&'a Notation>) -> Wording<'a> {
    Wording {
        language: Language::or_english(lang.as_deref()),
        symbols: notation.map_or(&[], Notation::symbols),
    }
}

/// That of a puzzle, or of its `givens` if it is a player's board without one.
fn caption_of<'a>(puzzle: &'a Puzzle, givens: Option<&'a Puzzle>) -> &'a Caption {
    &givens.filter(|_| puzzle.caption == Caption::default()).unwrap_or(puzzle).caption
}
