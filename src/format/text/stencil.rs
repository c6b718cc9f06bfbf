//! The inner loop for 9×9 grids in rows. It judges nothing: once [`Rows`] has read a grid, those that follow in the
//! very same bytes, but for their digits, are read off the same places.

use super::context::Context;
use super::grids::SURE_GRIDS;
use super::rows::Rows;
use crate::format::assemble::has_repeat;
use crate::format::leftover::may_be_regions;
use crate::format::line::{Line, classic};
use crate::model::ClassicGrid;

const LONGEST: usize = 2048;

/// The lines from the last row of one grid, exclusive, to that of the next.
#[derive(Default)]
pub struct Stencil {
    bytes: Vec<u8>,
    /// Whether they start just after a grid, and whether they end with one.
    has_start: bool,
    has_end: bool,
}

/// Any digit or dot as a dot.
#[inline]
fn blanked(byte: u8) -> u8 {
    if byte.is_ascii_digit() { b'.' } else { byte }
}

impl Stencil {
    /// Takes a line on its way to `rows`.
    pub fn watch(&mut self, line: Line, rows: &mut Rows, cx: &mut Context) {
        if self.has_end || self.bytes.len() > LONGEST {
            self.bytes.clear();
            self.has_start = self.has_end;
        }
        self.bytes.extend(line.raw.bytes.iter().chain(line.raw.end));
        let number = line.raw.number;
        rows.take(line, cx);
        self.has_end = rows.ends_grid_on(number);
    }

    /// Takes up to `most` grids from `rest`, and returns how many lines they had.
    pub fn read_alike(&mut self, rows: &mut Rows, rest: &mut &[u8], most: usize, cx: &mut Context) -> usize {
        let is_ready = self.has_end && std::mem::take(&mut self.has_start) && self.bytes.len() <= LONGEST;
        let Some((places, has_gaps)) = is_ready.then(|| self.places()).flatten() else { return 0 };
        let model: Vec<u8> = self.bytes.iter().copied().map(blanked).collect();
        let read = |text: &[u8]| {
            // Without a branch, so that it compiles to vector instructions.
            let differences =
                text.iter().zip(&model).fold(0, |all, (&byte, &model)| all | (blanked(byte) ^ model));
            let grid =
                (differences == 0).then(|| classic(&places.map(|place| text[usize::from(place)])))??;
            (!may_be_regions(&grid) && (has_gaps || !has_repeat(&grid))).then_some(grid)
        };
        // Only what follows a grid shows that it is whole. Without gaps, a short one shows as a clash within a few.
        let (mut ahead, sure) =
            (rest.chunks_exact(model.len()).map_while(read), if has_gaps { 1 } else { SURE_GRIDS });
        let mut waiting: Vec<ClassicGrid> = ahead.by_ref().take(sure).collect();
        let Some(last) = read(&self.bytes).filter(|_| waiting.len() == sure) else { return 0 };
        let has_amended = has_gaps && cx.out.last_classic().is_none();
        rows.finish(cx);
        if has_amended || cx.out.last_classic() != Some(&last) {
            return 0;
        }
        let mut count = 0;
        for grid in ahead.take(most) {
            cx.out.push_classic(std::mem::replace(&mut waiting[count % sure], grid));
            count += 1;
        }
        *rest = &rest[count * model.len()..];
        count * memchr::memchr_iter(b'\n', &model).count()
    }

    /// Those of the cells, and whether a blank line or a title sets the grids apart.
    fn places(&self) -> Option<([u16; 81], bool)> {
        let (mut places, mut start, mut gaps) = (Vec::new(), 0, [false; 2]);
        for line in self.bytes.split_inclusive(|&byte| byte == b'\n') {
            let cells =
                || (start..).zip(line).filter(|&(_, &byte)| blanked(byte) == b'.').map(|(place, _)| place);
            if line.trim_ascii().is_empty() || line.iter().any(u8::is_ascii_alphabetic) {
                gaps[usize::from(!places.is_empty())] = true;
            } else if cells().count() == 9 {
                places.extend(cells());
            }
            start += line.len() as u16;
        }
        Some((places.try_into().ok().filter(|_| gaps != [false, true])?, gaps[0]))
    }
}
