//! What the generators return.

use crate::logic::{Difficulty, Practice, Rating};
use crate::model::Grid;
use crate::rules::Rules;

/// A finished puzzle.
pub struct Made {
    pub grid: Grid,
    pub solution: Grid,
    pub rules: Rules,
    /// This is the rating's difficulty, except that a small frozen puzzle may be sold as harder than it is rated.
    pub difficulty: Difficulty,
    pub rating: Rating,
    pub effort: usize,
    pub practice: Option<Practice>,
}
