//! Lines that say something about the grids beside them: the shape of their boxes, or a spreadsheet's totals.

use crate::format::line::{FIELD_SEPARATORS, Line, LineContent, holds_puzzle};
use crate::model::BoxShape;

/// What spreadsheets call their last row.
const TOTALS: [&str; 7] = ["total", "totals", "grand total", "subtotal", "sum", "average", "count"];
/// A line that states the boxes is shorter than this.
const LONG_LINE: usize = 60;

pub enum Annotation {
    Boxes(BoxShape),
    Totals { line: usize },
}

impl Annotation {
    /// The annotation that a line is, if any. The boxes may be stated in a comment, and totals only follow a grid.
    pub fn read(line: &Line, is_after_grid: bool) -> Option<Self> {
        let is_comment = matches!(line.kind, LineContent::Blank);
        let text = if is_comment { line.comment.trim_start_matches('#') } else { &line.text };
        if let Some(shape) = stated_box(text) {
            return Some(Self::Boxes(shape));
        }
        if is_after_grid && is_totals(&line.text) {
            return Some(Self::Totals { line: line.raw.number });
        }
        None
    }
}

/// The shape in a line such as `box: 3x2` or `Box size = 3 rows, 2 columns`.
fn stated_box(text: &str) -> Option<BoxShape> {
    if text.len() >= LONG_LINE {
        return None;
    }
    let (name, value) = text.split_once([':', '='])?;
    let name = name.trim().to_lowercase().replace(['_', '"'], " ");
    if !["box", "boxes", "box size", "box shape"].contains(&name.trim()) {
        return None;
    }
    let numbers: Vec<usize> =
        value.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect();
    let [first, second] = numbers[..] else { return None };

    let value = value.to_lowercase();
    let place_of = |word: &str| value.find(word).unwrap_or(usize::MAX);
    let is_width_first = place_of("col").min(place_of("wid")) < place_of("row").min(place_of("high"));
    if is_width_first {
        Some(BoxShape { rows: second, cols: first })
    } else {
        Some(BoxShape { rows: first, cols: second })
    }
}

/// Whether a line is a spreadsheet's row of totals, going by its label.
fn is_totals(text: &str) -> bool {
    let mut fields = text.split(FIELD_SEPARATORS).map(|field| field.trim_matches([' ', '"', ':']));
    let label = fields.find(|field| !field.is_empty()).unwrap_or_default().to_lowercase();
    // The sum of a column of puzzles is as long as a puzzle, but a real puzzle may be labelled `average`.
    let is_labelled = TOTALS.contains(&&*label) && (label.contains("total") || !holds_puzzle(text));
    is_labelled && text.contains(FIELD_SEPARATORS)
}
