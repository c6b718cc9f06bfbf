//! What has become of each lane in a round.

use bytemuck::cast_slice_mut;

use super::layout::{Layout, Slot, fate};
use super::numbers::{Tally, any};
use crate::solver::vector::{Kernel, Vector};

/// When in a round a survey is taken.
#[derive(Clone, Copy)]
pub enum Moment {
    /// Every rule is still to be applied once more.
    Halfway,
    End,
}

/// Notes in which lanes each cell is open, and marks the lanes' fates.
pub struct Survey<'a> {
    pub moment: Moment,
    pub layout: Layout,
    pub planes: &'a mut [u64],
    /// A vector for each cell, which lasts from one survey to the next.
    pub is_open: &'a mut [u64],
}

impl Kernel for Survey<'_> {
    /// Whether some lane has to branch.
    type Output = bool;

    #[inline(always)]
    fn run<V: Vector>(self) -> bool {
        let planes: &mut [V] = cast_slice_mut(self.planes);
        let is_open = &mut cast_slice_mut::<u64, V>(self.is_open)[..self.layout.cell_count];
        let mut has_empty_cell = V::NONE;
        let mut has_newly_filled_cell = V::NONE;
        for (cell, is_open) in is_open.iter_mut().enumerate() {
            let candidates = Tally::<V, 2>::of(Slot::of(cell).planes(planes));
            has_empty_cell |= !candidates.at_least(1);
            has_newly_filled_cell |= *is_open & !candidates.at_least(2);
            *is_open = candidates.at_least(2);
        }
        let fates = self.layout.fate.planes_mut(planes);
        fates[fate::DEAD] |= has_empty_cell;
        match self.moment {
            Moment::Halfway => fates[fate::WAS_FULL] = !any(is_open),
            Moment::End => fates[fate::STUCK] = any(is_open) & !has_newly_filled_cell & !fates[fate::DEAD],
        }
        !fates[fate::STUCK].is_zero()
    }
}
