//! How many solutions a grid has.

use serde::Serialize;

/// What is known about a grid's solutions.
///
/// - `conflict`: filled cells break a rule.
/// - `unsolvable`: no rule is broken yet, but there is no solution.
/// - `unique`: there is exactly one solution.
/// - `multiple`: there are several.
/// - `unknown`: time ran out first, or there was no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Filled cells break a rule.
    Conflict,
    /// No rule is broken yet, but there is no solution.
    Unsolvable,
    /// There is exactly one solution.
    Unique,
    /// There are several solutions.
    Multiple,
    /// Time ran out first, or there was no search.
    Unknown,
}
