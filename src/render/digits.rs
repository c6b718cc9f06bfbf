//! Givens, entries and candidates.

use super::canvas::text;
use super::paths::{Point, centre};
use super::picture::Picture;
use crate::model::Digits;
use crate::rules::{CompiledRules, Rules};

pub const DIGIT_SIZE: f32 = 60.0;
const GIVEN_STYLE: &str = " font-weight=\"bold\"";
/// Entries are lighter and slanted, so that they differ from givens without colour too.
const ENTRY_STYLE: &str = " font-style=\"italic\" fill=\"#1d4ed8\"";
const CANDIDATE_STYLE: &str = " fill=\"#444\"";

/// How far candidates reach from the centre of their cell.
pub const CANDIDATES_REACH: f32 = 40.0;
/// How far candidates reach where a cage's sum may take the cell's corner.
const CRAMPED_CANDIDATES_REACH: f32 = 31.0;

/// Whether cells may have a cage's clue in their top left corner.
pub fn has_corner_clues(rules: &Rules, compiled: &CompiledRules) -> bool {
    !rules.cages.is_empty() || compiled.is_calcudoku()
}

/// The SVG of all digits on the board, in one group each for givens, entries and candidates.
pub fn draw(picture: &Picture) -> String {
    let mut givens = String::new();
    let mut entries = String::new();
    let mut marks = String::new();
    let has_corner_clues = has_corner_clues(picture.rules, picture.compiled);
    for (index, &digit) in picture.board.cells().iter().enumerate() {
        let at = centre(picture.board.cell(index));
        if digit != 0 {
            let size = if digit > 9 { 52.0 } else { DIGIT_SIZE };
            let group = if picture.givens.cells()[index] == 0 { &mut entries } else { &mut givens };
            *group += &text(at, size, "", &picture.symbol(digit));
        } else if let Some(candidates) = picture.candidates
            && !picture.compiled.is_gap(index)
        {
            marks += &if has_corner_clues {
                // They move down and to the right, clear of a cage's sum.
                small_digits(picture, candidates[index], at.shifted(2.0, 7.0), CRAMPED_CANDIDATES_REACH)
            } else {
                small_digits(picture, candidates[index], at, CANDIDATES_REACH)
            };
        }
    }
    let mut svg = group("givens", GIVEN_STYLE, &givens);
    svg += &group("entries", ENTRY_STYLE, &entries);
    svg += &group("candidates", CANDIDATE_STYLE, &marks);
    svg
}

/// An SVG group of some `texts`, or nothing if there are none.
fn group(class: &str, style: &str, texts: &str) -> String {
    if texts.is_empty() {
        return String::new();
    }
    format!("<g class=\"{class}\"{style}>\n{texts}</g>\n")
}

/// The SVG of some pencil marks. Each digit has its own place in a square that has room for all of them, within
/// `reach` of the `middle`.
pub fn small_digits(picture: &Picture, digits: Digits, middle: Point, reach: f32) -> String {
    // This is the square root, rounded up.
    let per_row = (picture.compiled.max_digit() - 1).isqrt() + 1;
    let spacing = 2.0 * reach / per_row as f32;
    let offset = |index: usize| (index as f32 + 0.5) * spacing - reach;
    let mut svg = String::new();
    for digit in digits.iter() {
        let place = usize::from(digit) - 1;
        let at = middle.shifted(offset(place % per_row), offset(place / per_row));
        let share_of_spacing = if digit > 9 { 0.8 } else { 0.92 };
        svg += &text(at, spacing * share_of_spacing, "", &picture.symbol(digit));
    }
    svg
}
