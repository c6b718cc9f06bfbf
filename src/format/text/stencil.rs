//! The inner loop for 9×9 grids in rows. It judges nothing. Once [`RowsParser`] has read a grid, the grids that follow in
//! the very same bytes, but for their digits, are read off the same places.

use super::context::Context;
use super::grids::SURE_GRIDS;
use super::rows::RowsParser;
use crate::format::assemble::has_repeat;
use crate::format::leftover::may_be_regions;
use crate::format::line::{Line, classic};
use crate::model::ClassicGrid;

/// A grid whose text has more bytes is left to the parser.
const LONGEST: usize = 2048;

/// Records the text of the last grid: the lines after the grid before it, up to its own last row.
#[derive(Default)]
pub struct Stencil {
    bytes: Vec<u8>,
    starts_after_grid: bool,
    ends_with_grid: bool,
}

/// The text that each grid is expected to have.
struct Pattern {
    /// The text with a dot for every digit.
    blanked: Vec<u8>,
    /// Where in the text each cell is.
    places: [u16; 81],
    /// Whether a blank line or a title sets the grids apart.
    has_gaps: bool,
}

/// Turns any digit into a dot.
#[inline]
fn blanked(byte: u8) -> u8 {
    if byte.is_ascii_digit() { b'.' } else { byte }
}

impl Stencil {
    /// Records a line, and passes it on to `rows`.
    pub fn watch(&mut self, line: Line, rows: &mut RowsParser, cx: &mut Context) {
        if self.ends_with_grid || self.bytes.len() > LONGEST {
            self.bytes.clear();
            self.starts_after_grid = self.ends_with_grid;
        }
        self.bytes.extend(line.raw.bytes.iter().chain(line.raw.end));
        let number = line.raw.number;
        rows.take(line, cx);
        self.ends_with_grid = rows.ends_grid_on(number);
    }

    /// Takes up to `most` grids that are written like the last one from `rest`. Returns how many lines they had.
    pub fn read_alike(
        &mut self,
        rows: &mut RowsParser,
        rest: &mut &[u8],
        most: usize,
        cx: &mut Context,
    ) -> usize {
        let Some(pattern) = self.take_pattern() else { return 0 };
        let mut ahead = rest.chunks_exact(pattern.blanked.len()).map_while(|text| pattern.read(text));
        // Only what follows a grid shows that it is whole, so the reading stays some grids ahead of the results.
        // Without gaps, a missing row only shows as a clash within the next few grids.
        let lead = if pattern.has_gaps { 1 } else { SURE_GRIDS };
        let mut waiting: Vec<ClassicGrid> = ahead.by_ref().take(lead).collect();
        if waiting.len() < lead {
            return 0;
        }

        // The pattern is trusted only if the parser made the same plain grid of the recorded text.
        let Some(recorded) = pattern.read(&self.bytes) else { return 0 };
        let gap_amended_last = pattern.has_gaps && cx.out.last_classic().is_none();
        rows.finish(cx);
        if gap_amended_last || cx.out.last_classic() != Some(&recorded) {
            return 0;
        }

        let mut count = 0;
        for grid in ahead.take(most) {
            // `waiting` is a ring, in which each new grid takes the place of the oldest.
            let oldest = std::mem::replace(&mut waiting[count % lead], grid);
            cx.out.push_classic(oldest);
            count += 1;
        }
        *rest = &rest[count * pattern.blanked.len()..];
        count * memchr::memchr_iter(b'\n', &pattern.blanked).count()
    }

    /// The pattern of the recorded text, if that is exactly one grid's. Each text is offered only once.
    fn take_pattern(&mut self) -> Option<Pattern> {
        if !self.ends_with_grid || !self.starts_after_grid {
            return None;
        }
        self.starts_after_grid = false;
        if self.bytes.len() > LONGEST {
            return None;
        }
        Pattern::of(&self.bytes)
    }
}

impl Pattern {
    /// Finds the cells in the text of one grid. `None` unless it has nine lines of nine cells.
    fn of(text: &[u8]) -> Option<Self> {
        let mut places = Vec::new();
        let mut has_gap_above = false;
        let mut has_gap_inside = false;
        let mut line_start = 0;
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            let is_gap = line.trim_ascii().is_empty() || line.iter().any(u8::is_ascii_alphabetic);
            let cells = (0..line.len()).filter(|&column| blanked(line[column]) == b'.');
            if is_gap && places.is_empty() {
                has_gap_above = true;
            } else if is_gap {
                has_gap_inside = true;
            } else if cells.clone().count() == 9 {
                places.extend(cells.map(|column| (line_start + column) as u16));
            }
            line_start += line.len();
        }
        // With gaps only inside, the text may have started in the middle of a grid.
        if has_gap_inside && !has_gap_above {
            return None;
        }
        Some(Self {
            places: places.try_into().ok()?,
            blanked: text.iter().copied().map(blanked).collect(),
            has_gaps: has_gap_above,
        })
    }

    /// The grid in a text that matches the pattern, unless the parser might read it differently.
    #[inline]
    fn read(&self, text: &[u8]) -> Option<ClassicGrid> {
        // The comparison has no branch, so that it compiles to vector instructions.
        let mut differences = 0;
        for (&byte, &expected) in text.iter().zip(&self.blanked) {
            differences |= blanked(byte) ^ expected;
        }
        if differences != 0 {
            return None;
        }
        let grid = classic(&self.places.map(|place| text[usize::from(place)]))?;
        if may_be_regions(&grid) || (!self.has_gaps && has_repeat(&grid)) {
            return None;
        }
        Some(grid)
    }
}
