//! The operations, as the routes and the commands call them.
//!
//! Each takes its options and a [`Budget`](crate::Budget), and gives an answer that serialises to its
//! route's JSON, or an [`Error`]. Start options from their `default()`, as later releases add more.

pub(crate) mod arguments;
pub(crate) mod batch;
pub(crate) mod book;
mod canonical;
mod clue_set;
mod convert;
mod each_puzzle;
mod footing;
mod generate;
mod geometry;
mod grade;
mod hint;
mod lost_rules;
mod mistakes;
pub(crate) mod options;
mod pagination;
mod presentation;
mod rate;
mod render;
mod repairs;
pub(crate) mod series;
mod shuffle;
mod solution_column;
mod solve;
mod stages;
mod step;
mod suggestions;
mod task;
mod validate;
mod validate_batch;

use self::arguments::{CallArguments, to_json};
pub(crate) use self::canonical::CanonicalOptions;
pub use self::canonical::canonical;
pub use self::clue_set::ClueSet;
pub use self::convert::{ConvertOptions, Converted, Target, convert};
pub use self::generate::{GenerateOptions, Generated, NamedTechnique, Offers, generate, offers};
pub use self::geometry::{CellGroup, Geometry};
pub use self::grade::{GradeOptions, Graded, grade};
pub use self::hint::{Hint, HintOptions, hint};
pub use self::mistakes::{Mistake, MistakeKind};
pub use self::options::Submission;
pub use self::rate::{RateOptions, Rated, Stalled, rate};
pub(crate) use self::render::draw;
pub use self::render::{PictureFormat, RenderOptions, render};
pub use self::repairs::RuleRepair;
pub use self::shuffle::{ShuffleOptions, shuffle};
pub use self::solve::{SolveOptions, Solved, solve};
pub use self::step::{Link, PatternMark, Stage, Step};
pub use self::suggestions::Suggestion;
pub use self::validate::{ValidateOptions, Validation, validate};
use crate::error::{Error, quote};
pub use crate::render::page::Paper;

/// Runs the operation with this `name`, and returns what its route would answer.
pub(crate) fn run_by_name(name: &str, arguments: &impl CallArguments) -> Result<String, Error> {
    match name {
        "solve" => arguments.run_on_puzzle(solve).map(to_json),
        "validate" => arguments.run_on_puzzle(validate).map(to_json),
        "hint" => arguments.run_on_puzzle(hint).map(to_json),
        "rate" => arguments.run_on_puzzle(rate).map(to_json),
        "grade" => arguments.run_on_puzzle(grade).map(to_json),
        "render" => arguments.run_on_puzzle(render),
        "convert" => arguments.run_on_puzzle(convert).map(to_json),
        "generate" => arguments.run_on_options(generate).map(to_json),
        "offers" => Ok(to_json(offers())),
        // These two are for data sets, and would only make a page's download larger.
        #[cfg(not(target_family = "wasm"))]
        "canonical" => arguments.run_on_puzzle(canonical::answer_by_name).map(to_json),
        #[cfg(not(target_family = "wasm"))]
        "shuffle" => arguments.run_on_puzzle(shuffle::answer_by_name).map(to_json),
        _ => Err(Error::request(format!("there is no route {}", quote(name)))),
    }
}
