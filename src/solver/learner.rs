//! Clause learning, for the searches on which backtracking thrashes.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::{Budget, OutOfTime};
use crate::puzzle::{Digits, Rules};

/// A puzzle as clauses. What it learns from one question speeds up the next.
pub struct Learner {
    solver: Solver<StopWhenSpent>,
    size: usize,
    /// The candidates that the clauses were written for.
    candidates: Vec<Digits>,
    /// "This cell holds this digit", by `cell * size + digit - 1`; defined for candidates only.
    holds: Vec<Lit>,
    /// Reused for each clause, as there are up to a million.
    clause: Vec<Lit>,
}

struct StopWhenSpent(Budget);

impl Callbacks for StopWhenSpent {
    fn stop(&self) -> bool {
        self.0.check().is_err()
    }
}

impl Learner {
    pub fn new(rules: &Rules, candidates: &[Digits], budget: &Budget) -> Result<Self, OutOfTime> {
        let size = rules.size();
        let mut learner = Self {
            solver: Solver::new(SolverOpts::default(), StopWhenSpent(budget.clone())),
            size,
            candidates: candidates.to_vec(),
            holds: vec![Lit::UNDEF; candidates.len() * size],
            clause: Vec::new(),
        };
        let mut choices = Vec::new();
        for (cell, digits) in candidates.iter().enumerate() {
            choices.clear();
            for digit in digits.iter() {
                let holds = Lit::new(learner.solver.new_var_default(), true);
                learner.holds[cell * size + usize::from(digit) - 1] = holds;
                choices.push(holds);
            }
            learner.add(&choices);
            learner.at_most_one(&choices);
        }
        for group in rules.groups() {
            budget.check()?;
            for digit in Digits::up_to(size).iter() {
                let places = group.cells.iter().filter(|&&cell| candidates[cell].contains(digit));
                choices.clear();
                choices.extend(places.map(|&cell| learner.holds(cell, digit)));
                if group.cells.len() == size {
                    learner.add(&choices);
                }
                learner.at_most_one(&choices);
            }
        }
        Ok(learner)
    }

    /// A solution that keeps to `allowed`, if there is one.
    pub fn solve(&mut self, allowed: &[Digits]) -> Result<Option<Vec<u8>>, OutOfTime> {
        let mut assumptions = Vec::new();
        for (cell, (&candidates, &allowed)) in self.candidates.iter().zip(allowed).enumerate() {
            let left = candidates & allowed;
            if left.len() == 1 && left != candidates {
                assumptions.push(self.holds(cell, left.first()));
            } else {
                assumptions.extend((candidates - allowed).iter().map(|digit| !self.holds(cell, digit)));
            }
        }
        let verdict = self.solver.solve_limited(&assumptions);
        if verdict == lbool::UNDEF {
            return Err(OutOfTime);
        }
        let digit_of = |(cell, digits): (usize, &Digits)| {
            digits.iter().find(|&digit| self.solver.value_lit(self.holds(cell, digit)) == lbool::TRUE)
        };
        Ok((verdict == lbool::TRUE)
            .then(|| self.candidates.iter().enumerate().filter_map(digit_of).collect()))
    }

    fn holds(&self, cell: usize, digit: u8) -> Lit {
        self.holds[cell * self.size + usize::from(digit) - 1]
    }

    fn add(&mut self, literals: &[Lit]) {
        self.clause.clear();
        self.clause.extend(literals);
        // A clause that makes the puzzle unsolvable shows in `solve`.
        self.solver.add_clause_reuse(&mut self.clause);
    }

    fn at_most_one(&mut self, literals: &[Lit]) {
        for (i, &a) in literals.iter().enumerate() {
            for &b in &literals[..i] {
                self.add(&[!a, !b]);
            }
        }
    }
}
