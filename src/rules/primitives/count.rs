//! How many of some cells hold one of some digits.

use super::propagator::{Candidates, Contradiction, Propagator, Surroundings};
use super::sums::{Clique, Sum};
use crate::model::Digits;

/// The weights of the cells that hold one of the `counted` digits add up to the `total`.
pub struct Count {
    cells: Vec<usize>,
    cliques: Vec<Clique>,
    counted: Digits,
    total: i32,
}

/// How many cells of a clique hold a counted digit.
struct Bounds {
    /// The number of cells that have only counted digits.
    sure: i32,
    /// The number of cells that have any counted digit.
    able: i32,
    /// The counted digits that the cells have.
    available: Digits,
    least: i32,
    most: i32,
}

impl Count {
    pub fn new(sum: &Sum, counted: Digits, surroundings: &Surroundings) -> Self {
        Self { cells: sum.cells(), cliques: sum.cliques(surroundings), counted, total: sum.total }
    }

    /// The bounds on how many of a clique's `cells` hold a counted digit. As the cells differ, each digit, whether
    /// counted or not, can fill only one of them.
    #[inline]
    fn bounds(&self, cells: &[usize], board: &Candidates) -> Bounds {
        let mut sure = 0;
        let mut able = 0;
        let mut all = Digits::NONE;
        for &cell in cells {
            let digits = board.of(cell);
            sure += i32::from((digits - self.counted).is_empty());
            able += i32::from(digits.meets(self.counted));
            all |= digits;
        }
        let available = all & self.counted;
        let uncounted = all - self.counted;
        let least = sure.max(cells.len() as i32 - uncounted.len() as i32);
        let most = able.min(available.len() as i32);
        Bounds { sure, able, available, least, most }
    }

    /// Narrows a `clique` that must stay at one of its bounds, as the whole count can `rise` only so far above its
    /// least, and `fall` only so far below its most.
    #[inline]
    fn narrow_clique(
        &self,
        clique: &Clique,
        rise: i32,
        fall: i32,
        board: &mut Candidates,
    ) -> Result<(), Contradiction> {
        let Bounds { sure, able, available, least, most } = self.bounds(&clique.cells, board);
        // With a negative weight, one more counted cell makes the whole count fall.
        let room_for_more = if clique.weight > 0 { rise } else { fall };
        let room_for_fewer = if clique.weight > 0 { fall } else { rise };
        let must_have_least = room_for_more < clique.weight.abs();
        let must_have_most = room_for_fewer < clique.weight.abs();

        let do_all_able_cells_count = must_have_most && most == able;
        let do_only_sure_cells_count = must_have_least && least == sure;
        for &cell in &clique.cells {
            let digits = board.of(cell);
            let uncounted = digits - self.counted;
            if do_all_able_cells_count && digits.meets(self.counted) {
                board.keep(cell, self.counted)?;
            } else if do_only_sure_cells_count && !uncounted.is_empty() {
                board.keep(cell, uncounted)?;
            }
        }
        let needs_every_available_digit = must_have_most && most == available.len() as i32;
        if needs_every_available_digit && most > sure {
            board.reserve(available, &clique.cells)?;
        }
        Ok(())
    }
}

impl Propagator for Count {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Finds the least and the most that the cliques can count for. If the total is so near either that some clique
    /// has no room for one counted cell more, or one fewer, it narrows the cliques.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        // How far the cliques may together rise above their least, and fall below their most.
        let mut rise = self.total;
        let mut fall = -self.total;
        let mut heaviest = 0;
        for Clique { cells, weight } in &self.cliques {
            let Bounds { least, most, .. } = self.bounds(cells, board);
            if least > most {
                return Err(Contradiction);
            }
            // A negative weight swaps the bounds.
            rise -= weight * if *weight > 0 { least } else { most };
            fall += weight * if *weight > 0 { most } else { least };
            heaviest = heaviest.max(weight.abs());
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        if rise.min(fall) < heaviest {
            for clique in &self.cliques {
                self.narrow_clique(clique, rise, fall, board)?;
            }
        }
        Ok(())
    }
}
