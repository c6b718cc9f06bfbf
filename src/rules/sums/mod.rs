//! The primitive that holds some cells to a total.

mod combinations;
mod derived;
mod equation;

use self::equation::Equation;
use super::Pruner;
use crate::budget::Budget;
use crate::model::{Conflict, Geometry, Grid, RuleName};

pub struct Sum {
    pub rule: RuleName,
    pub cells: Vec<usize>,
    pub total: usize,
}

impl Sum {
    /// Full cells with the wrong total, or unfinished ones that have used it up.
    pub fn conflict(&self, grid: &Grid) -> Option<Conflict> {
        let filled = || self.cells.iter().copied().filter(|&cell| grid.cells()[cell] != 0);
        let total: usize = filled().map(|cell| usize::from(grid.cells()[cell])).sum();
        let is_broken =
            if filled().count() == self.cells.len() { total != self.total } else { total >= self.total };
        is_broken.then(|| Conflict::new(self.rule, None, filled().map(|cell| grid.cell(cell)).collect()))
    }
}

/// One for each sum, and more for the sums that follow from them.
pub fn pruners(sums: &[Sum], geometry: &Geometry, budget: &Budget) -> Vec<Box<dyn Pruner>> {
    let own = sums.iter().map(|sum| Equation::new(&sum.cells, &[], sum.total as i32, geometry));
    own.chain(derived::equations(sums, geometry, budget)).map(|equation| Box::new(equation) as _).collect()
}

#[cfg(test)]
mod tests {
    use super::super::compiled::Primitives;
    use super::*;
    use crate::{oracle, solver};

    /// Cages are short, apart and all different. A sum need be none of these.
    #[test]
    fn long_and_overlapping_sums_agree_with_backtracking() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut most_terms = 0;
        for _ in 0..60 {
            let full = oracle::shuffled(&oracle::digits(oracle::FULL), &mut random);
            let mut cells = full.clone();
            random.choose_multiple(0..81, 52).into_iter().for_each(|cell| cells[cell] = 0);
            let total_of =
                |grid: &[u8], sum: &[usize]| sum.iter().map(|&cell| usize::from(grid[cell])).sum::<usize>();
            let sums = [3, 9, 70].map(|length| random.choose_multiple(0..81, length));
            let mut primitives = Primitives::new(9);
            sums.iter().for_each(|sum| primitives.sum(RuleName::ROW, sum.clone(), total_of(&full, sum)));
            let rules = primitives.finish();
            most_terms = most_terms.max(Equation::new(&sums[2], &[], 0, &rules).term_count());

            let mut expected = oracle::solutions(&cells, usize::MAX, &oracle::classic_fits);
            expected.retain(|grid| sums.iter().all(|sum| total_of(grid, sum) == total_of(&full, sum)));
            let found = solver::count(&Grid::new(9, cells), &rules, u64::MAX, &Budget::unlimited());
            assert_eq!(found.count, expected.len() as u64, "{sums:?}");
        }
        assert!(most_terms > equation::KEPT_BOUNDS, "{most_terms}");
    }
}
