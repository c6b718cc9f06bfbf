//! After a round's sweeps: what has become of each lane.

use bytemuck::Zeroable;

use super::branch::Cells;
use super::planes::{Planes, cell_of};
use super::sweep::Sweeper;
use crate::solver::classic::triads::at_least;
use crate::solver::vector::Vector;

/// Three sets of lanes that don't overlap. The other lanes are still propagating.
#[derive(Zeroable)]
pub struct Survey<V> {
    pub dead: V,
    pub solved: V,
    pub stuck: V,
    cells: Cells<V>,
}

impl<V: Vector> Survey<V> {
    /// Sorts the lanes into dead, solved and stuck. If any is stuck, it also writes to the planes the cell at which
    /// each lane should branch.
    #[inline(always)]
    pub fn take(&mut self, planes: &mut Planes<V>, sweeper: &Sweeper<V>) {
        let mut dead = sweeper.dead | sweeper.line_lacks_a_digit();
        let mut unfinished = V::splat(0);
        for box_index in 0..9 {
            for spot in 0..9 {
                let [one, two, three, four] = at_least(&planes.digits(cell_of(box_index, spot)));
                self.cells.open[box_index][spot] = two;
                self.cells.pairs[box_index][spot] = two & !three;
                self.cells.triples[box_index][spot] = three & !four;
                unfinished |= two;
                // A cell without candidates is a contradiction. So is a settled cell with two, as it must be the
                // only place of both.
                dead = dead | !one | (two & !sweeper.unsettled[box_index][spot]);
            }
        }
        // With one digit a cell, and every digit in every row, column and box, the grid is solved.
        self.solved = !dead & !unfinished;
        self.dead = dead;
        self.stuck = unfinished & !dead & !sweeper.moving;
        if !self.stuck.is_zero() {
            planes.set_branch(self.cells.busiest());
        }
    }
}
