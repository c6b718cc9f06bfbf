//! Groups solutions by their digits in a few cells, so that a clue is judged once for each group.

use crate::budget::{Budget, OutOfTime};
use crate::model::{Grid, Topology};

/// Solutions that have the same digits in some cells.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// The index of the first of them.
    pub example: usize,
    pub count: u64,
}

/// Some solutions, stored cell by cell.
pub struct Columns {
    /// For each cell, its digit in each solution. That is empty for a cell in which they all agree.
    digits: Vec<Vec<u8>>,
    solution_count: usize,
    max_digit: usize,
}

impl Columns {
    pub fn new(solutions: &[Grid], board: &Topology, budget: &Budget) -> Result<Self, OutOfTime> {
        let mut digits = vec![Vec::new(); board.cell_count()];
        for cell in board.cells() {
            budget.check()?;
            let column: Vec<u8> = solutions.iter().map(|solution| solution.cells()[cell]).collect();
            if column.iter().any(|&digit| digit != column[0]) {
                digits[cell] = column;
            }
        }
        Ok(Self { digits, solution_count: solutions.len(), max_digit: board.max_digit() })
    }

    /// The groups of solutions that agree in all these `cells`. There are none if no cell tells any two apart.
    pub fn patterns(&self, cells: &[usize]) -> Vec<Pattern> {
        const UNSEEN: u32 = u32::MAX;
        let mut patterns: Vec<Pattern> = Vec::new();
        let mut pattern_of_solution = vec![0; self.solution_count];
        // Each cell splits the groups so far by its digit.
        for column in cells.iter().map(|&cell| &self.digits[cell]).filter(|column| !column.is_empty()) {
            let mut parts = vec![UNSEEN; patterns.len().max(1) * self.max_digit];
            patterns.clear();
            for (example, (pattern, &digit)) in pattern_of_solution.iter_mut().zip(column).enumerate() {
                let part = &mut parts[*pattern as usize * self.max_digit + usize::from(digit) - 1];
                if *part == UNSEEN {
                    *part = patterns.len() as u32;
                    patterns.push(Pattern { example, count: 0 });
                }
                *pattern = *part;
            }
        }
        if !patterns.is_empty() {
            for &pattern in &pattern_of_solution {
                patterns[pattern as usize].count += 1;
            }
        }
        patterns
    }
}
