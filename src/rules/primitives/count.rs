//! How many of some cells hold one of some digits.

use super::propagator::{Candidates, Contradiction, Propagator, Surroundings};
use super::sums::Sum;
use crate::model::Digits;

pub struct Count {
    cells: Vec<usize>,
    /// Cells that all see each other, and what each of them counts for.
    cliques: Vec<(Vec<usize>, i32)>,
    digits: Digits,
    total: i32,
}

/// How many cells of a clique hold one of the digits.
struct Bounds {
    /// Those that do already, and those that still could.
    sure: i32,
    able: i32,
    /// Which of the digits they have. As they differ, no more cells than that can hold one.
    available: Digits,
    least: i32,
    most: i32,
}

impl Count {
    pub fn new(sum: &Sum, digits: Digits, surroundings: &Surroundings) -> Self {
        let cells = sum.terms.iter().map(|term| term.0).collect();
        Self { cells, cliques: sum.cliques(surroundings), digits, total: sum.total }
    }

    #[inline]
    fn bounds(&self, cells: &[usize], board: &Candidates) -> Bounds {
        let (mut sure, mut able, mut all) = (0, 0, Digits::NONE);
        for digits in cells.iter().map(|&cell| board.of(cell)) {
            sure += i32::from((digits - self.digits).is_empty());
            (able, all) = (able + i32::from(digits.meets(self.digits)), all | digits);
        }
        let (available, without_others) =
            (all & self.digits, cells.len() as i32 - (all - self.digits).len() as i32);
        Bounds {
            sure,
            able,
            available,
            least: sure.max(without_others),
            most: able.min(available.len() as i32),
        }
    }
}

impl Propagator for Count {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        // How far the cliques may together rise above their least, and fall below their most.
        let (mut rise, mut fall, mut heaviest) = (self.total, -self.total, 0);
        for (cells, weight) in &self.cliques {
            let Bounds { least, most, .. } = self.bounds(cells, board);
            if least > most {
                return Err(Contradiction);
            }
            let [least, most] =
                if *weight > 0 { [least, most] } else { [most, least] }.map(|count| count * weight);
            (rise, fall, heaviest) = (rise - least, fall + most, heaviest.max(weight.abs()));
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        for (cells, weight) in self.cliques.iter().filter(|_| rise.min(fall) < heaviest) {
            let Bounds { sure, able, available, least, most } = self.bounds(cells, board);
            let (rise, fall) = if *weight > 0 { (rise, fall) } else { (fall, rise) };
            let (is_least, is_most) = (rise < weight.abs(), fall < weight.abs());
            for &cell in cells {
                let digits = board.of(cell);
                if is_most && most == able && digits.meets(self.digits) {
                    board.keep(cell, self.digits)?;
                } else if is_least && least == sure && !(digits - self.digits).is_empty() {
                    board.keep(cell, digits - self.digits)?;
                }
            }
            if is_most && most == available.len() as i32 && most > sure {
                board.reserve(available, cells)?;
            }
        }
        Ok(())
    }
}
