//! Tells a check of a grid from a new grid.

use crate::model::Grid;

/// The starts of words that announce a check, or the units that it goes through.
#[rustfmt::skip]
const STEMS_OF_CHECK: [&str; 19] = [
    "check", "verif", "confirm", "valid", "col", "box", "block", "region", "subgrid",
    "prüf", "spalte", "caja", "bloque", "확인", "열", "检查", "验证", "列", "宫",
];
/// The last words of a line that announces an answer.
const BEFORE_ANSWER: [&str; 5] =
    ["final answer", "final answer is", "final solution", "corrected grid", "答案"];

/// What the words of an answer say about the rows that come next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Announcement {
    Answer,
    Check,
}

/// What a `line` announces, if anything. "Let me check my final answer" announces a check.
pub fn announced_by(line: &str) -> Option<Announcement> {
    let line = line.to_lowercase();
    let heading = line.trim_matches([' ', '#', '*', ':', '：']);
    if STEMS_OF_CHECK.iter().any(|stem| line.contains(stem)) {
        Some(Announcement::Check)
    } else if heading == "answer" || BEFORE_ANSWER.iter().any(|words| heading.ends_with(words)) {
        Some(Announcement::Answer)
    } else {
        None
    }
}

/// Whether the rows of a `later` grid are just the columns or the boxes of an `earlier` one. If only the later one
/// keeps the `givens`, it is a correction instead.
pub fn lists_units_of(earlier: &Grid, later: &Grid, givens: &Grid) -> bool {
    let size = earlier.width();
    let is_square = earlier.cells().len() == size * size;
    let keeps_givens = |grid: &Grid| givens.entries().all(|(cell, digit)| grid.cells()[cell] == digit);
    let is_correction = keeps_givens(later) && !keeps_givens(earlier);
    if !is_square || is_correction {
        return false;
    }
    // A column is a box that is as tall as the grid.
    let mut box_heights = (2..=size).filter(|&height| size.is_multiple_of(height));
    box_heights.any(|height| box_by_box(earlier, height) == later.cells())
}

/// The digits of a square `grid`, box after box, where its boxes have this `height`.
fn box_by_box(grid: &Grid, height: usize) -> Vec<u8> {
    let size = grid.width();
    let width = size / height;
    let mut digits = Vec::new();
    for top in (0..size).step_by(height) {
        for left in (0..size).step_by(width) {
            for row in top..top + height {
                digits.extend(&grid.cells()[row * size + left..][..width]);
            }
        }
    }
    digits
}
