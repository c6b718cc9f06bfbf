//! How small a puzzle's picture may be printed.

use super::canvas::{CLUE_ROOM, LABEL_SIZE};
use super::digits::DIGIT_SIZE;
use super::drawing::EDGE;
use super::marks::size_of_bold_clue;
use super::paths::CELL;
use crate::model::Extent;
use crate::rules::Rules;
use crate::rules::look::Look;

pub const MILLIMETRES_PER_POINT: f32 = 0.353;
const SMALLEST_SUM_POINTS: f32 = 5.0;
const SMALLEST_DIGIT_POINTS: f32 = 6.0;

/// The least side, in millimetres, at which the digits and the cages' sums of a board under these `rules` can be read.
pub fn smallest_picture(extent: Extent, rules: &Rules) -> f32 {
    let mut points_per_unit = SMALLEST_DIGIT_POINTS / DIGIT_SIZE;
    let mut needs_sum_of_size = |size: f32| points_per_unit = points_per_unit.max(SMALLEST_SUM_POINTS / size);
    if rules.cages.iter().any(|cage| cage.sum.is_some()) {
        needs_sum_of_size(LABEL_SIZE);
    }
    let mut side = extent.longer_side() as f32 * CELL + 2.0 * EDGE;
    let mut has_outside_clues = false;
    for constraint in &rules.constraints {
        if rules.latin && constraint.has_look(|look| matches!(look, Look::Cage(_))) {
            let digits_and_sign = constraint.value.unwrap_or(0).to_string().len() + 1;
            needs_sum_of_size(size_of_bold_clue(digits_and_sign));
        } else if constraint.has_look(|look| matches!(look, Look::Outline(_))) {
            needs_sum_of_size(LABEL_SIZE);
        }
        has_outside_clues |=
            constraint.has_look(|look| matches!(look, Look::Outside(_) | Look::Diagonal | Look::Room));
    }
    if has_outside_clues {
        side += 2.0 * CLUE_ROOM;
    }
    side * points_per_unit * MILLIMETRES_PER_POINT
}
