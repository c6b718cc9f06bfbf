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
    /// Also writes each lane's branch cell to its planes.
    #[inline(always)]
    pub fn take(&mut self, planes: &mut Planes<V>, sweeper: &Sweeper<V>) {
        let (mut dead, mut unfinished) = (sweeper.dead | sweeper.line_lacks_a_digit(), V::splat(0));
        for index in 0..9 {
            for spot in 0..9 {
                let [one, two, three, four] = at_least(&planes.digits(cell_of(index, spot)));
                self.cells.open[index][spot] = two;
                self.cells.pairs[index][spot] = two & !three;
                self.cells.triples[index][spot] = three & !four;
                unfinished = unfinished | two;
                // A settled cell keeps two digits only if both claim it.
                dead = dead | !one | (two & !sweeper.unsettled[index][spot]);
            }
        }
        // With one digit a cell, and every digit in every row, column and box, the grid is solved.
        (self.dead, self.solved) = (dead, !dead & !unfinished);
        self.stuck = unfinished & !dead & !sweeper.moving;
        if !self.stuck.is_zero() {
            planes.set_branch(self.cells.busiest());
        }
    }
}
