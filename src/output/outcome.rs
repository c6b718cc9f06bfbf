//! The status of a batch's result.

use serde::Serialize;

use crate::error::{Error, ErrorKind};
use crate::solver::Status;

/// What became of one puzzle of a batch.
///
/// - `unique`: it has exactly one solution.
/// - `multiple`: it has several.
/// - `unsolvable`: it breaks no rule, but has no solution.
/// - `conflict`: its filled cells break a rule.
/// - `unknown`: time or memory ran out first.
/// - `invalid`: it couldn't be read or is unsupported, and `detail` says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema), schema(as = BatchStatus))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Unique,
    Multiple,
    Unsolvable,
    Conflict,
    Unknown,
    Invalid,
}

impl Outcome {
    pub const ALL: [Self; 6] =
        [Self::Unique, Self::Multiple, Self::Unsolvable, Self::Conflict, Self::Unknown, Self::Invalid];

    /// Why a puzzle with this outcome has no one solution to show.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Conflict => "the givens break a rule",
            Self::Unsolvable => "the puzzle has no solution",
            Self::Multiple => "the puzzle has several solutions",
            _ => "time ran out",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
            Self::Unknown => "unknown",
            Self::Invalid => "invalid",
        }
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Unique => Self::Unique,
            Status::Multiple => Self::Multiple,
            Status::Unsolvable => Self::Unsolvable,
            Status::Conflict => Self::Conflict,
            Status::Unknown => Self::Unknown,
        }
    }
}

impl From<&Error> for Outcome {
    fn from(error: &Error) -> Self {
        match error.kind {
            ErrorKind::ConflictingGivens => Self::Conflict,
            ErrorKind::NoSolution => Self::Unsolvable,
            ErrorKind::MultipleSolutions => Self::Multiple,
            ErrorKind::TimeLimitExceeded => Self::Unknown,
            _ => Self::Invalid,
        }
    }
}
